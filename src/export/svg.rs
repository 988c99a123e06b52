//! SVG in millimetres, with a layer for the art and one for each kind of line. Text is outlines.

use std::collections::HashMap;
use std::fmt::{self, Display, Write};
use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::{ImageFormat, RgbaImage};

use super::format::{Export, Format, Layer, failed};
use super::number::number;
use crate::base::choice::Choice;
use crate::base::finding::Finding;
use crate::base::geometry::{Affine, BezPath, PathEl, Point, Size};
use crate::colour::rgb::Colour;
use crate::draw::scene::{Drawing, Group, Item, Line, Page, Stroke, TextRun, address};

/// Glyphs are defined this many units to the em, so that three decimals are plenty.
const GLYPH_EM: f64 = 10.0;
const SCREEN_DPI: u32 = 120;

pub(super) fn write(page: &Page, title: &str, export: &Export) -> Result<String, Finding> {
    // For a cutter the art becomes one picture. Cutting software would cut every shape, and some
    // programs mishandle `<use>` and clips.
    let picture =
        (export.is_for_cutter && export.has_art()).then(|| super::png::write(page, export));
    let mut svg = String::new();
    document(&mut svg, page, title, export, picture.transpose()?.as_deref())
        .map_err(|error| failed("SVG", error))?;
    Ok(svg)
}

/// A whole page as `export` would write it, for a preview.
pub(crate) fn whole_page(page: &Page, export: &Export) -> Result<String, Finding> {
    let layers = Layer::ALL.to_vec();
    write(page, "", &Export { format: Format::Svg, dpi: SCREEN_DPI, layers, ..*export })
}

/// A whole page as it comes out of a printer, for the make screen to show and to print.
pub(crate) fn printed_page(page: &Page, export: &Export) -> Result<String, Finding> {
    if export.is_for_cutter {
        return whole_page(page, export);
    }
    let mut svg = String::new();
    as_on_paper(&mut svg, page).map_err(|error| failed("SVG", error))?;
    Ok(svg)
}

