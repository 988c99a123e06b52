//! A text file to a table: its encoding, then its separator.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::options::Hints;
use super::refusals::{empty, too_many_rows};
use super::table::{Row, Table};
use super::{cells, headings};
use crate::base::limits;
use crate::base::problem::Problem;

pub(super) fn decode(bytes: &[u8], asked: Option<&'static Encoding>) -> Result<String, Problem> {
    let hint = "name it with --encoding, such as cp949 or windows-1252, or save the file as .xlsx \
        or CSV UTF-8";
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked
        .or(asked)
        .or_else(|| detect(bytes))
        .ok_or_else(|| Problem::new("the encoding of its text is not clear", hint))?;
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Problem::new(format!("it is not valid {} text", encoding.name()), hint)),
    }
}

fn detect(bytes: &[u8]) -> Option<&'static Encoding> {
    // Without a byte order mark, UTF-16 shows in the zero byte beside each line end.
    let has = |unit: [u8; 2]| bytes.chunks_exact(2).any(|pair| pair == unit);
    for (encoding, units) in
        [(UTF_16LE, [[b'\n', 0], [b'\r', 0]]), (UTF_16BE, [[0, b'\n'], [0, b'\r']])]
    {
        if bytes.len().is_multiple_of(2) && units.into_iter().any(has) {
            return Some(encoding);
        }
    }
    let (mut valid_wide, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid_wide += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    // UTF-8 with a few bad bytes is damaged, and not another encoding.
    if invalid == 0 || valid_wide > 4 * invalid {
        return Some(UTF_8);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // The detector can miss on a very short list. Korean comes in runs of syllables, which Finnish
    // never does.
    let is_syllable = |c: char| ('가'..='힣').contains(&c);
    let korean =
        EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).is_some_and(|text| {
            let mut runs = text.split(|c: char| c.is_ascii());
            guess == EUC_KR
                || (runs.clone().all(|run| run.chars().all(is_syllable))
                    && runs.any(|run| run.chars().count() > 1))
        });
    if korean {
        return Some(EUC_KR);
    }
    // Excel for Mac writes ä and ö as bytes that Windows reads as Š and š.
    if bytes.windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1] == 0x8a) {
        return Some(MACINTOSH);
    }
    let mostly_ascii = !bytes.windows(4).any(|run| run.iter().all(|byte| !byte.is_ascii()));
    let unlike_western = ["windows-1250", "ISO-8859-2", "windows-1254"].contains(&guess.name())
        && bytes.iter().any(|byte| {
            !byte.is_ascii() && !b"\xe4\xf6\xe5\xc4\xd6\xc5\xe9\xfc\xa0\x9a\x9e".contains(byte)
        });
    (mostly_ascii && !unlike_western).then_some(WINDOWS_1252)
}

pub(super) fn table(text: &str, hints: &Hints) -> Result<Table, Problem> {
    let mut text = text
        .trim_end_matches('\u{1a}')
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}', '\u{85}'], "\n");
    if text.lines().filter(|line| !line.trim().is_empty()).count() > limits::ROWS + 1 {
        return Err(too_many_rows());
    }
    let first = text.lines().next().unwrap_or_default();
    let declared = match first.trim_start_matches(['"', ' ']).as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', rest @ ..] => {
            Some(rest.first().copied().filter(u8::is_ascii).unwrap_or(b','))
        }
        _ => None,
    };
    if declared.is_some() {
        // The line itself stays, so that rows keep their numbers.
        text.replace_range(..first.len(), "");
    }
    let separator = separator(&text, declared, hints);
    let rows = rows(&text, separator, usize::MAX)?;
    if rows.is_empty() {
        return Err(empty());
    }
    Ok(Table { sheet: None, rows })
}

/// Stands for no separator: each line is one cell.
const NONE: u8 = 0;

/// The separator under which the most headings appear, or else the one that the most lines have.
fn separator(text: &str, declared: Option<u8>, hints: &Hints) -> u8 {
    let score = |separator: &u8| {
        let rows = rows(text, *separator, headings::SEARCHED_ROWS).unwrap_or_default();
        let headed = rows
            .iter()
            .map(|row| (headings::count_in(row, hints), row.cells.len() > 1))
            .filter(|(count, _)| *count > 0)
            .max();
        let split = rows.iter().filter(|row| row.cells.len() > 1).count();
        // Under a lone heading, a comma is part of a name: "Family, Given".
        (
            headed,
            if headed.is_some_and(|(_, wide)| !wide) {
                usize::from(*separator == NONE)
            } else {
                split
            },
        )
    };
    [b'|', b',', b';', b'\t', NONE].into_iter().chain(declared).max_by_key(score).unwrap_or(NONE)
}

/// The first `most` rows. Faults are looked for only when all are read, with the separator settled.
fn rows(text: &str, separator: u8, most: usize) -> Result<Vec<Row>, Problem> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut start, mut line) = (Vec::new(), csv::StringRecord::new(), 0, 1);
    let (is_whole, mut headed) = (most == usize::MAX, false);
    while rows.len() < most && reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips blank lines without counting them.
        let raw = &text.as_bytes()[start..reader.position().byte() as usize];
        let number = line + raw.iter().take_while(|&&byte| byte == b'\n').count();
        line += raw.iter().filter(|&&byte| byte == b'\n').count();
        start += raw.len();
        let swallows_rows = record.iter().any(|cell| cell.contains('\n'))
            && raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        if swallows_rows && is_whole {
            return Err(Problem::new(
                format!("row {number}: a quotation mark is never closed"),
                "close it or remove it",
            ));
        }
        let row = Row {
            number,
            cells: record.iter().take(cells::MOST_COLUMNS).map(cells::clean).collect(),
        };
        // Under headings, what lies further right is a gradebook's marks. Without them it may be
        // names.
        headed |=
            rows.len() < headings::SEARCHED_ROWS && headings::any_in(std::slice::from_ref(&row));
        if is_whole
            && !headed
            && record.iter().skip(cells::MOST_COLUMNS).any(|cell| !cell.trim().is_empty())
        {
            let message =
                format!("row {number} has more than the limit of {} cells", cells::MOST_COLUMNS);
            return Err(Problem::new(message, "put each name on a line of its own"));
        }
        // A list that is copied from a chat often brings its code fence along.
        if row.filled().next().is_some_and(|first| !first.starts_with("```")) {
            rows.push(row);
        }
    }
    Ok(rows)
}
