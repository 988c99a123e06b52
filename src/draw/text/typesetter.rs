//! Lines, paragraphs and text that is fitted to a room.

use std::ops::Range;
use std::sync::Arc;

use super::shape::{LineGlyph, Shaped};
use super::wrap;
use crate::base::cache::Cache;
use crate::base::geometry::{PT, Point, SLACK, Size};
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, Block};
use crate::draw::font::fonts::Fonts;
use crate::draw::scale;
use crate::draw::scene::{Drawing, Glyph, Item, TextRun};

/// From the middle of a capital or a Hangul syllable down to the baseline, in ems.
const MIDDLE_TO_BASELINE: f64 = 0.355;

/// How some text is set.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TextStyle {
    pub points: f64,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
    /// The distance between lines, in ems.
    pub leading: f64,
}

impl TextStyle {
    pub fn new(points: f64, colour: Colour) -> Self {
        Self { points, bold: false, colour, align: Align::Start, leading: 1.32 }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, leading: 1.15, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn tight(self) -> Self {
        Self { leading: 1.12, ..self }
    }

    pub(super) fn em(self) -> f64 {
        self.points * PT
    }

    pub fn line_height(self) -> f64 {
        self.em() * self.leading
    }
}

pub(crate) struct Typesetter {
    pub(super) fonts: Arc<Fonts>,
    /// The smallest size that is ever set, in points.
    pub least: f64,
    /// Text that has been shaped already: first in regular type, and then in bold.
    shaped: [Cache<String, Arc<Shaped>>; 2],
}

impl Default for Typesetter {
    fn default() -> Self {
        Self::new(Fonts::default())
    }
}

impl Typesetter {
    pub fn new(fonts: Fonts) -> Self {
        Self { fonts: Arc::new(fonts), least: scale::SMALLEST, shaped: Default::default() }
    }

    /// The same fonts, with another least size.
    pub fn at_least(&self, least: f64) -> Self {
        Self { fonts: self.fonts.clone(), least, shaped: Default::default() }
    }

    pub fn legible(&self, style: TextStyle) -> TextStyle {
        TextStyle { points: style.points.max(self.least), ..style }
    }

    fn shaped(&self, text: &str, bold: bool) -> Arc<Shaped> {
        self.shaped[usize::from(bold)]
            .get(text, || Arc::new(Shaped::new(&self.fonts, &[(text, bold)])))
    }

    /// One line, as wide as it turns out.
    pub fn line(&self, text: &str, style: TextStyle) -> Block {
        let shaped = self.shaped(text, style.bold);
        set(&shaped, std::slice::from_ref(&(0..shaped.glyphs.len())), self.legible(style), None)
    }

    /// A paragraph that is wrapped to `width`. Its block is exactly that wide.
    pub fn paragraph(&self, text: &str, style: TextStyle, width: f64) -> Block {
        wrapped(&self.shaped(text, style.bold), self.legible(style), width)
    }

    /// Whether every line of it can be wrapped to `width` without splitting a word.
    pub fn has_whole_words(&self, text: &str, style: TextStyle, width: f64) -> bool {
        let ems = width / self.legible(style).em();
        text.lines().all(|line| wrap::lines(&self.shaped(line, style.bold), ems, false).is_some())
    }

    /// A paragraph of our own wording, in which `**` switches bold on and off. Never for users'
    /// text.
    pub fn prose(&self, text: &str, style: TextStyle, width: f64) -> Block {
        let spans: Vec<(&str, bool)> =
            text.split("**").zip([false, true].into_iter().cycle()).collect();
        // The cache's key starts with a control character, so it cannot equal any user's text.
        let shaped =
            self.shaped[0].get(&format!("\0{text}"), || Arc::new(Shaped::new(&self.fonts, &spans)));
        wrapped(&shaped, self.legible(style), width)
    }

