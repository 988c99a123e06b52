//! The picture chart of the throws.

use super::options::{Backdo, Rethrows, Yut};
use super::throws::THROWS;
use crate::base::geometry::Size;
use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block, CENTRE};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::theme::Tone;
use crate::draw::tools::Tools;
use crate::draw::{motif, scale};
use crate::paper::stick::art::{Side, icon};

/// The least height at which its type and pictures fit.
pub(super) const LEAST_HEIGHT: f64 = 31.0;
const GAP: f64 = 2.0;

/// Four sticks as they have fallen.
pub(super) fn fallen(cx: &Tools, sides: [Side; 4], height: f64) -> Block {
    Block::row(
        sides.map(|side| icon(cx, side, Size::new((height * 0.3).min(4.2), height))),
        1.1,
        Align::Start,
    )
}

pub(super) fn chart(game: &Yut, cx: Context<'_>, size: Size) -> Block {
    let (has_backdo, rethrown) = (game.backdo != Backdo::Off, game.rethrows != Rethrows::AtMost(0));
    cx.worded((size, has_backdo, rethrown), |cx, (size, has_backdo, rethrown)| {
        let count = THROWS.len() + usize::from(has_backdo);
        let cell = Size::new((size.width + GAP) / count as f64 - GAP, size.height);
        let picture = (cell.width * 0.46).min(size.height * 0.36);
        let card = |[name, kind]: [Key; 2],
                    animal: Block,
                    sides: [Side; 4],
                    steps: String,
                    again: bool| {
            let room = cell.width - picture - 3.6;
            let name = cx.text.fit(cx.say(name), cx.strong(scale::SIGN).centred(), (room, 6.2));
            let kind = cx.text.fit(
                cx.say(kind),
                cx.quiet(scale::FINE + scale::HALF).tight().centred(),
                (room, 3.2),
            );
            let head = Block::row(
                [animal, Block::column([name, kind], 0.0, Align::Centre)],
                1.4,
                Align::Centre,
            );
            let again = again.then(|| {
                cx.text.line(
                    cx.say(Key("throw-again")),
                    cx.lettering(scale::BODY, Tone::Accent).bold(),
                )
            });
            let moves = Block::column(
                [cx.text.line(&steps, cx.strong(scale::BODY + scale::HALF))]
                    .into_iter()
                    .chain(again),
                0.0,
                Align::Centre,
            );
            let sticks = fallen(&cx, sides, (size.height - picture - 12.4).min(16.0));
            let foot = moves.boxed((moves.size.width, 7.6), CENTRE);
            cx.panel(
                &Block::column(
                    [head, sticks, foot],
                    (size.height - LEAST_HEIGHT) * 0.06 + 0.8,
                    Align::Centre,
                ),
                cell,
                CENTRE,
            )
        };
        let forwards = THROWS.map(|throw| {
            let steps = cx.words.fill(message!("throw-steps", n = throw.steps));
            card(
                [throw.name, throw.animal_name],
                emoji(&cx, throw.animal, picture, throw.coat),
                throw.sides(),
                steps,
                throw.again && rethrown,
            )
        });
        let back = has_backdo.then(|| {
            let mark =
                Block::centred((picture * 0.7, picture), motif::target(cx.ink, picture * 0.33));
            card(
                [Key("throw-backdo"), Key("throw-backdo-animal")],
                mark,
                [Side::Marked, Side::Crossed, Side::Crossed, Side::Crossed],
                cx.say(Key("throw-back")).into(),
                false,
            )
        });
        Block::row(forwards.into_iter().chain(back), GAP, Align::Start)
    })
}
