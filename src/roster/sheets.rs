//! Which of a file's sheets are class lists.

use super::cell::label::GroupKind;
use super::cell::name::{NameForm, PupilName};
use super::file::grid::{Grid, column_letter};
use super::options::Hints;
use super::reading::BlockReading;
use super::shape::sheet::{SheetReading, read_sheet_blocks};
use super::shape::titles::Titles;
use crate::base::finding::{Finding, finding};
use crate::base::message::message;
use crate::base::typed::quote;

pub(super) fn read_grids(grids: &[Grid], hints: &Hints) -> Result<Vec<BlockReading>, Vec<Finding>> {
    let is_open = |grid: &&Grid| !grid.rows.is_empty() || !grid.unsaved.is_empty();
    let is_alone = grids.iter().filter(is_open).count() == 1;
    let in_sheet = |grid: &Grid, error: Finding| match grid.name.as_deref().filter(|_| !is_alone) {
        Some(name) => error.at(message!("place-own-sheet", sheet = quote(name))),
        None => error,
    };
    // Among several sheets, one that nobody asked for may be anything.
    let is_by_chance = !is_alone && hints.sheets.is_empty();
    let (mut blocks, mut refusals, mut must_refuse) = (Vec::new(), Vec::new(), false);
    for grid in grids.iter().filter(|grid| is_open(grid) || grid.passed_over.is_some()) {
        let SheetReading { blocks: mut own, refusal } = match &grid.passed_over {
            Some(why) => {
                SheetReading { blocks: vec![BlockReading::unread(why.clone())], refusal: None }
            }
            None => read_sheet_blocks(grid, hints).map_err(|error| vec![in_sheet(grid, error)])?,
        };
        if own.is_empty() {
            own.push(BlockReading::unread(message!("lists-nobody")));
        }
        if is_by_chance
            && own.iter().any(BlockReading::has_pupils)
            && Titles::of(grid.name.as_slice()).aside.is_some()
        {
            own = vec![BlockReading::unread(finding!("not-playing"))];
        }
        if let Some(refusal) = refusal {
            must_refuse |= !is_by_chance || refusal.what.id == "two-columns";
            refusals.extend(
                [refusal].into_iter().chain(unsaved(grid)).map(|error| in_sheet(grid, error)),
            );
        }
        own[0].findings.warnings.extend(unsaved(grid));
        blocks.extend(
            own.into_iter().map(|block| BlockReading { sheet: grid.name.clone(), ..block }),
        );
    }
    if must_refuse || blocks.iter().all(|block| block.entries.is_empty()) {
        return Err(if refusals.is_empty() { vec![finding!("roster-empty")] } else { refusals });
    }
    leave_out_lesser_blocks(&mut blocks, is_by_chance);
    Ok(blocks)
}

fn unsaved(grid: &Grid) -> Option<Finding> {
    let &(row, column) = grid.unsaved.first()?;
    Some(finding!(
        "formula-unsaved",
        cell = format!("{}{row}", column_letter(column)),
        count = grid.unsaved.len()
    ))
}

/// Beside a list of pupils, a list of teams is their summary, and a bare list of words is in doubt.
fn leave_out_lesser_blocks(blocks: &mut [BlockReading], are_sheets_by_chance: bool) {
    let has_pupils = blocks.iter().any(BlockReading::has_pupils);
    let has_certain = blocks.iter().any(|block| block.is_certain && block.has_pupils());
    for block in
        blocks.iter_mut().filter(|block| block.left_out.is_none() && !block.entries.is_empty())
    {
        let is_named_for_a_group = block.sheet.as_deref().and_then(GroupKind::perhaps).is_some();
        if has_pupils
            && !block.has_pupils()
            && block.entries.iter().all(|entry| entry.table.is_none())
        {
            match block
                .entries
                .iter()
                .all(|entry| entry.colour.is_empty() && entry.emblem.is_empty())
            {
                true => block.leave_out(message!("lists-nobody")),
                false => block.leave_out(finding!("not-a-list")),
            }
        } else if are_sheets_by_chance && has_certain && !block.is_certain && !is_named_for_a_group
        {
            let is_name = |name: &PupilName| {
                name.form().is_some_and(|form| form != NameForm::Other || !name.given.contains(' '))
            };
            match block.pupils().count() > 2 && block.pupils().all(|(_, name)| is_name(name)) {
                true => block.findings.warn(finding!("taken-for-a-list")),
                false => block.leave_out(finding!("not-a-list")),
            }
        }
    }
}
