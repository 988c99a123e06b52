//! What a heading says its column holds.

use super::signs::number_in;
use super::words::Sense::{self, *};
use super::words::{Senses, folded, tokens};

/// The headings of columns that hold pupils.
pub(crate) const OF_PUPILS: [Sense; 5] = [Called, Given, AllGiven, Name, Member];
/// The senses that a whole heading can have. If it has two, the one listed first wins.
const PLAIN: [&[Sense]; 3] = [
    &[Called, Given, AllGiven, Family, Name, Member, Leader],
    &[ClassAndNumber, Class, Team, Table, Grade, SchoolNumber, Number],
    &[Colour, Emblem, Remarks, Status, Guardian, Trait],
];
/// How a database's names for its fields end. "Group" is not here, since it may be of any kind.
const FIELDS: [(&str, Sense); 6] = [
    ("fullname", Name),
    ("displayname", Name),
    ("teamname", Team),
    ("joukkuenimi", Team),
    ("모둠명", Team),
    ("팀명", Team),
];
/// The senses that one word of a longer heading can hint at, strongest first.
const HINTED: [Sense; 12] =
    [Trait, Leader, Member, Remarks, Status, Table, Team, Class, Number, Grade, Name, Gender];

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Meaning {
    pub sense: Option<Sense>,
    /// The heading says this and no more: "Group", and not "Reading group".
    pub is_plain: bool,
}

impl Meaning {
    pub fn of(heading: &str) -> Self {
        let whole = Senses::within(heading);
        let adult = whole.first(&[Guardian, Staff]);
        let heading = heading.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or_default();
        match plain_sense(heading) {
            Some(sense) if OF_PUPILS.contains(&sense) || sense == Family => {
                // A qualified heading such as 이름(한자) is not plain, so a plain 이름 beats it.
                let is_qualified = whole.has(Trait) && !Trait.is_within(heading);
                Self { sense: adult.or(Some(sense)), is_plain: !is_qualified }
            }
            Some(sense) => Self { sense: Some(sense), is_plain: true },
            None => Self { sense: adult.or_else(|| hinted_sense(heading)), is_plain: false },
        }
    }

    pub fn is(self, sense: Sense) -> bool {
        self.sense == Some(sense)
    }

    pub fn is_any(self, senses: &[Sense]) -> bool {
        self.sense.is_some_and(|sense| senses.contains(&sense))
    }

    pub fn plainly(self, senses: &[Sense]) -> bool {
        self.is_plain && self.is_any(senses)
    }
}

fn plain_sense(heading: &str) -> Option<Sense> {
    let words: Vec<&str> = tokens(heading).filter(|word| !Filler.is(word)).collect();
    // "Student's legal first name" and "projectTeamName" end in what they hold.
    let (ending, whole) = (words[words.len().saturating_sub(2)..].concat(), folded(heading));
    let field = FIELDS.iter().find(|(end, _)| whole.ends_with(end) && !Private.is_within(heading));
    // "Name of team", "Group ID" and "Year and class" say no more than their main word.
    let says_only = |&main: &Sense| {
        let adds_nothing = |word: &&str| {
            let senses = Senses::of(word);
            senses.any(&[main, Name, Number, And]) && (main != Team || !senses.has(Pupil))
                || main == Class && senses.has(Grade)
                || main != Name && *word == "ID"
        };
        words.iter().all(adds_nothing) && words.iter().any(|word| main.is(word))
    };
    let ends_in_name = words.last().is_some_and(|last| Name.is(last));
    let known = PLAIN.iter().find_map(|senses| Senses::of(heading).first(senses));
    known
        .or(["#", "№"].contains(&heading).then_some(Number))
        .or_else(|| [Class, Team, Table, Grade, Given, Family].into_iter().find(says_only))
        .or_else(|| (ends_in_name && says_only(&Name)).then_some(Name))
        .or(Senses::of(&ending).first(&[Called, Given, Family, Name]))
        .or(field.map(|&(_, sense)| sense))
}

fn hinted_sense(heading: &str) -> Option<Sense> {
    let (words, within) = (tokens(heading).collect::<Vec<_>>(), Senses::within(heading));
    match words[..] {
        // "Player 2" and 학생1 each head one of several columns of members.
        [word, number] if Name.is(word) && number_in(number).is_some() => Some(Member),
        // "Maths group" may or may not be the teams, so the column's cells decide.
        _ if within.has(Team) && within.has(Trait) => None,
        // "Please type your name" heads names, although "type" can head a status.
        [_, .., last] if Name.is(last) && within.first(&HINTED) == Some(Status) => Some(Name),
        [.., last] => within.first(&HINTED).or([Team, Class].into_iter().find(|k| k.ends(last))),
        [] => None,
    }
}
