//! The command line: arguments in; files, a summary and an exit status out.

pub(crate) mod args;
pub(crate) mod commands;
pub(crate) mod files;
pub(crate) mod progress;
pub(crate) mod summary;
pub(crate) mod swatches;
