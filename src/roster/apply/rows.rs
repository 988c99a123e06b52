//! Reads each row of a block: who is in it, and whether they are seated.

use std::collections::HashSet;

use super::entries::Entries;
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::LONGEST_CELL;
use crate::roster::group_name::with_grade;
use crate::roster::pupil_name::PupilName;
use crate::roster::reading::{BlockReading, Entry, RowRole, Verdict, footer, kept, left_out};
use crate::roster::rulings::Listed;
use crate::roster::shape::*;

struct Rows<'a> {
    block: &'a Block<'a>,
    plan: &'a Plan<'a>,
    /// The block's titles, or one set for each column if every column is a group.
    titles: &'a mut [Titles],
    usual: Usual<'a>,
    entries: Entries<'a>,
    /// The class, team, id and name of each pupil so far.
    seen: HashSet<([String; 3], PupilName)>,
    reading: BlockReading,
}

/// What a row says about everyone in it.
struct Record<'a> {
    row: &'a Row<'a>,
    /// A number that no two pupils of a class share, if the row has one.
    id: &'a str,
    entry: Entry,
    standing: Standing,
    verdicts: Vec<Verdict>,
}

pub(super) fn read_rows(block: &Block, plan: &Plan, titles: &mut [Titles]) -> BlockReading {
    let unused = Vec::from_iter(plan.columns.iter().filter(|one| plan.role(one.index).is_none()));
    let is_id = |one: &&&Column| tokens(one.heading).any(|word| word.eq_ignore_ascii_case("id"));
    let ids = unused.iter().filter(is_id).find(|one| !one.is_constant).map(|one| one.index);
    let is_of_one = plan.names.columns.len() == 1 && !plan.lead().has_lists;
    let ids = ids.or(plan.column(SchoolNumber)).or(plan.column(Number)).filter(|_| is_of_one);
    let (usual, entries) = (Usual::of(block, plan), Entries::new(plan));
    let marks = marks(&unused, is_of_one);
    let (seen, reading) = Default::default();
    let mut rows = Rows { block, plan, titles, usual, entries, seen, reading };
    for run in block.body.chunk_by(Row::touches) {
        for (row, rows_below) in run.iter().zip((0..run.len()).rev()) {
            let mut standing = rows.usual.standing(row, run, rows.reading.entries.is_empty());
            standing.is_apart &= rows.titles[0].team.is_empty();
            let verdicts = marks.iter().filter_map(|verdict| verdict(row)).collect();
            let id = ids.map_or("", |at| row.grid.shown(at));
            rows.read(Record { row, id, entry: Entry::default(), standing, verdicts });
            // A title such as "Staff" or "Absent" applies only to a short list after the pupils.
            if rows.reading.entries.is_empty() || !(1..2 * SHORT_RUN).contains(&rows_below) {
                rows.titles.iter_mut().for_each(|titles| titles.section = None);
            }
        }
    }
    rows.reading
}

