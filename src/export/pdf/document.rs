//! The document, and the streams that go into it.

use printpdf::{Mm, PageAnnotId, PageAnnotation, PdfDocument, PdfPage};
use rayon::prelude::*;

use super::convert::{deflate, to_lopdf};
use super::resources::Resources;
use super::{content, finish};
use crate::base::finding::Finding;
use crate::base::progress::Progress;
use crate::draw::scene::{Document, Drawing, Page};
use crate::export::format::failed;

pub(crate) fn write(document: &Document<'_>, progress: &dyn Progress) -> Result<Vec<u8>, Finding> {
    let resources = Resources::of(document);
    let pages = document.pages.iter().map(|page| (&page.drawing, Some(*page)));
    let drawings: Vec<_> = pages.chain(resources.forms.iter().map(|&form| (form, None))).collect();
    let stream = |&(drawing, page): &(&Drawing, Option<&Page>)| {
        progress.unless_abandoned()?;
        if page.is_some() {
            progress.step();
        }
        Ok(content::stream(drawing, page, &resources))
    };
    let (skeleton, streams): (_, Result<_, Finding>) = rayon::join(
        || skeleton(document, &resources),
        || drawings.par_iter().with_max_len(1).map(stream).collect(),
    );
    finish::finish(skeleton?, streams?, document).map_err(|error| failed("PDF", error))
}

/// The document with blank pages, then one more page that names every glyph so that its font is
/// embedded.
fn skeleton(
    document: &Document<'_>,
    resources: &Resources<'_>,
) -> Result<lopdf::Document, Finding> {
    let mut pdf = PdfDocument::new(document.title);
    pdf.metadata.info.creator = "yutkit".into();
    pdf.metadata.info.producer = "printpdf".into();
    for (index, page) in document.pages.iter().enumerate() {
        pdf.pages.push(PdfPage::new(
            Mm(page.size.width as f32),
            Mm(page.size.height as f32),
            Vec::new(),
        ));
        if let Some(name) = &page.bookmark {
            // printpdf's own ids come from a process-wide counter, so the bytes would vary.
            pdf.bookmarks.map.insert(
                PageAnnotId(index.to_string()),
                PageAnnotation { name: name.clone(), page: index + 1 },
            );
        }
    }
    let specimen = resources.embed(&mut pdf)?;
    pdf.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), specimen));
    let mut converted = to_lopdf(&pdf);
    for object in converted.objects.values_mut() {
        if let Some(stream) = object
            .as_stream_mut()
            .ok()
            .filter(|stream| !stream.content.is_empty() && !stream.dict.has(b"Filter"))
        {
            deflate(stream);
        }
    }
    Ok(converted)
}
