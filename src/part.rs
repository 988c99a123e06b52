//! A drawing that knows its size, and ways of setting several side by side.

use std::sync::Arc;

use crate::geom::{Affine, Point, Rect, Size, shift, turn};
use crate::scene::Drawing;

/// Its drawing lies between the origin and `size`. Cloning it is cheap.
#[derive(Clone, Default)]
pub(crate) struct Part {
    pub size: Size,
    pub drawing: Arc<Drawing>,
}

/// A point of a box, as shares of its width and height.
pub(crate) type Anchor = (f64, f64);
pub(crate) const TOP_LEFT: Anchor = (0.0, 0.0);
pub(crate) const TOP: Anchor = (0.5, 0.0);
pub(crate) const LEFT: Anchor = (0.0, 0.5);
pub(crate) const CENTRE: Anchor = (0.5, 0.5);
pub(crate) const RIGHT: Anchor = (1.0, 0.5);
pub(crate) const BOTTOM: Anchor = (0.5, 1.0);

impl Part {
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

    /// Left to right. `align` is 0 for level tops, 0.5 for level middles and 1 for level feet.
    pub fn row(parts: impl IntoIterator<Item = Self>, gap: f64, align: f64) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let height = parts.iter().map(|part| part.size.height).fold(0.0, f64::max);
        let (mut drawing, mut x) = (Drawing::new(), 0.0);
        for part in &parts {
            drawing.put(part, (x, height * align), (0.0, align));
            x += part.size.width + gap;
        }
        Self::new(((x - gap).max(0.0), height), drawing)
    }

    /// Top to bottom. `align` is 0 for flush left, 0.5 for centred and 1 for flush right.
    pub fn column(parts: impl IntoIterator<Item = Self>, gap: f64, align: f64) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let width = parts.iter().map(|part| part.size.width).fold(0.0, f64::max);
        let (mut drawing, mut y) = (Drawing::new(), 0.0);
        for part in &parts {
            drawing.put(part, (width * align, y), (align, 0.0));
            y += part.size.height + gap;
        }
        Self::new((width, (y - gap).max(0.0)), drawing)
    }

    /// The same art, anchored in a box of another size.
    pub fn boxed(&self, size: impl Into<Size>, anchor: Anchor) -> Self {
        let size = size.into();
        let spare = size - self.size;
        Self::moved(size, shift((spare.width * anchor.0, spare.height * anchor.1)), self.drawing.clone())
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
        Self::moved(self.size, shift((self.size.width, self.size.height)) * turn(180.0), self.drawing.clone())
    }

    /// Only ever used to enlarge, which keeps lines and type above their least sizes.
    pub fn enlarged(&self, zoom: f64) -> Self {
        Self::moved(self.size * zoom, Affine::scale(zoom), self.drawing.clone())
    }
}

impl Drawing {
    /// Places a part with its `anchor` on `at`, and returns the box that it takes.
    pub fn put(&mut self, part: &Part, at: impl Into<Point>, anchor: Anchor) -> Rect {
        let corner = at.into() - (part.size.width * anchor.0, part.size.height * anchor.1);
        self.place(shift(corner), part.drawing.clone());
        Rect::from_origin_size(corner, part.size)
    }
}
