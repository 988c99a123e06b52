//! Saying things on standard error, in the user's language.

use std::io::{self, Write};

use crate::base::audience::{Audience, Problem};
use crate::base::computer::COMPUTER;
use crate::base::finding::Finding;
use crate::base::message::{Message, message};
use crate::base::wording::Lang;

/// Every bad row of a real roster, but not of a hundred thousand.
const MOST_FINDINGS: usize = 500;

#[derive(Clone, Copy)]
pub(super) struct Terminal {
    /// With `--ui-lang`.
    pub asked: Option<Lang>,
}

impl Terminal {
    pub fn person(self) -> Audience {
        Audience { lang: self.asked.unwrap_or_else(|| Lang::of(&COMPUTER)), on_screen: false }
    }

    /// Whatever reads the JSON.
    pub fn program(self) -> Audience {
        Audience::program(self.asked)
    }

    pub fn tell(self, lines: &[Message]) {
        let audience = self.person();
        note(lines.iter().map(|line| audience.say(line)));
    }

    pub fn errors(self, errors: &[Finding]) {
        self.list(errors, Audience::error);
    }

    /// One line for each.
    pub fn warnings(self, warnings: &[Finding]) {
        self.list(warnings, |audience, warning| {
            let Problem { message, hint, .. } = audience.problem(warning);
            audience.say(&message!("warning-line", message = message, hint = hint))
        });
    }

    fn list(self, findings: &[Finding], show: fn(Audience, &Finding) -> String) {
        let (audience, (listed, rest)) = (self.person(), at_most(findings, MOST_FINDINGS));
        note(
            listed
                .iter()
                .map(|finding| show(audience, finding))
                .chain(rest.map(|rest| audience.say(&rest))),
        );
    }
}

/// The start of a list, and a line that counts the rest if there is any to speak of.
pub(super) fn at_most<T>(items: &[T], most: usize) -> (&[T], Option<Message>) {
    match items.len() > most + 1 {
        true => (&items[..most], Some(message!("and-more", count = items.len() - most))),
        false => (items, None),
    }
}

/// If standard error is closed, there is nobody to tell.
fn note(lines: impl Iterator<Item = String>) {
    let _ = io::stderr().write_all(lines.map(|line| line + "\n").collect::<String>().as_bytes());
}
