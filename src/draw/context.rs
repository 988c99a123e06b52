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
use crate::base::wording::{Lang, Phrasebook};

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub tools: &'a Tools,
    pub words: Phrasebook,
    /// A second language, which headings and the main labels have too.
    pub also: Option<Phrasebook>,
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

    /// What `say` gives in each of its languages, if they differ.
    pub fn in_each<T: PartialEq>(&self, say: impl Fn(Phrasebook) -> T) -> Vec<T> {
        let mut said: Vec<T> = [self.words].into_iter().chain(self.also).map(say).collect();
        said.dedup();
        said
    }

    /// "도 Do", or in two languages of one script, "Lähtö · Start".
    pub fn both(&self, key: Key) -> String {
        let has_korean = self.in_each(|words| words.lang).contains(&Lang::Ko);
        self.in_each(|words| words.say(key)).join(if has_korean { " " } else { " · " })
    }

    fn langs(&self) -> (Lang, Option<Lang>) {
        (self.words.lang, self.also.map(|also| also.lang))
    }

    /// A phrase of the wording, on one line.
    pub fn phrase(&self, key: Key, style: TextStyle) -> Block {
        self.text.line(self.say(key), style)
    }

    /// A phrase of the wording, wrapped.
    pub fn passage(&self, key: Key, style: TextStyle, width: f64) -> Block {
        self.text.prose(self.say(key), style, width)
    }

    /// Blocks that may flow from page to page, with a heading that stays with the first.
    pub fn headed(
        &self,
        number: Option<usize>,
        title: Key,
        width: f64,
        mut blocks: Vec<Block>,
    ) -> Vec<Block> {
        if let Some(first) = blocks.first_mut() {
            *first = self.section(number, self.say(title), width, [first.clone()]);
        }
        blocks
    }

    /// Like [`Tools::art`], for art with words in it, which is drawn once for each language too.
    pub fn worded_art<A: Debug, F>(&self, args: A, draw: F) -> Arc<Drawing>
    where
        F: FnOnce(Context<'_>, A) -> Drawing + 'static,
    {
        let draw = |(_, args)| Block::new(Size::ZERO, draw(*self, args));
        self.once::<F, _>((self.langs(), args), draw).drawing
    }

    /// Like [`Self::worded_art`], for a block.
    pub fn worded<A: Debug, F>(&self, args: A, draw: F) -> Block
    where
        F: FnOnce(Context<'_>, A) -> Block + 'static,
    {
        self.once::<F, _>((self.langs(), args), |(_, args)| draw(*self, args).shared())
    }
}
