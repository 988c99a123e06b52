//! How to play, on one page. The family's own rules flow onto a second if they must.

use super::options::{Backdo, Nak, Rethrows, Yut};
use super::roads::ROUTES;
use super::{chart, diagrams};
use crate::craft::stick::Kind;
use crate::geom::Size;
use crate::part::{Part, TOP_LEFT};
use crate::press::{Press, Sheets};
use crate::setting::word;
use crate::sheet::{Gaps, Heading};
use crate::style::Pen;
use crate::text::Type;

const GUTTER: f64 = 5.0;
const GAPS: Gaps = Gaps { least: 2.2, most: 6.5 };

pub(super) fn sheets(game: &Yut, press: &Press, pen: Pen<'_>) -> Sheets {
    let frame = press.plain().at_least(165.0, pen.say("rules.title"))?;
    let blocks = |points: f64| {
        Page { game, pen, sticks: press.sticks, width: frame.room().width, body: pen.body(points) }.blocks(press)
    };
    frame.sheets(Heading::of(pen, "rules"), frame.in_largest_type(blocks), GAPS, &[])
}

struct Page<'a> {
    game: &'a Yut,
    pen: Pen<'a>,
    sticks: Kind,
    width: f64,
    body: Type,
}

impl Page<'_> {
    fn blocks(&self, press: &Press) -> Vec<Part> {
        let (pen, game) = (self.pen, self.game);
        let third = (self.width - 2.0 * GUTTER) / 3.0;
        let again = if game.rethrows == Rethrows::AtMost(0) { "rules.move.capture_only" } else { "rules.move.again" };
        // Pictures grow with the type.
        let grown = (self.body.points - 9.0) * 3.0;
        let small = (14.0 + grown / 2.0).min((third - 21.0) / 2.4).min((third - 35.0) / 1.6).max(9.0);
        let stack = if game.spares { "rules.stack.spares" } else { "rules.stack.four" };
        let mut blocks = vec![
            self.columns([
                self.section(1, "ready", third, &["rules.ready"], None),
                self.throwing(2.0 * third + GUTTER),
            ]),
            chart::chart(game, pen, Size::new(self.width, chart::LEAST_HEIGHT + grown)),
            self.columns([
                self.section(3, "move", (self.width - GUTTER) / 2.0, &["rules.move", again], None),
                self.section(
                    4,
                    "shortcut",
                    (self.width - GUTTER) / 2.0,
                    &[&format!("rules.shortcut.{}", word(&game.form))],
                    None,
                ),
            ]),
            pen.repeated(&format!("routes {:?}", pen.lang), || self.routes()),
            self.columns([
                self.section(5, "stack", third, &["rules.stack", stack], Some(diagrams::stacking(pen, small))),
                self.section(6, "capture", third, &["rules.capture"], Some(diagrams::capturing(pen, small))),
                self.section(
                    7,
                    "home",
                    third,
                    &["rules.home"],
                    Some(diagrams::finishing(pen, Size::new(third.min(54.0), small))),
                ),
            ]),
            self.agreements(),
        ];
        blocks.extend(press.house_rule_blocks(pen, self.body, self.width));
        blocks
    }

    fn columns(&self, parts: impl IntoIterator<Item = Part>) -> Part {
        let row = Part::row(parts, GUTTER, 0.0);
        row.boxed((self.width, row.size.height), TOP_LEFT)
    }

    fn section(&self, number: usize, name: &str, width: f64, sentences: &[&str], picture: Option<Part>) -> Part {
        let text: Vec<&str> = sentences.iter().map(|key| self.pen.say(key)).collect();
        let words = self.pen.text.prose(&text.join(" "), self.body, width);
        let content = picture.map(|picture| picture.widened(width)).into_iter().chain([words]);
        self.pen.section(Some(number), self.pen.say(&format!("rules.{name}.title")), width, content)
    }

    fn throwing(&self, width: f64) -> Part {
        let (pen, kind) = (self.pen, word(&self.sticks));
        let side = |belly_up: bool, key: &str| {
            let stick = pen.repeated(&format!("lying {belly_up}"), || {
                diagrams::lying(pen, self.sticks, belly_up, Size::new(22.0, 11.0))
            });
            Part::column([stick, pen.text.fit(pen.say(key), pen.strong(9.0).centred(), (23.0, 4.0))], 1.0, 0.5)
        };
        let pictures = Part::row([side(true, "rules.belly_up"), side(false, "rules.belly_down")], 2.0, 0.0);
        let words = pen.passage(&format!("rules.throw.{kind}"), self.body, width - pictures.size.width - 3.0);
        pen.section(Some(2), pen.say("rules.throw.title"), width, [Part::row([words, pictures], 3.0, 0.0)])
    }

    fn routes(&self) -> Part {
        let (pen, cell) = (self.pen, self.width / 4.0);
        let side = (cell * 0.56).min(28.0);
        let diagram = |(index, stops): (usize, &&[_])| {
            let (board, steps) = diagrams::route(pen, self.game.form, stops, side);
            let room = cell - side - 2.4;
            let length = pen.text.fit(&pen.count("throw.steps", steps), pen.strong(11.0), (room, 9.0));
            let caption = pen.passage(&format!("rules.route.{index}"), pen.body(9.0).tight(), room);
            let diagram = Part::row([board, Part::column([length, caption], 0.8, 0.0)], 1.6, 0.5);
            diagram.boxed((cell, diagram.size.height), TOP_LEFT)
        };
        Part::row(ROUTES.iter().enumerate().map(diagram), 0.0, 0.5)
    }

    /// The points that families play differently: boxes to tick, or the one rule that was chosen.
    fn agreements(&self) -> Part {
        let (pen, game, inner) = (self.pen, self.game, self.width - 6.0);
        let say = |key: &str| pen.say(key).to_owned();
        let backdo = match game.backdo {
            Backdo::Choose => Some(vec![say("rules.backdo.stay"), say("rules.backdo.last"), say("rules.backdo.off")]),
            Backdo::Off => None,
            rule => Some(vec![say(&format!("rules.backdo.{}", word(&rule)))]),
        };
        let nak = match game.nak {
            Nak::Choose => vec![say("rules.nak.void"), say("rules.nak.count")],
            rule => vec![say(&format!("rules.nak.{}", word(&rule)))],
        };
        let rethrows = match game.rethrows {
            Rethrows::Choose => vec![say("rules.rethrows.unlimited"), pen.numbered("rules.rethrows.limit", "___")],
            Rethrows::Unlimited => vec![say("rules.rethrows.unlimited")],
            Rethrows::AtMost(0) => vec![say("rules.rethrows.none")],
            Rethrows::AtMost(count) => vec![pen.count("rules.rethrows.limit", count)],
        };
        let point = |key: &str, choices: Vec<String>, width: f64| match choices.as_slice() {
            [only] => pen.text.prose(&format!("{} {only}", pen.say(key)), self.body, width),
            _ => {
                let boxes = choices.iter().map(|choice| pen.item(pen.tick_box(self.body), choice, self.body, width));
                Part::column([pen.passage(key, self.body, width)].into_iter().chain(boxes), 0.0, 0.0)
            }
        };
        let share = (inner - 2.0 * GUTTER) / if backdo.is_some() { 4.0 } else { 2.0 };
        let backdo = backdo.map(|choices| point("rules.backdo", choices, share * 2.0));
        let points =
            backdo.into_iter().chain([point("rules.nak", nak, share), point("rules.rethrows", rethrows, share)]);
        let title = pen.phrase("rules.agree.title", pen.strong(11.5));
        let lead = pen.passage(
            "rules.agree",
            Type { colour: pen.quiet(9.0).colour, ..self.body },
            inner - title.size.width - 3.0,
        );
        pen.note(
            &Part::column([Part::row([title, lead], 3.0, 0.5), Part::row(points, GUTTER, 0.0)], 1.0, 0.0),
            self.width,
        )
    }
}
