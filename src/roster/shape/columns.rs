//! What each column of a block holds.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::blocks::Block;
use super::weights::share;
use crate::base::grouping::tally;
use crate::roster::cell::*;
use crate::roster::group_name::{LARGEST_TEAM, label_key};

#[derive(Default)]
pub(crate) struct Column<'a> {
    pub index: usize,
    pub heading: &'a str,
    pub meaning: Meaning,
    /// The column's cells in the sampled records, without placeholders and formula errors.
    pub cells: Vec<&'a Cell<'a>>,
    /// The share of the records that have something here.
    pub filled: f64,
    /// The number of distinct values divided by the number of cells.
    pub variety: f64,
    /// The share of its values that are animals, things or colours.
    pub mascots: f64,
    /// The `label_key` of each record's value, which is empty if the record has none.
    pub keys: Vec<String>,
    /// A label is written once for its run of rows, so a blank repeats it.
    pub fills_down: bool,
    /// Most cells list several people.
    pub has_lists: bool,
    /// Most cells are "Family, Given".
    pub is_inverted: bool,
    /// How most of its people are written.
    pub form: Option<NameForm>,
    /// The share of its people that are written like names.
    pub like_names: f64,
    /// The share of its people that have a given and a family name.
    pub full_names: f64,
}

/// Describes each column of a block, starting from column A. Titles and totals are not counted.
pub(crate) fn columns<'a>(block: &Block<'a>) -> Vec<Column<'a>> {
    let mut records = block.sample().to_vec();
    records.retain(|row| match row.cells {
        [first, ..] if block.is_label(first) => false,
        [only] if block.heading(only.column).1.is(Team) => true,
        [only] => !only.is_group() && only.kind != Kind::Number && only.worded < 0.6,
        _ => true,
    });
    let cells = block.head.iter().chain(block.sample()).flat_map(|row| row.cells);
    let own: BTreeSet<usize> = cells.map(|cell| cell.column).collect();
    let blank = |index| Column { index, ..Column::default() };
    let mut all: Vec<_> = (0..=*own.last().unwrap_or(&0)).map(blank).collect();
    own.into_iter().for_each(|index| all[index] = Column::of(block, &records, index));
    // If two columns are headed as classes ("Class", "Section"), a numeric first one is the year.
    let is_year = |&at: &usize| headed(&all[at + 1..], Class).is_some() && all[at].has_numbers();
    if let Some(at) = headed(&all, Class).filter(is_year) {
        all[at].meaning.sense = Some(Grade);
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

impl<'a> Column<'a> {
    fn of(block: &Block<'a>, records: &[Row<'a>], index: usize) -> Self {
        let (heading, meaning) = block.heading(index);
        let mut own = Self { index, heading, meaning, ..Self::default() };
        own.cells = records.iter().filter_map(|row| row.get(index)).collect();
        own.cells.retain(|cell| !cell.is_blank());
        own.filled = share(records, |row| !row.grid.shown(index).is_empty());
        let values: BTreeSet<&str> = own.cells.iter().map(|cell| cell.text).collect();
        own.variety = values.len() as f64 / own.cells.len().max(1) as f64;
        own.mascots = share(values.into_iter().take(LARGEST_TEAM), is_mascot);
        let texts: Vec<&str> = records.iter().map(|row| row.grid.own(index)).collect();
        own.fills_down = !block.is_typed
            && texts.first().is_some_and(|first| !first.is_empty())
            && texts.windows(2).all(|pair| pair[0] != pair[1] || pair[0].is_empty());
        let mut known = HashMap::new();
        for text in records.iter().map(|row| row.grid.shown(index)) {
            let above = own.keys.last().filter(|_| own.repeats_above(text));
            own.keys.push(
                above
                    .unwrap_or_else(|| known.entry(text).or_insert_with(|| label_key(text)))
                    .clone(),
            );
        }
        // "Ann, Bo" is two members if each row has a team of its own, and else one pupil.
        let labels = records.iter().map(|row| &row.cells[0]).filter(|first| first.column < index);
        let labels: HashSet<&str> = labels.map(|first| first.text).collect();
        let lists_members = meaning.is(Member) && labels.len() * 2 > own.cells.len();
        own.is_inverted = !lists_members && own.share(|cell| cell.is_inverted()) > 0.6;
        let lists: Vec<_> = own.cells.iter().map(|cell| cell.several(lists_members)).collect();
        own.has_lists = !own.is_inverted && share(&lists, |list| !list.is_empty()) >= 0.5;
        let people: Vec<&Facts> = match own.has_lists {
            true => lists.iter().flatten().collect(),
            false => own.cells.iter().map(|cell| &***cell).collect(),
        };
        let forms = tally(people.iter().map(|person| person.form())).into_iter();
        own.form = forms.max_by_key(|&(form, count)| (count, form)).and_then(|(form, _)| form);
        own.like_names = share(&people, |person| person.form().is_some());
        own.full_names = share(&people, |person| person.is_full_name());
        own
    }

    pub fn repeats_above(&self, text: &str) -> bool {
        if text.is_empty() { self.fills_down } else { is_ditto(text) }
    }

    pub fn share(&self, holds: impl Fn(&Cell) -> bool) -> f64 {
        share(&self.cells, |cell| holds(cell))
    }

    pub fn says(&self, senses: &[Sense]) -> f64 {
        self.share(|cell| cell.only.any(senses))
    }

    /// Whether it could be more of the people in `other`.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.form, self.has_lists) == (other.form, other.has_lists) && self.variety > 0.7
    }

    pub fn has_numbers(&self) -> bool {
        self.share(|cell| cell.kind == Kind::Number) > 0.5
    }

    /// The share of its cells that end like the name of a street.
    pub fn streets(&self) -> f64 {
        self.share(|cell| cell.text.rsplit_once(' ').is_some_and(|(_, end)| Street.is(end)))
    }

    pub fn is_constant(&self) -> bool {
        self.cells.len() > 2 && self.cells.iter().all(|cell| cell.text == self.cells[0].text)
    }

    /// Most cells start with a number, as the names under photographs do.
    pub fn is_numbered(&self) -> bool {
        self.share(|cell| cell.mention.number.is_some()) > 0.7
    }

    pub fn group_sizes(&self) -> Vec<usize> {
        tally(self.keys.iter().filter(|key| !key.is_empty())).into_values().collect()
    }
}
