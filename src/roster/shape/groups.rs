//! The columns that could be a block's teams or its classes, each with its score.

use super::columns::{Column, headed};
use super::weights::*;
use crate::base::grouping::tally;
use crate::roster::cell::*;
use crate::roster::group_name::LARGEST_TEAM;

/// The best column that plainly holds groups of this `kind`, and all that score close to it. `None`
/// stands for having no such groups. A column that is not plain can cause a warning, but no more.
pub(super) fn groupings(
    columns: &[Column],
    kind: Sense,
    names: &[usize],
) -> (Option<usize>, Vec<Option<usize>>) {
    let has_one_a_row = matches!(names, [only] if !columns[*only].has_lists);
    let has_teams = headed(columns, Team).is_some_and(|at| columns[at].filled > 0.5);
    let mut all = vec![(None, 0.0, true)];
    for one in columns.iter().filter(|one| one.filled > 0.0 && !names.contains(&one.index)) {
        let (score, is_plain) = as_groups(one, kind, has_one_a_row, columns);
        let is_seating = has_teams && one.meaning.is(Table);
        all.extend((!is_seating).then_some((Some(one.index), score, is_plain)));
    }
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    let &(best, score, _) = all.iter().find(|way| way.2).expect("having no groups is plain");
    (best, all.iter().filter(|way| way.1 > score - MARGIN).map(|way| way.0).collect())
}

/// The share of cells that are labels. Those that could be names, such as 나조 or 장미반, count only
/// if nearly all are, and no heading says that they are something else.
fn labels(column: &Column, kind: Sense) -> f64 {
    let possible = column.share(|cell| cell.label == Some(kind));
    let is_open = column.heading.is_empty() || column.meaning.is(kind);
    if possible > 0.9 && is_open {
        possible
    } else {
        column.share(|cell| cell.kind == Kind::Group(kind))
    }
}

/// A column's score as groups of this `kind`, and whether it plainly holds them.
fn as_groups(column: &Column, kind: Sense, has_one_a_row: bool, all: &[Column]) -> (f64, bool) {
    let (is_team, meaning) = (kind == Team, column.meaning);
    // Each year has its own class 1.
    let grades = headed(all, Grade).filter(|_| !is_team).map(|at| &all[at].keys);
    let year = |row: usize| grades.map(|keys| &keys[row]);
    let keys = column.keys.iter().enumerate().filter(|(_, key)| !key.is_empty());
    let sizes = Vec::from_iter(tally(keys.map(|(row, key)| (year(row), key))).into_values());
    let (hints, other): (&[Sense], _) =
        if is_team { (&[Team, Table, Colour], Class) } else { (&[Class, Staff], Team) };
    let (own_labels, mascots) = (labels(column, kind), column.mascots * if_so(is_team));
    // Numbered groups with their members beside them are teams, and their labels reveal nothing.
    let has_members = !has_one_a_row && column.variety == 1.0 && column.has_numbers();
    let runs = column.keys.chunk_by(|a, b| a == b).count();
    // Years come in runs, and the marks of a gradebook have no such order.
    let years = column.share(|cell| first_number(cell.text).is_some_and(|year| year < 14));
    let are_years = years > 0.8 && runs == sizes.len() && runs > 1;
    let stands_in = match is_team {
        true => meaning.plainly(&[Table]) || meaning.is(Team) && !meaning.is_plain && has_members,
        false => meaning.plainly(&[Grade]) && are_years && headed(all, Class).is_none(),
    };
    let is_headed = meaning.plainly(&[kind]);
    let is_hinted = meaning.is_any(hints) || (own_labels > 0.8 && meaning.is_any(&[Team, Status]));
    let (&least, &most) = sizes.iter().min().zip(sizes.iter().max()).unwrap_or((&0, &0));
    // Two values that are scattered down a long list come out even by chance.
    let is_by_chance = sizes.len() == 2 && runs > 2 && most > LARGEST_TEAM / 2;
    let is_even = least > 1 && most - least <= 1 && (most <= LARGEST_TEAM) == is_team;
    let in_small = sizes.iter().filter(|&&size| size < 4).sum::<usize>() as f64;
    let is_uneven = has_one_a_row && least == 1 && sizes.len() > 2;
    let words = column.share(|cell| cell.kind == Kind::Word).max(column.says(&[Gender, Yes]));
    let (has_several, unheaded) = (if_so(sizes.len() > 1), if_so(!is_headed));
    let unknown = all.iter().filter(|one| one.meaning.sense.is_none() && one.mascots < 0.5);
    let marks = unknown.filter(|one| one.filled > 0.7 && one.variety < 0.6).count();
    let has_ticks = |one: &&Column| {
        let are_ticks = one.cells.iter().all(|cell| cell.text.chars().count() == 1);
        are_ticks && one.filled < 0.7 && (one.meaning.sense.is_none() || one.meaning.is(Team))
    };
    let ticked: f64 = all.iter().filter(has_ticks).map(|one| one.filled).sum();
    let lacks_a_first = column.has_numbers() && column.share(|cell| cell.text == "1") == 0.0;
    let is_unknown = meaning.sense.is_none() && own_labels + mascots < 0.5;
    let score = score(&[
        (ANY_GROUPING, 1.0),
        (HEADED, if_so(is_headed)),
        (STANDS_IN, if_so(stands_in)),
        (GROUPS_HINTED, if_so(is_hinted && !stands_in) * unheaded * has_several),
        (HEADED_OTHERWISE, if_so(meaning.sense.is_some() && !is_hinted && !stands_in)),
        (PLAIN_LABELS, own_labels),
        (MASCOTS, mascots * has_several),
        (EVEN_GROUPS, if_so(is_even && !is_by_chance) * has_several),
        (LONE_TEAMS, share(&sizes, |&size| size == 1) * if_so(is_team && has_one_a_row)),
        (LONE_CLASSES, if_so(is_uneven && !is_team) * in_small / column.keys.len() as f64),
        (OTHER_LABELS, labels(column, other) + words * unheaded),
        (LABELS_LIKE_PEOPLE, column.share(|cell| cell.is_person()) * if_so(is_team) * unheaded),
        (UNFILLED, share(&column.keys, |key| key.is_empty()) * unheaded),
        (GRADEBOOK, if_so(is_unknown && (marks > 1 || is_team && lacks_a_first))),
        (TICKED, if_so(has_ticks(&column) && (ticked - 1.0).abs() < 0.01)),
        (BARE_NUMBERS, if_so(column.has_numbers())),
    ]);
    let are_mascots = column.heading.is_empty() && mascots >= 0.5;
    (score, is_headed || stands_in || own_labels > 0.7 || are_mascots)
}
