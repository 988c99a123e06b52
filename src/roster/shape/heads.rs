//! Finding the rows that stand at the head of a block.

use std::collections::HashSet;

use super::titles::{is_plain_name, is_title_row};
use crate::roster::cell::heading::{Meaning, OF_PUPILS};
use crate::roster::cell::kind::{has_digit, is_count, is_ditto, is_vacant, number_in};
use crate::roster::cell::label::GroupKind;
use crate::roster::cell::name::{is_korean_name, unnumbered};
use crate::roster::cell::words::{Sense, Senses, folded};
use crate::roster::file::grid::GridRow;
use crate::roster::options::Hints;

/// The headings that make a row the head of a list.
pub(super) const OF_A_LIST: [Sense; 11] = [
    Sense::Called,
    Sense::Given,
    Sense::AllGiven,
    Sense::Family,
    Sense::Name,
    Sense::Member,
    Sense::Leader,
    Sense::Team,
    Sense::Table,
    Sense::Class,
    Sense::Number,
];
/// Titles never run longer than this.
pub(super) const SEARCHED_ROWS: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Head {
    Headings,
    /// Headings that we do not know, or that may be a pupil's row.
    Unknown,
    /// The names of teams or classes.
    Groups,
}

/// The index of each row that heads a block.
pub(super) fn find_heads(rows: &[GridRow], hints: &Hints) -> Vec<(usize, Head)> {
    let mut heads: Vec<(usize, Head)> = Vec::new();
    for index in (0..rows.len()).filter(|_| !hints.every_column_is_a_team()) {
        let earlier = heads.last().map(|&(earlier, _)| &rows[earlier]);
        let head = match is_headings(rows, index, earlier, hints) {
            _ if names_groups(rows, index) && hints.name_column.is_none() => Head::Groups,
            true => Head::Headings,
            false => continue,
        };
        // What stands just above headings is their title, or their upper half.
        let is_title = |&mut (above, _): &mut (usize, Head)| {
            let is_lone = rows[above].filled().count() == 1 && rows[index].filled().count() > 1;
            rows[above + 1..index].iter().all(|row| index - above <= 3 && is_title_row(row))
                || (is_lone && index - above <= 3)
        };
        let is_subheading = head == Head::Headings
            && heads.last() == Some(&(index.wrapping_sub(1), Head::Headings))
            && !heads_pupils(&rows[index]);
        if !is_subheading {
            heads.pop_if(is_title);
            heads.push((index, head));
        }
    }
    heads
}

fn heads_pupils(row: &GridRow) -> bool {
    row.filled().any(|(_, text)| Senses::of(text).any(&OF_PUPILS))
}

/// How many times a row of words says the same from left to right, as it does over lists that
/// stand side by side.
pub(super) fn repeats_itself(cells: &[&str]) -> usize {
    let is_period = |&period: &usize| {
        cells.len().is_multiple_of(period)
            && cells.chunks(period).all(|part| part == &cells[..period])
    };
    let are_words = cells.iter().all(|text| {
        !has_digit(text) && !is_ditto(text) && !is_vacant(text) && !Sense::Gender.is(text)
    });
    (1..=cells.len()).find(is_period).filter(|_| are_words).map_or(1, |period| cells.len() / period)
}

/// The rows just above and below.
fn neighbours(rows: &[GridRow], index: usize) -> impl Iterator<Item = &GridRow> {
    rows[..index].last().into_iter().chain(rows.get(index + 1))
}

/// The meanings of those of a row's cells that could be headings. A word that a neighbour has too
/// is a value, such as the role "Student".
fn meanings_in(rows: &[GridRow], index: usize) -> Vec<Meaning> {
    let meaning = |(column, text): (usize, &str)| {
        let meaning = Some(Meaning::of(text)).filter(|meaning| meaning.sense.is_some())?;
        let is_alike = |other: &GridRow| match meaning.is_plain {
            true => other.own(column) == text && !is_title_row(other),
            false => Meaning::of(other.own(column)) == meaning,
        };
        let is_value = GroupKind::of(text).is_some() || unnumbered(text).0.is_some();
        (!is_value && !neighbours(rows, index).any(is_alike)).then_some(meaning)
    };
    rows[index].filled().filter_map(meaning).collect()
}

