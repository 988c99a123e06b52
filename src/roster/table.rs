//! A table of text, and the entries that are read from it.

use super::cells::Name;
use crate::base::problem::Findings;

/// The rows of a text file or of one sheet. Rows with nothing in them are left out.
pub(super) struct Table {
    pub sheet: Option<String>,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    /// As the user's editor counts, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn place(&self) -> String {
        format!("row {}", self.number)
    }

    pub fn joined(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// A pupil, or a team with no pupil. Empty text is a value that was not given.
#[derive(Debug, Clone, Default)]
pub(super) struct Entry {
    /// "row 7", or the like.
    pub place: String,
    pub class: String,
    /// The board, where a report fixes it.
    pub table: Option<usize>,
    /// Tells apart the teams of a report, which may have no name or the same one.
    pub seat: usize,
    pub team: String,
    pub pupil: Option<Name>,
    pub colour: String,
    pub emblem: String,
}

impl Entry {
    pub fn new(row: &Row, class: &str, team: &str, pupil: Option<Name>) -> Self {
        Self {
            place: row.place(),
            class: class.into(),
            team: team.into(),
            pupil,
            ..Self::default()
        }
    }
}

/// What a table was understood to hold.
#[derive(Default)]
pub(super) struct Reading {
    pub entries: Vec<Entry>,
    /// For the summary: "names in column D".
    pub how: String,
    /// Whether headings or labels bore the reading out, as a bare list of words cannot.
    pub certain: bool,
    pub findings: Findings,
}
