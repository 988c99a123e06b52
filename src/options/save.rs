//! Writing options as JSON.

use std::path::{Path, PathBuf};

use serde_json::{Map, Number, Value, json};

use super::config::CONFIG_VERSION;
use super::spec::{Spec, Takes};
use super::values::{Given, Values, names_folder};

impl Values {
    /// Each option in its one plain spelling.
    pub fn to_json(&self) -> Map<String, Value> {
        self.iter().map(|(spec, given)| (spec.name.into(), to_json(spec, given))).collect()
    }

    /// The text of a config to be saved in `folder`, which its paths are then relative to.
    pub fn to_config(&self, folder: &Path) -> String {
        let absolute = |path: &Path| {
            std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into())
        };
        let mut saved = self.clone();
        saved.change_paths(|path| {
            let full = absolute(path);
            match full.strip_prefix(absolute(folder)).unwrap_or(&full) {
                here if here.as_os_str().is_empty() => PathBuf::from("./"),
                inner if names_folder(path) => inner.join(""),
                inner => inner.into(),
            }
        });
        let line = |(key, value): (String, Value)| {
            format!(",\n  \"{key}\": {}", format!("{value:#}").replace('\n', "\n  "))
        };
        let lines: String = saved.to_json().into_iter().map(line).collect();
        format!("{{\n  \"version\": {CONFIG_VERSION}{lines}\n}}\n")
    }
}

fn to_json(spec: &Spec, given: &Given) -> Value {
    let item = |text: &String| match text.parse::<Number>() {
        Ok(number) if spec.takes.allows_numbers() && number.to_string() == *text => number.into(),
        _ => json!(text),
    };
    match given {
        Given::On => true.into(),
        Given::Texts(texts) if matches!(spec.takes, Takes::Words) && texts.len() == 1 => {
            item(&texts[0])
        }
        Given::Texts(texts) if spec.takes.repeats() => texts.iter().map(item).collect(),
        Given::Texts(texts) => texts.last().map(item).into(),
        Given::Path(path) => path.to_string_lossy().into(),
        Given::Teams(teams) => json!(teams),
        Given::Json(value) => value.clone(),
    }
}
