//! One font file: which characters it has, how it shapes them, and what its glyphs look like.

use std::sync::Arc;

use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::base::cache::Cache;
use crate::base::geometry::{Affine, BezPath};
use crate::base::host::FontBytes;
use crate::base::panics::contain;

/// Pretendard would otherwise print a typed "3x4" as "3×4", and "->" as an arrow.
const PLAIN: [Feature; 2] = [off(b"calt"), off(b"clig")];

const fn off(tag: &[u8; 4]) -> Feature {
    Feature { tag: Tag::new(tag), value: 0, start: 0, end: u32::MAX }
}

const WEIGHT_AXIS: &str = "wght";

/// How heavily a face prints.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Weight {
    AsDrawn,
    /// A variable font, at this point of its axis.
    Varied(f32),
    /// Its outlines are stroked, to stand in for a bold that the file lacks.
    Thickened,
}

pub(crate) struct Face {
    weight: Weight,
    location: Location,
    bytes: FontBytes,
    index: u32,
    font: harfrust::Font,
    /// Bundled faces are known to have no blank or broken glyphs.
    trusted: bool,
    /// By script, and whether it runs from right to left.
    plans: Cache<(Option<Script>, bool), Arc<ShapePlan>>,
    outlines: Cache<u16, Arc<BezPath>>,
}

/// A shaped glyph. Lengths are in ems, with y down.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ShapedGlyph {
    pub id: u16,
    /// Where the characters that it stands for begin, in bytes.
    pub cluster: usize,
    pub advance: f64,
    pub offset: (f64, f64),
}

impl Face {
    pub(super) fn bundled(bytes: &'static [u8]) -> Arc<Self> {
        Self::new(Arc::new(bytes), 0, Weight::AsDrawn, true).expect("bundled fonts are valid")
    }

    /// A font from outside, if it is whole enough to shape with and to embed.
    pub(super) fn foreign(bytes: FontBytes, index: u32, weight: Weight) -> Option<Arc<Self>> {
        contain((*bytes).as_ref(), || {
            let face = Self::new(bytes.clone(), index, weight, false)?;
            let first = face.tables()?.charmap().mappings().next()?.1;
            face.subset(&subsetter::GlyphRemapper::new_from_glyphs(&[u16::try_from(
                first.to_u32(),
            )
            .ok()?]))?;
            Some(face)
        })?
    }

    fn new(bytes: FontBytes, index: u32, weight: Weight, trusted: bool) -> Option<Arc<Self>> {
        let mut font =
            harfrust::Font::new(bytes.clone(), index).filter(|font| font.units_per_em() >= 16)?;
        let mut location = Location::default();
        if let Weight::Varied(weight) = weight {
            let setting = [(WEIGHT_AXIS, weight)];
            location = FontRef::from_index((*bytes).as_ref(), index).ok()?.axes().location(setting);
            font = font
                .instance_builder()
                .normalized_coords(location.coords().iter().copied())
                .build();
        }
        Some(Arc::new(Self {
            weight,
            location,
            bytes,
            index,
            font,
            trusted,
            plans: Cache::default(),
            outlines: Cache::default(),
        }))
    }

    fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).ok()
    }

    fn em(&self) -> f64 {
        f64::from(self.font.units_per_em())
    }

    pub fn postscript_name(&self) -> String {
        let name = self
            .tables()
            .and_then(|font| font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first());
        let name: String = name.map_or("Font".into(), |name| {
            name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect()
        });
        match self.weight {
            // The name in the file is that of its default weight.
            Weight::Varied(weight) => {
                format!("{}-{weight:.0}", name.split('-').next().unwrap_or_default())
            }
            _ => name,
        }
    }

    /// Whether its maker allows its outlines to be put into a document.
    pub fn may_be_embedded(&self) -> bool {
        const USE: u16 = 0x000e;
        const RESTRICTED: u16 = 0x0002;
        const BITMAPS_ONLY: u16 = 0x0200;
        let terms =
            self.tables().and_then(|font| font.os2().ok()).map_or(0, |table| table.fs_type());
        terms & USE != RESTRICTED && terms & BITMAPS_ONLY == 0
    }

    /// The width, in ems, of the stroke that goes round each glyph.
    pub fn thickening(&self) -> Option<f64> {
        (self.weight == Weight::Thickened).then_some(0.04)
    }

    /// Whether the character would really print. Some fonts map characters to blank or bitmap
    /// glyphs.
    pub fn has(&self, c: char) -> bool {
        self.glyph(c).is_some_and(|id| self.trusted || c == ' ' || !self.outline(id).is_empty())
    }

    pub fn glyph(&self, c: char) -> Option<u16> {
        u16::try_from(self.font.charmap().map_unicode(c)?.to_u32()).ok().filter(|&id| id != 0)
    }

    /// A glyph's width before kerning, in ems.
    pub fn advance(&self, id: u16) -> f64 {
        let width = |font: FontRef<'_>| {
            font.glyph_metrics(Size::unscaled(), &self.location).advance_width(GlyphId::from(id))
        };
        f64::from(self.tables().and_then(width).unwrap_or_default()) / self.em()
    }

    /// Shapes text in one script and one direction. The glyphs come from left to right.
    pub fn shape(&self, text: &str, is_rtl: bool) -> Vec<ShapedGlyph> {
        let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self.plans.get(&(script, is_rtl), || {
            Arc::new(ShapePlan::new(&self.font, direction, script, None, &PLAIN))
        });
        let options = ShapeOptions::new().plan(Some(&plan)).features(&PLAIN);
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).is_err() {
            return Vec::new();
        }
        let em = self.em();
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        glyphs
            .map(|(info, at)| ShapedGlyph {
                id: info.glyph_id as u16,
                cluster: info.cluster as usize,
                advance: f64::from(at.x_advance) / em,
                offset: (f64::from(at.x_offset) / em, -f64::from(at.y_offset) / em),
            })
            .collect()
    }

    /// A glyph's unhinted outline, one em high, with y down from the baseline.
    pub fn outline(&self, id: u16) -> Arc<BezPath> {
        self.outlines.get(&id, || {
            let mut pen = Tracer(BezPath::new());
            let settings = DrawSettings::unhinted(Size::unscaled(), &self.location);
            let drawn = self.tables().and_then(|font| {
                font.outline_glyphs().get(GlyphId::from(id))?.draw(settings, &mut pen).ok()
            });
            let scale = Affine::scale_non_uniform(1.0 / self.em(), -1.0 / self.em());
            Arc::new(drawn.map(|_| scale * pen.0).unwrap_or_default())
        })
    }

    /// A font file with only these glyphs.
    pub fn subset(&self, glyphs: &subsetter::GlyphRemapper) -> Option<Vec<u8>> {
        let file = (*self.bytes).as_ref();
        contain(file, || match self.weight {
            Weight::Varied(weight) => {
                let setting = [(WEIGHT_AXIS.parse().ok()?, weight)];
                subsetter::subset_with_variations(file, self.index, &setting, glyphs).ok()
            }
            _ => subsetter::subset(file, self.index, glyphs).ok(),
        })?
    }
}

struct Tracer(BezPath);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
