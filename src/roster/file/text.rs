//! Splits text into a grid at a given separator.

use super::grid::{Grid, GridBuilder, MOST_COLUMNS, SheetMarks};
use crate::base::finding::{Finding, finding};
use crate::base::message::message;

/// Stands for no separator: each line is one cell.
pub(crate) const UNSEPARATED: u8 = 0;

/// Returns the text with its line ends normalised, and the separator if the first line declares one
/// with Excel's `sep=`.
pub(crate) fn plain_text(text: &str) -> (String, Option<u8>) {
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n");
    let mut text = text.replace(['\r', '\u{2028}', '\u{85}'], "\n").replace(['│', '┃', '║'], "|");
    let first = text.lines().next().unwrap_or_default();
    let declared = match first.trim_start_matches(['"', ' ']).as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', rest @ ..] => {
            Some(rest.first().copied().filter(u8::is_ascii).unwrap_or(b','))
        }
        _ => None,
    };
    if declared.is_some() {
        // The line is emptied but not removed, so that the rows keep their numbers.
        text.replace_range(..first.len(), "");
    }
    (text, declared)
}

/// Whether a line is a table's horizontal rule, or a code fence that was copied from a chat.
fn is_ruling(line: &str) -> bool {
    let is_stroke = |c: char| "-=_".contains(c) || ('─'..='╿').contains(&c);
    let is_ruled = line.chars().all(|c| is_stroke(c) || "+|: \t".contains(c));
    line.starts_with("```") || (is_ruled && line.matches(is_stroke).count() > 2)
}

/// Removes the borders of a pasted table. It also replaces a lone `"` that is used as a ditto mark,
/// which the CSV reader would take for an opening quote that runs on through the rows below.
fn undrawn(text: &str, separator: char) -> String {
    let (mut plain, mut is_quoting) = (String::with_capacity(text.len()), false);
    for line in text.lines() {
        let line = if separator == '|' {
            line.trim_start().strip_prefix('|').unwrap_or(line)
        } else {
            line
        };
        let quotes = line.matches('"').count();
        let is_ditto = |cell: &&str| cell.trim() == "\"";
        if !is_quoting && quotes > 0 && line.split(separator).filter(is_ditto).count() == quotes {
            plain.push_str(&line.replace('"', "〃"));
        } else if is_quoting || !is_ruling(line) {
            is_quoting ^= quotes % 2 == 1;
            plain.push_str(line);
        }
        plain.push('\n');
    }
    plain
}

pub(crate) fn text_grid(text: &str, separator: u8) -> Result<Grid, Finding> {
    let text = undrawn(text, separator.into());
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut builder, mut record, mut start, mut row) =
        (GridBuilder::default(), csv::StringRecord::new(), 0, 0);
    let mut is_first = true;
    while reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips blank lines without counting them.
        let raw = &text[start..reader.position().byte() as usize];
        row += raw.len() - raw.trim_start_matches('\n').len();
        start += raw.len();
        let place = || message!("place-rows", rows = (row + 1).to_string(), count = 1);
        if record.iter().any(|cell| cell.contains('\n')) && raw.matches('"').count() % 2 == 1 {
            return Err(finding!("unclosed-quote").at(place()));
        }
        // In a file of several rows, the cells past the last column are probably a gradebook's
        // marks and can be dropped. In a file of one row they are probably names, so the file is
        // refused.
        let is_alone = is_first && text[start..].trim().is_empty();
        if is_alone && record.iter().skip(MOST_COLUMNS).any(|cell| !cell.trim().is_empty()) {
            return Err(finding!("row-too-wide", limit = MOST_COLUMNS).at(place()));
        }
        for (column, cell) in record.iter().take(MOST_COLUMNS).enumerate() {
            builder.put(row, column, cell)?;
        }
        (row, is_first) = (row + 1, false);
    }
    builder.finish(None, SheetMarks::default())
}
