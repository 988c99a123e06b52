//! Blocks with a column for each team, or for each class.

use super::patches::Patch;
use super::people::{Candidate, Standing, set_aside, tail_start};
use super::profile::Profile;
use super::style::NameStyle;
use super::titles::{Titles, is_label_row};
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::heading::Meaning;
use crate::roster::cell::kind::{is_quotable, number_in, undated, whole_number};
use crate::roster::cell::label::{GroupKind, class_in_title, is_mascot, uncounted, with_grade};
use crate::roster::cell::name::Mention;
use crate::roster::cell::several::listed_names;
use crate::roster::cell::words::{Sense, Senses};
use crate::roster::file::grid::GridRow;
use crate::roster::options::Hints;
use crate::roster::reading::{BlockReading, ColumnReading, Entry, Layout, Reason, RowRole};

struct Across<'a> {
    head: &'a GridRow,
    /// Teams or classes.
    role: Sense,
    /// The user said that every column is a team.
    is_asked: bool,
    /// Its labels have the form of a team's or a class's.
    is_formal: bool,
    titles: Titles,
    /// Each column of pupils, and the label above it.
    groups: Vec<(usize, String)>,
    style: NameStyle,
    block: BlockReading,
}

pub(super) fn read_across(
    patch: &Patch<'_>,
    head: &GridRow,
    titles: &Titles,
    hints: &Hints,
) -> BlockReading {
    let count =
        |kind| head.filled().filter(|(_, label)| GroupKind::perhaps(label) == Some(kind)).count();
    let (teams, classes, is_asked) =
        (count(GroupKind::Team), count(GroupKind::Class), hints.every_column_is_a_team());
    let mut across = Across {
        head,
        role: if classes > teams && !is_asked { Sense::Class } else { Sense::Team },
        is_asked,
        is_formal: teams + classes > 1,
        titles: titles.clone(),
        groups: Vec::new(),
        style: NameStyle::default(),
        block: BlockReading { is_certain: true, ..BlockReading::laid_out(Layout::Across) },
    };
    let profiles = patch.profiles();
    let used: Vec<&Profile<'_>> = profiles
        .iter()
        .filter(|profile| across.take_column(profile, profile.column == profiles[0].column))
        .collect();
    across.style = NameStyle::of(used.iter().flat_map(|profile| profile.values.iter().copied()));
    // A team with nobody under it yet is still a team.
    for (_, label) in
        head.filled().filter(|(_, label)| GroupKind::of(label) == Some(GroupKind::Team))
    {
        across.block.entries.push(across.entry(head, label));
    }
    let rows: Vec<&GridRow> = patch.body.iter().collect();
    let tail = tail_start(&rows);
    let is_numbered =
        profiles.first().is_some_and(|first| first.share(|text| number_in(text).is_some()) > 0.5);
    for (index, row) in rows.iter().enumerate() {
        let is_outermost = index == 0 || index + 2 >= rows.len();
        across.row(
            row,
            Standing { is_apart: index >= tail, is_outermost, ..Standing::default() },
            is_numbered,
        );
    }
    across.block
}

