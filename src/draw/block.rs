//! A drawing that knows its size, and ways of setting several side by side.

use std::sync::Arc;

use super::scene::Drawing;
use crate::base::geometry::{Affine, Point, Rect, Size, shift, turn};

/// Its drawing lies between the origin and `size`. Cloning it is cheap.
#[derive(Clone, Default)]
pub(crate) struct Block {
    pub size: Size,
    pub drawing: Arc<Drawing>,
}

/// Where something goes along one side of a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    /// Left, or top.
    Start,
    Centre,
    End,
}

impl Align {
    pub fn share(self) -> f64 {
        [0.0, 0.5, 1.0][self as usize]
    }
}

/// A point of a box: across, then down.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Anchor(pub Align, pub Align);

pub(crate) const TOP_LEFT: Anchor = Anchor(Align::Start, Align::Start);
pub(crate) const TOP: Anchor = Anchor(Align::Centre, Align::Start);
pub(crate) const LEFT: Anchor = Anchor(Align::Start, Align::Centre);
pub(crate) const CENTRE: Anchor = Anchor(Align::Centre, Align::Centre);
pub(crate) const RIGHT: Anchor = Anchor(Align::End, Align::Centre);
pub(crate) const BOTTOM: Anchor = Anchor(Align::Centre, Align::End);

impl Anchor {
    /// From a box's top left corner.
    pub fn within(self, size: Size) -> (f64, f64) {
        (size.width * self.0.share(), size.height * self.1.share())
    }
}

impl Block {
    pub fn new(size: impl Into<Size>, drawing: Drawing) -> Self {
        Self { size: size.into(), drawing: Arc::new(drawing) }
    }

    /// From art drawn about the origin.
    pub fn centred(size: impl Into<Size>, art: Drawing) -> Self {
        let size = size.into();
        Self::moved(size, shift(size.to_rect().center()), art)
    }

    fn moved(size: impl Into<Size>, transform: Affine, art: impl Into<Arc<Drawing>>) -> Self {
        let mut drawing = Drawing::new();
        drawing.place(transform, art);
        Self::new(size, drawing)
    }

    /// Left to right.
    pub fn row(parts: impl IntoIterator<Item = Self>, gap: f64, align: Align) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let height = parts.iter().map(|part| part.size.height).fold(0.0, f64::max);
        let (mut drawing, mut x) = (Drawing::new(), 0.0);
        for part in &parts {
            drawing.put(part, (x, height * align.share()), Anchor(Align::Start, align));
            x += part.size.width + gap;
        }
        Self::new(((x - gap).max(0.0), height), drawing)
    }

    /// Top to bottom.
    pub fn column(parts: impl IntoIterator<Item = Self>, gap: f64, align: Align) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let width = parts.iter().map(|part| part.size.width).fold(0.0, f64::max);
        let (mut drawing, mut y) = (Drawing::new(), 0.0);
        for part in &parts {
            drawing.put(part, (width * align.share(), y), Anchor(align, Align::Start));
            y += part.size.height + gap;
        }
        Self::new((width, (y - gap).max(0.0)), drawing)
    }

    /// The same block, which exporters write once however often it is placed.
    pub fn shared(self) -> Self {
        Self::new(self.size, Drawing::sharing(self.drawing))
    }

    /// The same art, anchored in a box of another size.
    pub fn boxed(&self, size: impl Into<Size>, anchor: Anchor) -> Self {
        let size = size.into();
        let spare = size - self.size;
        Self::moved(size, shift(anchor.within(spare)), self.drawing.clone())
    }

    /// Centred in a wider box.
    pub fn widened(&self, width: f64) -> Self {
        self.boxed((width, self.size.height), CENTRE)
    }

    /// Turned a quarter circle anticlockwise.
    pub fn on_its_side(&self) -> Self {
        Self::moved(
            (self.size.height, self.size.width),
            shift((0.0, self.size.width)) * turn(-90.0),
            self.drawing.clone(),
        )
    }

    pub fn upside_down(&self) -> Self {
        Self::moved(
            self.size,
            shift((self.size.width, self.size.height)) * turn(180.0),
            self.drawing.clone(),
        )
    }

    /// Only ever used to enlarge, which keeps lines and type above their least sizes.
    pub fn enlarged(&self, zoom: f64) -> Self {
        Self::moved(self.size * zoom, Affine::scale(zoom), self.drawing.clone())
    }
}

impl Drawing {
    /// Places a part with its `anchor` on `at`, and returns the box that it takes.
    pub fn put(&mut self, part: &Block, at: impl Into<Point>, anchor: Anchor) -> Rect {
        let corner = at.into() - anchor.within(part.size);
        self.place(shift(corner), part.drawing.clone());
        Rect::from_origin_size(corner, part.size)
    }
}
