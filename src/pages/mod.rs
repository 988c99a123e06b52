//! Pages that every game has, drawn from what the game says about itself.

mod bracket;
mod guide;
mod sticks;
mod teacher;

pub(crate) use guide::sheets as guide;
pub(crate) use sticks::sheets as sticks;
pub(crate) use teacher::{Load, sheets as teacher};
