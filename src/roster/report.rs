//! yutkit's own JSON report as a roster, so that a grouping can be edited and printed again.

use serde::Deserialize;

use super::cells::{Name, clean};
use super::refusals::too_many_rows;
use super::table::{Entry, Reading};
use crate::base::limits;
use crate::base::problem::Problem;

/// A name, which in JSON may be a number.
#[derive(Deserialize)]
#[serde(untagged)]
enum Label {
    Text(String),
    Number(serde_json::Number),
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        match label {
            Label::Text(text) => text,
            Label::Number(number) => number.to_string(),
        }
    }
}

/// Keys that are not named here are ignored: later releases add some.
#[derive(Deserialize)]
struct Report {
    kits: Vec<Kit>,
}

#[derive(Deserialize)]
struct Kit {
    class: Option<Label>,
    teams: Vec<Team>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Team {
    name: Option<Label>,
    #[serde(alias = "color")]
    colour: Option<String>,
    emblem: Option<String>,
    members: Option<Vec<String>>,
}

pub(super) fn read(json: &str) -> Result<Reading, Problem> {
    // serde's own message would quote the value, which may be anything.
    let report: Report = serde_json::from_str(json).map_err(|error| {
        let what = if error.is_data() {
            "this JSON does not have the \"kits\" of a yutkit report"
        } else {
            "this is not valid JSON"
        };
        Problem::new(
            format!("{what} (line {}, column {})", error.line(), error.column()),
            "start from the output of `yutkit batch --json`",
        )
    })?;
    let cleaned = |text: Option<String>| clean(&text.unwrap_or_default());
    let mut entries = Vec::new();
    for (table, kit) in (1..).zip(report.kits) {
        let class = cleaned(kit.class.map(Into::into));
        for (seat, team) in (1..).zip(kit.teams) {
            let entry = Entry {
                place: format!("kit {table}, team {seat}"),
                class: class.clone(),
                table: Some(table),
                seat,
                team: cleaned(team.name.map(Into::into)),
                ..Entry::default()
            };
            entries.push(Entry {
                colour: cleaned(team.colour),
                emblem: cleaned(team.emblem),
                ..entry.clone()
            });
            let members = team
                .members
                .into_iter()
                .flatten()
                .map(|member| clean(&member))
                .filter(|member| !member.is_empty());
            entries.extend(
                members
                    .take(limits::TEAM_MEMBERS + 1)
                    .map(|member| Entry { pupil: Some(Name::whole(&member)), ..entry.clone() }),
            );
            if entries.len() > 2 * limits::ROWS {
                return Err(too_many_rows());
            }
        }
    }
    if entries.is_empty() {
        return Err(Problem::new(
            "the report has no teams",
            "start from the output of `yutkit batch --json`",
        ));
    }
    Ok(Reading { entries, how: "a yutkit report".into(), certain: true, ..Reading::default() })
}
