//! Several names in one cell, or on one line.

use super::name::unnumbered;
use super::signs::number_in;
use super::words::Sense;
use crate::base::typed::is_hangul;

const BETWEEN_NAMES: &str = "\n;/|、·•&+,";

/// Splits at any of `signs` outside brackets.
fn split_outside<'a>(text: &'a str, signs: &str) -> Vec<&'a str> {
    let mut depth = 0_usize;
    let parts = text.split(|c| {
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        depth == 0 && signs.contains(c)
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// Whether a word joins two names. With a capital, it may be a name itself.
pub(crate) fn is_and(word: &str) -> bool {
    !word.starts_with(char::is_uppercase) && Sense::And.is(word)
}

/// The people in a cell or on a line, if it could hold several.
pub(crate) fn listed_names(text: &str) -> Vec<String> {
    // Return early for a single name. Two ASCII words are one name, but two Korean may be two.
    let is_short = text.matches(' ').count() < if text.is_ascii() { 2 } else { 1 };
    if is_short && !text.contains(|c| BETWEEN_NAMES.contains(c)) {
        return Vec::new();
    }
    let mut parts = split_outside(text, "\n;");
    // If semicolons or line breaks separate the names, a single comma means "Family, Given".
    let is_inverted = |part: &&str| part.matches(',').count() == 1 && !part.contains(is_hangul);
    if parts.len() == 1 || !parts.iter().all(is_inverted) {
        parts = split_outside(text, BETWEEN_NAMES);
    }
    let is_korean =
        |word: &str| unnumbered(word).1.chars().take_while(|c| is_hangul(*c)).count() > 1;
    let mut names: Vec<String> = Vec::new();
    for part in &parts {
        let words = split_outside(part, " ");
        let is_aside = |word: &str| word.starts_with('(') || number_in(word).is_some();
        // Korean names have no spaces in them, so spaces separate them where little else does.
        let is_spaced = parts.len() < 3
            && words.iter().all(|word| is_korean(word) || is_and(word) || is_aside(word));
        let is_one_name = |a: &&str, b: &&str| {
            let belong = number_in(a).is_some() || b.starts_with('(') || *b == "선생님";
            !is_and(a) && !is_and(b) && (!is_spaced || belong)
        };
        for name in words.chunk_by(is_one_name).filter(|name| !is_and(name[0])) {
            let name = name.join(" ");
            let is_shortened = name.rsplit(' ').next().is_some_and(|last| last.len() <= 2);
            // Trim a final full stop unless it follows an initial, and a final 와 or 과 ("and").
            let is_no_part = |c| match c {
                '.' => !is_shortened,
                _ => "와과".contains(c) && name.chars().count() > 3,
            };
            match names.last_mut() {
                Some(last) if Sense::Suffix.is(&name) => *last = format!("{last}, {name}"),
                _ => names.push(name.trim_end_matches(is_no_part).into()),
            }
        }
    }
    names.retain(|name| !name.is_empty() && number_in(name).is_none());
    if names.len() > 1 { names } else { Vec::new() }
}
