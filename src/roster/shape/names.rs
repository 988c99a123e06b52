//! The few places where a block's names could be, each with its score.

use std::collections::HashSet;

use super::columns::{Column, headed};
use super::groups::groupings;
use super::weights::*;
use crate::base::finding::{Finding, finding};
use crate::roster::cell::*;
use crate::roster::file::grid::column_letter;
use crate::roster::options::Chosen;

#[derive(Debug, Clone, Default)]
pub(crate) struct Names {
    /// Empty where the block lists only teams.
    pub columns: Vec<usize>,
    /// Each column is the group that its heading names.
    pub is_across: bool,
    pub score: f64,
    pub doubt: Option<Finding>,
}

impl Names {
    pub fn of(columns: &[&Column], score: f64) -> Self {
        Self { columns: columns.iter().map(|one| one.index).collect(), score, ..Self::default() }
    }

    /// The best place. A close call is an error, since the wrong column may be private.
    /// `is_about_teams` says that a title above the block has a word for teams.
    pub fn best(
        columns: &[Column],
        chosen: &Chosen,
        is_about_teams: bool,
    ) -> Result<Self, Finding> {
        if let Some(at) = chosen.name {
            return match columns[at].is_constant() {
                true => Err(finding!("column-not-names", column = column_letter(at))),
                false => Ok(Self::of(&[&columns[at]], 0.0)),
            };
        } else if chosen.every_column_is_a_team {
            return across(columns, true, true).ok_or(finding!("no-row-of-teams"));
        }
        let [team, class] = [(chosen.team, Team), (chosen.class, Class)]
            .map(|(said, kind)| said.unwrap_or_else(|| groupings(columns, kind, &[]).0));
        let mut seen = HashSet::new();
        let is_a_team_a_row = team.filter(|_| team != class).is_some_and(|at| {
            let mut teams = columns[at].keys.iter().enumerate();
            teams.all(|(row, team)| seen.insert((team, class.map(|at| &columns[at].keys[row]))))
        });
        let mut free = Vec::from_iter(columns);
        free.retain(|one| ![chosen.team, chosen.class].contains(&Some(Some(one.index))));
        let mut ways = in_rows(columns, free, is_a_team_a_row);
        ways.extend(across(columns, false, is_about_teams).filter(|way| way.score > 0.0));
        ways.sort_by(|a, b| b.score.total_cmp(&a.score));
        let is_unused = |one: &Column| !one.meaning.is_any(&OF_PUPILS) || one.cells.is_empty();
        let lists_teams = is_a_team_a_row && headed(columns, Team).is_some();
        match &ways[..] {
            [] if lists_teams && columns.iter().all(is_unused) => Ok(Self::default()),
            [] if columns.iter().any(|one| one.meaning.is_any(&OF_PUPILS) && one.filled == 0.0) => {
                Err(finding!("no-pupils"))
            }
            [] => Err(finding!("no-names", last = column_letter(columns.len() - 1))),
            [best, next, ..]
                if next.score > best.score - MARGIN && next.columns != best.columns =>
            {
                let mut both = [&best.columns[..], &next.columns].concat();
                both.sort();
                let [first, second] = [both[0], both[both.len() - 1]].map(column_letter);
                Err(finding!("two-columns", first = first, second = second, role = "name"))
            }
            [best, ..] => Ok(best.clone()),
        }
    }
}

/// Scores a column as the names. `is_first` means that it is the first that looks like names.
pub(super) fn as_names(column: &Column, meaning: Meaning, is_first: bool) -> f64 {
    let is_headed = meaning.plainly(&OF_PUPILS) || meaning.is(Member);
    let is_hinted = meaning.is_any(&OF_PUPILS) || meaning.is_any(&[Family, Leader]);
    score(&[
        (HEADED, if_so(is_headed)),
        (NAMES_HINTED, if_so(is_hinted && !is_headed)),
        (HEADED_OTHERWISE, if_so(meaning.sense.is_some() && !is_hinted)),
        (LIKE_NAMES, 2.0 * column.like_names - 1.0),
        (FULL_NAMES, column.full_names),
        (FIRST_NAMES, if_so(is_first)),
        (REPEATED_NAMES, 1.0 - column.variety),
        (CONSTANT, if_so(column.is_constant())),
        (UNFILLED, 1.0 - column.filled),
        (NOT_PEOPLE, column.streets() + if_so(column.has_numbers())),
        (NAMES_LIKE_MASCOTS, if_so(column.mascots > 0.7)),
    ])
}

