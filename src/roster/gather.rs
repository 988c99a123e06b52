//! Entries to classes: each is checked, and put with its team.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use super::cells;
use super::cells::Name;
use super::table::Entry;
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::problem::{Findings, Problem};
use crate::base::typed::{counted, quote};
use crate::colour::rgb::Colour;
use crate::draw::text::typesetter::Typesetter;
use crate::teams::assign::TeamRequest;
use crate::teams::emblem::Emblem;

pub(crate) struct Class {
    pub name: Option<String>,
    /// The teams that the roster names, each with its board if a report fixes it.
    pub teams: Vec<(Option<usize>, TeamRequest)>,
    /// The pupils of a roster that names no teams.
    pub pupils: Vec<String>,
}

#[derive(Default)]
struct Gathering {
    name: String,
    teams: Vec<(Option<usize>, TeamRequest)>,
    team_numbers: HashMap<(Option<usize>, usize, String), usize>,
    /// Each pupil, with the index of their team.
    pupils: Vec<(Option<usize>, Name)>,
}

#[derive(Default)]
pub(super) struct School {
    classes: Vec<Gathering>,
    class_numbers: HashMap<String, usize>,
    emblems: HashMap<String, Result<Emblem, Problem>>,
    /// Keeps the boards of one report apart from another's.
    tables: usize,
}

/// Spellings that differ only in case or spaces are one class or one team.
fn key(name: &str) -> String {
    name.to_lowercase().replace(' ', "")
}

impl School {
    /// Adds one table's entries, and returns their counts for the summary.
    pub fn add(
        &mut self,
        entries: Vec<Entry>,
        folder: &Path,
        text: &Typesetter,
        inputs: &mut Inputs,
        findings: &mut Findings,
    ) -> String {
        let (mut classes, mut teams, mut pupils, first_table) =
            (HashSet::new(), BTreeSet::new(), 0, self.tables);
        for entry in entries {
            if findings.problems.len() > limits::BAD_ROWS {
                break;
            }
            let mut found = Findings::default();
            let class = *self.class_numbers.entry(key(&entry.class)).or_insert_with(|| {
                found.keep(check_label(&entry.class, "class", text));
                self.classes.push(Gathering { name: entry.class.clone(), ..Gathering::default() });
                self.classes.len() - 1
            });
            let table = entry.table.map(|table| first_table + table);
            self.tables = self.tables.max(table.unwrap_or(0));
            let team = (!entry.team.is_empty() || table.is_some()).then(|| {
                let colour = (!entry.colour.is_empty())
                    .then(|| {
                        found.keep(check_cell(&entry.colour, "colour").and_then(Colour::parse))
                    })
                    .flatten();
                let emblem = (!entry.emblem.is_empty())
                    .then(|| found.keep(self.emblem(&entry.emblem, folder, inputs)))
                    .flatten();
                self.classes[class].team(
                    &entry,
                    table,
                    TeamRequest { colour, emblem, ..TeamRequest::named(&entry.team) },
                    text,
                    &mut found,
                )
            });
            if let Some(name) = entry.pupil {
                check_pupil(&name, text, &mut found);
                self.classes[class].pupils.push((team, name));
                pupils += 1;
            }
            classes.insert(class);
            teams.extend(team.map(|team| (class, team)));
            findings.absorb(found, |problem| problem.at(&entry.place));
        }
        for &(class, team) in &teams {
            let team = &self.classes[class].teams[team].1;
            if team.members.len() > limits::TEAM_MEMBERS {
                let message = format!(
                    "team {} has more than the limit of {} pupils",
                    quote(&team.name),
                    limits::TEAM_MEMBERS
                );
                findings.refuse(Problem::new(
                    message,
                    "check that the right column is read as teams, with --team-column",
                ));
            }
        }
        format!(
            "{}, {}, {}",
            counted(classes.len(), "class", "classes"),
            counted(teams.len(), "team", "teams"),
            counted(pupils, "pupil", "pupils")
        )
    }

    /// A picture is looked for beside the roster, then from the working directory, where a report's
    /// paths start.
    fn emblem(
        &mut self,
        typed: &str,
        folder: &Path,
        inputs: &mut Inputs,
    ) -> Result<Emblem, Problem> {
        let beside = Some(folder.join(typed))
            .filter(|path| Emblem::is_path(typed) && inputs.host.identify(path).is_some());
        let typed = beside.map_or(typed.into(), |path| path.to_string_lossy().into_owned());
        let mut parse = |typed: &String| {
            if !Emblem::is_path(typed) && !typed.starts_with("data:") {
                check_cell(typed, "emblem")?;
            }
            Emblem::parse(typed, inputs)
        };
        self.emblems.entry(typed).or_insert_with_key(&mut parse).clone()
    }

