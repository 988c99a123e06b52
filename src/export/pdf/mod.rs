//! PDF, through printpdf.
//!
//! printpdf writes the document (fonts, images, pages, bookmarks) and translates every drawing into a
//! content stream. The streams are translated apart from the document, a few at a time and on all cores,
//! and `finish` puts them in place with lopdf: printpdf's own forms do not draw in every viewer, and it
//! would hold the operations of all pages in memory at once.

mod content;
mod finish;
mod path;
mod resources;

use printpdf::{Mm, PageAnnotId, PageAnnotation, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;

use crate::diag::Problem;
use crate::scene::{Document, Drawing};
use resources::Resources;

pub(super) fn write(document: &Document<'_>) -> Result<Vec<u8>, Problem> {
    let resources = Resources::of(document);
    let forms = resources.forms.iter().map(|&form| (form, 0.0));
    let drawings: Vec<(&Drawing, f64)> =
        document.pages.iter().map(|page| (&page.drawing, page.size.height)).chain(forms).collect();
    let (skeleton, streams) = rayon::join(
        || skeleton(document, &resources),
        || {
            drawings
                .par_iter()
                .with_max_len(1)
                .map(|&(drawing, top)| content::stream(drawing, top, &resources))
                .collect()
        },
    );
    finish::finish(skeleton?, streams, document).map_err(|error| super::failed("PDF", error))
}

/// The document with blank pages, then one more page that names every glyph so that its font is embedded.
fn skeleton(document: &Document<'_>, resources: &Resources<'_>) -> Result<lopdf::Document, Problem> {
    let mut pdf = PdfDocument::new(document.title);
    pdf.metadata.info.creator = "yutkit".into();
    pdf.metadata.info.producer = "printpdf".into();
    for (index, page) in document.pages.iter().enumerate() {
        pdf.pages.push(PdfPage::new(Mm(page.size.width as f32), Mm(page.size.height as f32), Vec::new()));
        if let Some(name) = &page.bookmark {
            // printpdf's own ids come from a process-wide counter, so the bytes would vary.
            pdf.bookmarks
                .map
                .insert(PageAnnotId(index.to_string()), PageAnnotation { name: name.clone(), page: index + 1 });
        }
    }
    let specimen = resources.embed(&mut pdf)?;
    pdf.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), specimen));
    let mut converted = convert(&pdf);
    for object in converted.objects.values_mut() {
        if let Some(stream) =
            object.as_stream_mut().ok().filter(|stream| !stream.content.is_empty() && !stream.dict.has(b"Filter"))
        {
            finish::deflate(stream);
        }
    }
    Ok(converted)
}

fn convert(pdf: &PdfDocument) -> lopdf::Document {
    // Fonts are subset beforehand: without its default features, printpdf embeds them whole.
    // `secure` would drop the path operators that we format ourselves.
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, secure: false, image_optimization: None };
    pdf.to_lopdf_document(&options, &mut Vec::new())
}
