//! The cells and marks of an xlsx workbook.

use std::collections::HashMap;
use std::io::Cursor;
use std::ops::Range;

use calamine::{DataRef, Xlsx};
use zip::ZipArchive;

use super::grid::{GridBuilder, SheetMarks};
use super::parts::{Bytes, damaged, each_tag, spans, value_text, xml_attribute};
use crate::base::finding::Finding;

/// Cell by cell: calamine's whole-sheet reader allocates the rectangle round a single far-flung
/// cell.
pub(super) fn read_sheet(
    book: &mut Xlsx<Bytes<'_>>,
    name: &str,
    builder: &mut GridBuilder,
) -> Result<SheetMarks, Finding> {
    let merged = spans(book.merge_cells_by_sheet_name(name).unwrap_or_default());
    let mut marks = SheetMarks { merged, ..SheetMarks::default() };
    let index = |(row, column): (u32, u32)| (row as usize, column as usize);
    let mut cells = book.worksheet_cells_reader(name).map_err(|_| damaged())?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| damaged())? {
        let (row, column) = index(cell.get_position());
        let text = value_text(&cell.get_value().clone().into());
        builder.put(row, column, &text)?;
        let font = cells.styles().get(style).and_then(|style| style.font.as_ref());
        if !text.is_empty() && font.is_some_and(|font| font.has_strikethrough()) {
            marks.struck.push((row, column));
        }
    }
    drop(cells);
    let mut cells = book.worksheet_cells_reader(name).map_err(|_| damaged())?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(|_| damaged())? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            marks.unsaved.push(index(cell.pos));
        }
    }
    Ok(marks)
}

/// For each sheet in order, the rows that are hidden or filtered out.
pub(super) fn hidden_rows(bytes: &[u8]) -> Option<Vec<Vec<Range<usize>>>> {
    let archive = &mut ZipArchive::new(Cursor::new(bytes)).ok()?;
    let (mut sheets, mut targets) = (Vec::new(), HashMap::new());
    each_tag(archive, "xl/workbook.xml", |tag| {
        if tag.local_name().as_ref() == "sheet" {
            sheets.push(xml_attribute(tag, "id"));
        }
    })?;
    each_tag(archive, "xl/_rels/workbook.xml.rels", |tag| {
        targets.insert(xml_attribute(tag, "Id"), xml_attribute(tag, "Target").unwrap_or_default());
    })?;
    let of_sheet = |id: &Option<String>| {
        let target = targets.remove(id).unwrap_or_default();
        let entry = format!("xl/{}", target.trim_start_matches('/').trim_start_matches("xl/"));
        let (mut hidden, mut number) = (Vec::new(), 0_usize);
        each_tag(archive, &entry, |tag| {
            if tag.local_name().as_ref() == "row" {
                number = xml_attribute(tag, "r")
                    .and_then(|r| r.parse().ok())
                    .unwrap_or(number.saturating_add(1));
                if xml_attribute(tag, "hidden").is_some_and(|flag| flag == "1" || flag == "true") {
                    hidden.push(number.saturating_sub(1)..number);
                }
            }
        });
        hidden
    };
    Some(sheets.iter().map(of_sheet).collect())
}
