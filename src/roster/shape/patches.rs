//! Cutting a sheet into blocks: one below another, and side by side.

use std::ops::Range;

use super::heads::{Head, find_heads, repeats_itself};
use super::profile::{Profile, records};
use super::titles::{is_label_row, is_title_row};
use super::unknown_head::unknown_heads;
use crate::base::grouping::grouped;
use crate::roster::cell::heading::{Meaning, OF_PUPILS};
use crate::roster::cell::kind::number_in;
use crate::roster::cell::label::class_in_title;
use crate::roster::cell::words::{Sense, Senses, folded};
use crate::roster::file::grid::{GridRow, MOST_COLUMNS};
use crate::roster::options::Hints;

/// The most rows of titles between two lists.
const MOST_TITLES: usize = 6;

/// A block that is not yet read.
pub(super) struct Patch<'a> {
    pub title_rows: &'a [GridRow],
    /// What each of those rows says about this block.
    pub titles: Vec<String>,
    pub head: Option<(&'a GridRow, Head)>,
    pub body: &'a [GridRow],
    pub columns: Range<usize>,
    /// Columns on the left that several lists have in common.
    pub shared: Range<usize>,
    /// For every column of the sheet.
    pub headings: Vec<(&'a str, Meaning)>,
}

pub(super) fn patches<'a>(rows: &'a [GridRow], hints: &Hints) -> Vec<Patch<'a>> {
    let mut heads = find_heads(rows, hints);
    if heads.is_empty() {
        heads = unknown_heads(rows, hints);
    }
    let mut starts: Vec<usize> = Vec::new();
    for (turn, &(head, _)) in heads.iter().enumerate() {
        let earlier = turn.checked_sub(1).map(|turn| heads[turn].0);
        starts.push(titles_start(rows, earlier, head));
    }
    starts.push(rows.len());
    let mut patches = side_by_side(&[], None, &rows[..starts[0]]);
    for (&(index, head), span) in heads.iter().zip(starts.windows(2)) {
        patches.extend(side_by_side(
            &rows[span[0]..index],
            Some((&rows[index], head)),
            &rows[index + 1..span[1]],
        ));
    }
    patches.retain(|patch| patch.head.is_some() || !patch.body.is_empty());
    patches
}

/// Where the titles above `head` begin, and whatever came before them ends.
fn titles_start(rows: &[GridRow], earlier: Option<usize>, head: usize) -> usize {
    let width = rows[earlier.unwrap_or(head)].filled().count();
    let is_like_a_pupil = |row: &&GridRow| !is_title_row(row) && row.filled().count() >= width;
    if earlier.is_none() && rows[..head].iter().filter(is_like_a_pupil).nth(3).is_none() {
        return 0;
    }
    let floor = earlier.map_or(0, |earlier| earlier + 1).max(head.saturating_sub(MOST_TITLES));
    let after_gap =
        (floor + 1..head).rev().take(3).find(|&index| !rows[index].follows(&rows[index - 1]));
    let first_column = |row: &GridRow| row.filled().next().map(|(column, _)| column);
    let is_title = |&index: &usize| {
        let (row, filled) = (&rows[index], rows[index].filled().count());
        let is_numbered = row.filled().next().is_some_and(|(_, first)| number_in(first).is_some());
        // A caption may look like a name, but it stands alone, right above the headings.
        let is_caption =
            filled == 1 && index + 1 == head && first_column(row) == first_column(&rows[head]);
        let is_set_apart = after_gap.is_some_and(|gap| index >= gap);
        let is_sparse = filled < width && (is_caption || is_set_apart);
        // The totals of the list above would only confuse the titles.
        let is_footer = is_label_row(row)
            && after_gap.is_none_or(|gap| index < gap)
            && !rows[index + 1].follows(row);
        !is_numbered
            && !is_footer
            && (is_title_row(row) || is_sparse || (is_caption && after_gap == Some(index)))
    };
    (floor..head).rev().take_while(is_title).last().unwrap_or(head)
}

