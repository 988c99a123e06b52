//! A sheet for recording 100 throws beside the expected odds.

use super::chart;
use super::throws::THROWS;
use crate::craft::emoji;
use crate::craft::stick::Kind;
use crate::geom::{Size, grid_lines};
use crate::part::{CENTRE, LEFT, Part, TOP_LEFT};
use crate::press::{Press, Sheets};
use crate::scene::Drawing;
use crate::sheet::{Gaps, Heading};
use crate::style::{Cell, INDIGO, Pen, SAND};

/// How often our own sticks land belly up on a blanket, in benches/throw.py.
pub(super) const PAPER: f64 = 0.58;
/// How often wooden sticks land belly up.
const WOOD: f64 = 0.6;
const FAIR: f64 = 0.5;

pub(super) fn sheets(press: &Press) -> Sheets {
    let (pen, frame) = (press.pen(), press.plain().at_least(150.0, press.pen().say("tally.title"))?);
    let Size { width, height } = frame.room();
    let (ours, why) =
        if press.sticks == Kind::Flat { (FAIR, "tally.estimate.flat") } else { (PAPER, "tally.estimate") };
    let note = pen
        .note(&pen.text.prose(&pen.numbered(why, format!("{:.0}", ours * 100.0)), pen.body(9.5), width - 8.0), width);
    let odds = pen.section(Some(2), pen.say("tally.count"), width, [odds(pen, ours, width)]);
    let spare = height - note.size.height - odds.size.height - 22.0;
    let record = pen.section(Some(1), pen.say("tally.record"), width, [grid(pen, Size::new(width, spare.max(60.0)))]);
    frame.sheets(Heading::of(pen, "tally"), vec![record, odds, note], Gaps { least: 4.0, most: 8.0 }, &[])
}

fn grid(pen: Pen<'_>, size: Size) -> Part {
    let (cell, mut drawing) = (size / 10.0, Drawing::new());
    drawing.stroke(grid_lines(size.to_rect(), 10, 10), pen.ink.stroke(SAND, 0.2));
    drawing.stroke(size.to_rounded_rect(1.5), pen.ink.stroke(INDIGO, 0.4));
    for throw in 0..100_u32 {
        let corner = (f64::from(throw % 10) * cell.width + 1.0, f64::from(throw / 10) * cell.height + 0.5);
        drawing.put(&pen.text.line(&(throw + 1).to_string(), pen.quiet(6.5)), corner, TOP_LEFT);
    }
    Part::new(size, drawing)
}

fn odds(pen: Pen<'_>, ours: f64, width: f64) -> Part {
    let widths = [0.2, 0.13, 0.19, 0.16, 0.16, 0.16].map(|share| share * width);
    let title = |(key, width): (&str, f64)| -> Cell {
        (pen.text.paragraph(pen.say(key), pen.strong(9.0).centred(), width - 3.0), CENTRE)
    };
    let head = ["tally.throw", "tally.sticks", "tally.yours", "tally.ours", "tally.wood", "tally.fair"]
        .into_iter()
        .zip(widths)
        .map(title);
    let rows = THROWS.map(|throw| {
        let name = Part::row(
            [emoji(pen, throw.animal, 11.0, throw.coat), pen.phrase(&format!("throw.{}", throw.key), pen.strong(14.0))],
            3.0,
            0.5,
        );
        let expected =
            |belly_up: f64| (pen.text.line(&format!("{:.0}", throw.chance(belly_up) * 100.0), pen.body(13.0)), CENTRE);
        let fallen = (chart::fallen(pen, throw.sides(), 11.0), CENTRE);
        vec![(name, LEFT), fallen, (pen.blank(22.0, 8.0), CENTRE), expected(ours), expected(WOOD), expected(FAIR)]
    });
    pen.table(&widths, [head.collect()].into_iter().chain(rows).collect(), 1.4)
}
