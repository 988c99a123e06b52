//! The role of every column, once the names are settled. A close runner-up is recorded as a doubt.

use super::columns::{Column, headed};
use super::groups::groupings;
use super::names::Names;
use super::weights::share;
use crate::base::choice::Choice;
use crate::base::finding::{Finding, finding};
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::file::grid::column_letter;
use crate::roster::options::Chosen;
use crate::roster::reading::{ColumnReading, Reason};

pub(crate) struct Plan<'a> {
    pub columns: &'a [Column<'a>],
    pub chosen: &'a Chosen,
    pub names: Names,
    /// The block is a grouping sheet that yutkit saved, so its cells are taken literally.
    pub is_saved: bool,
    /// Whether the headings are surely headings. Only then are they shown.
    pub is_headed: bool,
    /// Every column, in the order in which they got their roles.
    pub readings: Vec<ColumnReading>,
}

/// The column of names, if these are the headings of a grouping sheet.
pub(crate) fn saved_names(columns: &[Column]) -> Option<usize> {
    let is_saved = [Table, Team, Colour, Emblem].iter().all(|&it| headed(columns, it).is_some());
    headed(columns, Name).filter(|_| is_saved)
}

impl<'a> Plan<'a> {
    pub fn of(columns: &'a [Column], chosen: &'a Chosen, names: Names) -> Result<Self, Finding> {
        let Names { columns: named, is_across, doubt, .. } = names.clone();
        let is_plain = columns.iter().any(|one| one.meaning.is_plain);
        let is_headed = is_across || chosen.is_by_heading || is_plain;
        let is_saved = saved_names(columns).is_some();
        let mut plan = Self { columns, chosen, names, is_saved, is_headed, readings: Vec::new() };
        let asked = || Some(message!("column-asked").into());
        plan.give(chosen.name, Name, asked());
        for &at in &named {
            let own =
                columns[at].meaning.sense.filter(|it| OF_PUPILS.contains(it) || *it == Leader);
            let why = is_across.then(|| message!("column-of-group").into());
            plan.give(Some(at), own.unwrap_or(Name), doubt.clone().map(Reason::Doubt).or(why));
        }
        plan.give(chosen.team.flatten(), Team, asked());
        plan.give(chosen.class.flatten(), Class, asked());
        let joined = headed(columns, ClassAndNumber).filter(|_| chosen.class.is_none());
        let mut rivals = Vec::new();
        if chosen.class.is_none() && joined.is_none() {
            rivals.extend(plan.find_groups(Class));
        }
        if chosen.team.is_none() && !is_across {
            rivals.extend(plan.find_groups(Team));
        }
        for &at in &chosen.mix {
            let is_given = plan.give(Some(at).filter(|_| !is_across), Mix, asked());
            is_given.ok_or_else(|| finding!("nothing-to-mix", column = column_letter(at)))?;
        }
        // Beside "First name", a plain "Name" is the family name.
        let is_given = named.iter().any(|&at| columns[at].meaning.is_any(&[Given, AllGiven]));
        let is_whole = !is_given && named.iter().any(|&at| columns[at].full_names > 0.7);
        let family = headed(columns, Name).filter(|&at| is_given && columns[at].full_names < 0.5);
        plan.give(headed(columns, Family).filter(|_| !is_whole).or(family), Family, None);
        let [class, team] = [Class, Team].map(|kind| plan.column(kind));
        for (sense, is_wanted) in [
            (Called, chosen.name.is_none()),
            (ClassAndNumber, joined.is_some()),
            (Grade, class.or(joined).is_some()),
            (SchoolNumber, true),
            (Table, team.is_some()),
            (Colour, team.is_some()),
            (Emblem, team.is_some()),
        ] {
            plan.give(headed(columns, sense).filter(|_| is_wanted), sense, None);
        }
        let numbers = headed(columns, Number).or(columns.iter().position(counts_up));
        plan.give(numbers, Number, Some(message!("column-counts-up").into()));
        if chosen.mixes_by_sex && team.is_none() && !is_across {
            let why = message!("column-of-sex").into();
            plan.give(columns.iter().position(gives_sex), Mix, Some(why));
        }
        rivals.retain(|&at| ![class, team].iter().any(|&own| seat_alike(columns, own, at)));
        for one in columns.iter().filter(|one| one.filled > 0.0 || !one.heading.is_empty()) {
            let why = match one.cells.is_empty() {
                _ if rivals.contains(&one.index) => finding!("column-like-groups").into(),
                _ if chosen.name.is_none() && plan.may_hold_pupils(one) => {
                    finding!("column-like-names").into()
                }
                true => message!("column-empty").into(),
                false => message!("column-other").into(),
            };
            plan.give(Some(one.index), None, Some(why));
        }
        Ok(plan)
    }

