//! The words on stations: the start, traditional names and missions, with a legend for long ones.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::options::Yut;
use super::roads::{START, Station};
use super::sizes::label_room;
use crate::base::geometry::Size;
use crate::base::message::Key;
use crate::base::wording::Lang;
use crate::draw::block::{Align, Block, LEFT};
use crate::draw::context::Context;
use crate::draw::scale;
use crate::draw::text::typesetter::TextStyle;
use crate::draw::theme::Tone;

/// What a station says apart from its mission: as much as fits, the most needed first. It is
/// smaller when a mission needs the room.
fn headings(game: &Yut, cx: Context<'_>, station: Station) -> Vec<Block> {
    let (crowded, room) = (game.missions.contains_key(&station), label_room());
    let starts = if station == START {
        cx.in_each(|words| words.say(Key("board-start")))
    } else {
        Vec::new()
    };
    let start = cx.strong(match (crowded, game.station_names || starts.len() > 1) {
        (true, _) => scale::FINE + scale::HALF,
        (false, true) if game.station_names && starts.len() > 1 => scale::BODY,
        (false, true) => scale::NAME,
        (false, false) => scale::LARGE_SIGN,
    });
    let name = cx.strong(match (crowded, station) {
        (true, _) => scale::SMALLEST + scale::HALF,
        (false, START) => scale::BODY,
        (false, _) => scale::LARGE,
    });
    let romanised =
        cx.quiet(if crowded { scale::SMALLEST } else { scale::FINE + scale::HALF }).tight();
    let is_foreign = cx.in_each(|words| words.lang != Lang::Ko).contains(&true);
    let names = [(station.name(), name)]
        .into_iter()
        .chain(is_foreign.then_some((station.romanised(), romanised)));
    let wanted =
        starts.into_iter().map(|word| (word, start)).chain(names.filter(|_| game.station_names));
    // A mission that is too long still needs room for its number.
    let mut free =
        room.height + 0.5 - if crowded { cx.disc(1, 4.0, Tone::Primary).size.height } else { 0.0 };
    let line = |(text, style): (&str, TextStyle)| {
        let line = cx.text.try_fit(text, style, (room.width, style.line_height().min(free)))?;
        free -= line.size.height;
        Some(line)
    };
    wanted.filter_map(line).collect()
}

/// A mission as it fits under `headings`, or `None` if it belongs in the legend.
fn mission(cx: Context<'_>, room: Size, text: &str, headings: &[Block]) -> Option<Block> {
    let height = room.height - headings.iter().map(|part| part.size.height).sum::<f64>();
    // A lone emoji or syllable fills the station.
    let points = match text.graphemes(true).count() {
        1 => scale::GIANT,
        ..8 => scale::SIGN,
        _ => scale::LEAD,
    };
    let style = cx.body(points).bold().tight().centred();
    // Smaller than this, or with a word split, it reads better in the legend.
    let small = TextStyle { points: scale::FINE, ..style };
    let is_legible = text.split(' ').all(|word| cx.text.line(word, small).size.width <= room.width)
        && cx.text.paragraph(text, small, room.width).size.height <= height;
    cx.text.try_fit(text, style, (room.width, height)).filter(|_| is_legible)
}

fn in_legend<'a>(game: &'a Yut, cx: Context<'a>) -> impl Iterator<Item = (Station, &'a str)> {
    let too_long = move |(station, text): &(Station, &str)| {
        mission(cx, label_room(), text, &headings(game, cx, *station)).is_none()
    };
    game.missions.iter().map(|(station, text)| (*station, text.as_str())).filter(too_long)
}

pub(super) fn on_stations(game: &Yut, cx: Context<'_>) -> BTreeMap<Station, Block> {
    let marked: Vec<Station> = in_legend(game, cx).map(|(station, _)| station).collect();
    let label = |station: Station| {
        let mut lines = headings(game, cx, station);
        let room = label_room();
        let free = room.height - lines.iter().map(|part| part.size.height).sum::<f64>();
        let mark = marked
            .iter()
            .position(|&other| other == station)
            .map(|index| cx.disc(index + 1, free.min(9.0), Tone::Primary));
        lines.extend(mark.or_else(|| mission(cx, room, game.missions.get(&station)?, &lines)));
        (!lines.is_empty()).then(|| (station, Block::column(lines, 0.0, Align::Centre)))
    };
    Station::all().filter_map(label).collect()
}

/// The legend's rows, two missions to a row.
pub(super) fn legend(game: &Yut, cx: Context<'_>, width: f64) -> Vec<Block> {
    let entry = |(index, (_, text)): (usize, (Station, &str))| {
        Block::row(
            [
                cx.disc(index + 1, 4.2, Tone::Primary),
                cx.text.paragraph(text, cx.body(scale::BODY), width / 2.0 - 9.6),
            ],
            1.6,
            Align::Start,
        )
    };
    let entries: Vec<Block> = in_legend(game, cx).enumerate().map(entry).collect();
    let row = |pair: &[Block]| {
        let row = Block::row(pair.to_vec(), 4.0, Align::Start);
        row.boxed((width, row.size.height), LEFT)
    };
    entries.chunks(2).map(row).collect()
}
