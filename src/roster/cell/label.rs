//! The labels of teams and classes.

use super::name::has_korean_surname;
use super::signs::{has_digit, is_count, is_quotable, number_in, pattern, whole_number};
use super::words::{Sense::*, *};
use crate::base::typed::is_hangul;
use crate::roster::group_name::is_a_colour;
use crate::teams::emblem::Emblem;

/// A text with one of these words is a heading or a title, such as "Team leader" or "Class list".
const NOT_IN_LABELS: [Sense; 12] =
    [Title, Name, Member, Leader, Staff, Trait, Number, Furniture, Team, Colour, Filler, Gender];

/// `Team` for "1모둠", "Team A" or "호랑이팀", and `Class` for "3-1", "4A" or "Oak class (Mr Yew)".
pub(crate) fn plain_label(text: &str) -> Option<Sense> {
    let text = Some(text).filter(|text| !text.contains([':', ',', '\n']) && is_quotable(text))?;
    let text = bare_label(text.split_once('(').filter(|it| it.1.len() > 3).map_or(text, |it| it.0));
    let words: Vec<&str> = tokens(text).collect();
    let is_mark = |word: &&str| word.chars().count() == 1 || number_in(word).is_some();
    let is_own = |word: &&str| is_mark(word) || !Senses::of(word).any(&NOT_IN_LABELS);
    let kind = |senses: Senses, rest: &[&str]| {
        // "Mesa 2" is a table, and Ana Mesa a pupil.
        let is_other = senses.has(Title) || senses.has(AlsoAName) && !rest.iter().any(is_mark);
        let kind = if senses.any(&[Team, Table]) { Some(Team) } else { senses.first(&[Class]) };
        kind.filter(|_| !is_other && rest.iter().all(is_own))
    };
    let is_year_and_part = || pattern!(r"^\d\d?( ?- ?\d\d?|(/\d)?[- ]?[A-Za-z])$").is_match(text);
    match words[..] {
        [only] if (only.ends_with("모둠") || only.ends_with('팀')) && !Team.is(only) => {
            Some(Team)
        }
        [year, _, ..] if has_digit(year) && is_year_and_part() => Some(Class),
        // "김가람 1모둠" is a pupil and her team.
        [name, _, team] if name.len() > 3 && has_korean_surname(name) && Team.is(team) => None,
        // "Year 4 Wattle" and "Grade 3 class 1".
        [grade, year, _] | [grade, year, _, _] if Grade.is(grade) && is_mark(&year) => {
            words[2..].iter().all(is_own).then_some(Class)
        }
        [first, ref between @ .., last] if between.len() < 3 => {
            // 조 and 반 are surnames too, and a short name is often spaced out, as in "조 은".
            let leads = !first.starts_with(is_hangul) || words[1].is_ascii();
            let before = kind(Senses::of(first), &words[1..]).filter(|_| leads);
            before.or(kind(Senses::of(last), &words[..=between.len()]))
        }
        _ => None,
    }
}

/// Also accepts labels that could be names, such as 나조 or 장미반, so it needs other evidence.
pub(crate) fn possible_label(text: &str) -> Option<Sense> {
    plain_label(text).or(name_like_label(text))
}

pub(super) fn name_like_label(text: &str) -> Option<Sense> {
    let kind = if text.ends_with('반') { Class } else { Team };
    let stem = text.strip_suffix(['조', '편', '반']).filter(|stem| !stem.is_empty())?;
    stem.chars().all(is_hangul).then_some(kind)
}

/// Strips the signs round a label, and a count or a remark in brackets after it.
pub(crate) fn bare_label(label: &str) -> &str {
    let is_remark = |it: &str| it.len() > 3 && it.starts_with(char::is_lowercase);
    let is_aside = |it| is_count(it) || number_in(it).is_some() || is_remark(it);
    let split = label.rsplit_once('(').filter(|it| is_aside(it.1) || Private.is_within(it.1));
    split.map_or(label, |it| it.0).trim_matches(|c| "[]<>【】〈〉*#■□●○◆▶=: ".contains(c))
}

/// Whether a text names an animal, a thing or a colour, which suggests a team and not a pupil.
pub(crate) fn is_mascot(text: &str) -> bool {
    is_quotable(text) && (is_a_colour(text) || Emblem::suggested_by(text).is_some())
}

/// Whether a row of texts suggests teams: all are mascots, or all are English or Finnish plurals.
pub(crate) fn are_like_teams(texts: &[&str]) -> bool {
    let all_end_in = |last| texts.iter().all(|text| text.ends_with(last) && !text.contains(' '));
    let mascots = texts.iter().filter(|text| is_mascot(text)).count();
    // Three names in a row may end alike by chance, as Elias, Lucas and Miles do.
    let are_english = all_end_in('s') && texts.len() + mascots.min(1) > 3;
    mascots == texts.len().max(2) || are_english || all_end_in('t') && texts.len() > 2
}

pub(crate) fn is_label_or_mascot(text: &str) -> bool {
    possible_label(text).is_some() || is_mascot(text)
}

/// The class that a title, a sheet or a file is named after.
pub(crate) fn class_in_title(title: &str) -> Option<String> {
    // Most cells are spared the search, which is slow.
    let is_sign = |c: char| c.is_ascii_alphabetic() || "-반組班".contains(c);
    let title = Some(title).filter(|title| has_digit(title) && title.contains(is_sign))?;
    let class = pattern!(
        r"(?:^|\D)(\d)(?: ?(?:학년|年)[ _]?|-)(\d{1,2}) ?(?:반|組|班)|(?:^|\D)(\d{1,2} ?반)"
        r"|(?:^|[^\d-])(\d)-(\d{1,2})(?:$|[^\d-])|\b(\d{1,2}(?:/\d)?[A-Z])\b"
        r"|(?i)\b(?:grade|year) (\d{1,2})\W+(?:class|section) (\w{1,2})\b"
        r"|\b(period \d)\b|\b(?:class|luokka|klass|klasse|form):? (\d{1,2}(?:[/-]\d\d?)?[a-z]?)\b"
    );
    let found = class.captures(title)?;
    let parts = found.iter().skip(1).flatten().map(|part| whole_number(part.as_str()));
    Some(parts.collect::<Vec<_>>().join("-"))
}

/// The year group in a title such as "2026학년도 3학년 명렬표".
pub(crate) fn grade_in_title(title: &str) -> Option<&str> {
    let grade = pattern!(r"(?i)(?:^|\D)(\d) ?학년(?:$|[^도])|\b(?:grade|year) (\d{1,2})\b");
    Some(grade.captures(title)?.iter().skip(1).flatten().next()?.as_str())
}
