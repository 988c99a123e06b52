//! What every drawing function needs to hand: type, ink, wording and the art drawn so far.

use std::ops::Deref;
use std::sync::Arc;

use super::{INDIGO, Ink, QUIET, TEXT};
use crate::colour::Colour;
use crate::lang::Voice;
use crate::memo::Memo;
use crate::part::Part;
use crate::scene::Drawing;
use crate::text::{Type, Typesetter};

/// Owns the fonts and caches of one run.
pub(crate) struct Studio {
    pub text: Typesetter,
    pub ink: Ink,
    art: Memo<String, Arc<Drawing>>,
    parts: Memo<String, Part>,
}

impl Studio {
    pub fn new(text: Typesetter, ink: Ink) -> Self {
        Self { text, ink, art: Memo::default(), parts: Memo::default() }
    }

    pub fn pen(&self, voice: Voice) -> Pen<'_> {
        Pen { text: &self.text, ink: self.ink, voice, studio: self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Pen<'a> {
    pub text: &'a Typesetter,
    pub ink: Ink,
    voice: Voice,
    studio: &'a Studio,
}

impl Deref for Pen<'_> {
    type Target = Voice;

    fn deref(&self) -> &Voice {
        &self.voice
    }
}

impl Pen<'_> {
    /// Art that repeats, drawn once. `key` must name everything but the ink that it depends on.
    pub fn art(&self, key: &str, draw: impl FnOnce() -> Drawing) -> Arc<Drawing> {
        self.studio.art.get(key, || Arc::new(draw()))
    }

    /// Like [`Self::art`], for a part. It is written once however often it is placed.
    pub fn repeated(&self, key: &str, draw: impl FnOnce() -> Part) -> Part {
        self.studio.parts.get(key, || {
            let part = draw();
            Part::new(part.size, Drawing::sharing(part.drawing))
        })
    }

    pub fn lettering(&self, points: f64, colour: Colour) -> Type {
        Type::new(points, self.ink.dark(colour))
    }

    pub fn body(&self, points: f64) -> Type {
        self.lettering(points, TEXT)
    }

    pub fn quiet(&self, points: f64) -> Type {
        self.lettering(points, QUIET)
    }

    pub fn strong(&self, points: f64) -> Type {
        self.lettering(points, INDIGO).bold()
    }

    /// A phrase of the wording, on one line.
    pub fn phrase(&self, key: &str, style: Type) -> Part {
        self.text.line(self.say(key), style)
    }

    /// A phrase of the wording, wrapped.
    pub fn passage(&self, key: &str, style: Type, width: f64) -> Part {
        self.text.prose(self.say(key), style, width)
    }
}
