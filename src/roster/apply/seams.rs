//! Where one class ends and the next begins, if no column or title says so.

use crate::base::finding::finding;
use crate::base::grouping::tally;
use crate::base::typed::quote;
use crate::roster::file::grid::GridRow;
use crate::roster::reading::{BlockReading, Entry, RowReading, kept, rows_place};
use crate::roster::shape::*;

/// A run of pupils between gaps counts as a group only if it has at least this many.
const LEAST_GROUP: usize = 3;
/// A line of more names than this is part of a list, and not a team.
const LONGEST_LINE: usize = 8;

/// The class in a school number such as 30214.
fn class_in_number(entry: &Entry) -> Option<String> {
    let (year, class, own) = entry.number.map(|all| (all / 10_000, all / 100 % 100, all % 100))?;
    matches!((year, class, own), (1..7, 1..20, ..50)).then(|| format!("{year}-{class}"))
}

/// A pupil with no class, in a list where the others have one, joins her neighbour's. School
/// numbers give the classes where nothing else does.
pub(super) fn fill_classes(block: &mut BlockReading) {
    let Some(first) = block.entries.iter().find(|entry| !entry.class.is_empty()) else {
        let classes: Option<Vec<String>> = block.entries.iter().map(class_in_number).collect();
        if let Some(classes) = classes.filter(|all| all.is_sorted() && all.first() != all.last()) {
            block.entries.iter_mut().zip(classes).for_each(|(entry, class)| entry.class = class);
            block.findings.warn(finding!("classes-from-numbers"));
        }
        return;
    };
    let mut class = first.class.clone();
    for entry in block.entries.iter_mut().filter(|entry| entry.seat.is_none()) {
        if entry.class.is_empty() {
            entry.class.clone_from(&class);
            let (role, reason) = kept(finding!("row-no-class"));
            let (number, name) = (entry.row, entry.pupil.clone().map(|name| name.given));
            block.rows.push(RowReading { number, role, reason, name, can_be_ruled: false });
        }
        class.clone_from(&entry.class);
    }
}

/// Warns where pupils are read as one list across a gap, or across numbers that start again.
pub(super) fn doubt_seams(blocks: &mut [BlockReading], rows: &[GridRow]) {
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
pub(super) fn doubt_lines(block: &mut BlockReading) {
    let lines: Vec<&[Entry]> = block.entries.chunk_by(|a, b| a.row == b.row).collect();
    let may_be_a_team = |line: &&[Entry]| line.len() <= LONGEST_LINE && line[0].team.is_empty();
    let has_several = block.entries.len() * 2 >= lines.len() * 3;
    if lines.len() > 1 && has_several && lines.iter().all(may_be_a_team) {
        let rows: Vec<usize> = lines.iter().map(|line| line[0].row).collect();
        block.findings.warn(finding!("lines-of-several").at(rows_place(&rows)));
    }
}

/// Lists that nothing else tells apart are classes, named by their captions if those differ.
pub(super) fn name_by_captions(blocks: &mut [BlockReading], titles: &[Titles]) {
    let classes = tally(blocks.iter().filter_map(|it| Some(it.pupils().next()?.0.class.clone())));
    let is_unnamed =
        |it: &Entry| it.class.is_empty() || it.team.is_empty() && classes[&it.class] > 1;
    let captions = titles.iter().map(|titles| titles.caption.as_ref());
    let unnamed = blocks
        .iter_mut()
        .zip(captions)
        .filter(|it| it.0.pupils().next().is_some_and(|it| is_unnamed(it.0)));
    let unnamed: Vec<_> = unnamed.filter_map(|(block, caption)| Some((block, caption?))).collect();
    let differ = unnamed.iter().any(|(_, caption)| *caption != unnamed[0].1);
    for (block, caption) in unnamed.into_iter().filter(|_| differ) {
        block.entries.iter_mut().for_each(|entry| entry.class.clone_from(caption));
        block.findings.warn(finding!("caption-taken-for-class", caption = quote(caption)));
    }
}
