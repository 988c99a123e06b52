//! The sheet of sticks.

use crate::craft::stick::Kind;
use crate::games::Game;
use crate::press::{Press, Sheets};
use crate::scene::Line;
use crate::sheet::{Gaps, Heading};

pub(crate) fn sheets(game: &dyn Game, press: &Press) -> Sheets {
    let (facts, pen) = (game.facts(), press.pen());
    let stick = |index: usize| facts.stick.part(pen, press.sticks, press.fit(), index == 0 && game.marks_a_stick());
    let (note, lines): (_, &[Line]) = match press.sticks {
        Kind::Net => (pen.numbered("sticks.note", press.card_gsm), &Line::ALL),
        Kind::Flat => (pen.say("sticks.note.flat").into(), &[Line::Cut, Line::Mountain]),
    };
    let heading = Heading { title: pen.say("sticks.title"), note: &note };
    press.card().sheets(heading, (0..facts.sticks).map(stick).collect(), Gaps { least: 1.3, most: 18.0 }, lines)
}
