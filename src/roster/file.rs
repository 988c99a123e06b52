//! Telling a roster's format from its content, since extensions lie.

use super::options::Hints;
use super::refusals::{empty, unreadable};
use super::table::{Reading, Table};
use super::{report, text, workbook};
use crate::base::inputs::too_large;
use crate::base::limits;
use crate::base::problem::Problem;

pub(super) enum Content {
    Tables(Vec<Table>),
    Report(Reading),
}

pub(super) fn open(bytes: &[u8], hints: &Hints) -> Result<Content, Problem> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(too_large("it", limits::FILE_BYTES));
    }
    let others: [(&[u8], &str); 5] = [
        (b"%PDF", "a PDF"),
        (b"HWP Document File", "a Hangul (.hwp) document"),
        (b"{\\rtf", "a word processor's document"),
        (b"\x89PNG", "a picture"),
        (b"\xff\xd8\xff", "a picture"),
    ];
    if let Some((_, what)) = others.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(unreadable(what));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        return workbook::zipped(bytes, hints).map(Content::Tables);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return workbook::compound(bytes, hints).map(Content::Tables);
    }
    let text = text::decode(bytes, hints.encoding)?;
    match text.trim_start().chars().next() {
        None => Err(empty()),
        Some('{') => report::read(&text).map(Content::Report),
        Some('[') if serde_json::from_str::<serde_json::Value>(&text).is_ok() => {
            report::read(&text).map(Content::Report)
        }
        // School systems often export a web page under the name of a workbook.
        Some('<') if text.contains("</") => Err(Problem::new(
            "this is a web page or XML, whatever its name",
            "open it in a spreadsheet, and save it as .xlsx or .csv",
        )),
        _ if text.contains('\0') => Err(unreadable("neither text nor a workbook")),
        _ => text::table(&text, hints).map(|table| Content::Tables(vec![table])),
    }
}
