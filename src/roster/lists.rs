//! Lists without headings: a column for each team, a line for each team, or a name on each line.

use std::collections::HashSet;

use super::cells::{self, Name};
use super::headings::letter;
use super::{Entry, Reading, Row};
use crate::colour::Colour;
use crate::craft::Emblem;
use crate::diag::Problem;

pub(super) fn read(rows: &[Row]) -> Result<Reading, Problem> {
    wide(rows, false).or_else(|| typed(rows)).ok_or_else(|| {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
        Problem::new(
            format!("it has {width} columns, and none is headed as names (such as 이름, name or nimi)"),
            format!("pass --name-column with a heading or a letter from A to {}; if every column is a team, pass --team-column all", letter(width - 1)),
        )
    })
}

fn entry(row: &Row, class: &str, team: &str, pupil: Option<Name>) -> Entry {
    Entry { place: format!("row {}", row.number), class: class.into(), team: team.into(), pupil, ..Entry::default() }
}

fn joined(row: &Row) -> String {
    row.filled().collect::<Vec<_>>().join(", ")
}

/// A column for each team, or for each class. Unless it is `asked` for, something must show that the top row
/// holds teams: otherwise a table with unknown headings would have its addresses read as pupils.
pub(super) fn wide(rows: &[Row], asked: bool) -> Option<Reading> {
    let names_groups =
        |row: &Row| row.filled().filter(|cell| cells::is_team(cell) || cells::is_class(cell)).count() > 1;
    let is_title = |row: &Row| row.filled().count() < 2 || (row.filled().any(cells::is_title) && !names_groups(row));
    let top = rows.iter().position(|row| !is_title(row))?;
    let (head, body) = (&rows[top], &rows[top + 1..]);
    let is_name = |cell: &&str| !cells::is_number(cell) && !cells::is_not_a_pupil(cell);
    let column = |index: usize| body.iter().map(move |row| row.cell(index)).filter(|cell| !cell.is_empty());
    let is_label = |index: usize| {
        !cells::is_team(head.cell(index)) && column(index).next().is_some() && !column(index).any(|cell| is_name(&cell))
    };
    let groups: Vec<&str> = (0..head.cells.len())
        .filter(|&index| !is_label(index))
        .map(|index| head.cell(index))
        .filter(|cell| !cell.is_empty())
        .collect();

    let all = |test: fn(&str) -> bool| groups.len() > 1 && groups.iter().all(|group| test(group));
    let are_classes = !asked && all(cells::is_class);
    let names: Vec<&str> = body.iter().flat_map(Row::filled).filter(is_name).collect();
    let plausible = !names.is_empty()
        && !head.filled().any(|cell| cell.contains([':', '：']))
        && names.iter().all(|name| cells::is_quotable(name));
    let shown = all(cells::is_team)
        || are_classes
        || all(|group| Emblem::suggested_by(group).is_some() || Colour::parse(group).is_ok())
        || body.iter().any(|row| row.filled().filter(|cell| cells::is_count(cell)).count() > 1)
        || names.iter().all(|name| cells::unnumbered(name) != *name);
    if !(asked || plausible && shown) {
        return None;
    }

    let mut class = rows[..top].iter().rev().find_map(|row| cells::class_in_title(&joined(row))).unwrap_or_default();
    let (mut entries, mut head) = (Vec::new(), head);
    for row in &rows[top..] {
        if std::ptr::eq(row, head) || names_groups(row) {
            // More teams may follow in a second block below the first.
            head = row;
            entries.extend(
                row.filled()
                    .filter(|cell| cells::is_team(cell) || groups.contains(cell))
                    .filter(|_| !are_classes)
                    .map(|team| entry(row, &class, team, None)),
            );
        } else if let Some(next) = cells::class_in_title(&joined(row)).filter(|_| row.filled().count() == 1) {
            class = next;
        } else {
            for (index, cell) in
                row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty() && is_name(&cell.as_str()))
            {
                // A heading that is merged over a number and a name stands above the number.
                let group = (0..=index).rev().map(|left| head.cell(left)).find(|cell| !cell.is_empty())?;
                let (class, team) = if are_classes { (group, "") } else { (class.as_str(), group) };
                entries.push(entry(row, class, team, Some(Name::read(cell))));
            }
        }
    }
    let how = format!("a column for each {}", if are_classes { "class" } else { "team" });
    Some(Reading { entries, how, certain: true, ..Reading::default() })
}

