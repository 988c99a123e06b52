//! What each column of a block holds.

use std::collections::BTreeSet;

use super::blocks::Block;
use crate::base::grouping::{share, tally};
use crate::roster::cell::*;
use crate::roster::group_name::{LARGEST_TEAM, label_key};

#[derive(Default)]
pub(crate) struct Column<'a> {
    pub index: usize,
    pub heading: &'a str,
    pub meaning: Meaning,
    /// The column's cells in the sampled records, without placeholders and formula errors.
    pub cells: Vec<&'a Cell<'a>>,
    /// Whether each record has something here, and the share that do.
    pub is_filled: Vec<bool>,
    pub filled: f64,
    /// The number of distinct values divided by the number of cells.
    pub variety: f64,
    /// The share of its values that are animals, things or colours.
    pub mascots: f64,
    /// The share of its cells that have a digit.
    pub figures: f64,
    /// The `label_key` of each record's value, which is empty if the record has none.
    pub keys: Vec<String>,
    /// The share of its cells that end like the name of a street.
    pub streets: f64,
    /// How many records have each key.
    pub sizes: Vec<usize>,
    pub has_numbers: bool,
    pub is_constant: bool,
    /// Most cells say "Student" or the like.
    pub has_roles: bool,
    /// Most cells say "Student", "Active", "Yes" or the like.
    pub has_statuses: bool,
    /// A label is written once for its run of rows, so a blank repeats it.
    pub fills_down: bool,
    /// Most cells list several people.
    pub has_lists: bool,
    /// Most cells are "Family, Given".
    pub is_inverted: bool,
    /// How most of its people are written, and the shares that look like names and like full names.
    pub form: Option<NameForm>,
    pub like_names: f64,
    pub full_names: f64,
}

/// Describes each column of a block, starting from column A. Titles and totals are not counted.
pub(crate) fn columns<'a>(block: &Block<'a>) -> Vec<Column<'a>> {
    let mut records = block.sample().to_vec();
    records.retain(|row| match row.cells {
        [first, ..] if block.is_label(first) => false,
        [only] if only.worded >= 0.6 || only.is_group() => block.heading(only.column).1.is(&[Team]),
        _ => true,
    });
    let cells = block.head.iter().chain(block.sample()).flat_map(|row| row.cells);
    let own: BTreeSet<usize> = cells.map(|cell| cell.column).collect();
    let blank = |index| Column { index, ..Column::default() };
    let mut all: Vec<_> = (0..=*own.last().unwrap_or(&0)).map(blank).collect();
    own.into_iter().for_each(|index| all[index].describe(block, &records));

    // If two columns are headed as classes ("Class", "Section"), a numeric first one is the year.
    let is_year = |&at: &usize| headed(&all[at + 1..], Class).is_some() && all[at].has_numbers;
    if let Some(at) = headed(&all, Class).filter(is_year) {
        all[at].meaning.sense = Some(Grade);
    }
    // A long list of people and nothing else is no list of teams, though its title says "Groups".
    if all.len() == 1
        && all[0].cells.len() > LARGEST_TEAM
        && all[0].share(|it| it.is_person()) > 0.7
    {
        all[0].meaning.sense.take_if(|sense| *sense == Team);
    }
    // With no headings, single names in order are the family names of those before them. If the
    // first column is the one in order, the second may hold remarks, so the user is asked.
    let is_part = |one: &&Column| one.form == Some(NameForm::Single) && one.sizes.len() > 8;
    if let [a, b] = all.iter().filter(is_part).collect::<Vec<_>>()[..]
        && block.head.is_none()
        && !block.is_typed
        && a.index + 1 == b.index
        && a.filled.min(b.filled) > 0.9
        && b.is_sorted()
        && !a.is_sorted()
    {
        let (at, plainly) = (a.index, |sense| Meaning { sense: Some(sense), is_plain: true });
        [all[at].meaning, all[at + 1].meaning] = [Given, Family].map(plainly);
    }
    // Mascots with their colours are teams, though their heading is "Name".
    let is_dressed = headed(&all, Colour).is_some() && headed(&all, Team).is_none();
    if let Some(at) = headed(&all, Name).filter(|&at| is_dressed && all[at].mascots > 0.4) {
        all[at].meaning.sense = Some(Team);
    }
    all
}

/// The first column whose heading plainly says this.
pub(crate) fn headed(columns: &[Column], sense: Sense) -> Option<usize> {
    columns.iter().position(|column| column.meaning.plainly(&[sense]))
}

/// Whether these are the columns of a grouping sheet from yutkit, whose cells are taken literally.
pub(super) fn is_saved(columns: &[Column]) -> bool {
    [Name, Table, Team, Colour, Emblem].iter().all(|&it| headed(columns, it).is_some())
}

