//! Lists with headings: a row for each pupil, or for each team.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::cells::{Name, folded, whole_number};
use super::headings::{Field, Heading, letter};
use super::table::{Entry, Reading, Row};
use super::{blanks, cells};
use crate::base::problem::Problem;

const NAMES: [Field; 4] = [Field::Called, Field::Given, Field::AllGiven, Field::Name];

pub(super) fn read(rows: &[Row], heading: &Heading) -> Result<Reading, Problem> {
    let has_pupils = NAMES.into_iter().chain([Field::Members]).any(|field| heading.has(field));
    let mut list = List {
        heading,
        reading: Reading { how: describe(heading), certain: true, ..Reading::default() },
        title: Title::default(),
        dates: BTreeSet::new(),
        ungraded: None,
    };
    rows[..heading.first_row]
        .iter()
        .filter(|row| row.filled().count() < 4)
        .for_each(|row| list.title.note(row));

    let titles = heading.headed.then(|| &rows[heading.first_row - 1]);
    for block in blocks(heading) {
        for row in &rows[heading.first_row..] {
            // A long list repeats its headings on each printed page.
            if !titles
                .is_some_and(|titles| titles.filled().map(folded).eq(row.filled().map(folded)))
            {
                list.row(row, &block);
            }
        }
    }
    let List { mut reading, dates, ungraded, title, .. } = list;
    if let Some(place) = ungraded.filter(|_| !title.grade.is_empty()) {
        reading.findings.refuse(
            Problem::new("the 학년 is missing", "fill it in, or empty the whole column").at(place),
        );
    }
    for typed in dates {
        let hint = "if that is wrong, format the column as text and type it again";
        reading.findings.warn(Problem::new(
            format!("a spreadsheet turned {typed} into a date; it is read as {typed}"),
            hint,
        ));
    }
    if !heading.headed {
        reading.findings.warn(Problem::new(
            "no headings were found, so the first row is read as a pupil",
            "if it is headings, give --name-column the heading itself",
        ));
    }
    blanks::fill(&mut reading.entries, &mut reading.findings);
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
        Some(format!(
            "{what} in column {}",
            letter(fields.iter().find_map(|&field| heading.columns(field).next())?)
        ))
    });
    found.collect::<Vec<_>>().join(", ")
}

/// The columns of each list. A printed roster often has two side by side, each with the same
/// headings.
fn blocks(heading: &Heading) -> Vec<Range<usize>> {
    let names: Vec<usize> = heading.columns(Field::Name).collect();
    let repeats = |column: &usize| {
        heading.fields[*column].is_some_and(|field| heading.columns(field).count() == names.len())
    };
    let lead = (0..heading.fields.len())
        .find(repeats)
        .and_then(|column| heading.fields[column])
        .filter(|_| names.len() > 1);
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
        let words = row.joined();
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
    /// The first row that came before any year group was written.
    ungraded: Option<String>,
}

