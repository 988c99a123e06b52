//! Hands, and what a set of captured pieces scores.

use super::professions::{KING, Piece, Shade};
use crate::base::message::Key;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Hand {
    pub name: Key,
    /// The codes of the pieces that make it.
    pub needs: &'static str,
    pub points: i32,
}

const fn hand(name: Key, needs: &'static str, points: i32) -> Hand {
    Hand { name, needs, points }
}

pub(super) static HANDS: [Hand; 10] = [
    hand(Key("hand-unbeatable"), "VPACTHOSGK", 50),
    hand(Key("hand-order"), "GSOAP", 10),
    hand(Key("hand-culture"), "GSO", 7),
    hand(Key("hand-cavalry"), "HAP", 5),
    hand(Key("hand-attack"), "HCV", 5),
    hand(Key("hand-king"), "K", 3),
    hand(Key("hand-animals"), "HT", 3),
    hand(Key("hand-army"), "GPP", 3),
    hand(Key("hand-comrades"), "CPP", 3),
    hand(Key("hand-deadly"), "PPPPP", 3),
];

/// These are made by a move, and not of pieces.
pub(super) static STEPPING: Hand = hand(Key("hand-stepping"), "", -5);
pub(super) static FUTILE: Hand = hand(Key("hand-futile"), "", -3);

pub(super) const ONE_COLOUR_BONUS: i32 = 2;
pub(super) const STARTING_SCORE: u32 = 20;
/// At ×64 any score ends the game, so the track stops there.
pub(super) const MULTIPLIERS: [i32; 7] = [1, 2, 4, 8, 16, 32, 64];

/// The captured pieces at the first two stages of the worked example. It holds only with mixed
/// colours.
pub(super) const EXAMPLE: [&str; 2] = ["rP rT bH", "rP rT bH rA"];
/// A King standing in for a Horse, with a Tiger of its own colour and of the other.
pub(super) const WILDCARD_EXAMPLE: [&str; 2] = ["rK rT", "rK bT"];

impl Hand {
    /// Each King may stand in for one missing piece, unless the hand needs it as a King.
    fn is_made_by<'a>(&self, pieces: impl Iterator<Item = &'a Piece>) -> bool {
        let mut held: Vec<char> = pieces.map(|piece| piece.profession.code).collect();
        let mut take = |code: char| {
            held.iter()
                .position(|&other| other == code)
                .map(|index| held.swap_remove(index))
                .is_some()
        };
        let missing: Vec<char> = self.needs.chars().filter(|&code| !take(code)).collect();
        missing.iter().all(|_| take(KING))
    }

    /// What this hand scores among these pieces, if they make it.
    pub fn scores(&self, pieces: &[Piece]) -> Option<i32> {
        let in_one_colour = [Shade::Red, Shade::Black]
            .into_iter()
            .any(|shade| self.is_made_by(pieces.iter().filter(|piece| piece.shade == Some(shade))));
        self.is_made_by(pieces.iter())
            .then_some(self.points + if in_one_colour { ONE_COLOUR_BONUS } else { 0 })
    }
}

/// Every hand that these pieces make, with its points, the smallest first.
pub(super) fn made_by(pieces: &[Piece]) -> Vec<(&'static Hand, i32)> {
    HANDS.iter().rev().filter_map(|hand| Some((hand, hand.scores(pieces)?))).collect()
}

pub(super) fn total(pieces: &[Piece]) -> i32 {
    made_by(pieces).iter().map(|(_, points)| points).sum()
}
