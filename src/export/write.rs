//! Picks the exporter for a format.

use super::format::{Export, Format};
use super::png::pixel_count;
use super::svg;
use crate::base::finding::Finding;
use crate::base::geometry::Size;
use crate::draw::scene::Document;

/// One file. A format that holds a single page takes the first.
pub(crate) fn encode(document: &Document<'_>, export: &Export) -> Result<Vec<u8>, Finding> {
    let page = document.pages[0];
    match export.format {
        Format::Pdf => super::pdf::document::write(document),
        Format::Png => super::png::write(page, export.dpi),
        Format::Svg => Ok(svg::write(page, document.title, export).into_bytes()),
        Format::Dxf => Ok(super::dxf::write(page, export).into_bytes()),
    }
}

/// Whether drawing a page of this size takes hundreds of megabytes.
pub(crate) fn is_heavy(export: &Export, paper: Size) -> bool {
    export.format == Format::Png && pixel_count(paper, export.dpi) > 40_000_000
}
