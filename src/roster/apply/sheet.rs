//! Reading each block of a sheet by its best plan.

use super::entries::fill_classes;
use super::rows::read_rows;
use crate::base::finding::{Finding, finding};
use crate::base::limits;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::{Grid, GridRow, column_letter};
use crate::roster::options::{Chosen, Hints};
use crate::roster::reading::{BlockReading, Layout, RowRole, kept};
use crate::roster::shape::*;
use crate::roster::table_numbers::fill_tables;

/// A block's reading, or why it could not be read.
type Outcome = Result<BlockReading, Finding>;

fn rows_of<'a>(rows: &'a [GridRow], cells: &'a [Vec<Cell<'a>>]) -> Vec<Row<'a>> {
    let rows = rows.iter().zip(cells).map(|(grid, cells)| Row { grid, cells });
    rows.filter(|row| !row.cells.is_empty()).collect()
}

/// The blocks of a sheet, and why any of them could not be read.
pub(super) fn read_sheet(grid: &Grid, hints: &Hints) -> (Vec<BlockReading>, Vec<Finding>) {
    let top = |column: usize| grid.rows.iter().take(20).map(move |row| row.own(column));
    let mut hidden = grid.hidden_columns.clone();
    hidden.retain(|&column| !hints.asks_for(column, top(column)));
    let cells: Vec<_> = grid.rows.iter().map(|row| Cell::all_in(row, &hidden)).collect();
    let blocks = blocks(&rows_of(&grid.rows, &cells), hints);
    if blocks.len() > limits::KITS {
        return (Vec::new(), vec![finding!("too-many-lists", limit = limits::KITS)]);
    }
    let (mut readings, mut all_titles, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
    let (mut titles, is_alone) = (Titles::default(), blocks.len() == 1);
    for mut block in blocks {
        // A long list repeats its headings on each page, but not its title.
        titles = Titles { class: titles.class, grade: titles.grade, ..Titles::default() };
        block.titles.iter().for_each(|row| titles.note_row(row.cells));
        all_titles.push(titles.clone());
        let section = titles.section.take().filter(|_| !is_alone);
        let mut rows = block.titles.iter().chain(&block.head).chain(&block.body);
        let span = rows.next().map(|top| top.grid.number..=rows.last().unwrap_or(top).grid.number);
        let reading = read_block(&mut block, &mut titles, hints).map_err(|why| refusals.push(why));
        let mut reading = reading.unwrap_or(BlockReading::unread(message!("lists-nobody")));
        set_aside(&mut reading, section);
        readings.push(BlockReading { span, ..reading });
    }
    if hints.class_column.is_none() {
        name_by_captions(&mut readings, &all_titles);
        readings.iter_mut().for_each(name_by_numbers);
        readings.iter_mut().for_each(fill_classes);
        if !all_titles.iter().any(|titles| titles.section == Some(Gender)) {
            doubt_seams(&mut readings, &grid.rows);
        }
    }
    if is_lone_team(&readings) {
        readings[0].entries.iter_mut().for_each(|entry| entry.team.clear());
    }
    readings.iter_mut().for_each(fill_tables);
    (readings, refusals)
}

fn read_block(block: &mut Block, titles: &mut Titles, hints: &Hints) -> Outcome {
    let (notes, own) = (take_notes(&mut block.body), &columns(block));
    let chosen = &hints.among(&own.iter().map(|one| one.heading).collect::<Vec<_>>())?;
    let names = Names::best(own, chosen);
    let is_free = hints.columns().all(|(sense, _)| hints.denies(sense));
    let rival = names.as_ref().map_or(0.0, |names| names.score);
    let typed = is_free.then(|| read_typed(block, rival, titles)).flatten();
    let mut reading = typed.unwrap_or_else(|| {
        let plan = Plan::new(block, own, chosen, names?);
        match chosen.mix.iter().find(|&&at| plan.role(at) != Some(Mix)) {
            Some(&at) => Err(finding!("nothing-to-mix", column = column_letter(at))),
            None => Ok(apply(plan, titles)),
        }
    })?;
    // Teams come from titles and typed lines too, and not only from a column.
    if chosen.team == Some(None) {
        reading.entries.retain(|entry| entry.pupil.is_some());
        reading.entries.iter_mut().for_each(|entry| entry.team.clear());
    }
    let title = || (RowRole::Title, message!("row-above-headings").into());
    block.titles.iter().for_each(|row| reading.mark(row.grid.number, title()));
    let head = || (RowRole::Heading, message!("row-headings").into());
    block.head.iter().for_each(|row| reading.mark(row.grid.number, head()));
    reading.people_left_out += notes.iter().filter(|(_, it)| it.0 == RowRole::LeftOut).count();
    notes.into_iter().for_each(|(row, verdict)| reading.mark(row, verdict));
    reading.rows.sort_by_key(|row| row.number);
    reading.rows.dedup();
    Ok(reading)
}

/// Reads a block as typed teams, unless that scores less than the `rival` reading of its columns.
fn read_typed(block: &Block, rival: f64, titles: &mut Titles) -> Option<Outcome> {
    let (lines, doubts): (Vec<_>, Vec<_>) = rewritten(block).into_iter().unzip();
    let cells: Vec<_> = lines.iter().map(|line| Cell::all_in(line, &[])).collect();
    let typed = &Block { body: rows_of(&lines, &cells), is_typed: true, ..Block::default() };
    let both @ [labels, people] = &columns(typed)[..] else { return None };
    let lead = as_typed_teams(labels, people) - rival;
    if lead.abs() < MARGIN && labels.share(|cell| cell.is_group()) < 1.0 {
        return Some(Err(finding!("teams-or-pupils")));
    }
    let chosen = &Chosen { team: Some(Some(0)), ..Chosen::default() };
    let plan = (lead > 0.0).then(|| Plan::new(typed, both, chosen, Names::of(&[people], lead)))?;
    let mut reading = apply(plan, titles);
    let doubts = lines.iter().zip(doubts).filter_map(|(line, doubt)| Some((line.number, doubt?)));
    doubts.for_each(|(number, doubt)| reading.mark(number, kept(doubt)));
    Some(Ok(BlockReading { layout: Some(Layout::Lines), columns: Vec::new(), ..reading }))
}

fn apply(mut plan: Plan, titles: &mut Titles) -> BlockReading {
    let over = plan.names.columns.iter().map(|&at| titles.over(&plan.columns[at], &plan));
    let (mut reading, layout) = match plan.names.is_across {
        true => (read_rows(&plan, &mut over.collect::<Vec<_>>()), Layout::Across),
        false => (read_rows(&plan, std::slice::from_mut(titles)), Layout::List),
    };
    doubt_lines(&mut reading, &plan);
    let is_certain = plan.is_certain();
    plan.readings.sort_by_key(|column| column.index);
    BlockReading { layout: Some(layout), columns: plan.readings, is_certain, ..reading }
}
