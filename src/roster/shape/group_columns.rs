//! Finding a list's columns of classes and teams.

use super::columns::{Columns, LARGEST_TEAM};
use super::profile::Profile;
use super::titles::Titles;
use crate::base::choice::Choice;
use crate::base::finding::{Finding, finding};
use crate::base::message::message;
use crate::roster::cell::kind::{has_letter, number_in};
use crate::roster::cell::label::{GroupKind, is_mascot, with_grade};
use crate::roster::cell::words::{Sense, Senses, folded, is_unspaced, tokens};

impl Columns<'_> {
    pub(super) fn find_groups(&mut self, titles: &Titles) -> Result<(), Finding> {
        self.find_headed_classes()?;
        if !self.is_settled(Sense::Team) {
            let teams = Some(self.headed(Sense::Team))
                .filter(|teams| !teams.is_empty() || self.are_our_own());
            let team =
                self.one_of(Sense::Team, teams.unwrap_or_else(|| self.headed(Sense::Table)))?;
            self.give(team, Sense::Team, message!("column-headed"));
        }
        // A table that seats one team is a desk, and no board.
        let seats_teams = |&index: &usize| {
            let table = &self.profiles[index];
            let has_number = |value: &str| tokens(value).any(|word| number_in(word).is_some());
            let is_shared = self.first(Sense::Team).is_some_and(|team| !table.mirrors(team));
            self.are_our_own() || (is_shared && table.share(has_number) > 0.9)
        };
        self.give(
            self.headed(Sense::Table).into_iter().find(seats_teams),
            Sense::Table,
            message!("column-headed"),
        );
        for (sense, kind, titled) in [
            (Sense::Class, GroupKind::Class, &titles.class),
            (Sense::Team, GroupKind::Team, &titles.team),
        ] {
            if !self.is_settled(sense)
                && titled.is_empty()
                && !(sense == Sense::Class && self.has(Sense::ClassAndNumber))
            {
                self.find_by_values(sense, kind);
            }
        }
        self.find_grade();
        Ok(())
    }

    fn find_headed_classes(&mut self) -> Result<(), Finding> {
        if self.is_settled(Sense::Class) {
            return Ok(());
        }
        let mut classes = self.headed(Sense::Class);
        // "Class 3, Section A".
        if let [year, part] = classes[..]
            && self.profiles[year].share(|value| number_in(value).is_some()) > 0.9
            && self.profiles[part].share(|value| value.chars().count() == 1) > 0.9
        {
            self.give([classes.remove(0)], Sense::Grade, message!("column-values"));
        }
        self.give(self.one_of(Sense::Class, classes)?, Sense::Class, message!("column-headed"));
        // Many schools call a class a group.
        let teams = self.headed(Sense::Team);
        let is_class = |&&index: &&usize| {
            let profile = &self.profiles[index];
            profile.labels() == Some(GroupKind::Class)
                && (teams.len() > 1
                    || profile.distinct() == 1
                    || profile.group_size() > LARGEST_TEAM)
        };
        let class = teams.iter().find(is_class).filter(|_| !self.has(Sense::Class)).copied();
        self.give(class, Sense::Class, message!("column-values"));
        Ok(())
    }

    /// Of several columns under headings of one sense, the one that groups the pupils.
    fn one_of(&self, sense: Sense, mut indices: Vec<usize>) -> Result<Option<usize>, Finding> {
        let profile = |index: usize| &self.profiles[index];
        let fullest = indices.iter().map(|&index| profile(index).filled()).fold(0.0, f64::max);
        indices.retain(|&index| profile(index).filled() * 2.0 > fullest);
        if indices.iter().any(|&index| !profile(index).is_constant()) {
            indices.retain(|&index| !profile(index).is_constant());
        }
        // A team's number and its name are one grouping.
        let is_one = |pair: &[usize]| {
            profile(pair[0]).shown.len() > 1 && profile(pair[0]).mirrors(profile(pair[1]))
        };
        if let Some(pair) = indices.windows(2).find(|pair| !is_one(pair)) {
            return Err(self.either(sense, pair));
        }
        Ok(indices
            .iter()
            .copied()
            .find(|&index| profile(index).share(has_letter) > 0.5)
            .or(indices.first().copied()))
    }

    fn find_by_values(&mut self, sense: Sense, kind: GroupKind) {
        let is_open = |profile: &Profile<'_>| {
            profile.meaning.sense.is_none() || profile.meaning.is_any(&[sense, Sense::Remarks])
        };
        // Without a word in it, "1A" on one row alone may be a seat.
        let is_worded =
            |profile: &Profile<'_>| profile.share(|label| Senses::within(label).has(sense)) > 0.5;
        let labelled = self.free(|profile| {
            is_open(profile)
                && profile.labels() == Some(kind)
                && (profile.group_size() >= 2.0 || is_worded(profile))
        });
        let is_like_teams = |profile: &Profile<'_>| {
            profile.meaning.is(Sense::Table) || (is_open(profile) && profile.share(is_mascot) > 0.7)
        };
        let hinted = self.free(|profile| match profile.meaning.is(sense) {
            true => profile.distinct() > 1 && profile.group_size() >= 2.0,
            false => {
                kind == GroupKind::Team && is_like_teams(profile) && profile.looks_like_groups()
            }
        });
        let Some(&index) = labelled.first().or(hinted.first()) else { return };
        let profile = &self.profiles[index];
        let is_unqualified = profile.heading.is_empty()
            || (profile.meaning.sense.is_none() && kind == GroupKind::Team);
        match labelled.len() == 1 && (is_unqualified || profile.distinct() == 1) {
            true => self.give([index], sense, message!("column-values")),
            false => self.give([index], sense, finding!("column-guessed", role = sense.word())),
        }
    }

    fn find_grade(&mut self) {
        let has_class = self.has(Sense::Class) || self.has(Sense::ClassAndNumber);
        let is_year = |profile: &Profile<'_>| {
            // 학년 is never a mark, as "grade" may be.
            let is_sure = profile.meaning.is_plain && profile.heading.starts_with(is_unspaced);
            profile.meaning.is(Sense::Grade)
                && !profile.values.is_empty()
                && (is_sure || (has_class && profile.holds_years()))
        };
        let Some(&index) = self
            .free(is_year)
            .first()
            .filter(|_| !self.has(Sense::Grade) && (has_class || !self.was_asked(Sense::Class)))
        else {
            return;
        };
        // In English a grade may be a mark, and marks do not come in runs.
        let profile = &self.profiles[index];
        let has_bare_classes = self
            .first(Sense::Class)
            .is_some_and(|class| class.share(|value| with_grade("1", value) != value) > 0.0);
        match folded(profile.heading) == "grade"
            && has_bare_classes
            && profile.values.chunk_by(|a, b| a == b).count() > 2 * profile.distinct()
        {
            true => self.give(
                [index],
                Sense::Grade,
                finding!("column-guessed", role = Sense::Class.word()),
            ),
            false => self.give([index], Sense::Grade, message!("column-headed")),
        }
    }
}
