//! The options that say how rosters are read, and how their pupils are grouped.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16LE, WINDOWS_1252};

use crate::base::limits;
use crate::base::problem::Problem;
use crate::base::typed::{quote, tidy};
use crate::options::check::Checker;
use crate::options::spec::{Opt, Section, Spec, Takes, options};

options! {
    pub(crate) static GROUPING = "Grouping";

    /// The most pupils in a team that yutkit forms
    pub(crate) static TEAM_SIZE: usize =
        Opt::number("team-size", "N", 1..=limits::TEAM_MEMBERS as u64).or("4").on(Section::Classes);
    /// The most teams at one board
    pub(crate) static TEAMS_PER_BOARD: usize =
        Opt::number("teams-per-board", "N", 2..=4).or_else("all its seats").on(Section::Classes);
    /// Form teams in a shuffled order; the same number gives the same teams
    pub(crate) static SHUFFLE: u64 =
        Opt::number("shuffle", "SEED", 0..=u64::MAX).or_else("the roster's order");
}

options! {
    pub(crate) static READING = "Reading rosters";

    /// The column of pupils' names, by heading, letter or number
    static NAME_COLUMN: String = column("name-column");
    /// The column of teams, or "all" if every column is a team
    static TEAM_COLUMN: String = column("team-column");
    /// The column of classes
    static CLASS_COLUMN: String = column("class-column");
    /// Read only this sheet of a workbook, by name or number
    static SHEET: String = Opt::new("sheet", "SHEET", Takes::Word(Vec::new), tidied)
        .or_else("all that are visible")
        .on(Section::Columns);
    /// The encoding of a text roster, such as cp949, windows-1252 or utf-16
    static ENCODING: &Encoding =
        Opt::new("encoding", "NAME", Takes::Text, encoding_named).on(Section::Columns);
}

const fn column(name: &'static str) -> Opt<String> {
    Opt::new(name, "COLUMN", Takes::Word(Vec::new), tidied).on(Section::Columns)
}

fn tidied(_: &Spec, typed: &str) -> Result<String, Problem> {
    Ok(tidy(typed))
}

/// What the user said about files that defeat detection.
#[derive(Debug, Default)]
pub(crate) struct Hints {
    pub(super) name_column: Option<String>,
    pub(super) team_column: Option<String>,
    pub(super) class_column: Option<String>,
    pub(super) sheet: Option<String>,
    pub(super) encoding: Option<&'static Encoding>,
}

impl Hints {
    pub fn check(checker: &mut Checker<'_>) -> Self {
        Self {
            name_column: checker.given(&NAME_COLUMN),
            team_column: checker.given(&TEAM_COLUMN),
            class_column: checker.given(&CLASS_COLUMN),
            sheet: checker.given(&SHEET),
            encoding: checker.given(&ENCODING),
        }
    }
}

fn encoding_named(_: &Spec, label: &str) -> Result<&'static Encoding, Problem> {
    let known = match label.trim().to_lowercase().replace('_', "-").as_str() {
        // The names that Windows and Python use, which the web's list lacks.
        "cp949" | "ms949" | "uhc" | "euckr" => Some(EUC_KR),
        "utf16" => Some(UTF_16LE),
        "utf-8-sig" => Some(UTF_8),
        "latin-1" => Some(WINDOWS_1252),
        label => Encoding::for_label_no_replacement(label.as_bytes()),
    };
    known.ok_or_else(|| {
        Problem::new(
            format!("unknown encoding {}", quote(label)),
            "use one such as utf-8, utf-16, cp949 or windows-1252",
        )
    })
}
