//! From printpdf's document to lopdf's, and packing its streams.

use std::cell::RefCell;

use flate2::{Compress, Compression, FlushCompress};
use lopdf::Stream;
use printpdf::{PdfDocument, PdfSaveOptions};

pub(super) fn to_lopdf(pdf: &PdfDocument) -> lopdf::Document {
    // Fonts are subset beforehand: without its default features, printpdf embeds them whole.
    // `secure` would drop the operators that we format ourselves.
    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        secure: false,
        image_optimization: None,
    };
    pdf.to_lopdf_document(&options, &mut Vec::new())
}

/// lopdf's own `compress` is fixed at the slowest level.
pub(super) fn deflate(stream: &mut Stream) {
    thread_local! {
        // Setting a compressor up costs more than compressing a small page.
        static COMPRESSOR: RefCell<Compress> =
            RefCell::new(Compress::new(Compression::fast(), true));
    }
    const NOT_WORTH_IT: usize = 500;
    if stream.content.len() < NOT_WORTH_IT {
        return;
    }
    let mut packed = Vec::with_capacity(stream.content.len() - 20);
    let status = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.compress_vec(&stream.content, &mut packed, FlushCompress::Finish)
    });
    // It stops short when packing would not save space.
    if matches!(status, Ok(flate2::Status::StreamEnd)) {
        packed.shrink_to_fit();
        stream.dict.set("Filter", "FlateDecode");
        stream.set_content(packed);
    }
}
