//! What would go wrong with a stick in card. Each game's tests hold its design to these proofs.
//!
//! Panels are rigid slabs of the card's thickness, and creases are hinges. Nothing here bends or
//! springs.

pub(crate) mod claims;
pub(crate) mod finished;
pub(crate) mod miscut;
pub(crate) mod solid;
pub(crate) mod unclipped;
pub(crate) mod way_in;
pub(crate) mod way_out;
