//! Where lines may break, and where they do.

use std::ops::Range;

use super::shape::Shaped;
use crate::base::geometry::SLACK;

/// The glyphs of each line, without trailing spaces. `None` if a word is too wide and may not be
/// split.
pub(super) fn lines(shaped: &Shaped, width: f64, split_words: bool) -> Option<Vec<Range<usize>>> {
    let glyphs = &shaped.glyphs;
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < glyphs.len() {
        let mut used = 0.0;
        let overflow = (start..glyphs.len()).find(|&i| {
            used += glyphs[i].advance;
            used > width + SLACK && !glyphs[i].is_space
        });
        let next = match overflow {
            None => glyphs.len(),
            Some(over) => match (start + 1..=over).rfind(|&i| glyphs[i].starts_word) {
                Some(word) => word,
                None if split_words => {
                    let starts_cluster = |&i: &usize| !glyphs[i].text.is_empty();
                    let before = (start + 1..=over).rfind(starts_cluster);
                    before
                        .or_else(|| (over + 1..glyphs.len()).find(starts_cluster))
                        .unwrap_or(glyphs.len())
                }
                None => return None,
            },
        };
        let end = (start..next).rfind(|&i| !glyphs[i].is_space).map_or(start, |last| last + 1);
        lines.push(start..end);
        start = next;
    }
    Some(lines)
}
