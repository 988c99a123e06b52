//! What a list's unused columns suggest: a grouping, more names, or someone who is not playing.

use super::columns::Columns;
use super::people::{Verdict, kept, left_out, says_away, set_aside};
use super::profile::Profile;
use super::titles::Titles;
use crate::base::finding::finding;
use crate::base::grouping::tally;
use crate::base::message::message;
use crate::roster::cell::kind::{has_digit, has_letter};
use crate::roster::cell::label::GroupKind;
use crate::roster::cell::words::{Sense, Senses, tokens};
use crate::roster::file::grid::{GridRow, column_letter};
use crate::roster::reading::{Reason, RowRole};

/// With this many columns of marks, they are a register of many days and not today's status.
const REGISTER_COLUMNS: usize = 3;

impl<'a> Columns<'a> {
    /// Why a column is not used, or the doubt about that.
    pub fn why_unused(&self, profile: &Profile<'a>, titles: &Titles) -> Reason {
        if profile.values.is_empty() {
            message!("column-empty").into()
        } else if self.is_ticked_grouping(profile, titles)
            || (is_like_a_grouping(profile) && self.would_regroup(profile, titles))
        {
            finding!("column-like-groups").into()
        } else if !self.was_asked(Sense::Name) && self.may_be_more_names(profile) {
            finding!("column-like-names").into()
        } else {
            message!("column-other").into()
        }
    }

    /// Whether it is the first of some columns of ticks, of which nearly every row has just one.
    fn is_ticked_grouping(&self, profile: &Profile<'a>, titles: &Titles) -> bool {
        let is_ticks = |other: &&Profile<'_>| {
            let is_answer =
                Senses::of(other.heading).any(&[Sense::YesNo, Sense::Away, Sense::Harmless]);
            other.meaning.sense.is_none()
                && !is_answer
                && other.values.len() > 1
                && other.distinct() == 1
                && other.filled() < 0.7
        };
        if self.is_settled(Sense::Team) || !titles.team.is_empty() || !is_ticks(&profile) {
            return false;
        }
        let ticked: Vec<&Profile<'_>> = self.profiles.iter().filter(is_ticks).collect();
        let has_one =
            |&row: &usize| ticked.iter().filter(|other| !other.shown[row].is_empty()).count() == 1;
        let rows = profile.shown.len();
        ticked[0].column == profile.column && (0..rows).filter(has_one).count() * 10 >= rows * 9
    }

    /// Whether using a column would spare forming teams, or would part teams of one name.
    fn would_regroup(&self, profile: &Profile<'a>, titles: &Titles) -> bool {
        let has_classes = self.is_settled(Sense::Class)
            || self.has(Sense::ClassAndNumber)
            || !titles.class.is_empty();
        if let Some(team) = self.first(Sense::Team) {
            return !has_classes
                && !profile.mirrors(team)
                && profile.pairs_with(team) * 2 <= profile.shown.len();
        }
        let parts_classes = self
            .first(Sense::Class)
            .is_none_or(|class| profile.pairs_with(class) > class.pairs_with(class));
        let was_turned_down = self.was_asked(Sense::Class) && profile.meaning.is(Sense::Class);
        !self.is_settled(Sense::Team) && titles.team.is_empty() && parts_classes && !was_turned_down
    }

    fn may_be_more_names(&self, profile: &Profile<'a>) -> bool {
        let is_open = profile.meaning.sense.is_none() || profile.meaning.is(Sense::Gender);
        let Some(names) = self.names() else { return is_open && profile.share(has_letter) > 0.5 };
        let style = names.style();
        // Under a heading, single words may be anything: a town, a hobby.
        let is_telling =
            profile.heading.is_empty() || style.is_distinctive() || self.has_a_team_on_each_row();
        is_open
            && is_telling
            && profile.holds_names()
            && profile.style().is_like(&style)
            && !profile.copies(names)
    }
}

fn is_like_a_grouping(profile: &Profile<'_>) -> bool {
    let others =
        [Sense::Trait, Sense::Guardian, Sense::Gender, Sense::Number, Sense::Family, Sense::Name];
    let is_explained = profile.meaning.is_any(&others) && profile.labels() != Some(GroupKind::Team);
    let is_ticked_team =
        GroupKind::of(profile.heading) == Some(GroupKind::Team) && profile.filled() < 0.8;
    is_ticked_team || (!is_explained && profile.looks_like_groups())
}

