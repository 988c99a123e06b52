//! The guide: what you need, and how to make the pieces and sticks, in lettered pictures.

use std::ops::RangeInclusive;

use super::folding;
use super::folding::Step;
use super::sticks::StickSet;
use crate::base::geometry::{Rect, Size};
use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block, CENTRE, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::measure::Measure;
use crate::draw::scale;
use crate::draw::scene::{Drawing, Line};
use crate::draw::theme::Tone;
use crate::games::part::{Draw, Part};
use crate::games::setup::Setup;
use crate::paper::model::{Camera, Model};
use crate::paper::net::Net;
use crate::paper::sheet::chrome::{Heading, line_name, line_sample};
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::{Gaps, stacked_height};
use crate::paper::sheet::size::Stock;
use crate::paper::stick::design::StickKind;

const GAP: f64 = 2.2;
const GAPS: Gaps = Gaps { least: 2.6, most: 7.0 };
/// Two lines of caption under each picture.
const CAPTION: f64 = 9.0;
/// In g/m².
const USUAL_CARD: RangeInclusive<u32> = 160..=180;

/// `pieces` shows how the game's pieces are made, with each picture drawn inside a frame.
pub(crate) fn part(set: StickSet, pieces: fn(Context<'_>, Rect) -> Vec<Step>) -> Part<'static> {
    let draw = Draw::alike(move |setup, frame| sheets(set.as_printed(setup), pieces, setup, frame));
    Part::new("guide", Key("guide-title"), Stock::Plain, draw).for_reading()
}

fn sheets(
    set: StickSet,
    pieces: fn(Context<'_>, Rect) -> Vec<Step>,
    setup: &Setup,
    frame: Frame<'_>,
) -> Sheets {
    let (cx, measure) = (frame.cx, frame.measure(170.0, Key("guide-title"))?);
    let (Size { width, height }, half) = (frame.room(), measure.columns(1, 2));
    let mut blocks = measure.abreast([needs(cx, setup, half), legend(cx, setup.sticks, half)]);
    let tips = tips(cx, setup.sticks, measure);

    // The pictures share whatever height the words leave.
    let spare = height
        - stacked_height(&[&blocks[..], &tips].concat(), 0.0)
        - 2.0 * 6.6
        - 3.0 * GAPS.least
        - 0.1;
    let (columns, rows) = if setup.sticks == StickKind::Flat { (2, 2.0) } else { (3, 3.0) };
    let panels = |columns: usize, height: f64| match measure.is_narrow {
        true => Panels { columns: 1, size: Size::new(width, 35.0) },
        false => Panels {
            columns,
            size: Size::new((width + GAP) / columns as f64 - GAP, height.max(33.0)),
        },
    };
    let of_pieces = panels(3, spare * 0.6 / rows);
    let of_sticks = panels(columns, (spare - of_pieces.size.height - (rows - 1.0) * GAP) / rows);
    let sticks = folding::steps(set, cx, setup.sticks, of_sticks.picture());
    blocks.extend(of_pieces.section(
        cx,
        Key("pieces-title"),
        pieces(cx, of_pieces.picture()),
        width,
    ));
    blocks.extend(of_sticks.section(cx, Key("sticks-title"), sticks, width));
    blocks.extend(tips);
    frame.sheets(&Heading::of(cx, Key("guide-title"), Key("guide-note")), blocks, GAPS, &[])
}

/// Pictures in rows, each over its caption, or in one column, each beside it.
#[derive(Clone, Copy)]
struct Panels {
    columns: usize,
    size: Size,
}

impl Panels {
    fn picture(self) -> Rect {
        let Size { width, height } = self.size;
        match self.columns {
            1 => Rect::new(5.0, 3.5, (width - 32.0).min(66.0), height - 2.5),
            _ => Rect::new(3.0, 3.5, width - 3.0, height - CAPTION - 1.0),
        }
    }

    fn caption(self) -> Rect {
        let Size { width, height } = self.size;
        match self.columns {
            1 => Rect::new(self.picture().x1 + 3.0, 0.0, width - 2.0, height),
            _ => Rect::new(2.0, height - CAPTION - 0.3, width - 2.0, height - 0.3),
        }
    }

    /// The steps are lettered, since the numbers are the sticks' parts. One column may flow onto
    /// further pages.
    fn section(self, cx: Context<'_>, title: Key, steps: Vec<Step>, width: f64) -> Vec<Block> {
        let panel = |(letter, (picture, caption)): (char, Step)| {
            let mut drawing = Drawing::new();
            cx.outline(&mut drawing, self.size.to_rect());
            drawing.append(picture);
            drawing.put(&cx.disc(letter, 5.4, Tone::Accent), (1.2, 1.2), TOP_LEFT);
            let words =
                cx.passage(caption, cx.body(scale::BODY).tight().centred(), self.caption().width());
            drawing.put(&words, self.caption().center(), CENTRE);
            Block::new(self.size, drawing)
        };
        let panels: Vec<Block> =
            cx.say(Key("guide-letters")).chars().zip(steps).map(panel).collect();
        let mut rows =
            panels.chunks(self.columns).map(|row| Block::row(row.to_vec(), GAP, Align::Start));
        let first = rows.by_ref().take(if self.columns == 1 { 1 } else { usize::MAX });
        let first =
            cx.section(None, &cx.both(title), width, [Block::column(first, GAP, Align::Start)]);
        [first].into_iter().chain(rows).collect()
    }
}

fn captioned(cx: Context<'_>, picture: Block, key: Key, width: f64) -> Block {
    let caption =
        cx.text.paragraph(cx.say(key), cx.body(scale::CAPTION).tight().centred(), width - 1.0);
    Block::column([picture, caption], 1.0, Align::Centre).widened(width)
}

fn needs(cx: Context<'_>, &Setup { sticks, card_gsm, .. }: &Setup, width: f64) -> Block {
    let mut tools = vec![
        ("✂", Key("guide-need-scissors"), Tone::Rule),
        ("📏", Key("guide-need-ruler"), Tone::Trim),
        ("🖊", Key("guide-need-pen"), Tone::Cool),
        ("🧑", Key("guide-need-adult"), Tone::Soft),
    ];
    tools.extend((sticks == StickKind::Flat).then_some(("🧴", Key("guide-need-glue"), Tone::Cool)));
    let cell = width / tools.len() as f64;
    let tools = tools
        .into_iter()
        .map(|(icon, key, tint)| captioned(cx, emoji(&cx, icon, 9.0, tint), key, cell));
    let weight = match USUAL_CARD.contains(&card_gsm) {
        true => cx.say(Key("guide-usual-card")).into(),
        false => card_gsm.to_string(),
    };
    let card = cx.words.fill(message!("guide-stock-card", weight = weight));
    let stock = [&card, cx.say(Key("guide-stock-plain"))]
        .map(|words| cx.text.prose(words, cx.body(scale::BODY), width));
    cx.section(
        None,
        &cx.both(Key("guide-need")),
        width,
        [Block::row(tools, 0.0, Align::Start), Block::column(stock, 0.0, Align::Start)],
    )
}

/// Each line with a picture of what it does, then the two sides of the card.
fn legend(cx: Context<'_>, sticks: StickKind, width: f64) -> Block {
    let lines = if sticks == StickKind::Flat { &Line::ALL[..2] } else { &Line::ALL[..] };
    let (cell, size) = (width / lines.len() as f64, Size::new(20.0, 11.0));
    let entry = |&line: &Line| {
        let picture = if line == Line::Cut {
            emoji(&cx, "✂", 9.0, Tone::Rule).boxed(size, CENTRE)
        } else {
            let net = Net::folded_card(13.0, 12.0, line, 90.0);
            let camera =
                Camera::new(-16.0, 34.0).rolled(if line == Line::Mountain { 225.0 } else { 135.0 });
            Block::new(
                size,
                Model::new(&net, |_| 1.0, camera, size.to_rect()).view(
                    cx.ink,
                    |_| cx.ink.shade(Tone::Belly),
                    &[],
                ),
            )
        };
        captioned(
            cx,
            Block::column([picture, line_sample(line, 18.2)], 0.6, Align::Centre),
            line_name(line),
            cell,
        )
    };
    let side = |(colours, key): (&[Tone], Key)| {
        let swatch = |&colour: &_| {
            let (area, mut drawing) = (Size::new(3.4, 3.4), Drawing::new());
            drawing.paint(area.to_rect(), cx.ink.shade(colour), cx.ink.stroke(Tone::Text, 0.2));
            Block::new(area, drawing)
        };
        Block::row(
            [
                Block::row(colours.iter().map(swatch), 0.0, Align::Start),
                cx.phrase(key, cx.body(scale::CAPTION)),
            ],
            1.4,
            Align::Centre,
        )
    };
    let sides = [
        (&[Tone::Bark, Tone::Belly, Tone::Inner][..], Key("guide-side-printed")),
        (&[Tone::Blank], Key("guide-side-blank")),
    ];
    let sides = Block::row(sides.map(side), 6.0, Align::Centre).boxed((width, 5.5), CENTRE);
    cx.section(
        None,
        &cx.both(Key("guide-lines")),
        width,
        [Block::row(lines.iter().map(entry), 0.0, Align::Start), sides],
    )
}

fn tips(cx: Context<'_>, sticks: StickKind, measure: Measure) -> Vec<Block> {
    let (body, column) = (cx.body(scale::CAPTION + scale::HALF).tight(), measure.columns(1, 2));
    let tip = |key: Key| cx.item(cx.bullet(body), cx.say(key), body, column);
    let own = if sticks == StickKind::Flat { Key("guide-tip-flat") } else { Key("guide-tip-net") };
    let halves = [
        [own, Key("guide-tip-throw"), Key("guide-tip-small")],
        [Key("guide-tip-sticks"), Key("guide-tip-pieces"), Key("guide-tip-board")],
    ];
    measure.abreast(halves.map(|keys| Block::column(keys.map(tip), 0.6, Align::Start)))
}
