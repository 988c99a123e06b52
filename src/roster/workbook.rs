//! Workbooks to tables, through calamine.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx};

use super::options::Hints;
use super::refusals::{empty, too_many_rows, unreadable};
use super::table::{Row, Table};
use super::{cells, extent};
use crate::base::limits;
use crate::base::panics::contain;
use crate::base::problem::Problem;
use crate::base::typed::{quote, tidy};

type Source<'a> = Cursor<&'a [u8]>;

fn damaged() -> Problem {
    Problem::new(
        "the workbook is damaged or cut short",
        "open it in a spreadsheet, and save it again as .xlsx or .csv",
    )
}

fn encrypted() -> Problem {
    Problem::new(
        "the workbook is encrypted",
        "open it with its password, and save a copy without one as .xlsx or .csv",
    )
}

/// xlsx or ods.
pub(super) fn zipped(bytes: &[u8], hints: &Hints) -> Result<Vec<Table>, Problem> {
    contain(|| {
        let names = unzip_within_limit(bytes)?;
        let has = |start: &str| names.iter().any(|name| name.starts_with(start));
        if has("xl/workbook.xml") {
            tables(Xlsx::new(Cursor::new(bytes)).map_err(|_| damaged())?, hints, xlsx_sheet)
        } else if is_locked_ods(bytes) {
            Err(encrypted())
        } else if has("content.xml") {
            check_extent(extent::of_ods(bytes))?;
            let book = Ods::new(Cursor::new(bytes)).map_err(|_| damaged())?;
            tables(book, hints, whole_sheet)
        } else if has("Contents/") {
            Err(unreadable("a Hangul (.hwpx) document"))
        } else {
            Err(unreadable("a document or archive, and not an .xlsx or .ods workbook"))
        }
    })
    .unwrap_or_else(|| Err(damaged()))
}

/// xls, or another kind of file in the same container.
pub(super) fn compound(bytes: &[u8], hints: &Hints) -> Result<Vec<Table>, Problem> {
    let holds = |needle: &[u8]| bytes.windows(needle.len()).any(|window| window == needle);
    let has_stream =
        |name: &str| holds(&name.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    if holds(b"HWP Document File") {
        return Err(unreadable("a Hangul (.hwp) document"));
    }
    if has_stream("EncryptedPackage") {
        return Err(encrypted());
    }
    if has_stream("WordDocument") {
        return Err(unreadable("a word processor's document"));
    }
    contain(|| {
        check_extent(extent::of_xls(bytes))?;
        let book = Xls::new(Cursor::new(bytes)).map_err(|error| {
            if matches!(error, XlsError::Password) { encrypted() } else { damaged() }
        })?;
        tables(book, hints, |book, name| {
            let mut grid = whole_sheet(book, name)?;
            grid.spread(&book.merge_cells_by_sheet_name(name).unwrap_or_default());
            Ok(grid)
        })
    })
    .unwrap_or_else(|| Err(damaged()))
}

fn check_extent(cells: Option<u64>) -> Result<(), Problem> {
    if cells.ok_or_else(damaged)? <= limits::CELLS {
        return Ok(());
    }
    let message = format!(
        "its sheets span more than the limit of {} million cells",
        limits::CELLS / 1_000_000
    );
    Err(Problem::new(
        message,
        "copy just the class list to a new workbook, and save it as .xlsx or .csv",
    ))
}

fn is_locked_ods(bytes: &[u8]) -> bool {
    let manifest = || {
        io::read_to_string(
            zip::ZipArchive::new(Cursor::new(bytes)).ok()?.by_name("META-INF/manifest.xml").ok()?,
        )
        .ok()
    };
    manifest().is_some_and(|manifest| manifest.contains("encryption-data"))
}

/// The names in an archive. Every entry is unzipped and counted, since the sizes that it states may
/// lie.
fn unzip_within_limit(bytes: &[u8]) -> Result<Vec<String>, Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let (mut names, mut total) = (Vec::new(), 0);
    for index in 0..archive.len() {
        let locked = |error| {
            matches!(
                error,
                zip::result::ZipError::UnsupportedArchive(zip::result::ZipError::PASSWORD_REQUIRED)
            )
        };
        let entry = archive
            .by_index(index)
            .map_err(|error| if locked(error) { encrypted() } else { damaged() })?;
        names.push(String::from_utf8_lossy(entry.name_raw()).into_owned());
        total += io::copy(&mut entry.take(limits::UNZIPPED_BYTES + 1 - total), &mut io::sink())
            .map_err(|_| damaged())?;
        if total > limits::UNZIPPED_BYTES {
            let message = format!(
                "it unzips to more than the limit of {} MB",
                limits::UNZIPPED_BYTES / 1_000_000
            );
            return Err(Problem::new(message, "save just the class list, as .xlsx or .csv"));
        }
    }
    Ok(names)
}

