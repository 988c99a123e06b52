//! The score sheet: tracks for the points, the multiplier and the seasons.

use super::hands::{MULTIPLIERS, STARTING_SCORE};
use super::tile::TILE;
use crate::base::geometry::{Point, Rect, Size, polyline};
use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, Block, CENTRE, RIGHT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::scale;
use crate::draw::scene::{Drawing, Stroke};
use crate::draw::theme::Tone;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;

const TOTAL: u32 = 2 * STARTING_SCORE;
/// Each season with its name in the game's own language.
const SEASONS: [(Key, &str, &str); 4] = [
    (Key("season-spring"), "iei2", "🌸"),
    (Key("season-summer"), "xo1", "🌞"),
    (Key("season-autumn"), "kat2", "🍁"),
    (Key("season-winter"), "iat1", "⛄"),
];

pub(super) fn sheets(seasons: usize, setup: &Setup, frame: Frame<'_>) -> Sheets {
    let (cx, heading) =
        (setup.cx(), Heading::of(setup.cx(), Key("score-title"), Key("score-note")));
    // Every space must hold a marker.
    let frame = frame.at_least(10.0 * (TILE + 0.5), heading.title)?;
    let width = frame.room().width;
    let section = |key: Key, how: Key, track: Block| {
        cx.section(
            None,
            cx.say(key),
            width,
            [cx.passage(how, cx.body(scale::BODY + scale::HALF), width), track],
        )
    };
    let parts = vec![
        section(Key("marker-score"), Key("marker-score-how"), points(cx, width)),
        section(Key("marker-multiplier"), Key("marker-multiplier-how"), multipliers(cx, width)),
        section(Key("marker-season"), Key("marker-season-how"), year(cx, seasons, width)),
    ];
    frame.sheets(heading, parts, Gaps { least: 3.0, most: 11.0 }, &[])
}

/// A path that winds from 0 at the far end to 40 at the near end. Each space shows both players'
/// scores.
fn points(cx: Context<'_>, width: f64) -> Block {
    let (pitch, rise) = (width / 10.0, 24.0);
    let place = |score: u32| {
        let index = if score > STARTING_SCORE { score + 9 } else { score };
        let (row, along) = (index / 10, f64::from(index % 10));
        // The start has a row to itself, so the path runs the same way above and below it.
        let column = if score == STARTING_SCORE {
            4.5
        } else if row == 1 || row == 3 {
            9.0 - along
        } else {
            along
        };
        Point::new((column + 0.5) * pitch, (f64::from(row) + 0.5) * rise)
    };
    let bend = |score: u32| Point::new(place(score).x, place(STARTING_SCORE).y);
    let (before, after) = ((0..STARTING_SCORE).map(place), (STARTING_SCORE + 1..=TOTAL).map(place));
    let road =
        polyline(before.chain([bend(STARTING_SCORE - 1), bend(STARTING_SCORE + 1)]).chain(after));
    let mut drawing = Drawing::new();
    drawing.stroke(road.clone(), cx.ink.stroke(Tone::Rule, 5.7));
    drawing.stroke(road, Stroke::new(cx.ink.wash(Tone::Soft), 5.0));
    for score in 0..=TOTAL {
        let (fill, edge) = match score {
            0 | TOTAL => (Tone::Warm, Tone::Accent),
            STARTING_SCORE => (Tone::Cool, Tone::Primary),
            _ => (if score.is_multiple_of(5) { Tone::Ground } else { Tone::Paper }, Tone::Primary),
        };
        let weight = if score.is_multiple_of(STARTING_SCORE) { 0.7 } else { 0.3 };
        let side = (pitch - 1.6).max(TILE);
        drawing.paint(
            Rect::from_center_size(place(score), (side, side)).to_rounded_rect(2.5),
            cx.ink.wash(fill),
            cx.ink.stroke(edge, weight),
        );
        let far = cx.text.line(&(TOTAL - score).to_string(), cx.quiet(scale::BODY)).upside_down();
        drawing.put(
            &Block::column(
                [far, cx.text.line(&score.to_string(), cx.strong(scale::LARGE_SIGN))],
                1.2,
                Align::Centre,
            ),
            place(score),
            CENTRE,
        );
    }
    drawing.put(
        &cx.phrase(Key("score-start"), cx.strong(scale::LEAD)),
        place(STARTING_SCORE) - (pitch / 2.0 + 2.0, 5.5),
        RIGHT,
    );
    Block::new((width, 5.0 * rise), drawing)
}

fn spaces(cx: Context<'_>, contents: Vec<Block>, width: f64, height: f64) -> Block {
    let size = Size::new((width + 2.5) / contents.len() as f64 - 2.5, height);
    Block::row(contents.iter().map(|content| cx.panel(content, size, CENTRE)), 2.5, Align::Start)
}

fn multipliers(cx: Context<'_>, width: f64) -> Block {
    spaces(
        cx,
        MULTIPLIERS
            .iter()
            .map(|times| cx.text.line(&format!("×{times}"), cx.strong(scale::FIGURE)))
            .collect(),
        width,
        21.0,
    )
}

fn year(cx: Context<'_>, seasons: usize, width: f64) -> Block {
    let season = |(key, own, icon): &(Key, &str, &str)| {
        let names = Block::column(
            [cx.phrase(*key, cx.strong(scale::LARGE)), cx.text.line(own, cx.quiet(scale::BODY))],
            0.0,
            Align::Start,
        );
        Block::row(
            [emoji(&cx, icon, 13.0, cx.ink.of(Tone::Trim).mix(Colour::WHITE, 0.5)), names],
            2.5,
            Align::Centre,
        )
    };
    spaces(cx, SEASONS[..seasons].iter().map(season).collect(), width, 30.0)
}
