//! A sheet for recording 100 throws beside the expected odds.

use super::chart;
use super::throws::THROWS;
use crate::base::geometry::{Size, grid_lines};
use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::furniture::Cell;
use crate::draw::scale;
use crate::draw::scene::Drawing;
use crate::draw::theme::Tone;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;
use crate::paper::stick::design::StickKind;

/// How often our own sticks land belly up on a blanket, in benches/throw.py.
pub(super) const PAPER: f64 = 0.56;
/// How often wooden sticks land belly up.
const WOOD: f64 = 0.6;
const FAIR: f64 = 0.5;

pub(super) fn sheets(setup: &Setup, frame: Frame<'_>) -> Sheets {
    let (cx, frame) = (setup.cx(), frame.at_least(150.0, setup.cx().say(Key("tally-title")))?);
    let Size { width, height } = frame.room();
    let percent = |share: f64| format!("{:.0}", share * 100.0);
    let (ours, why) = match setup.sticks {
        StickKind::Flat => (FAIR, message!("tally-estimate-flat", n = percent(FAIR))),
        StickKind::Net => (PAPER, message!("tally-estimate", n = percent(PAPER))),
    };
    let why = cx.text.prose(&cx.words.fill(why), cx.body(scale::BODY + scale::HALF), width - 8.0);
    let note = cx.note(&why, width);
    let odds = cx.section(Some(2), cx.say(Key("tally-count")), width, [odds(cx, ours, width)]);
    let spare = height - note.size.height - odds.size.height - 22.0;
    let record = cx.section(
        Some(1),
        cx.say(Key("tally-record")),
        width,
        [grid(cx, Size::new(width, spare.max(60.0)))],
    );
    frame.sheets(
        &Heading::of(cx, Key("tally-title"), Key("tally-note")),
        vec![record, odds, note],
        Gaps { least: 4.0, most: 8.0 },
        &[],
    )
}

fn grid(cx: Context<'_>, size: Size) -> Block {
    let (cell, mut drawing) = (size / 10.0, Drawing::new());
    drawing.stroke(grid_lines(size.to_rect(), 10, 10), cx.ink.stroke(Tone::Rule, 0.2));
    drawing.stroke(size.to_rounded_rect(1.5), cx.ink.stroke(Tone::Primary, 0.4));
    for throw in 0..100_u32 {
        let corner =
            (f64::from(throw % 10) * cell.width + 1.0, f64::from(throw / 10) * cell.height + 0.5);
        drawing.put(
            &cx.text.line(&(throw + 1).to_string(), cx.quiet(scale::SMALLEST + scale::HALF)),
            corner,
            TOP_LEFT,
        );
    }
    Block::new(size, drawing)
}

fn odds(cx: Context<'_>, ours: f64, width: f64) -> Block {
    let widths = [0.2, 0.13, 0.19, 0.16, 0.16, 0.16].map(|share| share * width);
    let title = |(key, width): (Key, f64)| -> Cell {
        (
            cx.text.paragraph(cx.say(key), cx.strong(scale::BODY).centred(), width - 3.0),
            Align::Centre,
        )
    };
    let head = [
        Key("tally-throw"),
        Key("tally-sticks"),
        Key("tally-yours"),
        Key("tally-ours"),
        Key("tally-wood"),
        Key("tally-fair"),
    ]
    .into_iter()
    .zip(widths)
    .map(title);
    let rows = THROWS.map(|throw| {
        let name = Block::row(
            [
                emoji(&cx, throw.animal, 11.0, throw.coat),
                cx.phrase(throw.names.name, cx.strong(scale::SHORT_TITLE)),
            ],
            3.0,
            Align::Centre,
        );
        let expected = |belly_up: f64| {
            (
                cx.text
                    .line(&format!("{:.0}", throw.chance(belly_up) * 100.0), cx.body(scale::LARGE)),
                Align::Centre,
            )
        };
        let fallen = (chart::fallen(&cx, throw.sides(), Size::new(16.0, 11.0)), Align::Centre);
        vec![
            (name, Align::Start),
            fallen,
            (cx.blank(22.0, 8.0), Align::Centre),
            expected(ours),
            expected(WOOD),
            expected(FAIR),
        ]
    });
    cx.table(&widths, [head.collect()].into_iter().chain(rows).collect(), 1.4)
}
