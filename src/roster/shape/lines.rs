//! Lists as someone would type them: a name on each line, or teams with their names.

use std::collections::HashSet;

use super::line::{Line, style_of};
use super::line_uses::{LineUse, line_uses};
use super::people::{Candidate, Standing, Verdict, is_worded, left_out, set_aside, tail_start};
use super::style::NameStyle;
use super::titles::{Titles, is_plain_name};
use super::unmarked::{label_unmarked_teams, split_at_spaces};
use crate::base::finding::{Finding, finding};
use crate::base::message::message;
use crate::roster::cell::kind::has_lost_letters;
use crate::roster::cell::label::{GroupKind, class_in_title, grade_in_title};
use crate::roster::cell::name::{Mention, PupilName};
use crate::roster::cell::words::Sense;
use crate::roster::file::grid::GridRow;
use crate::roster::reading::{BlockReading, Entry, Layout, RowReading, RowRole, rows_place};

/// More lines than this above the first team are not titles but pupils.
const MOST_TITLES: usize = 3;

struct TypedList<'a> {
    rows: &'a [&'a GridRow],
    lines: &'a [Line],
    style: NameStyle,
    first_team: Option<usize>,
    /// Most lines have a number or a bullet.
    is_itemised: bool,
    tail: usize,
    /// What the lines so far say about those to come.
    titles: Titles,
    block: BlockReading,
    /// The lines that name several pupils and no team.
    listing: Vec<usize>,
}

pub(super) fn read_lines(rows: &[GridRow], titles: &Titles) -> Result<BlockReading, Finding> {
    let rows: Vec<&GridRow> = rows.iter().collect();
    let mut lines: Vec<Line> = rows.iter().map(|row| Line::of(row)).collect();
    let mut block = BlockReading::laid_out(Layout::Lines);
    if !lines
        .iter()
        .any(|line| line.label.as_deref().and_then(GroupKind::of) == Some(GroupKind::Team))
    {
        block.findings.warnings.extend(label_unmarked_teams(&rows, &mut lines));
    }
    block.findings.warnings.extend(split_at_spaces(&mut lines));
    let style = style_of(&lines);
    let uses = line_uses(&mut lines, &style);
    let mut list = TypedList {
        rows: &rows,
        lines: &lines,
        style,
        first_team: uses.iter().position(|line_use| *line_use == LineUse::Group(GroupKind::Team)),
        is_itemised: lines.iter().filter(|line| line.is_itemised).count() * 5 >= lines.len() * 3,
        tail: tail_start(&rows),
        titles: titles.clone(),
        block,
        listing: Vec::new(),
    };
    uses.into_iter().enumerate().for_each(|(index, line_use)| list.line(index, line_use));
    list.finish()
}

