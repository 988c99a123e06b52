//! Lists with headings: a row for each pupil, or for each team.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::cells::{self, Name, folded, whole_number};
use super::headings::{Field, Heading, letter};
use super::{Entry, Reading, Row};
use crate::diag::{Problem, quote};

const NAMES: [Field; 4] = [Field::Called, Field::Given, Field::AllGiven, Field::Name];

pub(super) fn read(rows: &[Row], heading: &Heading) -> Result<Reading, Problem> {
    let has = |field: Field| heading.columns(field).next().is_some();
    let has_pupils = NAMES.into_iter().chain([Field::Members]).any(has);
    let mut list = List {
        heading,
        reading: Reading { how: describe(heading), certain: true, ..Reading::default() },
        title: Title::default(),
        dates: BTreeSet::new(),
    };
    rows[..heading.first_row].iter().filter(|row| row.filled().count() < 4).for_each(|row| list.title.note(row));

    let titles = heading.headed.then(|| &rows[heading.first_row - 1]);
    for block in blocks(heading) {
        for row in &rows[heading.first_row..] {
            // A long list repeats its headings on each printed page.
            if !titles.is_some_and(|titles| titles.filled().map(folded).eq(row.filled().map(folded))) {
                list.row(row, &block);
            }
        }
    }
    let List { mut reading, dates, .. } = list;
    for typed in dates {
        let hint = "if that is wrong, format the column as text and type it again";
        reading
            .findings
            .warn(Problem::new(format!("a spreadsheet turned {typed} into a date; it is read as {typed}"), hint));
    }
    if !heading.headed {
        reading.findings.warn(Problem::new(
            "no headings were found, so the first row is read as a pupil",
            "if it is headings, give --name-column the heading itself",
        ));
    }
    fill_down(&mut reading, |entry| &mut entry.class, "class");
    let mut entries = std::mem::take(&mut reading.entries);
    let classes: HashSet<String> =
        entries.iter().filter(|entry| !entry.team.is_empty()).map(|entry| entry.class.clone()).collect();
    for class in entries.chunk_by_mut(|a, b| a.class == b.class).filter(|class| classes.contains(&class[0].class)) {
        reading.findings.problems.extend(fill(class, |entry| &mut entry.team, "team"));
    }
    reading.entries = entries;
    if !has_pupils {
        check_team_list(rows, heading, &mut reading)?;
    }
    Ok(reading)
}

fn describe(heading: &Heading) -> String {
    let kinds: [(&[Field], &str); 5] = [
        (&[Field::Called, Field::Given, Field::AllGiven, Field::Name, Field::Members], "names"),
        (&[Field::Team], "teams"),
        (&[Field::Class, Field::ClassAndNumber], "classes"),
        (&[Field::Colour], "colours"),
        (&[Field::Emblem], "emblems"),
    ];
    let found = kinds.iter().filter_map(|(fields, what)| {
        Some(format!("{what} in column {}", letter(fields.iter().find_map(|&field| heading.columns(field).next())?)))
    });
    found.collect::<Vec<_>>().join(", ")
}

