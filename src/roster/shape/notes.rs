//! The notes that follow a list, such as its allergies. They name pupils who are listed already, or
//! things that are written like names, so they are taken out before the list is read.

use super::blocks::SAMPLE;
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::reading::{RowRole, Verdict, left_out};

/// A run of more rows than this is a list in its own right.
const LONGEST_NOTE: usize = 8;

/// Removes the notes from a block's rows, and returns the number of each with its verdict.
pub(crate) fn take_notes(rows: &mut Vec<Row>) -> Vec<(usize, Verdict)> {
    let (mut notes, mut start, mut longest) = (Vec::new(), 0_usize, 0);
    for run in rows.chunk_by(Row::touches) {
        let (title, above) = (&run[0].cells[0], &rows[start.saturating_sub(SAMPLE)..start]);
        // Teams may differ in size by one, so notes are at least two rows shorter than a run above.
        let is_short = run.len() <= LONGEST_NOTE && run.len() + 1 < longest;
        let heads_people =
            title.is_group() || title.within.any(&[Staff, Away, Gender, Class, Team]);
        for row in run.iter().filter(|_| is_short && run[0].cells.len() <= 2 && !heads_people) {
            notes.extend(verdict(row, title, above).map(|verdict| (row.grid.number, verdict)));
        }
        (start, longest) = (start + run.len(), longest.max(run.len()));
    }
    rows.retain(|row| notes.binary_search_by_key(&row.grid.number, |note| note.0).is_err());
    notes
}

/// The verdict on a row of a short run that starts with `title`, if the row is a note.
fn verdict(row: &Row, title: &Cell, above: &[Row]) -> Option<Verdict> {
    // One row must have every word of a name. Ann Birch is neither Ann Ash nor Bo Birch.
    let is_listed = |name: &str| {
        let has = |row: &Row, word| row.cells.iter().any(|it| tokens(it.text).any(|it| it == word));
        has_letter(name) && above.iter().any(|row| tokens(name).all(|word| has(row, word)))
    };
    let (has_colon, for_notes) = (title.text.ends_with(':'), [Private, Remarks]);
    let is_only_that = Senses::of_each_word(title.text).all(|word| word.any(&for_notes));
    let is_known =
        title.within.any(&for_notes) && (has_colon || is_only_that || Remarks.is(title.text));
    let line = row.cells.iter().find(|cell| cell.form().is_some()).unwrap_or(&row.cells[0]);
    let (label, names) = line.text.split_once(':').unwrap_or_default();
    let capitals = tokens(line.text).filter(|word| !word.starts_with(char::is_lowercase));
    let note = (RowRole::Footer, message!("row-label").into());
    match line.form() {
        // "Late: Ann" may be about the Ann above, or may be another Ann.
        _ if names.split([',', '/', ';', '&']).all(is_listed) && !line.is_full_name() => {
            let is_sure = names.trim().contains(' ') || line.within.any(&for_notes);
            let verdict = if is_sure { note } else { left_out(finding!("row-unlike")) };
            (!is_label_or_mascot(label)).then_some(verdict)
        }
        // "Keep Bo and Cy apart".
        _ if line.mention.loose_words > 0 && capitals.filter(|it| is_listed(it)).count() > 1 => {
            Some(note)
        }
        _ if !is_known && !has_colon => None,
        // Under a title that we do not know, a bare first name may be another pupil's too.
        Some(_) if is_listed(&line.mention.name.given) => {
            (is_known || line.is_full_name() || !line.mention.remark.is_empty()).then_some(note)
        }
        Some(_) if is_known && line.mention.has_honorific() => Some(note),
        Some(_) if line.is_full_name() => None,
        _ if line.text == title.text => Some(note),
        Some(_) if line.mention.loose_words == 0 => {
            is_known.then(|| left_out(finding!("row-unlike")))
        }
        _ => is_known.then_some(note),
    }
}
