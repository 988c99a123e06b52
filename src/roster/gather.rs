//! Checks the entries of a reading, and groups them into classes and teams.

use std::path::Path;

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};

use super::cell::signs::{has_digit, has_lost_letters, is_private, is_quotable};
use super::cell::words::Sense;
use super::group_name::{LARGEST_TEAM, is_a_colour, label_key, natural_key};
use super::pupil_name::{PupilName, printed_names};
use super::reading::{BlockReading, Entry, Layout, Reading, Trait};
use super::table_numbers::TableNumbers;
use crate::base::choice::Choice;
use crate::base::finding::{Finding, Findings, finding};
use crate::base::grouping::{grouped, tally};
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::typed::quote;
use crate::colour::rgb::Colour;
use crate::draw::text::typesetter::Typesetter;
use crate::teams::assign::TeamRequest;
use crate::teams::emblem::Emblem;

#[derive(Default)]
pub(crate) struct Class {
    pub name: Option<String>,
    /// The teams that the roster names, each with its table's number if the roster fixes it.
    pub teams: Vec<(Option<usize>, TeamRequest)>,
    /// The pupils of a roster that names no teams.
    pub pupils: Vec<Pupil>,
    /// Every pupil's printed name, paired with the name as the roster gives it.
    pub roll: Vec<(String, PupilName)>,
    /// The teacher seated this class by hand, so no option moves anyone.
    pub is_by_hand: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Pupil {
    pub name: String,
    /// The pupil's value in each column that teams are mixed by.
    pub mix: Vec<Trait>,
}

/// An entry, and the index of its block.
type Placed<'a> = (usize, &'a Entry);

struct Gatherer<'a> {
    blocks: &'a [BlockReading],
    paths: &'a [&'a Path],
    text: &'a Typesetter,
    inputs: &'a mut Inputs,
    emblems: HashMap<String, Result<Emblem, Finding>>,
    /// The errors and warnings of each block, in the order of `blocks`.
    findings: Vec<Findings>,
}

/// Groups a reading's entries into classes, and adds any problems to the findings of its blocks.
pub(super) fn gather(
    reading: &mut Reading,
    paths: &[&Path],
    text: &Typesetter,
    inputs: &mut Inputs,
) -> Vec<Class> {
    let blocks = &reading.blocks;
    let findings = blocks.iter().map(|_| Findings::default()).collect();
    let mut gatherer = Gatherer { blocks, paths, text, inputs, emblems: HashMap::new(), findings };
    let entries = blocks
        .iter()
        .enumerate()
        .flat_map(|(index, block)| block.entries.iter().map(move |entry| (index, entry)));
    // A long roster has few classes, and finding a key is slow.
    let mut keys = HashMap::new();
    let classes = grouped(entries, |&(_, entry)| {
        let key = keys.entry((&entry.class, entry.seat.is_some()));
        key.or_insert_with(|| key_of(&entry.class, entry)).clone()
    });
    let usual = usual_size(&classes);
    let mut classes: Vec<Class> =
        classes.iter().map(|entries| gatherer.class(entries, usual)).collect();
    sort_if_numbered(&mut classes, |class| class.name.as_deref().unwrap_or_default());
    let findings = gatherer.findings;
    reading
        .blocks
        .iter_mut()
        .zip(findings)
        .for_each(|(block, found)| block.findings.absorb(found, |finding| finding));
    classes
}

/// The key for grouping by a label. Typed labels vary in spelling, so they are matched more
/// loosely than those of a saved grouping.
fn key_of(label: &str, entry: &Entry) -> String {
    if entry.seat.is_some() { label.to_lowercase().replace(' ', "") } else { label_key(label) }
}

/// Groups the entries by their text in `cell`, largest group first. Ties keep the roster's order.
fn spellings<'a>(entries: &[Placed<'a>], cell: fn(&Entry) -> &str) -> Vec<Vec<Placed<'a>>> {
    let mut groups = grouped(
        entries.iter().copied().filter(|(_, entry)| !cell(entry).is_empty()),
        |(_, entry)| cell(entry),
    );
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

