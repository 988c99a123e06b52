//! A row's class, team and the like, from its own cells and from the rows above it.

use std::collections::HashMap;

use crate::base::finding::{Findings, finding};
use crate::base::typed::{is_hangul, quote};
use crate::roster::cell::*;
use crate::roster::group_name::with_grade;
use crate::roster::reading::{BlockReading, Entry, RowReading, kept};
use crate::roster::shape::*;

pub(super) struct Entries<'a> {
    plan: &'a Plan<'a>,
    /// The last label in each column of groups, which a ditto mark or a blank stands for.
    last: HashMap<usize, String>,
    last_class: String,
}

impl<'a> Entries<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, last: HashMap::default(), last_class: String::new() }
    }

    /// The row's year, class or team, if there is such a column. It is empty if the row has none.
    fn label(&mut self, row: &Row, role: Sense) -> Option<String> {
        let column = &self.plan.columns[self.plan.column(role)?];
        let text = row.grid.shown(column.index);
        let last = self.last.entry(column.index).or_default();
        if self.plan.is_saved || text == last || column.repeats_above(text) {
            return Some(if self.plan.is_saved { text } else { last }.into());
        }
        let Some(label) = column.label(text, self.plan.chosen.is_of_groups(column.index)) else {
            return Some(String::new());
        };
        last.clone_from(&label);
        Some(label)
    }

    /// `grade` is the year that the block's titles give.
    fn class(&mut self, row: &Row, grade: &str, findings: &mut Findings) -> String {
        let year = self.label(row, Grade).map(|it| first_number(&it).map_or(it, |n| n.to_string()));
        let joined = self.plan.text(row, ClassAndNumber);
        let joined = tokens(&undated(joined).unwrap_or(joined.into())).next().map(whole_number);
        let mut class = self.label(row, Class).or(joined).unwrap_or_default();
        if let Some(label) = undated(&class).filter(|_| !self.plan.is_saved) {
            let warning = finding!("label-became-date", label = quote(&label));
            findings.warnings.extend(Some(warning).filter(|it| !findings.warnings.contains(it)));
            class = label;
        }
        match year.as_deref() {
            // Without its year, a class such as "1" is not yet known.
            Some("") if with_grade("0", &class) != class => String::new(),
            // Several years may each have a class named 햇살반, so the year goes in front.
            Some(year) if class.starts_with(is_hangul) => {
                format!("{year}-{}", class.trim_end_matches('반'))
            }
            year => with_grade(year.unwrap_or(grade), &class),
        }
    }

    /// A row's entry without its pupil.
    pub fn of(&mut self, row: &Row, grade: &str, findings: &mut Findings) -> Entry {
        let (plan, class) = (self.plan, self.class(row, grade, findings));
        if !class.is_empty() && std::mem::replace(&mut self.last_class, class.clone()) != class {
            plan.column(Team).map(|at| self.last.remove(&at));
        }
        let (text, team) = (|role| plan.text(row, role), self.label(row, Team).unwrap_or_default());
        // In our own sheet a team may have no name, and two players may have the same one.
        let seat = if team.is_empty() || team == text(Name) { text(Colour) } else { "" };
        let seat = (plan.is_saved && seat.len() + team.len() > 0).then(|| seat.into());
        let mut entry = Entry { row: row.grid.number, class, team, seat, ..Entry::default() };
        // The first letter of a column of sex is enough, and makes "M" and "Male" one kind.
        let letters = if plan.chosen.mixes_by_sex { 1 } else { usize::MAX };
        for column in plan.readings.iter().filter(|column| column.role == Some(Mix)) {
            entry.mix_cells.push(row.grid.shown(column.index).chars().take(letters).collect());
        }
        entry.number = number_in(text(SchoolNumber)).or(number_in(text(Number)));
        entry.table = first_number(text(Table));
        (entry.colour, entry.emblem) = (text(Colour).into(), text(Emblem).into());
        entry
    }
}

/// A pupil with no class, in a list where the others have one, joins her neighbour's.
pub(super) fn fill_classes(block: &mut BlockReading) {
    let Some(first) = block.entries.iter().find(|entry| !entry.class.is_empty()) else { return };
    let mut class = first.class.clone();
    for entry in block.entries.iter_mut().filter(|entry| entry.seat.is_none()) {
        if entry.class.is_empty() {
            entry.class.clone_from(&class);
            let (role, reason) = kept(finding!("row-no-class"));
            let (number, name) = (entry.row, entry.pupil.clone().map(|name| name.given));
            block.rows.push(RowReading { number, role, reason, name, can_be_ruled: false });
        }
        class.clone_from(&entry.class);
    }
}
