//! Pupils to teams, and teams to boards.

use super::gather::Class;
use super::options::{SHUFFLE, TEAM_SIZE, TEAMS_PER_BOARD};
use crate::base::problem::{Findings, Problem};
use crate::base::typed::quote;
use crate::base::wording::{Key, Phrasebook};
use crate::draw::text::typesetter::Typesetter;
use crate::games::game::Facts;
use crate::options::check::Checker;
use crate::teams::assign::TeamRequest;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Seating {
    pub teams_per_board: usize,
    /// Whether the boards of a report stand as they are.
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
        let teams_per_board = checker.given(&TEAMS_PER_BOARD.at_most(seats as u64));
        let team_size = checker.value(&TEAM_SIZE);
        if facts.solo && team_size > 1 && checker.values.has(&TEAM_SIZE) {
            let message = format!("{} is one player a side", facts.name);
            checker.refuse(&TEAM_SIZE, Problem::new(message, "leave it out"));
        }
        Self {
            teams_per_board: teams_per_board.unwrap_or(seats),
            keep_tables: teams_per_board.is_none(),
            team_size,
            shuffle: checker.given(&SHUFFLE),
            solo: facts.solo,
        }
    }

    /// The teams at each of a class's boards. `seats` holds what `--team` said about each seat.
    pub fn tables(
        &self,
        class: Class,
        seats: &[TeamRequest],
        words: Phrasebook,
        text: &Typesetter,
        findings: &mut Findings,
    ) -> Vec<Vec<TeamRequest>> {
        let place = class
            .name
            .as_deref()
            .map_or("the roster".into(), |name| format!("class {}", quote(name)));
        let formed_from = class.teams.len();
        let mut tables =
            self.kept(&class).unwrap_or_else(|| self.boards(self.teams(class, words, text)));
        for table in &mut tables {
            if table.len() == 1 {
                table.push(TeamRequest::default());
                if !self.solo {
                    let message = format!(
                        "{} has nobody to play, so its board has a blank opponent",
                        quote(&table[0].name)
                    );
                    findings.warn(
                        Problem::new(
                            message,
                            "add a team, or leave out the team column to have teams formed",
                        )
                        .at(&place),
                    );
                }
            }
            for (team, seat) in table.iter_mut().zip(seats) {
                team.colour = team.colour.or(seat.colour);
                team.emblem = team.emblem.take().or_else(|| seat.emblem.clone());
                if formed_from == 0 && !self.solo && !seat.name.is_empty() {
                    team.name.clone_from(&seat.name);
                }
            }
        }
        tables
    }

    /// The boards of a report, if they suit this game.
    fn kept(&self, class: &Class) -> Option<Vec<Vec<TeamRequest>>> {
        let tables = class.teams.chunk_by(|a, b| a.0 == b.0);
        let suits = |table: &[(Option<usize>, TeamRequest)]| {
            table.len() <= self.teams_per_board
                && table.iter().all(|(number, team)| {
                    number.is_some() && !(self.solo && team.members.len() > 1)
                })
        };
        let stands = self.keep_tables && class.pupils.is_empty() && tables.clone().all(suits);
        stands.then(|| {
            tables.map(|table| table.iter().map(|(_, team)| team.clone()).collect()).collect()
        })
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
        if self.solo {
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
                ..TeamRequest::named(words.numbered(Key("team.numbered"), number))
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
