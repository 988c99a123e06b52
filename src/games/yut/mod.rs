//! Yut Nori (윷놀이): a race of four pieces a team, moved by throwing four sticks.

mod board;
mod chart;
mod diagrams;
mod house;
mod labels;
mod options;
mod pieces;
mod roads;
mod rules;
mod tally;
#[cfg(test)]
mod tests;
mod throws;

use super::{Facts, Game, GameName, Step};
use crate::craft::stick::Design;
use crate::craft::{Kit, Role, Team};
use crate::geom::Rect;
use crate::lang::{Wording, wording};
use crate::part::Part;
use crate::press::{Press, Sheets};
use crate::style::Pen;

pub(super) use options::YutOptions;
use options::{Backdo, Yut};

static WORDING: Wording = wording!("yut");

/// A trapezium with 6.5 mm slopes stands in for a split log. Half a hexagon could rest on a slope; this cannot.
const STICK: Design = Design {
    length: 150.0,
    belly: 18.0,
    ridge: 11.0,
    height: 5.48,
    shoulder: 3.5,
    hook: 9.5,
    dark: &[Role::Back1, Role::Ridge, Role::Back3],
    crosses: true,
};

static FACTS: Facts = Facts {
    name: GameName::Yut,
    wording: &WORDING,
    parts: &["board", "pieces", "sticks", "rules", "guide"],
    extras: &["tally"],
    seats: 4,
    solo: false,
    palette: "default",
    stick: STICK,
    sticks: 4,
};

impl Game for Yut {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn board(&self, press: &Press, kit: &Kit) -> Sheets {
        board::sheets(self, press, kit)
    }

    fn pieces(&self, press: &Press, kit: &Kit) -> Sheets {
        pieces::sheets(self, press, kit)
    }

    fn rules(&self, press: &Press, pen: Pen<'_>) -> Sheets {
        rules::sheets(self, press, pen)
    }

    fn own_part(&self, _: &str, press: &Press) -> Sheets {
        tally::sheets(press)
    }

    fn piece_steps(&self, pen: Pen<'_>, frame: Rect) -> Vec<Step> {
        diagrams::folding_a_piece(pen, frame)
    }

    fn sample(&self, pen: Pen<'_>, team: &Team) -> Part {
        pieces::sample(pen, team)
    }

    fn marks_a_stick(&self) -> bool {
        self.backdo != Backdo::Off
    }
}
