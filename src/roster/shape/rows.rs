//! What one row of a block holds, once its columns have their roles.

use super::person::Standing;
use super::plan::Plan;
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::LONGEST_CELL;
use crate::roster::pupil_name::PupilName;
use crate::roster::reading::{Verdict, footer, kept, left_out};
use crate::roster::rulings::Listed;

impl Plan<'_> {
    /// Whether a row has a label in place of a number or a team, as "Teacher | Ms Oak" has.
    pub fn has_label(&self, row: &Row) -> bool {
        let (first, names) = (&row.cells[0], self.names.columns.first());
        let is_before = names.is_none_or(|&names| first.column < names);
        let is_family = self.role(first.column) == Some(Family) && !self.named(row).is_empty();
        is_before && !is_family && !self.is_saved && self.block.is_label(first)
    }

    /// A row's cells of names. A leader may be among the members too, and is listed only once.
    pub fn named<'r>(&self, row: &Row<'r>) -> Vec<&'r Cell<'r>> {
        let all = || self.names.columns.iter().filter_map(|&at| row.get(at));
        let is_again = |cell: &Cell, other: &Cell| {
            let is_leader = self.role(cell.column) == Some(Leader) && other.text == cell.text;
            other.column != cell.column
                && (is_leader || other.listed.iter().any(|it| it == cell.text))
        };
        all().filter(|cell| !all().any(|other| is_again(cell, other))).collect()
    }

    /// The verdict on a row with no name, or `None` if it is a title.
    pub fn nameless(&self, row: &Row, standing: Standing, is_marked: bool) -> Option<Verdict> {
        let role = |cell: &Cell| self.role(cell.column);
        let is_detail = |cell: &Cell| matches!(role(cell), None | Some(Family | Mix));
        let is_full = standing.is_listed_in_full && standing.regular > 0.5 && !is_marked;
        // A lone full name may be a pupil in the wrong column.
        let is_stray = |it: &Cell| it.is_person() && !matches!(role(it), Some(Team | Class));
        let is_merged = self.names.columns.iter().any(|&at| !row.grid.shown(at).is_empty());
        Some(match row.cells {
            _ if is_merged => footer(message!("row-continues")),
            [only] if is_stray(only) && !standing.is_top => left_out(finding!("row-unlike")),
            [only] if only.kind != Kind::Number => return None,
            cells if is_full && cells.iter().any(is_detail) => left_out(finding!("row-nameless")),
            _ => footer(message!("row-vacant")),
        })
    }

    /// Everyone whom a cell of names may list, each with the verdicts on them.
    pub fn people(&self, row: &Row, cell: &Cell, mut standing: Standing) -> Vec<Listed> {
        let column = &self.columns[cell.column];
        let has_lists = column.has_lists || self.block.is_typed;
        // A line with no label and no commas may be a sentence.
        let is_marked = row.cells.len() > 1 || has_separator(cell.text);
        let is_one = self.is_saved || column.is_inverted;
        let several = if is_one { Vec::new() } else { cell.several(has_lists && is_marked) };
        let mut shared = Vec::new();
        if !several.is_empty() {
            shared.extend(row.grid.is_cut.then(|| kept(finding!("row-cut", limit = LONGEST_CELL))));
            let is_odd = !has_lists && self.block.body.len() > 1;
            shared.extend(is_odd.then(|| kept(finding!("row-several"))));
            standing.is_amid |= several.iter().any(|part| part.form.is_some());
        }
        let listed = |person: &Facts| {
            let is_sure = self.is_saved && person.kind != Kind::FailedFormula;
            let own = (!is_sure).then(|| standing.verdict(person, column)).flatten();
            let (name, doubt) = self.name(row, cell, person);
            let verdicts = own.into_iter().chain(shared.clone()).chain(doubt).collect();
            let count = if person.kind == Kind::Word { cell.text.split(',').count() } else { 1 };
            let (number, is_like_a_name) = (person.mention.number, person.form.is_some());
            Listed { column: cell.column, name, number, is_like_a_name, count, verdicts }
        };
        several.iter().chain(several.is_empty().then_some(&**cell)).map(listed).collect()
    }

    /// The name in its parts, from its own cell and from those beside it, and any doubt about it.
    fn name(&self, row: &Row, cell: &Cell, person: &Facts) -> (PupilName, Option<Verdict>) {
        let (mut name, remark) = (person.mention.name.clone(), &person.mention.remark);
        if self.is_saved {
            // Only a remark that was typed after the name is taken off.
            let has_sign = cell.text.contains(['(', '[', ':']) || cell.text.contains(" - ");
            let has_remark = has_sign && !remark.is_empty() || Private.is_within(remark);
            return (if has_remark { name } else { PupilName::whole(cell.text) }, None);
        }
        // In "Di Dale, Ed" and "Di / Ed", what follows the name may be a remark or another pupil.
        let has_more = name.family.contains(' ') && !self.columns[cell.column].is_inverted;
        let mut later = person.listed.iter().skip(1).map(|part| Facts::of(part));
        let is_alike = |part: Facts| part.is_person() || part.form == person.form;
        let is_unclear = has_more || !remark.is_empty() && later.any(is_alike);
        if has_more {
            name.given = std::mem::take(&mut name.family);
        }
        let has_all = self.role(cell.column) == Some(AllGiven);
        if let Some((first, more)) = name.given.split_once(' ').filter(|_| has_all) {
            (name.rest, name.given) = (more.into(), first.into());
        }
        let part = |role| Some(self.text(row, role)).filter(|it| !it.is_empty()).map(Facts::of);
        // A form's box for a preferred name is also answered with "No" and the like.
        let called = part(Called).filter(|called| called.form.is_some());
        let family = part(Family).filter(|family| family.mention.name.form().is_some());
        name.given = called.map_or(name.given, |called| called.mention.name.given);
        name.family = family.map_or(name.family, |family| family.mention.name.given);
        (name, is_unclear.then(|| kept(finding!("row-or-remark"))))
    }
}
