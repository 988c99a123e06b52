//! PDF, through printpdf.

mod content;
pub(crate) mod document;
mod resources;
