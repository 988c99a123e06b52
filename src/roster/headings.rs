//! Finding the row of headings, and what each column holds.

use std::ops::Range;

use super::cells;
use super::cells::folded;
use super::options::Hints;
use super::table::Row;
use crate::base::problem::Problem;
use crate::base::typed::quote;

/// Title rows above the headings never run longer than this.
pub(super) const SEARCHED_ROWS: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Name,
    /// The name that a pupil goes by.
    Called,
    Given,
    /// All given names, of which the first is printed.
    AllGiven,
    Family,
    /// Several pupils in one cell.
    Members,
    Team,
    Class,
    Grade,
    /// 반/번호
    ClassAndNumber,
    Number,
    Colour,
    Emblem,
}

#[rustfmt::skip]
const WORDS: [(Field, &[&str]); 13] = [
    (Field::Name, &["이름", "성명", "학생명", "학생", "학생이름", "학생성명", "name", "names", "student",
        "studentname", "fullname", "pupil", "pupilname", "player", "nimi", "oppilas",
        "oppilaannimi", "kokonimi"]),
    (Field::Called, &["kutsumanimi", "preferredname"]),
    (Field::Given, &["firstname", "givenname", "forename", "first", "etunimi"]),
    (Field::AllGiven, &["etunimet", "givennames"]),
    (Field::Family, &["성", "lastname", "familyname", "surname", "last", "sukunimi"]),
    (Field::Members, &["모둠원", "조원", "팀원", "구성원", "members", "member", "teammembers", "jäsenet",
        "jäsen"]),
    (Field::Team, &["모둠", "조", "팀", "편", "모둠명", "모둠이름", "팀명", "팀이름", "team", "group", "teamname",
        "groupname", "ryhmä", "joukkue"]),
    (Field::Class, &["반", "학급", "학반", "학년반", "학년/반", "class", "section", "sections", "classname",
        "luokka"]),
    (Field::Grade, &["학년"]),
    (Field::ClassAndNumber, &["반/번호", "반번호"]),
    (Field::Number, &["번호", "번", "출석번호", "순번", "연번", "no", "number", "nro"]),
    (Field::Colour, &["색", "색깔", "색상", "colour", "color", "teamcolour", "teamcolor", "väri"]),
    (Field::Emblem, &["그림", "emblem", "tunnus"]),
];

/// Headings match whole, so that 우편번호 is not 번호.
fn field(cell: &str) -> Option<Field> {
    let word = folded(cell.split('(').next().filter(|start| start.len() < 60)?);
    WORDS.iter().find(|(_, words)| words.contains(&word.as_str())).map(|(field, _)| *field)
}

fn holds_people(field: Field) -> bool {
    matches!(
        field,
        Field::Name | Field::Called | Field::Given | Field::AllGiven | Field::Members | Field::Team
    )
}

/// How many of a row's cells are headings that we know or that the user named.
pub(super) fn count_in(row: &Row, hints: &Hints) -> usize {
    let asked = [&hints.name_column, &hints.team_column, &hints.class_column];
    row.filled()
        .filter(|cell| {
            field(cell).is_some()
                || asked.iter().copied().flatten().any(|heading| folded(heading) == folded(cell))
        })
        .count()
}

pub(super) fn any_in(rows: &[Row]) -> bool {
    rows.iter().take(SEARCHED_ROWS).any(|row| row.filled().filter_map(field).any(holds_people))
}

pub(super) fn letter(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letter(column / 26 - 1)) }
}

pub(super) struct Heading {
    /// The index of the first row under the headings.
    pub first_row: usize,
    /// Whether the row before that is headings. A list may have none.
    pub headed: bool,
    pub fields: Vec<Option<Field>>,
}

impl Heading {
    pub fn columns(&self, field: Field) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(move |&column| self.fields[column] == Some(field))
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields.contains(&Some(field))
    }

    /// A row's cell for a field: in one block of columns, or else in the column that all blocks
    /// share.
    pub fn cell<'a>(&self, row: &'a Row, field: Field, block: &Range<usize>) -> &'a str {
        let column = self
            .columns(field)
            .find(|column| block.contains(column))
            .or_else(|| self.columns(field).next());
        column.map_or("", |column| row.cell(column))
    }
}

