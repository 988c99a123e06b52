//! Deciding whether a user's text can be printed as it was meant.

use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::Typesetter;
use crate::diag::{Problem, quote};
use crate::font::is_invisible;

/// Composed, with single spaces, and without the invisible marks that pasting brings along.
pub(crate) fn tidy(text: &str) -> String {
    let stray = |c: &char| {
        matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{202a}'..='\u{202e}')
    };
    let composed: String = text.chars().filter(|c| !stray(c)).nfc().collect();
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Refuses text of more than `limit` characters.
fn within(text: &str, limit: usize) -> Result<(), Problem> {
    match text.chars().count() {
        length if length > limit => Err(Problem::new(
            format!("{} has {length} characters, and the limit is {limit}", quote(text)),
            "shorten it",
        )),
        _ => Ok(()),
    }
}

impl Typesetter {
    /// Tidies a user's text, and refuses it if it is too long or would not print correctly.
    pub fn accept(&self, typed: &str, limit: usize) -> Result<String, Problem> {
        let text = tidy(typed);
        within(&text, limit)?;
        self.can_print(&text)?;
        Ok(text)
    }

    pub fn can_print(&self, text: &str) -> Result<(), Problem> {
        if let Some(c) = text.chars().find(|c| c.is_control()) {
            return Err(Problem::new(
                format!("{} holds the control character {}", quote(text), code(c)),
                "type it again",
            ));
        }
        let runs_another_way =
            |c: &char| matches!(bidi_class(*c), BidiClass::R | BidiClass::AL) || c.script() == Script::Mongolian;
        if let Some(c) = text.chars().find(runs_another_way) {
            let script = c.script().full_name();
            return Err(Problem::new(
                format!("{} is in {script} script, and only left-to-right text can be laid out", quote(text)),
                "spell it in another script, or leave it empty and write it by hand",
            ));
        }
        match text.graphemes(true).find(|cluster| self.fonts.face_for(cluster, false).is_none()) {
            Some(cluster) => {
                let codes: Vec<String> = cluster.chars().filter(|&c| !is_invisible(c)).map(code).collect();
                Err(Problem::new(
                    format!("no font has {} ({})", quote(cluster), codes.join(" ")),
                    "pass a font that has it with --font FILE, or spell it another way",
                ))
            }
            None => Ok(()),
        }
    }
}

fn code(c: char) -> String {
    format!("U+{:04X}", u32::from(c))
}
