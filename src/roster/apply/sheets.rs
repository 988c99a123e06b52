//! Which of a file's sheets are class lists.

use std::collections::HashSet;

use super::sheet::read_sheet;
use crate::base::finding::{Finding, finding};
use crate::base::message::message;
use crate::base::typed::quote;
use crate::roster::cell::*;
use crate::roster::file::grid::{Grid, GridRow, column_letter};
use crate::roster::options::Hints;
use crate::roster::reading::BlockReading;
use crate::roster::shape::*;

const FEW_ROWS: usize = 8;
const LISTS_NOBODY: [&str; 2] = ["no-names", "no-pupils"];
const LACKS_A_COLUMN: [&str; 3] = ["no-such-column", "nothing-to-mix", "no-row-of-teams"];

pub(crate) fn read_grids(grids: &[Grid], hints: &Hints) -> Result<Vec<BlockReading>, Vec<Finding>> {
    let is_open = |grid: &&Grid| !grid.rows.is_empty() || !grid.unsaved.is_empty();
    let has_several = grids.iter().filter(is_open).count() != 1;
    let is_asked = !hints.sheets.is_empty();
    // If the user chose none of several sheets, some of them may not be rosters at all.
    let is_by_chance = has_several && !is_asked;
    let (mut blocks, mut refusals, mut must_refuse) = (Vec::new(), Vec::new(), false);
    for grid in grids.iter().filter(|grid| is_open(grid) || grid.passed_over.is_some()) {
        let (mut own, mut reasons) = read_sheet(grid, hints.for_sheet(grid.name.as_deref()));
        let is_beside = grid.name.as_deref().is_some_and(|name| SideSheet.is_within(name));
        if is_by_chance && is_beside && !own.iter().any(|block| block.is_certain) {
            (own, reasons) = Default::default();
        }
        own.iter_mut().for_each(|block| block.leave_out_unticked(grid));
        let why_unread = grid.passed_over.clone().unwrap_or(message!("lists-nobody"));
        own.extend(own.is_empty().then(|| BlockReading::unread(why_unread)));
        let is_read = grid.passed_over.is_some() || own.iter().any(|it| !it.entries.is_empty());
        let mut cells = grid.rows.iter().flat_map(GridRow::filled);
        let is_garbled = !is_read && cells.any(|(_, text)| has_lost_letters(text));
        reasons.extend(is_garbled.then(|| finding!("letters-lost")));
        // A block that may hold pupils is never passed over in silence.
        let lacks = |why: &&Finding| LACKS_A_COLUMN.contains(&why.what.id);
        let question = reasons.iter().find(|it| !LISTS_NOBODY.contains(&it.what.id) && !lacks(it));
        let section = Titles::of(grid.name.as_slice()).section.filter(|_| is_by_chance);
        own.iter_mut().for_each(|block| set_aside(block, section));
        if !matches!(section, Some(Staff | Guardian | Away)) && (question.is_some() || !is_read) {
            // A few rows on a side sheet get a warning, and do not stop the other sheets.
            must_refuse |= !is_by_chance || question.is_some() && grid.rows.len() > FEW_ROWS;
            let why = question.or(reasons.first()).cloned().unwrap_or(finding!("no-pupils"));
            let sheet = grid.name.iter().filter(|_| has_several);
            let place = sheet.map(|name| message!("place-own-sheet", sheet = quote(name)));
            let errors = [why].into_iter().chain(unsaved(grid, &[]));
            refusals.extend(errors.map(|error| place.clone().fold(error, Finding::at)));
        }
        let lacking = question
            .or(reasons.iter().find(lacks))
            .map(|it| finding!("not-read", why = it.what.clone()));
        let doubts = lacking.into_iter().chain(unsaved(grid, &own));
        own[0].findings.warnings.extend(doubts);
        let named = |block| BlockReading { sheet: grid.name.clone(), is_asked, ..block };
        blocks.extend(own.into_iter().map(named));
    }
    if must_refuse || blocks.iter().all(|block| block.entries.is_empty()) {
        return Err(if refusals.is_empty() { vec![finding!("roster-empty")] } else { refusals });
    }
    leave_out_others(&mut blocks, is_by_chance);
    Ok(blocks)
}

/// Reports formulas with no saved value, except in columns that are plainly irrelevant.
fn unsaved(grid: &Grid, blocks: &[BlockReading]) -> Option<Finding> {
    let matters = |it: &str| Meaning::of(it).is(&[&OF_PUPILS[..], &[Team, Class]].concat());
    let unused = blocks.iter().flat_map(|block| &block.columns).filter(|it| it.role.is_none());
    let others = unused.filter(|it| it.heading.as_deref().is_some_and(|it| !matters(it)));
    let others: HashSet<usize> = others.map(|column| column.index).collect();
    let mut cells = grid.unsaved.iter().filter(|(_, column)| !others.contains(column));
    let cell = cells.next().map(|&(row, column)| format!("{}{row}", column_letter(column)))?;
    Some(finding!("formula-unsaved", cell = cell, count = 1 + cells.count()))
}
