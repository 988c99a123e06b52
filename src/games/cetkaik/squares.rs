//! The squares, their zones and the set-up, as the player on side IA sees them.

use super::professions::Piece;

pub(super) const COLUMNS: [&str; 9] = ["K", "L", "N", "T", "Z", "X", "C", "M", "P"];
/// From far to near.
pub(super) const ROWS: [&str; 9] = ["A", "E", "I", "U", "O", "Y", "AI", "AU", "IA"];

const SET_UP: [&str; 9] = [
    "bO bH bC bG rK rG rC rH rO",
    "rS rA .  rT .  bT .  bA bS",
    "bP rP bP rP rV rP bP rP bP",
    ".  .  .  .  .  .  .  .  .",
    ".  .  .  .  M  .  .  .  .",
    ".  .  .  .  .  .  .  .  .",
    "bP rP bP rP bV rP bP rP bP",
    "bS bA .  bT .  rT .  rA rS",
    "rO rH rC rG bK bG bC bH bO",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Zone {
    /// tam2 hue, where pieces move differently.
    Field,
    /// tam2 nua2, which takes a throw to enter.
    Water,
    /// tam2 zo1, which is both.
    Hill,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Square {
    pub column: usize,
    pub row: usize,
}

impl Square {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS.len()).flat_map(|row| (0..COLUMNS.len()).map(move |column| Self { column, row }))
    }

    /// Fields make an X and water a cross, each reaching two squares from the hill.
    pub fn zone(self) -> Option<Zone> {
        match (self.column.abs_diff(4), self.row.abs_diff(4)) {
            (0, 0) => Some(Zone::Hill),
            (1, 1) | (2, 2) => Some(Zone::Field),
            (0, 1 | 2) | (1 | 2, 0) => Some(Zone::Water),
            _ => None,
        }
    }

    pub fn starts_with(self) -> Option<Piece> {
        Piece::list(SET_UP[self.row]).nth(self.column).flatten()
    }

    /// Whether a piece that starts here belongs to side A, and so faces down the page.
    pub fn is_far(self) -> bool {
        self.row < 4
    }
}
