//! Errors and warnings as values: what is wrong, where, and what to do next.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use serde::Serialize;

/// One thing that is wrong with a request, or worth a warning.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong, and in which option, file or row.
    pub message: String,
    /// What to do about it.
    pub hint: String,
    /// The form field to show this beside, such as `title` or `team.1.colour`.
    #[serde(skip)]
    pub(crate) field: Option<String>,
}

impl Problem {
    pub(crate) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { message: message.into(), hint: hint.into(), field: None }
    }

    /// Says where the problem is, ahead of any narrower place already named.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    pub(crate) fn beside(mut self, field: impl Into<String>) -> Self {
        self.field = Some(field.into());
        self
    }

    /// Blames an option, by the name that its flag, config key and form field share.
    pub(crate) fn in_option(self, name: &str) -> Self {
        self.at(format_args!("--{name}")).beside(name)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n  hint: {}", self.message, self.hint)
    }
}

/// Why nothing was made: every problem that was found, not only the first.
#[derive(Debug, Clone)]
pub struct Error {
    problems: Vec<Problem>,
    system: bool,
}

impl Error {
    /// The problems, in the order in which they were found. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// A failure of the machine, such as a full disk, and not of the input.
    pub(crate) fn system(problem: Problem) -> Self {
        Self { problems: vec![problem], system: true }
    }

    pub(crate) fn is_system(&self) -> bool {
        self.system
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], system: false }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.problems.iter().map(|problem| format!("error: {problem}")).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}

/// Collects problems and warnings, so that all of them can be reported together.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Findings {
    pub fn refuse(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    pub fn warn(&mut self, warning: Problem) {
        self.warnings.push(warning);
    }

    /// The value if there is one; otherwise its problem is recorded.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.refuse(problem)).ok()
    }

    /// Takes over what was found in one place, passing each finding through `locate`.
    pub fn absorb(&mut self, found: Self, locate: impl Fn(Problem) -> Problem) {
        self.problems.extend(found.problems.into_iter().map(&locate));
        self.warnings.extend(found.warnings.into_iter().map(&locate));
    }

    /// Fails with every problem found so far, if there is any.
    pub fn settle(&mut self) -> Result<(), Error> {
        if self.problems.is_empty() {
            return Ok(());
        }
        Err(Error { problems: std::mem::take(&mut self.problems), system: false })
    }
}

/// A user's text as it may appear in a message: quoted, short, and unable to steer a terminal.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = text.chars().take(SHOWN).collect();
    let rest = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{rest}\"", printable(&start))
}

pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// "1 class", "2 classes".
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The known word that a typed one most resembles.
pub(crate) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    use unicode_normalization::UnicodeNormalization;
    // Decomposed, a Hangul slip is one wrong letter instead of one wrong syllable.
    let letters = |word: &str| word.to_lowercase().nfd().take(60).collect::<String>();
    let typed = letters(typed);
    known
        .into_iter()
        .map(|word| {
            let spelt = letters(word);
            let likeness =
                strsim::normalized_damerau_levenshtein(&typed, &spelt) + strsim::jaro_winkler(&typed, &spelt);
            (word, likeness)
        })
        .filter(|(_, likeness)| *likeness > 0.9)
        .min_by(|a, b| b.1.total_cmp(&a.1))
        .map(|(word, _)| word)
}

/// A hint that offers the nearest known word, then says what is allowed.
pub(crate) fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>, allowed: &str) -> String {
    match nearest(typed, known) {
        Some(word) => format!("did you mean \"{word}\"? Otherwise {allowed}"),
        None => allowed.to_owned(),
    }
}

thread_local! {
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs another crate's parser on a user's file. Some of them panic on damaged input, which gives `None`.
pub(crate) fn contain<T>(parse: impl FnOnce() -> T) -> Option<T> {
    let before = CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(parse));
    CONTAINED.set(before);
    result.ok()
}

/// Keeps the panics that [`contain`] turns into errors off the terminal.
pub(crate) fn silence_contained_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !CONTAINED.get() {
            report(info);
        }
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_find_their_word_and_nonsense_finds_none() {
        assert_eq!(nearest("bleu", ["black", "blue", "beige"]), Some("blue"));
        assert_eq!(nearest("찌골", ["찌개", "찌걸", "날걸"]), Some("찌걸"));
        assert_eq!(nearest("zzzz", ["black", "blue"]), None);
    }

    #[test]
    fn quoted_text_is_short_and_has_no_escape_codes() {
        assert_eq!(quote("a\x1b[31m"), "\"a\\u{1b}[31m\"");
        assert_eq!(quote(&"가".repeat(500)).chars().count(), 63);
    }
}
