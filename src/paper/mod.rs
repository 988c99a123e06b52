//! Paper: sheets to print on, and nets that are cut out and folded.

pub(crate) mod model;
pub(crate) mod net;
pub(crate) mod sheet;
pub(crate) mod stick;
pub(crate) mod tent;
