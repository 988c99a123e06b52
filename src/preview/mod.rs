//! How a set of team colours will look to everyone, and what to change if two are too alike.

mod sheet;

use serde::Serialize;

use crate::colour::{self, Colour, Pair};
use crate::craft::Team;
use crate::diag::{Error, Findings, Problem};
use crate::input::Inputs;
use crate::job::{self, Job, TeamReport};
use crate::lineup;
use crate::request::{Groups, Purpose, Request};

pub(crate) struct Preview {
    request: Request,
    pub teams: Vec<Team>,
    /// One colour for each team, if the set is not distinct.
    pub suggestion: Option<Vec<Colour>>,
    pub warnings: Vec<Problem>,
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

impl Preview {
    pub fn new(options: &Groups, inputs: &mut Inputs) -> Result<Self, Error> {
        let mut findings = Findings::default();
        let request = Request::check(options, Purpose::Preview, inputs, &mut findings);
        findings.settle()?;
        let teams = job::teams(&request);
        Ok(Self { suggestion: colour::repair(&lineup::colours(&teams)), request, teams, warnings: findings.warnings })
    }

    pub fn report(&self) -> String {
        let verdict = Verdict {
            teams: self.teams.iter().map(Into::into).collect(),
            pairs: colour::pairs(&lineup::colours(&self.teams)),
            distinct: self.suggestion.is_none(),
            suggestion: self.suggestion.clone(),
            warnings: self.warnings.iter().cloned().chain(lineup::clash(&self.teams)).collect(),
        };
        serde_json::to_string_pretty(&verdict).expect("a verdict is plain data")
    }

    /// The teams in the suggested colours.
    fn repaired(&self) -> Option<Vec<Team>> {
        let colours = self.suggestion.as_ref()?;
        Some(self.teams.iter().zip(colours).map(|(team, &colour)| Team { colour, ..team.clone() }).collect())
    }

    /// A sheet that shows the pieces in all five views.
    pub fn sheet(&self) -> Result<Job, Error> {
        let pages = sheet::pages(&self.request, &self.teams, self.repaired().as_deref())?;
        Job::new(&self.request, Vec::new(), pages, None, Findings::default())
    }
}
