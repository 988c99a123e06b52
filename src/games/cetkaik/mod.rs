//! Cetkaik (셋카익, 机戦): a chess-like game for two, by its standardised rules.

pub(crate) mod board;
pub(crate) mod flow;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod hands;
pub(crate) mod moves;
pub(crate) mod pieces;
pub(crate) mod professions;
pub(crate) mod rules;
pub(crate) mod score;
mod scoring;
pub(crate) mod squares;
pub(crate) mod stick;
#[cfg(test)]
mod tests;
pub(crate) mod tile;
mod turn;
