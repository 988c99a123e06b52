//! Deciding whether a user's text can be printed as it was meant.

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::typesetter::Typesetter;
use crate::base::finding::{Finding, finding};
use crate::base::typed::{quote, tidy};
use crate::draw::font::fonts::is_invisible;

/// Refuses text of more than `limit` characters.
fn within(text: &str, limit: usize) -> Result<(), Finding> {
    match text.chars().count() {
        length if length > limit => {
            Err(finding!("too-long", text = quote(text), length = length, limit = limit))
        }
        _ => Ok(()),
    }
}

impl Typesetter {
    /// Tidies a user's text, and refuses it if it is too long or would not print correctly.
    pub fn accept(&self, typed: &str, limit: usize) -> Result<String, Finding> {
        let text = tidy(typed);
        within(&text, limit)?;
        self.can_print(&text)?;
        Ok(text)
    }

    pub fn can_print(&self, text: &str) -> Result<(), Finding> {
        if let Some(c) = text.chars().find(|c| c.is_control()) {
            return Err(finding!("control-character", text = quote(text), code = code(c)));
        }
        if let Some(c) = text.chars().find(|c| c.script() == Script::Mongolian) {
            let script = c.script().full_name();
            return Err(finding!("unsupported-script", text = quote(text), script = script));
        }
        match text.graphemes(true).find(|cluster| self.fonts.face_for(cluster, false).is_none()) {
            Some(cluster) => {
                let codes: Vec<String> =
                    cluster.chars().filter(|&c| !is_invisible(c)).map(code).collect();
                Err(finding!("missing-character", text = quote(cluster), code = codes.join(" ")))
            }
            None => Ok(()),
        }
    }
}

fn code(c: char) -> String {
    format!("U+{:04X}", u32::from(c))
}
