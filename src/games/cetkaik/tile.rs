//! How a piece looks: as a tile, and as a token in diagrams.

use super::professions::{Piece, Profession, Shade};
use crate::colour::Colour;
use crate::geom::{Circle, Point, Rect, polygon};
use crate::part::{CENTRE, Part};
use crate::scene::{Drawing, Stroke};
use crate::style::{GOLD, INDIGO, Ink, Pen, QUIET, RED, TEXT, WHITE};
use crate::text::{SMALLEST, Type};

pub(super) const SQUARE: f64 = 18.0;
/// A tile has half a millimetre of play on each side of its square.
pub(super) const TILE: f64 = SQUARE - 1.0;

pub(super) fn name(pen: Pen<'_>, profession: &Profession) -> &'static str {
    pen.say(&format!("piece.{}", profession.code))
}

/// A Han label on a disc.
pub(super) fn disc(pen: Pen<'_>, han: &str, diameter: f64, fill: Colour, edge: Colour, lettering: Colour) -> Part {
    let mut drawing = Drawing::new();
    drawing.paint(Circle::new(Point::ZERO, diameter * 0.48), fill, Stroke::new(edge, diameter * 0.04));
    let label = pen.text.line(han, Type::new((diameter * 1.8).max(SMALLEST), lettering));
    drawing.put(&label, (0.0, diameter * 0.01), CENTRE);
    Part::centred((diameter, diameter), drawing)
}

/// Colour scores, so it must survive any ink: without colour, black is a solid disc and red a ring.
pub(super) fn token(pen: Pen<'_>, piece: Piece, diameter: f64) -> Part {
    let fill = match piece.shade {
        Some(Shade::Black) => pen.ink.dark(TEXT),
        Some(Shade::Red) => pen.ink.wash(RED),
        None => pen.ink.wash(GOLD),
    };
    let edge = if piece.shade == Some(Shade::Red) { RED } else { TEXT };
    let token = |diameter: f64| disc(pen, piece.profession.han, diameter, fill, pen.ink.dark(edge), fill.lettering());
    if piece.shade.is_some() || pen.ink == Ink::Colour {
        return token(diameter);
    }
    // Without its gold, the Tam takes a second ring.
    let mut ringed = Drawing::new();
    ringed.put(&token(diameter * 0.86), Point::ZERO, CENTRE);
    ringed.stroke(Circle::new(Point::ZERO, diameter * 0.48), pen.ink.stroke(TEXT, diameter * 0.02));
    Part::centred((diameter, diameter), ringed)
}

/// A profession of either colour. It is square, since a white disc is red where there is no colour.
pub(super) fn plain_token(pen: Pen<'_>, profession: &Profession, diameter: f64) -> Part {
    let (size, mut drawing) = ((diameter, diameter), Drawing::new());
    let tile = Rect::from_center_size(Point::ZERO, size).inset(-0.15).to_rounded_rect(diameter * 0.15);
    drawing.paint(tile, WHITE, pen.ink.stroke(QUIET, 0.2));
    drawing.put(&pen.text.line(profession.han, pen.body(diameter * 2.05)), Point::ZERO, CENTRE);
    Part::centred(size, drawing)
}

/// A tile without its outline. The arrow points away from its owner; the Tam has none, and no owner.
pub(super) fn face(pen: Pen<'_>, piece: Piece) -> Part {
    pen.repeated(&format!("tile {:?} {} {:?}", piece.shade, piece.profession.code, pen.lang), || {
        let (middle, mut drawing) = (TILE / 2.0, Drawing::new());
        let mark = match piece.shade {
            Some(_) => polygon([(middle, 0.7), (middle + 2.1, 3.1), (middle - 2.1, 3.1)]),
            None => polygon([(middle, 0.7), (middle + 1.2, 1.9), (middle, 3.1), (middle - 1.2, 1.9)]),
        };
        drawing.fill(mark, pen.ink.dark(INDIGO));
        drawing.put(&token(pen, piece, 9.8), (middle, middle + 0.1), CENTRE);
        drawing.put(&caption(pen, name(pen, piece.profession)), (middle, TILE - 1.8), CENTRE);
        Part::new((TILE, TILE), drawing)
    })
}

pub(super) fn caption(pen: Pen<'_>, words: &str) -> Part {
    pen.text.fit(words, pen.body(6.5).bold().centred(), (TILE - 1.4, 2.8))
}

/// A tile as a picture.
pub(super) fn framed(pen: Pen<'_>, piece: Piece) -> Part {
    let (face, mut drawing) = (face(pen, piece), Drawing::new());
    drawing.paint(face.size.to_rounded_rect(0.8), WHITE, pen.ink.stroke(TEXT, 0.25));
    drawing.put(&face, (TILE / 2.0, TILE / 2.0), CENTRE);
    Part::new(face.size, drawing)
}
