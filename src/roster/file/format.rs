//! Detects a roster's format from its content, because the file's extension may be wrong.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16LE, WINDOWS_1252};

use super::grid::{Grid, SheetChoice};
use super::numbers::Numbers;
use super::workbook;
use crate::base::finding::{Finding, finding};
use crate::base::inputs::too_large;
use crate::base::limits;
use crate::base::typed::quote;
use crate::base::wording::Lang;

pub(crate) enum FileContent {
    Workbook(Vec<Grid>),
    Text(String),
    Json(String),
}

#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub encoding: Option<&'static Encoding>,
    /// The user's language. It helps to guess the encoding, since a short text may be valid in
    /// several.
    pub lang: Lang,
    pub numbers: Numbers,
}

pub(crate) fn open_roster(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    lang: Lang,
    choose: SheetChoice<'_>,
) -> Result<(FileContent, Option<&'static Encoding>), Finding> {
    open(bytes, Opening { encoding, lang, numbers: Numbers::AsStored }, choose)
}

/// Returns the file's content, and the encoding of its text if that had to be guessed.
pub(crate) fn open(
    bytes: &[u8],
    Opening { encoding: asked, lang, numbers }: Opening,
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
        return Ok((FileContent::Workbook(workbook::zipped(bytes, numbers, choose)?), None));
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Ok((FileContent::Workbook(workbook::compound(bytes, numbers, choose)?), None));
    }
    let known = Encoding::for_bom(bytes).map(|(marked, _)| marked).or(asked);
    let (text, encoding, is_damaged) = known.unwrap_or_else(|| guess(bytes, lang)).decode(bytes);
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

fn guess(bytes: &[u8], lang: Lang) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The detector takes its language hint as a country's top-level domain.
    let domain: Option<&[u8]> = match lang {
        Lang::Ko => Some(b"kr"),
        Lang::Fi => Some(b"fi"),
        Lang::En => None,
    };
    detector.guess(domain, Utf8Detection::Allow)
}

pub(crate) fn encoding_named(label: &str) -> Result<&'static Encoding, Finding> {
    let known = match label.trim().to_lowercase().replace('_', "-").as_str() {
        // Windows and Python use these names, but the web's list of encodings lacks them.
        "cp949" | "ms949" | "uhc" | "euckr" => Some(EUC_KR),
        "utf16" => Some(UTF_16LE),
        "utf-8-sig" => Some(UTF_8),
        "latin-1" => Some(WINDOWS_1252),
        label => Encoding::for_label_no_replacement(label.as_bytes()),
    };
    known.ok_or_else(|| finding!("unknown-encoding", typed = quote(label)))
}
