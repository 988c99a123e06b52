//! Signs that one sheet holds several groups which no label names.

use std::collections::{BTreeMap, HashSet};

use super::columns::LARGEST_TEAM;
use super::titles::Titles;
use crate::base::finding::{Finding, finding};
use crate::base::typed::quote;
use crate::roster::cell::label::is_mascot;
use crate::roster::cell::name::PupilName;
use crate::roster::file::grid::GridRow;
use crate::roster::reading::{BlockReading, Entry, rows_place};

/// Lists that have a caption each, and no other class, are named by their captions.
pub(super) fn name_by_captions(blocks: &mut [BlockReading], titles: &[Titles]) {
    let is_unnamed = |block: &BlockReading| {
        block.has_pupils() && block.entries.iter().all(|entry| entry.class.is_empty())
    };
    let mut lists: Vec<(&mut BlockReading, &Titles)> =
        blocks.iter_mut().zip(titles).filter(|(block, _)| is_unnamed(block)).collect();
    let captions: HashSet<&String> =
        lists.iter().filter_map(|(_, titles)| titles.caption.as_ref()).collect();
    let mut people = HashSet::new();
    let repeated = lists
        .iter()
        .flat_map(|(block, _)| block.pupils())
        .filter(|(_, name)| !people.insert(name.identity()))
        .count();
    // The same people under another caption are a summary.
    let starts_untitled = lists.first().is_some_and(|(_, titles)| titles.caption.is_none());
    if captions.len() < 2 || starts_untitled || repeated * 4 > people.len() {
        return;
    }
    let has_teams =
        lists.iter().any(|(block, _)| block.entries.iter().any(|entry| !entry.team.is_empty()));
    let are_teams = !has_teams
        && captions.iter().all(|caption| is_mascot(caption))
        && people.len() as f64 <= LARGEST_TEAM * captions.len() as f64;
    let is_small = !has_teams && !are_teams && people.len() < 8 * captions.len();
    let mut caption = String::new();
    for (block, titles) in &mut lists {
        caption = titles.caption.clone().unwrap_or(caption);
        for entry in &mut block.entries {
            (if are_teams { &mut entry.team } else { &mut entry.class }).clone_from(&caption);
        }
        if is_small {
            block.findings.warn(finding!("caption-taken-for-class", caption = quote(&caption)));
        }
    }
}

/// Warns where numbers start again or gaps part the rows, and yet the pupils are read as one group.
pub(super) fn doubt_seams(blocks: &mut [BlockReading], rows: &[GridRow]) {
    blocks.iter_mut().for_each(classes_from_school_numbers);
    let rank = |number: usize| rows.partition_point(|row| row.number < number);
    type Member<'a> = (usize, &'a Entry, &'a PupilName);
    let mut groups: BTreeMap<(&str, &str), Vec<Member<'_>>> = BTreeMap::new();
    for (index, block) in blocks.iter().enumerate() {
        block.pupils().for_each(|(entry, name)| {
            groups.entry((&entry.class, &entry.team)).or_default().push((index, entry, name))
        });
    }
    let mut doubts: Vec<(usize, Finding)> = Vec::new();
    for ((_, team), mut pupils) in groups {
        let mut seen = HashSet::new();
        pupils.retain(|(.., name)| seen.insert(name.identity()));
        let mut numbers = HashSet::new();
        let again: Vec<_> = pupils
            .iter()
            .filter(|(_, entry, _)| entry.number.is_some_and(|number| !numbers.insert(number)))
            .collect();
        let runs: Vec<_> = pupils
            .chunk_by(|(_, a, _), (_, b, _)| {
                b.row <= a.row || b.row - a.row == rank(b.row) - rank(a.row)
            })
            .collect();
        let (least, most) = runs.iter().fold((usize::MAX, 0), |(least, most), run| {
            (least.min(run.len()), most.max(run.len()))
        });
        match (&again[..], &runs[..]) {
            ([(block, entry, _), _, ..], _)
                if pupils.iter().map(|(_, entry, _)| entry.row).collect::<HashSet<_>>().len()
                    > 1 =>
            {
                doubts.push((*block, finding!("numbers-start-again").at(rows_place(&[entry.row]))))
            }
            (_, [_, second, ..])
                if team.is_empty() && numbers.is_empty() && least >= 3 && least * 3 >= most * 2 =>
            {
                doubts.push((
                    second[0].0,
                    finding!("gap-in-list").at(rows_place(&[second[0].1.row])),
                ));
            }
            _ => {}
        }
    }
    doubts.into_iter().take(3).for_each(|(block, doubt)| blocks[block].findings.warn(doubt));
}

/// A Korean school number such as 30201 is year 3, class 2, pupil 1.
fn classes_from_school_numbers(block: &mut BlockReading) {
    let school_number = |entry: &Entry| {
        entry.number.filter(|number| {
            (1_000..100_000).contains(number) && number % 100 <= 60 && entry.class.is_empty()
        })
    };
    let Some(numbers) = block.entries.iter().map(school_number).collect::<Option<Vec<usize>>>()
    else {
        return;
    };
    let classes: HashSet<usize> = numbers.iter().map(|number| number / 100).collect();
    let firsts: HashSet<usize> =
        numbers.iter().filter(|number| *number % 100 <= 2).map(|number| number / 100).collect();
    if classes.len() > 1 && firsts == classes {
        for (entry, number) in block.entries.iter_mut().zip(numbers) {
            let per_year = if number < 10_000 { 1_000 } else { 10_000 };
            entry.class = format!("{}-{}", number / per_year, number % per_year / 100);
        }
        block.findings.warn(finding!("classes-from-numbers"));
    }
}
