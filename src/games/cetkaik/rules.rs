//! The rules, on three pages: setting up and a turn; the moves; hands and scoring.

use super::hands::{
    EXAMPLE, FUTILE, HANDS, MULTIPLIERS, ONE_COLOUR_BONUS, STEPPING, WILDCARD_EXAMPLE,
};
use super::professions::{PROFESSIONS, Piece, Profession, Shade};
use super::squares::Zone;
use super::stick::STICKS;
use super::{flow, grid, hands, moves, tile};
use crate::base::geometry::Size;
use crate::base::message::{Key, Message, message};
use crate::draw::block::{Align, Block, CENTRE, LEFT};
use crate::draw::context::Context;
use crate::draw::furniture::Cell;
use crate::draw::scale;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;
use crate::paper::stick::art::{Side, icon};

const GAPS: Gaps = Gaps { least: 2.0, most: 7.0 };
const GUTTER: f64 = 5.0;

pub(super) fn sheets(seasons: usize, setup: &Setup, frame: Frame<'_>, cx: Context<'_>) -> Sheets {
    let frame = frame.at_least(178.0, cx.say(Key("rules-title")))?;
    let Size { width, height } = frame.room();
    let play = frame.in_largest_type(|size| {
        vec![
            set_up(cx, width, size),
            cx.section(Some(2), cx.say(Key("rules-turn")), width, [flow::chart(cx, width, size)]),
        ]
    });

    let lead = cx.section(
        Some(3),
        cx.say(Key("rules-moves")),
        width,
        [cx.passage(Key("rules-moves-how"), cx.body(scale::BODY + scale::HALF), width)],
    );
    let side = ((height - lead.size.height - 22.0) / 6.0).min(width * 0.145);
    let movement = [lead].into_iter().chain(moves::table(cx, width, side)).collect();

    let scoring = frame.in_largest_type(|size| {
        let blocks = [
            hand_table(cx, width, size),
            declaring(cx, width, size),
            example(cx, width, size),
            ending(cx, seasons, width, size),
        ];
        blocks.into_iter().chain(setup.house_rule_blocks(cx, cx.body(size), width)).collect()
    });
    let page = |(blocks, note): (Vec<Block>, Key)| {
        frame.sheets(
            Heading { title: cx.say(Key("rules-title")), note: cx.say(note) },
            blocks,
            GAPS,
            &[],
        )
    };
    let pages = [
        (play, Key("rules-page-play")),
        (movement, Key("rules-page-moves")),
        (scoring, Key("rules-page-scoring")),
    ];
    Ok(pages.into_iter().map(page).collect::<Result<Vec<_>, _>>()?.concat())
}

fn set_up(cx: Context<'_>, width: f64, size: f64) -> Block {
    let board = grid::grid(cx, 8.8, false, |piece| tile::token(cx, piece, 7.2));
    let (column, body) = (width - board.size.width - 1.0, cx.body(size));
    let beside = |picture: Block, key: Key| {
        let words = cx.passage(key, body.tight(), column - picture.size.width - 2.5);
        Block::row([picture, words], 2.5, Align::Centre)
    };
    let zones = [
        (Zone::Field, Key("rules-field")),
        (Zone::Water, Key("rules-water")),
        (Zone::Hill, Key("rules-hill")),
    ]
    .map(|(zone, key)| beside(grid::zone(&cx, zone, 6.5), key));
    let throw = Block::row(
        (0..STICKS.count).map(|stick| {
            icon(&cx, if stick < 3 { Side::Dark } else { Side::Pale }, Size::new(2.2, 10.0))
        }),
        0.7,
        Align::Start,
    );
    let words = [Key("rules-aim"), Key("rules-set-up")].map(|key| cx.passage(key, body, column));
    let text = Block::column(
        words.into_iter().chain(zones).chain([
            beside(throw, Key("rules-throw")),
            cx.passage(Key("rules-first"), body, column),
        ]),
        1.8,
        Align::Start,
    );
    cx.section(
        Some(1),
        cx.say(Key("rules-set-up-title")),
        width,
        [Block::row([board, text], 1.0, Align::Centre)],
    )
}

fn tokens(cx: Context<'_>, codes: &str, diameter: f64) -> Block {
    Block::row(
        Piece::list(codes).flatten().map(|piece| tile::token(cx, piece, diameter)),
        0.6,
        Align::Start,
    )
}

fn held(codes: &str) -> Vec<Piece> {
    Piece::list(codes).flatten().collect()
}

fn signed(points: i32) -> String {
    points.to_string().replace('-', "−")
}

fn points_of(codes: &str) -> Vec<i32> {
    hands::made_by(&held(codes)).iter().map(|(_, points)| *points).collect()
}

fn working(points: &[i32]) -> String {
    points.iter().map(|&points| signed(points)).collect::<Vec<_>>().join(" + ")
}

/// Each label with its name, for those who cannot read the labels.
fn names(cx: Context<'_>, width: f64) -> Block {
    let cell = width / PROFESSIONS.len() as f64;
    let entry = |profession: &Profession| {
        let name = cx.text.fit(cx.say(profession.name), cx.body(scale::CAPTION), (cell - 6.0, 4.0));
        Block::row([tile::plain_token(cx, profession, 4.6), name], 0.8, Align::Centre)
            .boxed((cell, 4.6), LEFT)
    };
    Block::row(PROFESSIONS.iter().map(entry), 0.0, Align::Start)
}

