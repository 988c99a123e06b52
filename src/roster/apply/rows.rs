//! Goes down a block's rows, and seats each pupil in the class and team that are in force there.

use std::collections::HashSet;

use super::entries::Entries;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::group_name::with_grade;
use crate::roster::pupil_name::PupilName;
use crate::roster::reading::{BlockReading, Entry, RowRole, Verdict, footer};
use crate::roster::shape::*;

struct Rows<'a> {
    plan: &'a Plan<'a>,
    /// The block's titles, or one set for each column if every column is a group.
    titles: &'a mut [Titles],
    entries: Entries<'a>,
    /// The class, team, id and name of each pupil so far.
    seen: HashSet<([String; 3], PupilName)>,
    reading: BlockReading,
}

pub(super) fn read_rows(plan: &Plan, titles: &mut [Titles]) -> BlockReading {
    let (marks, entries) = (marks(plan), Entries::new(plan));
    let (seen, reading) = Default::default();
    let mut rows = Rows { plan, titles, entries, seen, reading };
    for (row, mut standing) in plan.block.body.iter().zip(standings(plan)) {
        standing.is_top = rows.reading.entries.is_empty();
        standing.is_apart &= rows.titles[0].team.is_empty();
        rows.read(row, standing, &marks(row));
        if standing.is_top || !standing.may_head_a_section {
            rows.titles.iter_mut().for_each(|titles| titles.section = None);
        }
    }
    rows.reading
}

impl Rows<'_> {
    fn read(&mut self, row: &Row, standing: Standing, marks: &[Verdict]) {
        let (plan, named, mut entry) = (self.plan, self.plan.named(row), Entry::default());
        if !plan.has_label(row) {
            entry = self.entries.of(row, &self.titles[0].grade, &mut self.reading.findings);
        } else if named.is_empty() || !row.cells[0].only.has(Staff) {
            return self.title(row, standing);
        }
        if plan.block.is_typed && possible_label(&entry.team) == Some(Class) {
            self.titles[0].note(&std::mem::take(&mut entry.team));
        }
        if !named.is_empty() {
            named.iter().for_each(|cell| self.seat(row, cell, &entry, standing, marks));
        } else if entry.seat.is_some() || plan.names.columns.is_empty() && !entry.team.is_empty() {
            self.reading.entries.push(entry);
        } else if let Some(verdict) = plan.nameless(row, standing, !marks.is_empty()) {
            self.reading.mark(row.grid.number, verdict);
        } else {
            self.title(row, standing);
        }
    }

    fn title(&mut self, row: &Row, standing: Standing) {
        self.titles.iter_mut().for_each(|titles| titles.note_row(row.cells));
        let label = (RowRole::Title, message!("row-names-group").into());
        let verdict = if row.cells[0].is_group() { label } else { standing.nobody() };
        self.reading.mark(row.grid.number, verdict);
    }

    /// Seats the people in a cell, unless it turns out to be a title or a footer.
    fn seat(&mut self, row: &Row, cell: &Cell, of: &Entry, standing: Standing, marks: &[Verdict]) {
        let Names { columns, is_across, .. } = &self.plan.names;
        let group = columns.iter().position(|&at| at == cell.column && *is_across);
        let titles = &mut self.titles[group.unwrap_or(0)];
        let id = self.plan.ids.map_or("", |at| row.grid.shown(at));
        let mut is_title = marks.is_empty() && !standing.is_listed_in_full;
        for mut person in self.plan.people(row, cell, standing) {
            is_title &= matches!(person.verdicts[..], [(RowRole::Title | RowRole::Footer, _), ..]);
            let aside = titles.verdict().filter(|_| person.is_like_a_name);
            person.verdicts.extend(marks.iter().cloned().chain(aside));
            let mut entry = Entry { number: of.number.or(person.number), ..of.clone() };
            let Some(name) = self.reading.admit(row.grid, person) else { continue };
            if entry.class.is_empty() {
                entry.class = with_grade(&titles.grade, &titles.class);
            }
            if entry.team.is_empty() {
                entry.team.clone_from(&titles.team);
            }
            // A pupil may have a row for each guardian, and is seated only once.
            let key = || ([&*entry.class, &entry.team, id].map(String::from), name.clone());
            match id.is_empty() || self.seen.insert(key()) {
                true => self.reading.entries.push(Entry { pupil: Some(name), ..entry }),
                false => self.reading.mark(row.grid.number, footer(message!("row-continues"))),
            }
        }
        if is_title && (group.is_some() || row.cells.len() <= 2 || standing.is_top) {
            titles.note_row(if group.is_some() { std::slice::from_ref(cell) } else { row.cells });
        }
    }
}
