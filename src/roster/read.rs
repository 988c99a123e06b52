//! Reading every roster of a run.

use std::path::{Path, PathBuf};

use super::file::Content;
use super::gather::Class;
use super::options::Hints;
use super::table::{Reading, Table};
use super::{cells, columns, file, gather, headings, typed, wide};
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::problem::{Findings, Problem};
use crate::base::typed::{printable, quote, tidy};
use crate::draw::text::typesetter::Typesetter;

/// A class list: CSV, TSV, typed text, xlsx, xls, ods, or a JSON report. The format is told from
/// the content.
#[derive(Debug, Clone)]
pub struct Roster {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Roster {
    /// `path` is never opened. It names the roster in messages, and emblem files are looked for
    /// beside it.
    pub fn new(path: impl Into<PathBuf>, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes }
    }
}

/// Reads every roster, recording all bad rows. Returns the classes, and a line on each table that
/// was read.
pub(crate) fn read_rosters(
    rosters: &[Roster],
    hints: &Hints,
    text: &Typesetter,
    inputs: &mut Inputs,
    findings: &mut Findings,
) -> (Vec<Class>, Vec<String>) {
    let (mut school, mut understood) = (gather::School::default(), Vec::new());
    for (index, roster) in rosters.iter().enumerate() {
        let file = printable(&roster.path.to_string_lossy());
        let mut found = Findings::default();
        if rosters[..index]
            .iter()
            .any(|earlier| earlier.bytes == roster.bytes && earlier.path == roster.path)
        {
            found.refuse(Problem::new("this roster is given twice", "name it once").at(&file));
        }
        for (sheet, mut reading) in readings(roster, hints, rosters.len() > 1, &file, &mut found) {
            let folder = roster.path.parent().unwrap_or(Path::new(""));
            let counts = school.add(reading.entries, folder, text, inputs, &mut reading.findings);
            understood.push(format!("{sheet}: {}; {counts}", reading.how));
            found.absorb(reading.findings, |problem| problem.at(&sheet));
        }
        findings.absorb(found, |problem| problem.beside("roster"));
    }
    (school.classes(), understood)
}

/// Each table of one file that is a roster, with its name for messages.
fn readings(
    roster: &Roster,
    hints: &Hints,
    one_of_many: bool,
    file: &str,
    findings: &mut Findings,
) -> Vec<(String, Reading)> {
    let tables =
        match findings.keep(file::open(&roster.bytes, hints).map_err(|problem| problem.at(file))) {
            Some(Content::Tables(tables)) => tables,
            Some(Content::Report(reading)) => return vec![(file.into(), reading)],
            None => return Vec::new(),
        };
    let read: Vec<(&Table, Result<Reading, Problem>)> =
        tables.iter().map(|table| (table, read_table(table, hints))).collect();
    let any_certain =
        read.iter().any(|(_, reading)| reading.as_ref().is_ok_and(|reading| reading.certain));
    let is_roster = |table: &Table, reading: &Result<Reading, Problem>| {
        let named_as_class = table.sheet.as_deref().is_some_and(cells::is_class);
        !any_certain
            || named_as_class
            || headings::any_in(&table.rows)
            || reading.as_ref().is_ok_and(|reading| reading.certain)
    };
    let count = read.iter().filter(|(table, reading)| is_roster(table, reading)).count();
    let stem =
        roster.path.file_stem().map(|stem| tidy(&stem.to_string_lossy())).filter(|_| one_of_many);
    let mut kept = Vec::new();
    for (table, reading) in read {
        let place = table
            .sheet
            .as_ref()
            .map_or(file.into(), |sheet| format!("{file}, sheet {}", quote(sheet)));
        if !is_roster(table, &reading) {
            findings.warn(
                Problem::new(
                    "this does not look like a class list, and was left out",
                    "to read it, pass --sheet",
                )
                .at(place),
            );
        } else if let Some(mut reading) =
            findings.keep(reading.map_err(|problem| problem.at(&place)))
        {
            // A sheet or a file for each class need not name the class again inside.
            let sheet = table.sheet.as_ref().filter(|sheet| count > 1 || cells::is_class(sheet));
            let class = sheet.or(stem.as_ref()).map(|name| {
                cells::class_in_title(name)
                    .unwrap_or_else(|| name.chars().take(limits::NAME_CHARS).collect())
            });
            if let Some(class) =
                class.filter(|_| reading.entries.iter().all(|entry| entry.class.is_empty()))
            {
                reading.entries.iter_mut().for_each(|entry| entry.class.clone_from(&class));
            }
            kept.push((place, reading));
        }
    }
    kept
}

/// Says nothing of what the cells hold, since the first row may be a pupil's.
fn no_names(table: &Table) -> Problem {
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
    let last = headings::letter(width - 1);
    Problem::new(
        format!("it has {width} columns, and none is headed as names (such as 이름, name or nimi)"),
        format!(
            "pass --name-column with a heading or a letter from A to {last}; if every column is a \
             team, pass --team-column all"
        ),
    )
}

fn read_table(table: &Table, hints: &Hints) -> Result<Reading, Problem> {
    let every_column =
        hints.team_column.as_deref().is_some_and(|column| column.eq_ignore_ascii_case("all"));
    let reading = match every_column {
        true => wide::read(&table.rows, true).ok_or_else(|| {
            Problem::new("there is no row of team names", "leave out --team-column all")
        })?,
        false => match headings::find(&table.rows, hints)? {
            Some(heading) => columns::read(&table.rows, &heading)?,
            None => wide::read(&table.rows, false)
                .or_else(|| typed::read(&table.rows))
                .ok_or_else(|| no_names(table))?,
        },
    };
    let names_nobody =
        reading.entries.iter().all(|entry| entry.team.is_empty() && entry.pupil.is_none());
    if names_nobody && reading.findings.problems.is_empty() {
        return Err(Problem::new(
            "there are no pupils or teams in it",
            "add a row for each pupil under the headings",
        ));
    }
    Ok(reading)
}
