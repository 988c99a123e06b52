//! The labels of teams and classes.

use super::name::{has_korean_surname, is_korean_name};
use super::signs::{has_digit, is_count, is_quotable, number_in, pattern, whole_number};
use super::words::Sense::{self, *};
use super::words::{Senses, tokens};
use crate::base::limits;
use crate::base::typed::is_hangul;
use crate::roster::group_name::is_a_colour;
use crate::teams::emblem::Emblem;

/// A text with one of these words is a heading or a title, such as "Team leader" or "Class list".
const NOT_IN_LABELS: [Sense; 12] =
    [Title, Name, Member, Leader, Staff, Trait, Number, Furniture, Team, Colour, Filler, Gender];

/// `Team` for "1모둠", "Team A" or "호랑이팀", and `Class` for "3-1", "4A" or "Oak class".
pub(crate) fn plain_label(text: &str) -> Option<Sense> {
    if text.len() > 3 * limits::NAME_CHARS || text.contains([':', ',', '\n']) {
        return None;
    }
    // A class may have its teacher in brackets.
    let before = text.split_once('(').filter(|(_, it)| Senses::within(it).any(&[Honorific, Staff]));
    let text = bare_label(before.map_or(text, |it| it.0));
    let words: Vec<&str> = tokens(text).filter(|word| *word != "제").collect();
    let is_mark = |word: &&str| word.chars().count() == 1 || number_in(word).is_some();
    let is_own = |word: &&str| is_mark(word) || !Senses::of(word).any(&NOT_IN_LABELS);
    let kind = |word: &str, rest: &[&str]| {
        let senses = Senses::of(word);
        // "Mesa 2" is a table, and Ana Mesa a pupil.
        let is_a_name = senses.has(AlsoAName) && !rest.iter().any(is_mark);
        let kind = if senses.any(&[Team, Table]) { Some(Team) } else { senses.first(&[Class]) };
        kind.filter(|_| !is_a_name && !senses.has(Title) && rest.iter().all(is_own))
    };
    let year_and_part = pattern!(r"^\d\d?( ?- ?\d\d?|(/\d)?[- ]?[A-Za-z])$");
    match words[..] {
        [only] if only.ends_with("모둠") || only.ends_with('팀') => {
            (!Team.is(only)).then_some(Team)
        }
        [year, _] | [year, _, _] if has_digit(year) && year_and_part.is_match(text) => Some(Class),
        // "김가람 1모둠" is a pupil and her team.
        [name, _, team] if is_korean_name(name) && Team.is(team) => None,
        // "Year 4 Wattle" and "Grade 3 class 1".
        [grade, year, _] | [grade, year, _, _] if Grade.is(grade) && is_mark(&year) => {
            words[2..].iter().all(is_own).then_some(Class)
        }
        [first, ref between @ .., last] if between.len() < 3 => {
            // 조 and 반 are surnames too, and a short name is often spaced out, as in "조 은".
            let is_a_surname =
                has_korean_surname(first) && first.len() == 3 && !words[1].is_ascii();
            let leads = !first.starts_with(is_hangul) || is_mark(&words[1]) && !is_a_surname;
            kind(first, &words[1..]).filter(|_| leads).or(kind(last, &words[..=between.len()]))
        }
        _ => None,
    }
}

/// Like `plain_label`, but also accepts labels that could be names, such as 나조 or 장미반.
/// Only the neighbouring cells can show that such a text is a label.
pub(crate) fn possible_label(text: &str) -> Option<Sense> {
    plain_label(text).or(name_like_label(text))
}

pub(super) fn name_like_label(text: &str) -> Option<Sense> {
    let is_one_word = text.chars().count() > 1 && text.chars().all(is_hangul);
    let team = text.ends_with(['조', '편']).then_some(Team);
    team.or(text.ends_with('반').then_some(Class)).filter(|_| is_one_word)
}

/// Strips the signs round a label, and a count or a private word in brackets after it.
pub(crate) fn bare_label(label: &str) -> &str {
    let is_aside = |it: &str| is_count(it) || number_in(it).is_some() || Private.is_within(it);
    let label = label.rsplit_once('(').filter(|it| is_aside(it.1)).map_or(label, |it| it.0);
    label.trim_matches(|c: char| "[]<>【】〈〉*#■□●○◆▶=: ".contains(c))
}

/// Whether a text names an animal, a thing or a colour, which suggests a team and not a pupil.
pub(crate) fn is_mascot(text: &str) -> bool {
    is_quotable(text) && (is_a_colour(text) || Emblem::suggested_by(text).is_some())
}

pub(crate) fn is_label_or_mascot(text: &str) -> bool {
    possible_label(text).is_some() || is_mascot(text)
}

/// The class that a title, a sheet or a file is named after.
pub(crate) fn class_in_title(title: &str) -> Option<String> {
    let numbered = pattern!(
        r"(?i)(?:^|\D)(\d)(?: ?(?:학년|年)[ _]?|-)(\d{1,2}) ?(?:반|組|班)"
        r"|(?:^|[^\d-])(\d)-(\d{1,2})(?:$|[^\d-])"
        r"|\b(?:grade|year) (\d{1,2})\W+(?:class|section) (\w{1,2})\b"
    );
    let named = pattern!(
        r"(?:^|\D)(\d{1,2} ?반)"
        r"|(?i:\b(?:class|luokka|klass|klasse|form):? (\d{1,2}(?:/\d)?[a-z]?)\b)"
        r"|\b(\d{1,2}(?:/\d)?[A-Z])\b"
    );
    // Most cells are spared the search, which is slow.
    let is_sign = |c: char| c.is_ascii_alphabetic() || "-반組班".contains(c);
    let title = Some(title).filter(|title| has_digit(title) && title.contains(is_sign))?;
    let found = numbered.captures(title).or_else(|| named.captures(title))?;
    let parts = found.iter().skip(1).flatten().map(|part| whole_number(part.as_str()));
    Some(parts.collect::<Vec<_>>().join("-"))
}

/// The year group in a title such as "2026학년도 3학년 명렬표".
pub(crate) fn grade_in_title(title: &str) -> Option<&str> {
    let grade = pattern!(r"(?i)(?:^|\D)(\d) ?학년(?:$|[^도])|\b(?:grade|year) (\d{1,2})\b");
    Some(grade.captures(title)?.iter().skip(1).flatten().next()?.as_str())
}
