//! The options that say how rosters are read.

use std::path::Path;

use encoding_rs::Encoding;

use super::cell::signs::has_letter;
use super::cell::words::{Sense, folded};
use super::file::format::encoding_named;
use super::file::grid::column_letter;
use crate::base::choice::Choice;
use crate::base::finding::{Finding, finding};
use crate::base::grouping::grouped;
use crate::base::typed::{quote, tidy};
use crate::options::check::Checker;
use crate::options::migrate::OLD_DEFAULTS;
use crate::options::spec::{Opt, Section, Spec, Takes, options};

options! {
    pub(crate) static READING = "Reading rosters";

    /// The column of pupils' names, by letter, number or heading. FILE= limits any of these to one
    /// roster, and SHEET! before a column limits it to one sheet
    static NAME_COLUMN: String = for_each_file("name-column", "[FILE=]COLUMN");
    /// The column of teams; "all" if every column is a team, or "none"
    static TEAM_COLUMN: String = for_each_file("team-column", "[FILE=]COLUMN");
    /// The column of classes, or "none"
    static CLASS_COLUMN: String = for_each_file("class-column", "[FILE=]COLUMN");
    /// Spread this column's values evenly over the teams, without printing them, or "none".
    /// Repeatable; the first counts most
    pub(crate) static MIX: String =
        for_each_file("mix", "[FILE=]COLUMN").or_else("a column of sex or gender");
    /// A sheet to read, by name or number; repeat for several
    static SHEET: String = for_each_file("sheet", "[FILE=]SHEET").or_else("all that are visible");
    /// The encoding of a text roster, such as cp949, windows-1252 or utf-16
    static ENCODING: String = for_each_file("encoding", "[FILE=]NAME");
}

/// The rosters in a config, which the make screen saves. It has no flag.
pub(crate) static ROSTERS: Opt<()> = Opt::json("rosters");

const fn for_each_file(name: &'static str, placeholder: &'static str) -> Opt<String> {
    Opt::plain(name, placeholder, Takes::Words).on(Section::Columns)
}

/// Whether an option has its effect while a roster's file is being read.
pub(crate) fn is_about_columns(option: &Spec) -> bool {
    option.section == Some(Section::Columns)
}

/// What the user said about one file.
#[derive(Debug, Clone, Default)]
pub(crate) struct Hints {
    pub(super) name_column: Option<String>,
    pub(super) team_column: Option<String>,
    pub(super) class_column: Option<String>,
    /// The columns to mix teams by, most important first.
    pub(super) mix_columns: Vec<String>,
    pub(super) denies_mixing: bool,
    /// Nothing was said about mixing, so a column of sex is used if there is one.
    pub(super) mixes_by_sex: bool,
    pub(super) sheets: Vec<String>,
    pub(super) encoding: Option<&'static Encoding>,
    /// The hints for each sheet that an option names, as in `Sheet2!B`.
    of_sheets: Vec<(String, Hints)>,
}

/// The user's hints as column indices in one block. `Some(None)` means that the user said "none".
#[derive(Debug, Default)]
pub(crate) struct Chosen {
    pub name: Option<usize>,
    pub team: Option<Option<usize>>,
    pub class: Option<Option<usize>>,
    pub mix: Vec<usize>,
    pub every_column_is_a_team: bool,
    pub mixes_by_sex: bool,
    /// The user named a column by its heading, so the block must have headings.
    pub is_by_heading: bool,
}

impl Chosen {
    /// Whether the user chose this column for the teams or the classes.
    pub fn is_of_groups(&self, column: usize) -> bool {
        [self.team, self.class].contains(&Some(Some(column)))
    }
}

/// Whether `typed` names a roster, by its path, or by its name with or without the extension.
fn names_file(typed: &str, path: &Path) -> bool {
    let spellings = [Some(path.as_os_str()), path.file_name(), path.file_stem()];
    spellings
        .into_iter()
        .flatten()
        .any(|name| tidy(&name.to_string_lossy()).to_lowercase() == tidy(typed).to_lowercase())
}

/// A column may have its sheet in front, as in a spreadsheet's `Sheet2!B`.
fn split_sheet(typed: &str) -> (Option<&str>, &str) {
    let split = typed.rsplit_once('!').filter(|(sheet, it)| !sheet.is_empty() && !it.is_empty());
    split.map_or((None, typed), |(sheet, column)| (Some(sheet), column))
}

fn is_same_sheet(a: Option<&str>, b: Option<&str>) -> bool {
    let key = |name: &str| tidy(name).to_lowercase();
    a.map(key) == b.map(key)
}

