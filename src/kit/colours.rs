//! How a set of team colours will look to everyone, and what to change if two are too alike.

use serde::Serialize;

use super::printout::Printout;
use super::report::TeamReport;
use super::request::{Purpose, Request};
use super::{colour_sheet, files};
use crate::base::audience::{Audience, Problem};
use crate::base::finding::{Failure, Finding, Findings};
use crate::base::inputs::Inputs;
use crate::colour::repair::repair;
use crate::colour::rgb::Colour;
use crate::colour::vision::{Pair, pairs};
use crate::options::values::Values;
use crate::teams::assign::{clash, colours_of};
use crate::teams::look::Look;
use crate::teams::team::Team;

pub(crate) struct ColourCheck {
    request: Request,
    pub teams: Vec<Team>,
    /// One colour for each team, if the set is not distinct.
    pub suggestion: Option<Vec<Colour>>,
    pub warnings: Vec<Finding>,
}

/// The JSON of `preview --json`. Its keys may be added to, and never removed.
#[derive(Serialize)]
struct Verdict<'a> {
    teams: Vec<TeamReport<'a>>,
    pairs: Vec<Pair>,
    distinct: bool,
    suggestion: Option<Vec<Colour>>,
    warnings: Vec<Problem>,
}

impl ColourCheck {
    pub fn new(options: &Values, inputs: &mut Inputs) -> Result<Self, Failure> {
        let mut findings = Findings::default();
        let request = Request::check(options, Purpose::Colours, inputs, &mut findings);
        findings.settle()?;
        let teams = request.one_board();
        Ok(Self {
            suggestion: repair(&colours_of(&teams)),
            request,
            teams,
            warnings: findings.warnings,
        })
    }

    pub fn report(&self, audience: Audience) -> String {
        let warnings: Vec<_> = self.warnings.iter().cloned().chain(clash(&self.teams)).collect();
        let verdict = Verdict {
            teams: self.teams.iter().map(Into::into).collect(),
            pairs: pairs(&colours_of(&self.teams)),
            distinct: self.suggestion.is_none(),
            suggestion: self.suggestion.clone(),
            warnings: audience.problems(&warnings),
        };
        serde_json::to_string_pretty(&verdict).expect("a verdict is plain data")
    }

    /// The teams in the suggested colours.
    fn repaired(&self) -> Option<Vec<Team>> {
        let colours = self.suggestion.as_ref()?;
        Some(
            self.teams
                .iter()
                .zip(colours)
                .map(|(team, &colour)| Team {
                    look: Look { colour, ..team.look.clone() },
                    ..team.clone()
                })
                .collect(),
        )
    }

    /// A sheet that shows the pieces in all five views.
    pub fn sheet(&self) -> Result<Printout, Failure> {
        let pages = colour_sheet::pages(&self.request, &self.teams, self.repaired().as_deref())?;
        let files =
            files::plan(&self.request.destination, None, &[], &pages, &mut Findings::default())?;
        Ok(Printout::new(&self.request, pages, files))
    }
}
