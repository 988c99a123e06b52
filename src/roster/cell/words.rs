//! The words of `templates/roster-words.json`. A word is one piece of evidence, and a word that is
//! missing there must cost a warning at most.

use std::sync::LazyLock;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::choice::{Choice, choice};
use crate::base::typed::{is_hangul, is_letter, is_letter_or_digit, lowered};

choice! {
    pub(crate) enum Sense {
        Name = "name",
        /// The name that a pupil goes by.
        Called = "called",
        Given = "given",
        /// All given names, of which the first is printed.
        AllGiven = "all-given",
        Family = "family",
        Member = "member",
        Leader = "leader",
        Team = "team",
        Table = "table",
        Class = "class",
        Grade = "grade",
        /// Heads a column that holds both the class and the pupil's number, such as 반/번호.
        ClassAndNumber = "class-and-number",
        Number = "number",
        /// 학번, which holds the year and the class.
        SchoolNumber = "school-number",
        Colour = "colour",
        Emblem = "emblem",
        Remarks = "remarks",
        /// Heads a column that says whether each pupil is playing, or is a pupil at all.
        Status = "status",
        /// Heads something else about a pupil, which is never a grouping.
        Trait = "trait",
        /// Heads a column of sex or gender, which teams are mixed by as a default.
        Sex = "sex",
        /// The role of a column that is spread over the teams. It has no words.
        Mix = "mix",
        Guardian = "guardian",
        Staff = "staff",
        /// A word that may mean a member of staff, a pupil's job, or help that a pupil gets.
        Helper = "helper",
        Honorific = "honorific",
        /// The role of someone who plays.
        Pupil = "pupil",
        Away = "away",
        /// A remark that does not stop anyone playing.
        Harmless = "harmless",
        /// About a pupil's health, support or home, and never part of a name.
        Private = "private",
        Vacant = "vacant",
        Ditto = "ditto",
        Gender = "gender",
        Yes = "yes",
        No = "no",
        /// Ends the name of a street.
        Street = "street",
        /// Labels a total, a date or the like.
        Furniture = "furniture",
        Title = "title",
        /// Adds nothing to a heading.
        Filler = "filler",
        And = "and",
        Suffix = "suffix",
        KoreanSurname = "korean-surname",
        /// A word that has another sense but is also a person's name.
        AlsoAName = "also-a-name",
    }
}

/// No word that we know is longer, in bytes.
const LONGEST_WORD: usize = 60;
/// Only this many tokens of a text are read, which is enough to classify it.
const MOST_TOKENS: usize = 16;

static VOCABULARY: LazyLock<HashMap<String, Senses>> = LazyLock::new(|| {
    let json = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/roster-words.json"));
    let lists: HashMap<&str, Vec<&str>> =
        serde_json::from_str(json).expect("the words are valid JSON");
    let mut vocabulary = HashMap::<_, Senses>::default();
    for &sense in Sense::ALL {
        for word in lists[sense.word()].iter().flat_map(|line| line.split(' ')) {
            debug_assert!(could_be_known(word), "{word}");
            vocabulary.entry(word.to_owned()).or_default().0 |= 1 << sense as u8;
            // Headings also match without accents. Other words must not, or Nina would match niña.
            if sense as u8 <= Sense::Status as u8 && !word.contains(is_unspaced) {
                let bare = word.nfd().filter(|c| !is_combining_mark(*c)).collect();
                vocabulary.entry(bare).or_default().0 |= 1 << sense as u8;
            }
        }
    }
    vocabulary
});

fn could_be_known(text: &str) -> bool {
    text.len() <= LONGEST_WORD && !text.bytes().any(|byte| byte.is_ascii_digit())
}

/// A text as it is compared: its letters and digits, in lower case.
pub(crate) fn folded(text: &str) -> String {
    let mut text = lowered(text);
    text.retain(is_letter_or_digit);
    text
}

/// Whether a character is kana, a CJK ideograph or Hangul, where words may run together.
pub(crate) fn is_unspaced(c: char) -> bool {
    ('\u{3040}'..='\u{9fff}').contains(&c) || is_hangul(c)
}

/// Runs of digits, of letters and of unspaced letters: "3학년 A반" has four.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let sort =
        |c: char| is_letter_or_digit(c).then(|| (!is_hangul(c) && c.is_numeric(), is_unspaced(c)));
    let mut rest = text;
    let next = move || {
        rest = rest.trim_start_matches(|c| sort(c).is_none());
        let first = sort(rest.chars().next()?);
        let token;
        (token, rest) = rest.split_at(rest.find(|c| sort(c) != first).unwrap_or(rest.len()));
        Some(token)
    };
    std::iter::from_fn(next).take(MOST_TOKENS)
}

/// The senses that a text has.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Senses(u64);

impl Senses {
    /// The senses of the whole text, looked up as one word.
    pub fn of(text: &str) -> Self {
        let known = could_be_known(text).then(|| VOCABULARY.get(&folded(text)));
        known.flatten().copied().unwrap_or_default()
    }

    /// The senses of any word, any two adjacent words, or the whole text. Only CJK words are
    /// searched for substrings, so "Alistair" does not match "list".
    pub fn within(text: &str) -> Self {
        let words: Vec<&str> = tokens(text).filter(|word| could_be_known(word)).collect();
        let mut senses = if words.len() > 2 { Self::of(text).0 } else { 0 };
        for (index, word) in words.iter().enumerate() {
            senses |= Self::of(word).0;
            senses |= words.get(index..index + 2).map_or(0, |two| Self::of(&two.concat()).0);
            if word.starts_with(is_unspaced) {
                let letters: Vec<char> = word.chars().collect();
                for part in (2..letters.len().min(6)).flat_map(|length| letters.windows(length)) {
                    senses |= Self::of(&String::from_iter(part)).0;
                }
            }
        }
        Self(senses)
    }

    /// The senses of the whole text, plus those that all its words share, bar numbers and fillers.
    pub fn throughout(text: &str) -> Self {
        let shared = Self::of_each_word(text).reduce(|a, b| Self(a.0 & b.0));
        Self(Self::of(text).0 | shared.unwrap_or_default().0)
    }

    /// The senses of each word, skipping numbers and fillers.
    pub fn of_each_word(text: &str) -> impl Iterator<Item = Self> {
        let words = tokens(text).filter(|word| word.contains(is_letter)).map(Self::of);
        words.filter(|word| !word.has(Sense::Filler))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u8 != 0
    }

    /// The first of `senses` that it has.
    pub fn first(self, senses: &[Sense]) -> Option<Sense> {
        senses.iter().copied().find(|&sense| self.has(sense))
    }

    pub fn any(self, senses: &[Sense]) -> bool {
        self.first(senses).is_some()
    }
}

impl Sense {
    pub fn is(self, text: &str) -> bool {
        Senses::of(text).has(self)
    }

    pub fn is_within(self, text: &str) -> bool {
        Senses::within(text).has(self)
    }

    /// Whether a word, or the end of a compound, has this sense: peliryhmä, maitoallergia, 활동조.
    pub fn ends(self, word: &str) -> bool {
        let is_long = |end: &&str| end.chars().count() >= 4 || end.starts_with(is_unspaced);
        let ends = word.char_indices().take(20).map(|(at, _)| &word[at..]);
        self.is(word) || ends.filter(is_long).any(|end| self.is(end))
    }
}
