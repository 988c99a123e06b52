//! What the cells of a sheet say together.
//!
//! A sheet is cut into `blocks`. The `columns` of each are scored as its `names` and as its
//! `groups`, and the best make its `plan`. A runner-up that comes close is a doubt. Each text
//! among the names is then scored as a `person`. All scores come from the one table of `weights`.

mod blocks;
mod columns;
mod groups;
mod marks;
mod names;
mod notes;
mod person;
mod plan;
mod titles;
mod typed;
mod weights;

pub(super) use self::{blocks::*, columns::*, marks::*, names::*, notes::*, person::*, plan::*};
pub(super) use self::{titles::*, typed::*, weights::*};
