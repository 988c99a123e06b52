//! A few rows of a sheet, so that its owner can see what the reading is about.

use super::cell::kind::is_private;
use super::file::grid::{Grid, GridRow};
use super::reading::{BlockReading, Excerpt, RowRole};

const FIRST_ROWS: usize = 4;
/// With no reading to say where the list starts, there may be titles to get past.
const FIRST_ROWS_UNREAD: usize = 8;
const MOST_ROWS: usize = 200;
const MOST_COLUMNS: usize = 26;
const MOST_LETTERS: usize = 24;

/// The start of the sheet's first list, and each row that is in doubt.
pub(super) fn excerpt(grid: &Grid, blocks: &[BlockReading]) -> Excerpt {
    let own = || blocks.iter().filter(|block| block.sheet == grid.name);
    let marked = || own().flat_map(|block| &block.rows);
    let heading = marked().find(|row| row.role == RowRole::Heading).map(|row| row.number);
    let start = heading.or(own().find_map(|block| Some(block.entries.first()?.row)));
    let from = grid.rows.partition_point(|row| row.number < start.unwrap_or(0));
    let count = if start.is_some() { FIRST_ROWS } else { FIRST_ROWS_UNREAD };
    let doubted = marked().filter(|row| row.is_in_question()).take(MOST_ROWS);
    let doubted = doubted.map(|row| grid.rows.partition_point(|other| other.number < row.number));
    let mut indices: Vec<usize> = (from..from + count).chain(doubted).collect();
    indices.sort_unstable();
    indices.dedup();
    let rows = indices.into_iter().filter_map(|index| grid.rows.get(index));
    Excerpt { sheet: grid.name.clone(), rows: rows.map(|row| (row.number, cells(row))).collect() }
}

/// A teacher's screen may be on the wall, so numbers and addresses are masked.
fn cells(row: &GridRow) -> Vec<String> {
    let shown = |column: usize| match row.own(column) {
        text if is_private(text) => "•••".into(),
        text if text.chars().nth(MOST_LETTERS).is_none() => text.into(),
        text => text.chars().take(MOST_LETTERS).chain(['…']).collect(),
    };
    (0..row.cells.len().min(MOST_COLUMNS)).map(shown).collect()
}
