//! Typed teams that no word or sign marks as teams.

use super::line::{Line, style_of};
use super::people::is_worded;
use super::style::NameStyle;
use crate::base::finding::{Finding, finding};
use crate::roster::cell::heading::Meaning;
use crate::roster::cell::kind::has_letter;
use crate::roster::cell::label::{GroupKind, is_mascot, uncounted};
use crate::roster::cell::name::{Mention, NameForm};
use crate::roster::cell::words::Sense;
use crate::roster::file::grid::GridRow;
use crate::roster::reading::rows_place;

/// Finds teams whose names nothing marks but their place: at the start of a line of names, or on a
/// line of their own above some. Returns the doubt, if that place is the only evidence.
pub(super) fn label_unmarked_teams(rows: &[&GridRow], lines: &mut [Line]) -> Option<Finding> {
    let is_bare = |line: &Line| line.label.is_none() && !is_worded(&line.rest);
    let bare: Vec<usize> = (0..lines.len()).filter(|&index| is_bare(&lines[index])).collect();
    let unmarked = Unmarked { rows, lines, style: style_of(lines), bare };
    let teams = unmarked.leading_lines().or_else(|| unmarked.above_lines())?;
    for &index in &teams {
        let line = &mut lines[index];
        line.label = Some(uncounted(&line.people.remove(0)).into());
        line.rest = line.people.join(", ");
    }
    let is_sure = teams.iter().all(|&index| lines[index].label.as_deref().is_some_and(is_evident));
    let numbers: Vec<usize> = teams.iter().map(|&index| rows[index].number).collect();
    (!is_sure).then(|| finding!("taken-for-teams").at(rows_place(&numbers)))
}

fn is_evident(team: &str) -> bool {
    is_mascot(team) || GroupKind::perhaps(team).is_some()
}

struct Unmarked<'a> {
    rows: &'a [&'a GridRow],
    lines: &'a [Line],
    style: NameStyle,
    /// The lines that have no label and are no title.
    bare: Vec<usize>,
}

impl Unmarked<'_> {
    fn is_unlike(&self, name: &str) -> bool {
        !self.style.fits(&Mention::read(name))
    }

    /// The lines of several names, if each begins with something that is not one.
    fn leading_lines(&self) -> Option<Vec<usize>> {
        let listing: Vec<usize> =
            self.bare.iter().copied().filter(|&index| self.lines[index].people.len() > 2).collect();
        let is_led = |&index: &usize| {
            let people = &self.lines[index].people;
            is_evident(&people[0]) || (self.is_unlike(&people[0]) && !self.is_unlike(&people[1]))
        };
        (listing.len() > 1 && listing.iter().all(is_led)).then_some(listing)
    }

    /// Whether a line is the first of at least `length` with no gap between them.
    fn starts_run(&self, index: usize, length: usize) -> bool {
        let goes_on = index > 0
            && self.rows[index].follows(self.rows[index - 1])
            && self.bare.binary_search(&(index - 1)).is_ok();
        !goes_on
            && self
                .rows
                .get(index + length - 1)
                .is_some_and(|last| last.number == self.rows[index].number + length - 1)
    }

    fn is_above_lines(&self, index: usize) -> bool {
        let (line, Some(next)) = (&self.lines[index], self.lines.get(index + 1)) else {
            return false;
        };
        let name = uncounted(&line.rest);
        if line.people.len() != 1
            || next.label.is_some()
            || !has_letter(name)
            || Sense::Gender.is(name)
        {
            return false;
        }
        let is_set_off =
            name != line.rest || next.people.len() > 2 || (next.is_itemised && !line.is_itemised);
        let is_no_name =
            GroupKind::perhaps(name).is_some() || (self.is_unlike(name) && is_mascot(name));
        let may_be_a_team = || is_mascot(name) || self.is_unlike(name) || name.ends_with('s');
        is_set_off || is_no_name || (self.starts_run(index, 2) && may_be_a_team())
    }

    /// The lines that stand over some names, if they share out the whole list.
    fn above_lines(&self) -> Option<Vec<usize>> {
        let those = |test: &dyn Fn(usize) -> bool| {
            self.bare.iter().copied().filter(|&index| test(index)).collect::<Vec<_>>()
        };
        let mut heads = those(&|index| self.is_above_lines(index));
        // Where most blocks have a head, all have.
        let runs = those(&|index| self.starts_run(index, 3) && self.lines[index].people.len() == 1);
        if runs.len() > heads.len()
            && runs.iter().filter(|run| heads.binary_search(run).is_ok()).count() * 2 > runs.len()
        {
            heads = runs;
        }
        let starts_the_list = self.bare.iter().take(2).any(|first| heads.first() == Some(first));
        (heads.len() > 1 && starts_the_list && heads.windows(2).all(|pair| pair[0] + 1 < pair[1]))
            .then_some(heads)
    }
}

/// "Tigers: Ann Bo Cy Di" has four pupils, where no team has a comma.
pub(super) fn split_at_spaces(lines: &mut [Line]) -> Option<Finding> {
    let is_team = |line: &Line| {
        line.label.as_deref().is_some_and(|label| {
            GroupKind::of(label).is_some() || Meaning::of(label).sense.is_none()
        }) && !line.rest.is_empty()
    };
    let is_run_on = |line: &Line| {
        line.people.len() == 1
            && line.rest.split(' ').count() > 2
            && line.rest.split(' ').all(|word| NameForm::of(word) == Some(NameForm::Single))
    };
    let teams = || lines.iter().filter(|line| is_team(line));
    if teams().filter(|line| is_run_on(line)).count() < 2
        || teams().any(|line| line.people.len() > 1)
    {
        return None;
    }
    lines
        .iter_mut()
        .filter(|line| is_team(line))
        .for_each(|line| line.people = line.rest.split(' ').map(Into::into).collect());
    Some(finding!("split-at-spaces"))
}
