//! The command line: arguments in; files, a summary and an exit status out.

mod args;
mod files;
mod progress;
mod summary;
mod swatches;

use std::ffi::OsString;
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::diag::{self, Error, Findings, Problem};
use crate::input::{self, Inputs};
use crate::job::{self, Job};
use crate::limits;
use crate::preview::Preview;
use crate::request::{BatchOptions, Groups, is_stdout};
use crate::roster::Roster;
use crate::setting::Checker;
use crate::text::Typesetter;
use crate::{font, web};

use args::{Cli, Command, Make, Running};
use files::{Outbox, print};
use progress::Bar;

const SYSTEM_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
const TOO_ALIKE: u8 = 3;

/// Runs the `yutkit` command with these arguments, the first of which is the program's name.
///
/// It is meant to be a whole program. It prints to the terminal, leaves its memory for the system to free, and takes over the process's handling of Ctrl-C while it writes files.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    diag::silence_contained_panics();
    let outcome = match Cli::try_parse_from(args) {
        Ok(cli) => dispatch(cli.command),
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
    let hint = lines().find_map(|line| line.strip_prefix("tip: ")).unwrap_or("add --help to see the options");
    Problem::new(diag::printable(message.join(" ").trim_start_matches("error: ")), diag::printable(hint))
}

fn dispatch(command: Option<Command>) -> Result<u8, Error> {
    match command {
        None => files::printed(Cli::command().print_help())?,
        Some(Command::Make(make)) => {
            let (mut run, options) = Run::start(*make, BatchOptions::default())?;
            use_this_thread_too();
            let job = Job::kit(&options, &mut run.inputs)?;
            run.finish(job, &options, &Bar::hidden())?;
        }
        Some(Command::Batch(args)) => batch(*args)?,
        Some(Command::Preview(args)) => return preview(*args),
        Some(Command::Serve(args)) => serve(&args)?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "yutkit", &mut script);
            print(&script)?;
        }
        Some(Command::Licences) => {
            let all = [("yutkit", include_str!("../../LICENSE"))].into_iter().chain(font::LICENCES);
            print(all.map(|(name, text)| format!("===== {name} =====\n\n{text}\n")).collect::<String>().as_bytes())?;
        }
    }
    Ok(0)
}

/// What the commands that write files have in common.
struct Run {
    running: Running,
    inputs: Inputs,
}

impl Run {
    fn start(Make { teams, print, kit, output, running }: Make, batch: BatchOptions) -> Result<(Self, Groups), Error> {
        let (mut options, mut inputs) = (Groups { teams, print, kit, output, batch }, Inputs::from_disk());
        if let Some(path) = &running.config {
            let bytes = inputs.read(path, limits::FILE_BYTES).map_err(|problem| problem.in_option("config"))?;
            let mut config = Groups::read(&bytes, &input::shown(path))?;
            config.resolve_paths(folder_of(path));
            options = options.over(&config);
        }
        let to_stdout = [options.output.output.as_deref(), running.save_config.as_deref()]
            .into_iter()
            .flatten()
            .filter(|path| is_stdout(path));
        if to_stdout.count() + usize::from(running.json) > 1 {
            return Err(Problem::new(
                "two things cannot share standard output",
                "use only one of --json, -o - and --save-config -",
            )
            .into());
        }
        Ok((Self { running, inputs }, options))
    }

    /// Writes a job's files and the config, all or nothing.
    fn write(&self, job: Option<&Job>, options: &Groups, bar: &Bar) -> Result<(), Error> {
        let config = self.running.save_config.as_deref();
        let paths = job.iter().flat_map(|job| &job.files).map(|file| file.path.as_path()).chain(config);
        let outbox = Outbox::open(paths, &self.inputs)?;
        if let Some(job) = job {
            outbox.add_job(job, bar)?;
        }
        if let Some(path) = config {
            outbox.add(path, options.to_json(folder_of(path)).as_bytes())?;
        }
        outbox.deliver()
    }

    fn finish(&self, job: Job, options: &Groups, bar: &Bar) -> Result<(), Error> {
        // The process is about to end, and taking thousands of pages apart first is wasted time.
        let job = &*ManuallyDrop::new(job);
        self.write(Some(job), options, bar)?;
        bar.clear();
        summary::warnings(&job.warnings).inspect(|text| note(text));
        if !self.running.quiet {
            note(&summary::job(job));
        }
        if self.running.json { print((job.report() + "\n").as_bytes()) } else { Ok(()) }
    }
}

/// One kit takes so little time that starting one thread fewer shows. A pool that exists already is left alone.
fn use_this_thread_too() {
    let _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global();
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

fn batch(args: args::Batch) -> Result<(), Error> {
    let (mut run, options) = Run::start(args.make, args.batch)?;
    let mut findings = Findings::default();
    let open = |path: PathBuf| {
        let roster = match is_stdout(&path) {
            true => input::read_within(io::stdin(), "standard input", limits::FILE_BYTES)
                .map(|bytes| Roster::new("standard input", bytes)),
            false => run.inputs.read(&path, limits::FILE_BYTES).map(|bytes| Roster::new(path, bytes)),
        };
        findings.keep(roster)
    };
    let rosters: Vec<Roster> = args.rosters.into_iter().filter_map(open).collect();
    let seated = job::seat(&options, &rosters, &mut run.inputs, findings)?;
    let bar = if run.running.quiet { Bar::hidden() } else { Bar::for_kits(seated.kits.len()) };
    run.finish(Job::batch(seated, &bar)?, &options, &bar)
}

fn preview(args: args::Preview) -> Result<u8, Error> {
    let args::Preview { palettes, strict, teams, print: printing, output, running } = args;
    if palettes {
        let text =
            if running.json { swatches::palettes_json() } else { swatches::palettes(swatches::Depth::of_stdout()) };
        return print(text.as_bytes()).map(|()| 0);
    }
    let sheet_path = output.output.clone();
    let (mut run, mut options) =
        Run::start(Make { teams, print: printing, kit: Default::default(), output, running }, BatchOptions::default())?;
    // A config's output is its kit, which a preview must not replace.
    let kit_path = std::mem::replace(&mut options.output.output, sheet_path.clone());
    let preview = Preview::new(&options, &mut run.inputs)?;
    let sheet = sheet_path.as_ref().map(|_| preview.sheet()).transpose()?;
    options.output.output = kit_path.filter(|_| sheet_path.is_none());
    run.write(sheet.as_ref(), &options, &Bar::hidden())?;
    summary::warnings(&preview.warnings).inspect(|text| note(text));
    if run.running.json {
        print((preview.report() + "\n").as_bytes())?;
    } else if !run.running.quiet && !sheet_path.is_some_and(|path| is_stdout(&path)) {
        print(swatches::preview(&preview, &options.teams.team, swatches::Depth::of_stdout()).as_bytes())?;
    }
    Ok(if strict && preview.suggestion.is_some() { TOO_ALIKE } else { 0 })
}

fn serve(args: &args::Serve) -> Result<(), Error> {
    let mut findings = Findings::default();
    let port =
        Checker { findings: &mut findings, text: &Typesetter::default() }.number("port", &args.port, 0..=u16::MAX);
    findings.settle()?;
    let server = web::Server::bind(port.unwrap_or(0))?;
    print(format!("{}\n", server.address()).as_bytes())?;
    note("The make screen is at that address, on this computer only. Press Ctrl-C to stop.");
    if !args.no_open && open::that_detached(server.address()).is_err() {
        note("No browser could be opened: paste the address into one.");
    }
    server.run()
}
