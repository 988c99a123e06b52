//! What the cells beside a name say about whether the pupil plays. A cell that says only "absent"
//! or the like leaves the pupil out. A longer remark only warns.

use super::columns::Column;
use super::plan::Plan;
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::column_letter;
use crate::roster::reading::{RowRole, Verdict, kept, left_out};

fn marked(column: usize) -> Verdict {
    kept(finding!("row-marked", column = column_letter(column)))
}

/// The verdict that a remark in this column implies.
pub(super) fn by_remark(remark: &str, column: usize) -> Option<Verdict> {
    let (within, only) = (Senses::within(remark), Senses::throughout(remark));
    // "Moved from Busan" is no absence, and "left" says so only at the start of a remark.
    let starts = Senses::of_each_word(remark).next().is_some_and(|first| first.has(Away));
    let is_away = within.has(Away) && !within.has(Harmless) && (starts || !within.has(AlsoAName));
    match only.first(&[Staff, Away]) {
        Some(Staff) => Some(left_out(message!("row-staff"))),
        Some(_) => Some(left_out(finding!("row-away"))),
        None => (is_away || only.has(Helper)).then(|| marked(column)),
    }
}

/// The verdict that a cell of an unused column implies. Only a remark about one pupil is final.
fn by_cell(cell: &Cell, column: &Column, is_of_one: bool) -> Option<Verdict> {
    // In other columns, "left" and "teacher" may be a writing hand and a dream job.
    let may_have_remarks =
        column.heading.is_empty() && (column.has_statuses || column.filled < 0.5);
    let has_remarks = column.meaning.is(&[Remarks, Status]) || may_have_remarks;
    // Jobs in a team are no status, and are shared out evenly.
    let has_few = column.sizes.len() <= if column.has_statuses { 3 } else { 2 };
    let is_status = column.has_roles || column.meaning.is(&[Status]) && has_few;
    let is_usual = cell.within.any(&[Pupil, Harmless, Leader]) || cell.only.has(Yes);
    let is_rare = || cell.only.has(No) || column.share(|it| it.text == cell.text) < 0.3;
    let may_matter = cell.within.any(&[Staff, Away, Helper]);
    let is_staff = column.has_roles && cell.only.any(&[Staff, Helper]);
    match may_matter.then(|| by_remark(cell.text, cell.column)).flatten() {
        _ if is_staff => Some(left_out(message!("row-staff"))),
        Some(verdict) if has_remarks && is_of_one => Some(verdict),
        Some((RowRole::LeftOut, _)) if !cell.only.has(AlsoAName) => Some(marked(cell.column)),
        _ => (is_status && !is_usual && is_rare()).then(|| marked(cell.column)),
    }
}

/// A function that gives the verdicts of a row's other cells on everyone in it.
pub(crate) fn marks(plan: &Plan) -> impl Fn(&Row) -> Vec<Verdict> {
    let unused = || plan.columns.iter().filter(|one| plan.role(one.index).is_none());
    // Several columns that mention absence are past attendance, unless each has a plain heading.
    let is_day = |one: &&Column| one.says(&[Away]) > 0.0 || one.says(&[Harmless]) > 0.5;
    let is_register = unused().filter(is_day).count() > 1;
    let open = Vec::from_iter(unused().filter(|one| {
        let is_repeated = unused().filter(|other| other.heading == one.heading).count() > 1;
        let is_past =
            is_register && !one.meaning.is_plain || is_repeated && one.meaning.is(&[Status]);
        let is_unknown = one.meaning.sense.is_none() && !one.has_numbers;
        let is_open = is_unknown || one.meaning.is(&[Remarks, Status]);
        one.has_roles || is_open && !is_past
    }));
    let is_guessed = |&at: &usize| !plan.chosen.is_of_groups(at) && !plan.is_saved;
    let groups = [Team, Class].map(|role| plan.column(role).filter(is_guessed));
    move |row| {
        let is_away = groups.iter().flatten().any(|&at| says_away(row.grid.own(at)));
        let away = is_away.then(|| left_out(finding!("row-away")));
        let staff = plan.has_label(row).then(|| left_out(message!("row-staff")));
        let own = open.iter().filter_map(|one| by_cell(row.get(one.index)?, one, plan.is_of_one()));
        own.chain(away).chain(staff).collect()
    }
}
