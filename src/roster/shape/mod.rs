//! What the cells of a sheet say together.
//!
//! A sheet is cut into blocks (`patches`), and each is read by its layout: `list`, `across` or
//! `lines`. All three ask `people` whether a text is a pupil.

pub(crate) mod across;
pub(crate) mod columns;
pub(crate) mod group_columns;
pub(crate) mod groups;
pub(crate) mod heads;
pub(crate) mod line;
pub(crate) mod line_uses;
pub(crate) mod lines;
pub(crate) mod list;
pub(crate) mod name_cells;
pub(crate) mod name_columns;
pub(crate) mod patches;
pub(crate) mod pattern;
pub(crate) mod people;
pub(crate) mod profile;
pub(crate) mod report;
pub(crate) mod seams;
pub(crate) mod separator;
pub(crate) mod sheet;
pub(crate) mod style;
pub(crate) mod titles;
pub(crate) mod unknown_head;
pub(crate) mod unmarked;
pub(crate) mod unused;
