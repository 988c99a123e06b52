//! From rosters and options to the kits of whole classes.

use crate::craft::Kit;
use crate::diag::{Error, Findings, Problem, quote};
use crate::input::Inputs;
use crate::limits;
use crate::lineup::{self, Wardrobe, Wish};
use crate::request::{BatchOptions, Groups, Purpose, Request, Split};
use crate::roster::{self, Hints, Roster, Seating};
use crate::setting::{Checker, word};
use crate::style::Ink;

/// Who sits where, before anything is drawn.
pub(crate) struct Seated {
    pub request: Request,
    pub kits: Vec<Kit>,
    pub bracket: bool,
    pub split: Option<Split>,
    pub understood: Vec<String>,
    pub findings: Findings,
}

/// `findings` may hold problems already, such as a roster that could not be opened.
pub(crate) fn seat(
    options: &Groups,
    rosters: &[Roster],
    inputs: &mut Inputs,
    mut findings: Findings,
) -> Result<Seated, Error> {
    let expects_rosters = !rosters.is_empty() || !findings.problems.is_empty();
    let request = Request::check(options, Purpose::Batch, inputs, &mut findings);
    let (batch, pen) = (&options.batch, request.press.pen());
    let checker = &mut Checker { findings: &mut findings, text: pen.text };
    let seating = seating(batch, &request, checker);
    let split = checker.choice("split", &batch.split);
    let copies = checker.number("kits", &batch.kits, 1..=limits::KITS);
    match (expects_rosters, &batch.kits) {
        (true, Some(_)) => {
            checker.refuse("kits", "a roster decides how many kits there are", "give a roster or --kits, not both")
        }
        (false, None) => checker
            .findings
            .refuse(Problem::new("there is no roster", "name a roster file, or ask for --kits N").beside("roster")),
        _ => {}
    }
    if batch.bracket && !request.parts.contains(&"teacher") {
        checker.refuse(
            "bracket",
            "the chart goes on the teacher's page, which --parts leaves out",
            "add teacher to --parts",
        );
    }
    let hints = Hints::check(batch, checker);
    let (classes, understood) = roster::read(rosters, &hints, pen.text, inputs, &mut findings);
    findings.settle()?;

    let mut tables: Vec<(Option<String>, usize, Vec<Wish>)> = Vec::new();
    for table in 1..=copies.unwrap_or(0) {
        let seats = if request.teams.is_empty() { seating.teams_per_board } else { request.game.facts().seats };
        tables.push((None, table, lineup::with_defaults(&request.teams, seats, *pen)));
    }
    for class in classes {
        let name = class.name.clone();
        tables.extend(
            (1..)
                .zip(seating.tables(class, &request.teams, pen, &mut findings))
                .map(|(table, teams)| (name.clone(), table, teams)),
        );
    }
    if tables.len() > limits::KITS {
        let message = format!("the rosters need {} kits, over the limit of {}", tables.len(), limits::KITS);
        return Err(Problem::new(message, "split the roster into several runs").beside("roster").into());
    }

    let wardrobe = Wardrobe::new(request.palette);
    let mut kits = Vec::new();
    let mut warned = std::collections::HashSet::new();
    for (class, table, mut teams) in tables {
        let place =
            class.as_ref().map_or(format!("table {table}"), |class| format!("class {}, table {table}", quote(class)));
        findings.warnings.extend(drop_repeats(&mut teams).into_iter().map(|warning| warning.at(&place)));
        let teams = wardrobe.dress(teams);
        // A set of colours that many boards share is reported once.
        if request.press.studio.ink == Ink::Colour && warned.insert(lineup::colours(&teams)) {
            findings.warnings.extend(lineup::clash(&teams).map(|warning| warning.at(&place)));
        }
        kits.push(Kit { class, table, teams });
    }
    Ok(Seated { request, kits, bracket: batch.bracket, split, understood, findings })
}

fn seating(batch: &BatchOptions, request: &Request, checker: &mut Checker<'_>) -> Seating {
    let facts = request.game.facts();
    let teams_per_board = checker.number("teams-per-board", &batch.teams_per_board, 2..=facts.seats);
    let team_size = checker.number("team-size", &batch.team_size, 1..=limits::TEAM_MEMBERS);
    if facts.solo && team_size.is_some_and(|size| size > 1) {
        checker.refuse("team-size", format!("{} is one player a side", word(&facts.name)), "leave it out");
    }
    Seating {
        teams_per_board: teams_per_board.unwrap_or(facts.seats),
        keep_tables: teams_per_board.is_none(),
        team_size: team_size.unwrap_or(4),
        shuffle: checker.number("shuffle", &batch.shuffle, 0..=u64::MAX),
        solo: facts.solo,
    }
}

/// Two teams at a board cannot have the very same colour or emblem, so the later one gets another.
fn drop_repeats(teams: &mut [Wish]) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for seat in 1..teams.len() {
        let (earlier, rest) = teams.split_at_mut(seat);
        let team = &mut rest[0];
        let colour =
            team.colour.take_if(|colour| earlier.iter().any(|other| other.colour == Some(*colour))).map(|_| "colour");
        let emblem = team
            .emblem
            .take_if(|emblem| earlier.iter().any(|other| other.emblem.as_ref() == Some(emblem)))
            .map(|_| "emblem");
        warnings.extend(colour.into_iter().chain(emblem).map(|what| {
            Problem::new(
                format!("{} has the same {what} as another team there, and was given another", quote(&team.name)),
                "change it in the roster",
            )
        }));
    }
    warnings
}
