//! Languages, and the wording that `templates/wording` holds for each.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::OnceLock;

use clap::ValueEnum;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Lang {
    Ko,
    En,
    Fi,
}

/// Embeds one topic's wording file in every language, in the order of [`Lang`].
macro_rules! wording {
    ($topic:literal) => {
        $crate::lang::wording!($topic: "ko", "en", "fi")
    };
    ($topic:literal: $($code:literal),*) => {
        $crate::lang::Wording(&[$(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/wording/", $code, "/", $topic, ".json"))
        ),*], [$({ let _ = $code; std::sync::OnceLock::new() }),*])
    };
}
pub(crate) use wording;

type Phrases = HashMap<String, String>;

/// One topic's phrases: the JSON in each language, and the same parsed on first use.
pub(crate) struct Wording(pub &'static [&'static str], pub [OnceLock<Phrases>; Lang::COUNT]);

pub(crate) static COMMON: Wording = wording!("common");

impl Lang {
    const COUNT: usize = 3;

    /// The system's language, or English.
    pub fn of_system() -> Self {
        sys_locale::get_locale()
            .and_then(|locale| Self::from_str(locale.split(['-', '_']).next()?, true).ok())
            .unwrap_or(Self::En)
    }
}

impl Wording {
    pub fn phrases(&self, lang: Lang) -> &Phrases {
        self.1[lang as usize]
            .get_or_init(|| serde_json::from_str(self.0[lang as usize]).expect("embedded wording is valid JSON"))
    }
}

/// A language, with a game's own wording laid over the common wording.
#[derive(Clone, Copy)]
pub(crate) struct Voice {
    pub lang: Lang,
    pub game: &'static Wording,
}

impl Voice {
    pub fn say(&self, key: &str) -> &'static str {
        let found = self.game.phrases(self.lang).get(key).or_else(|| COMMON.phrases(self.lang).get(key));
        debug_assert!(found.is_some(), "no wording for {key}");
        found.map_or("", String::as_str)
    }

    /// Fills a phrase's `{blanks}`. Values are not searched for blanks, since they may be a user's text.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.say(key).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (blank, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let value = values.iter().find(|(name, _)| *name == blank);
            debug_assert!(value.is_some(), "no value for {blank} in {key}");
            filled.extend(value.map(|(_, value)| value.to_string()));
            filled.push_str(rest);
        }
        filled
    }

    /// A phrase whose one blank is `{n}`.
    pub fn numbered(&self, key: &str, n: impl Display) -> String {
        self.fill(key, &[("n", &n)])
    }

    /// Like [`Self::numbered`], but takes `key.one` for a count of one.
    pub fn count(&self, key: &str, n: usize) -> String {
        if n == 1 { self.numbered(&format!("{key}.one"), n) } else { self.numbered(key, n) }
    }
}
