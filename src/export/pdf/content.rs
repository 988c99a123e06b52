//! Drawings as PDF content streams, in points with y up.

use printpdf::{
    Color, LineCapStyle, LineDashPattern, LineJoinStyle, Mm, Op, PdfDocument, PdfFontHandle,
    PdfPage, Pt, Rgb, TextRenderingMode,
};

use super::convert::{deflate, to_lopdf};
use super::coordinates;
use super::coordinates::Paint;
use super::copying::{actual_text, in_language, spans};
use super::resources::{Resources, form_name};
use crate::base::geometry::{Affine, BezPath, PT, Rect, shift, zoom_of};
use crate::colour::rgb::Colour;
use crate::draw::scene::{Drawing, Glyph, Group, Item, Page, Stroke, TextRun};

/// Millimetres with y down, to points with y up.
const TO_PDF: Affine = Affine::new([1.0 / PT, 0.0, 0.0, -1.0 / PT, 0.0, 0.0]);

pub(super) struct Content {
    pub stream: lopdf::Stream,
    /// The names of the forms and images that a form calls.
    pub calls: Vec<String>,
}

/// Without a page it is a form, whose origin stays where it is.
pub(super) type Source<'a> = (&'a Drawing, Option<&'a Page>);

pub(super) fn streams(sources: &[Source<'_>], resources: &Resources<'_>) -> Vec<Content> {
    let (mut pdf, mut calls) = (PdfDocument::new(""), Vec::new());
    for &(drawing, page) in sources {
        let (top, language) = page.map_or((0.0, None), |page| (page.size.height, page.language));
        let mut painter = Painter {
            resources,
            ops: Vec::from_iter(language.map(in_language)),
            state: State::default(),
            in_text: false,
            calls: Vec::new(),
        };
        painter.drawing(drawing, TO_PDF * shift((0.0, -top)));
        painter.end_text();
        painter.ops.extend(language.map(|_| Op::EndMarkedContent));
        pdf.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), painter.ops));
        // Pages all share one list.
        calls.push(if page.is_some() { Vec::new() } else { painter.calls });
    }
    // With no fonts or images, the pages' contents are the only streams.
    let streams = to_lopdf(&pdf).objects.into_values().filter_map(|object| match object {
        lopdf::Object::Stream(stream) => Some(stream),
        _ => None,
    });
    let content = |(mut stream, calls)| {
        deflate(&mut stream);
        Content { stream, calls }
    };
    streams.zip(calls).map(content).collect()
}

/// What is already set, so that it is not set again. A form inherits its caller's state, so starts
/// unknown.
#[derive(Clone, Default)]
struct State {
    fill: Option<Colour>,
    stroke: Option<Colour>,
    width: Option<f32>,
    dashes: Option<Vec<f32>>,
    font: Option<(usize, f32)>,
}

struct Painter<'a> {
    resources: &'a Resources<'a>,
    ops: Vec<Op>,
    state: State,
    in_text: bool,
    calls: Vec<String>,
}

fn rounded(value: f64, per_unit: f64) -> f32 {
    // Adding zero turns -0 into 0.
    ((value * per_unit).round() / per_unit + 0.0) as f32
}

fn colour(colour: Colour) -> Color {
    let [r, g, b] = colour.0.map(|level| rounded(f64::from(level) / 255.0, 1e3));
    // True greys print with black ink alone.
    if r == g && g == b {
        Color::Greyscale(printpdf::Greyscale::new(r, None))
    } else {
        Color::Rgb(Rgb::new(r, g, b, None))
    }
}

fn changed<T: PartialEq>(slot: &mut Option<T>, value: T) -> bool {
    slot.replace(value) != *slot
}

