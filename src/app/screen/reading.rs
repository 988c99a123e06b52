//! Shows how each roster was read, as small tables. This also works for a roster that is refused,
//! which is when the user needs it most.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::order::{HOST, Order};
use super::reply::notices;
use crate::base::audience::Audience;
use crate::base::finding::{Finding, Findings, Place};
use crate::base::message::{Arg, Message, message};
use crate::draw::font::fonts::Fonts;
use crate::draw::text::typesetter::Typesetter;
use crate::options::check::Checker;
use crate::roster::excerpt::excerpt;
use crate::roster::file::grid::{Grid, column_letter};
use crate::roster::gather::Class;
use crate::roster::kept::hold_every_word;
use crate::roster::read::read_and_keep;
use crate::roster::reading::{
    BlockReading, ExcerptCell, FileReading, RowReading, RowRole, role_word,
};
use crate::seating::wishes::Wishes;

/// At most this many sheets are shown, which is enough for one per class in a large school.
const MOST_SHEETS: usize = 100;

pub(super) fn of_each_file(order: &Order) -> Value {
    let (mut findings, audience) = (Findings::default(), order.audience);
    let text = &Typesetter::new(Fonts::new(&HOST, None));
    let checker = &mut Checker { values: &order.options, findings: &mut findings, text };
    let (classes, reading, lists) = read_and_keep(&order.rosters, checker, &mut order.inputs());
    let wishes = Wishes::check(&classes, checker);
    let summary = reading.summary();
    let file = |(index, file): (usize, &FileReading)| {
        let blocks: Vec<&BlockReading> =
            reading.blocks.iter().filter(|block| block.file == index).collect();
        let is_about_it = |finding: &&Finding| finding.is_in_file(&file.name);
        // A warning about a doubtful row is shown beside that row, so it is not repeated here.
        let is_elsewhere = |warning: &&Finding| {
            let mut rows = blocks.iter().flat_map(|block| &block.rows);
            !rows.any(|row| row.reason.doubt().is_some() && *row.reason.message() == warning.what)
        };
        let understood = summary.iter().filter(|line| line.names_file(&file.name));
        let warnings = findings.warnings.iter().filter(is_about_it).filter(is_elsewhere);
        let typed = order.rosters[index].bytes().and_then(|bytes| str::from_utf8(bytes).ok());
        let kept = lists[index].as_deref();
        let errors: Vec<&Finding> = findings.errors.iter().filter(is_about_it).collect();
        let warnings: Vec<&Finding> = warnings.collect();
        let sheet = |grid: &Grid| {
            let own: Vec<&BlockReading> =
                blocks.iter().copied().filter(|block| block.sheet == grid.name).collect();
            let source = own.first().map(|block| Place::from(reading.source(block)));
            let is_here = |finding: &Finding| source.iter().any(|at| finding.places.contains(at));
            let [errors, warnings] = [&errors, &warnings].map(|all| {
                let here = all.iter().copied().filter(|finding| is_here(finding));
                here.filter_map(|finding| Some((row_of(finding)?, finding))).collect::<Vec<_>>()
            });
            sheet(grid, &own, &Troubles { errors, warnings }, audience)
        };
        json!({
            "lists": kept,
            "is_whole": kept.zip(typed).is_some_and(|(kept, typed)| hold_every_word(kept, typed)),
            "understood": understood.map(|line| audience.say(line)).collect::<Value>(),
            "is_text": file.grids.iter().all(|grid| grid.name.is_none()),
            "sheets": file.grids.iter().take(MOST_SHEETS).map(sheet).collect::<Value>(),
            "errors": notices(errors.iter().copied(), audience),
            "warnings": notices(warnings.iter().copied(), audience),
        })
    };
    json!({
        "files": reading.files.iter().enumerate().map(file).collect::<Value>(),
        "classes": classes.iter().zip(&wishes).map(class).collect::<Value>(),
        "has_teams": !classes.is_empty() && classes.iter().all(|class| class.pupils.is_empty()),
    })
}

