//! Languages, and the wording that `templates/wording` holds for each.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::OnceLock;

use super::choice::{Choice, choice};
use super::host::Host;

macro_rules! languages {
    ($($lang:ident = $code:literal,)*) => {
        choice! {
            pub(crate) enum Lang {
                $($lang = $code,)*
            }
        }

        /// Embeds one topic's wording in every language.
        macro_rules! wording {
            ($topic:literal) => {
                $crate::base::wording::Wording::new([$(include_str!(concat!(
                    env!("CARGO_MANIFEST_DIR"), "/templates/wording/", $code, "/", $topic, ".json"
                ))),*])
            };
        }
        pub(crate) use wording;
    };
}

languages! {
    Ko = "ko",
    En = "en",
    Fi = "fi",
}

const LANGUAGES: usize = Lang::ALL.len();

impl Lang {
    /// The first of the user's languages that we have, or else English.
    pub fn of(host: &dyn Host) -> Self {
        let ours = |locale: &String| Self::from_word(locale.split(['-', '_']).next()?);
        host.locales().iter().find_map(ours).unwrap_or(Self::En)
    }
}

/// Names a phrase. It is always written out whole, so that a test can hold each against the
/// wording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key(pub &'static str);

type Phrases = HashMap<String, String>;

/// One topic's phrases in each language, parsed on first use.
pub(crate) struct Wording {
    sources: [&'static str; LANGUAGES],
    parsed: [OnceLock<Phrases>; LANGUAGES],
}

pub(crate) static COMMON: Wording = wording!("common");

impl Wording {
    pub const fn new(sources: [&'static str; LANGUAGES]) -> Self {
        Self { sources, parsed: [const { OnceLock::new() }; LANGUAGES] }
    }

    pub fn phrases(&self, lang: Lang) -> &Phrases {
        let parse = || serde_json::from_str(self.sources[lang as usize]).expect("wording is JSON");
        self.parsed[lang as usize].get_or_init(parse)
    }
}

/// A language, with a game's own wording laid over the common wording.
#[derive(Clone, Copy)]
pub(crate) struct Phrasebook {
    pub lang: Lang,
    pub game: &'static Wording,
}

impl Phrasebook {
    fn find(&self, key: &str) -> Option<&'static str> {
        [self.game, &COMMON]
            .into_iter()
            .find_map(|wording| wording.phrases(self.lang).get(key))
            .map(String::as_str)
    }

    pub fn say(&self, Key(key): Key) -> &'static str {
        self.find(key).unwrap_or(key)
    }

    /// Fills a phrase's `{blanks}`. Values are not searched for blanks, since they may be a user's
    /// text.
    pub fn fill(&self, key: Key, values: &[(&str, &dyn Display)]) -> String {
        filled(self.say(key), values)
    }

    /// A phrase whose one blank is `{n}`.
    pub fn numbered(&self, key: Key, n: impl Display) -> String {
        self.fill(key, &[("n", &n)])
    }

    /// Like [`Self::numbered`], but takes `key.one` for a count of one.
    pub fn count(&self, key: Key, n: usize) -> String {
        let singular = (n == 1).then(|| self.find(&format!("{}.one", key.0))).flatten();
        filled(singular.unwrap_or(self.say(key)), &[("n", &n)])
    }
}

fn filled(phrase: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = phrase.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (blank, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let value = values.iter().find(|(name, _)| *name == blank);
        filled.extend(value.map(|(_, value)| value.to_string()));
        filled.push_str(rest);
    }
    filled
}