impl Across<'_> {
    /// Gives a column its role, and says whether it holds pupils.
    fn take_column(&mut self, profile: &Profile<'_>, is_first: bool) -> bool {
        // A label over a number and a name stands above the number.
        let mut labels = (0..=profile.column).rev().map(|left| self.head.shown(left));
        let label = labels.find(|label| !label.is_empty()).unwrap_or_default().replace('\n', " ");
        let is_evident = GroupKind::perhaps(&label).is_some()
            || is_mascot(&label)
            || Sense::Gender.is(&label)
            || number_in(&label).is_some();
        let is_name =
            |name: &String| Mention::read(name).name.form().is_some() && !Sense::Gender.is(name);
        let has_names = profile.share(|text| listed_names(text).iter().any(is_name)) >= 0.5
            && (!profile.heading.is_empty() || profile.holds_names());
        let meaning = Meaning::of(&label);
        let labels_rows = is_first && (self.is_formal || meaning.is_plain);
        let is_other = label.is_empty()
            || labels_rows
            || meaning.plainly(&[Sense::Remarks, Sense::Trait, Sense::Guardian, Sense::Number]);
        let (is_used, reason): (bool, Reason) = match (has_names, is_evident) {
            (true, false) if Senses::of(&label).any(&[Sense::Staff, Sense::Away]) => {
                (false, finding!("column-like-names").into())
            }
            (false, _) => (false, message!("column-other").into()),
            (true, false) if is_other => (false, message!("column-other").into()),
            (true, false) if !self.is_asked => (true, finding!("column-taken-for-team").into()),
            (true, _) => (true, message!("column-of-group").into()),
        };
        let heading = Some(label.clone()).filter(|label| is_used && is_quotable(label));
        self.block.columns.push(ColumnReading {
            index: profile.column,
            heading,
            role: is_used.then_some(self.role),
            reason,
        });
        self.groups.extend(is_used.then_some((profile.column, label)));
        is_used
    }

    fn entry(&self, row: &GridRow, label: &str) -> Entry {
        let label = undated(label).unwrap_or_else(|| whole_number(uncounted(label)));
        let (class, team) = match self.role {
            Sense::Class => (with_grade(&self.titles.grade, &label), String::new()),
            _ if Sense::Gender.is(&label) && !self.is_asked => {
                (self.titles.whole_class(), String::new())
            }
            _ => (self.titles.whole_class(), label),
        };
        Entry { row: row.number, class, team, ..Entry::default() }
    }

    /// `is_numbered` says that the column before the pupils' mostly counts the rows.
    fn row(&mut self, row: &GridRow, standing: Standing, is_numbered: bool) {
        let first_group = self.groups.first().map_or(0, |(column, _)| *column);
        let lead = row.filled_in(&(0..first_group)).next().map_or("", |(_, text)| text);
        let is_staff = row.filled().next().is_some_and(|(_, first)| Sense::Staff.is(first));
        if is_staff || (!lead.is_empty() && is_label_row(row)) {
            let why = if is_staff { message!("row-staff") } else { message!("row-label") };
            return self.block.mark(row.number, RowRole::LeftOut, why);
        }
        if let [(_, title)] = row.filled().collect::<Vec<_>>()[..]
            && self.role == Sense::Team
            && class_in_title(title).is_some()
        {
            self.titles.note(title);
            return self.block.mark(row.number, RowRole::Title, message!("row-names-group"));
        }
        let senses = Senses::within(lead);
        let is_regular = number_in(lead).is_some()
            || senses.any(&[
                Sense::Member,
                Sense::Leader,
                Sense::Name,
                Sense::Harmless,
                Sense::Gender,
            ]);
        let oddness = 2 * usize::from(is_numbered && !lead.is_empty() && !is_regular);
        let standing = Standing { is_regular, oddness, ..standing };
        let verdict = senses.first(&[Sense::Staff, Sense::Away]).map(set_aside);
        for group in 0..self.groups.len() {
            let (column, text) = (self.groups[group].0, row.own(self.groups[group].0));
            // More groups may follow in a second tier.
            if GroupKind::of(text).is_some() {
                self.groups[group].1 = text.into();
                self.block.mark(row.number, RowRole::Title, message!("row-names-group"));
                continue;
            }
            let listed = Some(listed_names(text))
                .filter(|names| names.len() > 2 || text.contains('\n') || text.is_empty());
            for name in listed.or_else(|| self.style.several(text)).unwrap_or(vec![text.into()]) {
                let candidate = Candidate {
                    verdict: verdict.clone(),
                    ..Candidate::new(row, column, &name, standing)
                };
                if let Some(pupil) = candidate.admit(&self.style, &mut self.block) {
                    let entry = self.entry(row, &self.groups[group].1);
                    self.block.entries.push(Entry { pupil: Some(pupil.name), ..entry });
                }
            }
        }
    }
}
