//! The ways in: the library, the command line, and the make screen with its server.

#[cfg(feature = "cli")]
pub(crate) mod cli;
pub(crate) mod library;
#[cfg(feature = "server")]
pub(crate) mod screen;
#[cfg(feature = "server")]
pub(crate) mod screen_choices;
#[cfg(feature = "server")]
pub(crate) mod server;
