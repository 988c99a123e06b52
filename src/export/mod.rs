//! Scene to bytes. An exporter knows no game and no language.

pub(crate) mod bleed;
pub(crate) mod dxf;
pub(crate) mod format;
mod number;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod svg;
pub(crate) mod write;
