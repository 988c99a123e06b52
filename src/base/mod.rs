//! What everything stands on: problems, geometry, limits, wording and the host.

pub(crate) mod audience;
pub(crate) mod cache;
pub(crate) mod chance;
pub(crate) mod choice;
pub(crate) mod computer;
pub(crate) mod finding;
pub(crate) mod geometry;
pub(crate) mod grouping;
pub(crate) mod host;
pub(crate) mod inputs;
pub(crate) mod limits;
pub(crate) mod message;
pub(crate) mod panics;
pub(crate) mod progress;
#[cfg(test)]
pub(crate) mod seeded;
#[cfg(feature = "system-fonts")]
pub(crate) mod system_fonts;
pub(crate) mod typed;
pub(crate) mod wording;