/// The columns of each list. A printed roster often has two side by side, each with the same headings.
fn blocks(heading: &Heading) -> Vec<Range<usize>> {
    let names: Vec<usize> = heading.columns(Field::Name).collect();
    let repeats =
        |column: &usize| heading.fields[*column].is_some_and(|field| heading.columns(field).count() == names.len());
    let lead =
        (0..heading.fields.len()).find(repeats).and_then(|column| heading.fields[column]).filter(|_| names.len() > 1);
    let mut starts: Vec<usize> = lead.map_or(vec![0], |field| heading.columns(field).collect());
    starts.push(heading.fields.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// What the title rows above a list say about it.
#[derive(Default)]
struct Title {
    class: String,
    grade: String,
}

impl Title {
    fn note(&mut self, row: &Row) {
        let words = row.filled().collect::<Vec<_>>().join(" ");
        self.class = cells::class_in_title(&words).unwrap_or_else(|| self.class.clone());
        self.grade = cells::grade_in_title(&words).map_or_else(|| self.grade.clone(), Into::into);
    }
}

struct List<'a> {
    heading: &'a Heading,
    reading: Reading,
    title: Title,
    /// Values that a spreadsheet had turned into dates.
    dates: BTreeSet<String>,
}

impl List<'_> {
    /// A field's column in one block, or else the one that all blocks share.
    fn column(&self, field: Field, block: &Range<usize>) -> Option<usize> {
        self.heading.columns(field).find(|column| block.contains(column)).or_else(|| self.heading.columns(field).next())
    }

    fn row(&mut self, row: &Row, block: &Range<usize>) {
        let cell = |field: Field| self.column(field, block).map_or("", |column| row.cell(column));
        let place = format!("row {}", row.number);
        let pupils = self.pupils(row, block);
        let (first, alone) = (row.filled().next().unwrap_or_default(), row.filled().count() == 1);
        let is_note = cells::is_not_a_pupil(first) || NAMES.iter().any(|&field| cells::is_not_a_pupil(cell(field)));
        let is_team_alone = !cell(Field::Team).is_empty() && cells::is_team(first);
        if alone
            && !is_team_alone
            && self.heading.fields.len() > 1
            && (cells::is_title(first) || cells::is_class(first))
            && cell(Field::Class).is_empty() | cells::is_title(first)
        {
            // A title between two lists starts another class.
            if !pupils.is_empty() || !cell(Field::Team).is_empty() {
                self.leave_out(&place, "it looks like a title");
            }
            return self.title.note(row);
        }
        if is_note {
            return;
        }
        let numbered = self.column(Field::Number, block).is_some() && self.reading.entries.len() > 1;
        if numbered
            && !cell(Field::Number).is_empty()
            && !cells::is_number(cell(Field::Number))
            && !pupils.is_empty()
            && cells::is_title(&pupils[0].given)
        {
            return self.leave_out(&place, "it looks like a footer");
        }
        let has_names = NAMES.iter().any(|&field| self.column(field, block).is_some());
        if pupils.is_empty() && cell(Field::Team).is_empty() {
            if has_names
                && block.len() == self.heading.fields.len()
                && row.filled().count() > 2
                && cells::is_number(first)
            {
                self.leave_out(&place, "it has no name");
            }
            return;
        }
        let (colour, emblem) = (cell(Field::Colour).to_owned(), cell(Field::Emblem).to_owned());
        let [grade, class, joined, team] = [Field::Grade, Field::Class, Field::ClassAndNumber, Field::Team].map(cell);
        let styles_itself = self.column(Field::Team, block).is_none()
            && [Field::Colour, Field::Emblem].iter().any(|&field| self.column(field, block).is_some());
        let entry = Entry {
            place,
            class: self.class(grade, class, joined),
            team: self.label(team),
            colour,
            emblem,
            ..Entry::default()
        };
        match pupils.as_slice() {
            [] => self.reading.entries.push(entry),
            // Names with colours and no teams are the names of teams.
            [only] if styles_itself => self.reading.entries.push(Entry { team: only.given.clone(), ..entry }),
            _ => self
                .reading
                .entries
                .extend(pupils.into_iter().map(|pupil| Entry { pupil: Some(pupil), ..entry.clone() })),
        }
    }

    fn leave_out(&mut self, place: &str, why: &str) {
        self.reading.findings.warn(
            Problem::new(format!("{why}, and was left out"), "if it is a pupil, fill in the row like the others")
                .at(place),
        );
    }

    fn pupils(&self, row: &Row, block: &Range<usize>) -> Vec<Name> {
        let cell = |field: Field| self.column(field, block).map_or("", |column| row.cell(column));
        let first_given = cell(Field::AllGiven).split(' ').next().unwrap_or_default();
        let given = [cell(Field::Called), cell(Field::Given), first_given].into_iter().find(|name| !name.is_empty());
        let mut name = given.map_or_else(|| Name::read(cell(Field::Name)), Name::whole);
        if name.given.is_empty() {
            name.given = cell(Field::Family).into();
        } else if !cell(Field::Family).is_empty() {
            name.family = cell(Field::Family).into();
        }
        let members = self.heading.columns(Field::Members).flat_map(|column| cells::names(row.cell(column)));
        let members = members
            .filter(|member| !cells::is_number(member) && !cells::is_count(member))
            .map(|member| Name::whole(cells::unnumbered(member)));
        [name].into_iter().chain(members).filter(|name| !name.given.is_empty()).collect()
    }

    /// A class or team as it was typed.
    fn label(&mut self, cell: &str) -> String {
        let typed = cells::undated(cell);
        self.dates.extend(typed.clone());
        typed.unwrap_or_else(|| whole_number(cell).into())
    }

    /// 학년 3 with 반 1 is 3-1.
    fn class(&mut self, grade: &str, class: &str, joined: &str) -> String {
        let joined = cells::undated(joined).unwrap_or_else(|| joined.into());
        let class = if class.is_empty() {
            whole_number(joined.split(['/', '-']).next().unwrap_or_default().trim()).into()
        } else {
            self.label(class)
        };
        let has_column =
            [Field::Class, Field::ClassAndNumber].iter().any(|&field| self.heading.columns(field).next().is_some());
        let grade = whole_number(grade.trim_end_matches("학년").trim());
        if !grade.is_empty() {
            // Like a merged cell, a year group that is written once holds for the rows below.
            self.title.grade = grade.into();
        }
        let (class, known_grade) = (if has_column { class } else { self.title.class.clone() }, &self.title.grade);
        let bare = whole_number(class.trim_end_matches('반').trim());
        match () {
            () if class.is_empty() && !has_column => grade.into(),
            () if class.is_empty() || known_grade.is_empty() || class.contains(['-', '학']) => class,
            () if grade.is_empty() && !cells::is_number(bare) => class,
            () => format!("{known_grade}-{bare}"),
        }
    }
}

