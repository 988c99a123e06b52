//! Errors and warnings as data: what is wrong, and where. Each has a hint in the wording.

use std::io::{self, ErrorKind};

use super::message::{Message, message};
use super::typed::nearest;

/// One thing that is wrong with a request, or worth a warning. Write one with `finding!`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Finding {
    /// Its id is the finding's code, which scripts rely on.
    pub what: Message,
    /// From the widest to the narrowest.
    pub places: Vec<Place>,
    /// A known word that is like the one typed.
    pub suggestion: Option<String>,
    /// The form field to show this beside, such as `title` or `team.1.colour`.
    pub field: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Place {
    /// By the name that its flag, config key and form field share.
    Option(&'static str),
    /// A file's name.
    Named(String),
    Said(Message),
}

/// `finding!("unknown-colour", typed = quote(typed))`
macro_rules! finding {
    ($($what:tt)*) => {
        $crate::base::finding::Finding::new($crate::base::message::message!($($what)*))
    };
}
pub(crate) use finding;

impl Finding {
    pub fn new(what: Message) -> Self {
        Self { what, places: Vec::new(), suggestion: None, field: None }
    }

    /// Says where it is, ahead of any narrower place already named.
    pub fn at(mut self, place: impl Into<Place>) -> Self {
        self.places.insert(0, place.into());
        self
    }

    pub fn beside(self, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub fn in_option(self, name: &'static str) -> Self {
        self.at(Place::Option(name)).beside(name)
    }

    pub fn is_in_file(&self, file: &str) -> bool {
        self.places.iter().any(|place| match place {
            Place::Option(_) => false,
            Place::Named(name) => name == file,
            Place::Said(message) => message.names_file(file),
        })
    }

    /// Offers the known word that `typed` most resembles, if any is near.
    pub fn suggesting<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { suggestion: nearest(typed, known).map(Into::into), ..self }
    }
}

impl From<String> for Place {
    fn from(name: String) -> Self {
        Self::Named(name)
    }
}

impl From<Message> for Place {
    fn from(message: Message) -> Self {
        Self::Said(message)
    }
}

impl From<&Self> for Place {
    fn from(place: &Self) -> Self {
        place.clone()
    }
}

/// Why the system refused something. Its own words are English, so they are the last resort.
pub(crate) fn cause(error: &io::Error) -> Message {
    const SHARING_VIOLATION: i32 = 32;
    match error.kind() {
        _ if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) => {
            message!("cause-in-use")
        }
        ErrorKind::NotFound => message!("cause-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("cause-denied"),
        ErrorKind::IsADirectory => message!("cause-is-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => message!("cause-not-folder"),
        ErrorKind::AddrInUse | ErrorKind::ResourceBusy => message!("cause-in-use"),
        _ => message!("cause-other", error = error.to_string()),
    }
}

/// Why nothing was made: everything that was found wrong, not only the first.
#[derive(Debug, Clone)]
pub(crate) struct Failure {
    pub findings: Vec<Finding>,
    /// The machine failed, as with a full disk, and not the input.
    pub of_system: bool,
}

impl Failure {
    pub fn of_system(finding: Finding) -> Self {
        Self { findings: vec![finding], of_system: true }
    }
}

impl From<Finding> for Failure {
    fn from(finding: Finding) -> Self {
        Self { findings: vec![finding], of_system: false }
    }
}

/// Collects errors and warnings, so that all of them can be reported together.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub errors: Vec<Finding>,
    pub warnings: Vec<Finding>,
}

impl Findings {
    pub fn refuse(&mut self, error: Finding) {
        self.errors.push(error);
    }

    pub fn warn(&mut self, warning: Finding) {
        self.warnings.push(warning);
    }

    /// The value if there is one; otherwise its error is recorded.
    pub fn keep<T>(&mut self, result: Result<T, Finding>) -> Option<T> {
        result.map_err(|error| self.refuse(error)).ok()
    }

    /// Takes over what was found in one place, passing each finding through `locate`.
    pub fn absorb(&mut self, found: Self, locate: impl Fn(Finding) -> Finding) {
        self.errors.extend(found.errors.into_iter().map(&locate));
        self.warnings.extend(found.warnings.into_iter().map(&locate));
    }

    /// Fails with every error found so far, if there is any.
    pub fn settle(&mut self) -> Result<(), Failure> {
        if self.errors.is_empty() {
            return Ok(());
        }
        Err(Failure { findings: std::mem::take(&mut self.errors), of_system: false })
    }
}
