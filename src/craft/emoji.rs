//! Emoji as tinted line drawings, from the bundled font.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::colour::Colour;
use crate::font::{EMOJI, is_invisible};
use crate::geom::{Affine, BezPath, Point, Rect, Shape, contours, fewer_curves, fit_into};
use crate::part::Part;
use crate::scene::Drawing;
use crate::style::{Pen, TEXT};

/// Emoji are drawn once at this size, and scaled from it.
const MASTER: f64 = 10.0;

/// One of our own emoji as a line drawing `size` across, tinted inside.
pub(crate) fn emoji(pen: Pen<'_>, emoji: &str, size: f64, tint: Colour) -> Part {
    let mut drawing = Drawing::new();
    let id = glyph(emoji);
    debug_assert!(id.is_some(), "no glyph for {emoji}");
    if let Some(id) = id {
        draw(pen, &mut drawing, id, size, tint);
    }
    Part::centred((size, size), drawing)
}

/// Draws a glyph about the origin.
pub(super) fn draw(pen: Pen<'_>, drawing: &mut Drawing, id: u16, size: f64, tint: Colour) {
    drawing.share(Affine::scale(size / MASTER), master(pen, id, tint));
}

/// The one glyph that draws an emoji, joined sequences included.
pub(super) fn glyph(typed: &str) -> Option<u16> {
    let is_one = typed.len() < 64 && typed.graphemes(true).count() == 1 && !typed.is_ascii();
    if !is_one || !typed.chars().all(|c| is_invisible(c) || EMOJI.has(c)) {
        return None;
    }
    // Most emoji are one character, and need not wait for the font's joining tables to load.
    if let Ok(only) = typed.parse() {
        return EMOJI.glyph(only).filter(|&id| !EMOJI.outline(id).is_empty());
    }
    // The font has no skin tones, and joins sequences without their variation selectors.
    let bare: String =
        typed.chars().filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}')).collect();
    [typed, &bare].into_iter().find_map(|spelling| {
        let drawn: Vec<u16> =
            EMOJI.shape(spelling).iter().map(|glyph| glyph.id).filter(|&id| !EMOJI.outline(id).is_empty()).collect();
        <[u16; 1]>::try_from(drawn).ok().map(|[id]| id).filter(|&id| id != 0)
    })
}

fn master(pen: Pen<'_>, id: u16, tint: Colour) -> Arc<Drawing> {
    let tint = pen.ink.wash(tint);
    pen.art(&format!("emoji {id} {tint}"), || {
        let outline = EMOJI.outline(id);
        let lines = fit_into(outline.bounding_box(), Rect::from_center_size(Point::ZERO, (MASTER, MASTER)))
            * fewer_curves(&outline);
        // The outer contours, which wind as the largest does, make a silhouette to colour in.
        let largest =
            contours(&lines).map(|contour| contour.area()).max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(1.0);
        let silhouette: BezPath =
            contours(&lines).filter(|contour| contour.area() / largest > 0.2).flatten().copied().collect();
        let mut drawing = Drawing::new();
        drawing.fill(silhouette, tint);
        drawing.place(
            Affine::IDENTITY,
            Drawing::sharing(pen.art(&format!("emoji {id}"), || {
                let mut linework = Drawing::new();
                linework.fill(lines, pen.ink.dark(TEXT));
                linework
            })),
        );
        drawing
    })
}
