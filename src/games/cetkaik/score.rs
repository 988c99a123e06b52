//! The score sheet: tracks for the points, the multiplier and the seasons.

use super::board::as_printed;
use super::hands::{MULTIPLIERS, STARTING_SCORE};
use super::tile::TILE;
use crate::base::geometry::{Point, Rect, Size, polyline};
use crate::base::message::Key;
use crate::draw::block::{Align, Block, CENTRE, LEFT, RIGHT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::scale;
use crate::draw::scene::{Drawing, Stroke};
use crate::draw::theme::Tone;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;
use crate::teams::team::{Kit, Team};

const TOTAL: u32 = 2 * STARTING_SCORE;
/// Each season, its name in the game's own language, and its sign.
const SEASONS: [(Key, Key, &str, Tone); 4] = [
    (Key("season-spring"), Key("season-spring-own"), "🌱", Tone::Soft),
    (Key("season-summer"), Key("season-summer-own"), "🌞", Tone::Warm),
    (Key("season-autumn"), Key("season-autumn-own"), "🍁", Tone::Trim),
    (Key("season-winter"), Key("season-winter-own"), "⛄", Tone::Paper),
];

pub(super) fn sheets(seasons: usize, setup: &Setup, frame: Frame<'_>, kit: &Kit) -> Sheets {
    let (cx, heading) = (frame.cx, &Heading::of(frame.cx, Key("score-title"), Key("score-note")));
    // Every space must hold a marker.
    let frame = frame.at_least(10.0 * (TILE - 0.1), &heading.title)?;
    let width = frame.room().width;
    let section = |key: Key, how: Key, tracks: Vec<Block>| {
        let how = cx.passage(how, cx.body(scale::BODY + scale::HALF), width);
        cx.section(None, &cx.both(key), width, [how].into_iter().chain(tracks))
    };
    let [near, far] = [(0, Key("score-near")), (1, Key("score-far"))]
        .map(|(seat, key)| player(cx, &as_printed(setup, &kit.teams[seat]), key, width));
    let parts = vec![
        section(
            Key("marker-score"),
            Key("marker-score-how"),
            vec![far, cx.worded(width, points), near],
        ),
        section(
            Key("marker-multiplier"),
            Key("marker-multiplier-how"),
            vec![cx.worded(width, multipliers)],
        ),
        section(
            Key("marker-season"),
            Key("marker-season-how"),
            vec![cx.worded((seasons, width), year)],
        ),
    ];
    frame.sheets(heading, parts, Gaps { least: 3.0, most: 9.0 }, &[])
}

/// A player's sign, at the end of the path where that player wins.
fn player(cx: Context<'_>, team: &Team, key: Key, width: f64) -> Block {
    let name = team.name_in(&cx, cx.strong(scale::SIGN), Size::new(width * 0.4, 10.0));
    let which = cx.phrase(key, cx.quiet(scale::BODY + scale::HALF));
    let row = Block::row([team.look.medallion(&cx, 11.0), name, which], 3.0, Align::Centre);
    row.boxed((width, 11.5), if team.look.seat == 0 { RIGHT } else { LEFT })
}

/// A path that winds from 0 at the far end to 40 at the near end. Each space shows both players'
/// scores.
fn points(cx: Context<'_>, width: f64) -> Block {
    let (pitch, rise) = (width / 10.0, 22.0);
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
        let side = (pitch - 1.6).max(TILE).min(pitch - weight);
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
        19.0,
    )
}

fn year(cx: Context<'_>, (seasons, width): (usize, f64)) -> Block {
    let halves = [Key("season-upper"), Key("season-lower")];
    let season = |(index, &(key, own, icon, tint)): (usize, &(Key, Key, &str, Tone))| {
        let quiet = |key: Key| cx.phrase(key, cx.quiet(scale::BODY));
        let half = halves.get(index).filter(|_| seasons == 2).map(|&half| quiet(half));
        let names = [cx.phrase(key, cx.strong(scale::LARGE)), quiet(own)].into_iter().chain(half);
        Block::row(
            [emoji(&cx, icon, 13.0, tint), Block::column(names, 0.0, Align::Start)],
            2.5,
            Align::Centre,
        )
    };
    spaces(cx, SEASONS[..seasons].iter().enumerate().map(season).collect(), width, 22.0)
}