fn size_of(entries: &[Placed<'_>]) -> usize {
    entries.iter().filter(|(_, entry)| entry.pupil.is_some()).count()
}

fn usual_size(groups: &[Vec<Placed<'_>>]) -> usize {
    let mut sizes: Vec<usize> = groups.iter().map(|group| size_of(group)).collect();
    sizes.sort_unstable();
    sizes.get(sizes.len() / 2).copied().unwrap_or(0)
}

/// Sorts the items by number if every name has one, and otherwise keeps their order.
fn sort_if_numbered<T>(items: &mut [T], name: impl Fn(&T) -> &str) {
    if items.iter().all(|item| has_digit(name(item))) {
        items.sort_by_cached_key(|item| natural_key(name(item)));
    }
}

impl Gatherer<'_> {
    fn refuse(&mut self, (block, entry): Placed<'_>, error: Finding) {
        if self.findings[block].errors.len() < limits::BAD_ROWS {
            self.findings[block].refuse(error.at(self.blocks[block].place_of(entry)));
        }
    }

    fn warn(&mut self, (block, entry): Placed<'_>, warning: Finding) {
        if self.findings[block].warnings.len() < limits::BAD_ROWS {
            self.findings[block].warn(warning.at(self.blocks[block].place_of(entry)));
        }
    }

    fn keep<T>(&mut self, placed: Placed<'_>, result: Result<T, Finding>) -> Option<T> {
        result.map_err(|error| self.refuse(placed, error)).ok()
    }

    /// The commonest spelling of a class's or a team's name, if it has one that can be printed.
    fn label(
        &mut self,
        entries: &[Placed<'_>],
        role: Sense,
        cell: fn(&Entry) -> &str,
    ) -> Option<String> {
        let placed = spellings(entries, cell).first()?[0];
        let label = cell(placed.1);
        self.keep(placed, check_cell(label, role).and_then(|label| self.text.can_print(label)))
            .map(|()| label.into())
    }

    fn class(&mut self, entries: &[Placed<'_>], usual: usize) -> Class {
        let name = self.label(entries, Sense::Class, |entry| &entry.class);
        if let Some(name) = name.as_deref().filter(|_| size_of(entries) == 1 && usual > 3) {
            self.warn(entries[0], finding!("class-of-one", class = quote(name)));
        }
        let printed = self.printed(entries);
        let roll = printed
            .iter()
            .cloned()
            .zip(entries.iter().filter_map(|(_, entry)| entry.pupil.clone()))
            .collect();
        let mut printed = printed.into_iter();
        let named = entries
            .iter()
            .map(|&placed| (placed, placed.1.pupil.as_ref().and_then(|_| printed.next())));
        let (in_teams, mut loose): (Vec<_>, Vec<_>) =
            named.partition(|((_, entry), _)| !entry.team.is_empty() || entry.seat.is_some());
        let mut tables = TableNumbers::of(entries.iter().filter_map(|(_, entry)| entry.table));
        let teams = grouped(in_teams.into_iter(), |&((block, entry), _)| {
            (
                tables.number(block, entry, &self.blocks[block]),
                entry.seat.clone(),
                key_of(&entry.team, entry),
            )
        });
        let (teams, members): (Vec<Vec<Placed<'_>>>, Vec<Vec<Option<String>>>) =
            teams.into_iter().map(|team| team.into_iter().unzip()).unzip();
        let usual = usual_size(&teams);
        let uses = tally(teams.iter().map(|team| team[0].1.team.as_str()));
        let mut requests = Vec::new();
        for (team, members) in teams.iter().zip(members) {
            let (block, first) = team[0];
            let request =
                TeamRequest { members: members.into_iter().flatten().collect(), ..self.team(team) };
            let (size, name) = (request.members.len(), quote(&request.name));
            let is_saved = self.blocks[block].layout == Some(Layout::Report);
            match size {
                _ if size > limits::TEAM_MEMBERS => self.refuse(
                    team[0],
                    finding!("team-too-large", team = name, limit = limits::TEAM_MEMBERS),
                ),
                1 if !is_saved && (usual > 2 || usual > 1 && uses[first.team.as_str()] > 1) => {
                    self.warn(team[0], finding!("team-of-one", team = name))
                }
                _ if size > LARGEST_TEAM
                    && first.seat.is_none()
                    && teams.len() > 1
                    && !is_a_colour(&request.name) =>
                {
                    self.warn(team[0], finding!("team-like-class", team = name, count = size))
                }
                _ => {}
            }
            requests.push((tables.number(block, first, &self.blocks[block]), request));
        }
        // Pupils with no team join the smallest teams, unless they are enough to form their own.
        let joins = loose.len() < usual.max(2);
        for (placed, name) in loose.iter().filter(|_| usual > 0) {
            let name = name.clone().unwrap_or_default();
            self.warn(*placed, finding!("no-team-given", name = quote(&name)));
            let smallest = requests.iter_mut().min_by_key(|(_, team)| team.members.len());
            smallest
                .filter(|_| joins)
                .into_iter()
                .for_each(|(_, team)| team.members.push(name.clone()));
        }
        loose.retain(|_| usual == 0 || !joins);
        match requests.iter().any(|(table, _)| table.is_some()) {
            true => requests.sort_by_key(|(table, _)| *table),
            false => sort_if_numbered(&mut requests, |(_, team)| &team.name),
        }
        Class {
            name,
            teams: requests,
            pupils: loose
                .into_iter()
                .filter_map(|((_, entry), name)| {
                    Some(Pupil { name: name?, mix: entry.mix.clone() })
                })
                .collect(),
            roll,
            is_by_hand: false,
        }
    }

    /// What is printed for each pupil among `entries`.
    fn printed(&mut self, entries: &[Placed<'_>]) -> Vec<String> {
        let pupils: Vec<(Placed<'_>, &PupilName)> =
            entries.iter().filter_map(|&placed| Some((placed, placed.1.pupil.as_ref()?))).collect();
        let printed = printed_names(&pupils.iter().map(|(_, name)| *name).collect::<Vec<_>>());
        let mut seen = HashSet::new();
        for ((placed, name), printed) in pupils.into_iter().zip(&printed) {
            let checked = check_cell(&name.given, Sense::Name).and_then(|_| {
                if is_private(printed) { check_cell(printed, Sense::Name) } else { Ok("") }
            });
            if self.keep(placed, checked).is_none() {
                continue;
            }
            // A name that cannot be printed does not stop a batch.
            if let Err(why) = self.text.can_print(printed) {
                self.warn(placed, finding!("name-unprintable", why = why.what));
            }
            if !seen.insert(printed.to_lowercase()) {
                self.warn(placed, finding!("pupil-twice", name = quote(printed)));
            }
        }
        printed
    }

    fn team(&mut self, entries: &[Placed<'_>]) -> TeamRequest {
        // A lone player's team has the player's name. If that is unprintable, `printed` has warned.
        let is_unprintable_player = |(_, entry): &Placed<'_>| {
            entry.pupil.as_ref().is_some_and(|pupil| pupil.given == entry.team)
                && self.text.can_print(&entry.team).is_err()
        };
        let name = match entries.iter().any(is_unprintable_player) {
            true => String::new(),
            false => self.label(entries, Sense::Team, |entry| &entry.team).unwrap_or_default(),
        };
        let colour = self.agreed(
            entries,
            Sense::Colour,
            |entry| &entry.colour,
            |_, _, typed| Colour::parse(check_cell(typed, Sense::Colour)?),
        );
        let emblem = self.agreed(entries, Sense::Emblem, |entry| &entry.emblem, Self::emblem);
        TeamRequest { colour, emblem, ..TeamRequest::named(name) }
    }

    /// The colour or emblem that most of a team's rows give. A pupil who was moved to it may still
    /// have another team's.
    fn agreed<T: PartialEq>(
        &mut self,
        entries: &[Placed<'_>],
        role: Sense,
        cell: fn(&Entry) -> &str,
        parse: fn(&mut Self, usize, &str) -> Result<T, Finding>,
    ) -> Option<T> {
        let mut chosen: Option<(T, usize)> = None;
        for rows in spellings(entries, cell) {
            let parsed = parse(self, rows[0].0, cell(rows[0].1));
            match (self.keep(rows[0], parsed), &chosen) {
                (Some(value), None) => chosen = Some((value, rows.len())),
                (Some(value), Some((other, count))) if value != *other && rows.len() < *count => {
                    self.warn(rows[0], finding!("outvoted", role = role.word()))
                }
                (Some(value), Some((other, _))) if value != *other => {
                    self.refuse(rows[0], finding!("rows-disagree", role = role.word()))
                }
                _ => {}
            }
        }
        chosen.map(|(value, _)| value)
    }

    /// A picture is looked for beside the roster, then from the working directory, where a report's
    /// paths start.
    fn emblem(&mut self, block: usize, typed: &str) -> Result<Emblem, Finding> {
        if !Emblem::is_path(typed) && !typed.starts_with("data:") {
            check_cell(typed, Sense::Emblem)?;
        }
        let beside = self.paths[self.blocks[block].file].with_file_name(typed);
        let is_beside = Emblem::is_path(typed) && self.inputs.host.identify(&beside).is_some();
        let typed = if is_beside { beside.to_string_lossy().into_owned() } else { typed.into() };
        self.emblems
            .entry(typed)
            .or_insert_with_key(|typed| Emblem::parse(typed, self.inputs))
            .clone()
    }
}

/// Refuses, without quoting it, a cell that may hold something private.
fn check_cell(cell: &str, role: Sense) -> Result<&str, Finding> {
    match () {
        () if is_private(cell) => Err(finding!("cell-private", role = role.word())),
        () if !is_quotable(cell) => {
            Err(finding!("cell-too-long", role = role.word(), limit = limits::NAME_CHARS))
        }
        () if has_lost_letters(cell) => Err(finding!("letters-lost")),
        () => Ok(cell),
    }
}
