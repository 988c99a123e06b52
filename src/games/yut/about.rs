//! One illustrated page on what Yut Nori is.

use super::diagrams::{example, lying, standing};
use super::roads::Form;
use super::routes::shortest;
use super::sizes::STICK;
use super::throws::{THROWS, Throw};
use crate::base::geometry::{
    Affine, BezPath, Circle, Point, Rect, Shape, Size, TOLERANCE, polyline, shift,
};
use crate::base::message::{Key, message};
use crate::base::wording::{Lang, Phrasebook};
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, BOTTOM, Block, CENTRE, LEFT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::scene::Drawing;
use crate::draw::theme::Tone;
use crate::draw::{motif, scale};
use crate::paper::model::Camera;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;
use crate::paper::stick::design::StickKind;

pub(super) fn sheets(frame: Frame<'_>) -> Sheets {
    let (cx, measure) = (frame.cx, frame.measure(150.0, Key("about-title"))?);
    let (width, half) = (measure.width, measure.columns(1, 2));
    let blocks = |points: f64| {
        let body = cx.body(points);
        let story = |title: Key, text: Key, picture: Block, width: f64| {
            let picture = picture.widened(picture.size.width + 1.5);
            let words = cx.passage(text, body, width - picture.size.width - 3.0);
            cx.section(
                None,
                cx.say(title),
                width,
                [Block::row([picture, words], 3.0, Align::Centre)],
            )
        };
        let sticks = [true, false]
            .map(|belly_up| lying(&cx, StickKind::Net, belly_up, Size::new(30.0, 13.0)));
        let race = [cx.passage(Key("about-animals"), body, width)]
            .into_iter()
            .chain(THROWS.map(|throw| lane(cx, throw, width)));
        let mut blocks = vec![scene(cx, Size::new(width, width * 0.29))];
        blocks.extend(measure.abreast([
            story(
                Key("about-game-title"),
                Key("about-game"),
                shortest(&cx, Form::Round, 26.0),
                half,
            ),
            story(
                Key("about-seollal-title"),
                Key("about-seollal"),
                emoji(&cx, "👪", 20.0, Tone::Soft),
                half,
            ),
        ]));
        blocks.push(cx.section(None, cx.say(Key("about-animals-title")), width, race));
        blocks.push(story(
            Key("about-sticks-title"),
            Key("about-sticks"),
            Block::column(sticks, 0.0, Align::Centre),
            width,
        ));
        blocks
    };
    let heading = &Heading::of(cx, Key("about-title"), Key("about-note"));
    frame.sheets(heading, frame.in_largest_type(blocks), Gaps { least: 3.0, most: 8.0 }, &[])
}

/// Four sticks in the air over a round straw mat, under the full moon.
fn scene(cx: Context<'_>, size: Size) -> Block {
    let (ink, unit, mut drawing) = (cx.ink, size.width / 100.0, Drawing::new());
    let at = |x: f64, y: f64| Point::new(x * unit, y * unit);
    drawing.paint(
        Circle::new(at(87.0, 7.5), 6.5 * unit),
        ink.wash(Tone::Soft),
        ink.stroke(Tone::Trim, 0.4),
    );
    for (x, y, width) in [(90.0, 12.5, 17.0), (11.0, 6.0, 15.0), (21.0, 11.0, 8.0)] {
        drawing.place(shift(at(x, y)), motif::cloud(ink, width * unit));
    }
    let mat = shift(at(50.0, 22.6)) * Affine::scale_non_uniform(30.0 * unit, 6.0 * unit);
    let ring = |share: f64| mat * Circle::new(Point::ZERO, share).to_path(TOLERANCE / 30.0);
    drawing.paint(ring(1.0), ink.wash(Tone::Soft), ink.stroke(Tone::Trim, 0.7));
    let coils: BezPath = (1..7).flat_map(|coil| ring(f64::from(coil) / 7.0)).collect();
    drawing.stroke(coils, ink.stroke(Tone::Trim, 0.25));
    let throws = [
        (36.0, 10.0, -70.0, 30.0, 180.0),
        (47.0, 17.5, -100.0, 40.0, 0.0),
        (54.0, 6.5, -50.0, 55.0, 180.0),
        (65.0, 13.0, -125.0, 50.0, 0.0),
    ];
    for (index, (x, y, yaw, pitch, roll)) in throws.into_iter().enumerate() {
        let frame = Rect::from_center_size(at(x, y), (19.0 * unit, 12.0 * unit));
        drawing.append(STICK.picture(
            ink,
            StickKind::Net,
            index == 0,
            Camera::new(yaw, pitch).rolled(roll),
            frame,
        ));
    }
    for (seat, x) in [(0, 7.0), (0, 14.5), (1, 85.5), (1, 93.0)] {
        drawing.put(&standing(&cx, &example(ink, seat), 1, 10.0 * unit), at(x, 28.5), BOTTOM);
    }
    Block::new(size, drawing)
}

/// An animal at the end of as many steps as its throw gives.
fn lane(cx: Context<'_>, throw: Throw, width: f64) -> Block {
    let (height, first) = (width * 0.076, (width * 0.24).max(38.0));
    let (pitch, y, mut drawing) =
        ((width - first - height * 1.6) / 4.6, height / 2.0, Drawing::new());
    let korean = Context { also: Some(Phrasebook { lang: Lang::Ko, ..cx.words }), ..cx };
    let name = cx
        .text
        .line(&korean.both(throw.names.name), cx.strong((height + 1.0).round().max(scale::NAME)));
    let steps = cx.words.fill(message!("throw-steps", n = throw.steps));
    let kind = cx
        .text
        .line(&format!("{} · {steps}", cx.say(throw.names.animal)), cx.quiet(scale::BODY).tight());
    let words = Block::column([name, kind], 0.0, Align::Start);
    let place = |step: usize| Point::new(first + pitch * (step as f64 - 0.7), y);
    drawing.put(&words, (0.0, y), LEFT);
    drawing.stroke(
        polyline([place(1) - (pitch * 0.45, 0.0), place(throw.steps)]),
        cx.ink.stroke(Tone::Primary, height * 0.2),
    );
    for step in 1..=throw.steps {
        drawing.paint(
            Circle::new(place(step), height * 0.34),
            Colour::WHITE,
            cx.ink.stroke(Tone::Primary, 0.5),
        );
        drawing.put(
            &cx.text.line(&step.to_string(), cx.strong(height.round())),
            place(step),
            CENTRE,
        );
    }
    let mut animal = Drawing::new();
    animal.put(&emoji(&cx, throw.animal, height * 1.05, throw.coat), Point::ZERO, CENTRE);
    // The font's animals face left, and these run to the right.
    drawing.place(shift(place(throw.steps) + (height * 1.2, 0.0)) * Affine::FLIP_X, animal);
    Block::new((width, height.max(words.size.height)), drawing)
}
