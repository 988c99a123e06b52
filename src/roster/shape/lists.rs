//! Which blocks are class lists, and where one class ends and the next begins.

use super::plan::Plan;
use super::titles::Titles;
use crate::base::finding::finding;
use crate::base::grouping::share;
use crate::base::message::message;
use crate::base::typed::quote;
use crate::roster::cell::*;
use crate::roster::file::grid::GridRow;
use crate::roster::group_name::LARGEST_TEAM;
use crate::roster::reading::{BlockReading, Entry, kept, rows_place};

/// A run of pupils between gaps counts as a group only if it has at least this many.
const LEAST_GROUP: usize = 3;
/// A line of more names than this is part of a list, and not a team.
const LONGEST_LINE: usize = 8;

/// School numbers such as 30214 give the classes, where nothing else does.
pub(crate) fn name_by_numbers(block: &mut BlockReading) {
    let class = |entry: &Entry| {
        let number = entry.number.filter(|_| entry.class.is_empty())?;
        let (year, class) = (number / 10_000, number / 100 % 100);
        matches!((year, class, number % 100), (1..7, 1..20, ..50))
            .then(|| format!("{year}-{class}"))
    };
    let classes: Option<Vec<String>> = block.entries.iter().map(class).collect();
    if let Some(classes) = classes.filter(|all| all.is_sorted() && all.first() != all.last()) {
        block.entries.iter_mut().zip(classes).for_each(|(entry, class)| entry.class = class);
        block.findings.warn(finding!("classes-from-numbers"));
    }
}

/// Lists with captions of their own, which nothing else tells apart, are classes.
pub(crate) fn name_by_captions(blocks: &mut [BlockReading], titles: &[Titles]) {
    let lists = blocks.iter_mut().zip(titles).filter(|(block, _)| block.has_pupils());
    let named: Vec<_> = lists.filter_map(|(it, over)| Some((it, over.caption.as_ref()?))).collect();
    let are_classes = named.iter().any(|(block, caption)| {
        let (own, first) = (&block.entries[0], &named[0].0.entries[0]);
        own.team.is_empty() && own.class == first.class && *caption != named[0].1
    });
    for (block, caption) in named.into_iter().filter(|_| are_classes) {
        block.findings.warn(finding!("caption-taken-for-class", caption = quote(caption)));
        block.entries.iter_mut().for_each(|entry| entry.class.clone_from(caption));
    }
}

/// Whether a title such as "Team Manager" has made one team of a sheet's whole class.
pub(crate) fn is_lone_team(blocks: &[BlockReading]) -> bool {
    let [BlockReading { entries, columns, .. }] = blocks else { return false };
    let is_of_all = |it: &Entry| !has_digit(&it.team) && it.team == entries[0].team;
    let has_column = columns.iter().any(|column| column.role == Some(Team));
    entries.len() > LARGEST_TEAM && !has_column && entries.iter().all(is_of_all)
}

/// Warns where pupils are read as one list across a gap, or across numbers that start again.
pub(crate) fn doubt_seams(blocks: &mut [BlockReading], rows: &[GridRow]) {
    let is_filled = |number: usize| rows.binary_search_by_key(&number, |row| row.number).is_ok();
    let has_gap = |a: &Entry, b: &Entry| b.row > a.row && !is_filled(b.row - 1);
    let mut last_above: Option<Entry> = None;
    for block in blocks {
        let runs = block.entries.chunk_by(|a, b| !has_gap(a, b));
        let has_groups = runs.filter(|run| run.len() >= LEAST_GROUP).count() > 1;
        let doubt = |(before, entry): (&Entry, &Entry)| match before.number.zip(entry.number) {
            _ if !entry.team.is_empty() || before.class != entry.class => None,
            Some((LEAST_GROUP.., 1)) => Some(finding!("numbers-start-again")),
            Some(_) => None,
            None => (has_groups && has_gap(before, entry)).then(|| finding!("gap-in-list")),
        };
        let all = last_above.iter().chain(&block.entries);
        let doubts = all.clone().zip(all.skip(1)).filter_map(|it| Some((it.1.row, doubt(it)?)));
        let doubts = Vec::from_iter(doubts);
        last_above = block.entries.last().cloned();
        doubts.into_iter().for_each(|(row, doubt)| block.mark(row, kept(doubt)));
    }
}

/// Warns where several short lines of names, which may be teams, are read as one list.
pub(crate) fn doubt_lines(block: &mut BlockReading, plan: &Plan) {
    let lines: Vec<&[Entry]> = block.entries.chunk_by(|a, b| a.row == b.row).collect();
    let may_be_a_team = |it: &&[Entry]| it.len() <= LONGEST_LINE && it[0].team == lines[0][0].team;
    let has_several = block.entries.len() * 2 >= lines.len() * 3;
    let is_numbered = share(&block.entries, |entry| entry.number.is_some()) > 0.7;
    let runs_on = is_numbered || plan.lead().share(|cell| cell.text.ends_with(',')) > 0.3;
    let is_open = plan.chosen.team.is_none() && plan.block.head.is_none() && !runs_on;
    if is_open && lines.len() > 1 && has_several && lines.iter().all(may_be_a_team) {
        let rows: Vec<usize> = lines.iter().map(|line| line[0].row).collect();
        block.findings.warn(finding!("lines-of-several").at(rows_place(&rows)));
    }
}

/// Leaves out a block whose title says that its people are staff or parents, or are away.
pub(crate) fn set_aside(block: &mut BlockReading, title: Option<Sense>) {
    // A sheet called "Parents" may list the pupils, with a column for their parents.
    let mut headings = block.columns.iter().filter_map(|column| column.heading.as_deref());
    let is_of_pupils = headings.any(|it| Senses::within(it).any(&[Pupil, Guardian]));
    let is_aside = matches!(title, Some(Staff | Away)) || title == Some(Guardian) && !is_of_pupils;
    if is_aside && block.has_pupils() {
        block.people_left_out += block.pupils().count();
        block.leave_out(finding!("not-playing"));
    }
}

/// Leaves out the blocks of a file that are not class lists, where it has others that are.
/// `is_by_chance` means that the user chose none of its several sheets.
pub(crate) fn leave_out_others(blocks: &mut [BlockReading], is_by_chance: bool) {
    let has_pupils = blocks.iter().any(BlockReading::has_pupils);
    let has_certain = blocks.iter().any(|block| block.is_certain && block.has_pupils());
    for block in blocks.iter_mut().filter(|block| !block.entries.is_empty()) {
        let is_named_for_a_group = block.sheet.as_deref().and_then(possible_label).is_some();
        // If the file lists pupils, a block with only teams is taken to be a summary of them.
        if has_pupils && block.entries.iter().all(|it| it.pupil.is_none() && it.table.is_none()) {
            block.leave_out(message!("lists-nobody"));
        } else if is_by_chance && has_certain && !block.is_certain && !is_named_for_a_group {
            // This block may not be a roster and may be private, so it is not printed on a guess.
            block.leave_out(finding!("not-a-list"));
        }
    }
}