impl Painter<'_> {
    /// Where the next operator that we format ourselves goes. A run of them is one operation.
    fn raw(&mut self) -> &mut String {
        match self.ops.last_mut() {
            Some(Op::Unknown { key, .. }) => key.push('\n'),
            _ => self.ops.push(Op::Unknown { key: String::with_capacity(512), value: Vec::new() }),
        }
        let Some(Op::Unknown { key, .. }) = self.ops.last_mut() else { unreachable!() };
        key
    }

    fn drawing(&mut self, drawing: &Drawing, transform: Affine) {
        for item in &drawing.items {
            match item {
                Item::Shape { path, fill, stroke } => self.shape(path, *fill, *stroke, transform),
                Item::Line(line, path) => self.shape(path, None, Some(line.stroke()), transform),
                Item::Text(run) => self.text(run, transform),
                Item::Image(image, Rect { x0, y0, x1, y1 }) => {
                    self.call(
                        self.resources.image(image).0,
                        transform * Affine::new([x1 - x0, 0.0, 0.0, y0 - y1, *x0, *y1]),
                    );
                }
                Item::Group(group) => self.group(group, transform * group.transform),
            }
        }
    }

    fn group(&mut self, group: &Group, transform: Affine) {
        let saved = group.clip.as_ref().map(|clip| {
            self.end_text();
            self.ops.push(Op::SaveGraphicsState);
            coordinates::path(self.raw(), clip, transform, Paint::Clip);
            self.state.clone()
        });
        match self.resources.form(group) {
            Some(number) => self.call(form_name(number), transform * TO_PDF.inverse()),
            None => self.drawing(&group.content, transform),
        }
        if let Some(saved) = saved {
            self.end_text();
            self.ops.push(Op::RestoreGraphicsState);
            self.state = saved;
        }
    }

    fn call(&mut self, name: String, transform: Affine) {
        self.end_text();
        coordinates::call(self.raw(), &name, transform);
        self.calls.push(name);
    }

    fn shape(
        &mut self,
        path: &BezPath,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
        transform: Affine,
    ) {
        if path.is_empty() {
            return;
        }
        self.end_text();
        fill.inspect(|&fill| self.set_fill(fill));
        stroke.inspect(|&stroke| self.set_stroke(stroke, zoom_of(transform)));
        let paint = match (fill, stroke) {
            (Some(_), Some(_)) => Paint::Both,
            (Some(_), None) => Paint::Fill,
            (None, _) => Paint::Stroke,
        };
        coordinates::path(self.raw(), path, transform, paint);
    }

    fn set_fill(&mut self, fill: Colour) {
        if changed(&mut self.state.fill, fill) {
            self.ops.push(Op::SetFillColor { col: colour(fill) });
        }
    }

    fn set_stroke(&mut self, stroke: Stroke, zoom: f64) {
        if self.state.stroke.is_none() {
            self.ops.push(Op::SetLineJoinStyle { join: LineJoinStyle::Round });
        }
        if changed(&mut self.state.stroke, stroke.colour) {
            self.ops.push(Op::SetOutlineColor { col: colour(stroke.colour) });
        }
        let width = rounded(stroke.width * zoom, 100.0);
        if changed(&mut self.state.width, width) {
            self.ops.push(Op::SetOutlineThickness { pt: Pt(width) });
        }
        let dashes: Vec<f32> =
            stroke.dashes.iter().map(|length| rounded(length * zoom, 100.0)).collect();
        if changed(&mut self.state.dashes, dashes.clone()) {
            self.ops.push(Op::SetLineDashPattern { dash: LineDashPattern::new(0.0, &dashes) });
            self.ops.push(Op::SetLineCapStyle {
                cap: if dashes.is_empty() { LineCapStyle::Round } else { LineCapStyle::Butt },
            });
        }
    }

    fn text(&mut self, run: &TextRun, transform: Affine) {
        if !std::mem::replace(&mut self.in_text, true) {
            self.ops.push(Op::StartTextSection);
        }
        self.set_fill(run.colour);
        let (font, zoom) = (self.resources.font(&run.face), zoom_of(transform));
        let size = rounded(run.em * zoom, 1000.0);
        if changed(&mut self.state.font, (std::ptr::from_ref(font).addr(), size)) {
            self.ops.push(Op::SetFont {
                font: PdfFontHandle::External(font.id.clone()),
                size: Pt(size),
            });
        }
        if let Some(stroke) = run.thickening(run.em) {
            self.set_stroke(stroke, zoom);
            self.ops.push(Op::SetTextRenderingMode { mode: TextRenderingMode::FillStroke });
        }
        for (glyphs, actual) in spans(run, font) {
            self.ops.extend(actual.map(actual_text));
            self.glyphs(glyphs, run, transform);
            self.ops.extend(actual.map(|_| Op::EndMarkedContent));
        }
        if run.face.thickening().is_some() {
            self.ops.push(Op::SetTextRenderingMode { mode: TextRenderingMode::Fill });
        }
    }

    fn glyphs(&mut self, glyphs: &[Glyph], run: &TextRun, transform: Affine) {
        let (font, zoom) = (self.resources.font(&run.face), zoom_of(transform));
        // A mark that is raised or lowered starts a line of its own.
        for line in glyphs.chunk_by(|a, b| a.at.y == b.at.y) {
            let placing =
                transform * shift(line[0].at) * Affine::scale_non_uniform(1.0 / zoom, -1.0 / zoom);
            let mut cx = line[0].at.x;
            let spaced = line.iter().enumerate().map(|(i, glyph)| {
                let (id, width) = font.glyph(glyph.id);
                cx += width * run.em;
                // Gaps too small to see are left to add up, which keeps the stream short.
                let back = line
                    .get(i + 1)
                    .map(|next| ((cx - next.at.x) / run.em * 1000.0).round())
                    .filter(|back| back.abs() >= 4.0)
                    .unwrap_or(0.0);
                cx -= back * run.em / 1000.0;
                (id, back as i32)
            });
            coordinates::glyphs(self.raw(), placing, spaced);
        }
    }

    fn end_text(&mut self) {
        if std::mem::take(&mut self.in_text) {
            self.ops.push(Op::EndTextSection);
        }
    }
}
