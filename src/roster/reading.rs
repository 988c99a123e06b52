//! What a roster was understood to say: a role and a reason for each sheet, block, column and row.
//! Seating, the summary and the warnings are all drawn from this.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::cell::words::Sense;
use super::file::grid::Grid;
use super::pupil_name::PupilName;
use crate::base::choice::{Choice, choice};
use crate::base::finding::{Finding, Findings};
use crate::base::grouping::runs_of;
use crate::base::message::{Message, message};
use crate::base::typed::{first_few, quote};

choice! {
    /// How a block is laid out.
    pub(crate) enum Layout {
        /// A row for each pupil or team.
        List = "list",
        /// A column for each team or class.
        Across = "across",
        /// Typed lines, such as "Tigers: Ann, Bo".
        Lines = "lines",
        Report = "report",
        /// What was kept of a file that was read earlier.
        Kept = "kept",
    }
}

choice! {
    /// The role of an unusual row, weightiest first. An ordinary row of pupils or a team has none.
    pub(crate) enum RowRole {
        Heading = "heading",
        Title = "title",
        Footer = "footer",
        LeftOut = "left-out",
        /// The row is read, though something about it is odd.
        Kept = "kept",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Reason {
    Sure(Message),
    /// The evidence is weak, or a possible pupil is left out. Each doubt becomes a warning.
    Doubt(Finding),
}

impl From<Message> for Reason {
    fn from(message: Message) -> Self {
        Self::Sure(message)
    }
}

impl From<Finding> for Reason {
    fn from(finding: Finding) -> Self {
        Self::Doubt(finding)
    }
}

impl Reason {
    pub fn message(&self) -> &Message {
        match self {
            Self::Sure(message) => message,
            Self::Doubt(finding) => &finding.what,
        }
    }

    pub fn doubt(&self) -> Option<&Finding> {
        if let Self::Doubt(finding) = self { Some(finding) } else { None }
    }
}

/// A role for a row that is not simply a pupil's, and the reason for it.
pub(crate) type Verdict = (RowRole, Reason);

pub(crate) fn footer(reason: Message) -> Verdict {
    (RowRole::Footer, reason.into())
}

pub(crate) fn left_out(reason: impl Into<Reason>) -> Verdict {
    (RowRole::LeftOut, reason.into())
}

pub(crate) fn kept(reason: impl Into<Reason>) -> Verdict {
    (RowRole::Kept, reason.into())
}

#[derive(Debug, PartialEq)]
pub(crate) struct RowReading {
    pub number: usize,
    pub role: RowRole,
    pub reason: Reason,
    /// The pupil that the reason is about.
    pub name: Option<String>,
    /// Whether the teacher can settle the doubt by saying that the pupil plays, or does not.
    pub can_be_ruled: bool,
}

impl RowReading {
    /// Whether the row is in doubt, or was until the teacher decided.
    pub fn is_in_question(&self) -> bool {
        self.can_be_ruled || self.reason.doubt().is_some()
    }
}

/// What a column is used for, or `None` if it is not used.
pub(crate) type Role = Option<Sense>;

#[derive(Debug)]
pub(crate) struct ColumnReading {
    pub index: usize,
    /// Set only if the text is surely a heading, since otherwise it may be a pupil's private cell.
    pub heading: Option<String>,
    pub role: Role,
    pub reason: Reason,
}

pub(crate) fn role_word(role: Role) -> &'static str {
    role.map_or("unused", Choice::word)
}

/// Where a pupil stands in a column that teams are mixed by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Trait {
    /// Pupils who have the same value have the same number.
    Kind(usize),
    /// In a column of numbers, how many different values are lower.
    Rank(usize),
}

impl Trait {
    pub fn kind(self) -> Option<usize> {
        if let Self::Kind(kind) = self { Some(kind) } else { None }
    }
}

/// A pupil, or a team with no pupil. Empty text is a value that was not given.
#[derive(Debug, Clone, Default)]
pub(crate) struct Entry {
    /// The row's number, or the kit's number if the roster is a JSON report.
    pub row: usize,
    /// The pupil's number on the list.
    pub number: Option<usize>,
    pub class: String,
    pub table: Option<usize>,
    /// Tells apart the teams of a saved grouping, which may have no name or the same one.
    pub seat: Option<String>,
    pub team: String,
    pub pupil: Option<PupilName>,
    pub colour: String,
    pub emblem: String,
    /// The pupil's cells in the columns that teams are mixed by. They are never shown or stored.
    pub mix_cells: Vec<String>,
    /// The `mix_cells` as numbers.
    pub mix: Vec<Trait>,
}

