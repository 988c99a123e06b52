//! Options as a command line to paste.

use super::spec::Takes;
use super::values::{Given, Values};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    pub const HERE: Self = if cfg!(windows) { Self::PowerShell } else { Self::Posix };

    pub fn quote(self, word: &str) -> String {
        // A # starts a comment only at the head of a word.
        let bare = |c: char| {
            c.is_alphanumeric() || "-_./:=#".contains(c) || (c == ',' && self == Self::Posix)
        };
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

    /// An option with its value. One that starts with a dash is joined on, or it would be read as
    /// an option, and so is an empty one, which PowerShell 5.1 would drop.
    pub fn flag(self, name: &str, value: &str) -> String {
        if value.starts_with('-') || (value.is_empty() && self == Self::PowerShell) {
            self.argument(&format!("--{name}={value}"))
        } else {
            format!("--{name} {}", self.argument(value))
        }
    }

    /// PowerShell 5.1 hands on quotes and final backslashes as they are, for the program to
    /// misread, so such a word is quoted once more, by the rules that Windows programs read.
    fn argument(self, word: &str) -> String {
        if self == Self::Posix || !(word.contains('"') || word.ends_with('\\')) {
            return self.quote(word);
        }
        let doubled = |piece: &str| [piece, &piece[piece.trim_end_matches('\\').len()..]].concat();
        let pieces: Vec<String> = word.split('"').map(doubled).collect();
        self.quote(&format!("\"{}\"", pieces.join("\"\"")))
    }

    /// `line`, made to mean the same in every version of the shell.
    pub fn settled(self, line: String) -> String {
        match self == Self::PowerShell && line.contains('"') {
            true => format!("$PSNativeCommandArgumentPassing = 'Legacy'; {line}"),
            false => line,
        }
    }
}

/// The command that makes the same thing.
pub(crate) fn command_line(
    values: &Values,
    is_batch: bool,
    rosters: &[&str],
    shell: Shell,
) -> String {
    let mut words = vec![if is_batch { "yutkit batch" } else { "yutkit make" }.to_owned()];
    let as_path =
        |name: &str| if name.starts_with('-') { format!("./{name}") } else { name.into() };
    words.extend(rosters.iter().map(|name| shell.quote(&as_path(name))));
    let mut options: Vec<_> = values.iter().collect();
    // The teams are what a reader looks for first.
    options.sort_by_key(|(_, given)| !matches!(given, Given::Teams(_)));
    for (spec, given) in options {
        let flag = |value: &str| shell.flag(spec.name, value);
        match (given, spec.takes) {
            (Given::On, _) => words.push(format!("--{}", spec.name)),
            (Given::Texts(texts), Takes::SomeOf(_) | Takes::List) => {
                words.push(flag(&texts.join(",")))
            }
            (Given::Texts(texts), _) => words.extend(texts.iter().map(|text| flag(text))),
            (Given::Path(path), _) => words.push(flag(&path.to_string_lossy())),
            (Given::Teams(teams), _) => words.extend(teams.iter().map(|team| flag(&team.flag()))),
            (Given::Json(_), _) => {}
        }
    }
    shell.settled(words.join(" "))
}
