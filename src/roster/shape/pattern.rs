//! The pattern that a list's rows follow, and how each row stands to it.

use super::columns::Columns;
use super::people::{Standing, tail_start};
use super::profile::Profile;
use crate::base::grouping::tally;
use crate::roster::cell::heading::OF_PUPILS;
use crate::roster::cell::kind::{has_digit, number_in};
use crate::roster::cell::label::GroupKind;
use crate::roster::cell::words::Sense;
use crate::roster::file::grid::GridRow;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Filling {
    Blank,
    Figures,
    Words,
}

impl Filling {
    fn of(text: &str) -> Self {
        match () {
            () if text.is_empty() => Self::Blank,
            () if (has_digit(text) || text.contains('@')) && GroupKind::of(text).is_none() => {
                Self::Figures
            }
            () => Self::Words,
        }
    }
}

/// The columns that most rows fill in one way.
struct Pattern {
    /// Each with its usual filling, and whether a blank there is like the rest.
    regular: Vec<(usize, Filling, bool)>,
    numbers: Option<usize>,
    /// Beside a column of family names.
    given_names: Option<usize>,
}

impl Pattern {
    fn of(columns: &Columns<'_>) -> Self {
        let usual = |profile: &Profile<'_>| {
            let counts = tally(profile.shown.iter().map(|text| Filling::of(text)));
            let is_usual = |&(filling, count): &(Filling, usize)| {
                filling != Filling::Blank && count * 5 >= profile.shown.len() * 3
            };
            counts.into_iter().find(is_usual).map(|(filling, _)| filling)
        };
        let regular = columns.each().filter_map(|(profile, role)| match role {
            Some(role) if OF_PUPILS.contains(&role) || role == Sense::Family => None,
            _ => Some((
                profile.column,
                usual(profile)?,
                matches!(role, Some(Sense::Team | Sense::Class)) && profile.filled() < 0.8,
            )),
        });
        let filled_with = |sense, filling| {
            columns
                .first(sense)
                .filter(|profile| usual(profile) == Some(filling))
                .map(|profile| profile.column)
        };
        Self {
            regular: regular.collect(),
            numbers: filled_with(Sense::Number, Filling::Figures),
            given_names: filled_with(Sense::Given, Filling::Words)
                .filter(|_| columns.has(Sense::Family)),
        }
    }

    fn standing(&self, row: &GridRow) -> Standing {
        let is_off = |&&(column, usual, may_be_blank): &&(usize, Filling, bool)| {
            let filling = Filling::of(row.shown(column));
            filling != usual && !(may_be_blank && filling == Filling::Blank)
        };
        let off = self.regular.iter().filter(is_off).count();
        let lacks_given = self.given_names.is_some_and(|column| row.own(column).is_empty());
        let oddness = match self.numbers.map(|column| row.shown(column)) {
            Some(number) if number_in(number).is_some() => 0,
            Some(code) if has_digit(code) && !code.contains([' ', '/']) => 0,
            Some(other) => 1 + usize::from(other.len() > 1),
            None if lacks_given => 1 + usize::from(off > 0),
            None => usize::from(off * 2 > self.regular.len()),
        };
        let is_regular = oddness == 0 && (self.numbers.is_some() || off * 2 < self.regular.len());
        Standing { is_regular, oddness, ..Standing::default() }
    }
}

/// How each of a list's `rows` stands among the others.
pub(super) fn standings(
    rows: &[&GridRow],
    columns: &Columns<'_>,
    is_headed: bool,
) -> Vec<Standing> {
    let pattern = Pattern::of(columns);
    let mut standings: Vec<Standing> = rows.iter().map(|row| pattern.standing(row)).collect();
    let first = standings.iter().position(|standing| standing.is_regular);
    let last = standings.iter().rposition(|standing| standing.is_regular);
    let bulk =
        first.zip(last).map_or(1..rows.len().saturating_sub(2), |(first, last)| first..last + 1);
    let tail = tail_start(rows);
    for (index, standing) in standings.iter_mut().enumerate() {
        standing.is_outermost = !bulk.contains(&index);
        standing.is_apart = index >= tail && !standing.is_regular;
        standing.is_top = index < bulk.start && !is_headed;
        // Someone who joins late is added at the end, and not above number 1.
        standing.oddness += usize::from(pattern.numbers.is_some() && index < bulk.start);
    }
    standings
}