/// With its lines drawn as a PDF has them, and not in a cutting machine's layers and colours.
fn as_on_paper(svg: &mut String, page: &Page) -> fmt::Result {
    let mut definitions = Definitions { draws_lines: true, ..Definitions::default() };
    let mut art = String::new();
    definitions.drawing(&mut art, &page.drawing)?;
    open(svg, page.size)?;
    writeln!(svg, "<defs>{}</defs>", definitions.text)?;
    writeln!(svg, r#"<g stroke-linejoin="round" stroke-linecap="round">{art}</g></svg>"#)
}

fn open(svg: &mut String, Size { width, height }: Size) -> fmt::Result {
    writeln!(svg, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#
    )?;
    write!(svg, r#"xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" "#)?;
    writeln!(svg, r#"width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">"#)
}

/// Writes the SVG. If there is a `png`, it replaces the page's art.
fn document(
    svg: &mut String,
    page: &Page,
    title: &str,
    export: &Export,
    png: Option<&[u8]>,
) -> fmt::Result {
    let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    open(svg, page.size)?;
    writeln!(svg, "<title>{title}</title>")?;
    let layer = |name: &str| {
        format!(r#"<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}""#)
    };
    if let Some(png) = png {
        write!(svg, "{}><image", layer("art"))?;
        embed(svg, png, page.size)?;
        writeln!(svg, "</g>")?;
    } else if export.has_art() {
        let (mut definitions, mut art) = (Definitions::default(), String::new());
        definitions.drawing(&mut art, &page.drawing)?;
        writeln!(svg, "<defs>{}</defs>", definitions.text)?;
        writeln!(
            svg,
            r#"{} stroke-linejoin="round" stroke-linecap="round">{art}</g>"#,
            layer("art")
        )?;
    }
    for line in export.lines() {
        writeln!(svg, "{}>", layer(line.name()))?;
        // Cutting software sorts lines by colour, and these are in LightBurn's palette.
        let colour = match line {
            Line::Cut => Colour::BLACK,
            Line::Mountain => Colour::hex(0xa00000),
            Line::Valley => Colour::hex(0x0000a0),
        };
        for path in page.drawing.lines(line) {
            shape(svg, &path, None, Some(Stroke { colour, ..line.stroke() }))?;
            svg.push('\n');
        }
        writeln!(svg, "</g>")?;
    }
    if let Some(frame) = export.frame(page) {
        writeln!(svg, "{}>", layer("frame"))?;
        // The frame must not be cut, so it has a colour that no other line has.
        shape(svg, &frame, None, Some(Stroke::new(Colour::hex(0x00a000), Stroke::THINNEST)))?;
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")
}

/// Glyphs, pictures and shared art, each written once.
#[derive(Default)]
struct Definitions {
    text: String,
    /// The id of each definition, keyed by its address and, for a glyph, by its glyph id.
    ids: HashMap<(usize, u16), usize>,
    count: usize,
    /// Whether cut and fold lines are drawn with the art. If not, they get layers of their own.
    draws_lines: bool,
}

impl Definitions {
    fn define(
        &mut self,
        write: impl FnOnce(&mut String, usize) -> fmt::Result,
    ) -> Result<usize, fmt::Error> {
        self.count += 1;
        write(&mut self.text, self.count)?;
        Ok(self.count)
    }

    fn once(
        &mut self,
        key: (usize, u16),
        write: impl FnOnce(&mut String, usize) -> fmt::Result,
    ) -> Result<usize, fmt::Error> {
        if let Some(&id) = self.ids.get(&key) {
            return Ok(id);
        }
        let id = self.define(write)?;
        self.ids.insert(key, id);
        Ok(id)
    }

    fn drawing(&mut self, out: &mut String, drawing: &Drawing) -> fmt::Result {
        drawing.items.iter().try_for_each(|item| match item {
            Item::Shape { path, fill, stroke } => shape(out, path, *fill, *stroke),
            Item::Line(line, path) if self.draws_lines => {
                shape(out, path, None, Some(line.stroke()))
            }
            Item::Line(..) => Ok(()),
            Item::Text(run) => self.text(out, run),
            Item::Image(image, frame) => {
                let id = self.once((address(image), 0), |out, id| picture(out, id, image))?;
                let placing =
                    Affine::new([frame.width(), 0.0, 0.0, frame.height(), frame.x0, frame.y0]);
                write!(out, r##"<use xlink:href="#d{id}"{}/>"##, Placing(placing))
            }
            Item::Group(group) => self.group(out, group),
        })
    }

    /// Shared art is written in place at its first use, since a browser is slow to copy it for a
    /// `<use>`.
    fn group(&mut self, out: &mut String, group: &Group) -> fmt::Result {
        let (placing, key) = (Placing(group.transform), (address(&group.content), 0));
        if let Some(clip) = &group.clip {
            let id = self.define(|out, id| {
                write!(out, r#"<clipPath id="d{id}"><path d="{}"/></clipPath>"#, Data(clip))
            })?;
            write!(out, r#"<g{placing} clip-path="url(#d{id})">"#)?;
            self.drawing(out, &group.content)?;
            return out.write_str("</g>");
        }
        if let Some(id) = self.ids.get(&key).filter(|_| group.shared) {
            return write!(out, r##"<use xlink:href="#d{id}"{placing}/>"##);
        }
        write!(out, "<g{placing}>")?;
        if group.shared {
            self.count += 1;
            self.ids.insert(key, self.count);
            write!(out, r#"<g id="d{}">"#, self.count)?;
        }
        self.drawing(out, &group.content)?;
        out.write_str(if group.shared { "</g></g>\n" } else { "</g>" })
    }

    fn text(&mut self, out: &mut String, run: &TextRun) -> fmt::Result {
        let scale = run.em / GLYPH_EM;
        write!(out, r#"<g fill="{}"{}"#, run.colour, Placing(Affine::scale(scale)))?;
        if let Some(Stroke { colour, width, .. }) = run.thickening(GLYPH_EM) {
            write!(out, r#" stroke="{colour}" stroke-width="{}""#, Short(width))?;
        }
        out.push('>');
        for glyph in &run.glyphs {
            let outline = run.face.outline(glyph.id);
            if !outline.is_empty() {
                let id = self.once((address(&run.face), glyph.id), |out, id| {
                    write!(
                        out,
                        r#"<path id="d{id}" d="{}"/>"#,
                        Data(&(Affine::scale(GLYPH_EM) * &*outline))
                    )
                })?;
                write!(
                    out,
                    r##"<use xlink:href="#d{id}" x="{}" y="{}"/>"##,
                    Short(glyph.at.x / scale),
                    Short(glyph.at.y / scale)
                )?;
            }
        }
        out.write_str("</g>")
    }
}

/// A picture on the unit square.
fn picture(out: &mut String, id: usize, image: &RgbaImage) -> fmt::Result {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png).map_err(|_| fmt::Error)?;
    write!(out, r#"<image id="d{id}""#)?;
    embed(out, png.get_ref(), Size::new(1.0, 1.0))
}

/// Finishes an `<image>` element with its size and its data.
fn embed(out: &mut String, png: &[u8], Size { width, height }: Size) -> fmt::Result {
    write!(out, r#" width="{width}" height="{height}" preserveAspectRatio="none" "#)?;
    write!(out, r#"xlink:href="data:image/png;base64,{}"/>"#, STANDARD.encode(png))
}

fn shape(
    out: &mut String,
    path: &BezPath,
    fill: Option<Colour>,
    stroke: Option<Stroke>,
) -> fmt::Result {
    write!(out, r#"<path d="{}""#, Data(path))?;
    match fill {
        Some(fill) => write!(out, r#" fill="{fill}""#)?,
        None => out.push_str(r#" fill="none""#),
    }
    if let Some(Stroke { colour, width, dashes }) = stroke {
        write!(out, r#" stroke="{colour}" stroke-width="{}""#, Short(width))?;
        if !dashes.is_empty() {
            let lengths: Vec<String> = dashes.iter().map(f64::to_string).collect();
            write!(out, r#" stroke-linecap="butt" stroke-dasharray="{}""#, lengths.join(" "))?;
        }
    }
    out.write_str("/>")
}

/// A length to the nearest thousandth.
struct Short(f64);

impl Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(16);
        number::<1000>(&mut text, self.0);
        f.write_str(text.trim_end())
    }
}

/// A `transform` attribute, if one is needed.
struct Placing(Affine);

impl Display for Placing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_coeffs() {
            [1.0, 0.0, 0.0, 1.0, 0.0, 0.0] => Ok(()),
            [1.0, 0.0, 0.0, 1.0, x, y] => {
                write!(f, r#" transform="translate({} {})""#, Short(x), Short(y))
            }
            [a, b, c, d, x, y] => write!(
                f,
                r#" transform="matrix({} {} {} {} {} {})""#,
                a as f32,
                b as f32,
                c as f32,
                d as f32,
                Short(x),
                Short(y)
            ),
        }
    }
}

struct Data<'a>(&'a BezPath);

impl Display for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.0.elements().len() * 32);
        let mut command = |letter: char, points: &[Point]| {
            text.push(letter);
            for point in points {
                number::<1000>(&mut text, point.x);
                number::<1000>(&mut text, point.y);
            }
        };
        self.0.elements().iter().for_each(|element| match *element {
            PathEl::MoveTo(to) => command('M', &[to]),
            PathEl::LineTo(to) => command('L', &[to]),
            PathEl::QuadTo(via, to) => command('Q', &[via, to]),
            PathEl::CurveTo(a, b, to) => command('C', &[a, b, to]),
            PathEl::ClosePath => command('Z', &[]),
        });
        f.write_str(&text)
    }
}
