//! Text to a single line of glyphs, across fonts and scripts.

use std::ops::Range;
use std::sync::Arc;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::draw::font::face::{Face, ShapedGlyph};
use crate::draw::font::fonts::Fonts;

/// Lengths are in ems.
pub(super) struct LineGlyph {
    /// Indexes [`Shaped::faces`].
    pub face: usize,
    pub id: u16,
    /// Empty for all but the first glyph of a cluster, which cannot be broken.
    pub text: Range<usize>,
    pub advance: f64,
    pub offset: (f64, f64),
    pub starts_word: bool,
    pub is_space: bool,
    pub level: Level,
}

pub(super) struct Shaped {
    pub source: Arc<str>,
    pub faces: Vec<Arc<Face>>,
    /// In the order of reading.
    pub glyphs: Vec<LineGlyph>,
}

/// Text that is shaped in one go.
struct Run {
    face: Arc<Face>,
    script: Option<Script>,
    level: Level,
    text: Range<usize>,
}

impl Shaped {
    /// Shapes spans of text, each bold or not.
    pub fn new(fonts: &Fonts, spans: &[(&str, bool)]) -> Self {
        let source: String = spans.iter().map(|(text, _)| *text).collect();
        let words = word_starts(&source);
        let (mut faces, mut glyphs) = (Vec::<Arc<Face>>::new(), Vec::new());
        for run in runs(fonts, spans, &levels(&source)) {
            let known = faces.iter().position(|face| Arc::ptr_eq(face, &run.face));
            let face = known.unwrap_or(faces.len());
            let mut shaped = run.face.shape(&source[run.text.clone()], run.level.is_rtl());
            faces.extend(known.is_none().then_some(run.face));
            if run.level.is_rtl() {
                shaped.reverse();
            }
            let mut clusters = shaped.chunk_by(|a, b| a.cluster == b.cluster).peekable();
            while let Some(cluster) = clusters.next() {
                let start = run.text.start + cluster[0].cluster;
                let end = clusters
                    .peek()
                    .map_or(run.text.end, |next| run.text.start + next[0].cluster)
                    .max(start);
                glyphs.extend(cluster.iter().enumerate().map(
                    |(i, &ShapedGlyph { id, advance, offset, .. })| LineGlyph {
                        face,
                        id,
                        text: if i == 0 { start..end } else { end..end },
                        advance,
                        offset,
                        starts_word: i == 0 && words.binary_search(&start).is_ok(),
                        is_space: &source[start..end] == " ",
                        level: run.level,
                    },
                ));
            }
        }
        Self { source: source.into(), faces, glyphs }
    }

    /// The glyphs of one line, from left to right.
    pub fn as_seen(&self, line: Range<usize>) -> Vec<&LineGlyph> {
        let glyphs = &self.glyphs[line];
        if glyphs.iter().all(|glyph| glyph.level.number() == 0) {
            return glyphs.iter().collect();
        }
        let levels: Vec<Level> = glyphs.iter().map(|glyph| glyph.level).collect();
        ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(|index| &glyphs[index]).collect()
    }

    pub fn width(&self, glyphs: Range<usize>) -> f64 {
        self.glyphs[glyphs].iter().map(|glyph| glyph.advance).sum()
    }
}

/// The direction of each byte, or none if all of the text runs from left to right.
fn levels(text: &str) -> Vec<Level> {
    let is_rtl = |c: char| c > '\u{58f}' && matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
    if text.contains(is_rtl) { ParagraphBidiInfo::new(text, None).levels } else { Vec::new() }
}

fn runs(fonts: &Fonts, spans: &[(&str, bool)], levels: &[Level]) -> Vec<Run> {
    let (mut runs, mut end) = (Vec::<Run>::new(), 0);
    for &(span, bold) in spans {
        for cluster in span.graphemes(true) {
            let start = end;
            end += cluster.len();
            // Users' text was checked when it was accepted, so only our own wording can be at
            // fault.
            let face = fonts.face_for(cluster, bold);
            debug_assert!(face.is_some(), "no font has {cluster:?}");
            let Some(face) = face else { continue };
            let script = cluster
                .chars()
                .map(|c| c.script())
                .find(|script| !matches!(script, Script::Common | Script::Inherited));
            let level = levels.get(start).copied().unwrap_or(Level::ltr());
            match runs.last_mut() {
                Some(run)
                    if Arc::ptr_eq(&run.face, &face)
                        && run.level == level
                        && run.script.zip(script).is_none_or(|(a, b)| a == b) =>
                {
                    run.script = run.script.or(script);
                    run.text.end = end;
                }
                _ => runs.push(Run { face, script, level, text: start..end }),
            }
        }
    }
    runs
}

/// The byte offsets at which a line may begin. Korean breaks between words, not between syllables.
fn word_starts(text: &str) -> Vec<usize> {
    let is_hangul = |c: Option<char>| c.is_some_and(|c| c.script() == Script::Hangul);
    let allowed = |&at: &usize| {
        let (before, after) = (text[..at].chars().next_back(), text[at..].chars().next());
        before == Some(' ') || !(is_hangul(before) || is_hangul(after))
    };
    unicode_linebreak::linebreaks(text).map(|(at, _)| at).filter(allowed).collect()
}
