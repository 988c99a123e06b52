//! Class lists as teachers have them, read into classes of teams and pupils.
//!
//! A file becomes tables of text (`file`), a table becomes entries according to its shape
//! (`columns`, `wide`, `typed`), and entries are gathered into classes (`gather`) and then seated
//! (`seating`). Only name, class, team, colour and emblem leave a table: other cells may hold
//! addresses and resident numbers.

pub(crate) mod blanks;
pub(crate) mod cells;
pub(crate) mod columns;
pub(crate) mod extent;
pub(crate) mod file;
pub(crate) mod gather;
pub(crate) mod headings;
pub(crate) mod options;
pub(crate) mod read;
pub(crate) mod refusals;
pub(crate) mod report;
pub(crate) mod seating;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod typed;
pub(crate) mod wide;
pub(crate) mod workbook;
