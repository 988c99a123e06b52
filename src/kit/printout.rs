//! Pages that are laid out, and the files that they go into. Nothing is encoded until it is asked
//! for, so a large job can be written a file at a time.

use std::path::PathBuf;

use rayon::prelude::*;

use super::destination::Destination;
use super::request::Request;
use crate::base::choice::Choice;
use crate::base::finding::Finding;
use crate::base::message::Key;
use crate::base::progress::Progress;
use crate::base::wording::Lang;
use crate::draw::scene::{Document, Page};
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
    pub destination: Destination,
    title: String,
    lang: Lang,
}

impl Printout {
    pub fn new(request: &Request, pages: Vec<KitPage>, files: Vec<PlannedFile>) -> Self {
        let (title, lang) = (request.setup.title(), request.setup.cx().words.lang);
        Self { pages, files, destination: request.destination.clone(), title, lang }
    }

    /// The files, for all cores to encode, or one at a time where each needs a great deal of
    /// memory.
    pub fn each_file(&self, progress: &dyn Progress) -> impl ParallelIterator<Item = &PlannedFile> {
        let pages = self.files.iter().map(|file| file.pages.len()).sum();
        progress.begin(Key("progress-writing"), pages);
        let one_at_a_time = is_heavy(&self.destination.export, self.pages[0].page.size);
        self.files.par_iter().with_min_len(if one_at_a_time { self.files.len() } else { 1 })
    }

    pub fn encode(&self, file: &PlannedFile, progress: &dyn Progress) -> Result<Vec<u8>, Finding> {
        let pages = file.pages.iter().map(|&index| &self.pages[index].page).collect();
        let document = Document { title: &self.title, language: self.lang.word(), pages };
        encode(&document, &self.destination.export, progress)
    }
}
