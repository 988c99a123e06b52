//! A worksheet: predict, throw 100 times, chart the counts and think about them.

use super::chart;
use super::options::Backdo;
use super::throws::{THROWS, Throw};
use crate::base::geometry::{BezPath, Size, grid_lines, polyline, rect};
use crate::base::message::Key;
use crate::draw::block::{Align, Block, CENTRE, LEFT, TOP, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::scale;
use crate::draw::scene::{Drawing, Stroke};
use crate::draw::theme::Tone;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::{Gaps, stacked_height};

/// The length of a bar. No throw is likely to come up more often.
const MOST: usize = 50;
const BAR: f64 = 10.0;

pub(super) fn sheets(backdo: Backdo, frame: Frame<'_>) -> Sheets {
    let (cx, heading) = (frame.cx, &Heading::of(frame.cx, Key("tally-title"), Key("tally-note")));
    let Size { width, height } = frame.at_least(150.0, &heading.title)?.room();
    let section = |number, title: Key, content: Vec<Block>| {
        cx.section(Some(number), cx.say(title), width, content)
    };
    let name = cx.phrase(Key("tally-name"), cx.strong(scale::NAME));
    let line = cx.blank(width * 0.6, 8.0);
    let question = cx.passage(Key("tally-question"), cx.body(scale::HEADING), width);
    let mut blocks = vec![
        Block::row([name, line], 3.0, Align::End).boxed((width, 8.0), LEFT),
        section(1, Key("tally-predict"), vec![choices(cx, width)]),
        section(3, Key("tally-count"), vec![bars(cx, width)]),
        section(4, Key("tally-think"), vec![question, cx.blank(width, 7.0), cx.blank(width, 7.0)]),
    ];
    let spare = height - stacked_height(&blocks, 3.0) - 10.0;
    let record =
        if backdo == Backdo::Off { Key("tally-record") } else { Key("tally-record-backdo") };
    blocks.insert(2, section(2, record, vec![grid(cx, Size::new(width, spare.max(55.0)))]));
    frame.sheets(heading, blocks, Gaps::fixed(3.0), &[])
}

fn choices(cx: Context<'_>, width: f64) -> Block {
    let choice = |throw: Throw| {
        let name = cx.phrase(throw.names.name, cx.strong(scale::LARGE));
        let row = Block::row(
            [
                cx.tick_box(cx.body(scale::LARGE)).enlarged(1.5),
                emoji(&cx, throw.animal, 11.0, throw.coat),
                name,
            ],
            1.6,
            Align::Centre,
        );
        row.boxed((width / 5.0, 12.0), CENTRE)
    };
    Block::row(THROWS.map(choice), 0.0, Align::Centre)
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

/// A bar for each throw, with a box to colour for each time that it came up.
fn bars(cx: Context<'_>, width: f64) -> Block {
    let (chart, mut drawing) =
        (rect(30.0, 0.0, width - 46.0, BAR * THROWS.len() as f64), Drawing::new());
    let across = |count: usize| chart.x0 + chart.width() * count as f64 / MOST as f64;
    for (index, throw) in THROWS.iter().enumerate() {
        let bar = rect(chart.x0, index as f64 * BAR + 1.5, chart.width(), BAR - 3.0);
        let label = [
            chart::fallen(&cx, throw.sides(), Size::new(12.0, 8.0)),
            cx.phrase(throw.names.name, cx.strong(scale::NAME)),
        ];
        drawing.put(&Block::row(label, 2.5, Align::Centre), (0.0, bar.center().y), LEFT);
        drawing.stroke(grid_lines(bar, MOST, 1), Stroke::new(cx.ink.dark(Tone::Rule), 0.15));
        drawing.stroke(bar, cx.ink.stroke(Tone::Primary, 0.3));
        drawing.put(&cx.blank(12.0, BAR - 3.0), (chart.x1 + 4.0, bar.center().y), LEFT);
    }
    let fives = (0..=MOST).step_by(5);
    let marks: BezPath = fives
        .clone()
        .flat_map(|count| polyline([(across(count), 1.5), (across(count), chart.y1)]))
        .collect();
    drawing.stroke(marks, cx.ink.stroke(Tone::Primary, 0.3));
    for count in fives {
        drawing.put(
            &cx.text.line(&count.to_string(), cx.body(scale::BODY)),
            (across(count), chart.y1 + 0.3),
            TOP,
        );
    }
    Block::new((width, chart.y1 + 4.6), drawing)
}
