//! The diagrams of how each piece moves.

use super::professions::{Moves, Offset, PROFESSIONS, Piece, Profession, Reach, TAM};
use super::tile;
use crate::base::geometry::{Circle, Point, Rect, Size, Vec2, grid_lines, polyline};
use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, Block, CENTRE, LEFT, RIGHT};
use crate::draw::context::Context;
use crate::draw::measure::Measure;
use crate::draw::scene::{Drawing, Stroke};
use crate::draw::theme::Tone;
use crate::draw::{motif, scale};

/// One move from the origin, on squares of this size.
fn mark(
    cx: Context<'_>,
    drawing: &mut Drawing,
    reach: Reach,
    (right, forward): Offset,
    square: f64,
) {
    let offset = Vec2::new(right.into(), -f64::from(forward)) * square;
    let (at, line) = (|share: f64| (offset * share).to_point(), cx.ink.stroke(Tone::Accent, 0.45));
    let hop = |drawing: &mut Drawing, from: Point, to: Point| {
        drawing.stroke(polyline([from, to]), cx.ink.stroke(Tone::Accent, 0.35).dashed(&[0.4, 0.6]))
    };
    match reach {
        Reach::Step => {
            drawing.stroke(polyline([at(0.0), at(1.0)]), cx.ink.stroke(Tone::Accent, 0.25));
            drawing.fill(Circle::new(at(1.0), square * 0.22), cx.ink.dark(Tone::Accent));
        }
        Reach::Jump => {
            hop(drawing, at(0.0), at(1.0));
            drawing.paint(Circle::new(at(1.0), square * 0.24), Colour::WHITE, line);
        }
        Reach::Ray => motif::arrow(drawing, at(0.0), at(2.46), 0.0, line),
        Reach::SkipRay => {
            hop(drawing, at(0.0), at(1.6));
            motif::arrow(drawing, at(1.6), at(2.48), 0.0, line);
        }
        Reach::HopRay => {
            drawing.fill(
                Rect::from_center_size(at(1.0), (square * 0.42, square * 0.42)),
                cx.ink.shade(Tone::Rule),
            );
            motif::arrow(drawing, at(0.0), at(2.46), 0.0, line);
        }
    }
}

/// Five squares by five, with the piece in the middle and forward up the page.
fn diagram(
    cx: Context<'_>,
    profession: &Profession,
    moves: Moves,
    in_field: bool,
    side: f64,
) -> Block {
    let (whole, square, mut drawing) =
        (Rect::from_center_size(Point::ZERO, (side, side)), side / 5.0, Drawing::new());
    drawing.paint(
        whole,
        cx.ink.wash(if in_field { Colour::hex(0xfff0e2) } else { Colour::WHITE }),
        cx.ink.stroke(Tone::Primary, 0.25),
    );
    drawing.stroke(grid_lines(whole, 5, 5), Stroke::new(cx.ink.shade(Tone::Rule), 0.15));

    for (reach, offsets) in moves {
        offsets.iter().for_each(|&offset| mark(cx, &mut drawing, *reach, offset, square));
    }
    drawing.put(&tile::plain_token(cx, profession, square), Point::ZERO, CENTRE);
    Block::centred(whole.size(), drawing)
}

/// Rows of pieces, each with its name, a note and its two diagrams. `side` is a diagram's size.
pub(super) fn table(cx: Context<'_>, measure: Measure, side: f64) -> Vec<Block> {
    let cell = Size::new(measure.columns(1, 2), side);
    let words = cell.width - 2.0 * side - 3.0;
    let entry = |profession: &Profession| {
        let token = if profession == &TAM {
            tile::token(cx, Piece::TAM, 7.5)
        } else {
            tile::plain_token(cx, profession, 7.5)
        };
        let name =
            cx.text.fit(cx.say(profession.name), cx.strong(scale::HEADING), (words - 9.0, 4.6));
        let head = Block::row(
            [
                token,
                Block::column(
                    [name, cx.text.line(profession.romanised, cx.quiet(scale::FINE).tight())],
                    0.0,
                    Align::Start,
                ),
            ],
            1.5,
            Align::Centre,
        );
        let text = Block::column(
            [head, cx.passage(profession.note, cx.body(scale::BODY).tight(), words)],
            1.2,
            Align::Start,
        );
        Block::row(
            [
                text,
                diagram(cx, profession, profession.normal, false, side),
                diagram(cx, profession, profession.in_field, true, side),
            ],
            1.5,
            Align::Start,
        )
    };
    let titles = [Key("move-normal"), Key("move-field")]
        .map(|key| cx.text.fit(cx.say(key), cx.strong(scale::BODY), (side, 4.0)).widened(side));
    let titles = Block::row(titles, 1.5, Align::End).boxed((cell.width, 4.0), RIGHT);
    // One column runs over several pages, so each of its rows has the titles.
    let titled = |(index, profession): (usize, &Profession)| {
        let titles = (index < 2 || measure.is_narrow).then(|| titles.clone());
        Block::column(titles.into_iter().chain([entry(profession)]), 0.6, Align::Start)
    };
    let mut entries: Vec<Block> =
        PROFESSIONS.iter().chain([&TAM]).enumerate().map(titled).collect();
    entries.insert(if measure.is_narrow { 0 } else { entries.len() }, key(cx, cell));
    entries.chunks(2).flat_map(|pair| measure.abreast(pair.to_vec())).collect()
}

/// What the marks in the diagrams mean.
fn key(cx: Context<'_>, size: Size) -> Block {
    let kinds = [
        (Reach::Step, 2, Key("reach-step")),
        (Reach::Jump, 2, Key("reach-jump")),
        (Reach::Ray, 1, Key("reach-ray")),
        (Reach::SkipRay, 1, Key("reach-skip")),
        (Reach::HopRay, 1, Key("reach-hop")),
    ];
    let line = |(reach, right, key): (Reach, i8, Key)| {
        let mut sample = Drawing::new();
        mark(cx, &mut sample, reach, (right, 0), 4.4);
        let sample = Block::new((11.0, 0.0), sample).boxed((11.0, 3.6), LEFT);
        Block::row(
            [sample, cx.passage(key, cx.body(scale::BODY).tight(), size.width - 17.0)],
            2.0,
            Align::Centre,
        )
    };
    let lines = Block::column(kinds.map(line), 0.9, Align::Start);
    cx.panel(&lines, (size.width, size.height.max(lines.size.height + 2.0)), CENTRE)
}