fn hand_table(cx: Context<'_>, width: f64, size: f64) -> Block {
    let widths = [0.205, 0.285, 0.075, 0.085].map(|share| share * width);
    let text = |words: &str, column: usize| -> Cell {
        (cx.text.paragraph(words, cx.body(size).tight(), widths[column] - 2.5), Align::Start)
    };
    let figure = |words: String| -> Cell {
        (cx.text.line(&words, cx.strong(size + scale::HALF)), Align::Centre)
    };
    let title = |(key, column): (Key, usize)| -> Cell {
        let style = if column < 2 {
            cx.strong(scale::CAPTION)
        } else {
            cx.strong(scale::CAPTION).centred()
        };
        (
            cx.text.paragraph(cx.say(key), style, widths[column] - 2.0),
            if column < 2 { Align::Start } else { Align::Centre },
        )
    };
    let head =
        [Key("hands-name"), Key("hands-needs"), Key("hands-points"), Key("hands-one-colour")]
            .into_iter()
            .zip(0..)
            .map(title)
            .collect();
    let made = HANDS.iter().map(|hand| {
        let needs = hand
            .needs
            .chars()
            .map(|code| tile::plain_token(cx, Piece::new(Shade::Red, code).profession, 5.0));
        // One piece is always all one colour.
        let mixed = if hand.needs.len() > 1 { signed(hand.points) } else { "–".into() };
        vec![
            text(cx.say(hand.name), 0),
            (Block::row(needs, 0.3, Align::Start), Align::Start),
            figure(mixed),
            figure(signed(hand.points + ONE_COLOUR_BONUS)),
        ]
    });
    let negative = [(&STEPPING, Key("hand-stepping-how")), (&FUTILE, Key("hand-futile-how"))].map(
        |(hand, how)| {
            vec![text(cx.say(hand.name), 0), text(cx.say(how), 1), figure(signed(hand.points))]
        },
    );
    let table = cx.table(
        &widths,
        [head].into_iter().chain(made).chain(negative).collect(),
        0.55 + (size - scale::BODY) * 0.2,
    );

    let column = width - table.size.width - GUTTER;
    let passage = |words: Message| cx.text.prose(&cx.words.fill(words), cx.body(size), column);
    let wild = WILDCARD_EXAMPLE.map(|codes| {
        Block::row(
            [
                tokens(cx, codes, 5.5),
                cx.text.line(
                    &format!("{} = {}", working(&points_of(codes)), hands::total(&held(codes))),
                    cx.strong(scale::LEAD),
                ),
            ],
            1.5,
            Align::Centre,
        )
    });
    let notes = [
        passage(message!("hands-how")),
        passage(message!("hands-bonus", n = ONE_COLOUR_BONUS.to_string())),
        passage(message!("hands-wild")),
        Block::column(wild, 1.0, Align::Start),
    ];
    cx.section(
        Some(4),
        cx.say(Key("rules-hands")),
        width,
        [
            Block::row([table, Block::column(notes, 2.0, Align::Start)], GUTTER, Align::Start),
            names(cx, width),
        ],
    )
}

fn declaring(cx: Context<'_>, width: f64, size: f64) -> Block {
    let (half, body) = ((width - GUTTER) / 2.0, cx.body(size));
    let choices =
        [Key("declare-on"), Key("declare-end")].map(|key| cx.passage(key, body, half - 4.0));
    let height = choices.iter().map(|choice| choice.size.height).fold(0.0, f64::max) + 2.5;
    let choices = Block::row(
        choices.iter().map(|choice| cx.panel(choice, (half, height), CENTRE)),
        GUTTER,
        Align::Start,
    );
    cx.section(
        Some(5),
        cx.say(Key("rules-declare")),
        width,
        [cx.passage(Key("declare-when"), body, width), choices],
    )
}

/// The figures come from the table of hands, so they cannot disagree with it.
fn example(cx: Context<'_>, width: f64, size: f64) -> Block {
    let third = (width - 2.0 * GUTTER) / 3.0;
    let stories = [Key("example-0"), Key("example-1"), Key("example-2")];
    let stage = |index: usize, picture: Block, points: Vec<i32>| {
        let sum =
            if points.len() > 1 { format!("({})", working(&points)) } else { working(&points) };
        let result = format!(
            "{sum} × {} = {}",
            MULTIPLIERS[index],
            signed(points.iter().sum::<i32>() * MULTIPLIERS[index])
        );
        let head = Block::row(
            [picture, cx.text.line(&result, cx.strong(scale::LEAD + scale::HALF))],
            2.5,
            Align::Centre,
        );
        Block::column(
            [head, cx.passage(stories[index], cx.body(size).tight(), third)],
            1.0,
            Align::Start,
        )
    };
    let captured = EXAMPLE
        .iter()
        .enumerate()
        .map(|(index, codes)| stage(index, tokens(cx, codes, 5.5), points_of(codes)));
    let stages =
        captured.chain([stage(EXAMPLE.len(), tokens(cx, "M", 5.5), vec![STEPPING.points])]);
    cx.section(
        None,
        cx.say(Key("rules-example")),
        width,
        [Block::row(stages, GUTTER, Align::Start)],
    )
}

fn ending(cx: Context<'_>, seasons: usize, width: f64, size: f64) -> Block {
    let winning =
        cx.text.prose(&cx.words.fill(message!("rules-win", n = seasons)), cx.body(size), width);
    cx.section(
        Some(6),
        cx.say(Key("rules-win-title")),
        width,
        [winning, cx.passage(Key("rules-credit"), cx.quiet(scale::BODY).tight(), width)],
    )
}
