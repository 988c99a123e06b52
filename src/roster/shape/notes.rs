//! The notes that follow a list, such as its allergies. They name pupils who are listed already, or
//! things that are written like names, so they are taken out before the list is read.

use super::blocks::SAMPLE;
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::reading::{Verdict, footer, left_out};

/// Removes the notes from a block's rows, and returns the number of each with its verdict.
pub(crate) fn take_notes(rows: &mut Vec<Row>) -> Vec<(usize, Verdict)> {
    let (mut notes, mut start, mut longest) = (Vec::new(), 0_usize, 0);
    for run in rows.chunk_by(Row::touches) {
        let (title, above) = (&run[0].cells[0], &rows[start.saturating_sub(SAMPLE)..start]);
        // Teams may differ in size by one, so notes are at least two rows shorter than a run above.
        let is_short = run.len() + 1 < longest.min(10) && run[0].cells.len() <= 2;
        if is_short && !title.is_group() && !title.within.any(&[Staff, Away, Gender, Class, Team]) {
            notes.extend(run.iter().filter_map(|row| as_note(row, title, above)));
        }
        (start, longest) = (start + run.len(), longest.max(run.len()));
    }
    rows.retain(|row| notes.binary_search_by_key(&row.grid.number, |note| note.0).is_err());
    notes
}

/// The verdict on a row of a short run that starts with `title`, if the row is a note.
fn as_note(row: &Row, title: &Cell, above: &[Row]) -> Option<(usize, Verdict)> {
    // One row must have every word of a name. Ann Birch is neither Ann Ash nor Bo Birch.
    let has = |cell: &Cell, word: &str| tokens(cell.text).any(|it| it == word);
    let is_in = |name: &str, row: &Row| tokens(name).all(|it| row.cells.iter().any(|c| has(c, it)));
    let is_listed = |name: &str| has_letter(name) && above.iter().any(|row| is_in(name, row));
    let (has_colon, for_notes) = (title.text.ends_with(':'), [Private, Remarks]);
    let is_only_that = Senses::of_each_word(title.text).all(|word| word.any(&for_notes));
    let is_known = is_only_that || has_colon && title.within.any(&for_notes);
    let line = row.cells.iter().find(|cell| cell.form.is_some()).unwrap_or(&row.cells[0]);
    let Mention { name, remark, loose_words, .. } = &line.mention;
    let (label, names) = line.text.split_once(':').unwrap_or_default();
    let capitals = tokens(line.text).filter(|word| !word.starts_with(char::is_lowercase));
    // Under a title that we do not know, a bare first name may be another pupil's too.
    let is_about_one = is_known || has_colon && (line.is_full_name() || !remark.is_empty());
    let is_sure = match line.is_full_name() {
        // "Late: Ann" may be about the Ann above, or may be another Ann.
        false if names.split([',', '/', ';', '&']).all(is_listed) && !is_label_or_mascot(label) => {
            names.trim().contains(' ') || line.within.any(&for_notes)
        }
        // "Keep Bo and Cy apart".
        _ if *loose_words > 0 && capitals.filter(|it| is_listed(it)).count() > 1 => true,
        _ if is_about_one && is_listed(&name.given) => true,
        _ if is_known && line.mention.has_honorific() => true,
        false if (is_known || has_colon) && line.text == title.text => true,
        false if is_known => line.form.is_none() || *loose_words > 0,
        _ => return None,
    };
    let note = footer(message!("row-label"));
    Some((row.grid.number, if is_sure { note } else { left_out(finding!("row-unlike")) }))
}
