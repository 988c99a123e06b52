//! The nine by nine squares with their zones and coordinates, for the board and for the set-up diagram.

use super::professions::Piece;
use super::squares::{COLUMNS, ROWS, Square, Zone};
use crate::colour::Colour;
use crate::geom::{Affine, BezPath, Point, Rect, grid_lines, polygon, rect};
use crate::part::{CENTRE, Part};
use crate::scene::Drawing;
use crate::style::{INDIGO, Pattern, Pen, WHITE};

/// The room for coordinates on each side.
pub(super) const RIM: f64 = 3.9;

/// One square of a zone. Dots, waves and a peak tell the zones apart without colour.
pub(super) fn zone(pen: Pen<'_>, zone: Zone, side: f64) -> Part {
    pen.repeated(&format!("zone {zone:?} {side}"), || {
        let (area, mut drawing) = (rect(0.0, 0.0, side, side), Drawing::new());
        let (wash, mark) = match zone {
            Zone::Field => (Colour::hex(0xffd3b0), Colour::hex(0xd9752e)),
            Zone::Water => (Colour::hex(0xc3d7f2), Colour::hex(0x4a78bd)),
            Zone::Hill => (Colour::hex(0xa9d1bd), Colour::hex(0x005242)),
        };
        drawing.fill(area, pen.ink.wash(wash));
        let unit = Affine::scale(side);
        match zone {
            Zone::Field => Pattern::Dots.cover(&mut drawing, area, pen.ink.dark(mark), side / (side / 2.2).round()),
            Zone::Water => {
                let mut waves = BezPath::new();
                for y in [0.17, 0.39, 0.61, 0.83] {
                    waves.move_to((0.05, y));
                    for x in [0.05, 0.35, 0.65] {
                        waves.curve_to((x + 0.13, y - 0.14), (x + 0.17, y + 0.14), (x + 0.3, y));
                    }
                }
                drawing.stroke(unit * waves, pen.ink.stroke(mark, side * 0.018));
            }
            Zone::Hill => {
                let peaks = polygon([
                    (0.0, 1.0),
                    (0.0, 0.62),
                    (0.18, 0.36),
                    (0.28, 0.48),
                    (0.5, 0.08),
                    (0.72, 0.48),
                    (0.82, 0.36),
                    (1.0, 0.62),
                    (1.0, 1.0),
                ]);
                drawing.paint(unit * peaks, pen.ink.solid(mark), pen.ink.stroke(mark, 0.3));
            }
        }
        drawing.stroke(area, pen.ink.stroke(INDIGO, 0.2));
        Part::new(area.size(), drawing)
    })
}

/// The grid with `show`'s picture of each starting piece. Two sides' coordinates face each player.
pub(super) fn grid(pen: Pen<'_>, side: f64, both_sides: bool, show: impl Fn(Piece) -> Part) -> Part {
    let whole = rect(RIM, RIM, side * 9.0, side * 9.0);
    let middle = |index: usize| RIM + (index as f64 + 0.5) * side;
    let mut drawing = Drawing::new();
    drawing.fill(whole, WHITE);
    for square in Square::all() {
        let at = Point::new(middle(square.column), middle(square.row));
        if let Some(kind) = square.zone() {
            drawing.put(&zone(pen, kind, side), at, CENTRE);
        }
        if let Some(piece) = square.starts_with().map(&show) {
            drawing.put(&if square.is_far() { piece.upside_down() } else { piece }, at, CENTRE);
        }
    }
    drawing.stroke(grid_lines(whole, 9, 9), pen.ink.stroke(INDIGO, side * 0.016));
    drawing.stroke(whole, pen.ink.stroke(INDIGO, side * 0.035));

    let Rect { x1: far, .. } = whole;
    let style = pen.strong(if both_sides { 7.0 } else { 6.0 });
    for (index, (column, row)) in COLUMNS.into_iter().zip(ROWS).enumerate() {
        let [column, row] = [column, row].map(|name| pen.text.line(name, style));
        drawing.put(&column, (middle(index), far + RIM / 2.0 + 0.1), CENTRE);
        drawing.put(&row, (RIM / 2.0 - 0.3, middle(index)), CENTRE);
        if both_sides {
            drawing.put(&column.upside_down(), (middle(index), RIM / 2.0 - 0.1), CENTRE);
            drawing.put(&row.upside_down(), (far + RIM / 2.0 + 0.3, middle(index)), CENTRE);
        }
    }
    Part::new((far + RIM, far + RIM), drawing)
}
