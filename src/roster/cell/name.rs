//! A person's name, and what is typed round it. Only the name is ever printed or quoted.

use super::signs::{has_digit, has_letter, is_private, number_in, pattern};
use super::words::{Sense::*, *};
use crate::base::typed::{is_hangul, is_letter};
use crate::roster::pupil_name::PupilName;

/// The pattern of a name's letters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum NameForm {
    /// A surname and two syllables.
    Korean,
    /// Several words with capitals.
    Full,
    /// One word, with a capital or in a script that has none.
    Single,
    Other,
}

impl NameForm {
    /// `None` for a text that is unlike a name.
    pub fn of(text: &str) -> Option<Self> {
        // A number or a letter may tell two namesakes apart.
        let stem = text.split('(').next()?.trim_end_matches(|c| matches!(c, '0'..='9' | ' '));
        let is_mark = |c| "-'‘’ʻ\"“”.· ・".contains(c) || ('\u{300}'..='\u{1fff}').contains(&c);
        let is_coded = text.bytes().filter(u8::is_ascii_digit).count() > 3 && !is_anonymous(text);
        let is_proper = |word: &str| word.contains(|c: char| is_letter(c) && !c.is_lowercase());
        let (words, letters) = (Vec::from_iter(stem.split(' ')), stem.matches(is_letter).count());
        match words[..] {
            _ if !stem.chars().all(|c| is_letter(c) || is_mark(c)) || is_coded => None,
            _ if is_korean_name(&words.concat()) => Some(Self::Korean),
            _ if stem.starts_with(is_unspaced) && letters <= 5 => Some(Self::Single),
            _ if letters < 2 || words.len() > 6 => None,
            [_, _, _, .., last] if last.len() > 4 && last.ends_with('.') => None,
            _ if stem.starts_with(is_unspaced) => Some(Self::Other),
            [only] if is_proper(only) => Some(Self::Single),
            [first, .., last] if is_proper(first) && is_proper(last) => Some(Self::Full),
            _ => (words.len() < 4).then_some(Self::Other),
        }
    }
}

impl PupilName {
    pub fn form(&self) -> Option<NameForm> {
        let full = || NameForm::of(&self.family).and(Some(NameForm::Full));
        NameForm::of(&self.given).and_then(|it| self.family.is_empty().then_some(it).or_else(full))
    }

    pub fn is_full(&self) -> bool {
        self.form().is_some_and(|form| form <= NameForm::Full)
    }
}

/// Whether a text is three Hangul syllables that start with a surname, like 김가람 or 김가람B.
pub(crate) fn is_korean_name(text: &str) -> bool {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    stem.len() == 9 && stem.chars().all(is_hangul) && has_korean_surname(stem)
}

pub(crate) fn has_korean_surname(text: &str) -> bool {
    text.get(..3).is_some_and(|first| KoreanSurname.is(first))
}

/// Whether a text is a stand-in for a real name, such as 학생0001 or "Pupil 1234".
pub(crate) fn is_anonymous(text: &str) -> bool {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    stem.len() < text.len() && Name.is(stem) && !is_private(text)
}

/// Strips a leading list number or bullet, and returns any number and the remaining text.
pub(crate) fn unnumbered(text: &str) -> (Option<usize>, &str) {
    let prefix = pattern!(
        r"^(?:(?:[(\[#]|[A-Z]{1,3}[-.]? ?|(?:\d학년 ?)?\d\d?반 ?)?"
        r"(\d[\d-]*)(?: ?번[ .]*| ?[.):\]_] ?| - |[ \n])"
        r"|(\d+)([가-힣]{3})(?:$|\()|[-*] |[•·○●▪☐☑☒✓✔□①-⑳] ?)"
    );
    let may_have_one = !text.starts_with(is_letter) || text.is_ascii() && has_digit(text);
    let parts = may_have_one.then(|| prefix.captures(text)).flatten().map(|found| {
        let digits = found.get(1).or(found.get(2)).map_or("", |digits| digits.as_str());
        let start = found.get(3).map_or(found[0].len(), |name| name.start());
        (digits.replace('-', "").parse().ok(), &text[start..])
    });
    parts.filter(|(_, rest)| has_letter(rest)).unwrap_or((None, text))
}

/// A cell or a line that may be one person.
#[derive(Debug, Default)]
pub(crate) struct Mention {
    pub name: PupilName,
    /// The number that stood before it.
    pub number: Option<usize>,
    /// The text other than the name and number. It may be private.
    pub remark: String,
    /// All that comes before a sign that starts a remark.
    pub before_remark: String,
    /// How many words follow the name with no sign before them.
    pub loose_words: usize,
}