/// Each column's heading. Of two rows of headings the lower holds, but a guardian's name is not a
/// pupil's.
fn headings<'a>(head: &'a GridRow, above: Option<&'a GridRow>) -> Vec<(&'a str, Meaning)> {
    let above = above.filter(|above| head.follows(above) && above.filled().count() > 1);
    let width = head.cells.len().max(above.map_or(0, |above| above.cells.len()));
    let mut whose = None;
    let heading = |column: usize| {
        let upper = above.map_or("", |above| above.own(column));
        if !upper.is_empty() {
            whose = Senses::of(upper)
                .first(&[Sense::Guardian, Sense::Staff])
                .filter(|_| above.is_some_and(|above| !is_label_row(above)));
        }
        let text = Some(head.shown(column))
            .filter(|text| !text.is_empty() || !Meaning::of(upper).is_plain)
            .unwrap_or(upper);
        let meaning = Meaning::of(text);
        (
            text,
            Meaning {
                sense: whose
                    .filter(|_| meaning.is_any(&OF_PUPILS) || meaning.is(Sense::Family))
                    .or(meaning.sense),
                ..meaning
            },
        )
    };
    (0..width).map(heading).collect()
}

/// The columns at which lists begin. A printed roster often has several side by side, each under
/// the same headings.
fn list_starts(head: &GridRow, headings: &[(&str, Meaning)]) -> Vec<usize> {
    let word = |column: usize| {
        (folded(headings[column].0), headings[column].1.sense.map(|sense| sense as u8))
    };
    let twins = grouped(head.filled().map(|(column, _)| column), |&column| word(column));
    let names = twins.iter().find(|twins| headings[twins[0]].1.plainly(&OF_PUPILS));
    let cells: Vec<&str> = head.filled().map(|(_, text)| text).collect();
    let lists = names.map_or_else(|| repeats_itself(&cells), Vec::len);
    twins.into_iter().find(|twins| lists > 1 && twins.len() == lists).unwrap_or(vec![0])
}

fn side_by_side<'a>(
    title_rows: &'a [GridRow],
    head: Option<(&'a GridRow, Head)>,
    body: &'a [GridRow],
) -> Vec<Patch<'a>> {
    let headings = head.map(|(row, _)| headings(row, title_rows.last())).unwrap_or_default();
    let mut cuts = head
        .filter(|(_, head)| *head == Head::Headings)
        .map_or(vec![0], |(row, _)| list_starts(row, &headings));
    cuts.push(MOST_COLUMNS);
    let spans: Vec<Range<usize>> = cuts.windows(2).map(|pair| pair[0]..pair[1]).collect();
    let title = |row: &GridRow, own: &Range<usize>| {
        // A teacher's name at the right of a title is no second title.
        let is_title = |(_, text): (usize, &str)| {
            !Sense::Staff.is_within(text) || class_in_title(text).is_some()
        };
        let has_one_each =
            spans.iter().filter(|span| row.filled_in(span).any(is_title)).count() > 1;
        let cells = row.filled_in(if has_one_each { own } else { &(0..MOST_COLUMNS) });
        cells.map(|(_, text)| text).collect::<Vec<_>>().join(" ")
    };
    let patch = |columns: &Range<usize>| Patch {
        title_rows,
        titles: title_rows.iter().map(|row| title(row, columns)).collect(),
        head,
        body,
        columns: columns.clone(),
        shared: 0..cuts[0],
        headings: headings.clone(),
    };
    spans.iter().map(patch).collect()
}

impl<'a> Patch<'a> {
    pub fn width(&self) -> usize {
        self.body.iter().map(|row| row.cells.len()).fold(self.headings.len(), usize::max)
    }

    /// What each column that has anything in it holds.
    pub fn profiles(&self) -> Vec<Profile<'a>> {
        let records = records(self.body, &self.columns);
        let width = self.width();
        let profile = |column: usize| {
            let (heading, meaning) = self.headings.get(column).copied().unwrap_or_default();
            Profile::of(column, heading, meaning, &records)
        };
        let columns = self.shared.clone().chain(self.columns.start..self.columns.end.min(width));
        columns
            .map(profile)
            .filter(|profile| !profile.heading.is_empty() || !profile.values.is_empty())
            .collect()
    }
}
