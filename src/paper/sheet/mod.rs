//! The layout engine: blocks onto sheets, inside the margins, under a heading and a label.

pub(crate) mod chrome;
pub(crate) mod cutter;
pub(crate) mod frame;
pub(crate) mod grid;
pub(crate) mod pack;
pub(crate) mod poster;
pub(crate) mod size;
pub(crate) mod tile;
