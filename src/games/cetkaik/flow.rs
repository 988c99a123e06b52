//! A turn, as a flow chart.

use crate::base::geometry::{Point, Rect, polyline, rect};
use crate::base::message::Key;
use crate::draw::block::{Align, Anchor, Block, CENTRE, RIGHT};
use crate::draw::context::Context;
use crate::draw::measure::Measure;
use crate::draw::scene::Drawing;
use crate::draw::theme::Tone;
use crate::draw::{motif, scale};

const DOWN: f64 = 4.6;
const ACROSS: f64 = 3.0;
/// Between a question and what follows from a yes.
const BRANCH: f64 = 9.0;

/// Each stage of moving a piece. A question has a box beside it for its yes.
const STAGES: [(Key, Option<Key>); 5] = [
    (Key("flow-start"), None),
    (Key("flow-step"), Some(Key("flow-via"))),
    (Key("flow-ray"), Some(Key("flow-distance"))),
    (Key("flow-destination"), None),
    (Key("flow-water"), Some(Key("flow-water-throw"))),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// The first or the last.
    End,
    Action,
    /// What follows from a yes.
    Branch,
}

struct Chart<'a> {
    cx: Context<'a>,
    points: f64,
    drawing: Drawing,
}

pub(super) fn chart(cx: Context<'_>, measure: Measure, points: f64) -> Vec<Block> {
    if measure.is_narrow {
        listed(cx, measure.width, points)
    } else {
        vec![drawn(cx, measure.width, points)]
    }
}

/// The same steps one under another, for a page that is too narrow for branches.
fn listed(cx: Context<'_>, width: f64, points: f64) -> Vec<Block> {
    let step = |key: Key, kind: Step, indent: f64| {
        let mut chart = Chart { cx, points, drawing: Drawing::new() };
        let area = chart.step(key, indent, 0.0, width - indent, kind);
        Block::new((width, area.y1), chart.drawing)
    };
    let stage = |(index, (key, yes)): (usize, (Key, Option<Key>))| match yes {
        None => step(key, Step::Action, if index == 0 { 0.0 } else { BRANCH }),
        Some(yes) => {
            let asked = format!("**{}** → {}:", cx.say(key), cx.say(Key("flow-yes")));
            let asked = cx.text.prose(&asked, cx.body(points), width - BRANCH);
            Block::column([asked, step(yes, Step::Branch, BRANCH)], 0.6, Align::End)
        }
    };
    let others = [Key("flow-drop"), Key("flow-tam")].map(|key| step(key, Step::Action, 0.0));
    let [first, last] = [Key("flow-turn"), Key("flow-end")].map(|key| step(key, Step::End, 0.0));
    [first]
        .into_iter()
        .chain(STAGES.into_iter().enumerate().map(stage))
        .chain(others)
        .chain([last])
        .collect()
}

fn drawn(cx: Context<'_>, width: f64, points: f64) -> Block {
    let mut chart = Chart { cx, points, drawing: Drawing::new() };
    let (main, question) = (width * 0.62, width * 0.18);
    let spine = question / 2.0;
    let top = chart.step(Key("flow-turn"), 0.0, 0.0, width, Step::End);
    let mut above = top;
    for (key, yes) in STAGES {
        let y = above.y1 + DOWN;
        let Some(yes) = yes else {
            chart.arrow((spine, above.y1), (spine, y));
            above = chart.step(key, 0.0, y, main, Step::Action);
            continue;
        };
        let side = chart.step(yes, question + BRANCH, y, main - question - BRANCH, Step::Branch);
        let asked = chart.question(key, rect(0.0, y, question, side.height()));
        chart.arrow((spine, above.y1), (spine, y));
        chart.arrow((asked.x1, side.center().y), (side.x0, side.center().y));
        chart.word(Key("flow-yes"), (asked.x1 + BRANCH / 2.0 - 0.5, side.center().y - 2.2), CENTRE);
        // The yes rejoins the line below the question.
        let join = asked.y1.max(side.y1) + 2.0;
        let back = polyline([
            (side.center().x, side.y1),
            (side.center().x, join),
            (spine, join),
            (spine, asked.y1),
        ]);
        chart.drawing.stroke(back, cx.ink.stroke(Tone::Primary, 0.3));
        chart.word(Key("flow-no"), (spine - 1.2, asked.y1 + 2.0), RIGHT);
        above = Rect { y1: join - 1.0, ..asked };
    }
    let column = (width - main) / 2.0 - ACROSS;
    let others = [(Key("flow-drop"), main + ACROSS), (Key("flow-tam"), width - column)]
        .map(|(key, x)| chart.step(key, x, top.y1 + DOWN, column, Step::Action));
    let end = others.iter().fold(above.y1, |lowest, other| lowest.max(other.y1)) + DOWN;
    chart.arrow((spine, above.y1), (spine, end));
    for other in others {
        chart.arrow((other.center().x, top.y1), (other.center().x, other.y0));
        chart.arrow((other.center().x, other.y1), (other.center().x, end));
    }
    let last = chart.step(Key("flow-end"), 0.0, end, width, Step::End);
    Block::new((width, last.y1), chart.drawing)
}

impl Chart<'_> {
    fn step(&mut self, key: Key, x: f64, y: f64, width: f64, kind: Step) -> Rect {
        let wash = match kind {
            Step::End => Tone::Cool,
            Step::Action => Tone::Ground,
            Step::Branch => Tone::Warm,
        };
        let style = self.cx.body(self.points).tight();
        let words = self.cx.passage(
            key,
            if kind == Step::End { style.centred() } else { style },
            width - 3.6,
        );
        let area = rect(x, y, width, words.size.height + 2.6);
        self.boxed(area, 1.2, wash, &words)
    }

    fn question(&mut self, key: Key, room: Rect) -> Rect {
        let words = self.cx.text.paragraph(
            self.cx.say(key),
            self.cx.strong(self.points).centred(),
            room.width() - 4.0,
        );
        self.boxed(
            Rect { y1: room.y1.max(room.y0 + words.size.height + 2.0), ..room },
            4.5,
            Tone::Paper,
            &words,
        )
    }

    fn boxed(&mut self, area: Rect, radius: f64, wash: Tone, words: &Block) -> Rect {
        self.drawing.paint(
            area.to_rounded_rect(radius),
            self.cx.ink.wash(wash),
            self.cx.ink.stroke(Tone::Primary, 0.25),
        );
        self.drawing.put(words, area.center(), CENTRE);
        area
    }

    fn arrow(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        motif::arrow(&mut self.drawing, from, to, 0.0, self.cx.ink.stroke(Tone::Primary, 0.3));
    }

    fn word(&mut self, key: Key, at: (f64, f64), anchor: Anchor) {
        self.drawing.put(&self.cx.phrase(key, self.cx.strong(scale::FINE)), at, anchor);
    }
}
