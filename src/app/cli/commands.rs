//! What each command does.

use std::ffi::OsString;
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;

use super::args::{CONFIG, JSON, PALETTES, QUIET, SAVE_CONFIG, STRICT, parser, usages};
use super::files::{Outbox, print};
use super::progress::Bar;
use super::swatches::Depth;
use super::{args, files, summary, swatches};
use crate::base::computer::{COMPUTER, read_within};
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::panics::silence_contained_panics;
use crate::base::problem::{Error, Findings, Problem};
use crate::base::typed::{printable, shown};
use crate::draw::font::fonts::LICENCES;
use crate::kit::batch::seat;
use crate::kit::colours::ColourCheck;
use crate::kit::job::Job;
use crate::kit::options::{OUTPUT, TEAM, every_option};
use crate::kit::printout::Printout;
use crate::options::values::{Given, Values, is_standard_stream};
use crate::roster::read::Roster;

const SYSTEM_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
const TOO_ALIKE: u8 = 3;

/// Runs the `yutkit` command with these arguments, the first of which is the program's name.
///
/// It is meant to be a whole program. It prints to the terminal, leaves its memory for the system
/// to free, and takes over the process's handling of Ctrl-C while it writes files.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    silence_contained_panics();
    let outcome = match parser().try_get_matches_from(args) {
        Ok(matches) => dispatch(&matches),
        Err(error) if error.use_stderr() => Err(misuse(&error).into()),
        // Help and the version.
        Err(help) => files::printed(help.print()).map(|()| 0),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| {
        note(&summary::problems(&error));
        if error.is_system() { SYSTEM_FAILED } else { BAD_INPUT }
    }))
}

/// Says something on standard error. If that is closed, there is nobody to tell.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// clap's complaint, in the form of our own.
fn misuse(error: &clap::Error) -> Problem {
    let text = error.render().to_string();
    let lines = || text.lines().map(str::trim);
    let message: Vec<&str> = lines().take_while(|line| !line.is_empty()).collect();
    let hint = lines()
        .find_map(|line| line.strip_prefix("tip: "))
        .unwrap_or("add --help to see the options");
    Problem::new(printable(message.join(" ").trim_start_matches("error: ")), printable(hint))
}

fn dispatch(matches: &ArgMatches) -> Result<u8, Error> {
    let Some((name, matches)) = matches.subcommand() else {
        return files::printed(parser().print_help()).map(|()| 0);
    };
    let Some(usage) = usages().into_iter().find(|usage| usage.name == name) else {
        return print(&if name == "completions" { completions(matches) } else { licences() })
            .map(|()| 0);
    };
    let (options, running) =
        (args::values(&usage.making, matches), args::values(&usage.running, matches));
    match name {
        "make" => make(options, running)?,
        "batch" => {
            batch(matches.get_many("rosters").unwrap_or_default().collect(), options, running)?
        }
        #[cfg(feature = "server")]
        "serve" => serve(&running)?,
        _ => return preview(options, running),
    }
    Ok(0)
}

fn completions(matches: &ArgMatches) -> Vec<u8> {
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<clap_complete::Shell>("shell") {
        clap_complete::generate(shell, &mut parser(), "yutkit", &mut script);
    }
    script
}

