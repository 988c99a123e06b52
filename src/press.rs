//! Everything about how a run is printed that is the same for all its kits, whatever the game.

use crate::craft::stick;
use crate::diag::Problem;
use crate::lang::Voice;
use crate::part::Part;
use crate::scene::Drawing;
use crate::sheet::{Area, Frame, Heading, Poster, Sheet};
use crate::style::{Pen, Studio};
use crate::text::Type;

pub(crate) type Sheets = Result<Vec<Sheet>, Problem>;

pub(crate) struct Press {
    pub studio: Studio,
    /// Labels use the first, and each gets its rules.
    pub voices: Vec<Voice>,
    pub area: Area,
    pub title: Option<String>,
    pub poster: Option<Poster>,
    pub sticks: stick::Kind,
    /// In place of the usual length.
    pub stick_length: Option<f64>,
    pub card_gsm: u32,
    pub house_rules: Vec<String>,
    /// Whether sheets and pieces carry their class and table.
    pub labelled: bool,
    /// Whether pupils' names go on the kits.
    pub members: bool,
}

impl Press {
    pub fn pen(&self) -> Pen<'_> {
        self.studio.pen(self.voices[0])
    }

    /// A pen for each language.
    pub fn pens(&self) -> impl Iterator<Item = Pen<'_>> {
        self.voices.iter().map(|&voice| self.studio.pen(voice))
    }

    pub fn plain(&self) -> Frame<'_> {
        Frame::plain(self.pen(), self.area, self.labelled)
    }

    pub fn card(&self) -> Frame<'_> {
        Frame::card(self.pen(), self.area, self.labelled)
    }

    /// The title given, or else the game's name.
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(self.pen().say("game.name"))
    }

    /// A board under its title, on one sheet or as a poster.
    pub fn board(&self, frame: &Frame<'_>, content: Drawing) -> Vec<Sheet> {
        let note = self.pen().say(if self.title.is_some() { "game.name" } else { "game.note" });
        frame.board(Heading { title: self.title(), note }, content, self.area, self.poster)
    }

    /// The family's own rules, as blocks that can flow from one page to the next.
    pub fn house_rule_blocks(&self, pen: Pen<'_>, body: Type, width: f64) -> Vec<Part> {
        let rule = |text: &String| Part::row([pen.bullet(body), pen.text.paragraph(text, body, width - 3.0)], 1.4, 0.0);
        let mut rules: Vec<Part> = self.house_rules.iter().map(rule).collect();
        // The heading stays with the first rule.
        if let Some(first) = rules.first_mut() {
            *first = pen.section(None, pen.say("rules.house"), width, [first.clone()]);
        }
        rules
    }
}
