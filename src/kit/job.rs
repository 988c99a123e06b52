//! Kits, laid out and ready to be written.

use super::batch::Seated;
use super::options::given_for_a_batch;
use super::pages::Progress;
use super::printout::Printout;
use super::request::{Purpose, Request};
use super::{files, pages};
use crate::base::finding::{Failure, Finding, Findings, finding};
use crate::base::inputs::Inputs;
use crate::base::message::Message;
use crate::options::values::Values;
use crate::paper::sheet::size::Paper;
use crate::roster::reading::Reading;
use crate::teams::assign::clash;
use crate::teams::team::Kit;

pub(crate) struct Job {
    pub kits: Vec<Kit>,
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the summary names it"))]
    pub paper: Paper,
    pub printout: Printout,
    pub warnings: Vec<Finding>,
    /// What was read from each roster.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the front ends show it"))]
    pub understood: Vec<Message>,
}

impl Job {
    /// One kit.
    pub fn kit(values: &Values, inputs: &mut Inputs) -> Result<Self, Failure> {
        let mut findings = Findings::default();
        let request = Request::check(values, Purpose::Kit, inputs, &mut findings);
        findings.settle()?;
        for option in given_for_a_batch(values) {
            findings.warn(finding!("no-effect-on-one-kit").in_option(option));
        }
        let teams = request.one_board();
        findings.warnings.extend(clash(&teams).filter(|_| request.setup.tools.ink.has_colour()));
        let kits = vec![Kit { class: None, table: 1, teams }];
        Self::lay_out(
            Seated { request, kits, split: None, reading: Reading::default(), findings },
            &(),
        )
    }

    pub fn lay_out(seated: Seated, progress: &dyn Progress) -> Result<Self, Failure> {
        let Seated { request, kits, split, reading, mut findings } = seated;
        let pages = pages::print(&request, &kits, progress)?;
        let files = files::plan(&request.destination, split, &kits, &pages, &mut findings)?;
        let printout = Printout::new(&request, pages, files);
        Ok(Self {
            kits,
            paper: request.paper,
            printout,
            warnings: findings.warnings,
            understood: reading.summary(),
        })
    }
}
