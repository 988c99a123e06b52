//! The points that families play differently: boxes to tick, or the one rule that was chosen.

use super::options::{Backdo, Nak, Rethrows, Yut};
use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block};
use crate::draw::context::Context;
use crate::draw::measure::Measure;
use crate::draw::scale;
use crate::draw::text::typesetter::TextStyle;

/// A sentence's start, and the ways that it may end.
type Point = (Key, Vec<String>);

fn points(game: &Yut, cx: Context<'_>) -> (Option<Point>, [Point; 2]) {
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
    (
        backdo.map(|choices| (Key("rules-backdo"), choices)),
        [(Key("rules-nak"), nak), (Key("rules-rethrows"), rethrows)],
    )
}

pub(super) fn agreements(game: &Yut, cx: Context<'_>, body: TextStyle, measure: Measure) -> Block {
    let inner = Measure { width: measure.width - 6.0, ..measure };
    let tick = |choice: &str, width: f64| cx.item(cx.tick_box(body), choice, body, width);
    let point = |(key, choices): Point, width: f64| match choices.as_slice() {
        [only] => cx.text.prose(&format!("{} {only}", cx.say(key)), body, width),
        _ => {
            let boxes = choices.iter().map(|choice| tick(choice, width));
            Block::column(
                [cx.passage(key, body, width)].into_iter().chain(boxes),
                0.0,
                Align::Start,
            )
        }
    };
    let (backdo, others) = points(game, cx);
    let rest = Measure { width: inner.columns(1, 1 + u32::from(backdo.is_some())), ..inner };
    let others = rest.together(others.map(|each| point(each, rest.columns(1, 2))));
    let others = Block::column(
        [others, tick(cx.say(Key("rules-home-early")), rest.width)],
        1.2,
        Align::Start,
    );
    let title = cx.phrase(Key("rules-agree-title"), cx.strong(scale::HEADING + scale::HALF));
    let quiet = TextStyle { colour: cx.quiet(scale::BODY).colour, ..body };
    let lead = cx.passage(Key("rules-agree"), quiet, inner.width - title.size.width - 3.0);
    let points =
        inner.together(backdo.map(|each| point(each, rest.width)).into_iter().chain([others]));
    cx.note(
        &Block::column([Block::row([title, lead], 3.0, Align::Centre), points], 1.0, Align::Start),
        measure.width,
    )
}
