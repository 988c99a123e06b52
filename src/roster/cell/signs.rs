//! Cells that are not words: numbers, counts, dates, codes and signs.

use super::words::{Sense::*, *};
use crate::base::limits;
use crate::base::typed::{is_letter, is_letter_or_digit};

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($($piece:literal)+) => {{
        static PATTERN: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        PATTERN.get_or_init(|| regex_lite::Regex::new(concat!($($piece),+)).expect("it is valid"))
    }};
}
pub(crate) use pattern;

pub(crate) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub(crate) fn has_letter(text: &str) -> bool {
    text.contains(is_letter)
}

/// Parses a whole number written as "3", "03", "3.0", "3.", "3)" or "3번".
pub(crate) fn number_in(cell: &str) -> Option<usize> {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_whole = ["", ".", ",", ")", "번", " 번"].contains(&rest.trim_end_matches('0'));
    cell[..cell.len() - rest.len()].parse().ok().filter(|_| is_whole)
}

/// The first number in a text: 3 for "3학년", "Year 3" or "Table 3".
pub(crate) fn first_number(cell: &str) -> Option<usize> {
    tokens(cell).find_map(number_in)
}

/// `1` for a spreadsheet's `1.0` or `01`. Anything else is left as it is.
pub(crate) fn whole_number(cell: &str) -> String {
    number_in(cell).filter(|_| !has_letter(cell)).map_or_else(|| cell.into(), |it| it.to_string())
}

/// Whether a cell is a head count, such as "4명", "(4 pupils)" or "남 12 / 여 13".
pub(crate) fn is_count(cell: &str) -> bool {
    let is_unit = |it: &str| Senses::of(it).any(&[Furniture, Gender, Member, Filler, Name]);
    let mut words = tokens(cell).filter(|word| has_letter(word));
    has_digit(cell) && has_letter(cell) && words.all(|word| word.len() > 1 && is_unit(word))
}

/// Resident, telephone and account numbers, and mail addresses: never printed, and never quoted.
pub(crate) fn is_private(cell: &str) -> bool {
    let private = || pattern!(r"\d{6}[- ]?[\d*]|\d{2,4}[- .]\d{3,4}[- .]?\d{4}|\w@\w[\w-]*\.\w");
    let could_be = cell.contains('@') || cell.bytes().filter(u8::is_ascii_digit).count() >= 7;
    could_be && private().is_match(cell)
}

/// Whether a cell is safe to show. A long one may be an address in the wrong column.
pub(crate) fn is_quotable(cell: &str) -> bool {
    cell.chars().count() <= limits::NAME_CHARS && !is_private(cell)
}

/// What a formula shows when it fails, in any language.
pub(crate) fn is_formula_error(cell: &str) -> bool {
    let is_coded = cell.starts_with('#') && cell.ends_with(['!', '?']);
    is_coded || ["#N/A", "#NV"].contains(&cell) || cell.starts_with("Err:")
}

pub(crate) fn is_ditto(cell: &str) -> bool {
    let is_marks = cell.contains(|c| "\"'〃″”“’‘＂„»↑^".contains(c));
    let is_typed = [",,", "々", "-ll-", "-II-"].contains(&cell);
    is_marks && !cell.contains(is_letter_or_digit) || is_typed || Ditto.is(cell)
}

/// Whether a cell is a placeholder for no pupil, such as "-" or "n/a".
pub(crate) fn is_vacant(cell: &str) -> bool {
    let is_signs = cell.chars().all(|c| "-–—―ー_*× ()[]<>./\\·".contains(c));
    let is_missing = ["n/a", "N/A", "NA", "NaN"].contains(&cell.trim_matches(['(', ')']));
    is_signs || is_missing || !cell.contains('.') && Vacant.is(cell)
}

/// Whether a cell says only "absent" or the like. "Away" is not enough, since it also names teams.
pub(crate) fn says_away(cell: &str) -> bool {
    let senses = Senses::throughout(cell);
    senses.has(Away) && !senses.has(AlsoAName)
}

/// Recovers a class such as `3-1` that Excel turned into a date, in any of the usual formats.
pub(crate) fn undated(cell: &str) -> Option<String> {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let month = |part: &str| MONTHS.split(' ').position(|month| month.eq_ignore_ascii_case(part));
    let is_word = |it: &str| it.chars().count() > 2 && !has_digit(it) && month(it).is_none();
    let cell = Some(cell).filter(|cell| has_digit(cell) && !tokens(cell).any(is_word))?;
    let numbers: Vec<usize> = tokens(cell).filter_map(number_in).collect();
    let (month, day) = match (tokens(cell).find_map(month), &numbers[..]) {
        (Some(month), [day, ..]) if cell.contains('-') || numbers.len() == 2 => (month + 1, *day),
        (None, [1900..2100, month, day, ..] | [month, day, 1900..2100, ..]) => (*month, *day),
        (None, [month, day]) if cell.contains(['월', '月']) => (*month, *day),
        _ => return None,
    };
    (month.max(day) <= 31).then(|| format!("{month}-{day}"))
}

/// Whether a cell's letters were replaced with `?` or U+FFFD by a wrong encoding.
pub(crate) fn has_lost_letters(cell: &str) -> bool {
    cell.contains("??") && !has_letter(cell) || cell.contains('\u{fffd}')
}
