//! The missions as a deck to cut, and their answers on a key of their own.

use super::missions::{Deck, Mission};
use super::roads::Station;
use crate::base::geometry::{Size, shift};
use crate::base::message::{Key, message};
use crate::draw::block::{Align, BOTTOM, Block, CENTRE};
use crate::draw::context::Context;
use crate::draw::scene::{Drawing, Line};
use crate::draw::theme::Tone;
use crate::draw::{motif, scale};
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::grid::cut_grid;
use crate::paper::sheet::pack::Gaps;

const CARD: Size = Size::new(62.0, 46.0);

pub(super) fn deck(deck: &Deck, frame: Frame<'_>) -> Sheets {
    let (cx, room) = (frame.cx, frame.room());
    let (across, down) = (
        ((room.width / CARD.width) as usize).max(1),
        ((room.height / CARD.height) as usize).max(1),
    );
    let numbered: Vec<(usize, &Mission)> = (1..).zip(&deck.0).collect();
    // A short last row ends in blank cards.
    let sheet = |missions: &[(usize, &Mission)]| {
        let places = 0..missions.len().next_multiple_of(across);
        let cards: Vec<Block> = places.map(|at| card(cx, missions.get(at).copied())).collect();
        cut_grid(&cards, across)
    };
    let heading = &Heading::of(cx, Key("cards-title"), Key("cards-note"));
    frame.sheets(
        heading,
        numbered.chunks(across * down).map(sheet).collect(),
        Gaps::fixed(3.0),
        &[Line::Cut],
    )
}

fn card(cx: Context<'_>, mission: Option<(usize, &Mission)>) -> Block {
    let mut drawing = Drawing::sharing(cx.art((), |cx, ()| {
        let mut drawing = Drawing::new();
        drawing.place(shift((CARD.width - 10.0, 6.0)), motif::cloud(cx.ink, 13.0));
        drawing.place(shift((6.0, CARD.height - 6.0)), motif::blossom(cx.ink, 2.6));
        drawing
    }));
    if let Some((number, mission)) = mission {
        drawing.put(&cx.disc(number, 7.0, Tone::Accent), (6.5, 6.5), CENTRE);
        let style = cx.strong(scale::TITLE).centred();
        drawing.put(
            &cx.text.fit(&mission.text, style, CARD - Size::new(7.0, 20.0)),
            CARD.to_rect().center() + (0.0, 0.5),
            CENTRE,
        );
        drawing.put(
            &cx.text.line(&place_of(cx, mission), cx.quiet(scale::CAPTION)),
            (CARD.width / 2.0, CARD.height - 3.5),
            BOTTOM,
        );
    }
    Block::new(CARD, drawing)
}

fn place_of(cx: Context<'_>, mission: &Mission) -> String {
    let place = |station: Station| {
        cx.words.fill(message!("cards-station", n = usize::from(station.0), name = station.name()))
    };
    mission.station.map(place).unwrap_or_default()
}

/// No sheet at all if no mission has an answer.
pub(super) fn key(deck: &Deck, frame: Frame<'_>) -> Sheets {
    let (cx, width) = (frame.cx, frame.room().width);
    let half = (width - 14.0) / 2.0;
    let row = |(number, mission): (usize, &Mission)| {
        let cells = [
            cx.text
                .line(&number.to_string(), cx.lettering(scale::HEADING, Tone::Accent).bold())
                .widened(9.0),
            cx.text.paragraph(&mission.text, cx.body(scale::HEADING).tight(), half),
            cx.text.paragraph(&mission.answer, cx.strong(scale::HEADING), half),
        ];
        let row = Block::row(cells, 2.0, Align::Start);
        cx.panel(&row, (width, row.size.height + 2.4), CENTRE)
    };
    let answered = (1..).zip(&deck.0).filter(|(_, mission)| !mission.answer.is_empty());
    let heading = &Heading::of(cx, Key("key-title"), Key("key-note"));
    frame.sheets(heading, answered.map(row).collect(), Gaps::fixed(1.0), &[])
}
