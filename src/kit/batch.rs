//! From rosters and options to the kits of whole classes.

use super::options::{BRACKET, KITS, SPLIT, Split};
use super::request::{Purpose, Request};
use crate::base::finding::{Failure, Finding, Findings, Place, finding};
use crate::base::inputs::Inputs;
use crate::base::limits;
use crate::base::message::message;
use crate::base::typed::quote;
use crate::games::shared::teacher;
use crate::options::check::Checker;
use crate::options::values::Values;
use crate::roster::read::{Roster, read_rosters};
use crate::roster::reading::Reading;
use crate::roster::seating::Seating;
use crate::teams::assign::{Assigner, TeamRequest, clash, colours_of, with_defaults};
use crate::teams::team::Kit;

/// Who sits where, before anything is drawn.
pub(crate) struct Seated {
    pub request: Request,
    pub kits: Vec<Kit>,
    pub split: Option<Split>,
    pub reading: Reading,
    pub findings: Findings,
}

/// `findings` may hold problems already, such as a roster that could not be opened.
pub(crate) fn seat(
    values: &Values,
    rosters: &[Roster],
    inputs: &mut Inputs,
    mut findings: Findings,
) -> Result<Seated, Failure> {
    let expects_rosters = !rosters.is_empty() || !findings.errors.is_empty();
    let request = Request::check(values, Purpose::Batch, inputs, &mut findings);
    let cx = request.setup.cx();
    let checker = &mut Checker { values, findings: &mut findings, text: &cx.text };
    let seating = Seating::check(request.facts, checker);
    let (split, copies) = (checker.given(&SPLIT), checker.given(&KITS));
    match (expects_rosters, values.has(&KITS)) {
        (true, true) => checker.refuse(&KITS, finding!("roster-and-kits")),
        (false, false) => checker.findings.refuse(finding!("no-roster").beside("roster")),
        _ => {}
    }
    if request.setup.bracket && !request.parts.contains(&teacher::part().name) {
        checker.refuse(&BRACKET, finding!("bracket-without-teacher"));
    }
    let (classes, reading) = read_rosters(rosters, checker, inputs);
    seating.warn_of_unused(&classes, checker);
    findings.settle()?;

    let mut tables: Vec<(Option<String>, usize, Vec<TeamRequest>)> = Vec::new();
    for table in 1..=copies.unwrap_or(0) {
        let seats = request.facts.seats;
        let seats =
            if request.teams.is_empty() { &seats[..seating.teams_per_board] } else { seats };
        tables.push((None, table, with_defaults(&request.teams, seats, cx.words)));
    }
    for class in classes {
        let name = class.name.clone();
        tables.extend(
            seating
                .tables(class, &request.teams, cx.words, &cx.text, &mut findings)
                .into_iter()
                .map(|(table, teams)| (name.clone(), table, teams)),
        );
    }
    if tables.len() > limits::KITS {
        return Err(finding!("too-many-kits", count = tables.len(), limit = limits::KITS)
            .beside("roster")
            .into());
    }

    let assigner = Assigner::new(request.palette);
    let mut kits = Vec::new();
    let mut warned = std::collections::HashSet::new();
    for (class, table, mut teams) in tables {
        let place = &Place::from(match &class {
            Some(class) => message!("place-class-table", class = quote(class), table = table),
            None => message!("place-table", table = table),
        });
        findings
            .warnings
            .extend(drop_repeats(&mut teams).into_iter().map(|warning| warning.at(place)));
        let teams = assigner.assign(teams);
        // A set of colours that many boards share is reported once.
        if request.setup.tools.ink.has_colour() && warned.insert(colours_of(&teams)) {
            findings.warnings.extend(clash(&teams).map(|warning| warning.at(place)));
        }
        kits.push(Kit { class, table, teams });
    }
    Ok(Seated { request, kits, split, reading, findings })
}

/// Two teams at a board cannot have the very same colour or emblem, so the later one gets another.
fn drop_repeats(teams: &mut [TeamRequest]) -> Vec<Finding> {
    let mut warnings = Vec::new();
    for seat in 1..teams.len() {
        let (earlier, rest) = teams.split_at_mut(seat);
        let team = &mut rest[0];
        let colour = team
            .colour
            .take_if(|colour| earlier.iter().any(|other| other.colour == Some(*colour)))
            .map(|_| finding!("colour-repeated", team = quote(&team.name)));
        let emblem = team
            .emblem
            .take_if(|emblem| earlier.iter().any(|other| other.emblem.as_ref() == Some(emblem)))
            .map(|_| finding!("emblem-repeated", team = quote(&team.name)));
        warnings.extend(colour.into_iter().chain(emblem));
    }
    warnings
}
