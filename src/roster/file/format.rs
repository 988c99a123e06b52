//! Telling a roster's format from its content, since extensions lie.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::grid::{Grid, SheetChoice};
use super::workbook;
use crate::base::finding::{Finding, finding};
use crate::base::inputs::too_large;
use crate::base::limits;

pub(crate) enum FileContent {
    Workbook(Vec<Grid>),
    Text(String),
    Json(String),
}

/// The content, and the encoding of its text if that had to be guessed.
pub(crate) fn open_roster(
    bytes: &[u8],
    asked: Option<&'static Encoding>,
    choose: SheetChoice<'_>,
) -> Result<(FileContent, Option<&'static Encoding>), Finding> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(too_large(limits::FILE_BYTES));
    }
    let others: [(&[u8], &str); 5] = [
        (b"%PDF", "pdf"),
        (b"HWP Document File", "hwp"),
        (b"{\\rtf", "document"),
        (b"\x89PNG", "picture"),
        (b"\xff\xd8\xff", "picture"),
    ];
    if let Some((_, kind)) = others.into_iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(finding!("not-a-roster", kind = kind));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        return Ok((FileContent::Workbook(workbook::zipped(bytes, choose)?), None));
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Ok((FileContent::Workbook(workbook::compound(bytes, choose)?), None));
    }
    let known = Encoding::for_bom(bytes).map(|(marked, _)| marked).or(asked);
    let (text, encoding, is_damaged) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let content = match text.trim_start().chars().next() {
        None => return Err(finding!("roster-empty")),
        _ if text.contains('\0') => return Err(finding!("not-text")),
        _ if is_damaged => return Err(finding!("wrong-encoding", encoding = encoding.name())),
        Some('{') => FileContent::Json(text.into()),
        Some('[') if serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok() => {
            FileContent::Json(text.into())
        }
        // School systems often export a web page under the name of a workbook.
        Some('<') if text.contains("</") => return Err(finding!("roster-is-web-page")),
        _ => FileContent::Text(text.into()),
    };
    Ok((content, Some(encoding).filter(|_| known.is_none() && !bytes.is_ascii())))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
