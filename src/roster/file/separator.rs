//! Finding what separates the cells of a text file.

use super::grid::Grid;
use super::text::{UNSEPARATED, plain_text, text_grid};
use crate::base::finding::Finding;
use crate::base::typed::is_letter_or_digit;

/// The separator is chosen from at most this many lines.
const SAMPLE_LINES: usize = 200;

/// Reads text into a grid, guessing its separator. Commas also occur in sentences, in typed teams
/// and in "Family, Given". So a character counts as a separator only if it divides headings, if
/// most lines have it with no space after it, or if all lines have it equally often. A tab inside a
/// line always counts.
pub(crate) fn read_text(text: &str, is_heading: &dyn Fn(&str) -> bool) -> Result<Grid, Finding> {
    let (text, declared) = plain_text(text);
    let lines = text.lines().filter(|line| line.contains(is_letter_or_digit)).take(SAMPLE_LINES);
    // Quoted text is no evidence of the separator, so it is replaced with one letter. Each line is
    // also cut short, so that a huge one costs little time.
    let unquoted = |line: &str| {
        line.split('"').step_by(2).collect::<Vec<_>>().join("q").chars().take(2000).collect()
    };
    let (lines, raw): (Vec<String>, Vec<&str>) = lines.map(|line| (unquoted(line), line)).unzip();
    let most = |holds: &dyn Fn(&str) -> bool| {
        lines.iter().filter(|line| holds(line)).count() * 2 > lines.len()
    };
    let is_headed = |gap: &str| {
        let headings = |line: &str| {
            line.split(gap)
                .take(50)
                .filter(|cell| is_heading(cell.trim_matches([' ', '"'])))
                .count()
        };
        let is_row = |line: &str| line.matches(gap).next().is_some();
        raw.iter().take(20).any(|line| {
            is_row(line) && (headings(line) > 1 || headings(line) == 1 && most(&is_row))
        })
    };
    let is_even = |gap: &str| {
        let counts: Vec<usize> =
            lines.iter().map(|line| line.trim().matches(gap).count()).collect();
        counts.len() > 2
            && counts[0] > 0
            && counts.iter().all(|&count| count == counts[0])
            && !most(&|line| line.contains(':'))
    };
    // Under headings that are lined up with spaces, a comma belongs to "Family, Given".
    let is_lined_up = is_headed("  ") && most(&|line| line.trim().contains("  "));
    let separates = |sign: &&str| {
        let is_tight = |line: &str| {
            line.split(sign).skip(1).any(|cell| *sign == "|" || !cell.starts_with(' '))
        };
        // A single comma on most lines means "Family, Given", unless several words come before it.
        let is_a_name = *sign == ","
            && most(&|line| {
                line.matches(',').count() == 1
                    && !line.split(',').next().unwrap_or_default().trim().contains(' ')
            });
        is_headed(sign)
            || (!is_lined_up && (most(&is_tight) || (is_even(sign) && !is_a_name)))
            || (*sign == "\t" && lines.iter().any(|line| line.trim().contains('\t')))
    };
    let signs = [",", "|", ";", "\t"].into_iter().filter(separates);
    let sign = signs.max_by_key(|sign| lines.iter().filter(|line| line.contains(sign)).count());
    if let Some(separator) = declared.or(sign.map(|sign| sign.as_bytes()[0])) {
        return text_grid(&text, separator);
    }
    // A table may also be lined up with spaces.
    let is_spaced = is_lined_up
        || lines.len() > 2
            && most(&|line| line.trim().contains("  ") && !line.contains([':', ',']));
    let all_headings =
        lines.first().is_some_and(|line| line.split(' ').all(is_heading) && !is_heading(line));
    match is_spaced.then_some("  ").or((all_headings && is_even(" ")).then_some(" ")) {
        Some(gap) => {
            let cells = |line: &str| {
                line.split(gap)
                    .map(str::trim)
                    .filter(|cell| !cell.is_empty())
                    .collect::<Vec<_>>()
                    .join("\t")
                    + "\n"
            };
            text_grid(&text.lines().map(cells).collect::<String>(), b'\t')
        }
        None => text_grid(&text, UNSEPARATED),
    }
}
