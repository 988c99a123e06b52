//! Who reads a message, and so what it says.

use serde::Serialize;

use super::choice::Choice;
use super::finding::{Finding, Place};
use super::message::{Message, message};
use super::typed::quote;
use super::wording::{Lang, Wording, wording};

pub(crate) static MESSAGES: Wording = wording!("messages");
static ROSTER_MESSAGES: Wording = wording!("roster").quoting(&MESSAGES);
/// What only the command line says.
static TERMINAL_MESSAGES: Wording = wording!("terminal");

#[derive(Debug, Clone, Copy)]
pub(crate) struct Audience {
    pub lang: Lang,
    /// On the make screen a hint names a control, where elsewhere it names a flag.
    pub on_screen: bool,
}

/// One thing that is wrong with a request, or worth a warning.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// What kind of problem it is, such as `unknown-colour`. It is the same in every language.
    pub code: &'static str,
    /// What is wrong, and in which option, file or row.
    pub message: String,
    /// What to do about it.
    pub hint: String,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}\n  hint: {}", self.message, self.hint)
    }
}

impl Audience {
    /// A program, which gets English unless it asks for another language.
    pub fn program(asked: Option<Lang>) -> Self {
        Self { lang: asked.unwrap_or(Lang::En), on_screen: false }
    }

    /// The make screen, which names its language.
    pub fn of_screen(lang: &str) -> Self {
        Self { on_screen: true, ..Self::program(Lang::from_word(lang)) }
    }

    /// The first of a message's `variants` that the wording has.
    fn variant(self, message: &Message, variants: &[Option<&str>]) -> String {
        let topics = [&TERMINAL_MESSAGES, &MESSAGES, &ROSTER_MESSAGES];
        let topic = topics.into_iter().find(|topic| topic.has(self.lang, message.id));
        let say = |&variant| topic?.format(self.lang, message, variant, &|inner| self.say(inner));
        variants[usize::from(!self.on_screen)..].iter().find_map(say).unwrap_or(message.id.into())
    }

    pub fn say(self, message: &Message) -> String {
        self.variant(message, &[Some("screen"), None])
    }

    pub fn place(self, place: &Place) -> String {
        match place {
            Place::Option(name) if self.on_screen => {
                MESSAGES.plain(self.lang, &format!("option-{name}")).unwrap_or(name).into()
            }
            Place::Option(name) => format!("--{name}"),
            Place::Named(name) => name.clone(),
            Place::Said(message) => self.say(message),
        }
    }

    pub fn problem(self, finding: &Finding) -> Problem {
        let places = finding.places.iter().map(|place| self.place(place) + ": ");
        let message = places.chain([self.say(&finding.what)]).collect();
        let hint = self.variant(&finding.what, &[Some("screen-hint"), Some("hint")]);
        let hint = match &finding.suggestion {
            Some(word) => self.say(&message!("did-you-mean", word = quote(word), otherwise = hint)),
            None => hint,
        };
        Problem { code: finding.what.id, message, hint }
    }

    /// As it is shown in a terminal.
    pub fn error(self, finding: &Finding) -> String {
        let Problem { message, hint, .. } = self.problem(finding);
        self.say(&message!("error-lines", message = message, hint = hint))
    }

    pub fn problems(self, findings: &[Finding]) -> Vec<Problem> {
        findings.iter().map(|finding| self.problem(finding)).collect()
    }
}

/// A finding as English, for tests to look into.
#[cfg(test)]
pub(crate) fn in_english(finding: &Finding) -> String {
    let Problem { message, hint, .. } = Audience::program(None).problem(finding);
    format!("{message} ({hint})")
}
