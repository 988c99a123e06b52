//! The guide: what you need, and how to make the pieces and sticks, in lettered pictures.

mod folding;

use crate::craft::stick::Kind;
use crate::craft::{BLANK, Camera, Model, Net, emoji};
use crate::games::{Game, Step};
use crate::geom::{Rect, Size};
use crate::part::{CENTRE, Part, TOP, TOP_LEFT};
use crate::press::{Press, Sheets};
use crate::scene::{Drawing, Line};
use crate::setting::word;
use crate::sheet::{Gaps, Heading, line_sample, stacked_height};
use crate::style::{CHESTNUT, GOLD, PALE_JADE, PALE_WOOD, Pen, RED, SAND, TEXT};

const GAP: f64 = 2.2;
const GAPS: Gaps = Gaps { least: 2.6, most: 7.0 };
/// Two lines of caption under each picture.
const CAPTION: f64 = 9.0;

pub(crate) fn sheets(game: &dyn Game, press: &Press) -> Sheets {
    let (pen, frame) = (press.pen(), press.plain().at_least(170.0, press.pen().say("guide.title"))?);
    let Size { width, height } = frame.room();
    let half = (width - 6.0) / 2.0;
    let top = Part::row([needs(pen, press.sticks, half), legend(pen, press.sticks, half)], 6.0, 0.0);
    let tips = tips(pen, press.sticks, width);

    // The pictures share whatever height the words leave.
    let spare = height - stacked_height(&[top.clone(), tips.clone()], 0.0) - 2.0 * 6.6 - 3.0 * GAPS.least - 0.1;
    let (columns, rows) = if press.sticks == Kind::Flat { (2, 2.0) } else { (3, 3.0) };
    let cell = |columns: usize, height: f64| Size::new((width + GAP) / columns as f64 - GAP, height.max(33.0));
    let piece_cell = cell(3, spare * 0.6 / rows);
    let stick_cell = cell(columns, (spare - piece_cell.height - (rows - 1.0) * GAP) / rows);
    let pieces = steps(pen, game.piece_steps(pen, picture_frame(piece_cell)), piece_cell, 3);
    let design = game.facts().stick.sized(press.sticks, press.stick_length);
    let sticks = folding::steps(game, pen, press.sticks, design, picture_frame(stick_cell));
    let sticks = steps(pen, sticks, stick_cell, columns);
    let section = |part: &str, content: Part| pen.section(None, pen.say(&format!("{part}.title")), width, [content]);
    frame.sheets(
        Heading::of(pen, "guide"),
        vec![top, section("pieces", pieces), section("sticks", sticks), tips],
        GAPS,
        &[],
    )
}

fn picture_frame(cell: Size) -> Rect {
    Rect::new(3.0, 3.5, cell.width - 3.0, cell.height - CAPTION - 1.0)
}

/// Pictures in rows. They are lettered, since the numbers are the sticks' parts.
fn steps(pen: Pen<'_>, steps: Vec<Step>, cell: Size, columns: usize) -> Part {
    let panel = |(letter, (picture, caption)): (char, Step)| {
        let mut drawing = Drawing::new();
        pen.outline(&mut drawing, cell.to_rect());
        drawing.append(picture);
        drawing.put(&pen.disc(letter, 5.4, RED), (1.2, 1.2), TOP_LEFT);
        let words = pen.passage(caption, pen.body(9.0).tight().centred(), cell.width - 4.0);
        drawing.put(&words, (cell.width / 2.0, cell.height - CAPTION / 2.0 - 0.3), CENTRE);
        Part::new(cell, drawing)
    };
    let panels: Vec<Part> = pen.say("guide.letters").chars().zip(steps).map(panel).collect();
    Part::column(panels.chunks(columns).map(|row| Part::row(row.to_vec(), GAP, 0.0)), GAP, 0.0)
}

fn captioned(pen: Pen<'_>, picture: Part, key: &str, width: f64) -> Part {
    let caption = pen.text.paragraph(pen.say(key), pen.body(8.0).tight().centred(), width - 1.0);
    Part::column([picture, caption], 1.0, 0.5).widened(width)
}

fn needs(pen: Pen<'_>, sticks: Kind, width: f64) -> Part {
    let mut tools =
        vec![("✂", "scissors", SAND), ("📏", "ruler", GOLD), ("🖊", "pen", PALE_JADE), ("🧑", "adult", PALE_WOOD)];
    tools.extend((sticks == Kind::Flat).then_some(("🧴", "glue", PALE_JADE)));
    let cell = width / tools.len() as f64;
    let tools = tools
        .into_iter()
        .map(|(icon, key, tint)| captioned(pen, emoji(pen, icon, 9.0, tint), &format!("guide.need.{key}"), cell));
    let stock = ["guide.stock.card", "guide.stock.plain"].map(|key| pen.passage(key, pen.body(9.0), width));
    pen.section(None, pen.say("guide.need"), width, [Part::row(tools, 0.0, 0.0), Part::column(stock, 0.0, 0.0)])
}

/// Each line with a picture of what it does, then the two sides of the card.
fn legend(pen: Pen<'_>, sticks: Kind, width: f64) -> Part {
    let lines = if sticks == Kind::Flat { &Line::ALL[..2] } else { &Line::ALL[..] };
    let (cell, size) = (width / lines.len() as f64, Size::new(20.0, 11.0));
    let entry = |&line: &Line| {
        let picture = if line == Line::Cut {
            emoji(pen, "✂", 9.0, SAND).boxed(size, CENTRE)
        } else {
            let net = Net::folded_card(13.0, 12.0, line, 90.0);
            let camera = Camera::new(-16.0, 34.0).rolled(if line == Line::Mountain { 225.0 } else { 135.0 });
            Part::new(size, Model::new(&net, |_| 1.0, camera, size.to_rect()).view(pen.ink, |_| PALE_WOOD, &[]))
        };
        captioned(
            pen,
            Part::column([picture, line_sample(line, 18.2)], 0.6, 0.5),
            &format!("line.{}", line.name()),
            cell,
        )
    };
    let side = |(colours, key): (&[_], &str)| {
        let swatch = |&colour: &_| {
            let (area, mut drawing) = (Size::new(3.4, 3.4), Drawing::new());
            drawing.paint(area.to_rect(), pen.ink.tone(colour), pen.ink.stroke(TEXT, 0.2));
            Part::new(area, drawing)
        };
        Part::row([Part::row(colours.iter().map(swatch), 0.0, 0.0), pen.phrase(key, pen.body(8.0))], 1.4, 0.5)
    };
    let sides = [(&[CHESTNUT, PALE_WOOD, PALE_JADE][..], "guide.side.printed"), (&[BLANK], "guide.side.blank")];
    let sides = Part::row(sides.map(side), 6.0, 0.5).boxed((width, 5.5), CENTRE);
    pen.section(None, pen.say("guide.lines"), width, [Part::row(lines.iter().map(entry), 0.0, 0.0), sides])
}

fn tips(pen: Pen<'_>, sticks: Kind, width: f64) -> Part {
    let (body, column) = (pen.body(8.5).tight(), (width - 10.0) / 2.0);
    let tip = |key: &str| pen.item(pen.bullet(body), pen.say(key), body, column);
    let own = format!("guide.tip.{}", word(&sticks));
    let halves =
        [[&own, "guide.tip.throw", "guide.tip.small"], ["guide.tip.sticks", "guide.tip.pieces", "guide.tip.board"]];
    let tips = Part::row(halves.map(|keys| Part::column(keys.map(tip), 0.6, 0.0)), 4.0, 0.0);
    tips.boxed((width, tips.size.height), TOP)
}
