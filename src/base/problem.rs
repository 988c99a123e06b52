//! Errors and warnings as values: what is wrong, where, and what to do next.

use std::fmt;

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
        let lines: Vec<String> =
            self.problems.iter().map(|problem| format!("error: {problem}")).collect();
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
