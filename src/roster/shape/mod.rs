//! What the cells of a sheet say together.
//!
//! A sheet is cut into `blocks`. The `columns` of each are scored as its `names` and as its
//! `groups`, and the best make its `plan`. A runner-up that comes close is a doubt. Each text
//! among the names is then scored as a `person`. All scores come from the one table of `weights`.

pub(crate) mod blocks;
pub(crate) mod columns;
pub(crate) mod groups;
pub(crate) mod marks;
pub(crate) mod names;
pub(crate) mod notes;
pub(crate) mod person;
pub(crate) mod plan;
pub(crate) mod titles;
pub(crate) mod typed;
pub(crate) mod weights;
