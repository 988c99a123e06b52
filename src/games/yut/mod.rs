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

/// A low trapezium stands in for a split log. Any narrower, and one that is folded 1 mm off can rest on a slope.
const STICK: Design = Design {
    length: 105.0,
    belly: 26.0,
    top: 12.4,
    height: 6.8,
    shoulder: 7.0,
    ridge: 10.8,
    hook: 7.0,
    cap: 4.9,
    tab: 7.9,
    dark: &[Role::RidgeSlope, Role::CoreSlope],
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
