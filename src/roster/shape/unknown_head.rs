//! A head in words that we do not know: the first full row, if it is unlike those below it.

use super::heads::{Head, SEARCHED_ROWS};
use super::profile::{Profile, records};
use super::style::SAMPLE;
use super::titles::is_title_row;
use crate::roster::cell::heading::Meaning;
use crate::roster::cell::kind::{has_digit, has_letter, is_count};
use crate::roster::cell::label::is_mascot;
use crate::roster::cell::name::{Mention, NameForm, is_korean_name, unnumbered};
use crate::roster::cell::words::Sense;
use crate::roster::file::grid::{GridRow, MOST_COLUMNS};
use crate::roster::options::Hints;

/// A cell of that row, and the column under it.
struct Top<'a> {
    text: &'a str,
    below: Profile<'a>,
}

impl Top<'_> {
    fn is_unlike_its_names(&self) -> bool {
        let is_of_another_length =
            !is_korean_name(self.text) && self.below.share(is_korean_name) > 0.9;
        is_of_another_length || !self.below.style().fits(&Mention::read(self.text))
    }

    fn is_over_numbered_names(&self) -> bool {
        let is_numbered = |text: &str| unnumbered(text).0.is_some();
        !is_numbered(self.text) && self.below.share(is_numbered) > 0.7
    }

    fn is_a_word_over_figures(&self) -> bool {
        let is_word = has_letter(self.text) && !has_digit(self.text);
        is_word && self.below.values.len() > 1 && self.below.share(has_digit) > 0.8
    }

    fn is_a_known_heading(&self) -> bool {
        Meaning::of(self.text).is_plain && !self.below.values.contains(&self.text)
    }

    fn is_alone_over_repeats(&self) -> bool {
        self.below.repeats() && !self.below.values.contains(&self.text) && !has_digit(self.text)
    }
}

/// That row, and each later one that says the same or names more teams.
pub(super) fn unknown_heads(rows: &[GridRow], hints: &Hints) -> Vec<(usize, Head)> {
    let Some((first, head)) = first_head(rows, hints) else { return Vec::new() };
    let is_another = |row: &GridRow| {
        let names_teams = row.filled().count() > 1 && row.filled().all(|(_, text)| is_mascot(text));
        row.filled().eq(rows[first].filled()) || (head == Head::Groups && names_teams)
    };
    (first..rows.len()).filter(|&at| is_another(&rows[at])).map(|at| (at, head)).collect()
}

fn first_head(rows: &[GridRow], hints: &Hints) -> Option<(usize, Head)> {
    let is_full = |row: &GridRow| {
        row.filled().count() > 1
            && !row.filled().any(|(_, text)| text.contains(':'))
            && !is_title_row(row)
    };
    let index = rows.iter().take(SEARCHED_ROWS).position(is_full)?;
    if hints.every_column_is_a_team() {
        return Some((index, Head::Groups));
    }
    let body = &rows[index + 1..rows.len().min(index + SAMPLE)];
    let mut records = records(body, &(0..MOST_COLUMNS));
    records.retain(|row| row.filled().ne(rows[index].filled()));
    let top =
        |(column, text)| Top { text, below: Profile::of(column, "", Meaning::default(), &records) };
    let tops: Vec<Top<'_>> = rows[index].filled().map(top).collect();
    let of_names: Vec<&Top<'_>> = tops.iter().filter(|top| top.below.holds_names()).collect();
    let is_mostly_names =
        of_names.len() > 1 && of_names.len() + 1 >= tops.len() && hints.name_column.is_none();
    let is_set_apart = is_mostly_names
        && of_names.iter().filter(|top| top.is_unlike_its_names()).count() * 2 > of_names.len();
    if is_mostly_names && are_teams(&of_names, &rows[..index], body, is_set_apart) {
        return Some((index, Head::Groups));
    }
    let is_a_pupil =
        of_names.iter().any(|top| top.below.style().is_distinctive() && !top.is_unlike_its_names());
    let is_unlike = is_set_apart
        || tops.iter().any(|top| {
            top.is_a_known_heading() || top.is_a_word_over_figures() || top.is_alone_over_repeats()
        });
    (is_unlike && !is_a_pupil).then_some((index, Head::Unknown))
}

/// Two columns of names may be pupils and their guardians, so something must show them to be teams.
fn are_teams(tops: &[&Top<'_>], titles: &[GridRow], body: &[GridRow], is_set_apart: bool) -> bool {
    let has_counts =
        body.iter().any(|row| row.filled().filter(|(_, text)| is_count(text)).count() > 1);
    let is_titled =
        titles.iter().flat_map(GridRow::filled).any(|(_, text)| Sense::Team.is_within(text));
    let are_single_words = tops.iter().all(|top| NameForm::of(top.text) == Some(NameForm::Single));
    let has_teams_at_the_side = tops[0].below.share(is_mascot) > 0.5;
    tops.iter().all(|top| is_mascot(top.text))
        || tops.iter().all(|top| top.is_over_numbered_names())
        || has_counts
        || (is_set_apart && (is_titled || tops.len() > 2))
        || (is_titled && are_single_words && !has_teams_at_the_side)
}
