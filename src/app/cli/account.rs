//! What `yutkit roster` shows: how each file was read, and who sits where.

use serde_json::{Value, json};

use crate::base::audience::Audience;
use crate::base::choice::Choice;
use crate::base::message::{Message, message};
use crate::base::typed::printable;
use crate::kit::batch::Seated;
use crate::kit::report::KitReport;
use crate::roster::account::column_place;
use crate::roster::file::grid::column_letter;
use crate::roster::reading::{
    BlockReading, ColumnReading, Reading, Reason, RowReading, role_word, row_and_name, rows_place,
};
use crate::teams::team::Team;

pub(super) fn account_text(seated: &Seated, audience: Audience) -> String {
    let mut lines: Vec<String> = Vec::new();
    for block in &seated.reading.blocks {
        lines.extend(block_lines(&seated.reading, block).iter().map(|line| audience.say(line)));
        lines.push(String::new());
    }
    for kit in &seated.tables.kits {
        lines.push(audience.say(&match &kit.class {
            Some(class) => {
                message!("account-class-table", class = printable(class), table = kit.table)
            }
            None => message!("account-table", table = kit.table),
        }));
        let team = |team: &Team| {
            printable(
                format!("  {}: {}", team.name, team.members.join(", "))
                    .trim_end_matches([':', ' ']),
            )
        };
        lines.extend(kit.teams.iter().map(team).filter(|line| !line.is_empty()));
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

fn block_lines(reading: &Reading, block: &BlockReading) -> Vec<Message> {
    let source = reading.source(block);
    let place = block
        .span_place()
        .map_or(source.clone(), |rows| message!("account-span", source = source, rows = rows));
    let what = match &block.left_out {
        Some(reason) => reason.message().clone(),
        None => message!("read-layout", layout = block.layout.map_or("", Choice::word)),
    };
    let mut lines = vec![message!("account-block", place = place, what = what)];
    for column in &block.columns {
        let role = message!("column-role", role = role_word(column.role));
        lines.push(message!(
            "account-column",
            place = column_place(column),
            role = role,
            why = column.reason.message().clone()
        ));
    }
    for rows in
        block.rows.chunk_by(|a, b| a.reason == b.reason && a.name.is_none() && b.name.is_none())
    {
        let place = match rows {
            [only] => row_and_name(only.number, only.name.as_deref()),
            _ => rows_place(&rows.iter().map(|row| row.number).collect::<Vec<_>>()),
        };
        lines.push(message!("account-rows", place = place, why = rows[0].reason.message().clone()));
    }
    lines
}

/// Its `kits` are those of a report, so it is a roster too.
pub(super) fn account_json(seated: &Seated, audience: Audience) -> String {
    let reason = |reason: &Reason| {
        json!({
            "code": reason.message().id,
            "message": audience.say(reason.message()),
            "doubt": reason.doubt().is_some(),
        })
    };
    let column = |column: &ColumnReading| {
        json!({
            "column": column_letter(column.index),
            "heading": column.heading,
            "role": role_word(column.role),
            "reason": reason(&column.reason),
        })
    };
    let row = |row: &RowReading| {
        json!({
            "row": row.number,
            "name": row.name,
            "role": row.role.word(),
            "reason": reason(&row.reason),
        })
    };
    let block = |block: &BlockReading| {
        let file = &seated.reading.files[block.file];
        json!({
            "file": file.name,
            "encoding": file.encoding,
            "sheet": block.sheet,
            "span": block.span.as_ref().map(|span| [span.start(), span.end()]),
            "layout": block.layout.map(Choice::word),
            "left_out": block.left_out.as_ref().map(reason),
            "pupils": block.pupils().count(),
            "columns": block.columns.iter().map(column).collect::<Value>(),
            "rows": block.rows.iter().map(row).collect::<Value>(),
        })
    };
    let account = json!({
        "version": 1,
        "blocks": seated.reading.blocks.iter().map(block).collect::<Value>(),
        "kits": seated.tables.kits.iter().map(KitReport::from).collect::<Vec<_>>(),
        "warnings": audience.problems(&seated.findings.warnings),
    });
    format!("{account:#}\n")
}
