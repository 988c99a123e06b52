//! Picks the exporter for a format.

use super::format::{Export, Format};
use super::png::pixel_count;
use super::svg;
use crate::base::finding::Finding;
use crate::base::geometry::Size;
use crate::base::progress::Progress;
use crate::draw::scene::Document;

/// One file, with a step for each page. A format that holds a single page takes the first.
pub(crate) fn encode(
    document: &Document<'_>,
    export: &Export,
    progress: &dyn Progress,
) -> Result<Vec<u8>, Finding> {
    progress.unless_abandoned()?;
    let page = document.pages[0];
    let bytes = match export.format {
        Format::Pdf => return super::pdf::document::write(document, progress),
        Format::Png => super::png::write(page, export)?,
        Format::Svg => svg::write(page, document.title, export)?.into_bytes(),
        Format::Dxf => super::dxf::write(page, export).into_bytes(),
    };
    progress.step();
    Ok(bytes)
}

/// Whether drawing a page of this size takes hundreds of megabytes.
pub(crate) fn is_heavy(export: &Export, paper: Size) -> bool {
    (export.format == Format::Png || export.is_for_cutter)
        && pixel_count(paper, export.dpi) > 40_000_000
}
