//! The evidence of one column's cells.

use std::collections::HashSet;
use std::ops::Range;

use super::style::{NameStyle, SAMPLE};
use super::titles::{is_furniture, is_label_row, is_list_of_names, is_plain_name};
use crate::base::grouping::tally;
use crate::base::typed::is_letter_or_digit;
use crate::roster::cell::heading::Meaning;
use crate::roster::cell::kind::{first_number, is_ditto, is_formula_error, is_quotable, number_in};
use crate::roster::cell::label::GroupKind;
use crate::roster::cell::name::{Mention, is_code};
use crate::roster::cell::words::{Sense, Senses};
use crate::roster::file::grid::GridRow;

pub(super) struct Profile<'a> {
    pub column: usize,
    pub heading: &'a str,
    pub meaning: Meaning,
    /// What was typed, without blanks and what stands for them.
    pub values: Vec<&'a str>,
    /// What each row shows.
    pub shown: Vec<&'a str>,
}

/// The rows of a block without its evident titles and totals, which would blur every column.
pub(super) fn records<'a>(body: &'a [GridRow], columns: &Range<usize>) -> Vec<&'a GridRow> {
    let is_record = |row: &&GridRow| {
        let mut cells = row.filled_in(columns);
        match (cells.next(), cells.next()) {
            (None, _) => false,
            (Some((_, only)), None) => number_in(only).is_none() && !is_furniture(only),
            _ => !is_label_row(row),
        }
    };
    body.iter().filter(is_record).collect()
}

impl<'a> Profile<'a> {
    pub fn of(column: usize, heading: &'a str, meaning: Meaning, rows: &[&'a GridRow]) -> Self {
        let is_value =
            |text: &&str| text.contains(|c: char| !"-–—./ ".contains(c)) && !is_formula_error(text);
        let (mut values, mut shown) = (Vec::new(), Vec::new());
        for row in rows {
            let repeated = shown.last().copied().filter(|_| is_ditto(row.own(column)));
            values.extend(Some(repeated.unwrap_or(row.own(column))).filter(is_value));
            shown.push(repeated.unwrap_or(row.shown(column)));
        }
        Self { column, heading, meaning, values, shown }
    }

    fn sample(&self) -> impl Iterator<Item = &'a str> {
        self.values.iter().copied().step_by(self.values.len() / SAMPLE + 1)
    }

    /// Of its values.
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        self.sample().filter(|value| test(value)).count() as f64
            / self.sample().count().max(1) as f64
    }

    /// Of its rows.
    pub fn filled(&self) -> f64 {
        self.shown.iter().filter(|text| !text.is_empty()).count() as f64
            / self.shown.len().max(1) as f64
    }

    pub fn distinct(&self) -> usize {
        self.values.iter().collect::<HashSet<_>>().len()
    }

    pub fn is_constant(&self) -> bool {
        self.values.len() > 2 && self.distinct() == 1
    }

    /// The rows of each value, on average.
    pub fn group_size(&self) -> f64 {
        self.shown.len() as f64 / self.distinct().max(1) as f64
    }

    pub fn repeats(&self) -> bool {
        self.values.len() > 2 && self.distinct() * 2 <= self.values.len()
    }

    pub fn style(&self) -> NameStyle {
        NameStyle::of(self.sample())
    }

    pub fn has_sense(&self, senses: &[Sense]) -> bool {
        self.share(|value| Senses::of(value).any(senses)) > 0.7
    }

    /// What a heading for names needs to be believed.
    pub fn may_hold_names(&self) -> bool {
        // A formula that points at an empty cell shows 0.
        let is_number = |value: &str| number_in(value).is_some_and(|number| number > 0);
        !self.is_constant()
            && self.share(|value| is_number(value) || is_code(&Mention::read(value).name.given))
                <= 0.5
    }

    /// Short, lettered and nearly all different.
    pub fn holds_names(&self) -> bool {
        let is_names = |value: &str| is_plain_name(value) || is_list_of_names(value);
        let is_varied = self.distinct() * 4 >= self.values.len() * 3 || self.distinct() > SAMPLE;
        self.share(is_names) >= 0.6
            && is_varied
            && !self.has_sense(&[Sense::YesNo])
            && self.share(|value| value.len() == 1) < 0.5
    }

    pub fn labels(&self) -> Option<GroupKind> {
        let kind = if self.distinct() > 1 { GroupKind::perhaps } else { GroupKind::of };
        [GroupKind::Team, GroupKind::Class]
            .into_iter()
            .find(|&wanted| self.share(|value| kind(value) == Some(wanted)) >= 0.7)
    }

    pub fn counts_up(&self) -> bool {
        let numbers: Vec<Option<usize>> =
            self.values.iter().take(SAMPLE).map(|value| number_in(value)).collect();
        let steps = numbers
            .windows(2)
            .filter(|pair| pair[0].is_some_and(|number| pair[1] == number.checked_add(1)))
            .count();
        steps >= 2 && steps * 3 >= (numbers.len() - 1) * 2
    }

    pub fn holds_years(&self) -> bool {
        let is_year =
            |value: &str| first_number(value).is_some_and(|year| year <= 13) || value == "K";
        self.share(is_year) > 0.8
    }

    /// How many rows each value has, counting the blanks below it where it heads a run of them.
    fn group_sizes(&self) -> Vec<usize> {
        let heads_runs = self.filled() <= 0.5
            && !self.meaning.is(Sense::Remarks)
            && self.shown.first().is_some_and(|first| !first.is_empty());
        match heads_runs {
            true => self.shown.chunk_by(|_, next| next.is_empty()).map(<[_]>::len).collect(),
            false if self.filled() < 0.8 => Vec::new(),
            false => {
                tally(self.shown.iter().filter(|text| !text.is_empty())).into_values().collect()
            }
        }
    }

    /// A few values repeat, in groups of about one size. Marks and answers are less even than that.
    pub fn looks_like_groups(&self) -> bool {
        let mut sizes = self.group_sizes();
        sizes.sort_unstable();
        let is_figures = self.share(|value| number_in(value).is_some()) > 0.5;
        // One value in several may be a slip, or a late arrival.
        let [least, .., most] = sizes[usize::from(sizes.len() > 2 && sizes[0] == 1)..] else {
            return false;
        };
        let is_even =
            least >= 2 && if is_figures { most * 2 <= least * 3 + 2 } else { most <= least * 3 };
        let is_answer = self.has_sense(&[
            Sense::Gender,
            Sense::YesNo,
            Sense::Pupil,
            Sense::Harmless,
            Sense::Away,
            Sense::Leader,
            Sense::Member,
            Sense::Guardian,
        ]);
        let is_label = |value: &str| {
            value.contains(is_letter_or_digit) && is_quotable(value) && !value.contains(':')
        };
        is_even && self.distinct() > 1 && !is_answer && self.share(is_label) > 0.8
    }

    /// Whether its first values are all in the other, as a formula's would be.
    pub fn copies(&self, other: &Self) -> bool {
        self.values.iter().take(20).all(|value| other.values.contains(value))
    }

    /// How many different pairs of values the two columns make.
    pub fn pairs_with(&self, other: &Self) -> usize {
        self.shown.iter().zip(&other.shown).collect::<HashSet<_>>().len()
    }

    /// Whether each of its values goes with just one of the other's, and the other way round.
    pub fn mirrors(&self, other: &Self) -> bool {
        let pairs = self.pairs_with(other);
        pairs == self.pairs_with(self) && pairs == other.pairs_with(other)
    }
}
