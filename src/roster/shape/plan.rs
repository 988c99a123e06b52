//! The role of every column, once the names are settled. A close runner-up is recorded as a doubt.

use super::blocks::Block;
use super::columns::{Column, headed, is_saved};
use super::groups::groupings;
use super::names::Names;

use crate::base::finding::finding;
use crate::base::grouping::{share, tally};
use crate::base::message::message;
use crate::roster::cell::*;

use crate::roster::options::Chosen;
use crate::roster::reading::{ColumnReading, Reason, Role};

pub(crate) struct Plan<'a> {
    pub block: &'a Block<'a>,
    pub columns: &'a [Column<'a>],
    pub chosen: &'a Chosen,
    pub names: Names,
    pub is_saved: bool,
    /// The column of numbers that no two pupils of a class share.
    pub ids: Option<usize>,
    /// Every column, in the order in which they got their roles.
    pub readings: Vec<ColumnReading>,
}

impl<'a> Plan<'a> {
    pub fn new(block: &'a Block, columns: &'a [Column], chosen: &'a Chosen, names: Names) -> Self {
        let (is_saved, ids, readings) = (is_saved(columns), None, Vec::new());
        let mut plan = Self { block, columns, chosen, names, is_saved, ids, readings };
        let Names { columns: named, is_across, doubt, .. } = plan.names.clone();
        let asked = || Some(message!("column-asked").into());
        plan.give(chosen.name, Name, asked());
        for &at in &named {
            let own =
                OF_PUPILS.into_iter().chain([Leader]).find(|&it| columns[at].meaning.is(&[it]));
            let why = is_across.then(|| message!("column-of-group").into());
            plan.give(Some(at), own.unwrap_or(Name), doubt.clone().map(Reason::Doubt).or(why));
        }
        plan.give(chosen.team.flatten(), Team, asked());
        plan.give(chosen.class.flatten(), Class, asked());
        let joined = headed(columns, ClassAndNumber).filter(|_| chosen.class.is_none());
        let mut rivals = plan.find_groups(Class, chosen.class.is_none() && joined.is_none());
        rivals.extend(plan.find_groups(Team, chosen.team.is_none() && !is_across));
        for &at in chosen.mix.iter().filter(|_| !is_across) {
            plan.give(Some(at), Mix, asked());
        }
        // Beside "First name", a plain "Name" is the family name.
        let is_given = plan.lead().meaning.is(&[Given, AllGiven]);
        let is_whole = !is_given && plan.lead().full_names > 0.7;
        let family = headed(columns, Name).filter(|&at| is_given && columns[at].full_names < 0.5);
        let families = columns.iter().filter(|one| one.meaning.plainly(&[Family]) && !is_whole);
        let own = families.min_by_key(|one| !Pupil.is_within(one.heading)).map(|one| one.index);
        plan.give(own.or(family), Family, None);
        let [class, team] = [Class, Team].map(|kind| plan.column(kind));
        plan.give(joined, ClassAndNumber, None);
        plan.give(headed(columns, Called).filter(|_| chosen.name.is_none()), Called, None);
        plan.give(class.or(joined).and(headed(columns, Grade)), Grade, None);
        plan.give(headed(columns, SchoolNumber), SchoolNumber, None);
        for role in [Table, Colour, Emblem] {
            plan.give(team.and(headed(columns, role)), role, None);
        }
        let numbers = headed(columns, Number).or(columns.iter().position(counts_up));
        plan.give(numbers, Number, Some(message!("column-counts-up").into()));
        let mixes = chosen.mixes_by_sex && team.is_none() && !is_across;
        let sex = columns.iter().position(|one| mixes && gives_sex(one));
        plan.give(sex, Mix, Some(message!("column-of-sex").into()));
        rivals.retain(|&at| ![class, team].iter().any(|&own| seat_alike(columns, own, at)));
        for one in columns.iter().filter(|one| one.filled > 0.0 || !one.heading.is_empty()) {
            let why = match one.cells.is_empty() {
                _ if rivals.contains(&one.index) => finding!("column-like-groups").into(),
                _ if plan.may_hold_pupils(one) => finding!("column-like-names").into(),
                true => message!("column-empty").into(),
                false => message!("column-other").into(),
            };
            plan.give(Some(one.index), None, Some(why));
        }
        let is_id = |one: &&Column| tokens(one.heading).any(|word| folded(word) == "id");
        let mut ids = columns.iter().filter(is_id).filter(|one| plan.role(one.index).is_none());
        let ids = ids.find(|one| !one.is_constant).map(|one| one.index);
        plan.ids = ids.or(plan.column(SchoolNumber)).or(numbers).filter(|_| plan.is_of_one());
        plan
    }

