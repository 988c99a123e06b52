//! The ornaments at the head of a sheet, in the manner of its game.

use super::ink::Ink;
use super::motif;
use super::scene::Drawing;
use super::theme::{Ornament, Tone};
use crate::base::geometry::{
    Affine, BezPath, Circle, Point, Rect, Shape, TOLERANCE, polygon, shift, turn,
};

/// The width of [`flourish`].
pub(crate) const FLOURISH: f64 = 40.0;

/// The sign before a title, about the origin.
pub(crate) fn crest(ink: Ink, radius: f64) -> Drawing {
    if ink.theme.ornament == Ornament::Korean {
        return motif::taegeuk(ink, radius);
    }
    let (mut drawing, line) = (Drawing::new(), ink.stroke(Tone::Primary, radius * 0.07));
    let square = |side: f64| {
        let tile = Rect::from_center_size(Point::ZERO, (side, side));
        tile.to_rounded_rect(side * 0.1).to_path(TOLERANCE)
    };
    drawing.paint(square(radius * 1.5), ink.wash(Tone::Trim), line);
    drawing.paint(turn(45.0) * square(radius * 1.42), ink.wash(Tone::Soft), line);
    drawing.paint(square(radius * 0.62), ink.solid(Tone::Primary), line);
    drawing
}

/// The band under a title, from the origin.
pub(crate) fn band(ink: Ink, width: f64, height: f64) -> Drawing {
    if ink.theme.ornament == Ornament::Korean {
        return motif::lattice(ink, width, height);
    }
    let crests = (width / (height * 2.4)).round().max(1.0);
    let (pitch, mut waves) = ((width - 1.0) / crests, BezPath::new());
    waves.move_to((0.5, height / 2.0));
    for x in (0..crests as u32).map(|crest| 0.5 + f64::from(crest) * pitch) {
        waves.curve_to(
            (x + pitch * 0.4, -height * 0.5),
            (x + pitch * 0.6, height * 1.5),
            (x + pitch, height / 2.0),
        );
    }
    let mut drawing = Drawing::new();
    drawing.stroke(waves, ink.stroke(Tone::Secondary, 0.35));
    drawing
}

/// What fills the end of a tall head. It hangs down and to the left from the origin.
pub(crate) fn flourish(ink: Ink) -> Drawing {
    let mut drawing = Drawing::new();
    if ink.theme.ornament == Ornament::Korean {
        drawing.place(shift((-12.5, 7.2)), motif::cloud(ink, 24.0));
        drawing.place(shift((-32.0, 4.2)) * Affine::FLIP_X, motif::cloud(ink, 14.0));
        return drawing;
    }
    let line = ink.stroke(Tone::Primary, 0.3);
    drawing.paint(
        Circle::new((-22.0, 4.6), 3.0),
        ink.wash(Tone::Trim),
        ink.stroke(Tone::Accent, 0.25),
    );
    for (peak, height, wash) in
        [(-29.0, 6.5, Tone::Ground), (-7.4, 7.5, Tone::Ground), (-15.0, 11.0, Tone::Soft)]
    {
        let reach = height * 0.9;
        drawing.paint(
            polygon([(peak - reach, 12.5), (peak, 12.5 - height), (peak + reach, 12.5)]),
            ink.wash(wash),
            line,
        );
    }
    drawing
}
