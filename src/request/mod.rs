//! The checked request, which flags, a config and the make screen all produce in the same way.

mod config;
mod destination;
mod options;
mod shell;
mod team;

use crate::colour::Palette;
use crate::craft::stick;
use crate::diag::{Findings, Problem};
use crate::font::Fonts;
use crate::games::{Facts, Game, GameName};
use crate::input::{Inputs, shown};
use crate::lang::{Lang, Voice};
use crate::limits;
use crate::lineup::Wish;
use crate::press::Press;
use crate::setting::{Checker, unknown, word};
use crate::sheet::{Paper, Poster};
use crate::style::{Ink, Studio};
use crate::text::Typesetter;

pub(crate) use destination::{Destination, is_stdout};
pub use options::Options;
pub(crate) use options::{BatchOptions, Groups, KitOptions, OutputOptions, PrintOptions, Split, TeamOptions};
pub(crate) use shell::{Shell, command};
pub(crate) use team::TeamOption;

/// Wider than any printer needs. What does not fit a smaller margin is refused when it is laid out.
const WIDEST_MARGIN: f64 = 40.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Kit,
    Batch,
    Preview,
}

pub(crate) struct Request {
    pub game: Box<dyn Game>,
    pub press: Press,
    pub palette: &'static Palette,
    /// As given, so perhaps none.
    pub teams: Vec<Wish>,
    pub parts: Vec<&'static str>,
    pub destination: Destination,
}

impl Request {
    /// Bad options go into `findings` and defaults stand in for them, so that checking can go on.
    pub fn check(options: &Groups, purpose: Purpose, inputs: &mut Inputs, findings: &mut Findings) -> Self {
        let Groups { teams, print, kit, output, batch } = options;
        let own_font = print.font.as_deref().and_then(|path| {
            let read = inputs.read(path, limits::MEDIA_BYTES);
            let fonts = read.and_then(|bytes| Fonts::with_own(bytes).map_err(|problem| problem.at(shown(path))));
            findings.keep(fonts.map_err(|problem| problem.in_option("font")))
        });
        let text = Typesetter::new(own_font.unwrap_or_default());
        let checker = &mut Checker { findings, text: &text };

        let game = kit.games.set_up(checker.choice("game", &teams.game).unwrap_or(GameName::Yut), checker);
        let facts = game.facts();
        let wishes = team::check(&teams.team, facts.seats, checker, inputs);
        let palette = checker.keep("palette", Palette::named(teams.palette.as_deref().unwrap_or(facts.palette)));
        let langs = checker.choices("lang", &print.lang).unwrap_or_else(|| vec![Lang::of_system()]);
        let paper = checker.choice("paper", &print.paper).unwrap_or(Paper::A4);
        let area = paper.area(checker.number("margin", &print.margin, 0.0..=WIDEST_MARGIN).unwrap_or(0.0));
        let ink = checker.choice("ink", &print.ink).unwrap_or(Ink::Colour);
        let parts = parts(&kit.parts, facts, purpose, checker);
        let stem = match purpose {
            Purpose::Kit => format!("{}-kit", word(&facts.name)),
            Purpose::Batch => format!("{}-kits", word(&facts.name)),
            Purpose::Preview => "team-colours".into(),
        };
        let destination =
            Destination::check(output, &stem, purpose == Purpose::Batch && batch.split.is_some(), area.paper, checker);
        let press = Press {
            voices: langs.into_iter().map(|lang| Voice { lang, game: facts.wording }).collect(),
            area,
            title: kit
                .title
                .as_deref()
                .and_then(|title| checker.words("title", title, limits::TEXT_CHARS))
                .filter(|title| !title.is_empty()),
            poster: kit.poster.as_deref().and_then(|typed| checker.keep("poster", Poster::parse(typed))).flatten(),
            sticks: checker.choice("sticks", &kit.sticks).unwrap_or(stick::Kind::Net),
            stick_length: checker.number("stick-length", &kit.stick_length, stick::LENGTHS),
            card_gsm: checker.number("card-gsm", &kit.card_gsm, 80..=300).unwrap_or(180),
            house_rules: house_rules(&kit.house_rule, checker),
            labelled: purpose == Purpose::Batch,
            members: !batch.no_members,
            studio: Studio::new(text, ink),
        };
        Self { game, press, palette: palette.unwrap_or(Palette::standard()), teams: wishes, parts, destination }
    }
}

fn house_rules(typed: &[String], checker: &mut Checker<'_>) -> Vec<String> {
    if typed.len() > limits::HOUSE_RULES {
        checker.refuse(
            "house-rule",
            format!("{} rules are over the limit of {}", typed.len(), limits::HOUSE_RULES),
            "give fewer",
        );
        return Vec::new();
    }
    typed
        .iter()
        .filter_map(|rule| checker.words("house-rule", rule, limits::TEXT_CHARS))
        .filter(|rule| !rule.is_empty())
        .collect()
}

fn parts(typed: &[String], facts: &Facts, purpose: Purpose, checker: &mut Checker<'_>) -> Vec<&'static str> {
    let teacher = (purpose == Purpose::Batch).then_some("teacher");
    let whole: Vec<&str> = teacher.into_iter().chain(facts.parts.iter().copied()).collect();
    let known = [&whole, facts.extras].concat();
    let asked: Vec<String> = typed
        .iter()
        .flat_map(|list| list.split(','))
        .take(limits::PARTS + 1)
        .map(|name| name.trim().to_lowercase())
        .collect();
    if asked.len() > limits::PARTS {
        checker.refuse(
            "parts",
            format!("the list is over the limit of {}", limits::PARTS),
            "use `yutkit batch --kits N` for many copies",
        );
        return whole;
    }
    let find = |name: &String| match known.iter().find(|known| *known == name) {
        Some(part) => Ok(*part),
        None if name == "teacher" => {
            Err(Problem::new("the teacher's page belongs to a batch", "use `yutkit batch`, or leave it out"))
        }
        None => Err(unknown(name, &known)),
    };
    if asked.is_empty() { whole } else { asked.iter().filter_map(|name| checker.keep("parts", find(name))).collect() }
}

#[cfg(test)]
mod tests;
