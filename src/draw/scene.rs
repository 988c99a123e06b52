//! What is on a page, with every position, font and line break settled. It knows no output format.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use image::RgbaImage;

use super::font::face::Face;
use crate::base::geometry::{
    Affine, BezPath, PathEl, Point, Rect, Shape, Size, TOLERANCE, contours, shift, zoom_of,
};
use crate::colour::rgb::Colour;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// Dash and gap lengths in turn. A solid line has round ends, a dashed one square ends.
    pub dashes: &'static [f64],
}

impl Stroke {
    /// Thinner lines drop out on home printers.
    pub const THINNEST: f64 = 0.15;

    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width: width.max(Self::THINNEST), dashes: &[] }
    }

    pub fn dashed(self, dashes: &'static [f64]) -> Self {
        Self { dashes, ..self }
    }
}

/// A line that the maker acts on. Folds are named as seen from the printed side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Cut,
    /// The printed side ends up outside.
    Mountain,
    /// The printed side ends up inside.
    Valley,
}

impl Line {
    pub const ALL: [Self; 3] = [Self::Cut, Self::Mountain, Self::Valley];

    pub fn name(self) -> &'static str {
        ["cut", "mountain", "valley"][self as usize]
    }

    /// The one table that both the lines and their legend are drawn from.
    pub fn stroke(self) -> Stroke {
        match self {
            Self::Cut => Stroke::new(Colour::BLACK, 0.3),
            Self::Mountain => Stroke::new(Colour::BLACK, 0.22).dashed(&[3.0, 0.8, 0.4, 0.8]),
            Self::Valley => Stroke::new(Colour::BLACK, 0.26).dashed(&[1.1, 0.8]),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Glyph {
    pub id: u16,
    pub at: Point,
    /// The part of its run's `source` that it stands for.
    pub text: Range<usize>,
}

/// Glyphs of one face, size, colour and direction, on one line.
#[derive(Clone)]
pub(crate) struct TextRun {
    pub face: Arc<Face>,
    pub em: f64,
    pub colour: Colour,
    pub source: Arc<str>,
    /// From left to right, whichever way the text is read.
    pub glyphs: Vec<Glyph>,
    pub is_rtl: bool,
}

impl TextRun {
    pub fn text_of(&self, glyph: &Glyph) -> &str {
        &self.source[glyph.text.clone()]
    }

    /// What goes round each glyph of a face that has no true bold, for glyphs of this `em`.
    pub fn thickening(&self, em: f64) -> Option<Stroke> {
        Some(Stroke { colour: self.colour, width: self.face.thickening()? * em, dashes: &[] })
    }
}

#[derive(Clone)]
pub(crate) struct Group {
    pub transform: Affine,
    /// In the group's own coordinates.
    pub clip: Option<BezPath>,
    pub content: Arc<Drawing>,
    /// The content repeats, so an exporter should write it once. Its address identifies it.
    pub shared: bool,
}

/// What identifies shared art, a picture or a face, so that it is dealt with once.
pub(crate) fn address<T>(shared: &Arc<T>) -> usize {
    Arc::as_ptr(shared).addr()
}

#[derive(Clone)]
pub(crate) enum Item {
    /// Filled by the non-zero rule, then stroked.
    Shape {
        path: BezPath,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Line(Line, BezPath),
    Text(TextRun),
    Image(Arc<RgbaImage>, Rect),
    Group(Group),
}

/// Items in painting order.
#[derive(Clone, Default)]
pub(crate) struct Drawing {
    pub items: Vec<Item>,
}

pub(crate) struct Page {
    pub size: Size,
    pub drawing: Drawing,
    pub bookmark: Option<String>,
    /// A BCP 47 tag, where it is not the document's.
    pub language: Option<&'static str>,
}

impl Page {
    pub fn new(size: Size, drawing: Drawing) -> Self {
        Self { size, drawing, bookmark: None, language: None }
    }
}

pub(crate) struct Document<'a> {
    pub title: &'a str,
    /// A BCP 47 tag.
    pub language: &'a str,
    pub pages: Vec<&'a Page>,
}

impl Drawing {
    pub fn new() -> Self {
        Self::default()
    }

    /// Most drawings hold one or two items, and a batch has very many of them.
    pub fn add(&mut self, item: Item) {
        self.items.reserve_exact(usize::from(self.items.len() < 2));
        self.items.push(item);
    }

    fn shape(&mut self, shape: impl Shape, fill: Option<Colour>, stroke: Option<Stroke>) {
        self.add(Item::Shape { path: shape.into_path(TOLERANCE), fill, stroke });
    }

    pub fn fill(&mut self, shape: impl Shape, colour: Colour) {
        self.shape(shape, Some(colour), None);
    }

    pub fn stroke(&mut self, shape: impl Shape, stroke: Stroke) {
        self.shape(shape, None, Some(stroke));
    }

    pub fn paint(&mut self, shape: impl Shape, fill: Colour, stroke: Stroke) {
        self.shape(shape, Some(fill), Some(stroke));
    }

    pub fn line(&mut self, line: Line, shape: impl Shape) {
        self.add(Item::Line(line, shape.into_path(TOLERANCE)));
    }

    pub fn place(&mut self, transform: Affine, content: impl Into<Arc<Self>>) {
        let content: Arc<Self> = content.into();
        // Layout wraps a part many times over, and every walk of the scene would pay for that.
        let group = match &content.items[..] {
            [Item::Group(only)] => Group { transform: transform * only.transform, ..only.clone() },
            _ => Group { transform, clip: None, content, shared: false },
        };
        self.add(Item::Group(group));
    }

    /// Places art that repeats.
    pub fn share(&mut self, transform: Affine, content: Arc<Self>) {
        self.add(Item::Group(Group { transform, clip: None, content, shared: true }));
    }

    /// A drawing that holds nothing but a reference to art that repeats.
    pub fn sharing(content: impl Into<Arc<Self>>) -> Self {
        let mut drawing = Self::new();
        drawing.share(Affine::IDENTITY, content.into());
        drawing
    }

    pub fn clip(&mut self, to: impl Shape, content: Self) {
        let clip = Some(to.into_path(TOLERANCE));
        self.add(Item::Group(Group {
            transform: Affine::IDENTITY,
            clip,
            content: content.into(),
            shared: false,
        }));
    }

    pub fn append(&mut self, mut other: Self) {
        self.items.append(&mut other.items);
    }

    /// `count` copies of an upright drawing, each `step` to the right of the last. The copies of a
    /// lone run of text become one run, which is much quicker to write.
    pub fn in_a_row(&self, step: f64, count: usize) -> Self {
        let (lefts, mut row) = ((0..count).map(|index| step * index as f64), Self::new());
        match &self.items[..] {
            [Item::Group(Group { transform, clip: None, content, shared: false })] => {
                row.place(*transform, content.in_a_row(step / zoom_of(*transform), count))
            }
            [Item::Text(run)] => {
                let moved =
                    |left, glyph: &Glyph| Glyph { at: glyph.at + (left, 0.0), ..glyph.clone() };
                let glyphs =
                    lefts.flat_map(|left| run.glyphs.iter().map(move |it| moved(left, it)));
                row.add(Item::Text(TextRun { glyphs: glyphs.collect(), ..run.clone() }));
            }
            _ => lefts.for_each(|left| row.place(shift((left, 0.0)), self.clone())),
        }
        row
    }

    /// Calls `visitor` with every item that is not a group, and the transform that places it.
    pub fn visit<'a>(&'a self, transform: Affine, visitor: &mut impl FnMut(&'a Item, Affine)) {
        for item in &self.items {
            match item {
                Item::Group(group) => group.content.visit(transform * group.transform, visitor),
                _ => visitor(item, transform),
            }
        }
    }

    /// Every cut or every fold of one kind, in this drawing's coordinates.
    pub fn lines(&self, wanted: Line) -> Vec<BezPath> {
        let mut found = Vec::new();
        self.visit(Affine::IDENTITY, &mut |item, transform| match item {
            Item::Line(line, path) if *line == wanted => found.push(transform * path),
            _ => {}
        });
        found
    }

    /// The closed cuts, each of which goes round one part.
    pub fn outlines(&self) -> Vec<BezPath> {
        let cuts = self.lines(Line::Cut);
        let closed =
            cuts.iter().flat_map(contours).filter(|cut| cut.ends_with(&[PathEl::ClosePath]));
        closed.map(|outline| BezPath::from_vec(outline.into())).collect()
    }

    pub fn without_lines(&self, unwanted: &[Line]) -> Self {
        let kept = |item: &Item| match item {
            Item::Line(line, _) if unwanted.contains(line) => None,
            Item::Group(group) => {
                let content = group.content.without_lines(unwanted).into();
                Some(Item::Group(Group { content, ..group.clone() }))
            }
            _ => Some(item.clone()),
        };
        Self { items: self.items.iter().filter_map(kept).collect() }
    }

    /// The same drawing with every colour, pictures included, passed through `change`.
    pub fn recoloured(&self, change: &impl Fn(Colour) -> Colour) -> Self {
        Recolouring { change, groups: HashMap::new(), images: HashMap::new() }.drawing(self)
    }
}

/// Remembers what it has done, so that what was shared stays shared.
struct Recolouring<'a, F> {
    change: &'a F,
    groups: HashMap<*const Drawing, Arc<Drawing>>,
    images: HashMap<*const RgbaImage, Arc<RgbaImage>>,
}

impl<F: Fn(Colour) -> Colour> Recolouring<'_, F> {
    fn drawing(&mut self, drawing: &Drawing) -> Drawing {
        let mut changed = drawing.clone();
        changed.items.iter_mut().for_each(|item| self.item(item));
        changed
    }

    fn item(&mut self, item: &mut Item) {
        let change = self.change;
        match item {
            Item::Shape { fill, stroke, .. } => {
                *fill = fill.map(change);
                *stroke = stroke.map(|stroke| Stroke { colour: change(stroke.colour), ..stroke });
            }
            Item::Line(..) => {}
            Item::Text(run) => run.colour = change(run.colour),
            Item::Image(image, _) => {
                let changed = self.images.entry(Arc::as_ptr(image)).or_insert_with(|| {
                    let mut copy = RgbaImage::clone(image);
                    for pixel in copy.pixels_mut() {
                        let colour = change(Colour([pixel[0], pixel[1], pixel[2]]));
                        pixel.0[..3].copy_from_slice(&colour.0);
                    }
                    Arc::new(copy)
                });
                *image = changed.clone();
            }
            Item::Group(group) => {
                let address = Arc::as_ptr(&group.content);
                if !self.groups.contains_key(&address) {
                    let changed = Arc::new(self.drawing(&group.content));
                    self.groups.insert(address, changed);
                }
                group.content = self.groups[&address].clone();
            }
        }
    }
}
