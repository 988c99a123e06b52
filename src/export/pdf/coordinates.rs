//! The PDF operators that are made of coordinates: paths, placings and lines of glyphs.
//!
//! printpdf allocates for every number and prints each as a float, which would be the largest cost
//! of a kit. Its polygons also close only their last ring.

use crate::base::geometry::{Affine, BezPath, PathEl, Point};
use crate::export::number::number;

#[derive(Debug, Clone, Copy)]
pub(super) enum Paint {
    Fill,
    Stroke,
    Both,
    Clip,
}

/// To a hundredth of a point, which is far finer than any printer.
pub(super) fn path(text: &mut String, path: &BezPath, transform: Affine, paint: Paint) {
    text.reserve(path.elements().len() * 32);
    let mut last = Point::ZERO;
    let mut segment = |points: &[Point], operator: &str| {
        for point in points.iter().map(|&point| transform * point) {
            number::<100>(text, point.x);
            number::<100>(text, point.y);
        }
        text.push_str(operator);
    };
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => segment(&[to], "m\n"),
            PathEl::LineTo(to) => segment(&[to], "l\n"),
            PathEl::QuadTo(via, to) => {
                segment(&[via.lerp(last, 1.0 / 3.0), via.lerp(to, 1.0 / 3.0), to], "c\n")
            }
            PathEl::CurveTo(a, b, to) => segment(&[a, b, to], "c\n"),
            PathEl::ClosePath => segment(&[], "h\n"),
        }
        last = element.end_point().unwrap_or(last);
    }
    text.push_str(["f", "S", "B", "W n"][paint as usize]);
}

/// Draws a form or an image.
pub(super) fn call(text: &mut String, name: &str, transform: Affine) {
    text.push_str("q ");
    matrix(text, transform);
    text.extend(["cm /", name, " Do Q"]);
}

/// Each glyph comes with how far to move back after it, in thousandths of an em.
pub(super) fn glyphs(text: &mut String, placing: Affine, glyphs: impl Iterator<Item = (u16, i32)>) {
    matrix(text, placing);
    text.push_str("Tm [<");
    for (id, back) in glyphs {
        let digit = |shift: u16| char::from(b"0123456789ABCDEF"[usize::from(id >> shift & 15)]);
        text.extend([12, 8, 4, 0].map(digit));
        if back != 0 {
            text.extend([">", itoa::Buffer::new().format(back), "<"]);
        }
    }
    text.push_str(">] TJ");
}

fn matrix(text: &mut String, transform: Affine) {
    let [turn @ .., x, y] = transform.as_coeffs();
    turn.into_iter().for_each(|value| number::<100_000>(text, value));
    [x, y].into_iter().for_each(|value| number::<100>(text, value));
}