/// The candidates for the names: each likely `free` column, and the best with those like it.
fn in_rows(columns: &[Column], mut free: Vec<&Column>, is_a_team_a_row: bool) -> Vec<Names> {
    // Columns with other parts of the name must not compete with the part that is printed.
    let parts = [Given, AllGiven, Name, Called, Family];
    let is_filled = |part| headed(columns, part).is_some_and(|at| columns[at].filled > 0.5);
    let printed = parts.iter().position(|&part| is_filled(part)).unwrap_or(parts.len() - 1);
    free.retain(|one| !one.meaning.is_any(&parts[printed + 1..]));
    let first = columns.iter().position(|one| one.like_names > 0.5 && one.variety > 0.7);
    let mut ways = Vec::from_iter(free.iter().map(|one| {
        let members = LISTED_MEMBERS * if_so(is_a_team_a_row && one.has_lists);
        let score = as_names(one, one.meaning, first == Some(one.index)) + members;
        Names { doubt: doubt_about(one), ..Names::of(&[one], score) }
    }));
    ways.retain(|way| way.score > LEAST_FOR_NAMES);
    ways.sort_by(|a, b| b.score.total_cmp(&a.score));
    let Some((lead, best)) = ways.first().map(|way| (&columns[way.columns[0]], way.score)) else {
        return ways;
    };
    let is_member = |one: &Column| {
        let is_headed_alike = (one.heading, one.meaning) == (lead.heading, lead.meaning);
        one.meaning.is_any(&[Member, Leader]) || is_headed_alike && one.meaning.is_plain
    };
    let has_members = free.iter().filter(|one| is_member(one)).count() > 1;
    free.retain(|one| {
        let is_open = one.meaning.sense.is_none() && (one.heading.is_empty() || !has_members);
        let is_alike = is_open && one.is_like(lead) && one.mascots < 0.7;
        one.index == lead.index
            || one.like_names > 0.5 && one.variety > 0.7 && (is_member(one) || is_alike)
    });
    let are_all_members = free.iter().all(|one| one.is_numbered()) || lead.meaning.is(Leader);
    let others = free.iter().filter(|one| one.index != lead.index);
    let together = score(&[
        (SEVERAL_COLUMNS, 1.0),
        (MORE_MEMBERS, share(others, |one| is_member(one) || are_all_members)),
        (ROW_IS_A_TEAM, if_so(is_a_team_a_row)),
        (GRID_OF_NAMES, if_so(is_grid(&free) && free.iter().all(|one| one.heading.is_empty()))),
    ]);
    ways.extend((free.len() > 1).then_some(Names::of(&free, best + together)));
    ways
}

/// Any doubt about a column of names, other than a close rival.
fn doubt_about(names: &Column) -> Option<Finding> {
    // "Ann, Bo" may be a pair, but a list by family name is mostly in order.
    let is_sorted = share(names.keys.windows(2), |pair| pair[0] <= pair[1]) > 0.85;
    let are_codes = names.like_names < 0.5 && names.share(|cell| cell.text.len() > 3) > 0.5;
    match names.is_inverted && names.heading.is_empty() && !is_sorted {
        true => Some(finding!("column-given-names")),
        false => are_codes.then(|| finding!("column-guessed", role = "name")),
    }
}

/// Scores the layout with a column for each team or class. `said` means that the user chose it.
fn across(columns: &[Column], said: bool, is_about_teams: bool) -> Option<Names> {
    let has_corner = columns[0].meaning.plainly(&[Team, Class]);
    let is_label = |text: &str| {
        let is_a_teacher = Mention::read(text).has_honorific();
        let is_a_number = has_corner && number_in(text).is_some();
        possible_label(text).is_some() || Gender.is(text) || is_a_teacher || is_a_number
    };
    let groups = Vec::from_iter(columns.iter().filter(|one| {
        let is_open = one.meaning.sense.is_none() || said && !one.meaning.is_plain;
        let has_names = !one.heading.is_empty() && (one.like_names > 0.5 || said);
        has_names && (is_open || is_label(one.heading))
    }));
    let best = groups.iter().map(|one| as_names(one, Meaning::default(), true)).reduce(f64::max)?;
    let headings = || groups.iter().map(|one| one.heading);
    let are_plural = headings().all(|heading| heading.ends_with('s'));
    let are_teams = is_about_teams || are_plural || share(headings(), is_mascot) >= 0.5;
    let are_alike = groups.len() > 1 && groups.iter().all(|one| one.is_like(groups[0]));
    let together = score(&[
        (SEVERAL_COLUMNS, 1.0),
        (GROUPS_ACROSS, share(headings(), is_label).max(if_so(are_teams && are_alike))),
        (GRID_OF_NAMES, if_so(is_grid(&groups) && are_alike && !has_corner)),
    ]);
    // Where some of the headings are plainly labels, the rest of their row are too.
    let are_labels = share(headings(), |it| is_label(it) || is_mascot(it) || it.len() <= 2) > 0.3;
    let are_no_names = is_about_teams && headings().all(|it| NameForm::of(it) != groups[0].form);
    let doubt = (!said && !are_labels && !are_no_names).then(|| finding!("column-taken-for-team"));
    Some(Names { is_across: true, doubt, ..Names::of(&groups, best + together) })
}

fn is_grid(names: &[&Column]) -> bool {
    let lengths = || names.iter().map(|one| one.cells.len());
    let is_ragged = lengths().min().map(|least| least + 1) == lengths().max();
    names.len() > 3 || lengths().max() == Some(1) || (names.len() > 2 && is_ragged)
}
