//! The document, and the streams that go into it.

use printpdf::{Mm, PageAnnotId, PageAnnotation, PdfDocument, PdfPage};
use rayon::prelude::*;

use super::content::Source;
use super::convert::{deflate, to_lopdf};
use super::finish::Skeleton;
use super::resources::Resources;
use super::{content, finish};
use crate::base::finding::Finding;
use crate::base::progress::Progress;
use crate::draw::scene::Document;
use crate::export::format::failed;

pub(crate) fn write(document: &Document<'_>, progress: &dyn Progress) -> Result<Vec<u8>, Finding> {
    let resources = Resources::of(document);
    let pages = document.pages.iter().map(|page| (&page.drawing, Some(*page)));
    let drawings: Vec<_> = pages.chain(resources.forms.iter().map(|&form| (form, None))).collect();
    let translate = |sources: &[Source<'_>]| {
        progress.unless_abandoned()?;
        sources.iter().filter(|(_, page)| page.is_some()).for_each(|_| progress.step());
        Ok(content::streams(sources, &resources))
    };
    // printpdf sets up a whole document each time, so many small drawings go together.
    let batches = drawings.par_chunks((drawings.len() / 16).clamp(1, 8)).with_max_len(1);
    let (skeleton, streams): (_, Result<Vec<_>, Finding>) =
        rayon::join(|| skeleton(document, &resources), || batches.map(translate).collect());
    let streams = streams?.into_iter().flatten().collect();
    finish::finish(skeleton?, streams, document).map_err(|error| failed("PDF", error))
}

/// The document with blank pages, then one more page that names every glyph so that its font is
/// embedded.
fn skeleton(document: &Document<'_>, resources: &Resources<'_>) -> Result<Skeleton, Finding> {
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
        if let Some(stream) =
            object.as_stream_mut().ok().filter(|stream| !stream.dict.has(b"Filter"))
        {
            deflate(stream);
        }
    }
    finish::prepare(converted).map_err(|error| failed("PDF", error))
}
