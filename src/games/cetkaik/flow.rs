//! A turn, as a flow chart.

use crate::colour::Colour;
use crate::geom::{Point, Rect, polyline, rect};
use crate::part::{Anchor, CENTRE, Part, RIGHT};
use crate::scene::Drawing;
use crate::style::{CREAM, INDIGO, PALE_JADE, PALE_RED, Pen, WHITE, motif};

const DOWN: f64 = 4.6;
const ACROSS: f64 = 3.0;
/// Between a question and what follows from a yes.
const BRANCH: f64 = 9.0;

/// Each stage of moving a piece. A question has a box beside it for its yes.
const STAGES: [(&str, Option<&str>); 5] = [
    ("flow.start", None),
    ("flow.step", Some("flow.via")),
    ("flow.ray", Some("flow.distance")),
    ("flow.destination", None),
    ("flow.water", Some("flow.water.throw")),
];

struct Chart<'a> {
    pen: Pen<'a>,
    points: f64,
    drawing: Drawing,
}

pub(super) fn chart(pen: Pen<'_>, width: f64, points: f64) -> Part {
    let mut chart = Chart { pen, points, drawing: Drawing::new() };
    let (main, question) = (width * 0.62, width * 0.18);
    let spine = question / 2.0;
    let top = chart.step("flow.turn", 0.0, 0.0, width, PALE_JADE);
    let mut above = top;
    for (key, yes) in STAGES {
        let y = above.y1 + DOWN;
        let Some(yes) = yes else {
            chart.arrow((spine, above.y1), (spine, y));
            above = chart.step(key, 0.0, y, main, CREAM);
            continue;
        };
        let side = chart.step(yes, question + BRANCH, y, main - question - BRANCH, PALE_RED);
        let asked = chart.question(key, rect(0.0, y, question, side.height()));
        chart.arrow((spine, above.y1), (spine, y));
        chart.arrow((asked.x1, side.center().y), (side.x0, side.center().y));
        chart.word("flow.yes", (asked.x1 + BRANCH / 2.0 - 0.5, side.center().y - 2.2), CENTRE);
        // The yes rejoins the line below the question.
        let join = asked.y1.max(side.y1) + 2.0;
        let back = polyline([(side.center().x, side.y1), (side.center().x, join), (spine, join), (spine, asked.y1)]);
        chart.drawing.stroke(back, pen.ink.stroke(INDIGO, 0.3));
        chart.word("flow.no", (spine - 1.2, asked.y1 + 2.0), RIGHT);
        above = Rect { y1: join - 1.0, ..asked };
    }
    let column = (width - main) / 2.0 - ACROSS;
    let others = [("flow.drop", main + ACROSS), ("flow.tam", width - column)]
        .map(|(key, x)| chart.step(key, x, top.y1 + DOWN, column, CREAM));
    let end = others.iter().fold(above.y1, |lowest, other| lowest.max(other.y1)) + DOWN;
    chart.arrow((spine, above.y1), (spine, end));
    for other in others {
        chart.arrow((other.center().x, top.y1), (other.center().x, other.y0));
        chart.arrow((other.center().x, other.y1), (other.center().x, end));
    }
    let last = chart.step("flow.end", 0.0, end, width, PALE_JADE);
    Part::new((width, last.y1), chart.drawing)
}

impl Chart<'_> {
    fn step(&mut self, key: &str, x: f64, y: f64, width: f64, wash: Colour) -> Rect {
        let style = self.pen.body(self.points).tight();
        let words = self.pen.passage(key, if wash == PALE_JADE { style.centred() } else { style }, width - 3.6);
        let area = rect(x, y, width, words.size.height + 2.6);
        self.boxed(area, 1.2, wash, &words)
    }

    fn question(&mut self, key: &str, room: Rect) -> Rect {
        let words =
            self.pen.text.paragraph(self.pen.say(key), self.pen.strong(self.points).centred(), room.width() - 4.0);
        self.boxed(Rect { y1: room.y1.max(room.y0 + words.size.height + 2.0), ..room }, 4.5, WHITE, &words)
    }

    fn boxed(&mut self, area: Rect, radius: f64, wash: Colour, words: &Part) -> Rect {
        self.drawing.paint(area.to_rounded_rect(radius), self.pen.ink.wash(wash), self.pen.ink.stroke(INDIGO, 0.25));
        self.drawing.put(words, area.center(), CENTRE);
        area
    }

    fn arrow(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        motif::arrow(&mut self.drawing, from, to, 0.0, self.pen.ink.stroke(INDIGO, 0.3));
    }

    fn word(&mut self, key: &str, at: (f64, f64), anchor: Anchor) {
        self.drawing.put(&self.pen.phrase(key, self.pen.strong(7.0)), at, anchor);
    }
}
