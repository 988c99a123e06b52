//! What goes round a sheet's content: heading, label, line legend and the bar to check with a
//! ruler.

use std::sync::Arc;

use crate::base::geometry::{Affine, BezPath, Rect, Size, polyline, shift};
use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::draw::block::{BOTTOM, Block, CENTRE, LEFT, RIGHT};
use crate::draw::context::Context;
use crate::draw::scene::{Drawing, Line};
use crate::draw::theme::Tone;
use crate::draw::tools::Tools;
use crate::draw::{motif, scale};

pub(super) const TALL_HEAD: f64 = 19.5;
/// Cetkaik's five stick nets leave only 19 mm of a Letter sheet for the head and the foot together.
pub(super) const SHORT_HEAD: f64 = 9.0;
pub(super) const FOOT: f64 = 8.5;
pub(super) const LABEL: Size = Size::new(58.0, 7.6);
const BAR: f64 = 100.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Heading<'a> {
    pub title: &'a str,
    /// A few quiet words after the title, left out when there is no room.
    pub note: &'a str,
}

impl Heading<'static> {
    pub fn of(cx: Context<'_>, title: Key, note: Key) -> Self {
        Self { title: cx.say(title), note: cx.say(note) }
    }
}

pub(super) fn fits_short_head(cx: Context<'_>, title: &str, width: f64) -> bool {
    cx.text
        .try_fit(
            title,
            cx.strong(scale::SHORT_TITLE).tight(),
            (width - LABEL.width - 12.0, LABEL.height),
        )
        .is_some()
}

pub(super) fn head(
    cx: &Tools,
    heading: Heading<'_>,
    tall: bool,
    width: f64,
    labelled: bool,
) -> Drawing {
    Drawing::sharing(cx.art(
        (heading, tall, width, labelled),
        |cx, (heading, tall, width, labelled)| {
            let (height, points) =
                if tall { (13.0, scale::TITLE) } else { (LABEL.height, scale::SHORT_TITLE) };
            let (middle, radius) = (height / 2.0, height * 0.42);
            let mut drawing = Drawing::new();
            drawing.place(shift((radius + 0.2, middle)), motif::taegeuk(cx.ink, radius));
            let (left, right) =
                (radius * 2.0 + 3.0, width - if labelled { LABEL.width + 2.0 } else { 0.0 });
            let title =
                cx.text.fit(heading.title, cx.strong(points).tight(), (right - left, height + 0.6));
            let mut used = drawing.put(&title, (left, middle), LEFT).x1 + 3.5;
            if let Some(note) = cx
                .text
                .try_fit(heading.note, cx.quiet(scale::BODY).tight(), (right - used, 6.0))
                .filter(|_| right - used > 25.0)
            {
                used = drawing.put(&note, (used, middle + height * 0.06), LEFT).x1;
            }
            if tall {
                if !labelled && used < width - 42.0 {
                    drawing.place(shift((width - 12.5, 7.2)), motif::cloud(cx.ink, 24.0));
                    drawing.place(
                        shift((width - 32.0, 4.2)) * Affine::FLIP_X,
                        motif::cloud(cx.ink, 14.0),
                    );
                }
                drawing.share(
                    shift((0.0, 14.4)),
                    cx.art(width, |cx, width| motif::lattice(cx.ink, width, 2.4)),
                );
            }
            drawing
        },
    ))
}

pub(super) fn label(cx: &Tools, drawing: &mut Drawing, label: &str, slot: Rect) {
    let words = cx.text.fit(
        label,
        cx.strong(scale::HEADING).centred().tight(),
        (slot.width() - 3.0, slot.height() - 0.4),
    );
    let tag = Rect::new(slot.x1 - words.size.width - 3.0, slot.y0, slot.x1, slot.y0 + LABEL.height);
    drawing.paint(tag, Colour::WHITE, cx.ink.stroke(Tone::Primary, 0.3));
    drawing.put(&words, tag.center(), CENTRE);
}

pub(crate) fn line_name(line: Line) -> Key {
    [Key("line-cut"), Key("line-mountain"), Key("line-valley")][line as usize]
}

/// A stretch of a cut or fold line. It is art, so that a cutting machine leaves it alone.
pub(crate) fn line_sample(line: Line, length: f64) -> Block {
    let mut drawing = Drawing::new();
    drawing.stroke(polyline([(0.2, 1.0), (length, 1.0)]), line.stroke());
    Block::new((length, 2.0), drawing)
}

pub(super) fn foot(cx: Context<'_>, lines: &[Line], width: f64) -> Arc<Drawing> {
    cx.worded_art((lines, width), |cx, (lines, width)| {
        let mut drawing = Drawing::new();
        let pitch = ((width - BAR - 4.0) / lines.len() as f64).min(30.0);
        for (i, line) in lines.iter().enumerate() {
            let name = cx.text.fit(
                cx.say(line_name(*line)),
                cx.body(scale::FINE).tight(),
                (pitch - 1.0, 3.0),
            );
            drawing.put(&name, (i as f64 * pitch, 4.0), LEFT);
            drawing.put(
                &line_sample(*line, (pitch - 3.0).min(18.2)),
                (i as f64 * pitch, FOOT - 1.4),
                LEFT,
            );
        }
        let (left, base) = (width - BAR, FOOT - 0.4);
        let tick = |i: u32| {
            let x = left + f64::from(i) * 10.0;
            polyline([(x, base), (x, base - if i.is_multiple_of(5) { 2.2 } else { 1.2 })])
        };
        drawing.stroke(polyline([(left, base), (width, base)]), cx.ink.stroke(Tone::Text, 0.25));
        drawing
            .stroke((0..=10).flat_map(tick).collect::<BezPath>(), cx.ink.stroke(Tone::Text, 0.2));
        let words = cx.text.fit(cx.say(Key("sheet-bar")), cx.body(scale::FINE).tight(), (BAR, 3.0));
        drawing.put(&words.boxed((BAR, 3.0), BOTTOM), (width, 4.0), RIGHT);
        drawing
    })
}
