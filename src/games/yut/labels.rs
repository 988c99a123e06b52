//! The words on stations: the start, traditional names and missions, with a legend for long ones.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::options::Yut;
use super::roads::{START, Station};
use crate::geom::Size;
use crate::lang::Lang;
use crate::part::{LEFT, Part};
use crate::style::{INDIGO, Pen, RED};
use crate::text::Type;

/// The largest box inside a station's inner ring.
const ROOM: Size = Size::new(14.6, 12.8);

/// What a station says apart from its mission. It is smaller when a mission needs the room.
fn headings(game: &Yut, pen: Pen<'_>, station: Station) -> Vec<Part> {
    let crowded = game.missions.contains_key(&station);
    let line = |text: &str, style, height: f64| pen.text.fit(text, style, (ROOM.width, height));
    let mut lines = Vec::new();
    if station == START {
        let points = if crowded {
            7.5
        } else if game.station_names {
            12.0
        } else {
            17.0
        };
        lines.push(line(pen.say("board.start"), pen.lettering(points, RED).bold(), 7.0));
    }
    if game.station_names {
        let points = if crowded {
            6.5
        } else if station == START {
            9.0
        } else {
            13.0
        };
        lines.push(line(station.name(), pen.strong(points), 6.0));
        if pen.lang != Lang::Ko {
            lines.push(line(station.romanised(), pen.quiet(if crowded { 6.0 } else { 7.5 }).tight(), 3.0));
        }
    }
    lines
}

/// A mission as it fits under `headings`, or `None` if it belongs in the legend.
fn mission(pen: Pen<'_>, text: &str, headings: &[Part]) -> Option<Part> {
    let height = ROOM.height - headings.iter().map(|part| part.size.height).sum::<f64>();
    // A lone emoji or syllable fills the station.
    let points = if text.graphemes(true).count() == 1 { 28.0 } else { 10.0 };
    let style = pen.body(points).bold().tight().centred();
    // Smaller than this, or with a word split, it reads better in the legend.
    let small = Type { points: 7.0, ..style };
    let is_legible = text.split(' ').all(|word| pen.text.line(word, small).size.width <= ROOM.width)
        && pen.text.paragraph(text, small, ROOM.width).size.height <= height;
    pen.text.try_fit(text, style, (ROOM.width, height)).filter(|_| is_legible)
}

fn in_legend<'a>(game: &'a Yut, pen: Pen<'a>) -> impl Iterator<Item = (Station, &'a str)> {
    let too_long =
        move |(station, text): &(Station, &str)| mission(pen, text, &headings(game, pen, *station)).is_none();
    game.missions.iter().map(|(station, text)| (*station, text.as_str())).filter(too_long)
}

pub(super) fn on_stations(game: &Yut, pen: Pen<'_>) -> BTreeMap<Station, Part> {
    let marked: Vec<Station> = in_legend(game, pen).map(|(station, _)| station).collect();
    let label = |station: Station| {
        let mut lines = headings(game, pen, station);
        let free = ROOM.height - lines.iter().map(|part| part.size.height).sum::<f64>();
        let mark =
            marked.iter().position(|&other| other == station).map(|index| pen.disc(index + 1, free.min(9.0), INDIGO));
        lines.extend(mark.or_else(|| mission(pen, game.missions.get(&station)?, &lines)));
        (!lines.is_empty()).then(|| (station, Part::column(lines, 0.0, 0.5)))
    };
    Station::all().filter_map(label).collect()
}

/// The legend's rows, two missions to a row.
pub(super) fn legend(game: &Yut, pen: Pen<'_>, width: f64) -> Vec<Part> {
    let entry = |(index, (_, text)): (usize, (Station, &str))| {
        Part::row(
            [pen.disc(index + 1, 4.2, INDIGO), pen.text.paragraph(text, pen.body(9.0), width / 2.0 - 7.8)],
            1.6,
            0.0,
        )
    };
    let entries: Vec<Part> = in_legend(game, pen).enumerate().map(entry).collect();
    let row = |pair: &[Part]| {
        let row = Part::row(pair.to_vec(), 4.0, 0.0);
        row.boxed((width, row.size.height), LEFT)
    };
    entries.chunks(2).map(row).collect()
}
