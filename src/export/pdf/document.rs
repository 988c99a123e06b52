//! The whole PDF. printpdf writes it, and lopdf adds the few entries that printpdf cannot.

use std::cell::RefCell;
use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use lopdf::{Document as File, Object, dictionary};
use printpdf::{FormXObject, Mm, Op, PdfDocument, PdfPage, PdfSaveOptions, Pt, Rect, XObject};
use rayon::prelude::*;

use super::content::paint;
use super::resources::{Resources, Subset, embedded_image};
use crate::base::finding::Finding;
use crate::base::progress::Progress;
use crate::draw::scene::{Document, Page};
use crate::export::format::failed;

pub(crate) fn write(document: &Document<'_>, progress: &dyn Progress) -> Result<Vec<u8>, Finding> {
    let mut resources = Resources::default();
    document.pages.iter().for_each(|page| resources.collect(&page.drawing));
    // printpdf works on one core, and its operations take ten times the memory of their text. So
    // it is given the pages a few at a time, apart from the rest of the document.
    let contents = |pages: &[&Page]| {
        progress.unless_abandoned()?;
        let mut pdf = PdfDocument::new("");
        for page in pages {
            let ops = paint(&page.drawing, page.size.height, page.language, &resources);
            // Only the content is kept, so the size does not matter.
            pdf.pages.push(PdfPage::new(Mm(0.0), Mm(0.0), ops));
            progress.step();
        }
        Ok(converted(&pdf)?.objects.into_values().filter(|it| it.as_stream().is_ok()).collect())
    };
    // The pages for reading come last and take longest, so they are started first.
    let batches = document.pages.par_chunks((document.pages.len() / 16).clamp(1, 8)).rev();
    let (file, contents): (_, Result<Vec<Vec<_>>, Finding>) = rayon::join(
        || without_contents(document, &resources),
        || batches.with_max_len(1).map(contents).collect(),
    );
    let mut file = file?;
    let ids = Vec::from_iter(file.page_iter().flat_map(|page| file.get_page_contents(page)));
    file.objects.extend(ids.into_iter().zip(contents?.into_iter().rev().flatten()));
    save(&mut file, document.language).map_err(|error| failed("PDF", error))
}

/// The pages' sizes and bookmarks, and the fonts, images and forms that they use.
fn without_contents(document: &Document<'_>, resources: &Resources<'_>) -> Result<File, Finding> {
    let mut pdf = PdfDocument::new(document.title);
    pdf.metadata.info.creator = concat!("yutkit ", env!("CARGO_PKG_VERSION")).into();
    pdf.metadata.info.producer = "printpdf".into();

    // The ids that `add_font` and its like give would differ from one run to the next.
    for font in resources.fonts.values() {
        pdf.resources.fonts.map.insert(font.id.clone(), font.embedded()?);
    }
    for image in &resources.images {
        pdf.resources.xobjects.map.insert(resources.image_id(image), embedded_image(image)?);
    }
    for (id, art) in resources.forms.values() {
        // Viewers only clip to this box, so it is simply larger than any page.
        let bounds = Rect::from_xywh(Pt(-4000.0), Pt(-4000.0), Pt(8000.0), Pt(8000.0));
        let form = FormXObject::new(bounds, paint(art, 0.0, None, resources));
        pdf.resources.xobjects.map.insert(id.clone(), XObject::Form(form));
    }
    for (number, page) in (1..).zip(&document.pages) {
        let [width, height] = [page.size.width, page.size.height].map(|side| Mm(side as f32));
        pdf.pages.push(PdfPage::new(width, height, Vec::new()));
        page.bookmark.as_ref().map(|name| pdf.add_bookmark(name, number));
    }
    // printpdf embeds only the glyphs that it sees in use, so it is shown them all.
    pdf.pages[0].ops.extend(resources.fonts.values().flat_map(Subset::every_glyph));
    let mut file = converted(&pdf)?;
    list_form_resources(&mut file, &pdf).map_err(|error| failed("PDF", error))?;
    Ok(file)
}

/// Each form must list what it uses, which printpdf could do only by embedding the fonts again. The
/// pages' list will not do: it holds the form itself, and poppler reports that as a loop.
fn list_form_resources(file: &mut File, pdf: &PdfDocument) -> lopdf::Result<()> {
    let page = file.get_dictionary(file.page_iter().next().unwrap_or_default())?;
    let shared = file.get_dict_in_dict(page, b"Resources")?.clone();
    let objects = file.get_dict_in_dict(&shared, b"XObject")?.clone();
    for (id, object) in &pdf.resources.xobjects.map {
        let XObject::Form(form) = object else { continue };
        let mut used = dictionary! {};
        for op in &form.ops {
            let Op::UseXobject { id, .. } = op else { continue };
            used.set(id.0.as_str(), objects.get(id.0.as_bytes())?.clone());
        }
        let own = dictionary! { "Font" => shared.get(b"Font")?.clone(), "XObject" => used };
        let form = file.get_object_mut(objects.get(id.0.as_bytes())?.as_reference()?)?;
        form.as_stream_mut()?.dict.set("Resources", own);
    }
    Ok(())
}

fn converted(pdf: &PdfDocument) -> Result<File, Finding> {
    const SHORTEST_WORTH_COMPRESSING: usize = 500;
    // lopdf always compresses at the slowest level, with a new compressor for each small stream.
    thread_local!(static ZLIB: RefCell<ZlibEncoder<Vec<u8>>> =
        RefCell::new(ZlibEncoder::new(Vec::new(), Compression::fast())));
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, ..Default::default() };
    let mut file = pdf.to_lopdf_document(&options, &mut Vec::new());
    for stream in file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if stream.content.len() >= SHORTEST_WORTH_COMPRESSING && !stream.dict.has(b"Filter") {
            let packed =
                ZLIB.with_borrow_mut(|it| it.write_all(&stream.content).and(it.reset(vec![])));
            stream.set_content(packed.map_err(|error| failed("PDF", error))?);
            stream.dict.set("Filter", "FlateDecode");
        }
    }
    Ok(file)
}

fn save(file: &mut File, language: &str) -> lopdf::Result<Vec<u8>> {
    // Duplex and PickTrayByPDFSize came with version 1.7.
    file.version = "1.7".into();
    let catalog = file.catalog_mut()?;
    catalog.set("Lang", Object::string_literal(language));
    let preferences = dictionary! {
        "PrintScaling" => "None",
        "Duplex" => "Simplex",
        "PickTrayByPDFSize" => true,
        "DisplayDocTitle" => true,
    };
    catalog.set("ViewerPreferences", preferences);
    // printpdf writes this name as a string.
    catalog.set("PageMode", if catalog.has(b"Outlines") { "UseOutlines" } else { "UseNone" });

    // The other entries are empty, or give a date in 1970.
    let info = file.get_dictionary_mut(file.trailer.get(b"Info")?.as_reference()?)?;
    let kept = |key: &'static str| Some((key, info.get(key.as_bytes()).ok()?.clone()));
    *info = ["Title", "Creator", "Producer"].into_iter().filter_map(kept).collect();
    // The id is optional, and printpdf's would make the same request give other bytes.
    file.trailer.remove(b"ID");

    let mut bytes = Vec::new();
    file.save_to(&mut bytes)?;
    Ok(bytes)
}
