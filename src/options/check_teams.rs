//! From teams as they are typed to teams that can be printed.

use super::check::Checker;
use super::spec::Opt;
use crate::base::finding::{Finding, finding};
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::message::message;
use crate::base::typed::quote;
use crate::colour::rgb::Colour;
use crate::teams::assign::TeamRequest;
use crate::teams::emblem::Emblem;

/// Checks the teams of one board.
pub(crate) fn check_teams(
    option: &Opt<String>,
    seats: usize,
    checker: &mut Checker<'_>,
    inputs: &mut Inputs,
) -> Vec<TeamRequest> {
    let teams = checker.values.teams(option);
    if teams.len() > seats {
        checker.refuse(option, finding!("too-many-teams", count = teams.len(), limit = seats));
    }
    let mut requests: Vec<TeamRequest> = Vec::new();
    // Extra teams are checked too, but not without end.
    for (index, team) in teams.iter().enumerate().take(4 * seats) {
        let blame = |field: &'static str| {
            move |finding: Finding| {
                finding
                    .at(message!("place-team", number = index + 1, name = quote(&team.name)))
                    .beside(format!("team.{index}.{field}"))
            }
        };
        let filled = |text: &'_ str| !text.trim().is_empty();
        let name = checker.text.accept(&team.name, limits::NAME_CHARS).and_then(|name| {
            match requests
                .iter()
                .any(|other| filled(&name) && other.name.to_lowercase() == name.to_lowercase())
            {
                true => Err(finding!("team-name-twice")),
                false => Ok(name),
            }
        });
        let colour = filled(&team.colour).then(|| Colour::parse(&team.colour)).transpose();
        let emblem = filled(&team.emblem)
            .then(|| Emblem::parse(&team.emblem, inputs))
            .transpose()
            .and_then(|emblem| {
                match emblem.is_some() && requests.iter().any(|other| other.emblem == emblem) {
                    true => Err(finding!("team-emblem-twice")),
                    false => Ok(emblem),
                }
            });
        requests.push(TeamRequest {
            name: checker.findings.keep(name.map_err(blame("name"))).unwrap_or_default(),
            colour: checker.findings.keep(colour.map_err(blame("colour"))).flatten(),
            emblem: checker.findings.keep(emblem.map_err(blame("emblem"))).flatten(),
            members: Vec::new(),
        });
    }
    requests
}
