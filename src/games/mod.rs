//! The games. Each is one folder with its facts, options and pages, and knows no sibling and no output format.

mod cetkaik;
mod yut;

use clap::{Args, ValueEnum};
use serde::{Deserialize, Serialize};

use crate::craft::stick::Design;
use crate::craft::{Kit, Team};
use crate::diag::Findings;
use crate::geom::Rect;
use crate::lang::Wording;
use crate::part::Part;
use crate::press::{Press, Sheets};
use crate::scene::Drawing;
use crate::setting::{Checker, entries, given, word};
use crate::style::Pen;
use crate::text::Typesetter;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum GameName {
    Yut,
    Cetkaik,
}

/// The options that belong to one game only.
#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
pub(crate) struct GameOptions {
    #[command(flatten)]
    #[serde(flatten)]
    yut: yut::YutOptions,
    #[command(flatten)]
    #[serde(flatten)]
    cetkaik: cetkaik::CetkaikOptions,
}

impl GameOptions {
    /// A game with its options checked, and the names of all the options that it has.
    fn game(&self, name: GameName, checker: &mut Checker<'_>) -> (Box<dyn Game>, Vec<String>) {
        match name {
            GameName::Yut => (Box::new(self.yut.check(checker)), names(&self.yut)),
            GameName::Cetkaik => (Box::new(self.cetkaik.check(checker)), names(&self.cetkaik)),
        }
    }

    /// The chosen game. Another game's options are refused.
    pub fn set_up(&self, name: GameName, checker: &mut Checker<'_>) -> Box<dyn Game> {
        let (game, own) = self.game(name, checker);
        for option in given(self).keys().filter(|option| !own.contains(option)) {
            checker.refuse(
                option,
                format!("this does not apply to {}", word(&name)),
                "leave it out, or choose another --game",
            );
        }
        game
    }

    /// A game's facts and the names of its options.
    pub fn describe(name: GameName) -> (&'static Facts, Vec<String>) {
        let checker = &mut Checker { findings: &mut Findings::default(), text: &Typesetter::default() };
        let (game, options) = Self::default().game(name, checker);
        (game.facts(), options)
    }
}

fn names(options: &impl Serialize) -> Vec<String> {
    entries(options).into_iter().map(|(name, _)| name).collect()
}

/// What the engine needs to know about a game.
pub(crate) struct Facts {
    pub name: GameName,
    pub wording: &'static Wording,
    /// The parts of a whole kit, in order.
    pub parts: &'static [&'static str],
    /// Parts that are printed only when asked for.
    pub extras: &'static [&'static str],
    /// The most teams at one board. The wording names a default team for each seat.
    pub seats: usize,
    /// Whether a side is one player, and not a team.
    pub solo: bool,
    /// The palette that teams get unless another is named.
    pub palette: &'static str,
    pub stick: Design,
    pub sticks: usize,
}

/// A numbered picture of the guide, with the key of its caption.
pub(crate) type Step = (Drawing, &'static str);

pub(crate) trait Game: Send + Sync {
    fn facts(&self) -> &'static Facts;

    fn board(&self, press: &Press, kit: &Kit) -> Sheets;

    fn pieces(&self, press: &Press, kit: &Kit) -> Sheets;

    fn rules(&self, press: &Press, pen: Pen<'_>) -> Sheets;

    /// A part that only this game has. It is the same in every kit.
    fn own_part(&self, name: &str, press: &Press) -> Sheets;

    /// How to make the pieces, with each picture drawn inside `frame`.
    fn piece_steps(&self, pen: Pen<'_>, frame: Rect) -> Vec<Step>;

    /// What carries a team's colour on the table, at its true size, for previewing colours.
    fn sample(&self, pen: Pen<'_>, team: &Team) -> Part;

    /// Whether one stick carries a mark.
    fn marks_a_stick(&self) -> bool {
        false
    }
}
