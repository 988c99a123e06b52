//! Pages that are laid out, and the files that they go into. Nothing is encoded until it is asked
//! for, so a large job can be written a file at a time.

use std::path::PathBuf;

use rayon::prelude::*;

use super::request::Request;
use crate::base::choice::Choice;
use crate::base::finding::Finding;
use crate::base::wording::Lang;
use crate::draw::scene::{Document, Page};
use crate::export::format::Export;
use crate::export::write::{encode, is_heavy};
use crate::paper::sheet::size::Stock;

/// A finished page, and where it belongs.
pub(crate) struct KitPage {
    pub page: Page,
    pub part: &'static str,
    pub stock: Stock,
    /// Indexes the job's kits. A page for a whole class has none.
    pub kit: Option<usize>,
    /// The first kit of its class, unless all classes share it.
    pub class: Option<usize>,
}

pub(crate) struct PlannedFile {
    pub path: PathBuf,
    /// Indexes the printout's pages.
    pub pages: Vec<usize>,
}

pub(crate) struct Printout {
    pub pages: Vec<KitPage>,
    pub files: Vec<PlannedFile>,
    title: String,
    lang: Lang,
    export: Export,
}

impl Printout {
    pub fn new(request: &Request, pages: Vec<KitPage>, files: Vec<PlannedFile>) -> Self {
        let (title, lang) = (request.setup.title(), request.setup.cx().words.lang);
        Self { pages, files, title, lang, export: request.destination.export.clone() }
    }

    /// The files, for all cores to encode, or one at a time where each needs a great deal of
    /// memory.
    pub fn each_file(&self) -> impl ParallelIterator<Item = &PlannedFile> {
        let one_at_a_time = is_heavy(&self.export, self.pages[0].page.size);
        self.files.par_iter().with_min_len(if one_at_a_time { self.files.len() } else { 1 })
    }

    pub fn encode(&self, file: &PlannedFile) -> Result<Vec<u8>, Finding> {
        let pages = file.pages.iter().map(|&index| &self.pages[index].page).collect();
        encode(&Document { title: &self.title, language: self.lang.word(), pages }, &self.export)
    }
}
