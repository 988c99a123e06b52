//! The labels of teams and classes.

use super::kind::{has_digit, is_count, is_quotable, number_in, pattern, whole_number};
use super::words::{Sense, Senses, tokens};
use crate::base::limits;
use crate::base::typed::{is_hangul, is_letter_or_digit, lowered};
use crate::colour::rgb::Colour;
use crate::teams::emblem::Emblem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GroupKind {
    Team,
    Class,
}

impl GroupKind {
    /// What a label's own form shows it to be: "1모둠", "Team A", "호랑이팀"; "3-1", "4A", "Oak class".
    pub fn of(text: &str) -> Option<Self> {
        if text.len() > 3 * limits::NAME_CHARS
            || text.contains([':', ',', '\n'])
            || text.contains('(') && !text.contains(')')
        {
            return None;
        }
        let words: Vec<&str> = tokens(uncounted(text)).filter(|word| *word != "제").collect();
        let is_short = |word: &str| word.len() <= 2 && has_digit(word);
        let is_mark = |word: &str| is_short(word) || word.chars().count() == 1;
        let says = |senses: &[Sense], word: &str, rest: &[&str]| {
            let others = [
                Sense::Title,
                Sense::Name,
                Sense::Member,
                Sense::Leader,
                Sense::Staff,
                Sense::Trait,
                Sense::Number,
                Sense::Furniture,
                Sense::Team,
                Sense::Colour,
                Sense::Filler,
            ];
            let is_own = |word: &&str| is_mark(word) || !Senses::of(word).any(&others);
            // "Mesa 2" is a table, and Ana Mesa a pupil.
            let is_a_name = Sense::AlsoAName.is(word) && !rest.iter().any(|word| is_mark(word));
            Senses::of(word).any(senses) && rest.iter().all(is_own) && !is_a_name
        };
        let named = |senses: &[Sense]| match words[..] {
            [first, ref rest @ ..] if rest.len() <= 3 && !rest.is_empty() => {
                // 조 and 반 are surnames too.
                (says(senses, first, rest) && (!first.starts_with(is_hangul) || is_mark(rest[0])))
                    || says(senses, words[rest.len()], &words[..rest.len()])
            }
            _ => false,
        };
        // The "1" of "3-1" or the "A" of "4A", but not of the date "3.1".
        let is_part_of_a_year = |part: &str| {
            let is_joined = if is_short(part) { text.contains('-') } else { part.len() == 1 };
            part.is_ascii() && is_joined && !text.contains(['.', '/'])
        };
        match words[..] {
            [only] if (only.ends_with("모둠") || only.ends_with('팀')) && !Sense::Team.is(only) => {
                Some(Self::Team)
            }
            [year, part] if is_short(year) && is_part_of_a_year(part) => Some(Self::Class),
            _ if named(&[Sense::Team, Sense::Table]) => Some(Self::Team),
            _ if named(&[Sense::Class]) => Some(Self::Class),
            [grade, year, class, part]
                if Sense::Grade.is(grade)
                    && is_short(year)
                    && Sense::Class.is(class)
                    && is_mark(part) =>
            {
                Some(Self::Class)
            }
            _ => None,
        }
    }

    /// The same for a label that could as well be a name, such as 나조 or 장미반. Only its fellows
    /// can show that it is one.
    pub fn perhaps(text: &str) -> Option<Self> {
        let stem = |end: char| {
            text.strip_suffix(end).filter(|stem| !stem.is_empty() && stem.chars().all(is_hangul))
        };
        let team = stem('조').or(stem('편')).map(|_| Self::Team);
        Self::of(text).or(team).or(stem('반').map(|_| Self::Class))
    }
}

/// Without the signs round a label, or a count after it: "[1모둠] (4명)".
pub(crate) fn uncounted(label: &str) -> &str {
    let counted =
        label.rsplit_once('(').filter(|(_, count)| is_count(count) || number_in(count).is_some());
    let label = counted.map_or(label, |(label, _)| label);
    label.trim_matches(|c: char| "[]<>【】〈〉*#■□●○◆▶=: ".contains(c))
}

