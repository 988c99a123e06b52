//! How to play, on one page. The family's own rules flow onto a second if they must.

use super::options::{Backdo, Nak, Rethrows, Yut};
use super::roads::Form;
use super::routes::routes;
use super::{chart, diagrams};
use crate::base::geometry::Size;
use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::scale;
use crate::draw::text::typesetter::TextStyle;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;
use crate::paper::stick::design::StickKind;

const GUTTER: f64 = 5.0;
const GAPS: Gaps = Gaps { least: 2.2, most: 6.5 };

pub(super) fn sheets(game: &Yut, setup: &Setup, frame: Frame<'_>, cx: Context<'_>) -> Sheets {
    let frame = frame.at_least(165.0, cx.say(Key("rules-title")))?;
    let blocks = |points: f64| {
        RulesPage {
            game,
            cx,
            sticks: setup.sticks,
            width: frame.room().width,
            body: cx.body(points),
        }
        .blocks(setup)
    };
    frame.sheets(
        Heading::of(cx, Key("rules-title"), Key("rules-note")),
        frame.in_largest_type(blocks),
        GAPS,
        &[],
    )
}

struct RulesPage<'a> {
    game: &'a Yut,
    cx: Context<'a>,
    sticks: StickKind,
    width: f64,
    body: TextStyle,
}

