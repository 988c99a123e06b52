//! Deciding whether a user's text can be printed as it was meant.

use unicode_bidi::{BidiClass, bidi_class};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::typesetter::Typesetter;
use crate::base::problem::Problem;
use crate::base::typed::{quote, tidy};
use crate::draw::font::fonts::is_invisible;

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
        let runs_another_way = |c: &char| {
            matches!(bidi_class(*c), BidiClass::R | BidiClass::AL)
                || c.script() == Script::Mongolian
        };
        if let Some(c) = text.chars().find(runs_another_way) {
            let script = c.script().full_name();
            return Err(Problem::new(
                format!(
                    "{} is in {script} script, and only left-to-right text can be laid out",
                    quote(text)
                ),
                "spell it in another script, or leave it empty and write it by hand",
            ));
        }
        match text.graphemes(true).find(|cluster| self.fonts.face_for(cluster, false).is_none()) {
            Some(cluster) => {
                let codes: Vec<String> =
                    cluster.chars().filter(|&c| !is_invisible(c)).map(code).collect();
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
