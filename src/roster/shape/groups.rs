//! The columns that could be a block's teams or its classes, each with its score.

use super::columns::{Column, headed};
use super::weights::*;
use crate::base::grouping::{share, tally};
use crate::roster::cell::*;
use crate::roster::group_name::LARGEST_TEAM;

/// The best column that plainly holds groups, if any beats having none, and all that score close to
/// it. A column that is not plain can cause a warning, but no more.
type Groupings = (Option<usize>, Vec<usize>);

pub(super) fn groupings(all: &[Column], kind: Sense, names: &[usize]) -> Groupings {
    let has_one_a_row = matches!(names, [only] if !all[*only].has_lists);
    let free = all.iter().filter(|one| one.filled > 0.0 && !names.contains(&one.index));
    let ways: Vec<_> = free.map(|it| (it.index, as_groups(it, kind, has_one_a_row, all))).collect();
    let plain = ways.iter().filter(|(_, (score, is_plain))| *is_plain && *score > 0.0);
    let best = plain.min_by(|(_, a), (_, b)| b.0.total_cmp(&a.0));
    let least = best.map_or(0.0, |(_, (score, _))| *score) - MARGIN;
    (best.map(|way| way.0), ways.iter().filter(|(_, it)| it.0 > least).map(|way| way.0).collect())
}

/// A column's score as groups of this `kind`, and whether it plainly holds them.
fn as_groups(column: &Column, kind: Sense, has_one_a_row: bool, all: &[Column]) -> (f64, bool) {
    let (is_team, meaning) = (kind == Team, column.meaning);
    let is_headed = meaning.plainly(&[kind]);
    // Each year has its own class 1.
    let years = headed(all, Grade).filter(|_| !is_team).map_or(&column.keys, |at| &all[at].keys);
    let keys = column.keys.iter().zip(years).filter(|(key, _)| !key.is_empty());
    let sizes = Vec::from_iter(tally(keys).into_values());
    let (&least, &most) = sizes.iter().min().zip(sizes.iter().max()).unwrap_or((&0, &0));
    let (has_several, runs) = (sizes.len() > 1, column.keys.chunk_by(|a, b| a == b).count());
    // Labels such as 장미반 could be names or support groups, so no heading may say otherwise.
    let is_open = column.heading.is_empty() || meaning.is(&[kind]);
    let label = |cell: &Cell| cell.label.filter(|_| is_open || cell.is_group());
    let [teams, classes] = [Team, Class].map(|kind| column.share(|it| label(it) == Some(kind)));
    let (labels, other_labels) = if is_team { (teams, classes) } else { (classes, teams) };
    let mascots = column.mascots * f64::from(is_team && has_several);
    // Years come in runs, and the marks of a gradebook have no such order.
    let is_in_runs = has_several && runs == sizes.len();
    let are_years = meaning.plainly(&[Grade]) && is_in_runs && column.figures > 0.8;
    let lacks_its_own = headed(all, kind).is_none_or(|at| all[at].filled < 0.5);
    let stands_in = lacks_its_own && if is_team { meaning.plainly(&[Table]) } else { are_years };
    let hints: &[Sense] = if is_team { &[Team, Colour, Name] } else { &[Class, Staff] };
    let is_hinted = meaning.is(hints) || labels > 0.8 && meaning.is(&[Team, Status]);
    let is_even = least > 1 && most - least <= 1 && (most <= LARGEST_TEAM) == is_team;
    // Two values that are scattered down a long list come out even by chance.
    let is_by_chance = sizes.len() == 2 && runs > 2 && most > LARGEST_TEAM / 2;
    let is_uneven =
        has_one_a_row && sizes.len() > 2 && (least == 1 || runs > sizes.len() && most > least + 1);
    let in_small = sizes.iter().filter(|&&size| size < 8).sum::<usize>() as f64;
    let words = column.share(|cell| cell.kind == Kind::Word).max(column.says(&[Gender, Yes]));
    let is_marks = |it: &&Column| it.meaning.sense.is_none() && it.filled > 0.7 && it.variety < 0.6;
    let lacks_a_first = is_team && column.has_numbers && column.share(|it| it.text == "1") == 0.0;
    let are_marks = all.iter().filter(is_marks).count() > 1 || lacks_a_first;
    let is_sparse = |it: &Column| it.filled > 0.0 && it.filled < 0.7;
    let has_ticks = |it: &&Column| is_sparse(it) && it.share(|it| it.text.len() > 3) == 0.0;
    let ticks = |row| all.iter().filter(has_ticks).filter(|it| it.is_filled[row]).count();
    let score = score! {
        ANY_GROUPING => true,
        HEADED => is_headed,
        STANDS_IN => stands_in,
        GROUPS_HINTED => is_hinted && !is_headed && has_several,
        HEADED_OTHERWISE => meaning.sense.is_some() && !is_hinted && !stands_in,
        PLAIN_LABELS => labels,
        MASCOTS => mascots,
        EVEN_GROUPS => is_even && has_several && !is_by_chance,
        LONE_TEAMS => share(&sizes, |&size| size == 1 && is_team && has_one_a_row),
        LONE_CLASSES => f64::from(is_uneven && !is_team) * in_small / column.keys.len() as f64,
        OTHER_LABELS => other_labels + words * f64::from(!is_headed),
        UNFILLED => share(&column.keys, |key| key.is_empty() && !is_headed),
        GRADEBOOK => are_marks && meaning.sense.is_none() && labels + mascots < 0.5,
        TICKED => has_ticks(&column) && (0..column.keys.len()).all(|row| ticks(row) == 1),
        BARE_NUMBERS => column.has_numbers,
    };
    let are_mascots = column.heading.is_empty() && mascots >= 0.5;
    (score, is_headed || stands_in || labels > 0.7 || are_mascots)
}
