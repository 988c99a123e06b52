//! Class lists as teachers have them, read into classes of teams and pupils.
//!
//! A file becomes grids of text (`file`), and each `cell` is classified once. `shape` scores the
//! ways in which each block could be read. `apply` carries out the best, which gives a `reading`:
//! a role and a reason for every block, column and row. Its entries are gathered into classes
//! (`gather`), and its doubts become warnings (`account`). Only name, class, table, team, colour
//! and emblem reach a page or a message: other cells may hold addresses and resident numbers.

pub(crate) mod account;
pub(crate) mod apply;
pub(crate) mod by_hand;
pub(crate) mod cell;
pub(crate) mod excerpt;
pub(crate) mod file;
pub(crate) mod gather;
pub(crate) mod group_name;
pub(crate) mod kept;
pub(crate) mod mixing;
pub(crate) mod options;
pub(crate) mod pupil_name;
pub(crate) mod read;
pub(crate) mod reading;
pub(crate) mod report;
pub(crate) mod rulings;
pub(crate) mod shape;
pub(crate) mod table_numbers;
#[cfg(test)]
mod tests;
pub(crate) mod upload;
