//! The small pictures of the rules and the guide.

use super::STICK;
use super::pieces::{FOOT, TENT};
use super::roads::{self, Form, START, Station};
use crate::colour::Colour;
use crate::craft::stick::{Design, Kind};
use crate::craft::{Camera, Emblem, Model, Team, emoji};
use crate::games::Step;
use crate::geom::{Affine, BezPath, Circle, Point, Rect, Shape, Size, TOLERANCE, fit_into, polyline, rect, shift};
use crate::part::{BOTTOM, CENTRE, Part};
use crate::scene::Drawing;
use crate::style::{GOLD, INDIGO, Ink, JADE, PALE_JADE, Pattern, Pen, QUIET, RED, SAND, WHITE, motif};

/// A team for examples, which are the same in every kit.
fn example(seat: usize) -> Team {
    let (colour, emblem) = [(JADE, "heart"), (GOLD, "triangle")][seat];
    let emblem = Emblem::built_in(emblem).expect("the plain shapes are built in");
    Team { name: String::new(), colour, emblem, seat: seat * 2, members: Vec::new() }
}

/// A face with no name, and a number large enough to read in a small picture.
fn simple_face(pen: Pen<'_>, team: &Team, number: u32) -> Part {
    let Size { width, height } = TENT.face;
    let (foot, mut drawing) = (if number > 1 { 11.0 } else { FOOT }, Drawing::new());
    if pen.ink == Ink::Mono {
        Pattern::of_seat(team.seat).cover(&mut drawing, TENT.face.to_rect(), Colour::BLACK, 4.5);
    }
    drawing.fill(rect(0.0, height - foot, width, foot), WHITE);
    let badge = (height - foot - 2.5).min(13.5);
    drawing.put(&team.badge(pen, badge), (width / 2.0, (height - foot) / 2.0), CENTRE);
    if number > 1 {
        drawing.put(
            &pen.text.line(&number.to_string(), pen.body(28.0).bold()),
            (width / 2.0, height - foot / 2.0),
            CENTRE,
        );
    }
    Part::new(TENT.face, drawing)
}

/// A piece standing up.
pub(super) fn standing(pen: Pen<'_>, team: &Team, number: u32, height: f64) -> Part {
    pen.repeated(&format!("standing {number} {height} {}", team.look()), || {
        let size = Size::new(height * 0.78, height);
        Part::new(
            size,
            TENT.picture(pen.ink, pen.ink.wash(team.colour), &simple_face(pen, team, number), 1.0, size.to_rect()),
        )
    })
}

fn sign(pen: Pen<'_>, text: &str) -> Part {
    pen.text.line(text, pen.strong(12.0))
}

fn then(pen: Pen<'_>, width: f64, bend: f64) -> Part {
    let mut drawing = Drawing::new();
    motif::arrow(&mut drawing, (0.3, 2.0), (width, 2.0), bend, pen.ink.stroke(INDIGO, 0.45));
    Part::new((width, 4.0), drawing)
}

pub(super) fn stacking(pen: Pen<'_>, height: f64) -> Part {
    let piece = |number: u32| standing(pen, &example(0), number, height);
    Part::row([piece(1), sign(pen, "+"), piece(1), then(pen, 7.0, 0.0), piece(2)], 2.0, 0.5)
}

pub(super) fn capturing(pen: Pen<'_>, height: f64) -> Part {
    let piece = |seat: usize| standing(pen, &example(seat), 1, height);
    let waiting = pen.panel(&pen.phrase("board.waiting", pen.strong(7.0)), (14.0, 8.0), CENTRE);
    Part::row([piece(0), then(pen, 7.0, -0.25), piece(1), then(pen, 7.0, -0.25), waiting], 1.2, 0.5)
}

/// A piece that hops over the start and off the board.
pub(super) fn finishing(pen: Pen<'_>, size: Size) -> Part {
    let (pitch, y, mut drawing) = ((size.width - 12.0) / 3.0, size.height - 4.8, Drawing::new());
    drawing.stroke(polyline([(5.0, y), (5.0 + 2.0 * pitch, y)]), pen.ink.stroke(SAND, 0.6));
    for step in [0.0, 1.0, 2.0] {
        let at = Point::new(5.0 + step * pitch, y);
        drawing.paint(
            Circle::new(at, if step == 2.0 { 4.6 } else { 3.2 }),
            WHITE,
            pen.ink.stroke(if step == 2.0 { RED } else { INDIGO }, 0.4),
        );
        motif::arrow(&mut drawing, at + (1.5, -5.2), at + (pitch - 1.5, -5.2), -0.35, pen.ink.stroke(INDIGO, 0.35));
    }
    drawing.put(&pen.phrase("board.start", pen.lettering(6.5, RED).bold()), (5.0 + 2.0 * pitch, y), CENTRE);
    drawing.put(
        &pen.panel(&pen.phrase("board.home", pen.strong(7.0)), (12.0, 8.0), CENTRE),
        (6.0 + 3.0 * pitch, y),
        CENTRE,
    );
    Part::new(size, drawing)
}

