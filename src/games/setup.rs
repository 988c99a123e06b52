//! Everything about how a run is printed that is the same for all its kits, whatever the game.

use crate::base::message::Key;
use crate::base::wording::Phrasebook;
use crate::draw::block::{Align, Block};
use crate::draw::context::Context;
use crate::draw::scene::Drawing;
use crate::draw::text::typesetter::TextStyle;
use crate::draw::tools::Tools;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheet};
use crate::paper::sheet::poster::Poster;
use crate::paper::sheet::size::{Area, Stock};
use crate::paper::stick::design::StickKind;

pub(crate) struct Setup {
    pub tools: Tools,
    /// Labels use the first, and each gets its rules.
    pub phrasebooks: Vec<Phrasebook>,
    pub area: Area,
    pub title: Option<String>,
    pub poster: Option<Poster>,
    pub sticks: StickKind,
    /// In place of the usual length.
    pub stick_length: Option<f64>,
    pub card_gsm: u32,
    pub house_rules: Vec<String>,
    /// In a batch, sheets and pieces carry their class and table.
    pub is_batch: bool,
    /// Whether pupils' names go on the kits.
    pub members: bool,
    /// Whether the teacher's page has a knockout chart.
    pub bracket: bool,
}

impl Setup {
    pub fn cx(&self) -> Context<'_> {
        Context { tools: &self.tools, words: self.phrasebooks[0] }
    }

    /// One for each language.
    pub fn contexts(&self) -> impl Iterator<Item = Context<'_>> {
        self.phrasebooks.iter().map(|&words| Context { tools: &self.tools, words })
    }

    pub fn frame(&self, stock: Stock) -> Frame<'_> {
        match stock {
            Stock::Plain => Frame::plain(self.cx(), self.area, self.is_batch),
            Stock::Card => Frame::card(self.cx(), self.area, self.is_batch),
        }
    }

    /// The title given, or else the game's name.
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(self.cx().say(Key("game-name")))
    }

    /// A board under its title, on one sheet or as a poster.
    pub fn board(&self, frame: &Frame<'_>, content: Drawing) -> Vec<Sheet> {
        let note =
            self.cx().say(if self.title.is_some() { Key("game-name") } else { Key("game-note") });
        frame.board(Heading { title: self.title(), note }, content, self.area, self.poster)
    }

    /// The family's own rules, as blocks that can flow from one page to the next.
    pub fn house_rule_blocks(&self, cx: Context<'_>, body: TextStyle, width: f64) -> Vec<Block> {
        let rule = |text: &String| {
            Block::row(
                [cx.bullet(body), cx.text.paragraph(text, body, width - 3.0)],
                1.4,
                Align::Start,
            )
        };
        let mut rules: Vec<Block> = self.house_rules.iter().map(rule).collect();
        // The heading stays with the first rule.
        if let Some(first) = rules.first_mut() {
            *first = cx.section(None, cx.say(Key("rules-house")), width, [first.clone()]);
        }
        rules
    }
}
