//! The library's entry points. Everything public here is a promise, so there is little of it.

use std::fmt;
use std::path::PathBuf;

use rayon::prelude::*;

use crate::base::audience::{Audience, Problem};
use crate::base::computer::COMPUTER;
use crate::base::finding::{Failure, Finding, Findings};
use crate::base::inputs::Inputs;
use crate::base::message::message;
use crate::kit::batch::seat;
use crate::kit::job::Job;
use crate::kit::options::{asked_lang, every_option, lang_in_config};
use crate::kit::printout::PlannedFile;
use crate::options::values::Values;
use crate::roster::read::Roster;

/// What to make: the options of the command line, as a config file holds them.
///
/// Build one with [`Options::from_json`]. The default is a complete four-team Yut Nori kit.
#[derive(Debug, Clone, Default)]
pub struct Options(Values);

impl Options {
    /// Reads the JSON that `--save-config` writes: `"version": 2`, and a key for each flag's long
    /// name.
    ///
    /// Paths in it are relative to the working directory.
    ///
    /// # Errors
    ///
    /// If the text is not JSON, or has a key that is unknown or of the wrong type. Values are
    /// checked when something is made.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        let read = Values::read(json.as_bytes(), &message!("place-config").into(), &every_option());
        let asked = || lang_in_config(&serde_json::from_str(json).ok()?);
        read.map(Self).map_err(|failure| Error::new(&failure, Audience::program(asked())))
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
    finish(Job::kit(&options.0, &mut Inputs::new(&COMPUTER)), options)
}

/// Makes kits for whole classes, as `yutkit batch` does.
///
/// # Errors
///
/// As for [`make`], and if a roster cannot be read or has bad rows.
pub fn batch(options: &Options, rosters: &[Roster]) -> Result<Output, Error> {
    let inputs = &mut Inputs::new(&COMPUTER).for_user(asked_lang(&options.0));
    let seated = seat(&options.0, rosters, inputs, Findings::default());
    finish(seated.and_then(|seated| Job::lay_out(seated, &())), options)
}

fn finish(job: Result<Job, Failure>, options: &Options) -> Result<Output, Error> {
    let audience = Audience::program(asked_lang(&options.0));
    let output = job.and_then(|job| {
        let encode = |file: &PlannedFile| {
            Ok(OutputFile { path: file.path.clone(), bytes: job.printout.encode(file, &())? })
        };
        let files = job.printout.each_file(&()).map(encode).collect::<Result<_, Finding>>()?;
        Ok(Output {
            files,
            report: job.report(audience),
            warnings: audience.problems(&job.warnings),
        })
    });
    output.map_err(|failure| Error::new(&failure, audience))
}

/// Why nothing was made: every problem that was found, not only the first.
#[derive(Debug, Clone)]
pub struct Error {
    problems: Vec<Problem>,
    shown: String,
}

impl Error {
    fn new(failure: &Failure, audience: Audience) -> Self {
        let lines: Vec<String> =
            failure.findings.iter().map(|finding| audience.error(finding)).collect();
        Self { problems: audience.problems(&failure.findings), shown: lines.join("\n") }
    }

    /// The problems, in the order in which they were found. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

impl std::error::Error for Error {}
