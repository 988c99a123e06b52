//! Several names in one cell, or on one line.

use super::name::unnumbered;
use super::signs::number_in;
use super::words::Sense::*;
use crate::base::typed::is_hangul;

const BETWEEN_NAMES: &str = "\n;/|、·•&+,";

/// Whether a text has a sign that can stand between two names.
pub(crate) fn has_separator(text: &str) -> bool {
    text.contains(|c| BETWEEN_NAMES.contains(c))
}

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
pub(super) fn is_and(word: &str) -> bool {
    word == "&" || !word.starts_with(char::is_uppercase) && And.is(word)
}

/// The people in a cell or on a line, if it could hold several.
pub(crate) fn listed_names(text: &str) -> Vec<String> {
    // Return early for a single name. Two ASCII words are one name, but two Korean may be two.
    let is_short = text.matches(' ').count() < if text.is_ascii() { 2 } else { 1 };
    if is_short && !has_separator(text) {
        return Vec::new();
    }
    let mut parts = split_outside(text, "\n;");
    // If semicolons or line breaks separate the names, a single comma means "Family, Given".
    let is_inverted = |part: &&str| part.matches(',').count() == 1 && !part.contains(is_hangul);
    if parts.len() == 1 || !parts.iter().all(is_inverted) {
        parts = split_outside(text, BETWEEN_NAMES);
    }
    let is_korean = |it: &str| unnumbered(it).1.chars().take_while(|c| is_hangul(*c)).count() > 1;
    let is_aside = |word: &str| word.starts_with('(') || word == "선생님" || Suffix.is(word);
    let mut names: Vec<String> = Vec::new();
    for words in parts.iter().map(|part| split_outside(part, " ")) {
        // Korean names have no spaces in them, so spaces separate them where little else does.
        let fits =
            |it: &&str| is_korean(it) || is_and(it) || is_aside(it) || number_in(it).is_some();
        let is_spaced = parts.len() < 3 && words.iter().all(fits);
        let is_one_name = |a: &&str, b: &&str| {
            !is_and(a) && !is_and(b) && (!is_spaced || number_in(a).is_some() || is_aside(b))
        };
        for words in words.chunk_by(is_one_name).filter(|words| !is_and(words[0])) {
            // Trim a final full stop unless it follows an initial, and a final 와 or 과 ("and").
            let (name, last) = (words.join(" "), words[words.len() - 1].chars().count());
            let is_no_part = |c| c == '.' && last > 2 || "와과".contains(c) && last > 3;
            match names.last_mut() {
                Some(last) if Suffix.is(&name) => *last = format!("{last}, {name}"),
                _ => names.push(name.trim_end_matches(is_no_part).into()),
            }
        }
    }
    names.retain(|name| !name.is_empty() && number_in(name).is_none());
    if names.len() > 1 { names } else { Vec::new() }
}
