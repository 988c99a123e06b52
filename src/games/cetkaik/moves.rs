//! The diagrams of how each piece moves.

use super::professions::{Moves, Offset, PROFESSIONS, Piece, Profession, Reach, TAM};

use super::tile;
use crate::colour::Colour;
use crate::geom::{Circle, Point, Rect, Size, Vec2, grid_lines, polyline};
use crate::part::{CENTRE, LEFT, Part, RIGHT};
use crate::scene::{Drawing, Stroke};
use crate::style::{INDIGO, Pen, RED, SAND, WHITE, motif};

const GUTTER: f64 = 4.0;

/// One move from the origin, on squares of this size.
fn mark(pen: Pen<'_>, drawing: &mut Drawing, reach: Reach, (right, forward): Offset, square: f64) {
    let offset = Vec2::new(right.into(), -f64::from(forward)) * square;
    let (at, line) = (|share: f64| (offset * share).to_point(), pen.ink.stroke(RED, 0.45));
    let hop = |drawing: &mut Drawing, from: Point, to: Point| {
        drawing.stroke(polyline([from, to]), pen.ink.stroke(RED, 0.35).dashed(&[0.4, 0.6]))
    };
    match reach {
        Reach::Step => {
            drawing.stroke(polyline([at(0.0), at(1.0)]), pen.ink.stroke(RED, 0.25));
            drawing.fill(Circle::new(at(1.0), square * 0.22), pen.ink.dark(RED));
        }
        Reach::Jump => {
            hop(drawing, at(0.0), at(1.0));
            drawing.paint(Circle::new(at(1.0), square * 0.24), WHITE, line);
        }
        Reach::Ray => motif::arrow(drawing, at(0.0), at(2.46), 0.0, line),
        Reach::SkipRay => {
            hop(drawing, at(0.0), at(1.6));
            motif::arrow(drawing, at(1.6), at(2.48), 0.0, line);
        }
        Reach::HopRay => {
            drawing.fill(Rect::from_center_size(at(1.0), (square * 0.42, square * 0.42)), pen.ink.tone(SAND));
            motif::arrow(drawing, at(0.0), at(2.46), 0.0, line);
        }
    }
}

/// Five squares by five, with the piece in the middle and forward up the page.
fn diagram(pen: Pen<'_>, profession: &Profession, moves: Moves, in_field: bool, side: f64) -> Part {
    let (whole, square, mut drawing) = (Rect::from_center_size(Point::ZERO, (side, side)), side / 5.0, Drawing::new());
    drawing.paint(
        whole,
        pen.ink.wash(if in_field { Colour::hex(0xfff0e2) } else { WHITE }),
        pen.ink.stroke(INDIGO, 0.25),
    );
    drawing.stroke(grid_lines(whole, 5, 5), Stroke::new(pen.ink.tone(SAND), 0.15));

    for (reach, offsets) in moves {
        offsets.iter().for_each(|&offset| mark(pen, &mut drawing, *reach, offset, square));
    }
    drawing.put(&tile::plain_token(pen, profession, square), Point::ZERO, CENTRE);
    Part::centred(whole.size(), drawing)
}

/// Rows of two pieces, each with its name, a note and its two diagrams. `side` is a diagram's size.
pub(super) fn table(pen: Pen<'_>, width: f64, side: f64) -> Vec<Part> {
    let cell = Size::new((width - GUTTER) / 2.0, side);
    let words = cell.width - 2.0 * side - 3.0;
    let entry = |profession: &Profession| {
        let token = if profession == &TAM {
            tile::token(pen, Piece::TAM, 7.5)
        } else {
            tile::plain_token(pen, profession, 7.5)
        };
        let name = pen.text.fit(tile::name(pen, profession), pen.strong(11.0), (words - 9.0, 4.6));
        let head = Part::row(
            [token, Part::column([name, pen.text.line(profession.romanised, pen.quiet(7.0).tight())], 0.0, 0.0)],
            1.5,
            0.5,
        );
        let text = Part::column(
            [head, pen.passage(&format!("move.{}", profession.code), pen.body(9.0).tight(), words)],
            1.2,
            0.0,
        );
        Part::row(
            [
                text,
                diagram(pen, profession, profession.normal, false, side),
                diagram(pen, profession, profession.in_field, true, side),
            ],
            1.5,
            0.0,
        )
    };
    let titles =
        ["move.normal", "move.field"].map(|key| pen.text.fit(pen.say(key), pen.strong(9.0), (side, 4.0)).widened(side));
    let titles = Part::row(titles, 1.5, 1.0).boxed((cell.width, 4.0), RIGHT);
    let mut entries: Vec<Part> = PROFESSIONS.iter().chain([&TAM]).map(entry).collect();
    entries.push(key(pen, cell));
    let rows = entries.chunks(2).map(|pair| Part::row(pair.to_vec(), GUTTER, 0.0));
    let titled = |(index, row): (usize, Part)| {
        if index == 0 {
            Part::column([Part::row([titles.clone(), titles.clone()], GUTTER, 0.0), row], 0.6, 0.0)
        } else {
            row
        }
    };
    rows.enumerate().map(titled).collect()
}

/// What the marks in the diagrams mean.
fn key(pen: Pen<'_>, size: Size) -> Part {
    let kinds = [
        (Reach::Step, 2, "step"),
        (Reach::Jump, 2, "jump"),
        (Reach::Ray, 1, "ray"),
        (Reach::SkipRay, 1, "skip"),
        (Reach::HopRay, 1, "hop"),
    ];
    let line = |(reach, right, key): (Reach, i8, &str)| {
        let mut sample = Drawing::new();
        mark(pen, &mut sample, reach, (right, 0), 4.4);
        let sample = Part::new((11.0, 0.0), sample).boxed((11.0, 3.6), LEFT);
        Part::row([sample, pen.passage(&format!("reach.{key}"), pen.body(9.0).tight(), size.width - 17.0)], 2.0, 0.5)
    };
    let lines = Part::column(kinds.map(line), 0.9, 0.0);
    pen.panel(&lines, (size.width, size.height.max(lines.size.height + 2.0)), CENTRE)
}
