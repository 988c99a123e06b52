//! Printable kits for Yut Nori (윷놀이) and other stick-throwing board games.
//!
//! [`Options`] go in, as the JSON of a config file. [`make`] or [`batch`] gives back an [`Output`] with
//! the bytes of each file and the report, or an [`Error`] that lists every [`Problem`]. Nothing is
//! written to disk.
//!
//! ```
//! let options = yutkit::Options::from_json(
//!     r##"{ "version": 1, "lang": "ko", "team": ["호랑이:orange", "Blue Dragons:#0072b2"] }"##,
//! )?;
//! let output = yutkit::make(&options)?;
//! assert_eq!(output.files[0].path, std::path::Path::new("yut-kit.pdf"));
//! assert!(output.files[0].bytes.starts_with(b"%PDF"));
//! # Ok::<(), yutkit::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// Each module uses only those above it. docs/architecture.md gives the tour.
mod diag;
mod geom;
mod lang;
mod limits;
mod memo;

mod colour;
mod font;
mod input;

mod scene;

mod export;
mod part;

mod text;

mod setting;
mod style;

mod craft;
mod sheet;

mod lineup;
mod press;

mod games;

mod pages;
mod request;

mod roster;

mod job;

mod library;
mod preview;

mod web;

mod cli;

pub use cli::run;
pub use diag::{Error, Problem};
pub use library::{Output, OutputFile, batch, make};
pub use request::Options;
pub use roster::Roster;
