//! Pupils to teams, and teams to boards.

use super::cell::label::colour_named_by;
use super::gather::Class;
use super::options::{SHUFFLE, TEAM_SIZE, TEAMS_PER_BOARD};
use crate::base::finding::{Finding, Findings, finding};
use crate::base::message::message;
use crate::base::typed::quote;
use crate::base::wording::Phrasebook;
use crate::draw::text::typesetter::Typesetter;
use crate::games::game::Facts;
use crate::options::check::Checker;
use crate::teams::assign::TeamRequest;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Seating {
    pub teams_per_board: usize,
    /// Whether the boards of a saved grouping stand as they are.
    pub keep_tables: bool,
    pub team_size: usize,
    pub shuffle: Option<u64>,
    /// One player a side, and never three at a board.
    pub solo: bool,
}

/// `items` in order, in `groups` runs whose sizes differ by at most one, the larger first.
fn evenly<T>(items: Vec<T>, groups: usize) -> Vec<Vec<T>> {
    let (size, larger) = (items.len() / groups, items.len() % groups);
    let mut items = items.into_iter();
    (0..groups)
        .map(|group| items.by_ref().take(size + usize::from(group < larger)).collect())
        .collect()
}

impl Seating {
    pub fn check(facts: &Facts, checker: &mut Checker<'_>) -> Self {
        let seats = facts.seats.len();
        let teams_per_board = checker.given(&TEAMS_PER_BOARD.within(2..=seats as u64));
        let team_size = checker.value(&TEAM_SIZE);
        if facts.solo && team_size > 1 && checker.values.has(&TEAM_SIZE) {
            checker.refuse(&TEAM_SIZE, finding!("one-player-a-side", game = facts.name));
        }
        Self {
            teams_per_board: teams_per_board.unwrap_or(seats),
            keep_tables: teams_per_board.is_none(),
            team_size,
            shuffle: checker.given(&SHUFFLE),
            solo: facts.solo,
        }
    }

    /// Warns of each option for forming teams that was given, if a roster has its own.
    pub fn warn_of_unused(&self, classes: &[Class], checker: &mut Checker<'_>) {
        let has_own =
            |class: &Class| class.pupils.is_empty() && (!self.solo || self.kept(class).is_some());
        let given = [
            (TEAM_SIZE.spec.name, checker.values.has(&TEAM_SIZE) && !self.solo),
            (SHUFFLE.spec.name, self.shuffle.is_some()),
        ];
        for (option, _) in
            given.into_iter().filter(|(_, is_given)| *is_given && classes.iter().any(has_own))
        {
            checker.findings.warn(finding!("roster-has-teams").in_option(option));
        }
    }

    /// The number and the teams of each of a class's boards. `seats` holds what `--team` said about
    /// each seat.
    pub fn tables(
        &self,
        class: Class,
        seats: &[TeamRequest],
        words: Phrasebook,
        text: &Typesetter,
        findings: &mut Findings,
    ) -> Vec<(usize, Vec<TeamRequest>)> {
        let name = class.name.clone();
        let mut warn = |warning: Finding| {
            findings.warn(name.iter().fold(warning, |warning, name| {
                warning.at(message!("place-class", class = quote(name)))
            }))
        };
        let (are_formed, kept) = (class.teams.is_empty(), self.kept(&class));
        if kept.is_none()
            && self.keep_tables
            && class.teams.iter().any(|(table, _)| table.is_some())
        {
            warn(finding!("tables-changed", seats = self.teams_per_board));
        }
        let mut tables = kept
            .unwrap_or_else(|| (1..).zip(self.boards(self.teams(class, words, text))).collect());
        for (_, table) in &mut tables {
            if table.len() == 1 {
                table.push(TeamRequest::default());
                if !self.solo {
                    warn(finding!("nobody-to-play", team = quote(&table[0].name)));
                }
            }
            for (team, seat) in table.iter_mut().zip(seats) {
                team.colour = team.colour.or(seat.colour);
                team.emblem = team.emblem.take().or_else(|| seat.emblem.clone());
                if are_formed && !self.solo && !seat.name.is_empty() {
                    team.name.clone_from(&seat.name);
                }
            }
            // A player who is called Violet has not asked for that colour.
            for index in (0..table.len()).filter(|_| !are_formed) {
                let named = colour_named_by(&table[index].name)
                    .filter(|_| !table[index].members.contains(&table[index].name));
                table[index].colour =
                    table[index].colour.or(named
                        .filter(|named| table.iter().all(|other| other.colour != Some(*named))));
            }
        }
        tables
    }

    /// The boards of a saved grouping, if they suit this game.
    fn kept(&self, class: &Class) -> Option<Vec<(usize, Vec<TeamRequest>)>> {
        let suits = |table: &[(Option<usize>, TeamRequest)]| {
            table.len() <= self.teams_per_board
                && !(self.solo && table.iter().any(|(_, team)| team.members.len() > 1))
        };
        let kept = |table: &[(Option<usize>, TeamRequest)]| {
            Some((
                table[0].0.filter(|_| suits(table))?,
                table.iter().map(|(_, team)| team.clone()).collect(),
            ))
        };
        let tables = class.teams.chunk_by(|a, b| a.0 == b.0).map(kept);
        (self.keep_tables && class.pupils.is_empty()).then(|| tables.collect())?
    }

    fn teams(&self, class: Class, words: Phrasebook, text: &Typesetter) -> Vec<TeamRequest> {
        let (mut teams, mut pupils): (Vec<TeamRequest>, _) =
            (class.teams.into_iter().map(|(_, team)| team).collect(), class.pupils);
        if self.solo {
            pupils.extend(
                teams.extract_if(.., |team| !team.members.is_empty()).flat_map(|team| team.members),
            );
        }
        if let Some(seed) = self.shuffle {
            fastrand::Rng::with_seed(seed).shuffle(&mut pupils);
        }
        if self.solo || (self.team_size == 1 && pupils.len() > 1) {
            let name = |pupil: &String| {
                if text.can_print(pupil).is_ok() { pupil.clone() } else { String::new() }
            };
            teams.extend(pupils.into_iter().map(|pupil| TeamRequest {
                name: name(&pupil),
                members: vec![pupil],
                ..TeamRequest::default()
            }));
        } else if !pupils.is_empty() {
            let count =
                pupils.len().div_ceil(self.team_size).max(if teams.is_empty() { 2 } else { 1 });
            let formed = (teams.len() + 1..).zip(evenly(pupils, count));
            teams.extend(formed.map(|(number, members)| TeamRequest {
                members,
                ..TeamRequest::named(words.fill(message!("team-numbered", n = number)))
            }));
        }
        teams
    }

    fn boards(&self, teams: Vec<TeamRequest>) -> Vec<Vec<TeamRequest>> {
        let needed = teams.len().div_ceil(self.teams_per_board);
        // No team sits alone: with two to a board and an odd count, one board takes three.
        let boards = if self.solo { needed } else { needed.min(teams.len() / 2) };
        evenly(teams, boards.max(1))
    }
}
