//! Drawings as printpdf's operations, in points with y up.

use std::mem::{Discriminant, discriminant};

use foldhash::HashMap;
use kurbo::{CubicBez, PathSeg};
use printpdf::{
    Codepoint, Color, CurTransMat, DictItem, Greyscale, Line, LineCapStyle, LineDashPattern,
    LineJoinStyle, LinePoint, Op, PaintMode, Polygon, PolygonRing, Pt, Rgb, TextItem, TextMatrix,
    TextRenderingMode, WindingOrder, XObjectId, XObjectTransform,
};

use super::resources::{Resources, Subset};
use crate::base::geometry::{Affine, BezPath, PT, PathEl, Point, Rect, contours, shift, zoom_of};
use crate::colour::rgb::Colour;
use crate::draw::scene::{Drawing, Glyph, Group, Item, Stroke, TextRun, address};

/// Millimetres with y down, to points with y up.
const TO_PDF: Affine = Affine::new([1.0 / PT, 0.0, 0.0, -1.0 / PT, 0.0, 0.0]);

/// The operations of a drawing whose origin is `top` millimetres above the PDF's.
pub(super) fn paint(art: &Drawing, top: f64, lang: Option<&str>, resources: &Resources) -> Vec<Op> {
    let mut painter = Painter { resources, ops: Vec::new(), settings: HashMap::default() };
    painter.span("Lang", lang, |painter| painter.drawing(art, TO_PDF * shift((0.0, -top))));
    painter.ops
}

struct Painter<'a> {
    resources: &'a Resources<'a>,
    ops: Vec<Op>,
    /// The last operation of each kind that set a colour, the pen or the font.
    settings: HashMap<Discriminant<Op>, Op>,
}

fn rounded(value: f64, per_unit: f64) -> f32 {
    // Adding zero turns -0 into 0.
    ((value * per_unit).round() / per_unit + 0.0) as f32
}

fn colour(colour: Colour) -> Color {
    match colour.0.map(|level| rounded(f64::from(level) / 255.0, 1e3)) {
        // True greys print with black ink alone.
        [r, g, b] if r == g && g == b => Color::Greyscale(Greyscale::new(r, None)),
        [r, g, b] => Color::Rgb(Rgb::new(r, g, b, None)),
    }
}

fn matrix(transform: Affine) -> [f32; 6] {
    std::array::from_fn(|i| rounded(transform.as_coeffs()[i], if i < 4 { 1e5 } else { 100.0 }))
}

/// One contour, to a hundredth of a point, which is far finer than any printer.
fn points(contour: &[PathEl], transform: Affine) -> Vec<LinePoint> {
    let point = |at: Point, bezier: bool| {
        let [x, y] = [(transform * at).x, (transform * at).y].map(|it| Pt(rounded(it, 100.0)));
        LinePoint { p: printpdf::Point { x, y }, bezier }
    };
    let mut points = Vec::from_iter(contour[0].end_point().map(|start| point(start, false)));
    for segment in kurbo::segments(contour.iter().copied().filter(|it| *it != PathEl::ClosePath)) {
        let CubicBez { p1, p2, p3, .. } = segment.to_cubic();
        if !matches!(segment, PathSeg::Line(_)) {
            points.extend([point(p1, true), point(p2, true)]);
        }
        points.push(point(p3, false));
    }
    points
}

fn polygon(path: &BezPath, at: Affine, mode: PaintMode) -> Op {
    let rings = contours(path).map(|ring| PolygonRing { points: points(ring, at) }).collect();
    Op::DrawPolygon { polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero } }
}

