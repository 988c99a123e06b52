//! A teacher's list of something other than pupils, read from the same kinds of file as a roster.

use std::path::Path;

use super::file::format::{FileContent, open_roster};
use super::file::grid::{Grid, GridRow};
use super::file::text::{UNSEPARATED, plain_text, text_grid};
use crate::base::finding::{Finding, finding};
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::typed::shown;
use crate::games::game::ListRow;

/// The rows of each visible sheet.
pub(crate) fn read_list(
    path: &Path,
    is_heading: fn(&str) -> bool,
    inputs: &mut Inputs,
) -> Result<Vec<Vec<ListRow>>, Finding> {
    let bytes = inputs.read(path, limits::FILE_BYTES)?;
    let grids = open_roster(&bytes, None, &|_| Ok(None)).and_then(|(content, _)| match content {
        FileContent::Workbook(grids) => Ok(grids),
        FileContent::Text(text) | FileContent::Json(text) => {
            Ok(vec![text_list(&text, is_heading)?])
        }
    });
    // A roster's own hints would ask for a class list.
    let grids = grids.map_err(|why| finding!("list-unreadable", why = why.what).at(shown(path)))?;
    if grids.iter().any(|grid| !grid.unsaved.is_empty()) {
        return Err(finding!("list-has-formulas").at(shown(path)));
    }
    let row = |row: &GridRow| ListRow {
        number: row.number,
        cells: (0..row.cells.len()).map(|column| row.shown(column).replace('\n', " ")).collect(),
    };
    Ok(grids.iter().map(|grid| grid.rows.iter().map(row).collect()).collect())
}

/// A sentence has commas too, so one separates cells only under headings, or where most lines
/// have it with no space after it.
fn text_list(text: &str, is_heading: fn(&str) -> bool) -> Result<Grid, Finding> {
    let (text, declared) = plain_text(text);
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(200).collect();
    let parts_headings = |&separator: &u8| {
        let headings =
            |line: &str| line.split(char::from(separator)).filter(|cell| is_heading(cell)).count();
        lines.iter().take(10).any(|line| headings(line) > 1)
    };
    let parts_lines = |&separator: &u8| {
        let sign = char::from(separator);
        let is_tight = |line: &&&str| {
            line.split(sign).skip(1).any(|cell| sign == '|' || !cell.starts_with(' '))
        };
        lines.iter().filter(is_tight).count() * 2 > lines.len()
            || (sign == '\t' && lines.iter().any(|line| line.trim().contains(sign)))
    };
    let signs = || [b'\t', b';', b'|', b','].into_iter();
    let separator =
        declared.or_else(|| signs().find(parts_headings)).or_else(|| signs().find(parts_lines));
    text_grid(&text, separator.unwrap_or(UNSEPARATED))
}
