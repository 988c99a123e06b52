//! The files that one request reads.

use std::path::{Path, PathBuf};

use super::finding::{Finding, finding};
use super::host::Host;
use super::wording::Lang;

/// Remembers what it has read, so that no output replaces an input.
pub(crate) struct Inputs {
    pub host: &'static dyn Host,
    /// How many times their usual size the pictures that are read will be printed.
    pub picture_zoom: f64,
    /// The user's language, which is a clue to the encoding of a roster.
    pub users_lang: Lang,
    read: Vec<PathBuf>,
}

impl Inputs {
    pub fn new(host: &'static dyn Host) -> Self {
        Self { host, picture_zoom: 1.0, users_lang: Lang::of(host), read: Vec::new() }
    }

    /// `asked` is the language that the user chose in place of the computer's.
    pub fn for_user(self, asked: Option<Lang>) -> Self {
        Self { users_lang: asked.unwrap_or(self.users_lang), ..self }
    }

    pub fn read(&mut self, path: &Path, limit: u64) -> Result<Vec<u8>, Finding> {
        let bytes = self.host.read(path, limit)?;
        self.note(path);
        Ok(bytes)
    }

    /// Remembers a file that was read without `read`, so that it is not overwritten either.
    pub fn note(&mut self, path: &Path) {
        self.read.extend(self.host.identify(path));
    }

    pub fn has_read(&self, path: &Path) -> bool {
        !self.read.is_empty() && self.host.identify(path).is_some_and(|id| self.read.contains(&id))
    }
}

pub(crate) fn too_large(limit: u64) -> Finding {
    finding!("too-large", limit = (limit / 1_000_000) as usize)
}
