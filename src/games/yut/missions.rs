//! A teacher's list of missions: reading its columns, and giving each mission a station.

use std::collections::BTreeMap;

use super::roads::{START, Station};
use crate::base::finding::{Finding, Findings, finding};
use crate::base::limits;
use crate::base::message::message;
use crate::base::typed::quote;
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

/// The index of the row of headings, and what they say.
fn by_headings(rows: &[ListRow]) -> Option<(usize, Roles)> {
    rows.iter().take(SEARCHED_ROWS).enumerate().find_map(|(index, row)| {
        let mut roles: Roles = row.cells.iter().map(|text| column_headed(text)).collect();
        let (known, filled) = (
            roles.iter().flatten().count(),
            row.cells.iter().filter(|text| !text.is_empty()).count(),
        );
        // Further down, one such word alone is a word to be learnt.
        let is_headings = known > 1
            || (known == 1 && (index == 0 || filled > 1) && !roles.contains(&Some(Column::Number)));
        let unknown = (0..roles.len())
            .find(|&column| roles[column].is_none() && !cell(row, column).is_empty());
        if let Some(column) = unknown.filter(|_| !roles.contains(&Some(Column::Text))) {
            roles[column] = Some(Column::Text);
        }
        (is_headings && roles.contains(&Some(Column::Text))).then_some((index, roles))
    })
}

/// Without headings: any numbering, any stations, the missions, any stations, and the answers.
fn by_cells(rows: &[ListRow]) -> Roles {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let values = |column: usize| {
        rows.iter().map(move |row| cell(row, column)).filter(|text| !text.is_empty())
    };
    let used: Vec<usize> = (0..width).filter(|&column| values(column).next().is_some()).collect();
    let mut roles: Roles = vec![None; width];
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
        let headed = by_headings(rows);
        let (rows, roles) = headed.clone().map_or_else(
            || (&rows[..], by_cells(rows)),
            |(index, roles)| (&rows[index + 1..], roles),
        );
        let column = |role: Column| roles.iter().position(|own| *own == Some(role));
        if headed.is_none() && roles.iter().flatten().count() > 1 {
            let number =
                |role| column(role).map_or("–".into(), |column| (column + 1).to_string());
            findings.warn(finding!(
                "missions-unheaded",
                missions = number(Column::Text),
                stations = number(Column::Station),
                answers = number(Column::Answer)
            ));
        }
        for row in rows {
            let [typed, answer, station] = [Column::Text, Column::Answer, Column::Station]
                .map(|role| column(role).map_or("", |column| cell(row, column)));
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
        let named = left.iter().take(MOST_NAMED).map(|mission| quote(&mission.text));
        let named: Vec<String> =
            named.chain((left.len() > MOST_NAMED).then(|| "…".into())).collect();
        (!left.is_empty())
            .then(|| finding!("missions-left-off", count = left.len(), missions = named.join(", ")))
    }
}
