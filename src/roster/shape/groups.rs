//! The columns that could be a block's teams or its classes, each with its score.

use super::columns::{Column, headed};
use super::weights::*;
use crate::base::grouping::{share, tally};
use crate::roster::cell::*;
use crate::roster::group_name::LARGEST_TEAM;

/// The best column that plainly holds groups, and all that score close to it. `None` stands for
/// having no such groups. A column that is not plain can cause a warning, but no more.
type Groupings = (Option<usize>, Vec<Option<usize>>);

pub(super) fn groupings(all: &[Column], kind: Sense, names: &[usize]) -> Groupings {
    let has_one_a_row = matches!(names, [only] if !all[*only].has_lists);
    let has_teams = headed(all, Team).is_some_and(|at| all[at].filled > 0.5);
    let mut ways = vec![(None, 0.0, true)];
    for one in all.iter().filter(|one| one.filled > 0.0 && !names.contains(&one.index)) {
        let (score, is_plain) = as_groups(one, kind, has_one_a_row, all);
        let is_seating = has_teams && one.meaning.is(&[Table]);
        ways.extend((!is_seating).then_some((Some(one.index), score, is_plain)));
    }
    ways.sort_by(|a, b| b.1.total_cmp(&a.1));
    let &(best, score, _) = ways.iter().find(|way| way.2).expect("having no groups is plain");
    (best, ways.iter().filter(|way| way.1 > score - MARGIN).map(|way| way.0).collect())
}

/// The share of cells that are labels. Those that could be names, such as 나조 or 장미반, count only
/// if nearly all are, and no heading says that they are something else.
fn labels(column: &Column, kind: Sense) -> f64 {
    let possible = column.share(|cell| cell.label == Some(kind));
    let is_open = possible > 0.9 && (column.heading.is_empty() || column.meaning.is(&[kind]));
    if is_open { possible } else { column.share(|cell| cell.kind == Kind::Group(kind)) }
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
    let (own_labels, mascots) = (labels(column, kind), column.mascots * f64::from(is_team));
    let runs = column.keys.chunk_by(|a, b| a == b).count();
    // Numbered groups with their members beside them are teams, and their labels reveal nothing.
    let has_members = !has_one_a_row && column.variety == 1.0 && column.has_numbers;
    let for_teams = meaning.is(&[Team]) && !meaning.is_plain && has_members;
    // Years come in runs, and the marks of a gradebook have no such order.
    let are_years = runs == sizes.len() && runs > 1 && column.figures > 0.8;
    let for_classes = meaning.plainly(&[Grade]) && are_years && headed(all, Class).is_none();
    let stands_in = if is_team { for_teams || meaning.plainly(&[Table]) } else { for_classes };
    let hints: &[Sense] = if is_team { &[Team, Table, Colour] } else { &[Class, Staff] };
    let is_hinted = meaning.is(hints) || (own_labels > 0.8 && meaning.is(&[Team, Status]));
    // Two values that are scattered down a long list come out even by chance.
    let is_by_chance = sizes.len() == 2 && runs > 2 && most > LARGEST_TEAM / 2;
    let is_even = least > 1 && most - least <= 1 && (most <= LARGEST_TEAM) == is_team;
    let in_small = sizes.iter().filter(|&&size| size < 8).sum::<usize>() as f64;
    let is_scattered = runs > sizes.len() && most > least + 1;
    let is_uneven = has_one_a_row && (least == 1 || is_scattered) && sizes.len() > 2;
    let words = column.share(|cell| cell.kind == Kind::Word).max(column.says(&[Gender, Yes]));
    let (has_several, unheaded) = (sizes.len() > 1, f64::from(!is_headed));
    let is_marks = |it: &&Column| it.meaning.sense.is_none() && it.filled > 0.7 && it.variety < 0.6;
    let lacks_a_first = is_team && column.has_numbers && column.share(|it| it.text == "1") == 0.0;
    let are_marks = all.iter().filter(is_marks).count() > 1 || lacks_a_first;
    let has_ticks = |it: &&Column| it.filled < 0.7 && it.share(|it| it.text.len() > 3) == 0.0;
    let is_one_tick_a_row = || {
        let ticked = Vec::from_iter(all.iter().filter(|one| one.filled > 0.0 && has_ticks(one)));
        (0..column.keys.len())
            .all(|row| ticked.iter().filter(|one| one.is_filled[row]).count() == 1)
    };
    let score = score! {
        ANY_GROUPING => true,
        HEADED => is_headed,
        STANDS_IN => stands_in,
        GROUPS_HINTED => is_hinted && !stands_in && !is_headed && has_several,
        HEADED_OTHERWISE => meaning.sense.is_some() && !is_hinted && !stands_in,
        PLAIN_LABELS => own_labels,
        MASCOTS => mascots * f64::from(has_several),
        EVEN_GROUPS => is_even && !is_by_chance && has_several,
        LONE_TEAMS => share(&sizes, |&size| size == 1 && is_team && has_one_a_row),
        LONE_CLASSES => f64::from(is_uneven && !is_team) * in_small / column.keys.len() as f64,
        OTHER_LABELS => labels(column, if is_team { Class } else { Team }) + words * unheaded,
        LABELS_LIKE_PEOPLE => column.share(|cell| is_team && !is_headed && cell.is_person()),
        UNFILLED => share(&column.keys, |key| key.is_empty()) * unheaded,
        GRADEBOOK => are_marks && meaning.sense.is_none() && own_labels + mascots < 0.5,
        TICKED => has_ticks(&column) && is_one_tick_a_row(),
        BARE_NUMBERS => column.has_numbers,
    };
    let are_mascots = column.heading.is_empty() && mascots >= 0.5;
    (score, is_headed || stands_in || own_labels > 0.7 || are_mascots)
}
