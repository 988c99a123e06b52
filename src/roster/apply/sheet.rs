//! Reading each block of a sheet by its best plan.

use super::rows::read_rows;
use super::seams::{doubt_lines, doubt_seams, fill_classes, name_by_captions};
use crate::base::finding::{Finding, finding};
use crate::base::limits;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::{Grid, GridRow};
use crate::roster::group_name::LARGEST_TEAM;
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
        block.is_alone = is_alone;
        let mut rows = block.titles.iter().chain(&block.head).chain(&block.body);
        let span = rows.next().map(|top| top.grid.number..=rows.last().unwrap_or(top).grid.number);
        let reading = read_block(&mut block, &mut titles, hints).map_err(|why| refusals.push(why));
        let mut reading = reading.unwrap_or(BlockReading::unread(message!("lists-nobody")));
        reading.set_aside(section);
        readings.push(BlockReading { span, ..reading });
    }
    if hints.class_column.is_none() {
        name_by_captions(&mut readings, &all_titles);
        readings.iter_mut().for_each(fill_classes);
        if !all_titles.iter().any(|titles| titles.section == Some(Gender)) {
            doubt_seams(&mut readings, &grid.rows);
        }
    }
    readings.iter_mut().for_each(fill_tables);
    (readings, refusals)
}

fn read_block(block: &mut Block, titles: &mut Titles, hints: &Hints) -> Outcome {
    let (notes, own) = (take_notes(&mut block.body), &columns(block));
    let chosen = &hints.among(&own.iter().map(|one| one.heading).collect::<Vec<_>>())?;
    let is_about_teams = block.titles.iter().flat_map(|row| row.cells).any(speaks_of_teams);
    let names = Names::best(own, chosen, is_about_teams);
    let is_free = hints.columns().all(|(sense, _)| hints.denies(sense));
    let rival = names.as_ref().map_or(0.0, |names| names.score);
    let typed = is_free.then(|| read_typed(block, rival, titles)).flatten();
    let mut reading =
        typed.unwrap_or_else(|| Ok(apply(block, Plan::of(own, chosen, names?)?, titles)))?;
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
    let plan = Plan::of(both, chosen, Names::of(&[people], lead)).ok().filter(|_| lead > 0.0)?;
    let mut reading = apply(typed, plan, titles);
    let doubts = lines.iter().zip(doubts).filter_map(|(line, doubt)| Some((line.number, doubt?)));
    doubts.for_each(|(number, doubt)| reading.mark(number, kept(doubt)));
    Some(Ok(BlockReading { layout: Some(Layout::Lines), columns: Vec::new(), ..reading }))
}

/// A label over a whole class, such as "Team Manager", is only a title.
fn forget_lone_team(reading: &mut BlockReading) {
    let team = reading.entries.get(LARGEST_TEAM).map_or("", |entry| &entry.team);
    let is_title = !team.is_empty() && !has_digit(team) && !is_mascot(team);
    if is_title && reading.entries.iter().all(|entry| entry.team == team) {
        reading.entries.iter_mut().for_each(|entry| entry.team.clear());
    }
}

fn apply(block: &Block, mut plan: Plan, titles: &mut Titles) -> BlockReading {
    let (columns, lead, said) = (plan.columns, plan.lead(), plan.chosen.every_column_is_a_team);
    let are_classes = columns[0].meaning.plainly(&[Class]) || lead.cells.len() > LARGEST_TEAM;
    // Where each column is a group, its heading is one more title over it.
    let over = plan.names.columns.iter().map(|&at| {
        let (mut own, heading) = (titles.clone(), columns[at].heading);
        let kind = possible_label(heading).or(are_classes.then_some(Class)).filter(|_| !said);
        if said || heading.len() == 1 || !Gender.is(heading) {
            own.set(kind.unwrap_or(Team), &whole_number(bare_label(heading)));
        }
        own
    });
    let (mut reading, layout) = match plan.names.is_across {
        true => (read_rows(block, &plan, &mut over.collect::<Vec<_>>()), Layout::Across),
        false => (read_rows(block, &plan, std::slice::from_mut(titles)), Layout::List),
    };
    if block.is_alone && plan.column(Team).is_none() {
        forget_lone_team(&mut reading);
    }
    let is_one_list = lead.is_numbered() || lead.share(|it| it.text.ends_with(',')) > 0.3;
    if plan.chosen.team.is_none() && block.head.is_none() && !is_one_list {
        doubt_lines(&mut reading);
    }
    // A table with one name for each class may be of their teachers.
    let is_by_class = plan.column(Class).is_some_and(|at| columns[at].variety == 1.0);
    let has_full_names = lead.full_names > 0.7 && reading.entries.len() > 1;
    let has_roles = [Team, Class, Mix].iter().any(|&role| plan.column(role).is_some());
    let is_likely = has_roles || has_full_names || plan.names.is_across;
    let is_certain = is_likely && !is_by_class || lead.meaning.is(&OF_PUPILS);
    plan.readings.sort_by_key(|column| column.index);
    BlockReading { layout: Some(layout), columns: plan.readings, is_certain, ..reading }
}
