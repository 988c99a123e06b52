//! What the commands have in common: their config, their inputs, and writing what they make.

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};

use super::args::{CONFIG, FORCE, GROUPING_OUTPUT, JSON, QUIET, SAVE_CONFIG};
use super::files::{Outbox, Output, print};
use super::leftovers::leftovers;
use super::progress::Bar;
use super::summary;
use super::terminal::Terminal;
use crate::base::choice::Choice;
use crate::base::computer::{COMPUTER, read_within, time_zone};
use crate::base::finding::{Failure, Findings, finding};
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::message::message;
use crate::base::typed::shown;
use crate::kit::job::Job;
use crate::kit::options::{OUTPUT, PAPER, SPLIT, UI_LANG, every_option};
use crate::kit::printout::Printout;
use crate::kit::saving::reduced;
use crate::options::values::{Given, Values, is_standard_stream};
use crate::paper::sheet::size::Paper;
use crate::roster::options::{MIX, is_about_columns};
use crate::roster::read::Roster;
use crate::roster::upload::holds_kept_lists;

pub(super) struct Run {
    /// What to make: the flags, laid over the config.
    pub options: Values,
    pub running: Values,
    pub inputs: Inputs,
    pub terminal: Terminal,
    /// The flags that need a roster's whole file, and cannot work on the lists that a config has
    /// kept.
    column_flags: Vec<&'static str>,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// The files that `*.xlsx` stands for, which Windows shells leave to the program. A name that
/// exists, or that nothing matches, stands for itself.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_leading_dot: true,
        ..Default::default()
    };
    // Brackets are common in names, and mean nothing on Windows.
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let found = pattern.and_then(|text| glob_with(&text.replace('[', "[[]"), options).ok());
    // Office keeps a hidden lock file beside each open workbook, and a wildcard must not match it.
    let is_lock = |path: &PathBuf| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"~$"))
    };
    let found: Vec<PathBuf> =
        found.into_iter().flatten().flatten().filter(|path| !is_lock(path)).collect();
    if found.is_empty() { vec![path.into()] } else { found }
}

impl Run {
    /// A config may choose the `terminal`'s language.
    pub fn start(
        mut options: Values,
        running: Values,
        terminal: &mut Terminal,
    ) -> Result<Self, Failure> {
        let mut inputs = Inputs::new(&COMPUTER);
        let unmixing = (options.texts(&MIX) == ["none"]).then_some(MIX.spec.name);
        let column_flags =
            options.iter().filter(|(flag, _)| is_about_columns(flag)).map(|(flag, _)| flag.name);
        let column_flags = column_flags.filter(|&name| Some(name) != unmixing).collect();
        if let Some(path) = running.path(&CONFIG) {
            let bytes = inputs
                .read(path, limits::FILE_BYTES)
                .map_err(|error| error.in_option(CONFIG.spec.name))?;
            let mut config = Values::read(&bytes, &shown(path).into(), &every_option())?;
            config.change_paths(|named| folder_of(path).join(named));
            options = options.over(config);
        }
        let paper = Paper::usual(&inputs.host.locales(), &time_zone());
        if !options.has(&PAPER) && paper != Paper::A4 {
            options.set(&PAPER.spec, Some(Given::Texts(vec![paper.word().into()])));
        }
        terminal.asked =
            options.texts(&UI_LANG).last().map(|typed| UI_LANG.read(typed)).transpose()?;
        let paths =
            [running.path(&GROUPING_OUTPUT).or(options.path(&OUTPUT)), running.path(&SAVE_CONFIG)]
                .into_iter()
                .flatten();
        if paths.filter(|path| is_standard_stream(path)).count() + usize::from(running.has(&JSON))
            > 1
        {
            return Err(finding!("standard-output-shared").into());
        }
        let inputs = inputs.for_user(terminal.asked);
        Ok(Self { options, running, inputs, terminal: *terminal, column_flags })
    }

    /// The rosters that can be opened, and why the others cannot.
    pub fn open_rosters(&mut self, paths: &[&PathBuf]) -> (Vec<Roster>, Findings) {
        let mut findings = Findings::default();
        if paths.is_empty() && holds_kept_lists(&self.options) {
            let refusal = |&flag: &&'static str| finding!("columns-not-kept").in_option(flag);
            findings.errors.extend(self.column_flags.iter().map(refusal));
        }
        let mut open = |path: &Path| {
            if !is_standard_stream(path) {
                return Ok(Roster::new(path, self.inputs.read(path, limits::FILE_BYTES)?));
            }
            // If standard input is redirected from a file, no output may replace that file.
            self.inputs.note(Path::new("/dev/stdin"));
            let name = self.terminal.person().say(&message!("standard-input"));
            match read_within(std::io::stdin(), limits::FILE_BYTES) {
                Ok(bytes) => Ok(Roster::new(name, bytes)),
                Err(error) => Err(error.at(name)),
            }
        };
        let paths = paths.iter().flat_map(|path| expanded(path));
        (paths.filter_map(|path| findings.keep(open(&path))).collect(), findings)
    }

    pub fn writes_to_standard_output(&self) -> bool {
        [&GROUPING_OUTPUT, &SAVE_CONFIG]
            .into_iter()
            .any(|option| self.running.path(option).is_some_and(is_standard_stream))
    }

    /// Writes a printout's files, a grouping sheet and the config, all or nothing.
    pub fn write(
        &self,
        printout: Option<&Printout>,
        grouping: Option<(&Path, &[u8])>,
        bar: &Bar,
    ) -> Result<(), Failure> {
        let config = self.running.path(&SAVE_CONFIG);
        let files = printout.iter().flat_map(|printout| &printout.files);
        let outputs = files
            .map(|file| (file.path.as_path(), Output::Printout))
            .chain(grouping.map(|(path, bytes)| (path, Output::Grouping(bytes))))
            .chain(config.map(|path| (path, Output::Config)));
        let (loaded, is_forced) = (self.running.path(&CONFIG), self.running.has(&FORCE));
        let outbox = Outbox::open(outputs, &self.inputs, loaded, is_forced)?;
        if let Some(printout) = printout {
            outbox.add_printout(printout, bar)?;
        }
        if let Some((path, bytes)) = grouping {
            outbox.add(path, bytes)?;
        }
        if let Some(path) = config {
            let options = reduced(&self.options, self.inputs.host);
            outbox.add(path, options.to_config(folder_of(path)).as_bytes())?;
        }
        outbox.deliver()
    }

    pub fn finish(&self, job: Job, bar: &Bar) -> Result<(), Failure> {
        // The process is about to end, and taking thousands of pages apart first is wasted time.
        let job = &mut *ManuallyDrop::new(job);
        let (is_quiet, mut said) = (self.running.has(&QUIET), Vec::new());
        // Counting a batch's cuts and folds takes a while, and writing leaves a core idle at first.
        rayon::in_place_scope(|scope| {
            if !is_quiet {
                scope.spawn(|_| said = summary::job(job));
            }
            self.write(Some(&job.printout), None, bar)
        })?;
        bar.clear();
        let fills_folder = job.is_batch && self.options.has(&SPLIT) && job.tables.is_everything();
        job.warnings.extend(leftovers(&job.printout, fills_folder));
        self.terminal.warnings(&job.warnings);
        self.terminal.tell(&said);
        match self.running.has(&JSON) {
            true => print((job.report(self.terminal.program()) + "\n").as_bytes()),
            false => Ok(()),
        }
    }
}
