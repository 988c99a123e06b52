//! Teams as they are typed.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;

use crate::base::finding::{Finding, finding};
use crate::base::typed::quote;
use crate::teams::emblem::Emblem;

/// `NAME[:COLOUR[:EMBLEM]]`, or in JSON an object with those keys. What was left out is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct TeamOption {
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub colour: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub emblem: String,
}

impl From<String> for TeamOption {
    fn from(typed: String) -> Self {
        let end = typed
            .match_indices(':')
            .map(|(at, _)| at)
            .find(|&at| !typed[..at].ends_with('\\'))
            .unwrap_or(typed.len());
        let rest = typed.get(end + 1..).unwrap_or_default();
        let (colour, emblem) = rest.split_once(':').unwrap_or((rest, ""));
        Self {
            name: typed[..end].replace("\\:", ":"),
            colour: colour.into(),
            emblem: emblem.into(),
        }
    }
}

impl TeamOption {
    /// As `--team` takes it.
    pub fn flag(&self) -> String {
        // A space keeps a final backslash from escaping the colon, and is trimmed from the name.
        let name = self.name.replace(':', "\\:") + if self.name.ends_with('\\') { " " } else { "" };
        match (self.colour.as_str(), self.emblem.as_str()) {
            ("", "") => name,
            (colour, "") => format!("{name}:{colour}"),
            (colour, emblem) => format!("{name}:{colour}:{emblem}"),
        }
    }

    pub fn from_json(value: Value) -> Result<Self, Finding> {
        let malformed = || finding!("bad-team");
        let fields = match value {
            Value::String(typed) => return Ok(typed.into()),
            Value::Object(fields) => fields,
            _ => return Err(malformed()),
        };
        let mut team = Self::default();
        for (key, value) in fields {
            let field = match key.as_str() {
                "name" => &mut team.name,
                "colour" | "color" => &mut team.colour,
                "emblem" => &mut team.emblem,
                _ => {
                    return Err(finding!("unknown-team-key", key = quote(&key))
                        .suggesting(&key, ["name", "colour", "emblem"]));
                }
            };
            *field = serde_json::from_value::<Option<String>>(value)
                .map_err(|_| malformed())?
                .unwrap_or_default();
        }
        Ok(team)
    }

    pub fn has_picture_inside(&self) -> bool {
        self.emblem.starts_with("data:")
    }

    /// Passes the emblem through `change`, if it names a file.
    pub fn change_path(&mut self, change: impl Fn(&Path) -> PathBuf) {
        if Emblem::is_path(&self.emblem) {
            self.emblem = change(Path::new(self.emblem.trim())).to_string_lossy().into_owned();
        }
    }
}

/// Whether `emblem` is a picture that one of the `teams` holds whole.
pub(crate) fn is_inside_any(teams: &[TeamOption], emblem: &str) -> bool {
    teams.iter().any(|team| team.has_picture_inside() && team.emblem == emblem)
}
