//! How many cells calamine would lay out for an xls or ods workbook. It fills the whole rectangle
//! round a sheet's cells as it opens the file, so a few bytes can ask for gigabytes.

use std::io::{BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};

/// The rectangle round the cells of one sheet.
#[derive(Default)]
struct Extent {
    rows: u64,
    columns: u64,
}

impl Extent {
    fn reach(&mut self, rows: u64, columns: u64) {
        (self.rows, self.columns) = (self.rows.max(rows), self.columns.max(columns));
    }

    /// The cells of the sheet so far. The next sheet starts afresh.
    fn close(&mut self) -> u64 {
        let Self { rows, columns } = std::mem::take(self);
        rows.saturating_mul(columns)
    }
}

/// `None` if the file is damaged.
pub(super) fn of_ods(bytes: &[u8]) -> Option<u64> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut xml =
        quick_xml::Reader::from_reader(BufReader::new(archive.by_name("content.xml").ok()?));
    let attribute = |tag: &BytesStart<'_>, name: &str| {
        Some(tag.try_get_attribute(name).ok()??.value.into_owned())
    };
    let repeats = |tag: &BytesStart<'_>, name: &str| {
        attribute(tag, name).and_then(|count| count.parse::<u64>().ok()).unwrap_or(1)
    };
    let (mut sheet, mut total, mut row, mut column, mut buffer) =
        (Extent::default(), 0_u64, 0_u64, 0_u64, Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).ok()? {
            Event::Eof => return Some(total.saturating_add(sheet.close())),
            Event::Start(tag) | Event::Empty(tag) => {
                match tag.name().as_ref() {
                    "table:table" => (total, row) = (total.saturating_add(sheet.close()), 0),
                    "table:table-row" => {
                        (row, column) =
                            (row.saturating_add(repeats(&tag, "table:number-rows-repeated")), 0)
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        column =
                            column.saturating_add(repeats(&tag, "table:number-columns-repeated"));
                        if tag.attributes().flatten().any(|each| {
                            each.key.as_ref().starts_with("office:")
                                || each.key.as_ref() == "table:formula"
                        }) {
                            sheet.reach(row, column);
                        }
                    }
                    // A run of spaces is stored as its length.
                    "text:s" => total = total.saturating_add(repeats(&tag, "text:c") / 32),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

/// `None` if the file is damaged.
pub(super) fn of_xls(bytes: &[u8]) -> Option<u64> {
    const END_OF_SHEET: u16 = 0x000a;
    /// The records that hold a value. Each begins with its row and column.
    const CELLS: [u16; 8] = [0x0006, 0x00bd, 0x00d6, 0x00fd, 0x0203, 0x0204, 0x0205, 0x027e];
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let mut stream = Vec::new();
    let name = ["Workbook", "Book"].into_iter().find(|name| container.is_stream(name))?;
    container.open_stream(name).ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    let word = |at: usize| Some(u16::from_le_bytes(*stream.get(at..)?.first_chunk()?));
    let (mut sheet, mut total, mut at) = (Extent::default(), 0, 0);
    while let Some((kind, length)) = word(at).zip(word(at + 2)) {
        if kind == END_OF_SHEET {
            total += sheet.close();
        } else if CELLS.contains(&kind) {
            sheet.reach(u64::from(word(at + 4)?) + 1, u64::from(word(at + 6)?) + 1);
        }
        at += 4 + usize::from(length);
    }
    Some(total + sheet.close())
}