/// Lists the pupils of a class. A pupil's `id` stays the same even if the printed name changes to
/// tell two namesakes apart.
fn class((class, wishes): (&Class, &Wishes)) -> Value {
    let teams: HashMap<&String, &String> = (class.teams.iter())
        .flat_map(|(_, team)| team.members.iter().map(|member| (member, &team.name)))
        .collect();
    let pupils = class.roll.iter().map(|(printed, name)| {
        json!({
            "name": printed,
            "id": name.identity(),
            "team": teams.get(printed),
            "is_absent": wishes.absent.contains(printed),
        })
    });
    json!({
        "name": class.name,
        "pupils": pupils.collect::<Value>(),
        "is_mixed": class.pupils.iter().any(|pupil| pupil.mix != class.pupils[0].mix),
    })
}

/// What is wrong with single rows of a sheet, each with its row's number.
struct Troubles<'a> {
    errors: Vec<(usize, &'a Finding)>,
    warnings: Vec<(usize, &'a Finding)>,
}

/// The one row that a finding is about, if it is about one.
fn row_of(finding: &Finding) -> Option<usize> {
    finding.places.iter().find_map(|place| match place {
        Place::Said(Message { id: "place-rows", args }) => match &args[0].1 {
            Arg::Text(rows) => rows.parse().ok(),
            _ => None,
        },
        _ => None,
    })
}

fn sheet(
    grid: &Grid,
    blocks: &[&BlockReading],
    troubles: &Troubles<'_>,
    audience: Audience,
) -> Value {
    let own = || blocks.iter();
    let troubled = troubles.errors.iter().chain(&troubles.warnings).map(|(number, _)| *number);
    // A row that the teacher has corrected or ruled on stays in the excerpt.
    let ruled = grid.rows.iter().filter(|row| !row.rulings.is_empty()).map(|row| row.number);
    let excerpt = excerpt(grid, blocks, &troubled.chain(ruled).collect::<Vec<_>>());
    let column = |index: usize| {
        let read = own().flat_map(|block| &block.columns).find(|column| column.index == index);
        let role = role_word(read.and_then(|column| column.role));
        json!({
            "letter": column_letter(index),
            "role": role,
            "label": audience.say(&message!("column-role", role = role)),
            "is_doubtful": read.is_some_and(|column| column.reason.doubt().is_some()),
        })
    };
    let doubt = |row: &RowReading| {
        json!({
            "name": row.name,
            "seated": row.role == RowRole::Kept,
            "can_be_ruled": row.can_be_ruled,
            "why": audience.say(row.reason.message()),
            "hint": row.reason.doubt().map(|doubt| audience.problem(doubt).hint),
        })
    };
    let row = |(number, cells): &(usize, Vec<ExcerptCell>)| {
        let marks = || own().flat_map(|block| &block.rows).filter(|row| row.number == *number);
        // A cell that is too long for a name may be a private remark, so it is hidden until the
        // user asks to see it.
        let mut errors = troubles.errors.iter();
        let has_long = errors.any(|(row, it)| row == number && it.what.id == "cell-too-long");
        let cell = |cell: &ExcerptCell| ExcerptCell {
            text: cell.text.clone(),
            is_open: cell.is_open && !(has_long && cell.text.ends_with('…')),
        };
        let [errors, warnings] = [&troubles.errors, &troubles.warnings].map(|all| {
            notices(all.iter().filter(|(row, _)| row == number).map(|(_, it)| *it), audience)
        });
        json!({
            "number": number,
            "errors": errors,
            "warnings": warnings,
            "cells": cells.iter().map(cell).collect::<Vec<_>>(),
            "is_heading": marks().any(|row| row.role == RowRole::Heading),
            "doubts": marks().filter(|row| row.is_in_question()).map(doubt).collect::<Value>(),
        })
    };
    let width = excerpt.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let left_out = own().map(|block| block.left_out.as_ref()).collect::<Option<Vec<_>>>();
    json!({
        "name": excerpt.sheet,
        "left_out": left_out.and_then(|why| Some(audience.say(why.first()?.message()))),
        "columns": (0..width).map(column).collect::<Value>(),
        "rows": excerpt.rows.iter().map(row).collect::<Value>(),
    })
}