/// The columns that are named for this sheet, or else those that are named for every sheet.
fn for_sheet(typed: &[String], sheet: Option<&str>) -> Vec<String> {
    let named_for = |sheet: Option<&str>| -> Vec<String> {
        let split = typed.iter().map(|typed| split_sheet(typed));
        split.filter(|(own, _)| is_same_sheet(*own, sheet)).map(|(_, it)| it.into()).collect()
    };
    Some(named_for(sheet)).filter(|own| !own.is_empty()).unwrap_or_else(|| named_for(None))
}

impl Hints {
    /// The hints for each of `paths`. A value given as `FILE=...` overrides one for all files.
    pub fn check(checker: &mut Checker<'_>, paths: &[&Path]) -> Vec<Self> {
        let values = checker.values;
        let scoped = |typed: &'_ str| {
            typed
                .rmatch_indices('=')
                .map(|(at, _)| (&typed[..at], &typed[at + 1..]))
                .find(|(file, _)| paths.iter().any(|path| names_file(file, path)))
                .map(|(file, value)| (file.to_owned(), tidy(value)))
        };
        let said = |option: &Opt<String>, path: &Path| {
            let texts = || values.texts(option).iter();
            let own: Vec<String> = texts()
                .filter_map(|typed| scoped(typed))
                .filter(|(file, _)| names_file(file, path))
                .map(|(_, value)| value)
                .collect();
            let shared = texts().filter(|typed| scoped(typed).is_none()).map(|typed| tidy(typed));
            let said = if own.is_empty() { shared.collect() } else { own };
            said.into_iter().filter(|value| !value.is_empty()).collect::<Vec<_>>()
        };
        for typed in values.texts(&ENCODING) {
            checker.keep(
                &ENCODING,
                encoding_named(&scoped(typed).map_or(typed.clone(), |(_, label)| label)),
            );
        }
        let mut repeated = Vec::new();
        let mut hints = |path: &Path, sheet: Option<&str>| {
            let columns = |option| for_sheet(&said(option, path), sheet);
            let mut only = |option: &'static Opt<String>, mut said: Vec<String>| {
                repeated.extend((said.len() > 1).then_some(option));
                said.pop()
            };
            let mut mix_columns = columns(&MIX);
            let mixes_by_sex = mix_columns.is_empty() && !values.has(&OLD_DEFAULTS);
            let asked = mix_columns.len();
            mix_columns.retain(|column| !column.eq_ignore_ascii_case("none"));
            let encoding = only(&ENCODING, said(&ENCODING, path));
            Self {
                name_column: only(&NAME_COLUMN, columns(&NAME_COLUMN)),
                team_column: only(&TEAM_COLUMN, columns(&TEAM_COLUMN)),
                class_column: only(&CLASS_COLUMN, columns(&CLASS_COLUMN)),
                denies_mixing: asked > 0 && mix_columns.is_empty(),
                mix_columns,
                mixes_by_sex,
                sheets: said(&SHEET, path),
                encoding: encoding.and_then(|label| encoding_named(&label).ok()),
                of_sheets: Vec::new(),
            }
        };
        let of_file = |path: &&Path| {
            let columns =
                [&NAME_COLUMN, &TEAM_COLUMN, &CLASS_COLUMN, &MIX].map(|it| said(it, path));
            let sheets = columns.iter().flatten().filter_map(|column| split_sheet(column).0);
            let of_sheets = sheets.map(|sheet| (sheet.into(), hints(path, Some(sheet)))).collect();
            Self { of_sheets, ..hints(path, None) }
        };
        let all = paths.iter().map(of_file).collect();
        for same in grouped(repeated.into_iter(), |option| option.spec.name) {
            checker.refuse(same[0], finding!("given-twice"));
        }
        all
    }

    /// The hints for the named sheet, or the file's hints if the sheet has none of its own.
    pub(super) fn for_sheet(&self, name: Option<&str>) -> &Self {
        let own = self.of_sheets.iter().find(|(sheet, _)| is_same_sheet(Some(sheet), name));
        own.map_or(self, |(_, hints)| hints)
    }

    pub(super) fn every_column_is_a_team(&self) -> bool {
        self.team_column.as_deref().is_some_and(|column| column.eq_ignore_ascii_case("all"))
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = (Sense, &str)> {
        let asked = [
            (Sense::Name, &self.name_column),
            (Sense::Team, &self.team_column),
            (Sense::Class, &self.class_column),
        ];
        let asked =
            asked.into_iter().filter_map(|(sense, column)| Some((sense, column.as_deref()?)));
        asked.chain(self.mix_columns.iter().map(|column| (Sense::Mix, column.as_str())))
    }

    /// Whether the user said that there is no such column.
    pub(super) fn denies(&self, sense: Sense) -> bool {
        self.columns().any(|(own, asked)| own == sense && asked.eq_ignore_ascii_case("none"))
    }

    /// Whether the user chose a column by this heading. A letter or a number is a position.
    pub(super) fn names(&self, heading: &str) -> bool {
        let is_heading = |asked: &str| {
            position_in(asked).is_none_or(|column| column >= 26 && has_letter(asked))
                && !asked.eq_ignore_ascii_case("none")
        };
        self.columns().any(|(_, asked)| is_heading(asked) && folded(asked) == folded(heading))
    }

    /// Finds the columns that the user named, in a block with these `headings`.
    pub(super) fn among(&self, headings: &[&str]) -> Result<Chosen, Finding> {
        let (every_column_is_a_team, mixes_by_sex) =
            (self.every_column_is_a_team(), self.mixes_by_sex);
        let is_by_heading = headings.iter().any(|heading| self.names(heading));
        let mut chosen =
            Chosen { every_column_is_a_team, mixes_by_sex, is_by_heading, ..Chosen::default() };
        for (sense, asked) in self.columns() {
            let is_it = |heading: &&str| self.names(heading) && folded(heading) == folded(asked);
            let found = position_in(asked)
                .filter(|&at| at < headings.len())
                .or(headings.iter().position(is_it));
            match (sense, found) {
                (Sense::Team, _) if every_column_is_a_team => {}
                (Sense::Team, _) if found.is_some() || self.denies(sense) => {
                    chosen.team = Some(found)
                }
                (Sense::Class, _) if found.is_some() || self.denies(sense) => {
                    chosen.class = Some(found)
                }
                (Sense::Name, Some(_)) => chosen.name = found,
                (_, Some(at)) => chosen.mix.push(at),
                (Sense::Mix, None) => {
                    return Err(finding!("nothing-to-mix", column = quote(asked)));
                }
                (_, None) => {
                    let (column, last) = (quote(asked), column_letter(headings.len() - 1));
                    return Err(finding!(
                        "no-such-column",
                        column = column,
                        role = sense.word(),
                        last = last
                    ));
                }
            }
        }
        Ok(chosen)
    }

    /// Whether the user chose the column at `index`, which starts with these cells.
    pub(super) fn asks_for<'a>(
        &self,
        index: usize,
        mut cells: impl Iterator<Item = &'a str>,
    ) -> bool {
        self.columns().any(|(_, asked)| position_in(asked) == Some(index))
            || cells.any(|cell| self.names(cell))
    }

    /// The indices of the sheets that were asked for, if any were.
    pub(super) fn choose_sheets(&self, names: &[String]) -> Result<Option<Vec<usize>>, Finding> {
        let find = |asked: &str| {
            let by_name =
                names.iter().position(|name| name.to_lowercase() == asked.trim().to_lowercase());
            by_name.or_else(|| {
                asked
                    .trim()
                    .parse::<usize>()
                    .ok()?
                    .checked_sub(1)
                    .filter(|index| *index < names.len())
            })
        };
        let missing = |asked: &str| {
            let names: Vec<String> = names.iter().take(20).map(|name| quote(name)).collect();
            finding!("no-such-sheet", sheet = quote(asked), sheets = names.join(", "))
        };
        let is_there =
            |sheet: &str| names.iter().any(|name| is_same_sheet(Some(sheet), Some(name)));
        if let Some((sheet, _)) = self.of_sheets.iter().find(|(sheet, _)| !is_there(sheet)) {
            return Err(missing(sheet));
        }
        let each = self.sheets.iter().flat_map(|asked| {
            if find(asked).is_some() { vec![asked.as_str()] } else { asked.split(',').collect() }
        });
        let chosen: Vec<usize> = each
            .map(|asked| find(asked).ok_or_else(|| missing(asked)))
            .collect::<Result<_, _>>()?;
        Ok(Some(chosen).filter(|chosen| !chosen.is_empty()))
    }
}

/// The column that a letter or a number stands for.
pub(super) fn position_in(asked: &str) -> Option<usize> {
    let is_letters =
        (1..=2).contains(&asked.len()) && asked.bytes().all(|byte| byte.is_ascii_alphabetic());
    let lettered = is_letters.then(|| {
        asked
            .bytes()
            .fold(0, |sum, letter| sum * 26 + usize::from(letter.to_ascii_uppercase() - b'A') + 1)
    });
    lettered.or(asked.parse().ok())?.checked_sub(1)
}
