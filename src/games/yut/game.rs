//! Yut Nori's facts and parts.

use super::options::{Backdo, YUT_OPTIONS, Yut};
use super::sizes::{PIECE_WIDTH, STICK};
use super::{about, board, diagrams, pieces, rules, tally};
use crate::base::message::Key;
use crate::base::wording::{Wording, wording};
use crate::draw::block::Block;
use crate::draw::theme::KOREAN;
use crate::draw::tools::Tools;
use crate::games::game::{Facts, Game};
use crate::games::part::{Draw, Part};
use crate::games::shared::sticks::StickSet;
use crate::games::shared::{guide, sticks};
use crate::paper::sheet::size::Stock;
use crate::teams::team::Team;

static WORDING: Wording = wording!("yut");

pub(crate) static YUT: Facts = Facts {
    name: "yut",
    wording: &WORDING,
    theme: KOREAN,
    options: &YUT_OPTIONS,
    set_up: |checker| Box::new(Yut::check(checker)),
    seats: &[Key("team-1"), Key("team-2"), Key("team-3"), Key("team-4")],
    solo: false,
    palette: "default",
    piece_size: PIECE_WIDTH,
    least_piece: 10,
};

impl Game for Yut {
    fn parts(&self) -> Vec<Part<'_>> {
        let set = StickSet { design: STICK, count: 4, marked: self.backdo != Backdo::Off };
        let tally =
            Part::new("tally", Key("tally-title"), Stock::Plain, Draw::alike(tally::sheets));
        let about = Draw::in_each_language(|_, frame| about::sheets(frame));
        let about = Part::new("about", Key("about-title"), Stock::Plain, about);
        vec![
            Part::board(|setup, frame, kit| board::sheets(self, setup, frame, kit)),
            Part::pieces(|setup, frame, kit| pieces::sheets(self, setup, frame, kit)),
            sticks::part(set),
            Part::rules(|setup, frame| rules::sheets(self, setup, frame)),
            guide::part(set, diagrams::folding_a_piece),
            tally.on_request(),
            about.for_reading().once_a_class().on_request(),
        ]
    }

    fn sample(&self, tools: &Tools, team: &Team) -> Block {
        pieces::sample(tools, team)
    }
}