fn is_headings(rows: &[GridRow], index: usize, earlier: Option<&GridRow>, hints: &Hints) -> bool {
    let row = &rows[index];
    let cells: Vec<&str> = row.filled().map(|(_, text)| text).collect();
    let is_same = |head: &GridRow| {
        head.filled().map(|(_, text)| folded(text)).eq(cells.iter().map(|text| folded(text)))
    };
    if earlier.is_some_and(is_same) || cells.iter().any(|text| hints.names(text)) {
        return true;
    }
    let is_first = earlier.is_none() && index < SEARCHED_ROWS;
    let is_under_a_head = earlier.is_some_and(|head| row.follows(head));
    if (is_under_a_head || (is_first && cells.len() > 3)) && repeats_itself(&cells) > 1 {
        return true;
    }
    if !cells.iter().any(|text| Meaning::of(text).is_plain) {
        return false;
    }
    let is_set_off = index == 0 || !row.follows(&rows[index - 1]) || is_title_row(&rows[index - 1]);
    if !is_first && !is_set_off && !cells.iter().any(|text| Senses::of(text).any(&OF_A_LIST)) {
        return false;
    }
    let meanings = meanings_in(rows, index);
    let has = |senses: &[Sense]| meanings.iter().any(|meaning| meaning.plainly(senses));
    let (of_pupils, of_teams) = (has(&OF_PUPILS), has(&[Sense::Team, Sense::Table, Sense::Family]));
    // Mark Page and Mark Ash are not two columns of marks.
    let is_mostly_known = meanings.len() >= 2
        && meanings.len() * 2 > cells.len()
        && meanings.iter().any(|meaning| meaning.is_plain);
    match cells[..] {
        // "Pupils, 24" is a total.
        [_, value] if number_in(value).is_some() || is_count(value) => false,
        // "Members:" leads some lines, and "Teams" is their title.
        [only] if only.ends_with(':') => is_first && of_pupils,
        [only] => of_pupils || (is_first && of_teams && !only.ends_with('s')),
        // "모둠원 | 김가람 | 이나래": the word labels its row, and not its column.
        [first, ref rest @ ..]
            if Sense::Member.is(first) && rest.iter().all(|text| is_korean_name(text)) =>
        {
            false
        }
        _ if is_first => {
            of_pupils
                || is_mostly_known
                || (of_teams && (meanings.len() >= 2 || rows.len() > index + 2))
        }
        _ if of_pupils || of_teams => meanings.len() >= 2 || is_set_off,
        // The names may be under a word that we do not know.
        _ => {
            is_set_off
                && is_mostly_known
                && !is_title_row(row)
                && !cells.iter().any(|text| has_digit(text))
        }
    }
}

fn names_groups(rows: &[GridRow], index: usize) -> bool {
    let (row, Some(below)) = (&rows[index], rows.get(index + 1)) else { return false };
    let cells: Vec<(usize, &str)> = row.filled().collect();
    let [(corner, first), _, ..] = cells[..] else { return false };
    // A table on its side: "Team | 1 | 2" over "Members | Ann | Bo".
    if Sense::Team.is(first) && Senses::of(below.own(corner)).any(&[Sense::Member, Sense::Leader]) {
        return true;
    }
    let count = |is_label: &dyn Fn(&str) -> bool| {
        let records = || neighbours(rows, index).filter(|other| other.filled().count() > 1);
        let is_unlike = |column: usize| records().all(|other| !is_label(other.own(column)));
        let labels = cells.iter().filter(|&&(column, text)| is_label(text) && is_unlike(column));
        labels.map(|(_, text)| text).collect::<HashSet<_>>().len()
    };
    let has_names_below = || below.filled().filter(|(_, text)| is_plain_name(text)).count() > 1;
    let kinds: Vec<_> = cells.iter().map(|(_, text)| GroupKind::perhaps(text)).collect();
    let of_kind = |kind| match kinds.iter().filter(|own| **own == Some(kind)).count() {
        0 | 1 => 0,
        _ => count(&|text| GroupKind::perhaps(text) == Some(kind)),
    };
    let genders =
        Some(count(&|text| Sense::Gender.is(text))).filter(|&count| count > 1 && has_names_below());
    let labels = of_kind(GroupKind::Team).max(of_kind(GroupKind::Class)).max(genders.unwrap_or(0));
    // A gradebook's dates look like classes, but it has a heading for its names.
    labels >= 2 && labels * 2 >= cells.len() && (!heads_pupils(row) || has_names_below())
}
