//! What the make screen offers, and its wording.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use serde_json::{Value, json};

use crate::base::audience::MESSAGES;
use crate::base::choice::Choice;
use crate::base::finding::Findings;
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
        "words": words(&[&COMMON, &SCREEN, &MESSAGES]),
        "games": GAMES.map(game),
        "controls": every_option().into_iter().filter_map(control).collect::<Vec<_>>(),
        "palettes": Palette::all(),
        "emblems": Emblem::catalogue().map(emblem).collect::<Vec<_>>(),
    })
}

/// Each language's phrases, for those that are plain text and `{blanks}`.
fn words(topics: &[&Wording]) -> Value {
    let phrase = |entry: Entry<&str>| match entry {
        Entry::Message(phrase) if phrase.attributes.is_empty() => {
            Some((phrase.id.name.to_owned(), with_blanks(phrase.value?)?))
        }
        _ => None,
    };
    let phrases = |lang: Lang| {
        let files =
            topics.iter().flat_map(|topic| fluent_syntax::parser::parse(topic.source(lang)));
        files.flat_map(|file| file.body).filter_map(phrase).collect::<Value>()
    };
    Lang::ALL.iter().map(|&lang| (lang.word(), phrases(lang))).collect()
}

fn with_blanks(pattern: Pattern<&str>) -> Option<String> {
    let piece = |element| match element {
        PatternElement::TextElement { value } => Some(String::from(value)),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } => Some(format!("{{{}}}", id.name)),
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.into_iter().map(piece).collect()
}

fn game(facts: &Facts) -> Value {
    let (findings, text) = (&mut Findings::default(), &Typesetter::default());
    let game =
        (facts.set_up)(&mut Checker { values: &Values::default(), findings, text }, &mut |_, _| {
            Ok(Vec::new())
        });
    let parts = game.parts();
    let named = |extra: bool| -> Vec<&str> {
        let each = parts.chunk_by(|a, b| a.name == b.name).map(|named| &named[0]);
        each.filter(|part| part.extra == extra).map(|part| part.name).collect()
    };
    let controls = facts.options.specs.iter().filter(|spec| spec.section.is_some());
    json!({
        "name": facts.name,
        "seats": facts.seats.len(),
        "parts": named(false),
        "extras": named(true),
        "options": controls.map(|spec| spec.name).collect::<Vec<_>>(),
        "words": words(&[facts.wording]),
    })
}

/// What the screen needs to build an option's control.
fn control(spec: &Spec) -> Option<Value> {
    let (kind, offers) = match spec.takes {
        Takes::Nothing => ("tick", Vec::new()),
        Takes::OneOf(words) | Takes::Word(words) if !words().is_empty() => ("menu", words()),
        Takes::Number { .. } => ("number", Vec::new()),
        Takes::Texts | Takes::Words => ("lines", Vec::new()),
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