impl<'a> Column<'a> {
    fn describe(&mut self, block: &Block<'a>, records: &[Row<'a>]) {
        let at = self.index;
        (self.heading, self.meaning) = block.heading(at);
        self.cells = records.iter().filter_map(|row| row.get(at)).collect();
        self.cells.retain(|cell| !matches!(cell.kind, Kind::Vacant | Kind::FailedFormula));
        self.figures = self.share(|cell| has_digit(cell.text));
        self.has_numbers = self.share(|cell| cell.kind == Kind::Number) > 0.5;
        self.has_roles = self.says(&[Pupil]) >= 0.5;
        self.has_statuses = self.says(&[Pupil, Harmless, Yes]) >= 0.5;
        self.streets = self.share(|it| it.text.rsplit_once(' ').is_some_and(|it| Street.is(it.1)));
        self.is_filled = records.iter().map(|row| !row.grid.shown(at).is_empty()).collect();
        self.filled = share(&self.is_filled, |&is_filled| is_filled);
        let values: BTreeSet<&str> = self.cells.iter().map(|cell| cell.text).collect();
        self.is_constant = self.cells.len() > 2 && values.len() == 1;
        self.variety = values.len() as f64 / self.cells.len().max(1) as f64;
        self.mascots = share(values.into_iter().take(LARGEST_TEAM), is_mascot);
        let texts: Vec<&str> = records.iter().map(|row| row.grid.own(at)).collect();
        let repeats = texts.windows(2).any(|pair| pair[0] == pair[1] && !pair[0].is_empty());
        let starts = texts.first().is_some_and(|first| !first.is_empty());
        self.fills_down = !block.is_typed && starts && !repeats;
        for text in records.iter().map(|row| row.grid.shown(at)) {
            let above = self.keys.last().filter(|_| self.repeats_above(text));
            self.keys.push(above.map_or_else(|| label_key(text), String::clone));
        }
        self.sizes = tally(self.keys.iter().filter(|key| !key.is_empty())).into_values().collect();
        // "Ann, Bo" is two members if each row has a team of its own, and else one pupil.
        let labels = tally(records.iter().map(|row| row.cells[0].text)).len() * usize::from(at > 0);
        let has_members = self.meaning.is(&[Member]) && labels * 2 > self.cells.len();
        let is_pair = |it: &[String]| it.len() == 2 && !it.iter().all(|name| name.contains(' '));
        let inverted = self.share(|it| is_pair(&it.listed) && !it.mention.name.family.is_empty());
        self.is_inverted = !has_members && inverted > 0.6;
        let lists: Vec<_> = self.cells.iter().map(|cell| cell.several(has_members)).collect();
        self.has_lists = !self.is_inverted && share(&lists, |list| !list.is_empty()) >= 0.5;
        let people: Vec<&Facts> = match self.has_lists {
            true => lists.iter().flatten().collect(),
            false => self.cells.iter().map(|cell| &***cell).collect(),
        };
        let forms = tally(people.iter().map(|person| person.form)).into_iter();
        self.form = forms.max_by_key(|&(form, count)| (count, form)).and_then(|(form, _)| form);
        self.like_names = share(&people, |person| person.form.is_some());
        self.full_names = share(&people, |person| person.is_full_name());
    }

    pub fn repeats_above(&self, text: &str) -> bool {
        if text.is_empty() { self.fills_down } else { is_ditto(text) }
    }

    /// The team or class that a text in this column names. `is_chosen` means by the user.
    pub fn label(&self, text: &str, is_chosen: bool) -> Option<String> {
        // A word among numbered labels is a remark, and may be private.
        let is_remark = !has_digit(text) && self.figures > 0.7;

        // Among labels that are not numbered, an X may be a team.
        let is_blank = is_vacant(text) && !text.eq_ignore_ascii_case("x") || is_formula_error(text);
        // In "Tigers (Stammer)" the brackets are about one pupil, if other rows say just "Tigers".
        let count = |text: &str| self.cells.iter().filter(|cell| cell.text == text).count();
        let short = text.split_once(" (").filter(|(short, _)| count(text) < 2 && count(short) > 0);
        let is_label = !is_blank && (is_chosen || !is_remark && !says_away(text));
        is_label.then(|| whole_number(bare_label(short.map_or(text, |(short, _)| short))))
    }

    pub fn share(&self, holds: impl Fn(&Cell) -> bool) -> f64 {
        share(&self.cells, |cell| holds(cell))
    }

    pub fn says(&self, senses: &[Sense]) -> f64 {
        self.share(|cell| cell.only.any(senses))
    }

    /// Whether most of its cells are written like names, and are all different.
    pub fn may_be_people(&self) -> bool {
        self.like_names > 0.5 && self.variety > 0.7 && self.streets < 0.5
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.form, self.has_lists) == (other.form, other.has_lists) && self.variety > 0.7
    }

    /// Whether its values are mostly in alphabetical order.
    pub fn is_sorted(&self) -> bool {
        share(self.keys.windows(2), |pair| pair[0] <= pair[1]) > 0.85
    }
}
