//! From teams as they are typed to teams that can be printed.

use super::check::Checker;
use super::spec::Opt;
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::problem::Problem;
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
        let hint =
            format!("give at most {seats}; `yutkit batch` seats more teams at several boards");
        let message =
            format!("{} teams were given, and the limit for one board is {seats}", teams.len());
        checker.refuse(option, Problem::new(message, hint));
    }
    let mut requests: Vec<TeamRequest> = Vec::new();
    // Extra teams are checked too, but not without end.
    for (index, team) in teams.iter().enumerate().take(4 * seats) {
        let blame = |field: &'static str| {
            move |problem: Problem| {
                problem
                    .at(format_args!("--team {} ({})", index + 1, quote(&team.name)))
                    .beside(format!("team.{index}.{field}"))
            }
        };
        let filled = |text: &'_ str| !text.trim().is_empty();
        let name = checker.text.accept(&team.name, limits::NAME_CHARS).and_then(|name| {
            match requests
                .iter()
                .any(|other| filled(&name) && other.name.to_lowercase() == name.to_lowercase())
            {
                true => Err(Problem::new(
                    "two teams have this name",
                    "give each team a name of its own",
                )),
                false => Ok(name),
            }
        });
        let colour = filled(&team.colour).then(|| Colour::parse(&team.colour)).transpose();
        let emblem = filled(&team.emblem)
            .then(|| Emblem::parse(&team.emblem, inputs))
            .transpose()
            .and_then(|emblem| {
                match emblem.is_some() && requests.iter().any(|other| other.emblem == emblem) {
                    true => Err(Problem::new(
                        "two teams have this emblem",
                        "pick another, or leave it out to get a plain shape",
                    )),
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