impl Mention {
    /// Reads "학생01", "3번 김가람 (반장)", "20301 Ann Ash - asthma" or "Birch, Bo, Jr.".
    pub fn read(text: &str) -> Self {
        let (number, text) = unnumbered(text);
        let mut mention = Self { number, ..Self::default() };
        let text = mention.without_brackets(text);
        // Hyphens, quotation marks and dots are parts of names, and a line may break inside one.
        let starts_a_remark = |&(at, c): &(usize, char)| match c {
            '\n' => PupilName::whole(&text[..at]).is_full(),
            ' ' => text[at + 1..].starts_with(['-', '+', '&', '·', '!']),
            '-' if is_glued_remark(&text[..at], &text[at + 1..]) => true,
            '-' | '.' => text[at..].starts_with("- ") || text[at..].starts_with(".."),
            '‘' | '’' | '“' | '”' | '々' => false,
            '\u{2013}'..='\u{2bff}' | '\u{3001}'..='\u{3020}' | '\u{1f000}'..='\u{1faff}' => true,
            _ => ":;/*|<>=~#".contains(c) && !text.starts_with('<'),
        };
        let mut from_the_name = text.char_indices().skip_while(|(_, c)| !is_letter(*c));
        let end = from_the_name.find(starts_a_remark).map_or(text.len(), |(at, _)| at);
        let (text, remark) = (text[..end].replace('\n', " "), &text[end..]);
        let parts = text.trim_matches(['*', ' ']).split(',').map(str::trim);
        let (suffixes, mut parts): (Vec<&str>, Vec<&str>) =
            parts.filter(|part| !part.is_empty()).partition(|part| Suffix.is(part));
        if parts.len() > 1 && are_family_and_given(parts[0], parts[1]) {
            mention.name.family = parts.remove(0).into();
        }
        mention.name.given = mention.without_loose_words(parts.first().unwrap_or(&""));
        // "Jr." is printed with a whole name. With a given name, it only tells namesakes apart.
        let PupilName { given, family, rest } = &mut mention.name;
        for suffix in suffixes {
            if family.is_empty() { *given += &format!(" {suffix}") } else { *rest += suffix }
        }
        mention.remark.extend(parts.into_iter().skip(1).chain([remark]));
        Self { before_remark: text, ..mention }
    }

    /// Moves bracketed text to the remark, but keeps one letter or two digits: they mark namesakes.
    fn without_brackets(&mut self, text: &str) -> String {
        let (mut kept, mut rest) = (String::new(), text);
        while let Some((before, open)) = rest.split_once(['(', '[', '{', '【']) {
            let (inner, after) = open.split_once([')', ']', '}', '】']).unwrap_or((open, ""));
            kept.push_str(before);
            match (inner.chars().count(), number_in(inner)) {
                (1, _) if Gender.is(inner) => self.name.rest = format!("({inner})"),
                (1, _) | (2, Some(_)) => kept.push_str(&format!("({inner})")),
                _ => self.remark.push_str(&format!("{inner} ")),
            }
            rest = after.trim_start_matches([')', ']']);
        }
        Some(kept + rest).filter(|kept| has_letter(kept)).unwrap_or_else(|| text.into())
    }

    /// Moves words that follow the name with no separator to the remark.
    fn without_loose_words(&mut self, text: &str) -> String {
        // A Korean name has no hyphen in it.
        let is_korean = text.split([' ', '-', '_']).next().is_some_and(is_korean_name);
        let words = text.split(|c| c == ' ' || is_korean && "-_".contains(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let ends_the_name = |&at: &usize| {
            let (before, word, after) = (words[at - 1], words[at], &words[at..]);
            let is_mark = word.chars().count() == 1 && word.is_ascii() || word.starts_with('(');
            // "van der" belongs to the name, since a capital follows it.
            let is_particle = word.len() <= 4 && after.iter().take(3).any(|word| !is_lower(word));
            // In "Bo Birch Nut Allergy", the remark starts before the word that we know.
            after.iter().take(if at > 1 { 3 } else { 1 }).any(|word| is_private_word(word))
                || (!is_mark && (is_korean || has_digit(word) || word.contains('@')))
                || (is_lower(word) && !is_lower(words[0]) && !is_particle)
                || (at > 1 && is_acronym(word) && !words[..at].iter().any(|it| is_acronym(it)))
                || (at > 1 && before.len() > 4 && before.ends_with('.'))
        };
        let end = (1..words.len()).find(ends_the_name).filter(|_| !is_anonymous(text));
        let (name, loose) = words.split_at(end.unwrap_or(words.len()));
        self.loose_words = loose.len();
        self.remark.push_str(&loose.join(" "));
        name.join(" ").trim_end_matches(|c| c == '.' && !loose.is_empty()).into()
    }

    /// The senses of the word before the name, which may be a title such as Mrs or 담임.
    pub fn prefix(&self) -> Senses {
        Senses::of(self.before_remark.split_once(' ').map_or("", |(first, _)| first))
    }

    pub fn has_honorific(&self) -> bool {
        let is_last = |title: &&str| self.name.given.ends_with(title);
        ["선생님", "쌤", "先生", "老师"].iter().any(is_last)
            || self.prefix().any(&[Honorific, Staff])
    }
}

/// "Bo Birch-grommets" has a remark. The syllable after the hyphen in "Kim Min-jeong" is shorter.
fn is_glued_remark(before: &str, after: &str) -> bool {
    let is_long = after.chars().take_while(|c| c.is_lowercase()).count() > 6;
    is_long && before.contains(' ') && !is_lower(before)
}

/// Whether the texts round a comma are one name, and not a name and a remark.
fn are_family_and_given(first: &str, second: &str) -> bool {
    let is_cased_alike = second.starts_with(char::is_lowercase) == is_lower(first);
    let is_whole = first.contains(char::is_lowercase) && first.contains(' ');
    let is_remark = is_whole && is_acronym(second) || second.split(' ').any(is_private_word);
    second.starts_with(is_letter) && is_cased_alike && !is_remark && !is_korean_name(first)
}

/// Only long words are checked as compounds (maitoallergia), which keeps most names fast.
fn is_private_word(word: &str) -> bool {
    if word.len() > 10 { Senses::of_endings(word) } else { Senses::of(word) }.has(Private)
}

fn is_lower(word: &str) -> bool {
    word.contains(char::is_lowercase) && !word.contains(char::is_uppercase)
}

fn is_acronym(word: &str) -> bool {
    let word = word.trim_end_matches('!');
    (2..=5).contains(&word.len()) && word.chars().all(char::is_uppercase) && !Suffix.is(word)
}
