//! Our PDFs as hayro reads them. Lengths are millimetres from the top left.

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, SoftMask, interpret_page,
};
use hayro::hayro_syntax::Pdf;
use image::RgbImage;
use kurbo::{Affine, BezPath, PathEl, Rect, Shape, Size};

pub const PT: f64 = 25.4 / 72.0;

pub struct Letter {
    pub text: String,
    pub ink: Rect,
    pub points: f64,
    pub upside_down: bool,
    pub is_stroked: bool,
}

pub struct Stroke {
    pub path: BezPath,
    pub width: f64,
    pub dashes: usize,
}

#[derive(Default)]
pub struct Page {
    pub size: Size,
    pub letters: Vec<Letter>,
    pub strokes: Vec<Stroke>,
    pub pictures: Vec<Picture>,
}

pub struct Picture {
    pub frame: Rect,
    pub pixels: Size,
}

impl Page {
    /// Without spaces, which a line break takes the place of.
    pub fn text(&self) -> String {
        self.letters
            .iter()
            .flat_map(|letter| letter.text.chars())
            .filter(|c| !c.is_whitespace())
            .collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(&words.replace(' ', ""))
    }

    /// The boxes of the closed cut lines of about this size.
    pub fn outlines(&self, wanted: impl Fn(Size) -> bool) -> Vec<Rect> {
        let is_cut = |stroke: &&Stroke| {
            stroke.dashes == 0
                && (stroke.width - 0.3).abs() < 0.01
                && stroke.path.elements().last() == Some(&PathEl::ClosePath)
        };
        self.strokes
            .iter()
            .filter(is_cut)
            .map(|stroke| stroke.path.bounding_box())
            .filter(|outline| wanted(outline.size()))
            .collect()
    }

    /// Dash-dot lines have four lengths in their pattern, and dashed lines two.
    pub fn folds(&self, within: Rect, dashes: usize) -> usize {
        self.strokes
            .iter()
            .filter(|stroke| {
                stroke.dashes == dashes
                    && within.inflate(0.1, 0.1).contains_rect(stroke.path.bounding_box())
            })
            .count()
    }
}

impl Device<'_> for Page {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'_>, mode: &DrawMode) {
        if let DrawMode::Stroke(stroke) | DrawMode::FillAndStroke(_, stroke) = mode {
            let width = f64::from(stroke.line_width) * props.transform.determinant().abs().sqrt();
            self.strokes.push(Stroke {
                path: props.transform * path,
                width,
                dashes: stroke.dash_array.len(),
            });
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, mode: &DrawMode) {
        for glyph in run.glyphs() {
            let placing = props.transform * glyph.transform();
            let text = match glyph.as_unicode() {
                Some(BfString::Char(c)) => c.to_string(),
                Some(BfString::String(text)) => text,
                None => "\u{fffd}".into(),
            };
            let Glyph::Outline(outline) = &**glyph else { panic!("text is set in outline fonts") };
            let points = placing.determinant().abs().sqrt() * 1000.0 / PT;
            self.letters.push(Letter {
                text,
                ink: (placing * outline.outline()).bounding_box(),
                points,
                upside_down: placing.as_coeffs()[0] < 0.0,
                is_stroked: matches!(mode, DrawMode::Stroke(_) | DrawMode::FillAndStroke(..)),
            });
        }
    }

    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let pixels = Size::new(image.width().into(), image.height().into());
        self.pictures
            .push(Picture { frame: props.transform.transform_rect_bbox(pixels.to_rect()), pixels });
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'_>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }
    fn pop_transparency_group(&mut self) {}
}

pub fn pages(bytes: &[u8]) -> Vec<Page> {
    let pdf = Pdf::new(bytes.to_vec()).unwrap();
    let cache = InterpreterCache::new();
    let read = |page| {
        let (width, height) = hayro::hayro_syntax::page::Page::render_dimensions(page);
        let size = Size::new(width.into(), height.into()) * PT;
        let to_mm = Affine::new([PT, 0.0, 0.0, -PT, 0.0, size.height]);
        let mut read = Page { size, ..Page::default() };
        interpret_page(
            page,
            &mut Context::new(
                to_mm,
                size.to_rect(),
                &cache,
                pdf.xref(),
                InterpreterSettings::default(),
            ),
            &mut read,
        );
        read
    };
    pdf.pages().iter().map(read).collect()
}

/// Every page, at `scale` pixels to the millimetre.
pub fn pictures(bytes: &[u8], scale: f64) -> Vec<RgbImage> {
    let pdf = Pdf::new(bytes.to_vec()).unwrap();
    let drawn = hayro::render_pdf(
        &pdf,
        (scale * PT) as f32,
        InterpreterSettings::default(),
        &Default::default(),
        None,
    )
    .unwrap();
    drawn
        .iter()
        .map(|pixmap| {
            on_white(pixmap.width().into(), pixmap.height().into(), pixmap.data_as_u8_slice())
        })
        .collect()
}

pub fn on_white(width: u32, height: u32, premultiplied: &[u8]) -> RgbImage {
    let rgb = premultiplied
        .chunks_exact(4)
        .flat_map(|pixel| [0, 1, 2].map(|channel| pixel[channel].saturating_add(255 - pixel[3])));
    RgbImage::from_raw(width, height, rgb.collect()).unwrap()
}

/// The largest difference, out of 255, between the mean colours of matching blocks of 6 × 6 pixels.
/// Averaging forgives different anti-aliasing, but not a missing line or letter.
pub fn difference(a: &RgbImage, b: &RgbImage) -> u32 {
    assert!(a.width().abs_diff(b.width()) <= 1 && a.height().abs_diff(b.height()) <= 1);
    let block = |image: &RgbImage, x: u32, y: u32| {
        let mut sum = [0; 3];
        for row in y * 6..y * 6 + 6 {
            let start = ((row * image.width() + x * 6) * 3) as usize;
            image.as_raw()[start..start + 18]
                .iter()
                .enumerate()
                .for_each(|(i, &level)| sum[i % 3] += u32::from(level));
        }
        sum
    };
    let blocks = (0..a.width().min(b.width()) / 6)
        .flat_map(|x| (0..a.height().min(b.height()) / 6).map(move |y| (x, y)));
    blocks
        .flat_map(|(x, y)| block(a, x, y).into_iter().zip(block(b, x, y)))
        .map(|(a, b)| a.abs_diff(b) / 36)
        .max()
        .unwrap()
}