    /// Gives the best column of teams or classes its role, and returns those that scored close.
    fn find_groups(&mut self, kind: Sense, is_open: bool) -> Vec<usize> {
        let (best, close) = match is_open && !self.is_saved {
            true => groupings(self.columns, kind, &self.names.columns),
            false => (headed(self.columns, kind).filter(|_| is_open), Vec::new()),
        };
        self.give(best, kind, None);
        close
    }

    /// Whether nothing explains a column that is written like the names.
    fn may_hold_pupils(&self, column: &Column) -> bool {
        let (lead, is_free) = (self.lead(), self.chosen.name.is_none() && column.cells.len() > 1);
        let is_sure = lead.meaning.is_plain || lead.meaning.is(&[Member]) || lead.has_lists;
        let is_open = column.heading.is_empty() || column.meaning.sense.is_none() && !is_sure;
        let is_alike = column.full_names > 0.7 || column.is_like(lead) && column.filled > 0.7;
        is_free && is_open && is_alike && column.may_be_people()
    }

    /// Gives a column a role, unless it has one already.
    fn give(&mut self, at: Option<usize>, role: impl Into<Role>, why: Option<Reason>) {
        let is_free = |at: &usize| self.readings.iter().all(|given| given.index != *at);
        let Some(index) = at.filter(is_free) else { return };
        let Column { heading, meaning, .. } = self.columns[index];
        let usual = meaning.sense.map_or(message!("column-values"), |_| message!("column-headed"));
        // Headings are shown only if they surely are headings, and not a pupil's private cells.
        let is_said = self.names.is_across || self.chosen.is_by_heading;
        let is_sure = is_said || self.columns.iter().any(|one| one.meaning.is_plain);
        let heading = (is_sure && !heading.is_empty()).then(|| heading.replace('\n', " "));
        let (role, reason) = (role.into(), why.unwrap_or(usual.into()));
        self.readings.push(ColumnReading { index, heading, role, reason });
    }

    /// The first column of names, or of the block if it lists only teams.
    pub fn lead(&self) -> &Column<'a> {
        &self.columns[*self.names.columns.first().unwrap_or(&0)]
    }

    /// Whether each row is of one pupil.
    pub fn is_of_one(&self) -> bool {
        self.names.columns.len() == 1 && !self.lead().has_lists
    }

    /// Whether headings, groups or full names confirm that this is a roster, and not just words.
    pub fn is_certain(&self) -> bool {
        // A table with one name for each class may be of their teachers.
        let is_by_class = self.column(Class).is_some_and(|at| self.columns[at].variety == 1.0);
        let has_roles = [Team, Class, Mix].iter().any(|&role| self.column(role).is_some());
        let has_full_names = self.lead().full_names > 0.7 && self.lead().cells.len() > 1;
        let is_headed = self.names.is_across || self.lead().meaning.is(&OF_PUPILS);
        is_headed || (has_roles || has_full_names) && !is_by_class
    }

    pub fn role(&self, at: usize) -> Role {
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
    let follows = share(numbers.windows(2), |pair| pair[0].checked_add(1) == Some(pair[1]));
    column.meaning.sense.is_none() && follows >= 0.6
}

fn gives_sex(column: &Column) -> bool {
    let is_open = column.meaning.sense.is_none_or(|sense| sense == Gender);
    // One word on nearly every row is something else, such as P for present.
    let words = column.cells.iter().filter(|cell| cell.only.has(Gender)).map(|cell| cell.text);
    let has_both = tally(words).len() > 1 && column.says(&[Gender]) > 0.9;
    let holds_it = is_open && column.filled > 0.7 && has_both;
    (holds_it || Mix.is_within(column.heading)) && column.sizes.len() > 1
}
