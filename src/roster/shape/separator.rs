//! Finding what separates the cells of a text file.

use std::collections::HashSet;

use super::heads::OF_A_LIST;
use crate::base::finding::Finding;
use crate::base::typed::is_letter_or_digit;
use crate::roster::cell::heading::Meaning;
use crate::roster::cell::name::is_korean_name;
use crate::roster::file::grid::{Grid, MOST_COLUMNS};
use crate::roster::file::text::{UNSEPARATED, plain_text, text_grid};
use crate::roster::options::Hints;

/// The lines that decide it.
const SAMPLE_LINES: usize = 200;
const SAMPLE_CHARS: usize = 100_000;

pub(crate) fn read_text(text: &str, hints: &Hints) -> Result<Grid, Finding> {
    let (text, declared) = plain_text(text);
    let lines = || text.lines().filter(|line| line.contains(is_letter_or_digit));
    let sample: Vec<&str> = lines().take(SAMPLE_LINES).collect();
    // Without quotation marks, a sample cannot end inside a cell.
    let unquoted: String =
        sample.join("\n").chars().filter(|c| *c != '"').take(SAMPLE_CHARS).collect();
    let is_quoted = |separator: u8| {
        sample.iter().any(|line| line.contains(&format!("{}\"", char::from(separator))))
    };
    let score = |&separator: &u8| {
        let rows: Vec<Vec<&str>> =
            unquoted.lines().map(|line| line.split(char::from(separator)).collect()).collect();
        let headings = |row: &Vec<&str>| {
            row.iter()
                .take(MOST_COLUMNS)
                .filter(|cell| hints.names(cell) || Meaning::of(cell).plainly(&OF_A_LIST))
                .count()
        };
        let headed = rows
            .iter()
            .map(|row| (headings(row), row.len() > 1))
            .filter(|(count, _)| *count > 0)
            .max();
        let split = rows.iter().filter(|row| row.len() > 1).count();
        // Under a lone heading, a comma is part of a name: "Family, Given".
        let is_lone = headed.is_some_and(|(_, is_wide)| !is_wide)
            && separator == UNSEPARATED
            && !is_ragged(&sample);
        (headed, if is_lone { usize::MAX } else { split }, split > 0 && is_quoted(separator))
    };
    let usual =
        [b',', b'|', b';', b'\t'].into_iter().filter(|&sign| unquoted.contains(char::from(sign)));
    let candidates = usual.chain([UNSEPARATED]).chain(declared);
    let separator = candidates.max_by_key(score).unwrap_or(UNSEPARATED);
    let split = sample.iter().filter(|line| line.contains(char::from(separator))).count();
    match TYPED_GAPS.into_iter().find(|gap| split * 2 < sample.len() && gap.parts(&sample)) {
        Some(gap) => text_grid(
            &text.lines().map(|line| gap.split(line).join("\t") + "\n").collect::<String>(),
            b'\t',
        ),
        None => text_grid(&text, separator),
    }
}

/// Whether the lone heading is only a title, over rows that have cells of their own.
fn is_ragged(sample: &[&str]) -> bool {
    let has_cells = |line: &&&str| {
        line.contains(['\t', ';', '|'])
            || line.split(',').skip(1).any(|cell| !cell.starts_with(' '))
    };
    sample.iter().filter(has_cells).count() * 2 > sample.len()
        && !sample.iter().any(|line| {
            line.starts_with('"') && line.matches('"').count() == 2 && line.ends_with('"')
        })
}

/// What people type between columns. Each may be part of a name too, so the cells must bear it out.
#[derive(Clone, Copy)]
enum TypedGap {
    Spaces,
    Sign(&'static str),
    Space,
}

const TYPED_GAPS: [TypedGap; 5] = [
    TypedGap::Spaces,
    TypedGap::Sign(" - "),
    TypedGap::Sign(":"),
    TypedGap::Sign("/"),
    TypedGap::Space,
];

impl TypedGap {
    fn split(self, line: &str) -> Vec<&str> {
        let gap = match self {
            Self::Spaces => "  ",
            Self::Sign(sign) => sign,
            Self::Space => " ",
        };
        line.split(gap).map(str::trim).filter(|cell| !cell.is_empty()).collect()
    }

    fn parts(self, lines: &[&str]) -> bool {
        let rows: Vec<Vec<&str>> =
            lines.iter().map(|line| self.split(line)).filter(|row| row.len() > 1).collect();
        if rows.len() < 3 || rows.len() * 4 < lines.len() * 3 {
            return false;
        }
        let repeats = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).collect::<HashSet<_>>().len() * 3
                <= rows.len() * 2
        };
        let is_headings = |row: &Vec<&str>| {
            row.iter().all(|cell| Meaning::of(cell).is_plain)
                && !Meaning::of(&row.join(" ")).is_plain
        };
        let has_one_name =
            |row: &&Vec<&str>| row.iter().filter(|cell| is_korean_name(cell)).count() == 1;
        match self {
            Self::Spaces => true,
            Self::Sign(_) => repeats(rows[rows.len() / 2].len() - 1) || is_headings(&rows[0]),
            Self::Space => {
                let is_even = rows.iter().all(|row| row.len() == rows[0].len());
                let are_records = rows.iter().filter(has_one_name).count() * 4 >= rows.len() * 3;
                let has_labels = lines.iter().any(|line| line.contains([':', '(']));
                (is_even && is_headings(&rows[0])) || (are_records && !has_labels)
            }
        }
    }
}
