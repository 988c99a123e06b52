//! Which of a file's sheets are class lists.

use std::collections::HashSet;

use super::apply::sheet::read_sheet;
use super::cell::*;
use super::file::grid::{Grid, column_letter};
use super::options::Hints;
use super::reading::{BlockReading, ColumnReading};
use super::shape::titles::Titles;
use crate::base::finding::{Finding, finding};
use crate::base::message::message;
use crate::base::typed::quote;

const LISTS_NOBODY: [&str; 2] = ["no-names", "no-pupils"];
const LACKS_A_COLUMN: [&str; 3] = ["no-such-column", "nothing-to-mix", "no-row-of-teams"];

pub(super) fn read_grids(grids: &[Grid], hints: &Hints) -> Result<Vec<BlockReading>, Vec<Finding>> {
    let is_open = |grid: &&Grid| !grid.rows.is_empty() || !grid.unsaved.is_empty();
    let is_alone = grids.iter().filter(is_open).count() == 1;
    let in_sheet = |grid: &Grid, error: Finding| match grid.name.as_deref().filter(|_| !is_alone) {
        Some(name) => error.at(message!("place-own-sheet", sheet = quote(name))),
        None => error,
    };
    // If the user chose none of several sheets, some of them may not be rosters at all.
    let is_asked = !hints.sheets.is_empty();
    let is_by_chance = !is_alone && !is_asked;
    let (mut blocks, mut refusals, mut must_refuse) = (Vec::new(), Vec::new(), false);
    for grid in grids.iter().filter(|grid| is_open(grid) || grid.passed_over.is_some()) {
        let (mut own, mut reasons) = match &grid.passed_over {
            Some(why) => (vec![BlockReading::unread(why.clone())], Vec::new()),
            None => read_sheet(grid, hints.for_sheet(grid.name.as_deref())),
        };
        own.iter_mut().for_each(|block| block.leave_out_unticked(grid));
        own.extend(own.is_empty().then(|| BlockReading::unread(message!("lists-nobody"))));
        let is_read =
            grid.passed_over.is_some() || own.iter().any(|block| !block.entries.is_empty());
        let mut cells = grid.rows.iter().flat_map(|row| row.filled());
        let is_garbled = !is_read && cells.any(|(_, text)| has_lost_letters(text));
        reasons.extend(is_garbled.then(|| finding!("letters-lost")));
        reasons.extend((!is_read).then(|| finding!("no-pupils")));
        // A block that may hold pupils is never passed over in silence.
        let is_question = |why: &Finding| {
            !LISTS_NOBODY.contains(&why.what.id) && !LACKS_A_COLUMN.contains(&why.what.id)
        };
        let question = reasons.iter().find(|why| is_question(why));
        if is_by_chance && Titles::of(grid.name.as_slice()).set_aside() {
            own.iter_mut().for_each(BlockReading::set_aside);
        } else if let Some(why) = question.or(reasons.first().filter(|_| !is_read)) {
            must_refuse |= !is_by_chance || is_question(why);
            let errors = [why.clone()].into_iter().chain(unsaved(grid, &[]));
            refusals.extend(errors.map(|error| in_sheet(grid, error)));
        }
        let lacking = reasons.iter().find(|why| LACKS_A_COLUMN.contains(&why.what.id));
        let doubts =
            [lacking.map(|why| finding!("not-read", why = why.what.clone())), unsaved(grid, &own)];
        own[0].findings.warnings.extend(doubts.into_iter().flatten());
        let named = |block| BlockReading { sheet: grid.name.clone(), is_asked, ..block };
        blocks.extend(own.into_iter().map(named));
    }
    if must_refuse || blocks.iter().all(|block| block.entries.is_empty()) {
        return Err(if refusals.is_empty() { vec![finding!("roster-empty")] } else { refusals });
    }
    let has_pupils = blocks.iter().any(BlockReading::has_pupils);
    let has_certain = blocks.iter().any(|block| block.is_certain && block.has_pupils());
    for block in blocks.iter_mut().filter(|block| !block.entries.is_empty()) {
        let is_named_for_a_group = block.sheet.as_deref().and_then(possible_label).is_some();
        // If the file lists pupils, a block with only teams is taken to be a summary of them.
        let has_tables = block.entries.iter().any(|entry| entry.table.is_some());
        if has_pupils && !block.has_pupils() && !has_tables {
            block.leave_out(message!("lists-nobody"));
        } else if is_by_chance && has_certain && !block.is_certain && !is_named_for_a_group {
            // This block may not be a roster and may be private, so it is not printed on a guess.
            block.leave_out(finding!("not-a-list"));
        }
    }
    Ok(blocks)
}

/// Reports formulas with no saved value, except in columns that are plainly irrelevant.
fn unsaved(grid: &Grid, blocks: &[BlockReading]) -> Option<Finding> {
    let is_other = |column: &&ColumnReading| {
        let meaning = Meaning::of(column.heading.as_deref().unwrap_or("name"));
        column.role.is_none() && !meaning.is_any(&OF_PUPILS) && !meaning.is_any(&[Team, Class])
    };
    let others = blocks.iter().flat_map(|block| &block.columns).filter(is_other);
    let others: HashSet<usize> = others.map(|column| column.index).collect();
    let cells = || grid.unsaved.iter().filter(|(_, column)| !others.contains(column));
    let &(row, column) = cells().next()?;
    let cell = format!("{}{row}", column_letter(column));
    Some(finding!("formula-unsaved", cell = cell, count = cells().count()))
}