impl Painter<'_> {
    fn drawing(&mut self, drawing: &Drawing, transform: Affine) {
        for item in &drawing.items {
            match item {
                Item::Shape { path, fill, stroke } => self.shape(path, *fill, *stroke, transform),
                Item::Line(line, path) => self.shape(path, None, Some(line.stroke()), transform),
                Item::Text(run) => self.text(run, transform),
                Item::Image(image, Rect { x0, y0, x1, y1 }) => {
                    let frame = Affine::new([x1 - x0, 0.0, 0.0, y0 - y1, *x0, *y1]);
                    self.place(self.resources.image_id(image), transform * frame);
                }
                Item::Group(group) => self.group(group, transform * group.transform),
            }
        }
    }

    fn group(&mut self, group: &Group, transform: Affine) {
        if let Some(clip) = &group.clip {
            self.ops.extend([Op::SaveGraphicsState, polygon(clip, transform, PaintMode::Clip)]);
        }
        match self.resources.forms.get(&address(&group.content)) {
            Some((id, _)) => self.place(id.clone(), transform * TO_PDF.inverse()),
            None => self.drawing(&group.content, transform),
        }
        if group.clip.is_some() {
            self.ops.push(Op::RestoreGraphicsState);
            self.settings.clear();
        }
    }

    /// Draws a form or an image.
    fn place(&mut self, id: XObjectId, transform: Affine) {
        let mut moved = XObjectTransform { no_auto_scale: true, ..Default::default() };
        if let [1.0, 0.0, 0.0, 1.0, x, y] = matrix(transform) {
            (moved.translate_x, moved.translate_y) = (Some(Pt(x)), Some(Pt(y)));
            return self.ops.push(Op::UseXobject { id, transform: moved });
        }
        // printpdf's own transform cannot slant, so a whole matrix goes round it.
        let matrix = CurTransMat::Raw(matrix(transform));
        self.ops.extend([Op::SaveGraphicsState, Op::SetTransformationMatrix { matrix }]);
        self.ops.extend([Op::UseXobject { id, transform: moved }, Op::RestoreGraphicsState]);
    }

    /// Adds an operation that changes a setting, unless it is in force already.
    fn set(&mut self, setting: Op) {
        if self.settings.get(&discriminant(&setting)) != Some(&setting) {
            self.settings.insert(discriminant(&setting), setting.clone());
            self.ops.push(setting);
        }
    }

    fn set_stroke(&mut self, stroke: Stroke, zoom: f64) {
        let dashes = Vec::from_iter(stroke.dashes.iter().map(|dash| rounded(dash * zoom, 100.0)));
        let cap = if dashes.is_empty() { LineCapStyle::Round } else { LineCapStyle::Butt };
        self.set(Op::SetOutlineColor { col: colour(stroke.colour) });
        self.set(Op::SetOutlineThickness { pt: Pt(rounded(stroke.width * zoom, 100.0)) });
        self.set(Op::SetLineDashPattern { dash: LineDashPattern::new(0.0, &dashes) });
        self.set(Op::SetLineCapStyle { cap });
        self.set(Op::SetLineJoinStyle { join: LineJoinStyle::Round });
    }

    fn shape(&mut self, path: &BezPath, fill: Option<Colour>, pen: Option<Stroke>, at: Affine) {
        let is_closed = |contour: &[PathEl]| contour.ends_with(&[PathEl::ClosePath]);
        pen.inspect(|&pen| self.set_stroke(pen, zoom_of(at)));
        if let Some(fill) = fill {
            self.set(Op::SetFillColor { col: colour(fill) });
            // printpdf closes a polygon's last ring and no other, which would show in a stroke.
            if pen.is_some() && contours(path).map(is_closed).eq([true]) {
                return self.ops.push(polygon(path, at, PaintMode::FillStroke));
            }
            self.ops.push(polygon(path, at, PaintMode::Fill));
        }
        for contour in contours(path).filter(|_| pen.is_some()) {
            let line = Line { points: points(contour, at), is_closed: is_closed(contour) };
            self.ops.push(Op::DrawLine { line });
        }
    }

    /// If there is a `value`, states it as a property of all that `draw` adds.
    fn span(&mut self, key: &str, value: Option<&str>, draw: impl FnOnce(&mut Self)) {
        let Some(value) = value else { return draw(self) };
        let map = [(key.into(), DictItem::from_lopdf(&lopdf::text_string(value)))].into();
        let properties = DictItem::Dict { map };
        self.ops.push(Op::BeginMarkedContentWithProperties { tag: "Span".into(), properties });
        draw(self);
        self.ops.push(Op::EndMarkedContent);
    }

    fn text(&mut self, run: &TextRun, transform: Affine) {
        // Runs that follow each other share one text section.
        if self.ops.pop_if(|op| matches!(op, Op::EndTextSection)).is_none() {
            self.ops.push(Op::StartTextSection);
        }
        let (font, zoom) = (&self.resources.fonts[&address(&run.face)], zoom_of(transform));
        let edge = run.thickening(run.em).inspect(|&edge| self.set_stroke(edge, zoom));
        let mode = edge.map_or(TextRenderingMode::Fill, |_| TextRenderingMode::FillStroke);
        self.set(Op::SetTextRenderingMode { mode });
        self.set(Op::SetFillColor { col: colour(run.colour) });
        self.set(font.select(rounded(run.em * zoom, 1e3)));
        // A font maps a glyph to one text, but in some scripts a glyph serves several letters. Then
        // the text is stated too: by the glyph if it is right to left, as readers sort it by place.
        let is_mapped = |glyph: &Glyph| font.glyphs[&glyph.id].text == run.text_of(glyph);
        for glyphs in run.glyphs.chunk_by(|_, _| !run.is_rtl) {
            let text = || &run.source[glyphs[0].text.start..glyphs[glyphs.len() - 1].text.end];
            let text = (!glyphs.iter().all(is_mapped)).then(text);
            // A mark that is raised or lowered starts a line of its own.
            let lines = glyphs.chunk_by(|a, b| a.at.y == b.at.y);
            self.span("ActualText", text, |painter| {
                lines.for_each(|line| painter.text_line(line, run.em, font, transform));
            });
        }
        self.ops.push(Op::EndTextSection);
    }

    fn text_line(&mut self, line: &[Glyph], em: f64, font: &Subset, transform: Affine) {
        let mut end = line[0].at.x;
        let spaced = line.iter().enumerate().map(|(index, glyph)| {
            end += font.glyphs[&glyph.id].width * em;
            // A correction too small to see waits for the next one, which keeps the file small.
            let back = line.get(index + 1).map(|next| ((end - next.at.x) / em * 1e3).round());
            let back = back.filter(|thousandths| thousandths.abs() >= 4.0).unwrap_or(0.0);
            end -= back * em / 1e3;
            Codepoint::with_cid(font.glyphs[&glyph.id].id, back as f32, String::new())
        });
        let items = vec![TextItem::GlyphIds(spaced.collect())];
        let upright = Affine::FLIP_Y.pre_scale(1.0 / zoom_of(transform));
        let matrix = TextMatrix::Raw(matrix(transform * shift(line[0].at) * upright));
        self.ops.extend([Op::SetTextMatrix { matrix }, Op::ShowText { items }]);
    }
}
