//! The fonts, images and shared art that a document uses, numbered in order of first use.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use image::{RgbaImage, codecs::jpeg::JpegEncoder};
use printpdf::{
    Codepoint, DictItem, ExternalStream, ExternalXObject, FontId, Op, ParsedFont, PdfFont,
    PdfFontHandle, Pt, RawImage, RawImageData, RawImageFormat, TextItem, XObject, XObjectId,
};
use subsetter::GlyphRemapper;

use crate::base::finding::{Finding, finding};
use crate::base::panics::contain;
use crate::draw::font::face::Face;
use crate::draw::scene::{Drawing, Item, TextRun, address};
use crate::export::format::failed;

/// Shared art and faces are keyed by their addresses.
#[derive(Default)]
pub(super) struct Resources<'a> {
    seen_art: HashSet<usize>,
    /// Shared art becomes a form when it is met for the second time.
    pub forms: HashMap<usize, (XObjectId, &'a Drawing)>,
    pub fonts: HashMap<usize, Subset<'a>>,
    pub images: Vec<&'a Arc<RgbaImage>>,
}

/// The glyphs of one face that the document uses.
pub(super) struct Subset<'a> {
    pub id: FontId,
    face: &'a Arc<Face>,
    remapper: GlyphRemapper,
    /// By their ids in the whole face.
    pub glyphs: HashMap<u16, SubsetGlyph<'a>>,
}

pub(super) struct SubsetGlyph<'a> {
    pub id: u16,
    /// In ems, cut down to whole thousandths as printpdf states it.
    pub width: f64,
    /// What it is copied as.
    pub text: &'a str,
}

impl<'a> Resources<'a> {
    pub fn collect(&mut self, drawing: &'a Drawing) {
        for item in &drawing.items {
            match item {
                Item::Group(art) if art.shared && !self.seen_art.insert(address(&art.content)) => {
                    let id = XObjectId(format!("X{}", self.forms.len()));
                    self.forms.entry(address(&art.content)).or_insert((id, &art.content));
                }
                Item::Group(group) => self.collect(&group.content),
                Item::Text(run) => self.collect_glyphs(run),
                Item::Image(image, _) if !self.images.contains(&image) => self.images.push(image),
                _ => {}
            }
        }
    }

    fn collect_glyphs(&mut self, run: &'a TextRun) {
        let number = self.fonts.len();
        let font = self.fonts.entry(address(&run.face)).or_insert_with(|| {
            // printpdf takes the ids F1 to F14 for the standard fonts.
            let (id, remapper) = (FontId(format!("T{number}")), GlyphRemapper::new());
            Subset { id, face: &run.face, remapper, glyphs: HashMap::default() }
        });
        for glyph in &run.glyphs {
            font.glyphs.entry(glyph.id).or_insert_with(|| SubsetGlyph {
                id: font.remapper.remap(glyph.id),
                width: (run.face.advance(glyph.id) * 1000.0 + 1e-6).floor() / 1000.0,
                // Some readers copy a glyph that stands for nothing as U+FFFD.
                text: if glyph.text.is_empty() { "\u{200b}" } else { run.text_of(glyph) },
            });
        }
    }

    pub fn image_id(&self, image: &Arc<RgbaImage>) -> XObjectId {
        XObjectId(format!("I{}", self.images.iter().take_while(|&&known| known != image).count()))
    }
}

/// A photo becomes a JPEG, since a roster's hundreds of photos would otherwise fill the memory.
pub(super) fn embedded_image(image: &RgbaImage) -> Result<XObject, Finding> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    if image.pixels().any(|pixel| pixel[3] < u8::MAX) {
        let (pixels, data_format) = (RawImageData::U8(image.to_vec()), RawImageFormat::RGBA8);
        return Ok(XObject::Image(RawImage { pixels, width, height, data_format, tag: vec![] }));
    }
    let mut content = Vec::new();
    let encoded = JpegEncoder::new_with_quality(&mut content, 95).encode_image(image);
    encoded.map_err(|error| failed("PDF", error))?;
    let names = [("Subtype", "Image"), ("ColorSpace", "DeviceRGB"), ("Filter", "DCTDecode")]
        .map(|(key, name)| (key.into(), DictItem::Name(name.into())));
    let numbers = [("Width", width), ("Height", height), ("BitsPerComponent", 8)]
        .map(|(key, number)| (key.into(), DictItem::Int(number as i64)));
    let dict = names.into_iter().chain(numbers).collect();
    let stream = ExternalStream { dict, content, compress: false };
    Ok(XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None }))
}

impl Subset<'_> {
    pub fn select(&self, size: f32) -> Op {
        Op::SetFont { font: PdfFontHandle::External(self.id.clone()), size: Pt(size) }
    }

    /// Operations that show each glyph once, with the text that it stands for.
    pub fn every_glyph(&self) -> [Op; 2] {
        let glyphs = self.glyphs.values().map(|it| Codepoint::with_cid(it.id, 0.0, it.text.into()));
        [self.select(1.0), Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] }]
    }

    pub fn embedded(&self) -> Result<PdfFont, Finding> {
        let name = self.face.postscript_name();
        let damaged = || finding!("font-not-embedded", name = name.as_str());
        let bytes = self.face.subset(&self.remapper).ok_or_else(damaged)?;
        let parse = || ParsedFont::from_bytes(&bytes, 0, &mut Vec::new());
        let mut parsed = contain(&bytes, parse).flatten().ok_or_else(damaged)?;
        // Printers cache fonts by name, so the six capitals of a subset depend on its glyphs.
        let (hash, letter) = (crc32fast::hash(&bytes), |bits| char::from(b'A' + bits as u8 % 26));
        let tag: String = (0..6).map(|place| letter(hash >> (5 * place))).collect();
        parsed.font_name = Some(format!("{tag}+{name}"));
        Ok(PdfFont::new(parsed))
    }
}
