//! The few places where a block's names could be, each with its score.

use super::columns::{Column, headed, is_saved};
use super::groups::groupings;
use super::weights::*;
use crate::base::finding::{Finding, finding};
use crate::base::grouping::{share, tally};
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
    pub fn best(all: &[Column], chosen: &Chosen) -> Result<Self, Finding> {
        if let Some(at) = chosen.name.filter(|&at| all[at].is_constant) {
            return Err(finding!("column-not-names", column = column_letter(at)));
        } else if let Some(at) = chosen.name.or(headed(all, Name).filter(|_| is_saved(all))) {
            return Ok(Self::of(&[&all[at]], 0.0));
        } else if chosen.every_column_is_a_team {
            return across(all, true).ok_or(finding!("no-row-of-teams"));
        }
        let [team, class] = [(chosen.team, Team), (chosen.class, Class)]
            .map(|(said, kind)| said.unwrap_or_else(|| groupings(all, kind, &[]).0));
        let is_a_team_a_row = team.filter(|_| team != class).is_some_and(|team| {
            let teams = all[team].keys.iter().zip(&all[class.unwrap_or(team)].keys);
            tally(teams).values().all(|&rows| rows == 1)
        });
        let is_free = |one: &&Column| !chosen.is_of_groups(one.index);
        let mut ways = in_rows(all, all.iter().filter(is_free).collect(), is_a_team_a_row);
        ways.extend(across(all, false).filter(|way| way.score > 0.0));
        ways.sort_by(|a, b| b.score.total_cmp(&a.score));
        let is_empty = |it: &Column| it.meaning.is(&OF_PUPILS).then_some(it.cells.is_empty());
        let are_empty = all.iter().filter_map(is_empty).min();
        let is_close = |a: &Self, b: &Self| a.score - b.score < MARGIN && a.columns != b.columns;
        let lists_teams = is_a_team_a_row && headed(all, Team).is_some();
        match &ways[..] {
            [] if lists_teams && are_empty != Some(false) => Ok(Self::default()),
            [] if are_empty == Some(true) => Err(finding!("no-pupils")),
            [] => Err(finding!("no-names", last = column_letter(all.len() - 1))),
            [best, next, ..] if is_close(best, next) => {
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
    let is_headed = meaning.plainly(&OF_PUPILS) || meaning.is(&[Member]);
    let is_hinted = meaning.is(&OF_PUPILS) || meaning.is(&[Family, Leader]);
    score! {
        HEADED => is_headed,
        HEADED_AS_PUPILS => is_headed && Pupil.is_within(column.heading),
        NAMES_HINTED => is_hinted && !is_headed,
        HEADED_OTHERWISE => meaning.sense.is_some() && !is_hinted,
        LIKE_NAMES => 2.0 * column.like_names - 1.0,
        FULL_NAMES => column.full_names,
        FIRST_NAMES => is_first,
        REPEATED_NAMES => 1.0 - column.variety,
        CONSTANT => column.is_constant,
        UNFILLED => 1.0 - column.filled,
        NOT_PEOPLE => column.streets + f64::from(column.has_numbers),
        NAMES_LIKE_MASCOTS => column.mascots > 0.7,
    }
}

/// The candidates for the names: each likely `free` column, and the best with those like it.
fn in_rows(all: &[Column], mut free: Vec<&Column>, is_a_team_a_row: bool) -> Vec<Names> {
    // Columns with other parts of the name must not compete with the part that is printed.
    let parts = [Given, AllGiven, Name, Called, Family];
    let is_filled = |part: &Sense| headed(all, *part).is_some_and(|at| all[at].filled > 0.5);
    let printed = parts.iter().position(is_filled);
    free.retain(|one| printed.is_none_or(|printed| !one.meaning.is(&parts[printed + 1..])));
    let first = all.iter().position(Column::may_be_people);
    let with_full_names = all.iter().filter(|one| one.full_names > 0.0).count();
    let alone = free.iter().map(|one| {
        let beside = score! {
            LISTED_MEMBERS => is_a_team_a_row && one.has_lists,
            NAMES_ALONG_A_ROW => one.full_names < 0.5 && with_full_names > one.cells.len().max(4),
        };
        let score = as_names(one, one.meaning, first == Some(one.index)) + beside;
        Names { doubt: doubt_about(one), ..Names::of(&[one], score) }
    });
    let mut ways: Vec<Names> = alone.filter(|way| way.score > LEAST_FOR_NAMES).collect();
    let Some(best) = ways.iter().min_by(|a, b| b.score.total_cmp(&a.score)) else { return ways };
    let (lead, best) = (&all[best.columns[0]], best.score);
    let plain = Meaning { is_plain: true, ..lead.meaning };
    let is_twin = |one: &Column| (one.heading, one.meaning) == (lead.heading, plain);
    let is_member = |one: &Column| one.meaning.is(&[Member, Leader]) || is_twin(one);
    let has_members = free.iter().filter(|one| is_member(one)).count() > 1;
    free.retain(|one| {
        let is_open = one.meaning.sense.is_none() && (one.heading.is_empty() || !has_members);
        let is_alike = is_open && one.is_like(lead) && one.mascots < 0.7;
        one.index == lead.index || one.may_be_people() && (is_member(one) || is_alike)
    });
    // The names under photographs are numbered.
    let is_numbered = |one: &&Column| one.share(|cell| cell.mention.number.is_some()) > 0.7;
    let are_all_members = free.iter().all(is_numbered) || lead.meaning.is(&[Leader]);
    let others = free.iter().filter(|one| one.index != lead.index);
    let together = score! {
        SEVERAL_COLUMNS => true,
        MORE_MEMBERS => share(others, |one| is_member(one) || are_all_members),
        ROW_IS_A_TEAM => is_a_team_a_row,
        GRID_OF_NAMES => is_grid(&free) && free.iter().all(|one| one.heading.is_empty()),
    };
    ways.extend((free.len() > 1).then_some(Names::of(&free, best + together)));
    ways
}

/// Any doubt about a column of names, other than a close rival.
fn doubt_about(names: &Column) -> Option<Finding> {
    // "Ann, Bo" may be a pair, but a list by family name is mostly in order.

    let are_pairs = names.is_inverted && names.heading.is_empty() && !names.is_sorted();
    let are_codes = names.like_names < 0.5 && names.share(|cell| cell.text.len() > 3) > 0.5;
    let codes = are_codes.then(|| finding!("column-guessed"));
    are_pairs.then(|| finding!("column-given-names")).or(codes)
}

/// Scores the layout with a column for each team or class. `said` means that the user chose it.
fn across(all: &[Column], said: bool) -> Option<Names> {
    let has_corner = all[0].meaning.plainly(&[Team, Class]);
    let is_group = |it: &str| possible_label(it).is_some() || has_corner && number_in(it).is_some();
    let is_label = |it: &str| is_group(it) || Gender.is(it) || Mention::read(it).has_honorific();
    let groups = Vec::from_iter(all.iter().filter(|one| {
        let is_open = one.meaning.sense.is_none() || said && !one.meaning.is_plain;
        let has_names = !one.heading.is_empty() && (one.like_names > 0.5 || said);
        has_names && (is_open || is_label(one.heading))
    }));
    let best = groups.iter().map(|one| as_names(one, Meaning::default(), true)).reduce(f64::max)?;
    let headings = Vec::from_iter(groups.iter().map(|one| one.heading));
    let are_mascots = groups.len() > 1 && share(&headings, |it| is_mascot(it)) >= 0.5;
    let are_teams = are_mascots || are_like_teams(&headings);
    let labels = share(&groups, |one| is_label(one.heading) || are_teams && one.is_like(groups[0]));
    let together = score! {
        SEVERAL_COLUMNS => true,
        GROUPS_ACROSS => labels,
        GRID_OF_NAMES => is_grid(&groups) && !has_corner,
    };
    // Where some of the headings are plainly labels, the rest of their row are too.
    let is_sure = said || labels > 0.3;
    let doubt = (!is_sure).then(|| finding!("column-taken-for-team"));
    Some(Names { is_across: true, doubt, ..Names::of(&groups, best + together) })
}

fn is_grid(names: &[&Column]) -> bool {
    let lengths = names.iter().map(|one| one.cells.len());
    let (least, most) = (lengths.clone().min().unwrap_or(0), lengths.max().unwrap_or(0));
    names.len() > 3 || most == 1 || (names.len() > 2 && least + 1 == most)
}