impl RulesPage<'_> {
    fn blocks(&self, setup: &Setup) -> Vec<Block> {
        let (cx, game) = (self.cx, self.game);
        let third = (self.width - 2.0 * GUTTER) / 3.0;
        let again = if game.rethrows == Rethrows::AtMost(0) {
            Key("rules-move-capture-only")
        } else {
            Key("rules-move-again")
        };
        // Pictures grow with the type.
        let grown = (self.body.points - scale::BODY) * 3.0;
        let small =
            (14.0 + grown / 2.0).min((third - 21.0) / 2.4).min((third - 35.0) / 1.6).max(9.0);
        let stack = if game.spares { Key("rules-stack-spares") } else { Key("rules-stack-four") };
        let shortcut = match game.form {
            Form::Square => Key("rules-shortcut-square"),
            Form::Round => Key("rules-shortcut-round"),
        };
        let mut blocks = vec![
            self.columns([
                self.section(1, Key("rules-ready-title"), third, &[Key("rules-ready")], None),
                self.throwing(2.0 * third + GUTTER),
            ]),
            chart::chart(game, cx, Size::new(self.width, chart::LEAST_HEIGHT + grown)),
            self.columns([
                self.section(
                    3,
                    Key("rules-move-title"),
                    (self.width - GUTTER) / 2.0,
                    &[Key("rules-move"), again],
                    None,
                ),
                self.section(
                    4,
                    Key("rules-shortcut-title"),
                    (self.width - GUTTER) / 2.0,
                    &[shortcut],
                    None,
                ),
            ]),
            cx.worded((game.form, self.width), routes),
            self.columns([
                self.section(
                    5,
                    Key("rules-stack-title"),
                    third,
                    &[Key("rules-stack"), stack],
                    Some(diagrams::stacking(cx, small)),
                ),
                self.section(
                    6,
                    Key("rules-capture-title"),
                    third,
                    &[Key("rules-capture")],
                    Some(diagrams::capturing(cx, small)),
                ),
                self.section(
                    7,
                    Key("rules-home-title"),
                    third,
                    &[Key("rules-home")],
                    Some(diagrams::finishing(cx, Size::new(third.min(54.0), small))),
                ),
            ]),
            self.agreements(),
        ];
        blocks.extend(setup.house_rule_blocks(cx, self.body, self.width));
        blocks
    }

    fn columns(&self, parts: impl IntoIterator<Item = Block>) -> Block {
        let row = Block::row(parts, GUTTER, Align::Start);
        row.boxed((self.width, row.size.height), TOP_LEFT)
    }

    fn section(
        &self,
        number: usize,
        title: Key,
        width: f64,
        sentences: &[Key],
        picture: Option<Block>,
    ) -> Block {
        let text: Vec<&str> = sentences.iter().map(|&key| self.cx.say(key)).collect();
        let words = self.cx.text.prose(&text.join(" "), self.body, width);
        let content = picture.map(|picture| picture.widened(width)).into_iter().chain([words]);
        self.cx.section(Some(number), self.cx.say(title), width, content)
    }

    fn throwing(&self, width: f64) -> Block {
        let cx = self.cx;
        let how = match self.sticks {
            StickKind::Net => Key("rules-throw-net"),
            StickKind::Flat => Key("rules-throw-flat"),
        };
        let side = |belly_up: bool, key: Key| {
            let stick = cx.repeated((self.sticks, belly_up), |cx, (kind, belly_up)| {
                diagrams::lying(cx, kind, belly_up, Size::new(22.0, 11.0))
            });
            Block::column(
                [stick, cx.text.fit(cx.say(key), cx.strong(scale::BODY).centred(), (23.0, 4.0))],
                1.0,
                Align::Centre,
            )
        };
        let pictures = Block::row(
            [side(true, Key("rules-belly-up")), side(false, Key("rules-belly-down"))],
            2.0,
            Align::Start,
        );
        let words = cx.passage(how, self.body, width - pictures.size.width - 3.0);
        cx.section(
            Some(2),
            cx.say(Key("rules-throw-title")),
            width,
            [Block::row([words, pictures], 3.0, Align::Start)],
        )
    }

    /// The points that families play differently: boxes to tick, or the one rule that was chosen.
    fn agreements(&self) -> Block {
        let (cx, game, inner) = (self.cx, self.game, self.width - 6.0);
        let say = |key: Key| cx.say(key).to_owned();
        let backdo = match game.backdo {
            Backdo::Choose => Some(vec![
                say(Key("rules-backdo-stay")),
                say(Key("rules-backdo-last")),
                say(Key("rules-backdo-off")),
            ]),
            Backdo::Off => None,
            Backdo::Stay => Some(vec![say(Key("rules-backdo-stay"))]),
            Backdo::Last => Some(vec![say(Key("rules-backdo-last"))]),
        };
        let nak = match game.nak {
            Nak::Choose => vec![say(Key("rules-nak-void")), say(Key("rules-nak-count"))],
            Nak::Void => vec![say(Key("rules-nak-void"))],
            Nak::Count => vec![say(Key("rules-nak-count"))],
        };
        let rethrows = match game.rethrows {
            Rethrows::Choose => vec![
                say(Key("rules-rethrows-unlimited")),
                cx.words.fill(message!("rules-rethrows-limit", n = "___")),
            ],
            Rethrows::Unlimited => vec![say(Key("rules-rethrows-unlimited"))],
            Rethrows::AtMost(0) => vec![say(Key("rules-rethrows-none"))],
            Rethrows::AtMost(count) => {
                vec![cx.words.fill(message!("rules-rethrows-limit", n = count))]
            }
        };
        let point = |key: Key, choices: Vec<String>, width: f64| match choices.as_slice() {
            [only] => cx.text.prose(&format!("{} {only}", cx.say(key)), self.body, width),
            _ => {
                let boxes = choices
                    .iter()
                    .map(|choice| cx.item(cx.tick_box(self.body), choice, self.body, width));
                Block::column(
                    [cx.passage(key, self.body, width)].into_iter().chain(boxes),
                    0.0,
                    Align::Start,
                )
            }
        };
        let share = (inner - 2.0 * GUTTER) / if backdo.is_some() { 4.0 } else { 2.0 };
        let backdo = backdo.map(|choices| point(Key("rules-backdo"), choices, share * 2.0));
        let points = backdo.into_iter().chain([
            point(Key("rules-nak"), nak, share),
            point(Key("rules-rethrows"), rethrows, share),
        ]);
        let title = cx.phrase(Key("rules-agree-title"), cx.strong(scale::HEADING + scale::HALF));
        let lead = cx.passage(
            Key("rules-agree"),
            TextStyle { colour: cx.quiet(scale::BODY).colour, ..self.body },
            inner - title.size.width - 3.0,
        );
        cx.note(
            &Block::column(
                [
                    Block::row([title, lead], 3.0, Align::Centre),
                    Block::row(points, GUTTER, Align::Start),
                ],
                1.0,
                Align::Start,
            ),
            self.width,
        )
    }
}
