//! Carrying out the plans that `shape` scored best, which gives the `Reading`.

mod entries;
mod rows;
mod sheet;
pub(crate) mod sheets;
pub(crate) mod sources;
