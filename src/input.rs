//! Reading the files that a request names, within a size limit.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::diag::{Problem, printable};

/// Whether a request may name files, and which ones it has read, so that no output replaces one.
#[derive(Debug)]
pub(crate) struct Inputs {
    allowed: bool,
    read: Vec<PathBuf>,
}

impl Inputs {
    pub fn from_disk() -> Self {
        Self { allowed: true, read: Vec::new() }
    }

    /// For requests that arrive over HTTP.
    pub fn none() -> Self {
        Self { allowed: false, read: Vec::new() }
    }

    pub fn read(&mut self, path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
        if !self.allowed {
            return Err(Problem::new("a file path cannot be used here", "upload the file, or use the command line"));
        }
        let name = shown(path);
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        if file.metadata().is_ok_and(|about| about.len() > limit) {
            return Err(too_large(&name, limit));
        }
        self.read.extend(path.canonicalize());
        read_within(file, &name, limit)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.allowed && path.exists()
    }

    pub fn has_read(&self, path: &Path) -> bool {
        !self.read.is_empty() && path.canonicalize().is_ok_and(|real| self.read.contains(&real))
    }
}

/// Reads a stream whose length is not known beforehand.
pub(crate) fn read_within(source: impl Read, name: &str, limit: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
    if bytes.len() as u64 > limit {
        return Err(too_large(name, limit));
    }
    Ok(bytes)
}

pub(crate) fn too_large(name: &str, limit: u64) -> Problem {
    Problem::new(format!("{name} is over the limit of {} MB", limit / 1_000_000), "use a smaller file")
}

fn unreadable(name: &str, error: &io::Error) -> Problem {
    Problem::new(format!("cannot read {name}: {error}"), "check that the path is spelt right and names a file")
}

/// A path as it appears in a message.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Text in UTF-8, or in any Unicode encoding that starts with a byte order mark, as Windows saves it.
pub(crate) fn decode_unicode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    (!damaged).then_some(text)
}
