//! What each command does.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;

use super::account::{account_json, account_text};
use super::args::{GROUPING_OUTPUT, JSON, PALETTES, QUIET, SET, STRICT, parser, usages};
use super::files::print;
use super::misuse::{lang_on_line, misuse};
use super::progress::Bar;
use super::run::Run;
use super::summary::output_name;
use super::swatches::Depth;
use super::terminal::Terminal;
use super::{args, files, summary, swatches};
use crate::app::licences::licences;
use crate::base::finding::Failure;
use crate::base::message::message;
use crate::base::panics::silence_contained_panics;
use crate::kit::batch::seat;
use crate::kit::colours::{Candidates, ColourCheck};
use crate::kit::grouping_sheet::grouping_sheet;
use crate::kit::job::Job;
use crate::kit::options::{OUTPUT, TEAM};
use crate::options::values::{Given, is_standard_stream};

const SYSTEM_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
const TOO_ALIKE: u8 = 3;

/// Runs the `yutkit` command with these arguments, the first of which is the program's name.
///
/// It is meant to be a whole program. It prints to the terminal, leaves its memory for the system
/// to free, and takes over the process's handling of Ctrl-C while it writes files.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    super::heap::grow_in_large_steps();
    silence_contained_panics();
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    #[cfg(all(windows, feature = "server"))]
    let args = match super::double_click::is_from_explorer(&args) {
        true => vec!["yutkit".into(), "serve".into()],
        false => args,
    };
    let terminal = &mut Terminal { asked: lang_on_line(&args) };
    let parser = parser(|command| args.iter().any(|arg| arg == command));
    let outcome = match parser.try_get_matches_from(args) {
        Ok(matches) => dispatch(&matches, terminal),
        Err(error) if error.use_stderr() => Err(misuse(&error).into()),
        // Help and the version.
        Err(help) => files::printed(help.print()).map(|()| 0),
    };
    ExitCode::from(outcome.unwrap_or_else(|failure| {
        terminal.errors(&failure.findings);
        if failure.of_system { SYSTEM_FAILED } else { BAD_INPUT }
    }))
}

fn dispatch(matches: &ArgMatches, terminal: &mut Terminal) -> Result<u8, Failure> {
    let Some((name, matches)) = matches.subcommand() else {
        return files::printed(parser(|_| false).print_help()).map(|()| 0);
    };
    let Some(usage) = usages().into_iter().find(|usage| usage.name == name) else {
        return print(&if name == "completions" {
            completions(matches)
        } else {
            licences().into()
        })
        .map(|()| 0);
    };
    let (options, running) =
        (args::values(&usage.making, matches), args::values(&usage.running, matches));
    let run = Run::start(options, running, terminal)?;
    let rosters = || matches.get_many("rosters").unwrap_or_default().collect();
    match name {
        "make" => make(run)?,
        "batch" => batch(run, rosters())?,
        "roster" => roster(run, rosters())?,
        #[cfg(feature = "server")]
        "serve" => serve(&run)?,
        _ => return preview(run, matches.get_one::<PathBuf>(OUTPUT.spec.name).cloned()),
    }
    Ok(0)
}

fn completions(matches: &ArgMatches) -> Vec<u8> {
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<clap_complete::Shell>("shell") {
        clap_complete::generate(shell, &mut parser(|_| true), "yutkit", &mut script);
    }
    script
}

/// One kit takes so little time that starting one thread fewer shows. A pool that exists already is
/// left alone.
fn use_this_thread_too() {
    let _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global();
}

fn make(mut run: Run) -> Result<(), Failure> {
    use_this_thread_too();
    let job = Job::kit(&run.options, &mut run.inputs)?;
    run.finish(job, &Bar::hidden())
}

fn batch(mut run: Run, paths: Vec<&PathBuf>) -> Result<(), Failure> {
    let (rosters, findings) = run.open_rosters(&paths);
    let seated = seat(&run.options, &rosters, &mut run.inputs, findings)?;
    let bar = match run.running.has(&QUIET) {
        true => Bar::hidden(),
        false => Bar::for_kits(seated.tables.kits.len(), run.terminal.person()),
    };
    run.finish(Job::lay_out(seated, &bar)?, &bar)
}

fn roster(mut run: Run, paths: Vec<&PathBuf>) -> Result<(), Failure> {
    let (rosters, findings) = run.open_rosters(&paths);
    let seated = seat(&run.options, &rosters, &mut run.inputs, findings)?;
    let path = run.running.path(&GROUPING_OUTPUT);
    let (seats, words) = (run.options.teams(&TEAM), seated.request.setup.cx().words);
    let sheet =
        path.map(|path| grouping_sheet(&seated.tables.kits, seats, words, path)).transpose()?;
    run.write(None, path.zip(sheet.as_deref()), &Bar::hidden())?;
    let is_quiet = run.running.has(&QUIET);
    if run.running.has(&JSON) {
        print(account_json(&seated, run.terminal.program()).as_bytes())?;
    } else if !is_quiet && !run.writes_to_standard_output() {
        print(account_text(&seated, run.terminal.person()).as_bytes())?;
    }
    run.terminal.warnings(&seated.findings.warnings);
    if !is_quiet {
        let wrote = path.map(|path| message!("grouping-wrote", file = output_name(path)));
        run.terminal
            .tell(&[summary::rosters(&seated.reading.summary()), Vec::from_iter(wrote)].concat());
    }
    Ok(())
}

fn preview(mut run: Run, sheet_path: Option<PathBuf>) -> Result<u8, Failure> {
    let (depth, audience) = (Depth::of_stdout(), run.terminal.person());
    let candidates = match run.running.has(&PALETTES) {
        true => Candidates::Palettes,
        false => Candidates::Typed(run.running.texts(&SET)),
    };
    // A config's output is its kit, which a preview must not replace.
    let kit_path = run.options.path(&OUTPUT).filter(|_| sheet_path.is_none()).map(Path::to_owned);
    run.options.set(&OUTPUT.spec, sheet_path.clone().map(Given::Path));
    let check = ColourCheck::new(&run.options, &candidates, &mut run.inputs)?;
    let sheet = sheet_path.as_ref().map(|_| check.sheet()).transpose()?;
    run.options.set(&OUTPUT.spec, kit_path.map(Given::Path));
    run.write(sheet.as_ref(), None, &Bar::hidden())?;
    run.terminal.warnings(&check.warnings);
    if run.running.has(&JSON) {
        print((check.report(&candidates, run.terminal.program()) + "\n").as_bytes())?;
    } else if !run.running.has(&QUIET) && !sheet_path.is_some_and(|path| is_standard_stream(&path))
    {
        print(swatches::preview(&check, run.options.teams(&TEAM), depth, audience).as_bytes())?;
    }
    Ok(if run.running.has(&STRICT) && !check.are_all_distinct() { TOO_ALIKE } else { 0 })
}

#[cfg(feature = "server")]
fn serve(run: &Run) -> Result<(), Failure> {
    let port = run.running.texts(&args::PORT).last().map(|typed| args::PORT.read(typed));
    let server = crate::app::server::listen::Server::on(port.transpose()?)?;
    print(format!("{}\n", server.address()).as_bytes())?;
    run.terminal.tell(&[message!("serving")]);
    if !run.running.has(&args::NO_OPEN) && open::that_detached(server.address()).is_err() {
        run.terminal.tell(&[message!("no-browser")]);
    }
    server.run()
}
