//! A user's PNG or JPEG, made ready for a badge.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage};

use crate::base::finding::{Finding, finding};
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::panics::contain;
use crate::base::typed::shown;
use crate::colour::rgb::Colour;
use crate::colour::vision::View;
use crate::draw::ink::InkMode;

/// Over 300 dpi on the largest badge of an A3 board.
const LONGEST_SIDE: u32 = 320;

pub(super) struct Picture {
    pixels: Arc<RgbaImage>,
    digest: u64,
    /// The mono and outline versions.
    converted: [OnceLock<Arc<RgbaImage>>; 2],
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "picture {}", self.digest)
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Picture {
    pub fn from_file(path: &Path, inputs: &mut Inputs) -> Result<Arc<Self>, Finding> {
        Self::decode(&inputs.read(path, limits::MEDIA_BYTES)?)
            .map_err(|finding| finding.at(shown(path)))
    }

    pub fn from_uri(uri: &str) -> Result<Arc<Self>, Finding> {
        let bytes = uri
            .split_once(";base64,")
            .and_then(|(_, data)| STANDARD_PAD_INDIFFERENT.decode(data).ok());
        Self::decode(&bytes.ok_or_else(|| finding!("bad-data-uri"))?)
    }

    fn decode(bytes: &[u8]) -> Result<Arc<Self>, Finding> {
        let format = image::guess_format(bytes)
            .ok()
            .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Jpeg))
            .ok_or_else(|| finding!("not-a-picture"))?;
        let damaged = || finding!("damaged-picture");
        // The decoder paints the missing part of a JPEG grey instead of failing.
        if format == ImageFormat::Jpeg && !ends_whole(bytes) {
            return Err(damaged());
        }
        let pixels = contain(|| {
            let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
                .into_decoder()
                .map_err(|_| damaged())?;
            let (width, height) = decoder.dimensions();
            if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
                let limit = limits::IMAGE_PIXELS / 1_000_000;
                return Err(finding!(
                    "picture-too-large",
                    width = width as usize,
                    height = height as usize,
                    limit = limit as usize
                ));
            }
            let orientation = decoder.orientation().map_err(|_| damaged())?;
            let mut image =
                scaled_down(DynamicImage::from_decoder(decoder).map_err(|_| damaged())?);
            image.apply_orientation(orientation);
            Ok(image.into_rgba8())
        })
        .ok_or_else(damaged)??;
        let mut hasher = DefaultHasher::new();
        (pixels.dimensions(), pixels.as_raw()).hash(&mut hasher);
        Ok(Arc::new(Self {
            pixels: Arc::new(pixels),
            digest: hasher.finish(),
            converted: Default::default(),
        }))
    }

    pub fn inked(&self, ink: InkMode) -> Arc<RgbaImage> {
        match ink {
            InkMode::Colour => self.pixels.clone(),
            InkMode::Mono => {
                self.converted[0].get_or_init(|| Arc::new(greyed(&self.pixels))).clone()
            }
            InkMode::Outline => {
                self.converted[1].get_or_init(|| Arc::new(traced(&self.pixels))).clone()
            }
        }
    }
}

/// Whether an end marker follows the start of the first scan of the main image or of a later one.
fn ends_whole(jpeg: &[u8]) -> bool {
    let mut at = 2;
    // Segments are stepped over, since a thumbnail inside one has markers of its own.
    while let Some(&[0xff, marker, high, low]) = jpeg.get(at..at + 4) {
        match marker {
            0xda => break,
            0xff => at += 1,
            _ => at += 2 + usize::from(u16::from_be_bytes([high, low])),
        }
    }
    jpeg.get(at..).is_some_and(|scans| scans.windows(2).any(|pair| pair == [0xff, 0xd9]))
}

fn scaled_down(mut image: DynamicImage) -> DynamicImage {
    if image.width().max(image.height()) <= LONGEST_SIDE {
        return image;
    }
    // Clear pixels are often black underneath, which averaging would smear into a dark fringe.
    if let Some(rgba) = image.as_mut_rgba8() {
        rgba.pixels_mut()
            .filter(|pixel| pixel[3] == 0)
            .for_each(|pixel| *pixel = Rgba([255, 255, 255, 0]));
    }
    image.thumbnail(LONGEST_SIDE, LONGEST_SIDE)
}

fn greyed(pixels: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let [r, g, b, alpha] = pixels[(x, y)].0;
        let [grey, ..] = View::Grey.see(Colour([r, g, b])).0;
        Rgba([grey, grey, grey, alpha])
    })
}

/// Black lines where the picture's colours change, and round its edge, to colour in.
fn traced(pixels: &RgbaImage) -> RgbaImage {
    let (width, height) = pixels.dimensions();
    let reach = i64::from((width.max(height) / 110).max(1));
    let on_white = |x: i64, y: i64| match u32::try_from(x)
        .ok()
        .zip(u32::try_from(y).ok())
        .and_then(|(x, y)| pixels.get_pixel_checked(x, y))
    {
        Some(&Rgba([r, g, b, alpha])) => {
            Colour::WHITE.mix(Colour([r, g, b]), f64::from(alpha) / 255.0)
        }
        None => Colour::WHITE,
    };
    RgbaImage::from_fn(width, height, |x, y| {
        let (x, y) = (i64::from(x), i64::from(y));
        let change = |dx: i64, dy: i64| {
            let (a, b) = (on_white(x - dx, y - dy), on_white(x + dx, y + dy));
            (0..3).map(|i| a.0[i].abs_diff(b.0[i])).max().unwrap_or(0)
        };
        Rgba([0, 0, 0, change(reach, 0).max(change(0, reach)).saturating_sub(28).saturating_mul(8)])
    })
}