    pub fn classes(self) -> Vec<Class> {
        let mut classes: Vec<Class> = self.classes.into_iter().map(Gathering::finish).collect();
        sort_if_numbered(&mut classes, |class| class.name.as_deref().unwrap_or_default());
        classes
    }
}

/// Numbered things go in the order of their numbers, and others stay as they were listed.
fn sort_if_numbered<T>(items: &mut [T], name: impl Fn(&T) -> &str) {
    if items.iter().all(|item| name(item).contains(|c: char| c.is_ascii_digit())) {
        items.sort_by_cached_key(|item| cells::natural_key(name(item)));
    }
}

impl Gathering {
    /// The index of an entry's team, which takes the colour and emblem that any of its rows gives.
    fn team(
        &mut self,
        entry: &Entry,
        table: Option<usize>,
        request: TeamRequest,
        text: &Typesetter,
        findings: &mut Findings,
    ) -> usize {
        let index = *self
            .team_numbers
            .entry((table, entry.seat, key(&request.name)))
            .or_insert_with(|| {
                findings.keep(check_label(&request.name, "team", text));
                self.teams.push((table, TeamRequest::named(&request.name)));
                self.teams.len() - 1
            });
        let team = &mut self.teams[index].1;
        let colours_differ =
            request.colour.is_some_and(|colour| *team.colour.get_or_insert(colour) != colour);
        let emblems_differ = request
            .emblem
            .is_some_and(|emblem| *team.emblem.get_or_insert(emblem.clone()) != emblem);
        for (_, what) in [(colours_differ, "colour"), (emblems_differ, "emblem")]
            .into_iter()
            .filter(|(differs, _)| *differs)
        {
            findings.refuse(Problem::new(
                format!("an earlier row gives this team another {what}"),
                format!("give each team one {what}"),
            ));
        }
        team.members.extend(entry.pupil.as_ref().map(|name| name.given.clone()));
        index
    }

    fn finish(mut self) -> Class {
        let mut uses: HashMap<&str, usize> = HashMap::new();
        self.pupils.iter().for_each(|(_, name)| *uses.entry(&name.given).or_default() += 1);
        self.teams.iter_mut().for_each(|(_, team)| team.members.clear());
        let mut pupils = Vec::new();
        for (team, Name { given, family }) in &self.pupils {
            let printed = match family.chars().next().filter(|_| uses[given.as_str()] > 1) {
                Some('가'..='힣') => format!("{family}{given}"),
                Some(initial) => format!("{given} {initial}."),
                None => given.clone(),
            };
            team.map_or(&mut pupils, |team| &mut self.teams[team].1.members).push(printed);
        }
        if self.teams.iter().all(|(table, _)| table.is_none()) {
            sort_if_numbered(&mut self.teams, |(_, team)| &team.name);
        }
        Class { name: Some(self.name).filter(|name| !name.is_empty()), teams: self.teams, pupils }
    }
}

/// Refuses, without quoting it, a cell that may hold something private.
fn check_cell<'a>(cell: &'a str, what: &str) -> Result<&'a str, Problem> {
    let hint = "check that the right column is being read: --name-column, --team-column and \
        --class-column choose them";
    if cells::is_private(cell) {
        return Err(Problem::new(
            format!("the {what} looks like a personal number or address"),
            hint,
        ));
    }
    if !cells::is_quotable(cell) {
        return Err(Problem::new(
            format!("the {what} is over the limit of {} characters", limits::NAME_CHARS),
            format!("shorten it, or {hint}"),
        ));
    }
    if cell.contains("??") && !cell.contains(char::is_alphabetic) || cell.contains('\u{fffd}') {
        return Err(Problem::new(
            format!("the {what} lost its letters when the file was saved"),
            "save the original again as .xlsx or CSV UTF-8",
        ));
    }
    Ok(cell)
}

fn check_label(label: &str, what: &str, text: &Typesetter) -> Result<(), Problem> {
    text.can_print(check_cell(label, what)?)
}

/// A name that cannot be printed does not stop a batch.
fn check_pupil(name: &Name, text: &Typesetter, findings: &mut Findings) {
    if let Some(Err(problem)) =
        findings.keep(check_cell(&name.given, "name")).map(|given| text.can_print(given))
    {
        findings.warn(Problem::new(
            format!("{}, so this pupil gets a line to write on", problem.message),
            problem.hint,
        ));
    }
}