fn tables<'a, B: Reader<Source<'a>>>(
    mut book: B,
    hints: &Hints,
    read: impl Fn(&mut B, &str) -> Result<Grid, Problem>,
) -> Result<Vec<Table>, Problem> {
    let sheets = book.sheets_metadata().to_vec();
    let chosen: Vec<_> = match &hints.sheet {
        None => sheets
            .iter()
            .filter(|sheet| {
                sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
            })
            .collect(),
        Some(asked) => {
            let by_name = sheets
                .iter()
                .find(|sheet| tidy(&sheet.name).to_lowercase() == asked.to_lowercase());
            vec![
                by_name
                    .or_else(|| sheets.get(asked.parse::<usize>().ok()?.checked_sub(1)?))
                    .ok_or_else(|| {
                        let names: Vec<String> =
                            sheets.iter().take(20).map(|sheet| quote(&sheet.name)).collect();
                        Problem::new(
                            format!("there is no sheet {}", quote(asked)),
                            format!("give --sheet one of {}", names.join(", ")),
                        )
                    })?,
            ]
        }
    };
    let (mut tables, mut total) = (Vec::new(), 0);
    for sheet in chosen {
        let rows: Vec<Row> = read(&mut book, &sheet.name)?
            .0
            .into_iter()
            .map(|(row, cells)| Row { number: row as usize + 1, cells })
            .collect();
        total += rows.len();
        if total > limits::ROWS + 1 {
            return Err(too_many_rows());
        }
        if !rows.is_empty() {
            tables.push(Table { sheet: Some(tidy(&sheet.name)), rows });
        }
    }
    if tables.is_empty() { Err(empty()) } else { Ok(tables) }
}

/// Cell by cell: calamine's whole-sheet reader allocates the rectangle round a single far-flung
/// cell.
fn xlsx_sheet(book: &mut Xlsx<Source<'_>>, name: &str) -> Result<Grid, Problem> {
    let mut grid = Grid::default();
    let mut reader = book.worksheet_cells_reader(name).map_err(|_| damaged())?;
    while let Some(cell) = reader.next_cell().map_err(|_| damaged())? {
        grid.set(cell.get_position(), &cell.get_value().clone().into())?;
    }
    drop(reader);
    grid.spread(&book.merge_cells_by_sheet_name(name).unwrap_or_default());
    Ok(grid)
}

fn whole_sheet<'a, B: Reader<Source<'a>>>(book: &mut B, name: &str) -> Result<Grid, Problem> {
    let range = book.worksheet_range(name).map_err(|_| damaged())?;
    let (top, left) = range.start().unwrap_or_default();
    let mut grid = Grid::default();
    for (row, column, value) in range.used_cells() {
        grid.set((top + row as u32, left + column as u32), value)?;
    }
    Ok(grid)
}

/// The rows that have anything in them, by index.
#[derive(Default)]
struct Grid(BTreeMap<u32, Vec<String>>);

impl Grid {
    fn set(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), Problem> {
        let text = match value {
            Data::DateTime(date) if date.is_datetime() => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year:04}-{month:02}-{day:02}")
            }
            other => cells::clean(&other.to_string()),
        };
        self.put(row, column, text);
        if self.0.len() > limits::ROWS + 1 { Err(too_many_rows()) } else { Ok(()) }
    }

    fn put(&mut self, row: u32, column: u32, text: String) {
        let column = column as usize;
        if !text.is_empty() && column < cells::MOST_COLUMNS {
            let cells = self.0.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }

    /// A merged cell covers the rows that it spans, wherever those hold anything else.
    fn spread(&mut self, merged: &[Dimensions]) {
        for &Dimensions { start: (top, left), end: (bottom, _) } in
            merged.iter().filter(|area| area.start.0 < area.end.0).take(limits::ROWS)
        {
            let text = self
                .0
                .get(&top)
                .and_then(|cells| cells.get(left as usize))
                .cloned()
                .unwrap_or_default();
            let covered: Vec<u32> = self
                .0
                .range(top + 1..=bottom)
                .map(|(row, _)| *row)
                .take(limits::TEAM_MEMBERS)
                .collect();
            covered.into_iter().for_each(|row| self.put(row, left, text.clone()));
        }
    }
}
