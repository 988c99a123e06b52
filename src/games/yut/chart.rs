//! The picture chart of the throws.

use super::options::{Backdo, Rethrows, Yut};
use super::throws::{BACKDO_NAMES, Names, THROWS};
use crate::base::geometry::Size;
use crate::base::message::{Key, message};
use crate::base::wording::{Lang, Phrasebook};
use crate::draw::block::{Align, Block, CENTRE, TOP};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::text::typesetter::TextStyle;
use crate::draw::theme::Tone;
use crate::draw::tools::Tools;
use crate::draw::{motif, scale};
use crate::paper::stick::art::{Side, icon};

const GAP: f64 = 2.0;
const PADDING: f64 = 1.2;
/// With less room than this for each throw, the chart has two rows.
const LEAST_CELL: f64 = 25.0;

/// Four sticks as they have fallen.
pub(super) fn fallen(cx: &Tools, sides: [Side; 4], size: Size) -> Block {
    let stick = Size::new(size.width * 0.205, size.height);
    Block::row(sides.map(|side| icon(cx, side, stick)), size.width * 0.06, Align::Start)
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Chart {
    width: f64,
    has_backdo: bool,
    is_rethrown: bool,
    /// The height of the sticks.
    picture: f64,
    /// It gives the Korean words, and how to say them.
    teaches: bool,
}

/// One throw, before its parts are lined up with those of the others.
struct Card {
    names: Block,
    picture: Block,
    moves: Block,
}

impl Chart {
    pub fn new(game: &Yut, width: f64) -> Self {
        let (has_backdo, is_rethrown) =
            (game.backdo != Backdo::Off, game.rethrows != Rethrows::AtMost(0));
        Self { width, has_backdo, is_rethrown, picture: 10.0, teaches: false }
    }

    pub fn taller(self, by: f64) -> Self {
        Self { picture: self.picture + by, ..self }
    }

    pub fn teaching(self, lang: Lang) -> Self {
        Self { teaches: lang != Lang::Ko, ..self }
    }

    fn columns(self) -> usize {
        let count = THROWS.len() + usize::from(self.has_backdo);
        if self.width / count as f64 >= LEAST_CELL { count } else { 3 }
    }

    /// The width for what is in a cell.
    fn inner(self) -> f64 {
        (self.width + GAP) / self.columns() as f64 - GAP - 2.0 * PADDING
    }

    pub fn draw(self, cx: Context<'_>) -> Block {
        cx.worded(self, |cx, chart| {
            let cards = chart.cards(cx);
            let tallest = |part: fn(&Card) -> &Block| {
                cards.iter().map(|card| part(card).size.height).fold(0.0, f64::max)
            };
            let (names, moves) = (tallest(|card| &card.names), tallest(|card| &card.moves));
            let panel = |card: &Card| {
                let parts = [
                    card.names.boxed((chart.inner(), names), TOP),
                    card.picture.clone(),
                    card.moves.boxed((chart.inner(), moves), CENTRE),
                ];
                let content = Block::column(parts, 0.7, Align::Centre);
                cx.panel(&content, content.size + Size::new(2.0 * PADDING, 1.6 * PADDING), CENTRE)
            };
            let row = |cards: &[Card]| Block::row(cards.iter().map(panel), GAP, Align::Start);
            Block::column(cards.chunks(chart.columns()).map(row), GAP, Align::Centre)
        })
    }

    fn cards(self, cx: Context<'_>) -> Vec<Card> {
        let animal = (self.inner() * 0.4).min(self.picture + 1.0);
        let sticks = Size::new((self.inner() * 0.48).min(self.picture * 1.4), self.picture);
        let picture = |sign: Block, sides| {
            let sign = sign.boxed((animal, self.picture + 1.0), CENTRE);
            Block::row([sign, fallen(&cx, sides, sticks)], 2.0, Align::Centre)
        };
        let steps = cx.strong(scale::BODY + scale::HALF);
        let forwards = THROWS.map(|throw| {
            let far = cx.in_each(|words| words.fill(message!("throw-steps", n = throw.steps)));
            let again = (throw.again && self.is_rethrown).then(|| {
                let style = cx.lettering(scale::BODY, Tone::Accent).bold();
                self.lines(cx, &cx.in_each(|words| words.say(Key("throw-again")).into()), style)
            });
            Card {
                names: self.names(cx, throw.names),
                picture: picture(emoji(&cx, throw.animal, animal, throw.coat), throw.sides()),
                moves: Block::column(
                    [self.lines(cx, &far, steps)].into_iter().chain(again),
                    0.0,
                    Align::Centre,
                ),
            }
        });
        let back = self.has_backdo.then(|| Card {
            names: self.names(cx, BACKDO_NAMES),
            picture: picture(
                Block::centred((animal, animal), motif::target(cx.ink, animal * 0.36)),
                [Side::Marked, Side::Crossed, Side::Crossed, Side::Crossed],
            ),
            moves: self.lines(cx, &cx.in_each(|words| words.say(Key("throw-back")).into()), steps),
        });
        forwards.into_iter().chain(back).collect()
    }

    fn names(self, cx: Context<'_>, names: Names) -> Block {
        let (mut called, mut kinds) = (
            cx.in_each(|words| words.say(names.name).to_owned()),
            cx.in_each(|words| words.say(names.animal).to_owned()),
        );
        if self.teaches {
            called.push(Phrasebook { lang: Lang::Ko, ..cx.words }.say(names.name).into());
            kinds.insert(0, cx.say(names.said).into());
        }
        let name =
            cx.text.fit(&called.join(" "), cx.strong(scale::SIGN).centred(), (self.inner(), 6.2));
        let name = name.boxed((self.inner(), name.size.height.max(6.0)), CENTRE);
        // On a board in large print, the picture alone says which animal it is.
        let kind = (cx.text.least <= scale::BODY)
            .then(|| self.lines(cx, &kinds, cx.quiet(scale::FINE + scale::HALF).tight()));
        Block::column([name].into_iter().chain(kind), 0.0, Align::Centre)
    }

    /// Some short texts on one line if they fit, and otherwise on a line each.
    fn lines(self, cx: Context<'_>, texts: &[String], style: TextStyle) -> Block {
        let together = cx.text.line(&texts.join(" · "), style);
        let apart =
            |text: &String| cx.text.fit(text, style.centred(), (self.inner(), style.line_height()));
        if together.size.width <= self.inner() {
            together
        } else {
            Block::column(texts.iter().map(apart), 0.0, Align::Centre)
        }
    }
}