/// What one line of a typed list says.
enum Line<'a> {
    Title,
    Class(String),
    /// A team, and the members on the same line.
    Team(&'a str, Vec<&'a str>),
    Pupils(Vec<&'a str>),
}

fn line(row: &Row) -> Line<'_> {
    let mut cells: Vec<&str> = row.filled().collect();
    if cells.len() > 1 && cells::is_number(cells[0]) {
        cells.remove(0);
    }
    let (label, first) = match cells[0]
        .split_once([':', '：'])
        .or_else(|| cells[0].split_once(" - ").filter(|(label, _)| cells::is_team(label)))
    {
        Some((label, first)) => (Some(label.trim()), first),
        None => (
            Some(cells[0].trim_matches(['[', ']', '<', '>']))
                .filter(|cell| cells::is_team(cell) || cells::is_class(cell)),
            "",
        ),
    };
    let members: Vec<&str> = if cells.len() == 1 {
        cells::names(first)
    } else {
        [first]
            .iter()
            .chain(&cells[1..])
            .flat_map(|cell| cell.split([',', ';']))
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .collect()
    };
    match label {
        Some(class) if cells::is_class(class) && members.is_empty() => {
            Line::Class(cells::class_in_title(class).unwrap_or_else(|| class.into()))
        }
        Some(team) if cells::is_team(team) => {
            Line::Team(Some(cells::unnumbered(team)).filter(|rest| cells::is_team(rest)).unwrap_or(team), members)
        }
        _ if cells.iter().any(|cell| cells::is_title(cell) || cells::is_not_a_pupil(cell)) && members.len() < 2 => {
            Line::Title
        }
        Some(team) => Line::Team(cells::unnumbered(team), members),
        None => Line::Pupils(cells),
    }
}

/// Text as someone would type it. `None` if it has several columns and nothing says what they are.
fn typed(rows: &[Row]) -> Option<Reading> {
    let lines: Vec<Line<'_>> = rows.iter().map(line).collect();
    let has_teams = lines.iter().any(|line| matches!(line, Line::Team(..)));
    let listed = lines.iter().filter(|line| matches!(line, Line::Pupils(_))).count();
    let is_numbered = |row: &Row| {
        row.filled().next().is_some_and(|first| cells::is_number(first) || cells::unnumbered(first) != first)
    };
    // A first line that stands apart, or that alone has no number, is a title.
    let stands_apart = rows.len() > 2
        && rows[1].number > rows[0].number + 1
        && rows[1..].windows(2).all(|pair| pair[1].number == pair[0].number + 1);
    let lacks_number = rows.len() > 2 && !is_numbered(&rows[0]) && rows[1..].iter().all(is_numbered);

    let mut reading = Reading {
        how: if has_teams { "typed teams" } else { "a list of names" }.into(),
        certain: has_teams,
        ..Reading::default()
    };
    let (mut class, mut team, mut seen) = (String::new(), None, HashSet::new());
    for (index, (row, line)) in rows.iter().zip(lines).enumerate() {
        let pupils = match line {
            Line::Class(name) => {
                (class, team) = (name, None);
                continue;
            }
            Line::Team(name, members) => {
                // A team on many rows, each with several cells, is a table whose other columns are unknown.
                if !seen.insert((class.clone(), name))
                    && members.len() > 1
                    && !row.filled().any(|cell| cell.contains([':', '：']))
                {
                    return None;
                }
                reading.entries.push(entry(row, &class, name, None));
                team = Some(name);
                members.into_iter().map(|member| Name::whole(cells::unnumbered(member))).collect()
            }
            Line::Pupils(names)
                if !(has_teams && team.is_none()
                    || index == 0 && names.len() == 1 && (stands_apart || lacks_number)) =>
            {
                match names.as_slice() {
                    [only] if team.is_none() => vec![Name::read(only)],
                    _ if team.is_some() || listed == 1 => names
                        .iter()
                        .flat_map(|cell| cells::names(cell))
                        .map(|name| Name::whole(cells::unnumbered(name)))
                        .collect(),
                    _ => return None,
                }
            }
            Line::Title | Line::Pupils(_) => {
                class = cells::class_in_title(&joined(row)).unwrap_or(class);
                let hint = "if it is a pupil, put the heading \"name\" above the list, or list the pupil under a team";
                reading.findings.warn(
                    Problem::new("this is read as a title, and not as a pupil", hint)
                        .at(format_args!("row {}", row.number)),
                );
                continue;
            }
        };
        reading
            .entries
            .extend(pupils.into_iter().map(|pupil| entry(row, &class, team.unwrap_or_default(), Some(pupil))));
    }
    Some(reading)
}
