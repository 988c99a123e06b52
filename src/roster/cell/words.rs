//! The words of `templates/roster-words.json`. A word is one piece of evidence, and a word that is
//! missing there must cost a warning at most.

use std::sync::LazyLock;

use foldhash::HashMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::base::choice::{Choice, choice};
use crate::base::typed::{is_hangul, is_letter, is_letter_or_digit, lowered};

choice! {
    /// What a word can mean. The senses up to `Trait` are those of headings, strongest first.
    pub(crate) enum Sense {
        /// The name that a pupil goes by.
        Called = "called",
        Given = "given",
        /// All given names, of which the first is printed.
        AllGiven = "all-given",
        Family = "family",
        Name = "name",
        Member = "member",
        Leader = "leader",
        ClassAndNumber = "class-and-number",
        Class = "class",
        Team = "team",
        Table = "table",
        Grade = "grade",
        /// 학번, which holds the year and the class.
        SchoolNumber = "school-number",
        Number = "number",
        Colour = "colour",
        Emblem = "emblem",
        Remarks = "remarks",
        /// Whether each pupil is playing, or is a pupil at all.
        Status = "status",
        Guardian = "guardian",
        /// Something else about a pupil, which is never a grouping.
        Trait = "trait",
        /// Heads a column that is spread over the teams. The words are those for sex or gender.
        Mix = "mix",
        /// Ends a database's name for a field, as in "projectTeamName".
        Field = "field",
        Staff = "staff",
        /// May mean a member of staff, a pupil's job, or help that a pupil gets.
        Helper = "helper",
        Honorific = "honorific",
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
        Street = "street",
        /// Labels a total, a date or the like.
        Furniture = "furniture",
        Title = "title",
        /// Adds nothing to a heading or a count.
        Filler = "filler",
        And = "and",
        Versus = "versus",
        /// Names a sheet that is kept beside a class list, such as its timetable.
        SideSheet = "side-sheet",
        Suffix = "suffix",
        KoreanSurname = "korean-surname",
        AlsoAName = "also-a-name",
    }
}

/// No word that we know is longer, in bytes.
const LONGEST_WORD: usize = 60;
/// Only this many tokens of a text are read, which is enough to classify it.
const MOST_TOKENS: usize = 16;

static VOCABULARY: LazyLock<HashMap<String, Senses>> = LazyLock::new(|| {
    let json = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/roster-words.json"));
    let lists: HashMap<&str, Vec<&str>> = serde_json::from_str(json).expect("it is valid JSON");
    let mut vocabulary = HashMap::<_, Senses>::default();
    for &sense in Sense::ALL {
        for word in lists[sense.word()].iter().flat_map(|line| line.split(' ')) {
            // Headings also match without accents. Other words must not, or Nina would match niña.
            let is_heading = sense as u8 <= Sense::Status as u8 && !word.contains(is_unspaced);
            let bare = is_heading.then(|| word.nfd().filter(|c| !is_combining_mark(*c)).collect());
            for word in bare.into_iter().chain([word.to_owned()]) {
                vocabulary.entry(word).or_default().0 |= 1 << sense as u8;
            }
        }
    }
    vocabulary
});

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
pub(crate) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let sort =
        |c: char| is_letter_or_digit(c).then(|| (!is_hangul(c) && c.is_numeric(), is_unspaced(c)));
    (0..MOST_TOKENS).map_while(move |_| {
        text = text.trim_start_matches(|c| sort(c).is_none());
        let first = sort(text.chars().next()?);
        let (token, rest) = text.split_at(text.find(|c| sort(c) != first).unwrap_or(text.len()));
        text = rest;
        Some(token)
    })
}

/// A set of senses.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Senses(u64);

impl Senses {
    pub const NONE: Self = Self(0);

    /// The senses of the whole text, looked up as one word. No word is long or has a digit.
    pub fn of(text: &str) -> Self {
        let may_be_known =
            text.len() <= LONGEST_WORD && !text.bytes().any(|byte| byte.is_ascii_digit());
        may_be_known.then(|| VOCABULARY.get(&folded(text)).copied()).flatten().unwrap_or_default()
    }

    /// The senses of any word, any two adjacent words, or the whole text. Only CJK words are
    /// searched for substrings, so "Alistair" does not match "list".
    pub fn within(text: &str) -> Self {
        let words: Vec<&str> = tokens(text).filter(|word| word.len() <= LONGEST_WORD).collect();
        let mut senses = if words.len() > 2 { Self::of(text).0 } else { 0 };
        words.windows(2).for_each(|two| senses |= Self::of(&two.concat()).0);
        for word in words {
            let letters = Vec::from_iter(word.chars().take_while(|c| is_unspaced(*c)));
            let parts = (2..letters.len().min(6)).flat_map(|length| letters.windows(length));
            parts.for_each(|part| senses |= Self::of(&String::from_iter(part)).0);
            senses |= Self::of(word).0;
        }
        Self(senses)
    }

    /// The senses of a word and of the ends of a compound: peliryhmä, maitoallergia, 활동조.
    pub fn of_endings(word: &str) -> Self {
        let ends = word.char_indices().rev().take(20).map(|(at, _)| &word[at..]);
        let long = ends.filter(|end| end.chars().count() >= 4 || end.starts_with(is_unspaced));
        Self(long.fold(Self::of(word).0, |all, end| all | Self::of(end).0))
    }

    /// The senses of the whole text, plus those that all its words share.
    pub fn throughout(text: &str) -> Self {
        let shared = Self::of_each_word(text).map(|word| word.0).reduce(|a, b| a & b);
        Self(Self::of(text).0 | shared.unwrap_or(0))
    }

    /// The senses of each word, skipping numbers and fillers.
    pub fn of_each_word(text: &str) -> impl Iterator<Item = Self> {
        let words = tokens(text).filter(|word| word.contains(is_letter)).map(Self::of);
        words.filter(|word| !word.has(Sense::Filler))
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u8 != 0
    }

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
}