fn fill_down(reading: &mut Reading, value: fn(&mut Entry) -> &mut String, what: &str) {
    if reading.entries.iter_mut().any(|entry| !value(entry).is_empty()) {
        let problems = fill(&mut reading.entries, value, what);
        reading.findings.problems.extend(problems);
    }
}

/// Blank cells repeat the one above only where each value is written once, at the head of its run.
/// Anywhere else a blank is a pupil who has been missed.
fn fill(entries: &mut [Entry], value: fn(&mut Entry) -> &mut String, what: &str) -> Vec<Problem> {
    let mut seen = HashSet::new();
    let written_once = entries.iter_mut().all(|entry| {
        let place = entry.place.clone();
        value(entry).is_empty()
            || seen.contains(&(value(entry).clone(), place.clone()))
            || (seen.insert((value(entry).clone(), String::new())) && seen.insert((value(entry).clone(), place)))
    });
    let (mut above, mut problems) = (String::new(), Vec::new());
    for entry in entries {
        if !value(entry).is_empty() {
            above.clone_from(value(entry));
        } else if written_once && !above.is_empty() {
            value(entry).clone_from(&above);
        } else {
            let who = entry
                .pupil
                .as_ref()
                .filter(|name| cells::is_quotable(&name.given))
                .map_or("this row".into(), |name| quote(&name.given));
            problems.push(
                Problem::new(
                    format!("{who} has no {what} yet"),
                    format!("fill in the {what}, or empty the whole column"),
                )
                .at(&entry.place),
            );
        }
    }
    problems
}

/// Teams with no column of names. Pupils under a heading that we do not know must not vanish.
fn check_team_list(rows: &[Row], heading: &Heading, reading: &mut Reading) -> Result<(), Problem> {
    let has_words =
        |&column: &usize| rows[heading.first_row..].iter().any(|row| row.cell(column).contains(char::is_alphabetic));
    let Some(column) = (0..heading.fields.len()).filter(|&column| heading.fields[column].is_none()).find(has_words)
    else {
        return Ok(());
    };
    let (mut seen, hint) =
        (HashSet::new(), "if pupils' names are in the file, pass --name-column with their column's heading or letter");
    if !reading.entries.iter().all(|entry| seen.insert((&entry.class, &entry.team))) {
        return Err(Problem::new("it has a column of teams, but no column is headed as names", hint));
    }
    reading.findings.warn(Problem::new(
        format!("it is read as teams with no pupils, and column {} is not used", letter(column)),
        hint,
    ));
    Ok(())
}
