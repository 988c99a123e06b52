//! What the cells beside a name say about whether the pupil plays. A cell that says only "absent"
//! or the like leaves the pupil out. A longer remark only warns.

use super::columns::Column;
use crate::base::finding::finding;
use crate::base::grouping::tally;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::column_letter;
use crate::roster::reading::{RowRole, Verdict, kept, left_out};

fn marked(column: usize) -> Verdict {
    kept(finding!("row-marked", column = column_letter(column)))
}

/// The verdict that a remark implies. `only` holds the senses of the remark as a whole.
pub(super) fn by_remark(remark: &str, only: Senses, column: usize) -> Option<Verdict> {
    let within = Senses::within(remark);
    // "Moved from Busan" is no absence, and "left" says so only at the start of a remark.
    let starts = Senses::of_each_word(remark).next().is_some_and(|first| first.has(Away));
    let is_away = within.has(Away) && !within.has(Harmless) && (starts || !within.has(AlsoAName));
    match only.first(&[Staff, Away]) {
        Some(Staff) => Some(left_out(message!("row-staff"))),
        Some(_) => Some(left_out(finding!("row-away"))),
        None => (is_away || only.has(Helper)).then(|| marked(column)),
    }
}

/// For each `unused` column that may say who is not playing, a function that gives its verdict on a
/// row. A remark leaves a pupil out only if each row `is_of_one`. Otherwise it may be anyone's.
pub(crate) fn marks(unused: &[&Column], is_of_one: bool) -> Vec<impl Fn(&Row) -> Option<Verdict>> {
    // Several columns that mention absence are past attendance, unless each has a plain heading.
    let is_day = |one: &&&Column| one.says(&[Away]) > 0.0 || one.says(&[Harmless]) > 0.5;
    let is_register = unused.iter().filter(is_day).count() > 1;
    let marks = unused.iter().filter_map(|one| {
        let (is_headed, at) = (one.meaning.is(&[Remarks, Status]), one.index);
        let is_open = is_headed || one.meaning.sense.is_none() && !one.has_numbers;
        // A status is the same for most pupils, whereas jobs in a team are shared out evenly.
        let (usual, count) =
            tally(one.cells.iter().map(|it| it.text)).into_iter().max_by_key(|it| (it.1, it.0))?;
        let most = count as f64 / one.cells.len() as f64;
        let is_same = most > 0.8 && one.filled > 0.8;
        let is_usual = is_same || most >= 0.5 && one.says(&[Pupil, Harmless, Yes]) >= 0.5;
        let has_roles = one.says(&[Pupil]) >= 0.5;
        let is_status = has_roles || one.meaning.is(&[Status]) && (is_usual || one.filled < 0.2);
        // In other columns, "left" and "teacher" may be a writing hand and a dream job.
        let has_remarks = is_headed || one.heading.is_empty() && (is_usual || one.filled < 0.5);
        let verdict = move |row: &Row| {
            let cell = row.get(at)?;
            let is_usual = cell.within.any(&[Pupil, Harmless, Leader]) || cell.only.has(Yes);
            let is_staff = has_roles && cell.only.any(&[Staff, Helper]);
            let may_matter = cell.within.any(&[Staff, Away, Helper]);
            match may_matter.then(|| by_remark(cell.text, cell.only, at)).flatten() {
                _ if is_staff => Some(left_out(message!("row-staff"))),
                Some(verdict) if has_remarks && is_of_one => Some(verdict),
                Some((RowRole::LeftOut, _)) if !cell.only.has(AlsoAName) => Some(marked(at)),
                _ if is_same && cell.text == usual => None,
                _ => (is_status && !is_usual).then(|| marked(at)),
            }
        };
        let is_shared = unused.iter().filter(|other| other.heading == one.heading).count() > 1;
        let is_past =
            is_shared && one.meaning.is(&[Status]) || is_register && !one.meaning.is_plain;
        (has_roles || is_open && !is_past).then_some(verdict)
    });
    marks.collect()
}
