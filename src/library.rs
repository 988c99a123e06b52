//! The library's entry points. Everything public here is a promise, so there is little of it.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::diag::{Error, Findings, Problem};
use crate::input::Inputs;
use crate::job::{self, Job};
use crate::request::Options;
use crate::roster::Roster;

/// What was made.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Output {
    /// One PDF, or several files if the output is split or its format holds one page.
    pub files: Vec<OutputFile>,
    /// The JSON that `--json` prints.
    pub report: String,
    /// Things to know that did not stop the work, such as two teams that look alike.
    pub warnings: Vec<Problem>,
}

/// One file, not yet written.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct OutputFile {
    /// Where the command line would write it.
    pub path: PathBuf,
    /// Its content. The same options always give the same bytes.
    pub bytes: Vec<u8>,
}

/// Makes one kit, as `yutkit make` does. It reads any font or picture that the options name.
///
/// # Errors
///
/// If any option is bad, or a part does not fit the paper.
pub fn make(options: &Options) -> Result<Output, Error> {
    encode(Job::kit(&options.0, &mut Inputs::from_disk())?)
}

/// Makes kits for whole classes, as `yutkit batch` does.
///
/// # Errors
///
/// As for [`make`], and if a roster cannot be read or has bad rows.
pub fn batch(options: &Options, rosters: &[Roster]) -> Result<Output, Error> {
    encode(Job::batch(job::seat(&options.0, rosters, &mut Inputs::from_disk(), Findings::default())?, &())?)
}

fn encode(job: Job) -> Result<Output, Error> {
    let files = job.each_file().map(|file| Ok(OutputFile { path: file.path.clone(), bytes: job.encode(file)? }));
    Ok(Output { files: files.collect::<Result<_, Problem>>()?, report: job.report(), warnings: job.warnings })
}
