//! Cetkaik (셋카익, 机戦): a chess-like game for two with five throwing sticks, by its standardised rules.

mod board;
mod flow;
mod grid;
mod hands;
mod moves;
mod pieces;
mod professions;
mod rules;
mod score;
mod squares;
#[cfg(test)]
mod tests;
mod tile;

use clap::{Args, ValueEnum};
use serde::{Deserialize, Serialize};

use super::{Facts, Game, GameName, Step};
use crate::craft::stick::Design;
use crate::craft::{Kit, Role, Team};
use crate::geom::{Rect, Size};
use crate::lang::{Wording, wording};
use crate::part::Part;
use crate::press::{Press, Sheets};
use crate::setting::{Checker, Choice};
use crate::style::Pen;

static WORDING: Wording = wording!("cetkaik");

/// Nearly a parallelogram, so that it tips off one slope onto each face. The dark face is the heavier, and is
/// made the narrower to keep the odds even.
const STICK: Design = Design {
    length: 98.0,
    belly: 19.2,
    top: 16.8,
    height: 6.2,
    shoulder: 8.8,
    ridge: 8.8,
    hook: 7.5,
    cap: 4.6,
    tab: 7.5,
    dark: &[Role::RidgeSlope],
    crosses: false,
};

static FACTS: Facts = Facts {
    name: GameName::Cetkaik,
    wording: &WORDING,
    parts: &["board", "pieces", "sticks", "score", "rules", "guide"],
    extras: &[],
    seats: 2,
    solo: true,
    palette: "sky",
    stick: STICK,
    sticks: 5,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Seasons {
    #[value(name = "1")]
    One = 1,
    #[value(name = "2")]
    Two = 2,
    #[value(name = "4")]
    Four = 4,
}

#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Cetkaik")]
pub(super) struct CetkaikOptions {
    /// The length of a game [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seasons: Option<Choice<Seasons>>,
}

pub(super) struct Cetkaik {
    seasons: usize,
}

impl CetkaikOptions {
    pub fn check(&self, checker: &mut Checker<'_>) -> Cetkaik {
        Cetkaik { seasons: checker.choice("seasons", &self.seasons).unwrap_or(Seasons::Four) as usize }
    }
}

impl Game for Cetkaik {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn board(&self, press: &Press, kit: &Kit) -> Sheets {
        board::sheets(press, kit)
    }

    fn pieces(&self, press: &Press, kit: &Kit) -> Sheets {
        pieces::sheets(press, kit)
    }

    fn rules(&self, press: &Press, pen: Pen<'_>) -> Sheets {
        rules::sheets(self.seasons, press, pen)
    }

    fn own_part(&self, _: &str, press: &Press) -> Sheets {
        score::sheets(self.seasons, press)
    }

    fn piece_steps(&self, pen: Pen<'_>, frame: Rect) -> Vec<Step> {
        pieces::cutting(pen, frame)
    }

    fn sample(&self, pen: Pen<'_>, team: &Team) -> Part {
        board::nameplate(pen, team, Size::new(34.0, 25.0))
    }
}
