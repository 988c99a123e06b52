//! Reads each row of a block: who is in it, and whether they are seated.

use std::collections::HashSet;

use super::entries::Entries;
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::LONGEST_CELL;
use crate::roster::group_name::with_grade;
use crate::roster::pupil_name::PupilName;
use crate::roster::reading::{BlockReading, Entry, RowRole, Verdict, kept, left_out};
use crate::roster::rulings::Listed;
use crate::roster::shape::blocks::Block;
use crate::roster::shape::marks::Marks;
use crate::roster::shape::person::{SHORT_RUN, Standing, Usual};
use crate::roster::shape::plan::Plan;
use crate::roster::shape::titles::Titles;

struct Rows<'a> {
    block: &'a Block<'a>,
    plan: &'a Plan<'a>,
    usual: Usual<'a>,
    marks: Vec<Marks>,
    entries: Entries<'a>,
    /// The block's titles, or one set for each column if every column is a group.
    titles: &'a mut [Titles],
    /// The column of a number that no two pupils of a class share.
    ids: Option<usize>,
    /// The class, team, id and name of each pupil so far.
    seen: HashSet<([String; 3], PupilName)>,
    reading: BlockReading,
}

/// What a row says about everyone in it.
struct Record<'a> {
    row: &'a Row<'a>,
    entry: Entry,
    standing: Standing,
    verdicts: Vec<Verdict>,
}

pub(super) fn read_rows(block: &Block, plan: &Plan, titles: &mut [Titles]) -> BlockReading {
    let unused = Vec::from_iter(plan.columns.iter().filter(|one| plan.role(one.index).is_none()));
    let is_id = |heading: &str| tokens(heading).any(|word| word.eq_ignore_ascii_case("id"));
    let ids = unused.iter().find(|one| is_id(one.heading) && !one.is_constant());
    let ids = ids.map(|one| one.index).or(plan.column(SchoolNumber)).or(plan.column(Number));
    let ids = ids.filter(|_| plan.names.columns.len() == 1 && !plan.is_saved);
    let (usual, marks, entries) =
        (Usual::of(block, plan), Marks::among(&unused), Entries::new(plan));
    let (seen, reading) = Default::default();
    let mut rows = Rows { block, plan, usual, marks, entries, titles, ids, seen, reading };
    for run in block.body.chunk_by(Row::touches) {
        for (row, rows_below) in run.iter().zip((0..run.len()).rev()) {
            rows.read(row, run.len());
            // A title such as "Staff" or "Absent" applies only to a short list after the pupils.
            if rows.reading.entries.is_empty() || !(1..2 * SHORT_RUN).contains(&rows_below) {
                rows.titles.iter_mut().filter(|it| it.set_aside()).for_each(|it| it.section = None);
            }
        }
    }
    rows.reading
}

fn continues() -> Verdict {
    (RowRole::Footer, message!("row-continues").into())
}

