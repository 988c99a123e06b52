//! The ways in: the library, the command line, and the make screen with its server or its worker.

#[cfg(feature = "cli")]
pub(crate) mod cli;
pub(crate) mod library;
pub(crate) mod licences;
#[cfg(feature = "screen")]
pub(crate) mod screen;
#[cfg(feature = "server")]
pub(crate) mod server;
#[cfg(all(feature = "screen", target_family = "wasm"))]
pub(crate) mod worker;