    /// Gives the best column of teams or classes its role, and returns those that scored close.
    fn find_groups(&mut self, kind: Sense) -> Vec<usize> {
        let (columns, names) = (self.columns, &self.names.columns);
        let (best, close) = match self.is_saved {
            true => (headed(columns, kind), Vec::new()),
            false => groupings(columns, kind, names),
        };
        let is_headed = best.is_some_and(|at| columns[at].meaning.is_plain);
        let is_a_guess = !is_headed && close.contains(&None) && names.len() < 2;
        self.give(
            best,
            kind,
            is_a_guess.then(|| finding!("column-guessed", role = kind.word()).into()),
        );
        close.into_iter().flatten().collect()
    }

    /// Whether nothing explains a column that is written like the names.
    fn may_hold_pupils(&self, column: &Column) -> bool {
        let lead = self.lead();
        let is_sure = lead.meaning.is_plain || lead.meaning.is(Member) || lead.has_lists;
        let is_open = column.heading.is_empty() || column.meaning.sense.is_none() && !is_sure;
        let is_alike = column.full_names > 0.7 || column.is_like(lead) && column.filled > 0.7;
        let is_possible = column.like_names > 0.7 && column.variety > 0.7 && column.streets() < 0.5;
        is_open && is_alike && is_possible && column.cells.len() > 1
    }

    /// Gives a column a role, and fails if it has one already.
    fn give(
        &mut self,
        at: Option<usize>,
        role: impl Into<Option<Sense>>,
        why: Option<Reason>,
    ) -> Option<()> {
        let index = at.filter(|&at| self.readings.iter().all(|given| given.index != at))?;
        let Column { heading, meaning, .. } = self.columns[index];
        let usual = meaning.sense.map_or(message!("column-values"), |_| message!("column-headed"));
        let heading = (self.is_headed && !heading.is_empty()).then(|| heading.replace('\n', " "));
        let (role, reason) = (role.into(), why.unwrap_or(usual.into()));
        self.readings.push(ColumnReading { index, heading, role, reason });
        Some(())
    }

    /// The first column of names, or of the block if it lists only teams.
    pub fn lead(&self) -> &Column<'a> {
        &self.columns[*self.names.columns.first().unwrap_or(&0)]
    }

    pub fn role(&self, at: usize) -> Option<Sense> {
        self.readings.iter().find(|given| given.index == at)?.role
    }

    pub fn column(&self, role: Sense) -> Option<usize> {
        Some(self.readings.iter().find(|given| given.role == Some(role))?.index)
    }

    pub fn text<'r>(&self, row: &Row<'r>, role: Sense) -> &'r str {
        self.column(role).map(|at| row.grid.shown(at)).filter(|it| !is_ditto(it)).unwrap_or("")
    }
}

/// Whether a rival column puts the same pupils together as the column that is used, or as none.
fn seat_alike(columns: &[Column], used: Option<usize>, rival: usize) -> bool {
    let (used, rival) = (used.map_or(&[][..], |at| &columns[at].keys), &columns[rival].keys);
    let first = |keys: &[String], row| keys.iter().position(|key| Some(key) == keys.get(row));
    (0..rival.len()).all(|row| first(used, row).unwrap_or(0) == first(rival, row).unwrap_or(0))
}

fn counts_up(column: &Column) -> bool {
    let numbers: Vec<usize> = column.cells.iter().filter_map(|cell| number_in(cell.text)).collect();
    let follows = |pair: &[usize]| pair[0].checked_add(1) == Some(pair[1]);
    column.meaning.sense.is_none() && share(numbers.windows(2), follows) >= 0.6
}

fn gives_sex(column: &Column) -> bool {
    let is_open = column.meaning.sense.is_none_or(|sense| sense == Gender);
    let holds_it = is_open && column.filled > 0.7 && column.says(&[Gender]) > 0.9;
    (holds_it || Sex.is_within(column.heading)) && column.group_sizes().len() > 1
}
