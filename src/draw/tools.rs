//! What all drawing needs to hand: type, ink, and the art that has been drawn so far.

use std::any::TypeId;
use std::fmt::{Debug, Write};
use std::sync::Arc;

use super::block::Block;
use super::ink::Ink;
use super::scene::Drawing;
use super::text::typesetter::{TextStyle, Typesetter};
use super::theme::{Hue, Tone};
use crate::base::cache::Cache;
use crate::base::geometry::Size;

pub(crate) struct Tools {
    pub text: Typesetter,
    pub ink: Ink,
    /// The most that anything drawn is enlarged on paper, which pictures must be sharp enough for.
    pub zoom: f64,
    shared: Cache<(TypeId, String), Block>,
}

impl Tools {
    pub fn new(text: Typesetter, ink: Ink, zoom: f64) -> Self {
        Self { text, ink, zoom, shared: Cache::default() }
    }

    /// Tools that set no type under `points`.
    pub fn at_least(&self, points: f64) -> Self {
        Self::new(self.text.at_least(points), self.ink, self.zoom)
    }

    /// Art that repeats. It is drawn once for each value of `args`, and exporters write it once.
    pub fn art<A: Debug, F>(&self, args: A, draw: F) -> Arc<Drawing>
    where
        F: FnOnce(&Self, A) -> Drawing + 'static,
    {
        self.once::<F, A>(args, |args| Block::new(Size::ZERO, draw(self, args))).drawing
    }

    /// Like [`Self::art`], for a block.
    pub fn repeated<A: Debug, F>(&self, args: A, draw: F) -> Block
    where
        F: FnOnce(&Self, A) -> Block + 'static,
    {
        self.once::<F, A>(args, |args| draw(self, args).shared())
    }

    /// The key is the drawing function `F` and all of its arguments. `F` may capture nothing, so
    /// nothing that it depends on can be left out.
    pub(super) fn once<F: 'static, A: Debug>(
        &self,
        args: A,
        draw: impl FnOnce(A) -> Block,
    ) -> Block {
        const { assert!(size_of::<F>() == 0, "shared art must take all that it uses as arguments") }
        let mut key = String::with_capacity(500);
        write!(key, "{args:?}").expect("a string takes any text");
        self.shared.get(&(TypeId::of::<F>(), key), || draw(args))
    }

    pub fn lettering(&self, points: f64, hue: impl Hue) -> TextStyle {
        self.text.legible(TextStyle::new(points, self.ink.dark(hue)))
    }

    pub fn body(&self, points: f64) -> TextStyle {
        self.lettering(points, Tone::Text)
    }

    pub fn quiet(&self, points: f64) -> TextStyle {
        self.lettering(points, Tone::Quiet)
    }

    pub fn strong(&self, points: f64) -> TextStyle {
        self.lettering(points, Tone::Primary).bold()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::ink::InkMode;
    use crate::draw::theme::KOREAN;

    #[test]
    fn art_is_shared_only_when_its_function_and_all_its_arguments_are_the_same() {
        let ink = Ink { mode: InkMode::Colour, theme: KOREAN };
        let tools = Tools::new(Typesetter::default(), ink, 1.0);
        let art = |size: f64, name: &str| tools.art((size, name), |_, _| Drawing::new());
        let first = art(1.0, "a");
        assert!(Arc::ptr_eq(&first, &art(1.0, "a")));
        let others =
            [art(1.000001, "a"), art(1.0, "b"), tools.art((1.0, "a"), |_, _| Drawing::new())];
        assert!(others.iter().all(|other| !Arc::ptr_eq(&first, other)));
    }
}
