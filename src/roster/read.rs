//! Reading every roster of a run.

use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use super::apply::sheets::read_grids;
use super::apply::sources::{leave_out_repeats, name_by_sources};
use super::cell::heading::Meaning;
use super::file::format::{FileContent, open_roster};
use super::file::grid::{Grid, Ruling};
use super::file::separator::read_text;
use super::gather::{Class, gather};
use super::kept::KeptList;
use super::mixing::number_traits;
use super::options::Hints;
use super::reading::{BlockReading, FileReading, Reading};
use super::report::read_report;
use crate::base::finding::{Finding, Findings, finding};
use crate::base::grouping::grouped;
use crate::base::inputs::Inputs;
use crate::base::typed::shown;
use crate::base::wording::Lang;
use crate::colour::rgb::Colour;
use crate::options::check::Checker;
use crate::options::migrate::OLD_DEFAULTS;

/// A class list: CSV, TSV, typed text, xlsx, xls, ods, or a JSON report. The format is told from
/// the content.
#[derive(Debug, Clone)]
pub struct Roster {
    path: PathBuf,
    content: Content,
}

#[derive(Debug, Clone)]
pub(super) enum Content {
    /// The file's bytes, and the teacher's decisions on its doubtful rows.
    File(Vec<u8>, Vec<Ruling>),
    Kept(Vec<KeptList>),
    /// A JSON report, whose classes take the place of the other rosters' classes of those names.
    ByHand(String),
}

impl Roster {
    /// `path` is never opened. It names the roster in messages, and emblem files are looked for
    /// beside it.
    pub fn new(path: impl Into<PathBuf>, bytes: Vec<u8>) -> Self {
        Self::holding(path, Content::File(bytes, Vec::new()))
    }

    pub(super) fn holding(path: impl Into<PathBuf>, content: Content) -> Self {
        Self { path: path.into(), content }
    }

    /// The file's bytes, or `None` for kept lists and for classes seated by hand.
    pub(crate) fn bytes(&self) -> Option<&[u8]> {
        if let Content::File(bytes, _) = &self.content { Some(bytes) } else { None }
    }

    pub(crate) fn is_by_hand(&self) -> bool {
        matches!(self.content, Content::ByHand(_))
    }
}

/// Reads every roster into classes, recording all bad rows and all doubts.
pub(crate) fn read_rosters(
    rosters: &[Roster],
    checker: &mut Checker<'_>,
    inputs: &mut Inputs,
) -> (Vec<Class>, Reading) {
    let (classes, mut reading) = read(rosters, checker, inputs, |_| ());
    reading.files.iter_mut().for_each(|file| file.grids.clear());
    (classes, reading)
}

/// Like `read_rosters`, but also returns the lists that may be stored of each error-free roster.
pub(crate) fn read_and_keep(
    rosters: &[Roster],
    checker: &mut Checker<'_>,
    inputs: &mut Inputs,
) -> (Vec<Class>, Reading, Vec<Option<Vec<KeptList>>>) {
    let mut kept = vec![Vec::new(); rosters.len()];
    let (classes, reading) = read(rosters, checker, inputs, |reading| {
        let seating = reading.blocks.iter().filter(|block| !block.entries.is_empty());
        for blocks in grouped(seating, |block| block.file) {
            kept[blocks[0].file] = KeptList::of(&blocks);
        }
    });
    let errors = &checker.findings.errors;
    let is_good = |file: &FileReading| !errors.iter().any(|error| error.is_in_file(&file.name));
    let kept = reading.files.iter().zip(kept).map(|(file, lists)| is_good(file).then_some(lists));
    let kept = kept.collect();
    (classes, reading, kept)
}

/// Calls `before_naming` before classes are named after their files, since those names depend on
/// which other files are in the run.
fn read(
    rosters: &[Roster],
    checker: &mut Checker<'_>,
    inputs: &mut Inputs,
    before_naming: impl FnOnce(&Reading),
) -> (Vec<Class>, Reading) {
    let paths: Vec<&Path> = rosters.iter().map(|roster| roster.path.as_path()).collect();
    let (mut reading, mut found) = (Reading::default(), Findings::default());
    // A roster in a version 1 config was decoded with no clue, and must read as it did then.
    let lang = if checker.values.has(&OLD_DEFAULTS) { Lang::En } else { inputs.users_lang };
    for (index, (roster, hints)) in rosters.iter().zip(Hints::check(checker, &paths)).enumerate() {
        let mut file = FileReading { name: shown(&roster.path), encoding: None, grids: Vec::new() };
        // One workbook may be given twice, for different sheets.
        let is_same = |earlier: &Roster| {
            earlier.bytes().is_some_and(|bytes| Some(bytes) == roster.bytes())
                && (earlier.path == roster.path || hints.sheets.is_empty())
        };
        let blocks = match rosters[..index].iter().position(is_same) {
            Some(earlier) => Ok(vec![BlockReading::unread(finding!(
                "file-twice",
                other = shown(paths[earlier])
            ))]),
            None => read_file(roster, &hints, lang, &mut file),
        };
        let blocks = blocks.unwrap_or_else(|errors| {
            found.errors.extend(errors.into_iter().map(|error| error.at(file.name.clone())));
            Vec::new()
        });
        reading
            .blocks
            .extend(blocks.into_iter().map(|block| BlockReading { file: index, ..block }));
        reading.files.push(file);
    }
    leave_out_repeats(&mut reading);
    number_traits(&mut reading.blocks, !checker.values.has(&OLD_DEFAULTS));
    if checker.values.has(&OLD_DEFAULTS) {
        for entry in reading.blocks.iter_mut().flat_map(|block| &mut block.entries) {
            if let Some(colour) = Colour::named_in_version_1(&entry.colour) {
                entry.colour = colour.to_string();
            }
        }
    }
    before_naming(&reading);
    name_by_sources(&mut reading, &paths);
    let classes = gather(&mut reading, &paths, checker.text, inputs);
    found.absorb(reading.findings(), |finding| finding);
    checker.findings.absorb(found, |finding| finding.beside("roster"));
    (classes, reading)
}

fn read_file(
    roster: &Roster,
    hints: &Hints,
    lang: Lang,
    file: &mut FileReading,
) -> Result<Vec<BlockReading>, Vec<Finding>> {
    let alone = |error: Finding| vec![error];
    let (bytes, rulings) = match &roster.content {
        Content::File(bytes, rulings) => (bytes, rulings),
        Content::Kept(lists) if lists.is_empty() => return Err(alone(finding!("roster-not-kept"))),
        Content::Kept(lists) => {
            return Ok(lists.iter().map(|list| list.block(!hints.denies_mixing)).collect());
        }
        Content::ByHand(json) => return Ok(vec![read_report(json).map_err(alone)?]),
    };
    let (content, guessed) =
        open_roster(bytes, hints.encoding, lang, &|names| hints.choose_sheets(names))
            .map_err(alone)?;
    file.encoding = guessed.filter(|&guessed| guessed != UTF_8).map(|guessed| guessed.name());
    let mut read = |mut grids: Vec<Grid>| {
        grids.iter_mut().for_each(|grid| grid.take_rulings(rulings));
        let blocks = read_grids(&grids, hints);
        file.grids = grids;
        blocks
    };
    let is_heading = |text: &str| hints.names(text) || Meaning::of(text).is_plain;
    Ok(match content {
        FileContent::Json(json) => vec![read_report(&json).map_err(alone)?],
        FileContent::Text(text) => read(vec![read_text(&text, &is_heading).map_err(alone)?])?,
        FileContent::Workbook(grids) => read(grids)?,
    })
}