impl Rows<'_> {
    fn read(&mut self, row: &Row, run: usize) {
        let (plan, first) = (self.plan, &row.cells[0]);
        let names = &plan.names.columns;
        let named: Vec<&Cell> = names.iter().filter_map(|&column| row.get(column)).collect();
        let mut standing = self.usual.standing(row, run, self.reading.entries.is_empty());
        standing.is_apart &= self.titles[0].team.is_empty();
        let is_of_one = names.len() == 1 && !plan.lead().has_lists;
        let verdicts =
            self.marks.iter().filter_map(|marks| marks.verdict(row, is_of_one)).collect();
        let mut record = Record { row, entry: Entry::default(), standing, verdicts };
        // "Teacher | Ms Oak" has its label where the others have a number or a team.
        let is_before = names.first().is_none_or(|&names| first.column < names) && !plan.is_saved;
        let may_be_label =
            is_before && (plan.role(first.column) != Some(Family) || named.is_empty());
        if !may_be_label || !self.block.is_label(first) {
            let is_away;
            (record.entry, is_away) =
                self.entries.of(row, &self.titles[0].grade, &mut self.reading.findings);
            record.verdicts.extend(is_away.then(|| left_out(finding!("row-away"))));
        } else if first.only.has(Staff) && !named.is_empty() {
            record.verdicts.push(left_out(message!("row-staff")));
        } else {
            return self.title(&record);
        }
        if self.block.is_typed && possible_label(&record.entry.team) == Some(Class) {
            self.titles[0].note(&std::mem::take(&mut record.entry.team));
        }
        match named.is_empty() {
            true => self.nameless(record),
            false => named.iter().for_each(|cell| self.read_cell(&record, cell, &named)),
        }
    }

    fn title(&mut self, Record { row, standing, .. }: &Record) {
        self.titles.iter_mut().for_each(|titles| titles.note_row(row.cells));
        let verdict = match row.cells {
            [only] if only.is_group() => (RowRole::Title, message!("row-names-group").into()),
            _ => standing.nobody(),
        };
        self.reading.mark(row.grid.number, verdict);
    }

    fn nameless(&mut self, record: Record) {
        let (Record { row, entry, standing, .. }, names) = (&record, &self.plan.names.columns);
        let is_other = |at: usize| matches!(self.plan.role(at), None | Some(Family | Mix));
        let is_detail = |cell: &Cell| is_other(cell.column) && !cell.is_blank();
        let is_full = standing.is_listed_in_full && standing.regular > 0.5;
        let is_a_pupils = is_full && record.verdicts.is_empty() && row.cells.iter().any(is_detail);
        let is_label = |cell: &Cell| matches!(self.plan.role(cell.column), Some(Team | Class));
        // A lone full name may be a pupil in the wrong column.
        let is_stray = |cell: &Cell| cell.is_person() && !is_label(cell) && !standing.is_top;
        let verdict = match row.cells {
            _ if entry.seat.is_some() || names.is_empty() && !entry.team.is_empty() => {
                return self.reading.entries.push(record.entry);
            }
            _ if names.iter().any(|&column| !row.grid.shown(column).is_empty()) => continues(),
            [only] if is_stray(only) => left_out(finding!("row-unlike")),
            [only] if only.kind != Kind::Number => return self.title(&record),
            _ if is_a_pupils => left_out(finding!("row-nameless")),
            _ => (RowRole::Footer, message!("row-vacant").into()),
        };
        self.reading.mark(row.grid.number, verdict);
    }

    /// Seats the people in a cell, unless it turns out to be a title or a footer.
    fn read_cell(&mut self, record: &Record, cell: &Cell, named: &[&Cell]) {
        let (plan, row, column) = (self.plan, record.row, &self.plan.columns[cell.column]);
        let group =
            plan.names.columns.iter().position(|&at| at == cell.column && plan.names.is_across);
        let is_list = column.has_lists || self.block.is_typed;
        let several =
            if plan.is_saved || column.is_inverted { Vec::new() } else { cell.several(is_list) };
        if group.is_none() && self.is_listed_again(cell, named) {
            return;
        }
        let (mut standing, mut shared) = (record.standing, record.verdicts.clone());
        if !several.is_empty() {
            shared.extend(row.grid.is_cut.then(|| kept(finding!("row-cut", limit = LONGEST_CELL))));
            let is_odd = !is_list && self.block.body.len() > 1;
            shared.extend(is_odd.then(|| kept(finding!("row-several"))));
            standing.is_amid |= several.iter().any(|part| part.form().is_some());
        }
        let mut is_title = record.verdicts.is_empty() && !standing.is_listed_in_full;
        for person in several.iter().chain(several.is_empty().then_some(&**cell)) {
            let is_sure = plan.is_saved && person.kind != Kind::Error;
            let own =
                (!is_sure).then(|| self.usual.verdict(person, cell.column, standing)).flatten();
            is_title &= matches!(own, Some((RowRole::Title | RowRole::Footer, _)));
            let titles = &self.titles[group.unwrap_or(0)];
            let aside = match titles.section.filter(|_| person.form().is_some()) {
                Some(Staff) => Some(left_out(finding!("row-like-staff"))),
                Some(Away) => Some(left_out(finding!("row-away"))),
                _ => None,
            };
            let (name, doubt) = self.name(row, cell, person);
            let verdicts =
                own.into_iter().chain(shared.clone()).chain(aside).chain(doubt).collect();
            let mut entry = record.entry.clone();
            entry.number = entry.number.or(person.mention.number);
            if entry.class.is_empty() {
                entry.class = with_grade(&titles.grade, &titles.class);
            }
            if entry.team.is_empty() {
                entry.team.clone_from(&titles.team);
            }
            let (column, is_like_a_name) = (cell.column, person.form().is_some());
            let count = if person.kind == Kind::Word { cell.text.split(',').count() } else { 1 };
            let listed = Listed { row: row.grid, column, name: &name.given, is_like_a_name, count };
            if self.reading.admits(&listed, verdicts) {
                self.seat(row, entry, name);
            }
        }
        match group {
            Some(own) if is_title => self.titles[own].note(cell.text),
            None if is_title && (row.cells.len() <= 2 || standing.is_top) => {
                self.titles[0].note_row(row.cells)
            }
            _ => {}
        }
    }

    /// A leader may be among the members too, but two members may simply share a name.
    fn is_listed_again(&self, cell: &Cell, named: &[&Cell]) -> bool {
        let is_leader = self.plan.role(cell.column) == Some(Leader);
        named.iter().filter(|other| other.column != cell.column).any(|other| {
            other.listed.iter().any(|it| it == cell.text) || is_leader && other.text == cell.text
        })
    }

    /// The name in its parts, from its own cell and from those beside it, and any doubt about it.
    fn name(&self, row: &Row, cell: &Cell, person: &Facts) -> (PupilName, Option<Verdict>) {
        let (mut name, plan, remark) =
            (person.mention.name.clone(), self.plan, &person.mention.remark);
        if plan.is_saved {
            // Only a remark that was typed after the name is taken off.
            let has_sign = cell.text.contains(['(', '[', ':']) || cell.text.contains(" - ");
            let has_remark = has_sign && !remark.is_empty() || Private.is_within(remark);
            return (if has_remark { name } else { PupilName::whole(cell.text) }, None);
        }
        // Unless the whole column starts with the family name, "Di Dale, Ed" is a pupil and either
        // a remark or another pupil.
        let has_more = name.family.contains(' ') && !plan.columns[cell.column].is_inverted;
        if has_more {
            name.given = std::mem::take(&mut name.family);
        }
        let is_unclear = has_more || person.may_hide_a_name();
        let has_all = plan.role(cell.column) == Some(AllGiven);
        if let Some((first, more)) = name.given.split_once(' ').filter(|_| has_all) {
            (name.rest, name.given) = (more.into(), first.into());
        }
        let part =
            |role: Sense| Some(plan.text(row, role)).filter(|it| !it.is_empty()).map(Facts::of);
        // A form's box for a preferred name is also answered with "No" and the like.
        let called = part(Called).filter(|called| called.form().is_some());
        let family = part(Family).filter(|family| family.mention.name.form().is_some());
        name.given = called.map_or(name.given, |called| called.mention.name.given);
        name.family = family.map_or(name.family, |family| family.mention.name.given);
        (name, is_unclear.then(|| kept(finding!("row-or-remark"))))
    }

    /// A pupil may have a row for each guardian, and is seated only once.
    fn seat(&mut self, row: &Row, entry: Entry, name: PupilName) {
        let id = self.ids.map_or("", |at| row.grid.shown(at));
        let key = || ([&*entry.class, &entry.team, id].map(String::from), name.clone());
        match id.is_empty() || self.seen.insert(key()) {
            true => self.reading.entries.push(Entry { pupil: Some(name), ..entry }),
            false => self.reading.mark(entry.row, continues()),
        }
    }
}