    /// Text that stays inside `room`, or `None` if it cannot. It shrinks a little to stay on one
    /// line, then wraps between words, and only as a last resort inside one.
    pub fn try_fit(&self, text: &str, style: TextStyle, room: impl Into<Size>) -> Option<Block> {
        let (room, style) = (room.into(), self.legible(style));
        let shaped = self.shaped(text, style.bold);
        let attempt = |points: f64, most_lines: usize, split_words: bool| {
            let style = TextStyle { points, ..style };
            let lines = wrap::lines(&shaped, room.width / style.em(), split_words)?;
            let fits = lines.len() <= most_lines
                && lines.len() as f64 * style.line_height() <= room.height + SLACK;
            fits.then(|| set(&shaped, &evened(&shaped, lines, style, room.width), style, None))
        };
        let down_to = |least: f64| {
            (0..)
                .map(|step| style.points - f64::from(step) * scale::HALF)
                .take_while(move |&points| points >= least)
        };
        down_to((style.points * 0.72).max(self.least))
            .find_map(|points| attempt(points, 1, false))
            .or_else(|| down_to(self.least).find_map(|points| attempt(points, usize::MAX, false)))
            .or_else(|| down_to(self.least).find_map(|points| attempt(points, usize::MAX, true)))
    }

    /// Like [`Self::try_fit`], but text that cannot fit grows taller than `room` and is never cut.
    pub fn fit(&self, text: &str, style: TextStyle, room: impl Into<Size>) -> Block {
        let room = room.into();
        self.try_fit(text, style, room).unwrap_or_else(|| {
            self.paragraph(text, TextStyle { points: self.least, ..style }, room.width)
        })
    }
}

fn wrapped(shaped: &Shaped, style: TextStyle, width: f64) -> Block {
    let lines = wrap::lines(shaped, width / style.em(), true).unwrap_or_default();
    set(shaped, &evened(shaped, lines, style, width), style, Some(width))
}

/// Centred lines look best when they are about equally long, with no word or syllable left alone.
fn evened(
    shaped: &Shaped,
    lines: Vec<Range<usize>>,
    style: TextStyle,
    width: f64,
) -> Vec<Range<usize>> {
    if style.align == Align::Start || lines.len() < 2 {
        return lines;
    }
    let split_words = lines[1..].iter().any(|line| !shaped.glyphs[line.start].starts_word);
    let narrower = (1..10).map(|step| {
        wrap::lines(shaped, width / style.em() * (1.0 - f64::from(step) * 0.05), split_words)
    });
    narrower
        .map_while(|attempt| attempt.filter(|attempt| attempt.len() == lines.len()))
        .last()
        .unwrap_or(lines)
}

/// Positions the glyphs of each line, in a box of `width` or else as wide as the longest line.
fn set(shaped: &Shaped, lines: &[Range<usize>], style: TextStyle, width: Option<f64>) -> Block {
    let (em, colour) = (style.em(), style.colour);
    let length = |line: &Range<usize>| shaped.width(line.clone()) * em;
    let width = width.unwrap_or_else(|| lines.iter().map(length).fold(0.0, f64::max));
    let mut drawing = Drawing::new();
    for (row, line) in lines.iter().enumerate() {
        let baseline = (row as f64 + 0.5) * style.line_height() + MIDDLE_TO_BASELINE * em;
        let mut x = (width - length(line)) * style.align.share();
        for run in
            shaped.as_seen(line.clone()).chunk_by(|a, b| (a.face, a.level) == (b.face, b.level))
        {
            let place = |glyph: &&LineGlyph| {
                let at = Point::new(x + glyph.offset.0 * em, baseline + glyph.offset.1 * em);
                x += glyph.advance * em;
                Glyph { id: glyph.id, at, text: glyph.text.clone() }
            };
            let (face, source) = (shaped.faces[run[0].face].clone(), shaped.source.clone());
            let (glyphs, is_rtl) = (run.iter().map(place).collect(), run[0].level.is_rtl());
            drawing.add(Item::Text(TextRun { face, em, colour, source, glyphs, is_rtl }));
        }
    }
    Block::new((width, lines.len() as f64 * style.line_height()), drawing)
}
