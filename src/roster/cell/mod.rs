//! What one cell says, without looking at its neighbours.

pub(crate) mod heading;
pub(crate) mod kind;
pub(crate) mod label;
pub(crate) mod name;
pub(crate) mod several;
pub(crate) mod signs;
pub(crate) mod words;

pub(super) use self::words::{Sense::*, *};
pub(super) use self::{heading::*, kind::*, label::*, name::*, several::*, signs::*};
