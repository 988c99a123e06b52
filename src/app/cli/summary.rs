//! What a run says on standard error.

use crate::base::problem::{Error, Problem};
use crate::base::typed::{counted, shown};
use crate::kit::job::Job;
use crate::kit::printout::PlannedFile;
use crate::options::values::is_standard_stream;
use crate::paper::sheet::size::Stock;

/// A longer list of anything would push the point off the screen.
const MOST_LINES: usize = 12;
/// Every bad row of a real roster, but not of a hundred thousand.
const MOST_PROBLEMS: usize = 500;

fn at_most(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.len() > most + 1 {
        let rest = lines.split_off(most).len();
        lines.push(format!("… and {rest} more"));
    }
    lines
}

pub(super) fn problems(error: &Error) -> String {
    at_most(
        error.problems().iter().map(|problem| format!("error: {problem}")).collect(),
        MOST_PROBLEMS,
    )
    .join("\n")
}

/// One line for each warning.
pub(super) fn warnings(warnings: &[Problem]) -> Option<String> {
    let lines = warnings
        .iter()
        .map(|warning| format!("warning: {} (hint: {})", warning.message, warning.hint));
    (!warnings.is_empty()).then(|| at_most(lines.collect(), MOST_PROBLEMS).join("\n"))
}

pub(super) fn job(job: &Job) -> String {
    let mut lines =
        at_most(job.understood.iter().map(|line| format!("Read {line}")).collect(), MOST_LINES);
    if job.kits.len() > 1 || !job.understood.is_empty() {
        let teams = job.kits.iter().map(|kit| kit.teams.len()).sum();
        lines.push(format!(
            "Made {} for {}.",
            counted(job.kits.len(), "kit", "kits"),
            counted(teams, "team", "teams")
        ));
    }
    let name = |file: &PlannedFile| {
        if is_standard_stream(&file.path) { "standard output".into() } else { shown(&file.path) }
    };
    let wrote = |file: &PlannedFile| {
        let stock = job.printout.pages[file.pages[0]].stock;
        let unmixed = file.pages.iter().all(|&page| job.printout.pages[page].stock == stock);
        let on = if unmixed { format!(", on {}", stock_name(stock)) } else { String::new() };
        format!("Wrote {} ({}{on})", name(file), counted(file.pages.len(), "page", "pages"))
    };
    lines.extend(at_most(job.printout.files.iter().map(wrote).collect(), MOST_LINES));
    lines.extend([Stock::Plain, Stock::Card].into_iter().filter_map(|stock| loading(job, stock)));
    lines.push("Print at 100% (actual size), on one side.".into());
    lines.join("\n")
}

fn stock_name(stock: Stock) -> &'static str {
    if stock == Stock::Card { "card" } else { "plain paper" }
}

/// How many sheets of one stock to load, and for a single file which pages they are.
fn loading(job: &Job, stock: Stock) -> Option<String> {
    let pages = job.printout.files.iter().flat_map(|file| (1..).zip(&file.pages));
    let on_stock: Vec<(usize, &str)> = pages
        .map(|(number, &page)| (number, &job.printout.pages[page]))
        .filter(|(_, page)| page.stock == stock)
        .map(|(number, page)| (number, page.part))
        .collect();
    let mut parts: Vec<&str> = Vec::new();
    for (_, part) in &on_stock {
        parts.extend(Some(part).filter(|part| !parts.contains(part)));
    }
    let runs: Vec<String> = on_stock
        .chunk_by(|a, b| a.0 + 1 == b.0)
        .map(|run| match run {
            [(only, _)] => only.to_string(),
            _ => format!("{}-{}", run[0].0, run[run.len() - 1].0),
        })
        .collect();
    let which = match job.printout.files.len() {
        1 if runs.len() <= MOST_LINES => {
            format!(": {} {}", if on_stock.len() == 1 { "page" } else { "pages" }, runs.join(", "))
        }
        1 => "; --split stock gives them a file of their own".into(),
        _ => String::new(),
    };
    let sheets = counted(on_stock.len(), "sheet", "sheets");
    (!on_stock.is_empty())
        .then(|| format!("  On {}, {sheets} ({}){which}", stock_name(stock), parts.join(", ")))
}
