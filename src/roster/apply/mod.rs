//! Carrying out the plan that `shape` scored best, which gives the `Reading`.

pub(crate) mod entries;
pub(crate) mod rows;
pub(crate) mod sheet;