impl List<'_> {
    fn row(&mut self, row: &Row, block: &Range<usize>) {
        let heading = self.heading;
        let cell = |field: Field| heading.cell(row, field, block);
        let (pupils, first) = (self.pupils(row, block), row.filled().next().unwrap_or_default());
        let names_someone = !pupils.is_empty() || !cell(Field::Team).is_empty();
        if self.is_title(row, block) {
            // A title between two lists starts another class.
            self.title.note(row);
            return self.leave_out(row, names_someone, "it looks like a title");
        }
        if cells::is_not_a_pupil(first)
            || NAMES.iter().any(|&field| cells::is_not_a_pupil(cell(field)))
        {
            return;
        }
        if !cells::is_number(cell(Field::Number))
            && heading.has(Field::Number)
            && pupils.iter().any(|name| cells::is_title(&name.given))
        {
            return self.leave_out(row, true, "it looks like a footer");
        }
        if !names_someone {
            let looks_like_a_pupil = block.len() == heading.fields.len()
                && row.filled().count() > 2
                && cells::is_number(first);
            return self.leave_out(row, looks_like_a_pupil, "it has no name");
        }
        let (class, team) = (self.class(row, block), self.label(cell(Field::Team)));
        let entry = Entry {
            colour: cell(Field::Colour).into(),
            emblem: cell(Field::Emblem).into(),
            ..Entry::new(row, &class, &team, None)
        };
        // Names with colours or emblems, and no teams, are the names of teams.
        let names_teams =
            !heading.has(Field::Team) && (heading.has(Field::Colour) || heading.has(Field::Emblem));
        match pupils.as_slice() {
            [] => self.reading.entries.push(entry),
            [only] if names_teams => {
                self.reading.entries.push(Entry { team: only.given.clone(), ..entry })
            }
            _ => self.reading.entries.extend(
                pupils.into_iter().map(|pupil| Entry { pupil: Some(pupil), ..entry.clone() }),
            ),
        }
    }

    /// A lone cell across a table of several columns, which is not simply a team or a class in its
    /// own column.
    fn is_title(&self, row: &Row, block: &Range<usize>) -> bool {
        let [only] = row.filled().collect::<Vec<_>>()[..] else { return false };
        let is_in = |field: Field| !self.heading.cell(row, field, block).is_empty();
        let is_team = is_in(Field::Team) && cells::is_team(only);
        self.heading.fields.len() > 1
            && !is_team
            && (cells::is_title(only) || (cells::is_class(only) && !is_in(Field::Class)))
    }

    fn leave_out(&mut self, row: &Row, may_be_a_pupil: bool, why: &str) {
        if may_be_a_pupil {
            let hint = "if it is a pupil, fill in the row like the others";
            self.reading
                .findings
                .warn(Problem::new(format!("{why}, and was left out"), hint).at(row.place()));
        }
    }

    fn pupils(&self, row: &Row, block: &Range<usize>) -> Vec<Name> {
        let cell = |field: Field| self.heading.cell(row, field, block);
        let first_given = cell(Field::AllGiven).split(' ').next().unwrap_or_default();
        let given = [cell(Field::Called), cell(Field::Given), first_given]
            .into_iter()
            .find(|name| !name.is_empty());
        let mut name = given.map_or_else(|| Name::read(cell(Field::Name)), Name::whole);
        if name.given.is_empty() {
            name.given = cell(Field::Family).into();
        } else if !cell(Field::Family).is_empty() {
            name.family = cell(Field::Family).into();
        }
        let members =
            self.heading.columns(Field::Members).flat_map(|column| cells::names(row.cell(column)));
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
    fn class(&mut self, row: &Row, block: &Range<usize>) -> String {
        let heading = self.heading;
        let [grade, class, joined] = [Field::Grade, Field::Class, Field::ClassAndNumber]
            .map(|field| heading.cell(row, field, block));
        let grade = whole_number(grade.trim_end_matches("학년").trim());
        // Like a merged cell, a year group that is written once holds for the rows below.
        if cells::is_number(grade) || (!grade.is_empty() && !grade.is_ascii()) {
            self.title.grade = grade.into();
        } else if !grade.is_empty() {
            self.reading
                .findings
                .refuse(Problem::new("the 학년 is not a number", "type it again").at(row.place()));
        }
        if !heading.has(Field::Class) && !heading.has(Field::ClassAndNumber) {
            return if self.title.class.is_empty() {
                grade.into()
            } else {
                self.with_grade(self.title.class.clone())
            };
        }
        let joined = cells::undated(joined).unwrap_or_else(|| joined.into());
        let class = self.label(if class.is_empty() {
            joined.split(['/', '-']).next().unwrap_or_default().trim()
        } else {
            class
        });
        if self.title.grade.is_empty() && heading.has(Field::Grade) {
            self.ungraded.get_or_insert_with(|| row.place());
        }
        self.with_grade(class)
    }

    fn with_grade(&self, class: String) -> String {
        let bare = whole_number(class.trim_end_matches('반').trim());
        let is_whole = class.is_empty()
            || class.contains(['-', '학'])
            || !(cells::is_number(bare) || self.heading.has(Field::Grade));
        if is_whole || self.title.grade.is_empty() {
            class
        } else {
            format!("{}-{bare}", self.title.grade)
        }
    }
}

/// Teams with no column of names. Pupils under a heading that we do not know must not vanish.
fn check_team_list(rows: &[Row], heading: &Heading, reading: &mut Reading) -> Result<(), Problem> {
    let has_words = |&column: &usize| {
        rows[heading.first_row..].iter().any(|row| row.cell(column).contains(char::is_alphabetic))
    };
    let Some(column) = (0..heading.fields.len())
        .filter(|&column| heading.fields[column].is_none())
        .find(has_words)
    else {
        return Ok(());
    };
    let (mut seen, hint) = (
        HashSet::new(),
        "if pupils' names are in the file, pass --name-column with their heading or letter",
    );
    if !reading.entries.iter().all(|entry| seen.insert((&entry.class, &entry.team))) {
        return Err(Problem::new(
            "it has a column of teams, but no column is headed as names",
            hint,
        ));
    }
    reading.findings.warn(Problem::new(
        format!("it is read as teams with no pupils, and column {} is not used", letter(column)),
        hint,
    ));
    Ok(())
}
