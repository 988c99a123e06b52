//! A teacher's list of missions: reading its columns, and giving each mission a station.

use std::collections::BTreeMap;

use super::roads::{START, Station};
use crate::base::finding::{Finding, Findings, finding};
use crate::base::limits;
use crate::base::message::message;
use crate::base::typed::{first_few, quote};
use crate::draw::text::typesetter::Typesetter;
use crate::games::game::ListRow;

#[derive(Debug, Clone)]
pub(super) struct Mission {
    pub text: String,
    pub answer: String,
    pub station: Option<Station>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Text,
    Answer,
    Station,
    Number,
}

const HEADINGS: [(Column, &str); 4] = [
    (
        Column::Text,
        "mission missions question questions task tasks word words sum sums dare dares text \
        미션 문제 질문 낱말 단어 내용 벌칙 tehtävä tehtävät kysymys sana sanat lasku",
    ),
    (Column::Answer, "answer answers solution meaning 정답 답 해답 뜻 vastaus vastaukset ratkaisu"),
    (Column::Station, "station square space 칸 칸번호 칸이름 밭 자리 위치 ruutu asema paikka"),
    (Column::Number, "no nr number 번호 순번 연번 nro numero"),
];
/// Titles never run longer than this.
const SEARCHED_ROWS: usize = 10;

fn column_headed(heading: &str) -> Option<Column> {
    let word: String =
        heading.split('(').next()?.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let named =
        HEADINGS.into_iter().find(|(_, words)| words.split_whitespace().any(|known| known == word));
    named.map(|(column, _)| column).or((heading.trim() == "#").then_some(Column::Number))
}

pub(super) fn is_heading(text: &str) -> bool {
    column_headed(text).is_some()
}

/// The role of each column from the left.
type Roles = Vec<Option<Column>>;

fn cell(row: &ListRow, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}

fn count_filled(row: &ListRow) -> usize {
    row.cells.iter().filter(|text| !text.is_empty()).count()
}

/// The index of the row of headings, and what they say.
fn by_headings(rows: &[ListRow]) -> Option<(usize, Roles)> {
    let candidate = |(index, row): (usize, &ListRow)| {
        let mut roles: Roles = Vec::new();
        for text in &row.cells {
            roles.push(column_headed(text).filter(|role| !roles.contains(&Some(*role))));
        }
        let known = roles.iter().flatten().count();
        // Under rows as wide as its own, one such word is a word to be learnt.
        let is_under_titles = rows[..index].iter().all(|own| count_filled(own) < count_filled(row));
        let is_headings =
            known > 1 || (known == 1 && is_under_titles && !roles.contains(&Some(Column::Number)));
        let unknown = (0..roles.len())
            .find(|&column| roles[column].is_none() && !cell(row, column).is_empty());
        if let Some(column) = unknown.filter(|_| !roles.contains(&Some(Column::Text))) {
            roles[column] = Some(Column::Text);
        }
        (is_headings && roles.contains(&Some(Column::Text))).then_some((known > 1, index, roles))
    };
    let candidates: Vec<_> =
        rows.iter().take(SEARCHED_ROWS).enumerate().filter_map(candidate).collect();
    let (_, index, roles) =
        candidates.iter().find(|(is_sure, ..)| *is_sure).or(candidates.last())?;
    Some((*index, roles.clone()))
}

/// The rows under any headings, each column's role, and a warning if one was guessed or left out.
fn read_columns(rows: &[ListRow]) -> (&[ListRow], Roles, Option<Finding>) {
    let (headings, rows, roles) = match by_headings(rows) {
        // One word alone may as well be a title, over any number of columns.
        Some((index, _)) if count_filled(&rows[index]) == 1 => {
            (None, &rows[index + 1..], by_cells(&rows[index + 1..]))
        }
        Some((index, roles)) => (Some(&rows[index]), &rows[index + 1..], roles),
        None => (None, rows, by_cells(rows)),
    };
    let [missions, stations, answers] =
        [Column::Text, Column::Station, Column::Answer].map(|role| {
            column_of(&roles, role).map_or("–".into(), |column| (column + 1).to_string())
        });
    let is_in_doubt = |column: usize| {
        let headed = headings.and_then(|row| column_headed(cell(row, column)));
        headed.is_none_or(|role| column_of(&roles, role) != Some(column))
    };
    let used = used_columns(rows);
    let warning = match headings {
        _ if used.len() < 2 => None,
        None => Some(finding!(
            "missions-unheaded",
            missions = missions,
            stations = stations,
            answers = answers
        )),
        Some(_) => used.into_iter().find(|&column| is_in_doubt(column)).map(|column| {
            finding!(
                "missions-heading-unknown",
                column = column + 1,
                missions = missions,
                stations = stations,
                answers = answers
            )
        }),
    };
    (rows, roles, warning)
}

fn column_of(roles: &Roles, role: Column) -> Option<usize> {
    roles.iter().position(|own| *own == Some(role))
}