/// One list, or a sheet that has none.
#[derive(Debug, Default)]
pub(crate) struct BlockReading {
    /// The index of the block's file in `Reading::files`.
    pub file: usize,
    pub sheet: Option<String>,
    pub span: Option<RangeInclusive<usize>>,
    pub layout: Option<Layout>,
    pub left_out: Option<Reason>,
    pub columns: Vec<ColumnReading>,
    pub rows: Vec<RowReading>,
    pub entries: Vec<Entry>,
    /// Errors, and doubts about the block as a whole.
    pub findings: Findings,
    /// Whether headings, teams or full names confirm that this is a roster, and not just words.
    pub is_certain: bool,
    /// The user chose its sheet.
    pub is_asked: bool,
    /// How many people it lists who are not seated.
    pub people_left_out: usize,
}

#[derive(Debug)]
pub(crate) struct FileReading {
    pub name: String,
    /// The file's encoding, if it was guessed and is not UTF-8.
    pub encoding: Option<&'static str>,
    /// The file's sheets. They are kept only for the make screen, which shows some of their rows.
    pub grids: Vec<Grid>,
}

/// Some rows of a sheet, for the make screen alone.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub sheet: Option<String>,
    /// Each row's number and cells.
    pub rows: Vec<(usize, Vec<ExcerptCell>)>,
}

#[derive(Debug, Serialize)]
pub(crate) struct ExcerptCell {
    pub text: String,
    /// Whether the screen may show the cell before the teacher asks for it.
    pub is_open: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub files: Vec<FileReading>,
    pub blocks: Vec<BlockReading>,
}

/// "row 4", or "rows 4-6, 9".
pub(crate) fn rows_place(numbers: &[usize]) -> Message {
    const MOST_RUNS: usize = 20;
    message!("place-rows", rows = first_few(runs_of(numbers), MOST_RUNS), count = numbers.len())
}

impl BlockReading {
    pub fn laid_out(layout: Layout) -> Self {
        Self { layout: Some(layout), ..Self::default() }
    }

    pub fn unread(reason: impl Into<Reason>) -> Self {
        Self { left_out: Some(reason.into()), ..Self::default() }
    }

    pub fn mark(&mut self, number: usize, (role, reason): Verdict) {
        self.rows.push(RowReading { number, role, reason, name: None, can_be_ruled: false });
    }

    pub fn leave_out(&mut self, reason: impl Into<Reason>) {
        *self = Self {
            file: self.file,
            sheet: self.sheet.take(),
            span: self.span.take(),
            people_left_out: self.people_left_out,
            ..Self::unread(reason)
        };
    }

    pub fn has_pupils(&self) -> bool {
        self.pupils().next().is_some()
    }

    pub fn pupils(&self) -> impl Iterator<Item = (&Entry, &PupilName)> {
        self.entries.iter().filter_map(|entry| Some((entry, entry.pupil.as_ref()?)))
    }

    pub fn span_place(&self) -> Option<Message> {
        let (first, last) = self.span.clone()?.into_inner();
        Some(if first == last {
            rows_place(&[first])
        } else {
            message!("place-rows", rows = format!("{first}-{last}"), count = 2)
        })
    }

    pub fn place_of(&self, entry: &Entry) -> Message {
        match self.layout {
            Some(Layout::Report) => {
                let table = entry.table.unwrap_or(entry.row);
                let table = match entry.class.as_str() {
                    "" => message!("place-table", table = table),
                    class => message!("place-class-table", class = quote(class), table = table),
                };
                message!("place-kit", kit = entry.row, table = table)
            }
            _ => rows_place(&[entry.row]),
        }
    }
}

impl Reading {
    /// The file and sheet of a block.
    pub fn source(&self, block: &BlockReading) -> Message {
        let file = self.files[block.file].name.as_str();
        match &block.sheet {
            Some(sheet) => message!("place-sheet", file = file, sheet = quote(sheet)),
            None => message!("place-file", file = file),
        }
    }
}

pub(crate) fn row_and_name(row: usize, name: Option<&str>) -> Message {
    let place = rows_place(&[row]);
    name.map_or(place.clone(), |name| message!("place-pupil", place = place, name = quote(name)))
}
