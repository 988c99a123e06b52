//! What one typed line says by itself.

use super::style::NameStyle;
use super::titles::is_plain_name;
use crate::roster::cell::kind::{has_digit, has_letter, number_in};
use crate::roster::cell::label::{GroupKind, uncounted};
use crate::roster::cell::name::{Mention, NameForm, is_korean_name, unnumbered};
use crate::roster::cell::several::listed_names;
use crate::roster::cell::words::Sense;
use crate::roster::file::grid::GridRow;

#[derive(Debug, Default)]
pub(super) struct Line {
    /// What stands before its people: "Tigers" of "Tigers: Ann, Bo".
    pub label: Option<String>,
    /// What follows the label, or else all of it.
    pub rest: String,
    /// Those that `rest` lists.
    pub people: Vec<String>,
    /// Its people were in cells of their own, so there is no doubt that they are several.
    pub has_cells: bool,
    /// A number or a bullet stands before it.
    pub is_itemised: bool,
    pub number: Option<usize>,
}

impl Line {
    pub fn of(row: &GridRow) -> Self {
        let mut cells: Vec<&str> = row.filled().map(|(_, text)| text).collect();
        // Commas have cut "Team 1 (Ann, Bo)" into cells.
        let whole = cells.join(", ");
        if cells[0].contains('(') && !cells[0].contains(')') {
            cells = vec![&whole];
        }
        let number = number_in(cells[0]).filter(|_| cells.len() > 1);
        cells.drain(..usize::from(number.is_some()));
        let (own_number, bare) = unnumbered(cells[0]);
        // In "1 모둠" the number is part of the name.
        let (label, first) = match labelled(cells[0], cells.len() > 1) {
            (Some(label), rest)
                if GroupKind::of(label).is_some()
                    && GroupKind::of(unnumbered(label).1).is_none() =>
            {
                (Some(label), rest)
            }
            _ => Some(labelled(bare, cells.len() > 1))
                .filter(|(label, _)| label.is_some())
                .unwrap_or((None, cells[0])),
        };
        let parts: Vec<&str> = [first]
            .into_iter()
            .chain(cells[1..].iter().copied())
            .filter(|part| !part.is_empty())
            .collect();
        Self {
            label: label.map(|label| uncounted(label).into()),
            rest: parts.join(", "),
            people: parts.iter().flat_map(|part| people_in(part)).collect(),
            has_cells: parts.len() > 2
                || parts.iter().filter(|part| unnumbered(part).0.is_some()).count() > 1,
            is_itemised: number.is_some() || bare != cells[0],
            number: number.or(own_number),
        }
    }
}

/// "담임 홍길동" is one teacher, though spaces may part Korean names.
fn people_in(text: &str) -> Vec<String> {
    match &listed_names(text)[..] {
        [title, _] if Sense::Staff.is(title) => vec![text.into()],
        names => names.to_vec(),
    }
}

/// The label that a text starts with, if any, and the rest of it. `has_more` says that further
/// cells follow.
fn labelled(text: &str, has_more: bool) -> (Option<&str>, &str) {
    let are_several = |rest: &str| has_more || listed_names(rest).len() > 1;
    let split = before_colon(text)
        .or_else(|| before_sign(text, are_several))
        .or_else(|| before_bracket(text))
        .or_else(|| before_space(text, are_several));
    match split {
        Some((label, rest)) => {
            (Some(label.trim().trim_end_matches(|c| c == ')' && !label.contains('('))), rest.trim())
        }
        None if is_group(text) => (Some(text), ""),
        None => (None, text),
    }
}

fn is_group(label: &str) -> bool {
    GroupKind::of(label).is_some()
}

fn before_colon(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once(':')?;
    let is_digit = |c: char| c.is_ascii_digit();
    let is_time = label.ends_with(is_digit) && rest.starts_with(is_digit) && !is_group(label);
    (!label.is_empty() && !is_time).then_some((label, rest))
}

fn before_sign(text: &str, are_several: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    let after_any_label = [" - ", " – ", " — ", "=", "→", "]"];
    // These are in names too, or between them.
    let after_a_group = ["\n", "-"];
    after_any_label.iter().chain(&after_a_group).find_map(|sign| {
        let (label, rest) = text.split_once(sign).filter(|(_, rest)| has_letter(rest))?;
        let leads_list =
            after_any_label.contains(sign) && are_several(rest) && !label.contains(',');
        (leads_list || (is_group(label) && !is_group(text))).then_some((label, rest))
    })
}

fn before_bracket(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.strip_suffix(')')?.split_once('(')?;
    let names = listed_names(rest);
    (has_letter(label)
        && names.len() > 1
        && names.iter().all(|name| is_plain_name(name) && !name.starts_with(char::is_lowercase))
        && !is_korean_name(label.trim()))
    .then_some((label, rest))
}

fn before_space(text: &str, are_several: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    text.match_indices(' ').take(3).map(|(at, _)| text.split_at(at)).find(|(label, rest)| {
        let Some(first) = listed_names(rest)
            .into_iter()
            .next()
            .filter(|_| is_group(label.trim_end_matches([')', '.'])))
        else {
            return false;
        };
        // "Team Red Dragons" is all label.
        let is_no_label = Mention::read(&first).name.form() == Some(NameForm::Korean)
            || are_several(rest)
            || (has_digit(label) && !is_group(text));
        is_plain_name(&first) && is_no_label
    })
}

pub(super) fn style_of(lines: &[Line]) -> NameStyle {
    NameStyle::of(
        lines
            .iter()
            .flat_map(|line| {
                if line.label.is_some() || line.people.len() > 2 {
                    &line.people[..]
                } else {
                    std::slice::from_ref(&line.rest)
                }
            })
            .map(String::as_str),
    )
}
