//! What the cells beside a name say about whether the pupil plays.
//!
//! A cell that says only "absent" or the like leaves the pupil out. A longer remark only warns.

use super::columns::Column;
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::column_letter;
use crate::roster::reading::{RowRole, Verdict, kept, left_out};

fn marked(column: usize) -> Verdict {
    kept(finding!("row-marked", column = column_letter(column)))
}

/// The verdict that a remark implies. `only` holds the senses of the remark as a whole.
pub(crate) fn by_remark(remark: &str, only: Senses, column: usize) -> Option<Verdict> {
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

/// A column that may say who is not playing.
pub(crate) struct Marks {
    column: usize,
    /// The column holds remarks, so "left" and "teacher" mean what they say about the person.
    /// In another column they could be a writing hand or a dream job.
    is_for_remarks: bool,
    /// The column holds a status, so any unusual value gets a warning.
    is_status: bool,
    /// Most cells say "Student", so a role such as "Assistant" means a member of staff.
    has_roles: bool,
}

impl Marks {
    /// Picks such columns from `unused`. Several that mention absence are past attendance, and
    /// are ignored unless they are plainly headed.
    pub fn among(unused: &[&Column]) -> Vec<Self> {
        let days =
            unused.iter().filter(|one| one.says(&[Away]) > 0.0 || one.says(&[Harmless]) > 0.5);
        let is_register = days.count() > 1;
        let marks = unused.iter().filter_map(|one| {
            let is_headed = one.meaning.is_any(&[Remarks, Status]);
            let is_open = is_headed || one.meaning.sense.is_none() && !one.has_numbers();
            let (usual, has_roles) = (one.says(&[Pupil, Harmless, Yes]), one.says(&[Pupil]) >= 0.5);
            // A status is the same for most pupils, whereas jobs in a team are shared out evenly.
            let is_one_value = one.group_sizes().iter().any(|size| size * 2 >= one.cells.len());
            let is_sparse = one.filled < 0.2 || usual >= 0.5 && is_one_value;
            (has_roles || is_open && (one.meaning.is_plain || !is_register)).then_some(Self {
                column: one.index,
                is_for_remarks: is_headed
                    || one.heading.is_empty() && (is_sparse || one.filled < 0.5),
                is_status: has_roles || one.meaning.is(Status) && is_sparse,
                has_roles,
            })
        });
        marks.collect()
    }

    /// A remark leaves a pupil out only if the row `is_of_one` pupil. Otherwise it may be anyone's.
    pub fn verdict(&self, row: &Row, is_of_one: bool) -> Option<Verdict> {
        let cell = row.get(self.column)?;
        let is_usual = cell.within.any(&[Pupil, Harmless, Leader]) || cell.only.has(Yes);
        let may_matter = cell.within.any(&[Staff, Away, Helper]);
        match may_matter.then(|| by_remark(cell.text, cell.only, self.column)).flatten() {
            _ if self.has_roles && cell.only.any(&[Staff, Helper]) => {
                Some(left_out(message!("row-staff")))
            }
            Some(verdict) if self.is_for_remarks && is_of_one => Some(verdict),
            Some((RowRole::LeftOut, _)) if !cell.only.has(AlsoAName) => Some(marked(self.column)),
            _ => (self.is_status && !is_usual).then(|| marked(self.column)),
        }
    }
}