/// The headings of a table that has a column of names or teams.
pub(super) fn find(rows: &[Row], hints: &Hints) -> Result<Option<Heading>, Problem> {
    let asked = [
        (Field::Name, "name", &hints.name_column),
        (Field::Team, "team", &hints.team_column),
        (Field::Class, "class", &hints.class_column),
    ];
    let any_asked = asked.iter().any(|(.., column)| column.is_some());
    let candidates = rows
        .iter()
        .take(SEARCHED_ROWS)
        .enumerate()
        .filter(|(_, row)| any_asked || row.filled().filter_map(field).any(holds_people));
    let best = candidates
        .map(|(index, row)| (count_in(row, hints), index))
        .filter(|(count, _)| *count > 0)
        .min_by_key(|&(count, index)| (std::cmp::Reverse(count), index));
    // "모둠" alone, over columns that are headed 1모둠 and 2모둠, is a title or a corner cell.
    let is_wide = |index: usize| {
        rows[index..]
            .iter()
            .take(2)
            .any(|row| row.filled().filter(|cell| cells::is_team(cell)).count() > 1)
    };
    // So is "Teams" over lines such as "Tigers: Ann, Bo".
    let is_typed = |index: usize| {
        rows.get(index + 1)
            .is_some_and(|row| rows[index].filled().count() == 1 && cells::has_colon(row.cell(0)))
    };
    let (first_row, headed) = match best {
        Some((1, index)) if !any_asked && (is_wide(index) || is_typed(index)) => return Ok(None),
        Some((_, index)) => (index + 1, true),
        None if any_asked => unknown_headings(rows),
        None => return Ok(None),
    };
    let titles: &[String] = if headed { &rows[first_row - 1].cells } else { &[] };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut fields: Vec<Option<Field>> = (0..width)
        .map(|column| {
            titles.get(column).and_then(|title| field(title).or_else(|| numbered_member(title)))
        })
        .collect();

    for (wanted, option, column) in asked {
        let rivals = |field: &Field| {
            *field == wanted
                || (wanted == Field::Name
                    && matches!(
                        field,
                        Field::Called | Field::Given | Field::AllGiven | Field::Members
                    ))
        };
        if let Some(column) = column {
            let by_heading = titles.iter().position(|title| folded(title) == folded(column));
            let by_place = || {
                (0..width).find(|&index| {
                    column.eq_ignore_ascii_case(&letter(index)) || column.parse() == Ok(index + 1)
                })
            };
            let index = by_heading.or_else(by_place).ok_or_else(|| {
                let hint = format!(
                    "give --{option}-column a heading, or a letter from A to {}",
                    letter(width.saturating_sub(1))
                );
                Problem::new(format!("there is no column {}", quote(column)), hint)
            })?;
            fields.iter_mut().for_each(|field| *field = field.filter(|field| !rivals(field)));
            fields[index] = Some(wanted);
        }
        // The same heading twice is two lists side by side. Two different ones are a choice.
        let found: Vec<usize> =
            (0..titles.len()).filter(|&column| fields[column] == Some(wanted)).collect();
        if let Some(&other) = found.iter().find(|&&column| titles[column] != titles[found[0]]) {
            let message = format!(
                "both {} and {} could be the {option} column",
                quote(&titles[found[0]]),
                quote(&titles[other])
            );
            return Err(Problem::new(message, format!("say which with --{option}-column")));
        }
    }
    Ok(fields.iter().flatten().copied().any(holds_people).then_some(Heading {
        first_row,
        headed,
        fields,
    }))
}

/// "학생1" or "Member 2", beside a team's name.
fn numbered_member(title: &str) -> Option<Field> {
    matches!(
        field(title.trim_end_matches(|c: char| c.is_ascii_digit())),
        Some(Field::Name | Field::Members)
    )
    .then_some(Field::Members)
}

/// With columns given by letter, the first full row is headings if it has a word where the rest
/// have numbers.
fn unknown_headings(rows: &[Row]) -> (usize, bool) {
    let first = rows.iter().position(|row| row.filled().count() > 1).unwrap_or(0);
    let numeric = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
    let differs = |column: usize| {
        !numeric(rows[first].cell(column))
            && rows[first + 1..].iter().all(|row| numeric(row.cell(column)))
    };
    if rows.len() > first + 1 && (0..rows[first].cells.len()).any(differs) {
        (first + 1, true)
    } else {
        (first, false)
    }
}
