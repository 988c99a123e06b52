//! The score sheet: tracks for the points, the multiplier and the seasons.

use super::hands::{MULTIPLIERS, STARTING_SCORE};
use super::tile::TILE;
use crate::craft::emoji;
use crate::geom::{Point, Rect, Size, polyline};
use crate::part::{CENTRE, Part, RIGHT};
use crate::press::{Press, Sheets};
use crate::scene::{Drawing, Stroke};
use crate::sheet::{Gaps, Heading};
use crate::style::{CREAM, GOLD, INDIGO, PALE_JADE, PALE_RED, PALE_WOOD, Pen, RED, SAND, WHITE};

const TOTAL: u32 = 2 * STARTING_SCORE;
/// Each season with its name in the game's own language.
const SEASONS: [(&str, &str, &str); 4] =
    [("spring", "iei2", "🌸"), ("summer", "xo1", "🌞"), ("autumn", "kat2", "🍁"), ("winter", "iat1", "⛄")];

pub(super) fn sheets(seasons: usize, press: &Press) -> Sheets {
    let (pen, heading) = (press.pen(), Heading::of(press.pen(), "score"));
    // Every space must hold a marker.
    let frame = press.plain().at_least(10.0 * (TILE + 0.5), heading.title)?;
    let width = frame.room().width;
    let section = |key: &str, track: Part| {
        pen.section(None, pen.say(key), width, [pen.passage(&format!("{key}.how"), pen.body(9.5), width), track])
    };
    let parts = vec![
        section("marker.score", points(pen, width)),
        section("marker.multiplier", multipliers(pen, width)),
        section("marker.season", year(pen, seasons, width)),
    ];
    frame.sheets(heading, parts, Gaps { least: 3.0, most: 11.0 }, &[])
}

/// A path that winds from 0 at the far end to 40 at the near end. Each space shows both players' scores.
fn points(pen: Pen<'_>, width: f64) -> Part {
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
    let road = polyline(before.chain([bend(STARTING_SCORE - 1), bend(STARTING_SCORE + 1)]).chain(after));
    let mut drawing = Drawing::new();
    drawing.stroke(road.clone(), pen.ink.stroke(SAND, 5.7));
    drawing.stroke(road, Stroke::new(pen.ink.wash(PALE_WOOD), 5.0));
    for score in 0..=TOTAL {
        let (fill, edge) = match score {
            0 | TOTAL => (PALE_RED, RED),
            STARTING_SCORE => (PALE_JADE, INDIGO),
            _ => (if score.is_multiple_of(5) { CREAM } else { WHITE }, INDIGO),
        };
        let weight = if score.is_multiple_of(STARTING_SCORE) { 0.7 } else { 0.3 };
        let side = (pitch - 1.6).max(TILE);
        drawing.paint(
            Rect::from_center_size(place(score), (side, side)).to_rounded_rect(2.5),
            pen.ink.wash(fill),
            pen.ink.stroke(edge, weight),
        );
        let far = pen.text.line(&(TOTAL - score).to_string(), pen.quiet(9.0)).upside_down();
        drawing.put(
            &Part::column([far, pen.text.line(&score.to_string(), pen.strong(17.0))], 1.2, 0.5),
            place(score),
            CENTRE,
        );
    }
    drawing.put(&pen.phrase("score.start", pen.strong(10.0)), place(STARTING_SCORE) - (pitch / 2.0 + 2.0, 5.5), RIGHT);
    Part::new((width, 5.0 * rise), drawing)
}

fn spaces(pen: Pen<'_>, contents: Vec<Part>, width: f64, height: f64) -> Part {
    let size = Size::new((width + 2.5) / contents.len() as f64 - 2.5, height);
    Part::row(contents.iter().map(|content| pen.panel(content, size, CENTRE)), 2.5, 0.0)
}

fn multipliers(pen: Pen<'_>, width: f64) -> Part {
    spaces(
        pen,
        MULTIPLIERS.iter().map(|times| pen.text.line(&format!("×{times}"), pen.strong(18.0))).collect(),
        width,
        21.0,
    )
}

fn year(pen: Pen<'_>, seasons: usize, width: f64) -> Part {
    let season = |(key, own, icon): &(&str, &str, &str)| {
        let names = Part::column(
            [pen.phrase(&format!("season.{key}"), pen.strong(13.0)), pen.text.line(own, pen.quiet(9.0))],
            0.0,
            0.0,
        );
        Part::row([emoji(pen, icon, 13.0, GOLD.mix(WHITE, 0.5)), names], 2.5, 0.5)
    };
    spaces(pen, SEASONS[..seasons].iter().map(season).collect(), width, 30.0)
}
