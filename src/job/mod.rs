//! A request carried out: its kits, their pages, and the files that those go into.

mod batch;
mod files;
mod pages;
mod report;

use std::path::PathBuf;

use rayon::prelude::*;

use crate::craft::{Kit, Team};
use crate::diag::{Error, Findings, Problem};
use crate::export::Export;
use crate::input::Inputs;
use crate::lineup::{self, Wardrobe};
use crate::request::{Groups, Purpose, Request, Split};
use crate::scene::{Document, Page};
use crate::setting::{given, word};
use crate::sheet::Stock;
use crate::style::Ink;

pub(crate) use batch::{Seated, seat};
pub(crate) use report::{KitReport, TeamReport};

/// A finished page, and where it belongs.
pub(crate) struct Printed {
    pub page: Page,
    pub part: &'static str,
    pub stock: Stock,
    /// Indexes the job's kits. A page for a whole class has none.
    pub kit: Option<usize>,
    /// The first kit of its class.
    pub class: usize,
}

pub(crate) struct File {
    pub path: PathBuf,
    /// Indexes the job's pages.
    pub pages: Vec<usize>,
}

/// Everything is laid out, and nothing is encoded yet, so a large job can be written a file at a time.
pub(crate) struct Job {
    pub kits: Vec<Kit>,
    pub pages: Vec<Printed>,
    pub files: Vec<File>,
    pub warnings: Vec<Problem>,
    /// What was read from each roster.
    pub understood: Vec<String>,
    title: String,
    language: String,
    export: Export,
}

/// Hears how far a long run has got, from any thread.
pub(crate) trait Progress: Sync {
    fn begin(&self, _stage: &'static str, _steps: usize) {}

    fn step(&self) {}
}

impl Progress for () {}

/// The teams of a single board.
pub(crate) fn teams(request: &Request) -> Vec<Team> {
    let wishes = lineup::with_defaults(&request.teams, request.game.facts().seats, *request.press.pen());
    Wardrobe::new(request.palette).dress(wishes)
}

impl Job {
    /// One kit.
    pub fn kit(options: &Groups, inputs: &mut Inputs) -> Result<Self, Error> {
        let mut findings = Findings::default();
        let request = Request::check(options, Purpose::Kit, inputs, &mut findings);
        findings.settle()?;
        for option in given(&options.batch).keys() {
            findings.warn(Problem::new("this has no effect on one kit", "use `yutkit batch`").in_option(option));
        }
        let teams = teams(&request);
        findings.warnings.extend(lineup::clash(&teams).filter(|_| request.press.studio.ink == Ink::Colour));
        let kits = vec![Kit { class: None, table: 1, teams }];
        let pages = pages::print(&request, &kits, false, &())?;
        Self::new(&request, kits, pages, None, findings)
    }

    /// Kits for whole classes.
    pub fn batch(seated: Seated, progress: &dyn Progress) -> Result<Self, Error> {
        let Seated { request, kits, bracket, split, understood, findings } = seated;
        let pages = pages::print(&request, &kits, bracket, progress)?;
        Ok(Self { understood, ..Self::new(&request, kits, pages, split, findings)? })
    }

    pub fn new(
        request: &Request,
        kits: Vec<Kit>,
        pages: Vec<Printed>,
        split: Option<Split>,
        mut findings: Findings,
    ) -> Result<Self, Error> {
        let files = files::plan(&request.destination, split, &kits, &pages, &mut findings)?;
        Ok(Self {
            kits,
            pages,
            files,
            warnings: findings.warnings,
            understood: Vec::new(),
            title: request.press.title().into(),
            language: word(&request.press.pen().lang),
            export: request.destination.export.clone(),
        })
    }

    /// The files, to be encoded on all cores, or one at a time where each needs a great deal of memory.
    pub fn each_file(&self) -> impl ParallelIterator<Item = &File> {
        let one_at_a_time = self.export.is_heavy(self.pages[0].page.size);
        self.files.par_iter().with_min_len(if one_at_a_time { self.files.len() } else { 1 })
    }

    pub fn encode(&self, file: &File) -> Result<Vec<u8>, Problem> {
        let pages = file.pages.iter().map(|&index| &self.pages[index].page).collect();
        self.export.write(&Document { title: &self.title, language: &self.language, pages })
    }
}
