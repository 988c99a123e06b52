//! Who is seated in the end. The file's own marks and the teacher's decisions overrule any guess.

use super::cell::signs::is_quotable;
use super::file::grid::{Grid, GridRow};
use super::pupil_name::PupilName;
use super::reading::{BlockReading, RowReading, RowRole, Verdict, kept, left_out};
use crate::base::finding::finding;
use crate::base::message::message;

/// Someone whom a row lists.
pub(crate) struct Listed {
    pub column: usize,
    pub name: PupilName,
    /// The number that stands before the name.
    pub number: Option<usize>,
    /// A text that is not written like a name may be private, and is shown only if it is seated.
    pub is_like_a_name: bool,
    /// A note such as "Absent: Ann, Bo" stands for more than one person.
    pub count: usize,
    pub verdicts: Vec<Verdict>,
}

impl BlockReading {
    /// Records the weightiest of the verdicts on a person, and gives the name if they are seated.
    pub(super) fn admit(&mut self, row: &GridRow, person: Listed) -> Option<PupilName> {
        let (mut verdicts, given) = (person.verdicts, &person.name.given);
        verdicts.extend(row.hidden.then(|| left_out(finding!("row-hidden"))));
        verdicts.extend(row.is_struck(person.column).then(|| left_out(finding!("row-struck"))));
        // Title or footer wins over left out, which wins over kept. Then certainty wins over doubt.
        let weight = |(role, reason): &Verdict| (*role as u8, reason.doubt().is_some());
        let Some((role, reason)) = verdicts.into_iter().min_by_key(weight) else {
            return Some(person.name);
        };
        let can_be_ruled = reason.doubt().is_some();
        let is_shown = can_be_ruled && (role == RowRole::Kept || person.is_like_a_name);
        let name = (is_shown && is_quotable(given)).then(|| given.clone());
        let ruling = row.rulings.iter().find(|ruling| can_be_ruled && ruling.name == name);
        let (role, reason) = match ruling.map(|ruling| ruling.seated) {
            Some(true) => kept(message!("row-ticked")),
            Some(false) => left_out(message!("row-unticked")),
            None => (role, reason),
        };
        self.people_left_out += if role == RowRole::LeftOut { person.count } else { 0 };
        self.rows.push(RowReading { number: row.number, role, reason, name, can_be_ruled });
        (role == RowRole::Kept).then_some(person.name)
    }

    /// Takes out the rows that the teacher has left out whole. They are read first like any other,
    /// so that they leave no gap in the list.
    pub(super) fn leave_out_unticked(&mut self, grid: &Grid) {
        let is_unticked =
            |row: &&GridRow| row.rulings.iter().any(|it| it.name.is_none() && !it.seated);
        for &GridRow { number, .. } in grid.rows.iter().filter(is_unticked) {
            let taken = self.entries.extract_if(.., |entry| entry.row == number).count();
            self.people_left_out += taken;
            if taken > 0 || self.rows.iter().any(|row| row.number == number) {
                self.rows.retain(|row| row.number != number);
                let (role, reason) = left_out(message!("row-unticked"));
                self.rows.push(RowReading { number, role, reason, name: None, can_be_ruled: true });
            }
        }
    }
}
