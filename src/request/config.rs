//! Options as JSON: reading a config, laying flags over it, and saving it.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::options::{Groups, Options};
use crate::craft::Emblem;
use crate::diag::{Error, Findings, Problem, printable, quote, suggest};
use crate::input::{decode_unicode, too_large};
use crate::limits;
use crate::setting::{self, given};

const VERSION: u64 = 1;

impl Options {
    /// Reads the JSON that `--save-config` writes: `"version": 1`, and a key for each flag's long name.
    ///
    /// Paths in it are relative to the working directory.
    ///
    /// # Errors
    ///
    /// If the text is not JSON, or has a key that is unknown or of the wrong type. Values are checked
    /// when something is made.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        Groups::read(json.as_bytes(), "the config").map(Self)
    }
}

impl Groups {
    /// `source` names the file in messages.
    pub fn read(bytes: &[u8], source: &str) -> Result<Self, Error> {
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(too_large(source, limits::FILE_BYTES).into());
        }
        let text = decode_unicode(bytes)
            .ok_or_else(|| Problem::new("this is not UTF-8 text", "save it as UTF-8").at(source))?;
        let value = serde_json::from_str(&text).map_err(|error| {
            Problem::new(
                format!("this is not valid JSON: {error}"),
                "look there for a stray or missing comma, quote or bracket",
            )
            .at(source)
        })?;
        Self::from_value(value, source)
    }

    pub fn from_value(value: Value, source: &str) -> Result<Self, Error> {
        let start = format!("start the file with {{ \"version\": {VERSION}, or write one with --save-config");
        let Value::Object(mut entries) = value else {
            return Err(Problem::new("this is not a JSON object", start).at(source).into());
        };
        let items = |value: &Value| value.as_array().map_or(0, Vec::len);
        if entries.values().map(items).chain([entries.len()]).any(|count| count > limits::CONFIG_ITEMS) {
            let message = format!("it has a list of more than the limit of {} items", limits::CONFIG_ITEMS);
            return Err(Problem::new(message, "teams for many boards belong in a roster").at(source).into());
        }
        let mut findings = Findings::default();
        match entries.remove("version").map(|version| version.as_u64()) {
            Some(Some(VERSION)) => {}
            Some(Some(later)) if later > VERSION => {
                let message = format!("this is version {later}, and this yutkit reads version {VERSION}");
                return Err(Problem::new(message, "install a newer yutkit").at(source).into());
            }
            _ => findings.refuse(Problem::new(format!("\"version\" must be {VERSION}"), start).at(source)),
        }
        let known = setting::entries(&Self::default());
        let mut good = Map::new();
        for (key, value) in entries {
            good.extend(
                findings.keep(entry(&key, value, &known).map_err(|problem| problem.at(source).beside(&key))).flatten(),
            );
        }
        findings.settle()?;
        Ok(Self::from_entries(good))
    }

    fn from_entries(entries: Map<String, Value>) -> Self {
        serde_json::from_value(entries.into()).expect("each entry has been read on its own")
    }

    /// These options, and the config's wherever these are silent.
    pub fn over(self, config: &Self) -> Self {
        // Paths go round JSON, which cannot hold every name that a file may have.
        let (mut flags, mut config) = (self, config.clone());
        let font = flags.print.font.take().or(config.print.font.take());
        let output = flags.output.output.take().or(config.output.output.take());
        let mut entries = given(&config);
        entries.extend(given(&flags));
        let mut merged = Self::from_entries(entries);
        (merged.print.font, merged.output.output) = (font, output);
        merged
    }

    /// Makes the paths of a config in `folder` usable from the working directory.
    pub fn resolve_paths(&mut self, folder: &Path) {
        self.change_paths(|path| folder.join(path));
    }

    /// The text of a config to be saved in `folder`.
    pub fn to_json(&self, folder: &Path) -> String {
        let absolute = |path: &Path| std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
        let mut saved = self.clone();
        saved.change_paths(|path| {
            let full = absolute(path);
            PathBuf::from(full.strip_prefix(absolute(folder)).unwrap_or(&full).to_string_lossy().into_owned())
        });
        let lines = given(&saved)
            .into_iter()
            .map(|(key, value)| format!(",\n  \"{key}\": {}", format!("{value:#}").replace('\n', "\n  ")));
        format!("{{\n  \"version\": {VERSION}{}\n}}\n", lines.collect::<String>())
    }

    fn change_paths(&mut self, change: impl Fn(&Path) -> PathBuf) {
        let output = self.output.output.as_mut().filter(|path| path.as_os_str() != "-");
        for path in self.print.font.iter_mut().chain(output) {
            *path = change(path);
        }
        for emblem in self.teams.team.iter_mut().map(|team| &mut team.emblem).filter(|emblem| Emblem::is_path(emblem)) {
            *emblem = change(Path::new(emblem.trim())).to_string_lossy().into_owned();
        }
    }
}

/// One key and its value if both are good. A null is no value, and a lone value is a list of one.
fn entry(key: &str, value: Value, known: &Map<String, Value>) -> Result<Option<(String, Value)>, Problem> {
    let name = key.replace('_', "-");
    let Some(default) = known.get(&name) else {
        let hint = suggest(key, known.keys().map(String::as_str), "use the long name of a flag, without its dashes");
        return Err(Problem::new(format!("unknown key {}", quote(key)), hint));
    };
    let value = match value {
        Value::Null => return Ok(None),
        value if default.is_array() && !value.is_array() => json!([value]),
        value => value,
    };
    match serde_json::from_value::<Groups>(json!({ &name: value })) {
        Ok(_) => Ok(Some((name, value))),
        Err(error) => {
            let why: String = printable(&error.to_string()).chars().take(200).collect();
            Err(Problem::new(
                format!("{}: {why}", quote(key)),
                format!("give it what --{name} takes; --save-config writes an example"),
            ))
        }
    }
}
