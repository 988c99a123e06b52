//! The drawing tools together with one language's wording.

use std::fmt::Debug;
use std::ops::Deref;
use std::sync::Arc;

use super::block::Block;
use super::scene::Drawing;
use super::text::typesetter::TextStyle;
use super::tools::Tools;
use crate::base::geometry::Size;
use crate::base::message::Key;
use crate::base::wording::Phrasebook;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub tools: &'a Tools,
    pub words: Phrasebook,
}

impl Deref for Context<'_> {
    type Target = Tools;

    fn deref(&self) -> &Tools {
        self.tools
    }
}

impl Context<'_> {
    pub fn say(&self, key: Key) -> &'static str {
        self.words.say(key)
    }

    /// A phrase of the wording, on one line.
    pub fn phrase(&self, key: Key, style: TextStyle) -> Block {
        self.text.line(self.say(key), style)
    }

    /// A phrase of the wording, wrapped.
    pub fn passage(&self, key: Key, style: TextStyle, width: f64) -> Block {
        self.text.prose(self.say(key), style, width)
    }

    /// Like [`Tools::art`], for art with words in it, which is drawn once for each language too.
    pub fn worded_art<A: Debug, F>(&self, args: A, draw: F) -> Arc<Drawing>
    where
        F: FnOnce(Context<'_>, A) -> Drawing + 'static,
    {
        let draw = |(_, args)| Block::new(Size::ZERO, draw(*self, args));
        self.once::<F, _>((self.words.lang, args), draw).drawing
    }

    /// Like [`Self::worded_art`], for a block.
    pub fn worded<A: Debug, F>(&self, args: A, draw: F) -> Block
    where
        F: FnOnce(Context<'_>, A) -> Block + 'static,
    {
        self.once::<F, _>((self.words.lang, args), |(_, args)| draw(*self, args).shared())
    }
}
