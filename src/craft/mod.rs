//! Things that are cut out and folded, and the marks that make them a team's own.

mod emblem;
mod emoji;
mod figure;
mod model;
mod net;
mod picture;
pub(crate) mod stick;
mod team;
mod tent;

pub(crate) use emblem::Emblem;
pub(crate) use emoji::emoji;
pub(crate) use model::{BLANK, Camera, Model};
pub(crate) use net::{Net, Panel, Role};
pub(crate) use team::{Kit, Team};
pub(crate) use tent::Tent;
