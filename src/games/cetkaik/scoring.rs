//! The rules on hands, declaring and winning.

use super::hands;
use super::hands::{
    EXAMPLE, FUTILE, HANDS, MULTIPLIERS, ONE_COLOUR_BONUS, STEPPING, WILDCARD_EXAMPLE,
};
use super::professions::{PROFESSIONS, Piece, Profession, Shade};
use super::tile;
use crate::base::message::{Key, Message, message};
use crate::draw::block::{Align, Block, LEFT};
use crate::draw::context::Context;
use crate::draw::furniture::Cell;
use crate::draw::measure::Measure;
use crate::draw::scale;

/// `size` is that of the type.
pub(super) fn blocks(cx: Context<'_>, seasons: usize, measure: Measure, size: f64) -> Vec<Block> {
    let (width, half, body) = (measure.width, measure.columns(1, 2), cx.body(size));
    let table = [
        measure
            .abreast([hand_table(cx, measure, size), hand_notes(cx, measure.columns(1, 3), size)]),
        vec![names(cx, measure)],
    ];
    let choices =
        [Key("declare-on"), Key("declare-end")].map(|key| cx.passage(key, body, half - 5.0));
    let declaring = [
        vec![cx.passage(Key("declare-when"), body, width)],
        cx.notes_abreast(&choices, half, measure),
    ];
    let winning = cx.text.prose(&cx.words.fill(message!("rules-win", n = seasons)), body, width);
    let credit = cx.passage(Key("rules-credit"), cx.quiet(scale::BODY).tight(), width);
    [
        cx.headed(Some(5), Key("rules-hands"), width, table.concat()),
        cx.headed(Some(6), Key("rules-declare"), width, declaring.concat()),
        cx.headed(None, Key("rules-example"), width, example(cx, measure, size)),
        cx.headed(
            Some(7),
            Key("rules-win-title"),
            width,
            vec![Block::column([winning, credit], 1.4, Align::Start)],
        ),
    ]
    .concat()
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
fn names(cx: Context<'_>, measure: Measure) -> Block {
    let across = if measure.is_narrow { 4 } else { PROFESSIONS.len() };
    let cell = measure.width / across as f64;
    let entry = |profession: &Profession| {
        let name = cx.text.fit(cx.say(profession.name), cx.body(scale::CAPTION), (cell - 6.0, 4.0));
        Block::row([tile::plain_token(cx, profession, 4.6), name], 0.8, Align::Centre)
            .boxed((cell, 4.6), LEFT)
    };
    let row = |row: &[Profession]| Block::row(row.iter().map(entry), 0.0, Align::Start);
    Block::column(PROFESSIONS.chunks(across).map(row), 1.0, Align::Start)
}

fn hand_table(cx: Context<'_>, measure: Measure, size: f64) -> Block {
    let widths = [0.3, 0.43, 0.13, 0.14].map(|share| share * measure.columns(2, 3));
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
        let token = |code| tile::plain_token(cx, Piece::new(Shade::Red, code).profession, 4.8);
        let needs: Vec<Block> = hand.needs.chars().map(token).collect();
        let across = if widths[1] > 53.0 { 10 } else { 5 };
        let needs = needs.chunks(across).map(|row| Block::row(row.to_vec(), 0.3, Align::Start));
        // One piece is always all one colour.
        let mixed = if hand.needs.len() > 1 { signed(hand.points) } else { "–".into() };
        vec![
            text(cx.say(hand.name), 0),
            (Block::column(needs, 0.3, Align::Start), Align::Start),
            figure(mixed),
            figure(signed(hand.points + ONE_COLOUR_BONUS)),
        ]
    });
    let negative = [(&STEPPING, Key("hand-stepping-how")), (&FUTILE, Key("hand-futile-how"))].map(
        |(hand, how)| {
            vec![text(cx.say(hand.name), 0), text(cx.say(how), 1), figure(signed(hand.points))]
        },
    );
    cx.table(
        &widths,
        [head].into_iter().chain(made).chain(negative).collect(),
        0.55 + (size - scale::BODY) * 0.2,
    )
}

fn hand_notes(cx: Context<'_>, column: f64, size: f64) -> Block {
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
    Block::column(notes, 2.0, Align::Start)
}

/// The figures come from the table of hands, so they cannot disagree with it.
fn example(cx: Context<'_>, measure: Measure, size: f64) -> Vec<Block> {
    let third = measure.columns(1, 3);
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
    measure.abreast(stages)
}
