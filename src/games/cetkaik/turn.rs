//! One turn in pictures: an Archer steps on a piece, throws for distance and captures.

use super::professions::{Piece, Shade};
use super::stick::STICKS;
use super::tile;
use crate::base::geometry::{Circle, Point, Size, grid_lines, rect};
use crate::base::message::message;
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, Block, CENTRE};
use crate::draw::context::Context;
use crate::draw::measure::Measure;
use crate::draw::scene::{Drawing, Stroke};
use crate::draw::theme::Tone;
use crate::draw::tools::Tools;
use crate::draw::{motif, scale};
use crate::paper::stick::art::{Side, icon};

/// Squares are (column, row), from the top left of a corner of the board that has no zones.
type Spot = (usize, usize);

const COLUMNS: usize = 5;
const ROWS: usize = 4;
const START: Spot = (0, 3);
const VIA: Spot = (0, 0);
const THROW: usize = 3;
const DESTINATION: Spot = (VIA.0 + THROW, VIA.1);

/// Sticks as they have fallen, with `dark` of them showing that face.
pub(super) fn thrown(cx: &Tools, dark: usize, count: usize) -> Block {
    let stick =
        |index| icon(cx, if index < dark { Side::Dark } else { Side::Pale }, Size::new(2.6, 12.0));
    Block::row((0..count).map(stick), 0.8, Align::Start)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Moment {
    Step,
    Throw,
    Capture,
}

pub(super) fn pictured(cx: Context<'_>, measure: Measure, points: f64) -> Vec<Block> {
    let width = measure.columns(1, 3);
    let moments = [
        (Moment::Step, message!("turn-step")),
        (Moment::Throw, message!("turn-throw", n = THROW)),
        (Moment::Capture, message!("turn-capture")),
    ];
    measure.abreast(moments.map(|(moment, caption)| {
        let picture = picture(
            cx,
            moment,
            (width / COLUMNS as f64 - 0.2).min(if measure.is_narrow { 9.0 } else { 12.0 }),
        );
        let room = if measure.is_narrow { width - picture.size.width - 3.0 } else { width };
        let parts =
            [picture, cx.text.prose(&cx.words.fill(caption), cx.body(points).tight(), room)];
        if measure.is_narrow {
            Block::row(parts, 3.0, Align::Centre)
        } else {
            Block::column(parts, 1.6, Align::Start)
        }
    }))
}

fn picture(cx: Context<'_>, moment: Moment, square: f64) -> Block {
    let (whole, mut drawing) =
        (rect(0.0, 0.0, COLUMNS as f64 * square, ROWS as f64 * square), Drawing::new());
    let at = |(column, row): Spot| {
        Point::new((column as f64 + 0.5) * square, (row as f64 + 0.5) * square)
    };
    let token = |shade, code| tile::token(cx, Piece::new(shade, code), square * 0.8);
    let reachable = (1..=THROW)
        .map(|distance| (distance, at((VIA.0 + distance, VIA.1))))
        .filter(|_| moment == Moment::Throw);
    for (_, spot) in reachable.clone() {
        drawing.fill(
            rect(spot.x - square / 2.0, spot.y - square / 2.0, square, square),
            cx.ink.wash(Tone::Warm),
        );
    }
    drawing.stroke(grid_lines(whole, COLUMNS, ROWS), Stroke::new(cx.ink.shade(Tone::Rule), 0.2));
    drawing.stroke(whole, cx.ink.stroke(Tone::Primary, 0.3));
    drawing.put(&token(Shade::Black, 'P'), at(VIA), CENTRE);
    let (archer, arrow, clear) =
        (token(Shade::Red, 'A'), cx.ink.stroke(Tone::Accent, 0.7), square * 0.46);
    if moment == Moment::Capture {
        drawing.paint(
            Circle::new(at(START), square * 0.36),
            Colour::WHITE,
            cx.ink.stroke(Tone::Quiet, 0.25).dashed(&[0.6, 0.8]),
        );
        motif::arrow(
            &mut drawing,
            at(VIA) + (clear, 0.0),
            at(DESTINATION) - (clear, 0.0),
            0.0,
            arrow,
        );
        drawing.put(&archer, at(DESTINATION), CENTRE);
    } else {
        drawing.put(&archer, at(START), CENTRE);
        drawing.put(&token(Shade::Black, 'H').upside_down(), at(DESTINATION), CENTRE);
    }
    motif::arrow(&mut drawing, at(START) - (0.0, clear), at(VIA) + (0.0, clear), 0.0, arrow);
    for (distance, spot) in reachable {
        let below = if distance == THROW { square * 0.68 } else { 0.0 };
        drawing.put(
            &cx.text.line(&distance.to_string(), cx.lettering(scale::NAME, Tone::Accent).bold()),
            spot + (0.0, below),
            CENTRE,
        );
    }
    if moment == Moment::Throw {
        let sticks = thrown(&cx, THROW, STICKS.count);
        drawing.put(&sticks, at((2, 2)) + (0.0, square * 0.4), CENTRE);
    }
    Block::new(whole.size(), drawing)
}
