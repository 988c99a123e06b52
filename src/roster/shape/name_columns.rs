//! Finding a list's columns of names.

use super::columns::Columns;
use super::profile::Profile;
use super::titles::{is_list_of_names, is_plain_name};
use crate::base::choice::Choice;
use crate::base::finding::{Finding, finding};
use crate::base::message::message;
use crate::roster::cell::heading::OF_PUPILS;
use crate::roster::cell::kind::{has_digit, has_letter, is_private};
use crate::roster::cell::label::is_mascot;
use crate::roster::cell::name::Mention;
use crate::roster::cell::words::Sense;
use crate::roster::reading::Reason;

impl Columns<'_> {
    pub fn names(&self) -> Option<&Profile<'_>> {
        OF_PUPILS.into_iter().chain([Sense::Leader]).find_map(|sense| self.first(sense))
    }

    pub(super) fn find_names(&mut self, is_headed: bool) -> Result<(), Finding> {
        let is_ours = self.are_our_own();
        let believed = |columns: &Self, sense: Sense| {
            let headed = columns.headed(sense).into_iter();
            headed
                .filter(|&index| is_ours || columns.profiles[index].may_hold_names())
                .collect::<Vec<_>>()
        };
        if !self.was_asked(Sense::Name) {
            for sense in [Sense::Called, Sense::Given, Sense::AllGiven] {
                self.give(believed(self, sense).first().copied(), sense, message!("column-headed"));
            }
            let members = self.free(|profile| {
                profile.meaning.is(Sense::Member)
                    && !profile.values.is_empty()
                    && profile.may_hold_names()
            });
            self.give(members, Sense::Member, message!("column-headed"));
            self.give_names(believed(self, Sense::Name), message!("column-headed").into())?;
            let leaders = self.free(|profile| {
                profile.meaning.is(Sense::Leader)
                    && profile.share(is_plain_name) > 0.6
                    && !profile.has_sense(&[Sense::YesNo, Sense::Leader])
            });
            self.give(
                leaders.into_iter().filter(|_| self.has(Sense::Team)).collect::<Vec<_>>(),
                Sense::Leader,
                message!("column-headed"),
            );
        }
        // Many pupils may share a family name.
        let family = self
            .headed(Sense::Family)
            .into_iter()
            .find(|&index| !self.profiles[index].has_sense(&[Sense::Gender]));
        self.give(family, Sense::Family, message!("column-headed"));
        if self.was_asked(Sense::Name) || is_ours {
            return Ok(());
        }
        if self.names().is_none() {
            self.find_names_by_values(is_headed, family)?;
        }
        // With nothing better, the heading's word stands, even over codes.
        if self.names().is_none() {
            let is_lettered = |&index: &usize| {
                let profile = &self.profiles[index];
                !profile.repeats()
                    && profile.share(|text| has_letter(text) && !is_private(text)) > 0.9
            };
            let coded = self.headed(Sense::Name).into_iter().find(is_lettered);
            self.give(coded, Sense::Name, finding!("column-guessed", role = Sense::Name.word()));
        }
        self.find_further_members();
        self.read_colours_as_teams();
        Ok(())
    }

    fn give_names(&mut self, mut indices: Vec<usize>, reason: Reason) -> Result<(), Finding> {
        if self.has_a_team_on_each_row() && (indices.len() > 1 || self.has(Sense::Member)) {
            self.give(indices, Sense::Member, reason);
            return Ok(());
        }
        let first = indices.first().copied();
        indices.retain(|&index| {
            first.is_some_and(|first| {
                index == first || !self.profiles[index].copies(&self.profiles[first])
            })
        });
        if indices.len() > 1 && self.names().is_none() {
            return Err(self.either(Sense::Name, &indices));
        }
        self.give(first, Sense::Name, reason);
        Ok(())
    }

    fn find_names_by_values(
        &mut self,
        is_headed: bool,
        family: Option<usize>,
    ) -> Result<(), Finding> {
        let hinted = self.free(|profile| profile.meaning.is(Sense::Name) && profile.holds_names());
        let is_open = |profile: &Profile<'_>| {
            profile.meaning.sense.is_none() && profile.holds_names() && profile.filled() > 0.5
        };
        // Beside a team, several names in a cell are its pupils, and one name is whoever leads it.
        let lists = self.free(|profile| is_open(profile) && profile.share(is_list_of_names) > 0.6);
        if let [list] = lists[..]
            && self.has_a_team_on_each_row()
        {
            self.give([list], Sense::Member, message!("column-values"));
            return Ok(());
        }
        let strong = self.free(|profile| is_open(profile) && profile.style().has_capitals());
        let is_single = |&index: &usize| !self.profiles[index].style().is_distinctive();
        match (&hinted[..], &strong[..]) {
            ([_, ..], _) => self.give_names(hinted, message!("column-values").into()),
            ([], &[family, given])
                if !is_headed && strong.iter().all(is_single) && !self.has_a_team_on_each_row() =>
            {
                self.give([family], Sense::Family, message!("column-values"));
                self.give([given], Sense::Given, finding!("column-given-names"));
                Ok(())
            }
            ([], [only]) if !is_single(only) || !is_headed => {
                self.give_names(strong, message!("column-values").into())
            }
            ([], []) if family.is_some() => {
                self.give(family, Sense::Name, message!("column-headed"));
                Ok(())
            }
            _ => {
                let found = if strong.is_empty() { self.free(is_open) } else { strong };
                self.give_names(found, finding!("column-guessed", role = Sense::Name.word()).into())
            }
        }
    }

    /// Beside a team's name, further columns of names like the first are its members too.
    fn find_further_members(&mut self) {
        let Some(style) =
            self.names().filter(|_| self.has_a_team_on_each_row()).map(Profile::style)
        else {
            return;
        };
        let further = self.free(|profile| {
            let is_alike = profile.style().is_like(&style)
                || profile.values.len() == 1 && style.fits(&Mention::read(profile.values[0]));
            let is_telling = is_alike && (style.is_distinctive() || has_digit(profile.heading));
            let is_open =
                profile.heading.is_empty() || (profile.meaning.sense.is_none() && is_telling);
            is_open && profile.holds_names()
        });
        self.give(further, Sense::Member, message!("column-values"));
    }

    /// With colours or emblems and no teams, either the colours are the teams or the names are.
    fn read_colours_as_teams(&mut self) {
        if self.is_settled(Sense::Team) || !(self.has(Sense::Colour) || self.has(Sense::Emblem)) {
            return;
        }
        let is_grouping = self.first(Sense::Colour).is_some_and(Profile::repeats);
        let (from, column) = if is_grouping {
            (Sense::Colour, self.first(Sense::Colour))
        } else {
            (Sense::Name, self.first(Sense::Name))
        };
        let index = column.and_then(|column| {
            self.profiles.iter().position(|profile| profile.column == column.column)
        });
        let may_be_pupils =
            |column: &Profile<'_>| column.style().is_distinctive() && column.share(is_mascot) < 0.5;
        let reason: Reason = match is_grouping || column.is_some_and(may_be_pupils) {
            true => finding!("column-guessed", role = Sense::Team.word()).into(),
            false => message!("column-values").into(),
        };
        self.take_back(from);
        self.give(index, Sense::Team, reason);
    }
}
