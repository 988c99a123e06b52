//! Lists as someone would type them: a team on each line, or a name on each line.

use std::collections::HashSet;

use super::cells;
use super::cells::Name;
use super::table::{Entry, Reading, Row};
use crate::base::problem::Problem;

/// What one line says.
enum Line<'a> {
    Title,
    Class(String),
    /// A team, and the members on the same line.
    Team(&'a str, Vec<&'a str>),
    Pupils(Vec<&'a str>),
}

impl<'a> Line<'a> {
    fn of(row: &'a Row) -> Self {
        let mut cells: Vec<&str> = row.filled().collect();
        if cells.len() > 1 && cells::is_number(cells[0]) {
            cells.remove(0);
        }
        let (label, first) = labelled(cells[0]);
        let members: Vec<&str> = match cells.len() {
            1 => cells::names(first),
            _ => [first]
                .iter()
                .chain(&cells[1..])
                .flat_map(|cell| cell.split([',', ';']))
                .map(str::trim)
                .filter(|name| !name.is_empty())
                .collect(),
        };
        let is_note = members.len() < 2
            && cells.iter().any(|cell| cells::is_title(cell) || cells::is_not_a_pupil(cell));
        match label {
            Some(class) if cells::is_class(class) && members.is_empty() => {
                Self::Class(cells::class_in_title(class).unwrap_or_else(|| class.into()))
            }
            // In "1 모둠" the number is part of the name.
            Some(team) if cells::is_team(team) && !cells::is_team(cells::unnumbered(team)) => {
                Self::Team(team, members)
            }
            Some(team) if cells::is_team(team) || !is_note => {
                Self::Team(cells::unnumbered(team), members)
            }
            _ if is_note => Self::Title,
            _ => Self::Pupils(cells),
        }
    }
}

/// The label that a line starts with, if any, and the rest of its first cell.
fn labelled(cell: &str) -> (Option<&str>, &str) {
    let split = cell
        .split_once([':', '：'])
        .or_else(|| cell.split_once(" - ").filter(|(label, _)| cells::is_team(label)));
    let alone = Some(cell.trim_matches(['[', ']', '<', '>']))
        .filter(|label| cells::is_team(label) || cells::is_class(label));
    split
        .filter(|(label, _)| !label.trim().is_empty())
        .map_or((alone, ""), |(label, rest)| (Some(label.trim()), rest))
}

/// A first line that stands apart from the rest, or that alone has no number, is a title.
fn starts_with_title(rows: &[Row]) -> bool {
    let is_numbered = |row: &Row| {
        row.filled()
            .next()
            .is_some_and(|first| cells::is_number(first) || cells::unnumbered(first) != first)
    };
    let follows = |pair: &[Row]| pair[1].number == pair[0].number + 1;
    rows.len() > 2
        && rows[0].filled().count() == 1
        && ((!follows(&rows[..2]) && rows[1..].windows(2).all(follows))
            || (!is_numbered(&rows[0]) && rows[1..].iter().all(is_numbered)))
}

/// `None` if there are several columns and nothing says what they are.
pub(super) fn read(rows: &[Row]) -> Option<Reading> {
    let mut lines: Vec<Line<'_>> = rows.iter().map(Line::of).collect();
    if matches!(lines[0], Line::Pupils(_)) && starts_with_title(rows) {
        lines[0] = Line::Title;
    }
    let has_teams = lines.iter().any(|line| matches!(line, Line::Team(..)));
    let is_one_line = lines.iter().filter(|line| matches!(line, Line::Pupils(_))).count() == 1;
    let whole = |name: &str| Name::whole(cells::unnumbered(name));

    // A title or two may stand above the first team, but more lines than that are pupils.
    let loose = lines
        .iter()
        .take_while(|line| !matches!(line, Line::Team(..)))
        .filter(|line| matches!(line, Line::Pupils(_)));
    let has_loose_pupils = has_teams && loose.count() > 2;

    let how = if has_teams { "typed teams" } else { "a list of names" };
    let mut reading = Reading { how: how.into(), certain: has_teams, ..Reading::default() };
    let (mut class, mut team, mut seen) = (String::new(), None, HashSet::new());
    for (row, line) in rows.iter().zip(lines) {
        let pupils: Vec<Name> = match line {
            Line::Class(name) => {
                (class, team) = (name, None);
                continue;
            }
            Line::Team(name, members) => {
                // A team on many rows, each with several cells, is a table whose other columns are
                // unknown.
                if !seen.insert((class.clone(), name))
                    && members.len() > 1
                    && !row.filled().any(cells::has_colon)
                {
                    return None;
                }
                reading.entries.push(Entry::new(row, &class, name, None));
                team = Some(name);
                members.into_iter().map(whole).collect()
            }
            Line::Pupils(names) if team.is_some() || !has_teams => match names.as_slice() {
                [only] if team.is_none() => vec![Name::read(only)],
                _ if team.is_some() || is_one_line => {
                    names.into_iter().flat_map(cells::names).map(whole).collect()
                }
                _ => return None,
            },
            Line::Pupils(_) if has_loose_pupils => {
                let hint = "put it under a team, or take out the lines that name teams";
                reading
                    .findings
                    .refuse(Problem::new("this pupil has no team yet", hint).at(row.place()));
                continue;
            }
            Line::Title | Line::Pupils(_) => {
                class = cells::class_in_title(&row.joined()).unwrap_or(class);
                let hint = "if it is a pupil, put the heading \"name\" above the list, or list \
                    the pupil under a team";
                reading.findings.warn(
                    Problem::new("this is read as a title, and not as a pupil", hint)
                        .at(row.place()),
                );
                continue;
            }
        };
        reading.entries.extend(
            pupils
                .into_iter()
                .map(|pupil| Entry::new(row, &class, team.unwrap_or_default(), Some(pupil))),
        );
    }
    Some(reading)
}