fn used_columns(rows: &[ListRow]) -> Vec<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    (0..width).filter(|&column| rows.iter().any(|row| !cell(row, column).is_empty())).collect()
}

/// Without headings: any numbering, any stations, the missions, any stations, and the answers.
fn by_cells(rows: &[ListRow]) -> Roles {
    let values = |column: usize| {
        rows.iter().map(move |row| cell(row, column)).filter(|text| !text.is_empty())
    };
    let used = used_columns(rows);
    let mut roles: Roles = vec![None; used.last().map_or(0, |last| last + 1)];
    for (turn, &column) in used.iter().enumerate() {
        let (has, is_last) = (|role| roles.contains(&Some(role)), turn + 1 == used.len());
        let counts_up =
            values(column).map(|text| text.parse::<usize>().ok()).eq((1..=rows.len()).map(Some));
        let are_stations =
            !has(Column::Station) && values(column).all(|text| Station::parse(text).is_ok());
        // A number at the end of a row is the answer to a sum.
        let are_named = values(column).all(|text| text.parse::<f64>().is_err());
        roles[column] = match has(Column::Text) {
            false if is_last => Some(Column::Text),
            false if counts_up && turn == 0 => Some(Column::Number),
            _ if are_stations && (!is_last || are_named || has(Column::Answer)) => {
                Some(Column::Station)
            }
            false => Some(Column::Text),
            true => (!has(Column::Answer)).then_some(Column::Answer),
        };
    }
    roles
}

pub(super) fn read_missions(
    sheets: &[Vec<ListRow>],
    text: &Typesetter,
    findings: &mut Findings,
) -> Vec<Mission> {
    let count: usize = sheets.iter().map(Vec::len).sum();
    if count > limits::MISSIONS + SEARCHED_ROWS {
        findings.refuse(finding!("too-many-missions", limit = limits::MISSIONS));
        return Vec::new();
    }
    let mut missions = Vec::new();
    for rows in sheets {
        let (rows, roles, warning) = read_columns(rows);
        findings.warnings.extend(warning);
        for row in rows {
            let [typed, answer, station] = [Column::Text, Column::Answer, Column::Station]
                .map(|role| column_of(&roles, role).map_or("", |column| cell(row, column)));
            let place = message!("place-rows", rows = row.number.to_string(), count = 1);
            let mission = mission(typed, answer, station, text).map_err(|error| error.at(place));
            missions.extend(findings.keep(mission).flatten());
        }
    }
    if missions.is_empty() && findings.errors.is_empty() {
        findings.refuse(finding!("no-missions"));
    }
    missions
}

/// `None` for a row that is only a number or a station, as in a form that is not filled in.
fn mission(
    typed: &str,
    answer: &str,
    station: &str,
    text: &Typesetter,
) -> Result<Option<Mission>, Finding> {
    match (typed, answer) {
        ("", "") => Ok(None),
        ("", _) => Err(finding!("answer-without-mission")),
        _ => Ok(Some(Mission {
            text: text.accept(typed, limits::TEXT_CHARS)?,
            answer: text.accept(answer, limits::TEXT_CHARS)?,
            station: (!station.is_empty()).then(|| Station::parse(station)).transpose()?,
        })),
    }
}

/// Every mission. Those that have a station are on the board, and no two have the same.
#[derive(Debug)]
pub(super) struct Deck(pub Vec<Mission>);

impl Deck {
    /// A station goes to the first that asks for it. Missions that ask for none are spread evenly
    /// over those that are left.
    pub fn deal(given: BTreeMap<Station, String>, listed: Vec<Mission>) -> Self {
        let mut free: Vec<Station> =
            Station::all().filter(|station| !given.contains_key(station)).collect();
        let (mut missions, mut loose) = (listed, Vec::new());
        for (index, mission) in missions.iter_mut().enumerate() {
            loose.extend(mission.station.is_none().then_some(index));
            mission.station = mission.station.and_then(|asked| {
                Some(free.remove(free.iter().position(|station| *station == asked)?))
            });
        }
        free.retain(|station| *station != START);
        loose.truncate(free.len());
        for (turn, &index) in loose.iter().enumerate() {
            missions[index].station = Some(free[(2 * turn + 1) * free.len() / (2 * loose.len())]);
        }
        missions.extend(given.into_iter().map(|(station, text)| Mission {
            text,
            answer: String::new(),
            station: Some(station),
        }));
        Self(missions)
    }

    pub fn on_the_board(&self) -> BTreeMap<Station, String> {
        self.0.iter().filter_map(|mission| Some((mission.station?, mission.text.clone()))).collect()
    }

    /// Names those that have no station.
    pub fn left_off(&self) -> Option<Finding> {
        const MOST_NAMED: usize = 40;
        let left: Vec<&Mission> =
            self.0.iter().filter(|mission| mission.station.is_none()).collect();
        let named = first_few(left.iter().map(|mission| quote(&mission.text)), MOST_NAMED);
        (!left.is_empty())
            .then(|| finding!("missions-left-off", count = left.len(), missions = named))
    }
}