/// What is left of a label without its word for a team or a class: 호랑이 of 호랑이팀.
fn core_words(label: &str) -> Vec<String> {
    let label = lowered(label);
    let kinds = [Sense::Team, Sense::Table, Sense::Class, Sense::Grade];
    let stem = |word: &str| {
        let stem = ["모둠", "팀", "조", "편", "반"].iter().find_map(|end| word.strip_suffix(end));
        whole_number(stem.unwrap_or(word))
    };
    tokens(&label).filter(|word| !Senses::of(word).any(&kinds) && *word != "제").map(stem).collect()
}

/// The same for every spelling of one label: "1모둠", "1 모둠" and "01"; "3학년 1반" and "3-1".
pub(crate) fn label_key(label: &str) -> String {
    let words = core_words(label);
    let signs = label.chars().filter(|c| !is_letter_or_digit(*c) && !" -–_./()#,".contains(*c));
    let parted = |word: &String| if has_digit(word) { format!("{word}-") } else { word.clone() };
    match words.is_empty() {
        true => label.to_lowercase(),
        false => words.iter().map(parted).chain(signs.map(String::from)).collect(),
    }
}

/// The colour that a team is named for: Green, Reds, 청팀, 백군, Punaiset.
pub(crate) fn colour_named_by(team: &str) -> Option<Colour> {
    let word = core_words(team).into_iter().filter(|word| word != "the").collect::<String>();
    let changed = |end: &str, to: &str| word.strip_suffix(end).map(|stem| format!("{stem}{to}"));
    let singulars = [changed("set", "nen"), changed("t", ""), changed("s", ""), changed("군", "")];
    [Some(word.clone())]
        .into_iter()
        .chain(singulars)
        .flatten()
        .find_map(|word| Colour::named(&word))
}

/// Named for an animal, a thing or a colour, as teams are and pupils seldom.
pub(crate) fn is_mascot(text: &str) -> bool {
    is_quotable(text) && (colour_named_by(text).is_some() || Emblem::suggested_by(text).is_some())
}

/// The class that a title, a sheet or a file is named after.
pub(crate) fn class_in_title(title: &str) -> Option<String> {
    if !has_digit(title) {
        return None;
    }
    let numbered = pattern!(
        r"(?i)(?:^|\D)(\d)(?: ?(?:학년|年)[ _]?|-)(\d{1,2}) ?(?:반|組|班)"
        r"|(?:^|[^\d-])(\d)-(\d{1,2})(?:$|[^\d-])"
        r"|\b(?:grade|year) (\d{1,2})\W+(?:class|section) (\w{1,2})\b"
    );
    if let Some(found) = numbered.captures(title) {
        let parts: Vec<String> =
            found.iter().skip(1).flatten().map(|part| whole_number(part.as_str())).collect();
        return Some(parts.join("-"));
    }
    let named = pattern!(
        r"(?:^|\D)(\d{1,2} ?반)"
        r"|(?i:\b(?:class|luokka|klass|klasse|form):? (\d{1,2}[a-z]?)\b)|\b(\d{1,2}[A-Z])\b"
    );
    named.captures(title)?.iter().skip(1).flatten().next().map(|class| class.as_str().into())
}

/// The year group in a title such as "2026학년도 3학년 명렬표".
pub(crate) fn grade_in_title(title: &str) -> Option<&str> {
    let found = pattern!(r"(?i)(?:^|\D)(\d) ?학년(?:$|[^도])|\b(?:grade|year) (\d{1,2})\b")
        .captures(title)?;
    Some(found.iter().skip(1).flatten().next()?.as_str())
}

/// 학년 3 with 반 1 is 3-1. A class that says its year already, or has a name, stays as it is.
pub(crate) fn with_grade(grade: &str, class: &str) -> String {
    let bare = whole_number(class.trim_end_matches(['반', '組', '班']).trim());
    let is_bare = number_in(&bare).is_some() || bare.chars().count() == 1;
    if is_bare && !grade.is_empty() { format!("{grade}-{bare}") } else { class.into() }
}

/// Sorts "Team 10" after "Team 2".
pub(crate) fn natural_key(name: &str) -> Vec<(u64, String)> {
    let characters: Vec<char> = name.chars().collect();
    let runs =
        characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| {
        run.parse()
            .map_or_else(|_| (u64::MAX, run.to_lowercase()), |number| (number, String::new()))
    })
    .collect()
}
