//! Options as a command line to paste.

use serde_json::Value;

use super::Groups;
use crate::setting::given;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    pub const HERE: Self = if cfg!(windows) { Self::PowerShell } else { Self::Posix };

    pub fn quote(self, word: &str) -> String {
        // A # starts a comment only at the head of a word.
        let bare = |c: char| c.is_alphanumeric() || "-_./:=#".contains(c) || (c == ',' && self == Self::Posix);
        if !word.is_empty() && word.chars().all(bare) && !word.starts_with(['#', '=']) {
            return word.into();
        }
        let escaped = |c: char| match (self, c) {
            (Self::Posix, '\'') => r"'\''".into(),
            // PowerShell takes curly quotes for straight ones.
            (Self::PowerShell, '\'' | '‘' | '’' | '‚' | '‛') => format!("{c}{c}"),
            _ => c.to_string(),
        };
        format!("'{}'", word.chars().map(escaped).collect::<String>())
    }

    /// An option with its value. One that starts with a dash is joined on, or it would be read as an option.
    pub fn flag(self, name: &str, value: &str) -> String {
        if value.starts_with('-') {
            self.quote(&format!("--{name}={value}"))
        } else {
            format!("--{name} {}", self.quote(value))
        }
    }
}

/// The command that makes the same thing. With rosters, or any option of a batch, that is `batch`.
pub(crate) fn command(options: &Groups, rosters: &[&str], shell: Shell) -> String {
    let is_batch = !rosters.is_empty() || !given(&options.batch).is_empty();
    let mut words = vec![if is_batch { "yutkit batch" } else { "yutkit make" }.to_owned()];
    words.extend(
        rosters
            .iter()
            .map(|name| shell.quote(&if name.starts_with('-') { format!("./{name}") } else { (*name).into() })),
    );
    words.extend(options.teams.team.iter().map(|team| shell.flag("team", &team.flag())));
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    for (name, value) in given(options).iter().filter(|(name, _)| *name != "team") {
        match value {
            Value::Bool(_) => words.push(format!("--{name}")),
            Value::Array(values) if ["lang", "parts", "layers"].contains(&name.as_str()) => {
                words.push(shell.flag(name, &values.iter().map(text).collect::<Vec<_>>().join(",")));
            }
            Value::Array(values) => words.extend(values.iter().map(|value| shell.flag(name, &text(value)))),
            value => words.push(shell.flag(name, &text(value))),
        }
    }
    words.join(" ")
}
