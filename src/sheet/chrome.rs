//! What goes round a sheet's content: heading, label, line legend and the bar to check with a ruler.

use std::sync::Arc;

use crate::geom::{Affine, BezPath, Rect, Size, polyline, shift};
use crate::part::{BOTTOM, CENTRE, LEFT, Part, RIGHT};
use crate::scene::{Drawing, Line};
use crate::style::{INDIGO, Pen, TEXT, WHITE, motif};

pub(super) const TALL_HEAD: f64 = 19.5;
/// Cetkaik's five stick nets leave only 19 mm of a Letter sheet for the head and the foot together.
pub(super) const SHORT_HEAD: f64 = 9.0;
pub(super) const FOOT: f64 = 8.5;
pub(super) const LABEL: Size = Size::new(58.0, 7.6);
const BAR: f64 = 100.0;

#[derive(Clone, Copy)]
pub(crate) struct Heading<'a> {
    pub title: &'a str,
    /// A few quiet words after the title, left out when there is no room.
    pub note: &'a str,
}

impl Heading<'static> {
    /// The wording's heading for one part of a kit.
    pub fn of(pen: Pen<'_>, part: &str) -> Self {
        Self { title: pen.say(&format!("{part}.title")), note: pen.say(&format!("{part}.note")) }
    }
}

pub(super) fn fits_short_head(pen: Pen<'_>, title: &str, width: f64) -> bool {
    pen.text.try_fit(title, pen.strong(14.0).tight(), (width - LABEL.width - 12.0, LABEL.height)).is_some()
}

pub(super) fn head(pen: Pen<'_>, heading: Heading<'_>, tall: bool, width: f64, labelled: bool) -> Drawing {
    let key = format!("head {tall} {width} {} {}", heading.title, heading.note);
    Drawing::sharing(pen.art(&key, || {
        let (height, points) = if tall { (13.0, 23.0) } else { (LABEL.height, 14.0) };
        let (middle, radius) = (height / 2.0, height * 0.42);
        let mut drawing = Drawing::new();
        drawing.place(shift((radius + 0.2, middle)), motif::taegeuk(pen.ink, radius));
        let (left, right) = (radius * 2.0 + 3.0, width - if labelled { LABEL.width + 2.0 } else { 0.0 });
        let title = pen.text.fit(heading.title, pen.strong(points).tight(), (right - left, height + 0.6));
        let mut used = drawing.put(&title, (left, middle), LEFT).x1 + 3.5;
        if let Some(note) =
            pen.text.try_fit(heading.note, pen.quiet(9.0).tight(), (right - used, 6.0)).filter(|_| right - used > 25.0)
        {
            used = drawing.put(&note, (used, middle + height * 0.06), LEFT).x1;
        }
        if tall {
            if !labelled && used < width - 42.0 {
                drawing.place(shift((width - 12.5, 7.2)), motif::cloud(pen.ink, 24.0));
                drawing.place(shift((width - 32.0, 4.2)) * Affine::FLIP_X, motif::cloud(pen.ink, 14.0));
            }
            drawing.share(
                shift((0.0, 14.4)),
                pen.art(&format!("lattice {width}"), || motif::lattice(pen.ink, width, 2.4)),
            );
        }
        drawing
    }))
}

pub(super) fn label(pen: Pen<'_>, drawing: &mut Drawing, label: &str, slot: Rect) {
    let words = pen.text.fit(label, pen.strong(11.0).centred().tight(), (slot.width() - 3.0, slot.height() - 0.4));
    let tag = Rect::new(slot.x1 - words.size.width - 3.0, slot.y0, slot.x1, slot.y0 + LABEL.height);
    drawing.paint(tag, WHITE, pen.ink.stroke(INDIGO, 0.3));
    drawing.put(&words, tag.center(), CENTRE);
}

/// A stretch of a cut or fold line. It is art, so that a cutting machine leaves it alone.
pub(crate) fn line_sample(line: Line, length: f64) -> Part {
    let mut drawing = Drawing::new();
    drawing.stroke(polyline([(0.2, 1.0), (length, 1.0)]), line.stroke());
    Part::new((length, 2.0), drawing)
}

pub(super) fn foot(pen: Pen<'_>, lines: &[Line], width: f64) -> Arc<Drawing> {
    pen.art(&format!("foot {lines:?} {width}"), || {
        let mut drawing = Drawing::new();
        let pitch = ((width - BAR - 4.0) / lines.len() as f64).min(30.0);
        for (i, line) in lines.iter().enumerate() {
            let name =
                pen.text.fit(pen.say(&format!("line.{}", line.name())), pen.body(7.0).tight(), (pitch - 1.0, 3.0));
            drawing.put(&name, (i as f64 * pitch, 4.0), LEFT);
            drawing.put(&line_sample(*line, (pitch - 3.0).min(18.2)), (i as f64 * pitch, FOOT - 1.4), LEFT);
        }
        let (left, base) = (width - BAR, FOOT - 0.4);
        let tick = |i: u32| {
            let x = left + f64::from(i) * 10.0;
            polyline([(x, base), (x, base - if i.is_multiple_of(5) { 2.2 } else { 1.2 })])
        };
        drawing.stroke(polyline([(left, base), (width, base)]), pen.ink.stroke(TEXT, 0.25));
        drawing.stroke((0..=10).flat_map(tick).collect::<BezPath>(), pen.ink.stroke(TEXT, 0.2));
        let words = pen.text.fit(pen.say("sheet.bar"), pen.body(7.0).tight(), (BAR, 3.0));
        drawing.put(&words.boxed((BAR, 3.0), BOTTOM), (width, 4.0), RIGHT);
        drawing
    })
}
