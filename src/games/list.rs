//! The games that there are.

use super::cetkaik::game::CETKAIK;
use super::game::Facts;
use super::yut::game::YUT;
use crate::base::finding::Finding;
use crate::options::spec::unknown;

pub(crate) static GAMES: [&Facts; 2] = [&YUT, &CETKAIK];

pub(crate) fn game_names() -> Vec<&'static str> {
    GAMES.iter().map(|game| game.name).collect()
}

pub(crate) fn game_named(typed: &str) -> Result<&'static Facts, Finding> {
    let found = GAMES.into_iter().find(|game| game.name.eq_ignore_ascii_case(typed.trim()));
    found.ok_or_else(|| unknown(typed, &game_names()))
}