fn licences() -> Vec<u8> {
    let own = ("yutkit", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE")));
    let all = [own].into_iter().chain(LICENCES);
    all.map(|(name, text)| format!("===== {name} =====\n\n{text}\n")).collect::<String>().into()
}

/// What the commands that write files have in common.
struct Run {
    running: Values,
    inputs: Inputs,
}

impl Run {
    fn start(mut options: Values, running: Values) -> Result<(Self, Values), Error> {
        let mut inputs = Inputs::new(&COMPUTER);
        if let Some(path) = running.path(&CONFIG) {
            let bytes = inputs
                .read(path, limits::FILE_BYTES)
                .map_err(|problem| problem.in_option("config"))?;
            let mut config = Values::read(&bytes, &shown(path), &every_option())?;
            config.change_paths(|named| folder_of(path).join(named));
            options = options.over(config);
        }
        let paths = [options.path(&OUTPUT), running.path(&SAVE_CONFIG)].into_iter().flatten();
        if paths.filter(|path| is_standard_stream(path)).count() + usize::from(running.has(&JSON))
            > 1
        {
            let hint = "use only one of --json, -o - and --save-config -";
            return Err(Problem::new("two things cannot share standard output", hint).into());
        }
        Ok((Self { running, inputs }, options))
    }

    /// Writes a job's files and the config, all or nothing.
    fn write(&self, printout: Option<&Printout>, options: &Values, bar: &Bar) -> Result<(), Error> {
        let config = self.running.path(&SAVE_CONFIG);
        let paths = printout
            .iter()
            .flat_map(|printout| &printout.files)
            .map(|file| file.path.as_path())
            .chain(config);
        let outbox = Outbox::open(paths, &self.inputs)?;
        if let Some(printout) = printout {
            outbox.add_printout(printout, bar)?;
        }
        if let Some(path) = config {
            outbox.add(path, options.to_config(folder_of(path)).as_bytes())?;
        }
        outbox.deliver()
    }

    fn finish(&self, job: Job, options: &Values, bar: &Bar) -> Result<(), Error> {
        // The process is about to end, and taking thousands of pages apart first is wasted time.
        let job = &*ManuallyDrop::new(job);
        self.write(Some(&job.printout), options, bar)?;
        bar.clear();
        summary::warnings(&job.warnings).inspect(|text| note(text));
        if !self.running.has(&QUIET) {
            note(&summary::job(job));
        }
        if self.running.has(&JSON) { print((job.report() + "\n").as_bytes()) } else { Ok(()) }
    }
}

/// One kit takes so little time that starting one thread fewer shows. A pool that exists already is
/// left alone.
fn use_this_thread_too() {
    let _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global();
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

fn make(options: Values, running: Values) -> Result<(), Error> {
    let (mut run, options) = Run::start(options, running)?;
    use_this_thread_too();
    let job = Job::kit(&options, &mut run.inputs)?;
    run.finish(job, &options, &Bar::hidden())
}

fn batch(paths: Vec<&PathBuf>, options: Values, running: Values) -> Result<(), Error> {
    let (mut run, options) = Run::start(options, running)?;
    let mut findings = Findings::default();
    let open = |path: &PathBuf| {
        let roster = match is_standard_stream(path) {
            true => read_within(io::stdin(), "standard input", limits::FILE_BYTES)
                .map(|bytes| Roster::new("standard input", bytes)),
            false => {
                run.inputs.read(path, limits::FILE_BYTES).map(|bytes| Roster::new(path, bytes))
            }
        };
        findings.keep(roster)
    };
    let rosters: Vec<Roster> = paths.into_iter().filter_map(open).collect();
    let seated = seat(&options, &rosters, &mut run.inputs, findings)?;
    let bar =
        if run.running.has(&QUIET) { Bar::hidden() } else { Bar::for_kits(seated.kits.len()) };
    run.finish(Job::lay_out(seated, &bar)?, &options, &bar)
}

fn preview(options: Values, running: Values) -> Result<u8, Error> {
    let depth = Depth::of_stdout();
    if running.has(&PALETTES) {
        let text =
            if running.has(&JSON) { swatches::palettes_json() } else { swatches::palettes(depth) };
        return print(text.as_bytes()).map(|()| 0);
    }
    let sheet_path = options.path(&OUTPUT).map(Path::to_owned);
    let (mut run, mut options) = Run::start(options, running)?;
    // A config's output is its kit, which a preview must not replace.
    let kit_path = options.path(&OUTPUT).filter(|_| sheet_path.is_none()).map(Path::to_owned);
    options.set(&OUTPUT.spec, sheet_path.clone().map(Given::Path));
    let check = ColourCheck::new(&options, &mut run.inputs)?;
    let sheet = sheet_path.as_ref().map(|_| check.sheet()).transpose()?;
    options.set(&OUTPUT.spec, kit_path.map(Given::Path));
    run.write(sheet.as_ref(), &options, &Bar::hidden())?;
    summary::warnings(&check.warnings).inspect(|text| note(text));
    if run.running.has(&JSON) {
        print((check.report() + "\n").as_bytes())?;
    } else if !run.running.has(&QUIET) && !sheet_path.is_some_and(|path| is_standard_stream(&path))
    {
        print(swatches::preview(&check, options.teams(&TEAM), depth).as_bytes())?;
    }
    Ok(if run.running.has(&STRICT) && check.suggestion.is_some() { TOO_ALIKE } else { 0 })
}

#[cfg(feature = "server")]
fn serve(running: &Values) -> Result<(), Error> {
    let port = running.texts(&args::PORT).last().map_or(Ok(0), |typed| args::PORT.read(typed))?;
    let server = crate::app::server::listen::Server::bind(port)?;
    print(format!("{}\n", server.address()).as_bytes())?;
    note("The make screen is at that address, on this computer only. Press Ctrl-C to stop.");
    if !running.has(&args::NO_OPEN) && open::that_detached(server.address()).is_err() {
        note("No browser could be opened: paste the address into one.");
    }
    server.run()
}