impl Rows<'_> {
    fn read(&mut self, mut record: Record) {
        let (plan, row, first) = (self.plan, record.row, &record.row.cells[0]);
        let named: Vec<&Cell> = plan.names.columns.iter().filter_map(|&at| row.get(at)).collect();
        // "Teacher | Ms Oak" has its label where the others have a number or a team.
        let is_before = plan.names.columns.first().is_none_or(|&names| first.column < names);
        let is_family = plan.role(first.column) == Some(Family) && !named.is_empty();
        if !is_before || is_family || plan.is_saved || !self.block.is_label(first) {
            record.entry = self.entries.of(row, &self.titles[0].grade, &mut self.reading.findings);
            record.verdicts.extend(self.entries.away.take());
        } else if first.only.has(Staff) && !named.is_empty() {
            record.verdicts.push(left_out(message!("row-staff")));
        } else {
            return self.title(&record);
        }
        if self.block.is_typed && possible_label(&record.entry.team) == Some(Class) {
            self.titles[0].note(&std::mem::take(&mut record.entry.team));
        }
        // A leader may be among the members too, but two members may simply share a name.
        let is_again = |cell: &Cell, other: &Cell| {
            let is_leader = plan.role(cell.column) == Some(Leader) && other.text == cell.text;
            other.column != cell.column
                && (is_leader || other.listed.iter().any(|it| it == cell.text))
        };
        for cell in named.iter().filter(|cell| !named.iter().any(|other| is_again(cell, other))) {
            self.read_cell(&record, cell);
        }
        if named.is_empty() {
            self.nameless(record);
        }
    }

    fn title(&mut self, Record { row, standing, .. }: &Record) {
        self.titles.iter_mut().for_each(|titles| titles.note_row(row.cells));
        let label = (RowRole::Title, message!("row-names-group").into());
        let verdict = if row.cells[0].is_group() { label } else { standing.nobody() };
        self.reading.mark(row.grid.number, verdict);
    }

    fn nameless(&mut self, record: Record) {
        let (Record { row, entry, standing, .. }, names) = (&record, &self.plan.names.columns);
        let role = |cell: &Cell| self.plan.role(cell.column);
        let is_detail =
            |it: &Cell| matches!(role(it), None | Some(Family | Mix)) && it.kind != Kind::Vacant;
        let is_full =
            standing.is_listed_in_full && standing.regular > 0.5 && record.verdicts.is_empty();
        // A lone full name may be a pupil in the wrong column.
        let is_stray = |it: &Cell| it.is_person() && !matches!(role(it), Some(Team | Class));
        let is_team = entry.seat.is_some() || names.is_empty() && !entry.team.is_empty();
        let is_merged = names.iter().any(|&at| !row.grid.shown(at).is_empty());
        let verdict = match row.cells {
            _ if is_team => return self.reading.entries.push(record.entry),
            _ if is_merged => footer(message!("row-continues")),
            [only] if is_stray(only) && !standing.is_top => left_out(finding!("row-unlike")),
            [only] if only.kind != Kind::Number => return self.title(&record),
            cells if is_full && cells.iter().any(is_detail) => left_out(finding!("row-nameless")),
            _ => footer(message!("row-vacant")),
        };
        self.reading.mark(row.grid.number, verdict);
    }

    /// Seats the people in a cell, unless it turns out to be a title or a footer.
    fn read_cell(&mut self, record: &Record, cell: &Cell) {
        let (plan, row, column) = (self.plan, record.row, &self.plan.columns[cell.column]);
        let Names { columns, is_across, .. } = &plan.names;
        let group = columns.iter().position(|&at| at == cell.column && *is_across);
        let has_lists = column.has_lists || self.block.is_typed;
        // A line with no label and no commas may be a sentence.
        let is_marked = row.cells.len() > 1 || has_separator(cell.text);
        let is_one = plan.is_saved || column.is_inverted;
        let several = if is_one { Vec::new() } else { cell.several(has_lists && is_marked) };
        let (mut standing, mut shared) = (record.standing, record.verdicts.clone());
        if !several.is_empty() {
            shared.extend(row.grid.is_cut.then(|| kept(finding!("row-cut", limit = LONGEST_CELL))));
            let is_odd = !has_lists && self.block.body.len() > 1;
            shared.extend(is_odd.then(|| kept(finding!("row-several"))));
            standing.is_amid |= several.iter().any(|part| part.form.is_some());
        }
        let mut is_title = record.verdicts.is_empty() && !standing.is_listed_in_full;
        for person in several.iter().chain(several.is_empty().then_some(&**cell)) {
            let is_sure = plan.is_saved && person.kind != Kind::FailedFormula;
            let own =
                (!is_sure).then(|| self.usual.verdict(person, cell.column, standing)).flatten();
            is_title &= matches!(own, Some((RowRole::Title | RowRole::Footer, _)));
            let (titles, is_like_a_name) =
                (&self.titles[group.unwrap_or(0)], person.form.is_some());
            let aside = match titles.section.filter(|_| is_like_a_name) {
                Some(Staff | Guardian) => Some(left_out(finding!("row-like-staff"))),
                section => (section == Some(Away)).then(|| left_out(finding!("row-away"))),
            };
            let (name, doubt) = self.name(row, cell, person);
            let verdicts = own.into_iter().chain(shared.clone()).chain(aside).chain(doubt);
            let mut entry = record.entry.clone();
            entry.number = entry.number.or(person.mention.number);
            if entry.class.is_empty() {
                entry.class = with_grade(&titles.grade, &titles.class);
            }
            if entry.team.is_empty() {
                entry.team.clone_from(&titles.team);
            }
            let count = if person.kind == Kind::Word { cell.text.split(',').count() } else { 1 };
            let (row, column) = (row.grid, cell.column);
            let listed = Listed { row, column, name: &name.given, is_like_a_name, count };
            // A pupil may have a row for each guardian, and is seated only once.
            let key = || ([&*entry.class, &entry.team, record.id].map(String::from), name.clone());
            if self.reading.admits(&listed, verdicts.collect()) {
                match record.id.is_empty() || self.seen.insert(key()) {
                    true => self.reading.entries.push(Entry { pupil: Some(name), ..entry }),
                    false => self.reading.mark(row.number, footer(message!("row-continues"))),
                }
            }
        }
        if is_title && (group.is_some() || row.cells.len() <= 2 || standing.is_top) {
            let cells = if group.is_some() { std::slice::from_ref(cell) } else { row.cells };
            self.titles[group.unwrap_or(0)].note_row(cells);
        }
    }

    /// The name in its parts, from its own cell and from those beside it, and any doubt about it.
    fn name(&self, row: &Row, cell: &Cell, person: &Facts) -> (PupilName, Option<Verdict>) {
        let (plan, remark) = (self.plan, &person.mention.remark);
        let mut name = person.mention.name.clone();
        if plan.is_saved {
            // Only a remark that was typed after the name is taken off.
            let has_sign = cell.text.contains(['(', '[', ':']) || cell.text.contains(" - ");
            let has_remark = has_sign && !remark.is_empty() || Private.is_within(remark);
            return (if has_remark { name } else { PupilName::whole(cell.text) }, None);
        }
        // In "Di Dale, Ed" and "Di / Ed", what follows the name may be a remark or another pupil.
        let has_more = name.family.contains(' ') && !plan.columns[cell.column].is_inverted;
        let mut later = person.listed.iter().skip(1).map(|part| Facts::of(part));
        let is_alike = |part: Facts| part.is_person() || part.form == person.form;
        let is_unclear = has_more || !remark.is_empty() && later.any(is_alike);
        if has_more {
            name.given = std::mem::take(&mut name.family);
        }
        let has_all = plan.role(cell.column) == Some(AllGiven);
        if let Some((first, more)) = name.given.split_once(' ').filter(|_| has_all) {
            (name.rest, name.given) = (more.into(), first.into());
        }
        let part = |role| Some(plan.text(row, role)).filter(|it| !it.is_empty()).map(Facts::of);
        // A form's box for a preferred name is also answered with "No" and the like.
        let called = part(Called).filter(|called| called.form.is_some());
        let family = part(Family).filter(|family| family.mention.name.form().is_some());
        name.given = called.map_or(name.given, |called| called.mention.name.given);
        name.family = family.map_or(name.family, |family| family.mention.name.given);
        (name, is_unclear.then(|| kept(finding!("row-or-remark"))))
    }
}
