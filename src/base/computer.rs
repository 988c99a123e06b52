//! The computer that the program runs on, as a host.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::host::{Host, NoHost};
use super::inputs::too_large;
use super::problem::Problem;
use super::typed::shown;

pub(crate) struct Computer {
    /// A request that arrives over HTTP may name no file.
    pub opens_files: bool,
}

pub(crate) static COMPUTER: Computer = Computer { opens_files: true };

impl Host for Computer {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
        if !self.opens_files {
            return NoHost.read(path, limit);
        }
        let name = shown(path);
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        if file.metadata().is_ok_and(|about| about.len() > limit) {
            return Err(too_large(&name, limit));
        }
        read_within(file, &name, limit)
    }

    fn identify(&self, path: &Path) -> Option<PathBuf> {
        self.opens_files.then(|| path.canonicalize().ok())?
    }

    #[cfg(feature = "system-fonts")]
    fn fonts_with<'a>(
        &self,
        letters: &'a [char],
    ) -> Box<dyn Iterator<Item = super::host::InstalledFont> + 'a> {
        Box::new(super::system_fonts::with(letters))
    }

    fn locales(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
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

fn unreadable(name: &str, error: &io::Error) -> Problem {
    let hint = "check that the path is spelt right and names a file";
    Problem::new(format!("cannot read {name}: {error}"), hint)
}
