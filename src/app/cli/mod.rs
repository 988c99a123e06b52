//! The command line: arguments in; files, a summary and an exit status out.

pub(crate) mod account;
pub(crate) mod args;
pub(crate) mod commands;
#[cfg(all(windows, feature = "server"))]
pub(crate) mod double_click;
pub(crate) mod files;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(crate) mod heap;
pub(crate) mod leftovers;
pub(crate) mod misuse;
pub(crate) mod own_files;
pub(crate) mod progress;
pub(crate) mod replace;
pub(crate) mod run;
pub(crate) mod summary;
pub(crate) mod swatches;
pub(crate) mod terminal;
