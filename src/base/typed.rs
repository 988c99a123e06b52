//! Text that a user typed: tidying it, showing it in a message, and finding what was meant.

use std::borrow::Cow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// Composed, with single spaces, and without the invisible marks that pasting brings along.
pub(crate) fn tidy(text: &str) -> String {
    let stray = |c: &char| {
        matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}')
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let composed: Cow<'_, str> = match is_plain(text) {
        true => text.into(),
        false => text.chars().filter(|c| !stray(c)).nfc().collect(),
    };
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// Unicode's tables are slow for Hangul, and a roster asks this of every letter many times over.
pub(crate) fn is_letter(c: char) -> bool {
    is_hangul(c) || c.is_alphabetic()
}

pub(crate) fn is_letter_or_digit(c: char) -> bool {
    is_hangul(c) || c.is_alphanumeric()
}

/// No normal form would change it.
fn is_plain(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii() || is_hangul(c))
}

/// In lower case, with every letter in its plainest form: a for Ａ.
pub(crate) fn lowered(text: &str) -> String {
    match is_plain(text) {
        true => text.to_ascii_lowercase(),
        false => text.nfkc().flat_map(char::to_lowercase).collect(),
    }
}

/// A path as it appears in a message.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A user's text as it may appear in a message: quoted, short, and unable to steer a terminal.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = text.chars().take(SHOWN).collect();
    let rest = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{rest}\"", printable(&start))
}

pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The known word that a typed one most resembles.
pub(crate) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // Decomposed, a Hangul slip is one wrong letter instead of one wrong syllable.
    let letters = |word: &str| word.to_lowercase().nfd().take(60).collect::<String>();
    let typed = letters(typed);
    known
        .into_iter()
        .map(|word| {
            let spelt = letters(word);
            let likeness = strsim::normalized_damerau_levenshtein(&typed, &spelt)
                + strsim::jaro_winkler(&typed, &spelt);
            (word, likeness)
        })
        .filter(|(_, likeness)| *likeness > 0.9)
        .min_by(|a, b| b.1.total_cmp(&a.1))
        .map(|(word, _)| word)
}

/// The first few, with commas between them, and a sign if there are more.
pub(crate) fn first_few(items: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut named: Vec<String> = items.by_ref().take(most).collect();
    named.extend(items.next().map(|_| "…".into()));
    named.join(", ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::seeded::seeded;

    #[test]
    fn slips_find_their_word_and_nonsense_finds_none() {
        assert_eq!(nearest("bleu", ["black", "blue", "beige"]), Some("blue"));
        assert_eq!(nearest("찌골", ["찌개", "찌걸", "날걸"]), Some("찌걸"));
        assert_eq!(nearest("zzzz", ["black", "blue"]), None);
    }

    #[test]
    fn quoted_text_is_short_and_has_no_escape_codes() {
        assert_eq!(quote("a\x1b[31m"), "\"a\\u{1b}[31m\"");
        assert_eq!(quote(&"가".repeat(500)).chars().count(), 63);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_short_cuts_for_hangul_agree_with_unicode(
            text in "[a-cA-C1가-갛힣\u{1100}\u{1161}\u{11a8}ㄱÄ\u{301}Ａ③\u{d7a4}]{0,4}",
        ) {
            assert_eq!(lowered(&text), text.nfkc().collect::<String>().to_lowercase());
            assert_eq!(tidy(&text), text.nfc().collect::<String>());
            assert!(text.chars().all(|c| is_letter(c) == c.is_alphabetic()));
            assert!(text.chars().all(|c| is_letter_or_digit(c) == c.is_alphanumeric()));
        }
    }
}
