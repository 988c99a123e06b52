//! Kits, laid out and ready to be written.

use super::batch::Seated;
use super::options::given_for_a_batch;
use super::pages::Progress;
use super::printout::Printout;
use super::request::{Purpose, Request};
use super::{files, pages};
use crate::base::inputs::Inputs;
use crate::base::problem::{Error, Findings, Problem};
use crate::options::values::Values;
use crate::teams::assign::clash;
use crate::teams::team::Kit;

pub(crate) struct Job {
    pub kits: Vec<Kit>,
    pub printout: Printout,
    pub warnings: Vec<Problem>,
    /// What was read from each roster.
    pub understood: Vec<String>,
}

impl Job {
    /// One kit.
    pub fn kit(values: &Values, inputs: &mut Inputs) -> Result<Self, Error> {
        let mut findings = Findings::default();
        let request = Request::check(values, Purpose::Kit, inputs, &mut findings);
        findings.settle()?;
        for option in given_for_a_batch(values) {
            findings.warn(
                Problem::new("this has no effect on one kit", "use `yutkit batch`")
                    .in_option(option),
            );
        }
        let teams = request.one_board();
        findings.warnings.extend(clash(&teams).filter(|_| request.setup.tools.ink.has_colour()));
        let kits = vec![Kit { class: None, table: 1, teams }];
        Self::lay_out(Seated { request, kits, split: None, understood: Vec::new(), findings }, &())
    }

    pub fn lay_out(seated: Seated, progress: &dyn Progress) -> Result<Self, Error> {
        let Seated { request, kits, split, understood, mut findings } = seated;
        let pages = pages::print(&request, &kits, progress)?;
        let files = files::plan(&request.destination, split, &kits, &pages, &mut findings)?;
        let printout = Printout::new(&request, pages, files);
        Ok(Self { kits, printout, warnings: findings.warnings, understood })
    }
}
