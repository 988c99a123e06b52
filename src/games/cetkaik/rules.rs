//! The rules, on three pages: setting up and a turn; the moves; hands and scoring.

use super::hands::{self, EXAMPLE, FUTILE, HANDS, Hand, MULTIPLIERS, ONE_COLOUR_BONUS, STEPPING, WILDCARD_EXAMPLE};
use super::professions::{PROFESSIONS, Piece, Profession, Shade};
use super::squares::Zone;
use super::{FACTS, flow, grid, moves, tile};
use crate::craft::stick::{Side, icon};
use crate::geom::Size;
use crate::part::{CENTRE, LEFT, Part};
use crate::press::{Press, Sheets};
use crate::sheet::{Gaps, Heading};
use crate::style::{Cell, Pen};

const GAPS: Gaps = Gaps { least: 2.0, most: 7.0 };
const GUTTER: f64 = 5.0;

pub(super) fn sheets(seasons: usize, press: &Press, pen: Pen<'_>) -> Sheets {
    let frame = press.plain().at_least(178.0, pen.say("rules.title"))?;
    let Size { width, height } = frame.room();
    let play = frame.in_largest_type(|size| {
        vec![
            set_up(pen, width, size),
            pen.section(Some(2), pen.say("rules.turn"), width, [flow::chart(pen, width, size)]),
        ]
    });

    let lead =
        pen.section(Some(3), pen.say("rules.moves"), width, [pen.passage("rules.moves.how", pen.body(9.5), width)]);
    let side = ((height - lead.size.height - 22.0) / 6.0).min(width * 0.145);
    let movement = [lead].into_iter().chain(moves::table(pen, width, side)).collect();

    let scoring = frame.in_largest_type(|size| {
        let blocks = [
            hand_table(pen, width, size),
            declaring(pen, width, size),
            example(pen, width, size),
            ending(pen, seasons, width, size),
        ];
        blocks.into_iter().chain(press.house_rule_blocks(pen, pen.body(size), width)).collect()
    });
    let page = |(blocks, note): (Vec<Part>, &str)| {
        frame.sheets(Heading { title: pen.say("rules.title"), note: pen.say(note) }, blocks, GAPS, &[])
    };
    let pages = [(play, "rules.page.play"), (movement, "rules.page.moves"), (scoring, "rules.page.scoring")];
    Ok(pages.into_iter().map(page).collect::<Result<Vec<_>, _>>()?.concat())
}

fn set_up(pen: Pen<'_>, width: f64, size: f64) -> Part {
    let board = grid::grid(pen, 8.8, false, |piece| tile::token(pen, piece, 7.2));
    let (column, body) = (width - board.size.width - 1.0, pen.body(size));
    let beside = |picture: Part, key: &str| {
        let words = pen.passage(key, body.tight(), column - picture.size.width - 2.5);
        Part::row([picture, words], 2.5, 0.5)
    };
    let zones = [(Zone::Field, "rules.field"), (Zone::Water, "rules.water"), (Zone::Hill, "rules.hill")]
        .map(|(zone, key)| beside(grid::zone(pen, zone, 6.5), key));
    let throw = Part::row(
        (0..FACTS.sticks).map(|stick| icon(pen, if stick < 3 { Side::Dark } else { Side::Pale }, Size::new(2.2, 10.0))),
        0.7,
        0.0,
    );
    let words = ["rules.aim", "rules.set_up"].map(|key| pen.passage(key, body, column));
    let text = Part::column(
        words.into_iter().chain(zones).chain([beside(throw, "rules.throw"), pen.passage("rules.first", body, column)]),
        1.8,
        0.0,
    );
    pen.section(Some(1), pen.say("rules.set_up.title"), width, [Part::row([board, text], 1.0, 0.5)])
}

