//! The sheet of sticks.

use crate::craft::stick::{Card, Kind};
use crate::games::Game;
use crate::press::{Press, Sheets};
use crate::scene::Line;
use crate::sheet::{Gaps, Heading};

pub(crate) fn sheets(game: &dyn Game, press: &Press) -> Sheets {
    let (facts, pen) = (game.facts(), press.pen());
    let (design, card) = (facts.stick.sized(press.sticks, press.stick_length), Card::of_weight(press.card_gsm));
    let stick = |index: usize| design.part(pen, press.sticks, card, index == 0 && game.marks_a_stick());
    let (note, lines): (_, &[Line]) = match press.sticks {
        Kind::Net => (pen.numbered("sticks.note", press.card_gsm), &Line::ALL),
        Kind::Flat => (pen.say("sticks.note.flat").into(), &[Line::Cut, Line::Mountain]),
    };
    let heading = Heading { title: pen.say("sticks.title"), note: &note };
    press.card().tiled(heading, (0..facts.sticks).map(stick).collect(), Gaps { least: 1.3, most: 14.0 }, lines)
}
