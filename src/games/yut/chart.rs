//! The picture chart of the throws.

use super::options::{Backdo, Rethrows, Yut};
use super::throws::THROWS;
use crate::craft::emoji;
use crate::craft::stick::{Side, icon};
use crate::geom::Size;
use crate::part::{CENTRE, Part};
use crate::style::{Pen, RED, motif};

/// The least height at which its type and pictures fit.
pub(super) const LEAST_HEIGHT: f64 = 31.0;
const GAP: f64 = 2.0;

/// Four sticks as they have fallen.
pub(super) fn fallen(pen: Pen<'_>, sides: [Side; 4], height: f64) -> Part {
    Part::row(sides.map(|side| icon(pen, side, Size::new((height * 0.3).min(4.2), height))), 1.1, 0.0)
}

pub(super) fn chart(game: &Yut, pen: Pen<'_>, size: Size) -> Part {
    pen.repeated(&format!("chart {size} {:?}", pen.lang), || {
        let count = THROWS.len() + usize::from(game.backdo != Backdo::Off);
        let cell = Size::new((size.width + GAP) / count as f64 - GAP, size.height);
        let picture = (cell.width * 0.46).min(size.height * 0.36);
        let card = |key: &str, animal: Part, sides: [Side; 4], steps: String, again: bool| {
            let room = cell.width - picture - 3.6;
            let name = pen.text.fit(pen.say(&format!("throw.{key}")), pen.strong(15.0).centred(), (room, 6.2));
            let kind =
                pen.text.fit(pen.say(&format!("throw.{key}.animal")), pen.quiet(7.5).tight().centred(), (room, 3.2));
            let head = Part::row([animal, Part::column([name, kind], 0.0, 0.5)], 1.4, 0.5);
            let again = again.then(|| pen.text.line(pen.say("throw.again"), pen.lettering(9.0, RED).bold()));
            let moves = Part::column([pen.text.line(&steps, pen.strong(9.5))].into_iter().chain(again), 0.0, 0.5);
            let sticks = fallen(pen, sides, (size.height - picture - 12.4).min(16.0));
            let foot = moves.boxed((moves.size.width, 7.6), CENTRE);
            pen.panel(&Part::column([head, sticks, foot], (size.height - LEAST_HEIGHT) * 0.06 + 0.8, 0.5), cell, CENTRE)
        };
        let rethrown = game.rethrows != Rethrows::AtMost(0);
        let forwards = THROWS.map(|throw| {
            let steps = pen.count("throw.steps", throw.steps);
            card(
                throw.key,
                emoji(pen, throw.animal, picture, throw.coat),
                throw.sides(),
                steps,
                throw.again && rethrown,
            )
        });
        let back = (game.backdo != Backdo::Off).then(|| {
            let mark = Part::centred((picture * 0.7, picture), motif::target(pen.ink, picture * 0.33));
            card(
                "backdo",
                mark,
                [Side::Marked, Side::Crossed, Side::Crossed, Side::Crossed],
                pen.say("throw.back").into(),
                false,
            )
        });
        Part::row(forwards.into_iter().chain(back), GAP, 0.0)
    })
}