impl TypedList<'_> {
    fn entry(&self, row: &GridRow) -> Entry {
        Entry {
            row: row.number,
            class: self.titles.whole_class(),
            team: self.titles.team.clone(),
            ..Entry::default()
        }
    }

    fn is_after_gap(&self, index: usize) -> bool {
        (1..self.rows.len()).contains(&index) && !self.rows[index].follows(self.rows[index - 1])
    }

    fn line(&mut self, index: usize, line_use: LineUse) {
        let (row, line) = (self.rows[index], &self.lines[index]);
        let label = line.label.clone().unwrap_or_default();
        if line.label.is_some() || self.is_after_gap(index) {
            self.titles.aside = None;
        }
        let mut verdict = self.titles.aside.map(set_aside);
        match line_use {
            LineUse::Group(GroupKind::Class) => {
                (self.titles.class, self.titles.team) =
                    (class_in_title(&label).unwrap_or(label), String::new());
            }
            LineUse::Group(GroupKind::Team) => {
                self.titles.team = label;
                self.block.entries.push(self.entry(row));
            }
            LineUse::Aside(sense) if line.people.is_empty() => self.titles.aside = Some(sense),
            LineUse::Aside(Sense::Staff) => verdict = Some(left_out(message!("row-staff"))),
            LineUse::Aside(sense) => verdict = Some(set_aside(sense)),
            LineUse::Note => {
                return self.block.mark(row.number, RowRole::Footer, message!("row-label"));
            }
            LineUse::NoteOrTeam => {
                return self.block.mark(row.number, RowRole::LeftOut, finding!("row-like-team"));
            }
            LineUse::Stray => {
                return self.block.mark(row.number, RowRole::LeftOut, finding!("row-unlike"));
            }
            LineUse::People => {}
        }
        match (&line.label, line.people.is_empty()) {
            (Some(_), true) => {
                self.block.mark(row.number, RowRole::Title, message!("row-names-group"))
            }
            (None, true) => self.block.mark(row.number, RowRole::Footer, message!("row-label")),
            (_, false) => self.take_people(index, verdict.as_ref()),
        }
    }

    fn standing(&self, index: usize) -> Standing {
        let line = &self.lines[index];
        if line.label.is_some() || (self.is_itemised && line.is_itemised) {
            return Standing { is_regular: true, ..Standing::default() };
        }
        let is_top = self.titles.team.is_empty() && !self.block.has_pupils();
        let is_above_teams =
            self.first_team.is_some_and(|first| index < first && first <= MOST_TITLES);
        // Where teams have their pupils on their own lines, only a wrapped line goes on.
        let follows_whole_teams = self
            .first_team
            .is_some_and(|first| index > first && !self.lines[first].people.is_empty());
        let is_loose = self.is_itemised
            || (follows_whole_teams && (self.is_after_gap(index) || line.people.len() == 1));
        let is_set_above = is_top
            && self.is_after_gap(index + 1)
            && index + 2 < self.rows.len()
            && !self.is_after_gap(index + 2);
        Standing {
            is_regular: false,
            oddness: if is_above_teams || (is_loose && is_top) { 2 } else { usize::from(is_loose) },
            is_apart: index >= self.tail || is_set_above,
            is_outermost: is_top || index + 2 >= self.rows.len(),
            is_top,
        }
    }

    /// The texts on a line that may each be a pupil. A comma may be that of a sentence, or of
    /// "Family, Given".
    fn people_on(&self, line: &Line) -> Vec<String> {
        let names = line.people.iter().filter(|name| is_plain_name(name)).count();
        let is_prose =
            names * 2 <= line.people.len() || (names < line.people.len() && is_worded(&line.rest));
        let is_under_a_team = !self.titles.team.is_empty() && !self.style.has_commas;
        let is_list =
            line.has_cells || line.people.len() > 2 || is_under_a_team || self.rows.len() == 1;
        match (&line.label, is_prose) {
            (None, true) => vec![line.rest.clone()],
            (None, false) if !is_list => {
                self.style.several(&line.rest).unwrap_or(vec![line.rest.clone()])
            }
            _ => line.people.clone(),
        }
    }

    fn take_people(&mut self, index: usize, verdict: Option<&Verdict>) {
        let (row, line, standing) = (self.rows[index], &self.lines[index], self.standing(index));
        let (people, before) = (self.people_on(line), self.block.entries.len());
        for text in &people {
            let column = row
                .filled()
                .find(|(_, cell)| cell.contains(text.as_str()))
                .map_or(0, |(column, _)| column);
            let candidate = Candidate {
                verdict: verdict.cloned(),
                ..Candidate::new(row, column, text, standing)
            };
            if let Some(Mention { name, number, .. }) =
                candidate.admit(&self.style, &mut self.block)
            {
                let number = number.or(line.number.filter(|_| people.len() == 1));
                self.block.entries.push(Entry { number, pupil: Some(name), ..self.entry(row) });
            }
        }
        let names_class =
            class_in_title(&line.rest).is_some() || grade_in_title(&line.rest).is_some();
        match &self.block.entries[before..] {
            _ if line.label.is_some() => {}
            [] if names_class => self.titles.note(&line.rest),
            [] => self.titles.aside = self.titles.aside.or(Titles::of(&[&line.rest]).aside),
            [first, _, ..] if first.team.is_empty() && first.number.is_none() => {
                self.listing.push(row.number)
            }
            _ => {}
        }
    }

    fn finish(mut self) -> Result<BlockReading, Finding> {
        let block = &mut self.block;
        if self
            .listing
            .first()
            .is_some_and(|&first| block.pupils().any(|(entry, _)| entry.row != first))
        {
            block.findings.warn(finding!("lines-of-several").at(rows_place(&self.listing)));
        }
        let is_a_name = |name: &PupilName| name.form().is_some() || has_lost_letters(&name.given);
        let named: HashSet<usize> = block
            .pupils()
            .filter(|(_, name)| is_a_name(name))
            .map(|(entry, _)| entry.row)
            .collect();
        let is_puzzling = |row: &&RowReading| row.reason.doubt().is_some() && row.name.is_none();
        // Text in which few lines are names is some other document.
        if self.first_team.is_none()
            && (named.is_empty()
                || block.rows.iter().filter(is_puzzling).count() > block.entries.len())
        {
            return Err(finding!("no-pupils"));
        }
        block.is_certain =
            self.first_team.is_some() || (self.style.is_distinctive() && block.entries.len() > 2);
        Ok(self.block)
    }
}
