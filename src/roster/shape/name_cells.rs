//! The people in one row of a list.

use super::columns::Columns;
use super::people::{Verdict, kept};
use super::profile::Profile;
use super::style::{NameStyle, SAMPLE};
use crate::base::finding::finding;
use crate::roster::cell::kind::{is_formula_error, is_vacant};
use crate::roster::cell::name::Mention;
use crate::roster::cell::several::listed_names;
use crate::roster::cell::words::Sense;
use crate::roster::file::grid::GridRow;

/// A person as a row gives them.
pub(super) struct NameCell {
    pub column: usize,
    pub text: String,
    pub mention: Mention,
    pub is_leader: bool,
    pub verdict: Option<Verdict>,
}

pub(super) struct NameCells<'a> {
    columns: &'a Columns<'a>,
    /// Each column of people, its role, and whether its cells are lists.
    sources: Vec<(usize, Sense, bool)>,
    pub style: NameStyle,
}

impl<'a> NameCells<'a> {
    pub fn of(columns: &'a Columns<'a>, rows: &[&GridRow]) -> Self {
        let (is_verbatim, by_team) = (columns.are_our_own(), columns.has_a_team_on_each_row());
        let holds_lists = |profile: &Profile<'_>, role: Sense| {
            let lists = |least: usize| profile.share(|text| listed_names(text).len() >= least);
            let is_family_first = profile.share(|text| text.matches(',').count() == 1) > 0.8
                && (!by_team || columns.with(Sense::Member).count() > 1);
            !is_verbatim
                && !is_family_first
                && (role != Sense::Name || lists(3) > 0.4 || by_team && lists(2) > 0.4)
        };
        let whole = [Sense::Name, Sense::Member, Sense::Leader];
        let sources = columns.each().filter_map(|(profile, role)| {
            let role = role.filter(|role| whole.contains(role))?;
            Some((profile.column, role, holds_lists(profile, role)))
        });
        let mut cells = Self { columns, sources: sources.collect(), style: NameStyle::default() };
        cells.style = NameStyle::of_mentions(
            rows.iter().take(SAMPLE).flat_map(|row| cells.in_row(row)).map(|cell| cell.mention),
        );
        cells.style.is_verbatim = is_verbatim;
        cells
    }

    pub fn has_any(&self, row: &GridRow) -> bool {
        self.in_row(row).iter().any(|cell| cell.mention.name.form().is_some())
    }

    /// Whether a merged name from the row above covers this row too.
    pub fn continues(&self, row: &GridRow) -> bool {
        self.columns.names().is_some_and(|names| !row.shown(names.column).is_empty())
    }

    pub fn in_row(&self, row: &GridRow) -> Vec<NameCell> {
        let own = |sense: Sense| {
            self.columns
                .first(sense)
                .map(|profile| (profile.column, row.own(profile.column)))
                .filter(|(_, text)| !text.is_empty())
        };
        let cell = |column: usize, text: &str| NameCell {
            column,
            text: text.into(),
            mention: Mention::read(text),
            is_leader: false,
            verdict: None,
        };
        let (family, all_given) = (own(Sense::Family), own(Sense::AllGiven));
        let first_given =
            all_given.map(|(column, names)| (column, names.split(' ').next().unwrap_or(names)));
        let given = own(Sense::Called).or(own(Sense::Given)).or(first_given);
        let mut cells: Vec<NameCell> = given
            .or(family.filter(|_| own(Sense::Name).is_none()))
            .map(|(column, text)| cell(column, text))
            .into_iter()
            .collect();
        for &(column, role, is_list) in
            self.sources.iter().filter(|(_, role, _)| given.is_none() || *role != Sense::Name)
        {
            let text = row.own(column);
            let several = if is_list { None } else { self.style.several(text) };
            let verdict = several.as_ref().map(|_| kept(finding!("row-several")));
            let names = if is_list && !is_vacant(text) && !is_formula_error(text) {
                listed_names(text)
            } else {
                several.unwrap_or(vec![text.into()])
            };
            let names = names.iter().filter(|name| !name.is_empty());
            cells.extend(names.map(|name| NameCell {
                is_leader: role == Sense::Leader,
                verdict: verdict.clone(),
                ..cell(column, name)
            }));
        }
        // Beside a column of given names, a column of plain "names" has the family's.
        let family =
            family.filter(|_| given.or(own(Sense::Name)).is_some()).or(given.and(own(Sense::Name)));
        if let (Some(first), Some((_, family))) = (cells.first_mut(), family) {
            let (name, family) = (&mut first.mention.name, Mention::read(family));
            let others = all_given.or(own(Sense::Given)).map_or("", |(_, names)| names).split(' ');
            name.rest = others
                .filter(|other| !name.given.split(' ').any(|word| word == *other))
                .chain([name.rest.as_str()])
                .collect::<Vec<_>>()
                .join(" ")
                .trim()
                .into();
            name.family = family
                .name
                .given
                .split(' ')
                .filter(|word| own(Sense::Family).is_some() || *word != name.given)
                .collect::<Vec<_>>()
                .join(" ");
            first.text = format!("{} {}", first.text, name.family);
            if family.remark.any(&[Sense::Staff, Sense::Away]) {
                first.mention.remark = family.remark;
            }
        }
        cells
    }
}