fn tokens(pen: Pen<'_>, codes: &str, diameter: f64) -> Part {
    Part::row(Piece::list(codes).flatten().map(|piece| tile::token(pen, piece, diameter)), 0.6, 0.0)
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
fn names(pen: Pen<'_>, width: f64) -> Part {
    let cell = width / PROFESSIONS.len() as f64;
    let entry = |profession: &Profession| {
        let name = pen.text.fit(tile::name(pen, profession), pen.body(8.0), (cell - 6.0, 4.0));
        Part::row([tile::plain_token(pen, profession, 4.6), name], 0.8, 0.5).boxed((cell, 4.6), LEFT)
    };
    Part::row(PROFESSIONS.iter().map(entry), 0.0, 0.0)
}

fn hand_name(pen: Pen<'_>, hand: &Hand) -> &'static str {
    pen.say(&format!("hand.{}", hand.key))
}

fn hand_table(pen: Pen<'_>, width: f64, size: f64) -> Part {
    let widths = [0.205, 0.285, 0.075, 0.085].map(|share| share * width);
    let text = |words: &str, column: usize| -> Cell {
        (pen.text.paragraph(words, pen.body(size).tight(), widths[column] - 2.5), LEFT)
    };
    let figure = |words: String| -> Cell { (pen.text.line(&words, pen.strong(size + 0.5)), CENTRE) };
    let title = |(key, column): (&str, usize)| -> Cell {
        let style = if column < 2 { pen.strong(8.0) } else { pen.strong(8.0).centred() };
        (pen.text.paragraph(pen.say(key), style, widths[column] - 2.0), if column < 2 { LEFT } else { CENTRE })
    };
    let head =
        ["hands.name", "hands.needs", "hands.points", "hands.one_colour"].into_iter().zip(0..).map(title).collect();
    let made = HANDS.iter().map(|hand| {
        let needs = hand.needs.chars().map(|code| tile::plain_token(pen, Piece::new(Shade::Red, code).profession, 5.0));
        // One piece is always all one colour.
        let mixed = if hand.needs.len() > 1 { signed(hand.points) } else { "–".into() };
        vec![
            text(hand_name(pen, hand), 0),
            (Part::row(needs, 0.3, 0.0), LEFT),
            figure(mixed),
            figure(signed(hand.points + ONE_COLOUR_BONUS)),
        ]
    });
    let negative = [&STEPPING, &FUTILE].map(|hand| {
        vec![
            text(hand_name(pen, hand), 0),
            text(pen.say(&format!("hand.{}.how", hand.key)), 1),
            figure(signed(hand.points)),
        ]
    });
    let table = pen.table(&widths, [head].into_iter().chain(made).chain(negative).collect(), 0.55 + (size - 9.0) * 0.2);

    let column = width - table.size.width - GUTTER;
    let passage = |key: &str| pen.text.prose(&pen.numbered(key, ONE_COLOUR_BONUS), pen.body(size), column);
    let wild = WILDCARD_EXAMPLE.map(|codes| {
        Part::row(
            [
                tokens(pen, codes, 5.5),
                pen.text.line(
                    &format!("{} = {}", working(&points_of(codes)), hands::total(&held(codes))),
                    pen.strong(10.0),
                ),
            ],
            1.5,
            0.5,
        )
    });
    let notes = [passage("hands.how"), passage("hands.bonus"), passage("hands.wild"), Part::column(wild, 1.0, 0.0)];
    pen.section(
        Some(4),
        pen.say("rules.hands"),
        width,
        [Part::row([table, Part::column(notes, 2.0, 0.0)], GUTTER, 0.0), names(pen, width)],
    )
}

fn declaring(pen: Pen<'_>, width: f64, size: f64) -> Part {
    let (half, body) = ((width - GUTTER) / 2.0, pen.body(size));
    let choices = ["declare.on", "declare.end"].map(|key| pen.passage(key, body, half - 4.0));
    let height = choices.iter().map(|choice| choice.size.height).fold(0.0, f64::max) + 2.5;
    let choices = Part::row(choices.iter().map(|choice| pen.panel(choice, (half, height), CENTRE)), GUTTER, 0.0);
    pen.section(Some(5), pen.say("rules.declare"), width, [pen.passage("declare.when", body, width), choices])
}

/// The figures come from the table of hands, so they cannot disagree with it.
fn example(pen: Pen<'_>, width: f64, size: f64) -> Part {
    let third = (width - 2.0 * GUTTER) / 3.0;
    let stage = |index: usize, picture: Part, points: Vec<i32>| {
        let sum = if points.len() > 1 { format!("({})", working(&points)) } else { working(&points) };
        let result =
            format!("{sum} × {} = {}", MULTIPLIERS[index], signed(points.iter().sum::<i32>() * MULTIPLIERS[index]));
        let head = Part::row([picture, pen.text.line(&result, pen.strong(10.5))], 2.5, 0.5);
        Part::column([head, pen.passage(&format!("example.{index}"), pen.body(size).tight(), third)], 1.0, 0.0)
    };
    let captured =
        EXAMPLE.iter().enumerate().map(|(index, codes)| stage(index, tokens(pen, codes, 5.5), points_of(codes)));
    let stages = captured.chain([stage(EXAMPLE.len(), tokens(pen, "M", 5.5), vec![STEPPING.points])]);
    pen.section(None, pen.say("rules.example"), width, [Part::row(stages, GUTTER, 0.0)])
}

fn ending(pen: Pen<'_>, seasons: usize, width: f64, size: f64) -> Part {
    let winning = pen.text.prose(&pen.count("rules.win", seasons), pen.body(size), width);
    pen.section(
        Some(6),
        pen.say("rules.win.title"),
        width,
        [winning, pen.passage("rules.credit", pen.quiet(9.0).tight(), width)],
    )
}