/// What each stack number stands for.
pub(super) fn stack_key(pen: Pen<'_>, size: Size) -> Part {
    let team = example(0);
    let height = (size.height - 34.0).min(size.width / 5.5).floor();
    let case = |number: u32| {
        let lone = Part::row((0..number).map(|_| standing(pen, &team, 1, 10.0)), 0.6, 0.0);
        Part::column([lone, sign(pen, "="), standing(pen, &team, number, height)], 1.0, 0.5).widened(size.width / 3.3)
    };
    let cases = Part::row([2, 3, 4].map(case), 0.0, 0.0);
    Part::column([pen.phrase("pieces.key", pen.strong(12.0)), cases], 4.0, 0.5).boxed(size, CENTRE)
}

/// One stick with its belly up or down.
pub(super) fn lying(pen: Pen<'_>, kind: Kind, belly_up: bool, size: Size) -> Part {
    let design = Design { length: 80.0, ..STICK };
    let camera = Camera::new(-58.0, 30.0).rolled(if belly_up { 180.0 } else { 0.0 });
    Part::new(size, design.picture(pen.ink, kind, false, camera, size.to_rect()))
}

/// A small board with one way home drawn on it, and that way's length in steps.
pub(super) fn route(pen: Pen<'_>, form: Form, stops: &[Station], side: f64) -> (Part, usize) {
    let at = |station: Station| Affine::scale(side / 2.0 - 2.0) * station.position(form);
    let (walked, mut drawing) = (roads::route(stops), Drawing::new());
    let radius = |station: Station| {
        if station.is_junction() {
            1.6
        } else if form == Form::Round {
            0.75
        } else {
            1.0
        }
    };
    drawing.share(
        Affine::IDENTITY,
        pen.art(&format!("small roads {side}"), || {
            let mut drawing = Drawing::new();
            drawing.stroke(
                roads::links().flat_map(|link| polyline([at(link.from), at(link.to)])).collect::<BezPath>(),
                pen.ink.stroke(SAND, 0.2),
            );
            drawing
        }),
    );
    drawing.stroke(polyline(walked.iter().map(|&station| at(station))), pen.ink.stroke(RED, 0.8));
    drawing.share(
        Affine::IDENTITY,
        pen.art(&format!("small stations {side}"), || {
            let mut drawing = Drawing::new();
            for station in Station::all() {
                let fill = if station == START { pen.ink.wash(PALE_JADE) } else { WHITE };
                drawing.paint(Circle::new(at(station), radius(station)), fill, pen.ink.stroke(QUIET, 0.2));
            }
            drawing
        }),
    );
    let stopped = stops.iter().flat_map(|&stop| Circle::new(at(stop), 1.9).to_path(TOLERANCE));
    let heads = walked.windows(2).skip(2).step_by(5).chain(walked.windows(2).last()).flat_map(|pair| {
        let way = at(pair[1]) - at(pair[0]);
        motif::arrowhead(at(pair[1]) - way.normalize() * radius(pair[1]) * 0.8, way, 2.7)
    });
    drawing.fill(stopped.chain(heads).collect::<BezPath>(), pen.ink.dark(RED));
    (Part::centred((side, side), drawing), walked.len() - 1)
}

pub(super) fn folding_a_piece(pen: Pen<'_>, frame: Rect) -> Vec<Step> {
    let (team, net) = (example(0), TENT.net());
    let (face, colour) = (simple_face(pen, &team, 1), pen.ink.wash(team.colour));
    let red = pen.ink.stroke(RED, 0.6);

    let mut cut = Drawing::new();
    let place = fit_into(net.bounds(), frame);
    let card = place.transform_rect_bbox(net.bounds());
    let flat = Model::new(&net, |_| 0.0, Camera::new(-90.0, 90.0).rolled(180.0), frame);
    cut.append(flat.plan(pen.ink, |_| pen.ink.wash(team.colour.mix(WHITE, 0.45)), &[]));
    for y in [0.25, 0.75] {
        cut.put(&team.badge(pen, card.width() * 0.6), (card.center().x, card.y0 + card.height() * y), CENTRE);
    }
    cut.put(&emoji(pen, "✂", 9.0, SAND), (card.x1 + 6.0, card.y1), BOTTOM);

    let middle = frame.center();
    let mut fold = TENT.picture(pen.ink, colour, &face, 0.45, frame.inflate(-6.0, -1.0));
    for side in [-1.0, 1.0] {
        let edge = shift((middle.x + side * (frame.height() * 0.72).min(frame.width() / 2.0 - 2.0), middle.y));
        motif::arrow(&mut fold, edge * Point::new(0.0, -3.0), edge * Point::new(-side * 1.5, 9.0), -side * 0.3, red);
    }
    let stand = TENT.picture(pen.ink, colour, &face, 1.0, frame);
    vec![(cut, "guide.cut"), (fold, "guide.piece.fold"), (stand, "guide.piece.stand")]
}
