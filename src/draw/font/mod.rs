//! Font files, and which of them sets each character.

pub(crate) mod face;
pub(crate) mod fonts;
pub(crate) mod own;
