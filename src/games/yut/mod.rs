//! Yut Nori (윷놀이): a race of four pieces a team, moved by throwing four sticks.

pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod diagrams;
pub(crate) mod game;
pub(crate) mod house;
pub(crate) mod labels;
pub(crate) mod options;
pub(crate) mod pieces;
pub(crate) mod plan;
pub(crate) mod roads;
pub(crate) mod routes;
pub(crate) mod rules;
pub(crate) mod sizes;
pub(crate) mod stations;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod throws;
