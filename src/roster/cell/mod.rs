//! What the text of one cell says by itself.

pub(crate) mod heading;
pub(crate) mod kind;
pub(crate) mod label;
pub(crate) mod name;
pub(crate) mod several;
pub(crate) mod words;
