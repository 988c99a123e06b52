//! Merges lists that repeat the same people, and names classes and teams after sheets and files.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use crate::base::finding::finding;
use crate::base::grouping::tally;
use crate::base::limits;
use crate::base::message::message;
use crate::base::typed::{quote, tidy};
use crate::roster::cell::*;
use crate::roster::group_name::{label_key, with_grade};
use crate::roster::pupil_name::PupilName;
use crate::roster::reading::{BlockReading, Entry, Layout, Reading, RowRole, row_and_name};
use crate::roster::shape::*;

/// Each pupil counts once. Of two lists of the same people, the one that says more is read, and
/// whoever is only in the other is added to it.
pub(crate) fn leave_out_repeats(reading: &mut Reading) {
    let rolls = if reading.blocks.len() > 1 { rolls(reading) } else { Vec::new() };
    let mut owners = Owners::default();
    for roll in &rolls {
        match roll.original(&owners) {
            Some((other, known)) => merge(reading, roll, other, &known, &owners),
            None => owners.extend(roll.people.iter().map(|person| (person.as_str(), roll))),
        }
    }
}

/// Removes `repeat` from its block, and moves any pupils that `other` lacks into `other`.
fn merge(reading: &mut Reading, repeat: &Roll, other: &Roll, known: &Owners, seated: &Owners) {
    let source = reading.source(&reading.blocks[other.block]);
    let is_elsewhere = reading.blocks[other.block].file != reading.blocks[repeat.block].file;
    let block = &mut reading.blocks[repeat.block];
    let mut doubts = std::mem::take(&mut block.findings.warnings);
    doubts.retain(|doubt| ["added-from-repeat", "formula-unsaved"].contains(&doubt.what.id));
    let mut added = Vec::new();
    for entry in block.entries.extract_if(.., |entry| entry.class == repeat.class) {
        let is_new = |name: &&PupilName| !known.contains_key(&*name.identity());
        let Some(name) = entry.pupil.as_ref().filter(is_new) else { continue };
        let place = row_and_name(entry.row, Some(&name.given));
        doubts.push(finding!("added-from-repeat", other = source.clone()).at(place));
        added.push(Entry { class: other.class.clone(), team: String::new(), ..entry });
    }
    // Warn if the repeated list leaves out a pupil whom another list seats.
    for row in block.rows.iter().filter(|row| row.role == RowRole::LeftOut) {
        let is_seated = |name: &&str| seated.contains_key(&*PupilName::whole(name).identity());
        let Some(name) = row.name.as_deref().filter(is_seated) else { continue };
        let place = row_and_name(row.number, Some(name));
        doubts.push(finding!("left-out-only-here", other = source.clone()).at(place));
    }
    if block.entries.is_empty() {
        block.people_left_out = 0;
        match repeat.has_teams || is_elsewhere {
            true => block.leave_out(finding!("other-list-read", other = source)),
            false => block.leave_out(message!("same-people", other = source)),
        }
    }
    block.findings.warnings = doubts;
    reading.blocks[other.block].entries.extend(added);
}

/// Fills in missing classes and teams from the names of the sheets and files.
pub(crate) fn name_by_sources(reading: &mut Reading, paths: &[&Path]) {
    let place = |block: &BlockReading| (block.file, block.sheet.clone());
    let seating = reading.blocks.iter().filter(|block| !block.entries.is_empty());
    let sheets_in = tally(seating.map(place).collect::<HashSet<_>>().into_iter().map(|it| it.0));
    let mut homes = HashMap::new();
    for index in 0..reading.blocks.len() {
        let (source, block) = (reading.source(&reading.blocks[index]), &mut reading.blocks[index]);
        if block.entries.is_empty() || block.layout == Some(Layout::Report) {
            continue;
        }
        let stem = paths[block.file].file_stem().filter(|_| sheets_in.len() > 1);
        let is_telling = |it: &String| sheets_in[&block.file] > 1 || plain_label(it) == Some(Class);
        let sheet = block.sheet.clone().filter(is_telling);
        let names =
            Vec::from_iter(stem.map(|it| tidy(&it.to_string_lossy())).into_iter().chain(sheet));
        let titles = Titles::of(&names);
        let is_team = !titles.team.is_empty() && block.entries.iter().all(|it| it.team.is_empty());
        let name = names.iter().rev().nth(usize::from(is_team)).map_or("", String::as_str);
        let class = (is_team && !titles.class.is_empty()).then_some(titles.class);
        let class = class
            .or(class_in_title(name))
            .unwrap_or(name.chars().take(limits::NAME_CHARS).collect());
        for entry in block.entries.iter_mut().filter(|entry| entry.seat.is_none()) {
            let own = if entry.class.is_empty() { &class } else { &entry.class };
            entry.class = with_grade(&titles.grade, own);
            entry.team.push_str(if is_team { &titles.team } else { "" });
        }
        let classes: BTreeSet<&str> = block.entries.iter().map(|entry| &*entry.class).collect();
        for class in classes.into_iter().filter(|class| !is_team && is_quotable(class)) {
            let (home, other) =
                homes.entry(label_key(class)).or_insert((place(block), source.clone()));
            let doubt =
                finding!("class-in-two-places", class = quote(class), other = other.clone());
            block.findings.warnings.extend((*home != place(block)).then_some(doubt));
        }
    }
}
