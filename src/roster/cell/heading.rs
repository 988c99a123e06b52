//! What a heading says its column holds.

use super::signs::number_in;
use super::words::{Sense::*, *};
use crate::base::choice::Choice;

/// The headings of columns that hold pupils.
pub(crate) const OF_PUPILS: [Sense; 5] = [Called, Given, AllGiven, Name, Member];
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
        let heading = heading.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or_default();
        let plain = plain_sense(heading);
        let is_name = plain.is_none_or(|sense| sense == Family || OF_PUPILS.contains(&sense));
        let adult = whole.first(&[Guardian, Staff]).filter(|_| is_name);
        // A qualified heading such as 이름(한자) is not plain, so a plain 이름 beats it.
        let is_plain = plain.is_some() && !(is_name && whole.has(Trait));
        Self { sense: adult.or(plain).or_else(|| hinted_sense(heading)), is_plain }
    }

    pub fn is(self, senses: &[Sense]) -> bool {
        self.sense.is_some_and(|sense| senses.contains(&sense))
    }

    pub fn plainly(self, senses: &[Sense]) -> bool {
        self.is_plain && self.is(senses)
    }
}

fn plain_sense(heading: &str) -> Option<Sense> {
    let words: Vec<&str> = tokens(heading).filter(|word| !Filler.is(word)).collect();
    // "Name of team", "Group ID" and "Year and class" say no more than their main word.
    let says_only = |&main: &Sense| {
        let adds_nothing = |it: Senses| it.any(&[main, Name, Number, Grade, And]);
        let is_spare = |word: &&str| *word == "ID" || adds_nothing(Senses::of(word));
        let is_other = main == Team && words.iter().any(|word| Pupil.is(word));
        words.iter().all(is_spare) && words.iter().any(|word| main.is(word)) && !is_other
    };
    // "Student's legal first name" and "projectTeamName" end in what they hold.
    let last_two = || Senses::of(&words[words.len().saturating_sub(2)..].concat());
    let as_field = || {
        let ends = Senses::of_endings(&folded(heading));
        ends.first(&[Team, Name]).filter(|_| ends.has(Field) && !Private.is_within(heading))
    };
    (Senses::of(heading).first(&Sense::ALL[..=Trait as usize]))
        .or(["#", "№"].contains(&heading).then_some(Number))
        .or_else(|| [Class, Team, Table, Given, Family].into_iter().find(says_only))
        .or_else(|| words.last().filter(|last| Name.is(last) && says_only(&Name)).and(Some(Name)))
        .or_else(|| last_two().first(&[Called, Given, Family, Name]))
        .or_else(as_field)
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
        _ => within.first(&HINTED).or(Senses::of_endings(words.last()?).first(&[Team, Class])),
    }
}
