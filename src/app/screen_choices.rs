//! What the make screen offers, and its wording.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::base::choice::Choice;
use crate::base::problem::Findings;
use crate::base::wording::{COMMON, Lang, Wording, wording};
use crate::colour::palettes::Palette;
use crate::draw::text::typesetter::Typesetter;
use crate::games::game::Facts;
use crate::games::list::GAMES;
use crate::kit::options::every_option;
use crate::options::check::Checker;
use crate::options::spec::{Fallback, Spec, Takes};
use crate::options::values::Values;
use crate::teams::emblem::Emblem;

static SCREEN: Wording = wording!("screen");

pub(crate) fn choices() -> Value {
    let emblem = |(emblem, names): (Emblem, _)| json!({ "name": *emblem.name, "labels": names });
    json!({
        "words": words(&[&COMMON, &SCREEN]),
        "games": GAMES.map(game),
        "controls": every_option().into_iter().filter_map(control).collect::<Vec<_>>(),
        "palettes": Palette::all(),
        "emblems": Emblem::catalogue().map(emblem).collect::<Vec<_>>(),
    })
}

fn words(topics: &[&Wording]) -> Value {
    let phrases = |lang: Lang| topics.iter().flat_map(move |topic| topic.phrases(lang));
    let each = |&lang: &Lang| (lang.word(), json!(phrases(lang).collect::<BTreeMap<_, _>>()));
    Lang::ALL.iter().map(each).collect()
}

fn game(facts: &Facts) -> Value {
    let (findings, text) = (&mut Findings::default(), &Typesetter::default());
    let game = (facts.set_up)(&mut Checker { values: &Values::default(), findings, text });
    let parts = game.parts();
    let named = |extra: bool| -> Vec<&str> {
        parts.iter().filter(|part| part.extra == extra).map(|part| part.name).collect()
    };
    json!({
        "name": facts.name,
        "seats": facts.seats.len(),
        "parts": named(false),
        "extras": named(true),
        "options": facts.options.specs.iter().map(|spec| spec.name).collect::<Vec<_>>(),
        "words": words(&[facts.wording]),
    })
}

/// What the screen needs to build an option's control.
fn control(spec: &Spec) -> Option<Value> {
    let (kind, offers) = match spec.takes {
        Takes::Nothing => ("tick", Vec::new()),
        Takes::OneOf(words) | Takes::Word(words) if !words().is_empty() => ("menu", words()),
        Takes::Number { .. } => ("number", Vec::new()),
        Takes::Texts => ("lines", Vec::new()),
        Takes::Text if spec.placeholder == "TEXT" => ("line", Vec::new()),
        _ => ("word", Vec::new()),
    };
    let default = if let Fallback::Value(typed) = spec.fallback { typed } else { "" };
    let section = spec.section?.word();
    Some(json!({
        "name": spec.name,
        "section": section,
        "kind": kind,
        "offers": offers,
        "default": default,
    }))
}
