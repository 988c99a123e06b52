//! The library's entry points. Everything public here is a promise, so there is little of it.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::base::computer::COMPUTER;
use crate::base::inputs::Inputs;
use crate::base::problem::{Error, Findings, Problem};
use crate::kit::batch::seat;
use crate::kit::job::Job;
use crate::kit::options::every_option;
use crate::options::values::Values;
use crate::roster::read::Roster;

/// What to make: the options of the command line, as a config file holds them.
///
/// Build one with [`Options::from_json`]. The default is a complete four-team Yut Nori kit.
#[derive(Debug, Clone, Default)]
pub struct Options(Values);

impl Options {
    /// Reads the JSON that `--save-config` writes: `"version": 1`, and a key for each flag's long
    /// name.
    ///
    /// Paths in it are relative to the working directory.
    ///
    /// # Errors
    ///
    /// If the text is not JSON, or has a key that is unknown or of the wrong type. Values are
    /// checked when something is made.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        Values::read(json.as_bytes(), "the config", &every_option()).map(Self)
    }
}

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
    /// Its content. The same options give the same bytes, as long as they name the language and
    /// need none of the computer's own fonts.
    pub bytes: Vec<u8>,
}

/// Makes one kit, as `yutkit make` does. It reads any font or picture that the options name.
///
/// # Errors
///
/// If any option is bad, or a part does not fit the paper.
pub fn make(options: &Options) -> Result<Output, Error> {
    finish(Job::kit(&options.0, &mut Inputs::new(&COMPUTER))?)
}

/// Makes kits for whole classes, as `yutkit batch` does.
///
/// # Errors
///
/// As for [`make`], and if a roster cannot be read or has bad rows.
pub fn batch(options: &Options, rosters: &[Roster]) -> Result<Output, Error> {
    finish(Job::lay_out(
        seat(&options.0, rosters, &mut Inputs::new(&COMPUTER), Findings::default())?,
        &(),
    )?)
}

fn finish(job: Job) -> Result<Output, Error> {
    let files = job
        .printout
        .each_file()
        .map(|file| Ok(OutputFile { path: file.path.clone(), bytes: job.printout.encode(file)? }));
    Ok(Output {
        files: files.collect::<Result<_, Problem>>()?,
        report: job.report(),
        warnings: job.warnings,
    })
}
