//! The rules, on four pages: setting up; a turn; the moves; hands and scoring.

use super::squares::Zone;
use super::stick::STICKS;
use super::{flow, grid, moves, scoring, tile, turn};
use crate::base::geometry::Size;
use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block};
use crate::draw::context::Context;
use crate::draw::measure::Measure;
use crate::draw::scale;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;

const GAPS: Gaps = Gaps { least: 2.0, most: 7.0 };

pub(super) fn sheets(seasons: usize, setup: &Setup, frame: Frame<'_>) -> Sheets {
    let (cx, measure) = (frame.cx, frame.measure(178.0, Key("rules-title"))?);
    let Size { width, height } = frame.room();
    let start = frame.in_largest_type(|size| {
        [aim(cx, seasons, measure, size), set_up(cx, measure, height, size)].concat()
    });
    let play = frame.in_largest_type(|size| {
        let chart = cx.headed(Some(3), Key("rules-turn"), width, flow::chart(cx, measure, size));
        [chart, cx.headed(None, Key("turn-title"), width, turn::pictured(cx, measure, size))]
            .concat()
    });
    let how = cx.passage(Key("rules-moves-how"), cx.body(scale::BODY + scale::HALF), width);
    let side = if measure.is_narrow {
        26.0
    } else {
        ((height - how.size.height - 28.6) / 6.0).min(width * 0.145)
    };
    let movement = cx.headed(
        Some(4),
        Key("rules-moves"),
        width,
        [vec![how], moves::table(cx, measure, side)].concat(),
    );
    let scoring = frame.in_largest_type(|size| {
        [
            scoring::blocks(cx, seasons, measure, size),
            setup.house_rule_blocks(cx, cx.body(size), width),
        ]
        .concat()
    });
    let mut pages = vec![
        (start, Key("rules-page-start")),
        (play, Key("rules-page-play")),
        (movement, Key("rules-page-moves")),
        (scoring, Key("rules-page-scoring")),
    ];
    // In one column each would spill onto a page that is half empty, so they run on.
    if measure.is_narrow {
        pages =
            vec![(pages.into_iter().flat_map(|(blocks, _)| blocks).collect(), Key("game-name"))];
    }
    let page = |(blocks, note)| {
        frame.sheets(&Heading::of(cx, Key("rules-title"), note), blocks, GAPS, &[])
    };
    Ok(pages.into_iter().map(page).collect::<Result<Vec<_>, _>>()?.concat())
}

/// The aim, with the two words that everything else uses.
fn aim(cx: Context<'_>, seasons: usize, measure: Measure, size: f64) -> Vec<Block> {
    let (body, half) = (cx.body(size), measure.columns(1, 2));
    let season = cx.words.fill(message!("rules-season", n = seasons));
    let words =
        [cx.say(Key("rules-hand")), &season].map(|text| cx.text.prose(text, body, half - 6.0));
    let lead = cx.passage(Key("rules-aim"), body, measure.width);
    let blocks = [vec![lead], cx.notes_abreast(&words, half, measure)].concat();
    cx.headed(Some(1), Key("rules-aim-title"), measure.width, blocks)
}

fn set_up(cx: Context<'_>, measure: Measure, height: f64, size: f64) -> Vec<Block> {
    let (body, half) = (cx.body(size), measure.columns(1, 2));
    let square = if measure.is_narrow { 6.4 } else { (height * 0.056).floor() };
    let board = grid::grid(cx, square, false, |piece| tile::token(cx, piece, square * 0.82));
    let aside =
        if measure.is_narrow { measure.width } else { measure.width - board.size.width - 5.0 };
    let beside = |picture: Block, key: Key, width: f64| {
        let words = cx.passage(key, body, width - picture.size.width - 2.5);
        Block::row([picture, words], 2.5, Align::Centre)
    };
    let zones = [
        (Zone::Field, Key("rules-field")),
        (Zone::Water, Key("rules-water")),
        (Zone::Hill, Key("rules-hill")),
    ];
    let zones = zones.map(|(zone, key)| beside(grid::zone(&cx, zone, 9.0), key, aside));
    let words = Block::column(
        [cx.passage(Key("rules-set-up"), body, aside)].into_iter().chain(zones),
        4.0,
        Align::Start,
    );
    let throw = beside(turn::thrown(&cx, 3, STICKS.count), Key("rules-throw"), half);
    let blocks = [
        measure.abreast([board, words]),
        measure.abreast([throw, cx.passage(Key("rules-first"), body, half)]),
    ];
    cx.headed(Some(2), Key("rules-set-up-title"), measure.width, blocks.concat())
}
