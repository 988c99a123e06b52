//! Lists with a column for each team, or for each class.

use std::collections::HashSet;

use super::cells;
use super::cells::Name;
use super::headings::letter;
use super::table::{Entry, Reading, Row};
use crate::base::problem::Problem;
use crate::colour::rgb::Colour;
use crate::teams::emblem::Emblem;

fn is_name(cell: &str) -> bool {
    !cell.is_empty() && !cells::is_number(cell) && !cells::is_not_a_pupil(cell)
}

fn names_groups(row: &Row) -> bool {
    row.filled().filter(|cell| cells::is_team(cell) || cells::is_class(cell)).count() > 1
}

struct Wide<'a> {
    titles: &'a [Row],
    head: &'a Row,
    body: &'a [Row],
}

/// `None` unless this reading was `asked` for, or something shows that the top row holds teams.
/// Without that care, a table with unknown headings would have its addresses read as pupils.
pub(super) fn read(rows: &[Row], asked: bool) -> Option<Reading> {
    let is_title = |row: &Row| {
        row.filled().count() < 2 || (row.filled().any(cells::is_title) && !names_groups(row))
    };
    let (titles, rest) = rows.split_at(rows.iter().position(|row| !is_title(row))?);
    let wide = Wide { titles, head: &rest[0], body: &rest[1..] };
    let groups: Vec<&str> = wide
        .columns(wide.head)
        .filter(|(_, title)| !title.is_empty())
        .map(|(_, title)| title)
        .collect();
    let are_classes = !asked && groups.iter().all(|group| cells::is_class(group));
    if !asked
        && !(groups.len() > 1 && wide.is_plausible() && (are_classes || wide.shows_teams(&groups)))
    {
        return None;
    }
    wide.reading(are_classes)
}

impl<'a> Wide<'a> {
    /// The columns under `head` and their titles, leaving out remarks and columns of numbers.
    fn columns(&self, head: &'a Row) -> impl Iterator<Item = (usize, &'a str)> {
        let is_numbering = |column: usize| {
            let mut below = self
                .body
                .iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty())
                .peekable();
            below.peek().is_some() && !below.any(is_name)
        };
        let titles = head.cells.iter().map(String::as_str).enumerate();
        titles.filter(move |&(column, title)| {
            cells::is_team(title) || !(cells::is_remarks(title) || is_numbering(column))
        })
    }

    fn names(&self) -> impl Iterator<Item = &'a str> {
        let cells = self.body.iter().flat_map(|row| row.cells.iter().enumerate());
        let remarks: Vec<bool> =
            self.head.cells.iter().map(|title| cells::is_remarks(title)).collect();
        cells
            .filter(move |(column, cell)| remarks.get(*column) != Some(&true) && is_name(cell))
            .map(|(_, cell)| cell.as_str())
    }

    fn is_plausible(&self) -> bool {
        !self.head.filled().any(cells::has_colon) && self.names().all(cells::is_quotable)
    }

    fn shows_teams(&self, groups: &[&str]) -> bool {
        if groups.iter().all(|group| cells::is_team(group)) {
            return true;
        }
        let mut seen = HashSet::new();
        let is_mascot =
            |group: &&str| Emblem::suggested_by(group).is_some() || Colour::parse(group).is_ok();
        let has_counts = |row: &Row| row.filled().filter(|cell| cells::is_count(cell)).count() > 1;
        let titled_as_teams = self.titles.iter().flat_map(Row::filled).any(cells::mentions_teams);
        self.names().next().is_some()
            && (groups.iter().all(is_mascot)
                || self.body.iter().any(has_counts)
                || self.names().all(|name| cells::unnumbered(name) != name)
                || (titled_as_teams
                    && self.names().all(|name| seen.insert(name) && name.split(' ').count() < 3)))
    }

    fn reading(&self, are_classes: bool) -> Option<Reading> {
        let how = format!("a column for each {}", if are_classes { "class" } else { "team" });
        let mut reading = Reading { how, certain: true, ..Reading::default() };
        let mut class = self
            .titles
            .iter()
            .rev()
            .find_map(|row| cells::class_in_title(&row.joined()))
            .unwrap_or_default();
        let mut head = self.head;
        for row in [self.head].into_iter().chain(self.body) {
            // More teams may follow in a second block below the first.
            if std::ptr::eq(row, head) || names_groups(row) {
                head = row;
                let teams =
                    self.columns(row).filter(|(_, title)| !title.is_empty() && !are_classes);
                reading.entries.extend(teams.map(|(_, team)| Entry::new(row, &class, team, None)));
                continue;
            }
            if let Some(next) =
                cells::class_in_title(&row.joined()).filter(|_| row.filled().count() == 1)
            {
                class = next;
                continue;
            }
            for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| is_name(cell)) {
                // A heading that is merged over a number and a name stands above the number.
                let group = (0..=column)
                    .rev()
                    .map(|left| head.cell(left))
                    .find(|title| !title.is_empty())?;
                let (class, team) = if are_classes { (group, "") } else { (class.as_str(), group) };
                if !cells::is_remarks(group) {
                    reading.entries.push(Entry::new(row, class, team, Some(Name::read(cell))));
                }
            }
        }
        for column in
            (0..self.head.cells.len()).filter(|&column| cells::is_remarks(self.head.cell(column)))
        {
            let message = format!("column {} is read as remarks, and left out", letter(column));
            reading.findings.warn(Problem::new(message, "if it is a team, give it another name"));
        }
        Some(reading)
    }
}
