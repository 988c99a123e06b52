//! What the cells of a sheet say together.
//!
//! A sheet is cut into `blocks`. The `columns` of each are scored as its `names` and as its
//! `groups`, and the best make its `plan`. A runner-up that comes close is a doubt. Each text
//! among the names is then scored as a `person`. All scores come from the one table of `weights`.
//! Once the blocks are read, `lists` and `repeats` judge how they belong together.

mod blocks;
mod columns;
mod groups;
mod lists;
mod marks;
mod names;
mod notes;
mod person;
mod plan;
mod repeats;
mod rows;
mod titles;
mod typed;
mod weights;

pub(super) use self::{blocks::*, columns::*, lists::*, marks::*, names::*, notes::*, person::*};
pub(super) use self::{plan::*, repeats::*, titles::*, typed::*, weights::*};
