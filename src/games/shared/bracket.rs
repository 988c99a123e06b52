//! A knockout chart of the tables' winners.

use crate::base::geometry::{Point, Rect, polyline};
use crate::base::message::{Key, message};
use crate::colour::rgb::Colour;
use crate::draw::block::{BOTTOM, Block, LEFT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::scale;
use crate::draw::scene::Drawing;
use crate::draw::theme::Tone;

/// As many as fit one page.
const MOST: usize = 16;
const PITCH: f64 = 12.0;

/// One chart, or for many tables several whose winners meet in a further one. A single table needs
/// none.
pub(super) fn charts(cx: Context<'_>, tables: usize, width: f64) -> Vec<Block> {
    let mut entrants: Vec<String> =
        (1..=tables).map(|table| cx.words.fill(message!("kit-table", n = table))).collect();
    let mut charts = Vec::new();
    while entrants.len() > 1 {
        let groups = entrants.len().div_ceil(MOST);
        let group = |index: usize| {
            &entrants[index * entrants.len() / groups..(index + 1) * entrants.len() / groups]
        };
        let mut winners = Vec::new();
        for index in 0..groups {
            let title = if groups == 1 {
                cx.say(Key("bracket-title")).into()
            } else {
                cx.words.fill(message!("bracket-heat", n = charts.len() + 1))
            };
            charts.push(cx.section(None, &title, width, [chart(cx, group(index), width)]));
            winners.push(title);
        }
        entrants = winners;
    }
    charts
}

fn chart(cx: Context<'_>, entrants: &[String], width: f64) -> Block {
    let rounds = entrants.len().next_power_of_two().ilog2();
    let mut chart = Chart {
        cx,
        drawing: Drawing::new(),
        column: ((width + 7.0) / f64::from(rounds + 1)).min(62.0),
        rows: 0.0,
    };
    let winner = chart.branch(entrants, rounds);
    chart.drawing.put(
        &emoji(&cx, "🏆", 7.0, Tone::Trim),
        (winner.center().x, winner.y0 - 0.5),
        BOTTOM,
    );
    Block::new((chart.column * f64::from(rounds + 1) - 7.0, chart.rows * PITCH), chart.drawing)
        .widened(width)
}

struct Chart<'a> {
    cx: Context<'a>,
    drawing: Drawing,
    column: f64,
    rows: f64,
}

impl Chart<'_> {
    /// Draws the games that decide the winner among `entrants`, and returns that winner's box.
    fn branch(&mut self, entrants: &[String], round: u32) -> Rect {
        let x = f64::from(round) * self.column;
        let line = self.cx.ink.stroke(Tone::Primary, 0.3);
        let y = if let [_] = entrants {
            self.rows += 1.0;
            (self.rows - 0.5) * PITCH
        } else {
            let (upper, lower) = entrants.split_at(entrants.len().div_ceil(2));
            let [a, b] = [upper, lower].map(|half| self.branch(half, round - 1));
            let (joint, y) = (x - 3.5, (a.center().y + b.center().y) / 2.0);
            self.drawing.stroke(
                polyline([
                    (a.x1, a.center().y),
                    (joint, a.center().y),
                    (joint, b.center().y),
                    (b.x1, b.center().y),
                ]),
                line,
            );
            self.drawing.stroke(polyline([(joint, y), (x, y)]), line);
            y
        };
        let slot = Rect::new(x, y - 4.8, x + self.column - 7.0, y + 4.8);
        self.drawing.paint(slot.to_rounded_rect(1.5), Colour::WHITE, line);
        if let [entrant] = entrants {
            self.drawing.put(
                &self.cx.text.line(entrant, self.cx.quiet(scale::FINE)),
                Point::new(x + 1.4, slot.y0 + 2.0),
                LEFT,
            );
        }
        slot
    }
}