/// The value, perhaps blank, that most rows have.
fn usual_value<'a>(profile: &Profile<'a>) -> Option<&'a str> {
    let counts = tally(profile.shown.iter().copied());
    counts
        .into_iter()
        .find(|(_, count)| count * 5 >= profile.shown.len() * 3)
        .map(|(value, _)| value)
}

/// The value that needs no word. Absence does, however common, and so does one of yes and no.
fn unremarkable<'a>(profile: &Profile<'a>) -> Option<&'a str> {
    let is_mixed = profile.shown.iter().any(|value| *value != profile.shown[0]);
    match usual_value(profile) {
        Some(usual) => Some(usual).filter(|usual| !(is_mixed && Sense::Away.is(usual))),
        None if profile.has_sense(&[Sense::YesNo]) => {
            let counts = tally(profile.values.iter().copied());
            profile.values.iter().copied().rev().max_by_key(|value| counts[value])
        }
        None => None,
    }
}

/// Under a heading that we do not know, a few rows have something that the rest have not.
fn is_of_marks(profile: &Profile<'_>) -> bool {
    let has_exceptions = usual_value(profile).is_some() && profile.distinct() > 1;
    let has_news = has_exceptions
        || profile.share(|value| Senses::of(value).any(&[Sense::Away, Sense::Staff])) > 0.0;
    let is_other = profile.share(|value| has_digit(value) && !has_letter(value)) >= 0.5
        || profile.has_sense(&[Sense::Gender])
        || profile.holds_names();
    profile.meaning.sense.is_none() && (profile.filled() < 0.4 || (has_news && !is_other))
}

/// The columns that may say whether someone is playing, each with its usual value if it has one.
pub(super) struct Statuses<'a>(Vec<(usize, Option<&'a str>)>);

impl<'a> Statuses<'a> {
    pub fn of(columns: &Columns<'a>) -> Self {
        let unused = || {
            columns
                .each()
                .filter(|(profile, role)| role.is_none() && !profile.values.is_empty())
                .map(|(profile, _)| profile)
        };
        let marks = Some(unused().filter(|profile| is_of_marks(profile)).collect::<Vec<_>>())
            .filter(|marks| marks.len() < REGISTER_COLUMNS);
        // On a list of staff, the staff are the players.
        let is_all_staff =
            |profile: &Profile<'_>| profile.filled() >= 0.5 && profile.has_sense(&[Sense::Staff]);
        let is_of_roles =
            |profile: &Profile<'_>| usual_value(profile).is_some_and(|role| Sense::Pupil.is(role));
        let remarks = unused().filter(|profile| {
            is_of_roles(profile) || (profile.meaning.is(Sense::Remarks) && !is_all_staff(profile))
        });
        Self(
            remarks
                .chain(marks.into_iter().flatten())
                .map(|profile| (profile.column, unremarkable(profile)))
                .collect(),
        )
    }

    pub fn verdict(&self, row: &GridRow) -> Option<Verdict> {
        let verdict = |&(column, usual): &(usize, Option<&str>)| {
            let text =
                Some(row.shown(column)).filter(|text| !text.is_empty() && Some(*text) != usual)?;
            let (senses, is_short) = (Senses::within(text), tokens(text).count() <= 3);
            let is_harmless =
                senses.any(&[Sense::Harmless, Sense::Leader, Sense::Trait, Sense::Gender])
                    || Sense::Pupil.is(text)
                    || text == "-";
            match usual {
                _ if Sense::Away.is(text) || says_away(senses) => Some(set_aside(Sense::Away)),
                Some(usual)
                    if Sense::Pupil.is(usual) && senses.any(&[Sense::Staff, Sense::Guardian]) =>
                {
                    Some(left_out(message!("row-staff")))
                }
                _ if is_short
                    && senses.any(&[Sense::Staff, Sense::Honorific])
                    && !senses.has(Sense::Guardian) =>
                {
                    Some(set_aside(Sense::Staff))
                }
                Some(_) if !is_harmless || Sense::YesNo.is(text) => {
                    Some(kept(finding!("row-marked", column = column_letter(column))))
                }
                _ => None,
            }
        };
        self.0.iter().filter_map(verdict).min_by_key(|(role, _)| *role == RowRole::Kept)
    }
}
