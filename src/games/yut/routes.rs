//! The ways home, each on a small board.

use super::roads;
use super::roads::{Form, ROUTES, START, Station};
use crate::base::geometry::{Affine, BezPath, Circle, Point, Shape, TOLERANCE, polyline};
use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::ink::Ink;
use crate::draw::measure::Measure;
use crate::draw::scene::Drawing;
use crate::draw::theme::Tone;
use crate::draw::tools::Tools;
use crate::draw::{motif, scale};

#[derive(Debug, Clone, Copy)]
struct SmallBoard {
    form: Form,
    side: f64,
}

impl SmallBoard {
    fn at(self, station: Station) -> Point {
        Affine::scale(self.side / 2.0 - 2.0) * station.position(self.form)
    }

    fn radius(self, station: Station) -> f64 {
        match self.form {
            _ if station.is_junction() => 1.6,
            Form::Round => 0.75,
            Form::Square => 1.0,
        }
    }

    fn roads(self, ink: Ink) -> Drawing {
        let links =
            roads::links().flat_map(|link| polyline([self.at(link.from), self.at(link.to)]));
        let mut drawing = Drawing::new();
        drawing.stroke(links.collect::<BezPath>(), ink.stroke(Tone::Rule, 0.2));
        drawing
    }

    fn stations(self, ink: Ink) -> Drawing {
        let mut drawing = Drawing::new();
        for station in Station::all() {
            let fill = ink.wash(if station == START { Tone::Cool } else { Tone::Paper });
            drawing.paint(
                Circle::new(self.at(station), self.radius(station)),
                fill,
                ink.stroke(Tone::Quiet, 0.2),
            );
        }
        drawing
    }
}

/// A small board with one way home drawn on it, and that way's length in steps.
fn route(cx: &Tools, form: Form, stops: &[Station], side: f64) -> (Block, usize) {
    let (small, walked, mut drawing) =
        (SmallBoard { form, side }, roads::route(stops), Drawing::new());
    let (at, radius) = (|station| small.at(station), |station| small.radius(station));
    drawing.share(Affine::IDENTITY, cx.art(small, |cx, small| small.roads(cx.ink)));
    drawing.stroke(polyline(walked.iter().copied().map(at)), cx.ink.stroke(Tone::Accent, 0.8));
    drawing.share(Affine::IDENTITY, cx.art(small, |cx, small| small.stations(cx.ink)));
    let stopped = stops.iter().flat_map(|&stop| Circle::new(at(stop), 1.9).to_path(TOLERANCE));
    let heads =
        walked.windows(2).skip(2).step_by(5).chain(walked.windows(2).last()).flat_map(|pair| {
            let way = at(pair[1]) - at(pair[0]);
            motif::arrowhead(at(pair[1]) - way.normalize() * radius(pair[1]) * 0.8, way, 2.7)
        });
    drawing.fill(stopped.chain(heads).collect::<BezPath>(), cx.ink.dark(Tone::Accent));
    (Block::centred((side, side), drawing), walked.len() - 1)
}

/// The shortest way home, as a picture.
pub(super) fn shortest(cx: &Tools, form: Form, side: f64) -> Block {
    route(cx, form, ROUTES[0], side).0
}

pub(super) fn routes(cx: Context<'_>, (form, measure): (Form, Measure)) -> Block {
    let across = if measure.is_narrow { 2 } else { 4 };
    let cell = measure.width / across as f64;
    let captions =
        [Key("rules-route-0"), Key("rules-route-1"), Key("rules-route-2"), Key("rules-route-3")];
    let side = (cell * 0.53).min(26.0);
    let diagram = |(stops, caption): (&&[_], Key)| {
        let (board, steps) = route(&cx, form, stops, side);
        let room = cell - side - 2.4;
        let length = cx.text.fit(
            &cx.words.fill(message!("throw-steps", n = steps)),
            cx.strong(scale::HEADING),
            (room, 9.0),
        );
        let caption = cx.passage(caption, cx.body(scale::BODY).tight(), room);
        let diagram = Block::row(
            [board, Block::column([length, caption], 0.8, Align::Start)],
            1.6,
            Align::Centre,
        );
        diagram.boxed((cell, diagram.size.height), TOP_LEFT)
    };
    let diagrams: Vec<Block> = ROUTES.iter().zip(captions).map(diagram).collect();
    let rows = diagrams.chunks(across).map(|row| Block::row(row.to_vec(), 0.0, Align::Centre));
    Block::column(rows, 2.0, Align::Start)
}
