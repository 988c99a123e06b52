//! Every option, defined once. A flag, its config key and its form field have the same name.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde::{Deserialize, Serialize};

use super::team::TeamOption;
use crate::craft::stick;
use crate::export::{Format, Layer};
use crate::games::{GameName, GameOptions};
use crate::lang::Lang;
use crate::setting::{Choice, Typed};
use crate::sheet::Paper;
use crate::style::Ink;

/// What to make: the options of the command line, as a config file holds them.
///
/// Build one with [`Options::from_json`]. The default is a complete four-team Yut Nori kit.
#[derive(Debug, Clone, Default)]
pub struct Options(pub(crate) Groups);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Groups {
    #[serde(flatten)]
    pub teams: TeamOptions,
    #[serde(flatten)]
    pub print: PrintOptions,
    #[serde(flatten)]
    pub kit: KitOptions,
    #[serde(flatten)]
    pub output: OutputOptions,
    #[serde(flatten)]
    pub batch: BatchOptions,
}

#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[command(next_help_heading = "Teams")]
pub(crate) struct TeamOptions {
    /// A team; repeat for 2 to 4. An empty name leaves a line to write on [default: four animal teams]
    #[arg(short, long, value_name = "NAME[:COLOUR[:EMBLEM]]")]
    pub team: Vec<TeamOption>,
    /// The colours of teams that are given none; see `yutkit preview --palettes`
    #[arg(long, value_name = "NAME")]
    pub palette: Option<String>,
    /// Which game [default: yut]
    #[arg(long)]
    pub game: Option<Choice<GameName>>,
}

#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[command(next_help_heading = "Printing")]
pub(crate) struct PrintOptions {
    /// With several, labels use the first and each gets its rules [default: the system's language, else en]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub lang: Vec<Choice<Lang>>,
    /// B4 is JIS, 257 × 364 mm [default: a4]
    #[arg(long)]
    pub paper: Option<Choice<Paper>>,
    /// mono is black on white with patterns; outline is for colouring in [default: colour]
    #[arg(long)]
    pub ink: Option<Choice<Ink>>,
    /// The least unprinted border on every edge [default: 6.5 at the sides, 13 at the ends]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    pub margin: Option<Typed>,
    /// A font to try before the bundled ones
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[command(next_help_heading = "The kit")]
pub(crate) struct KitOptions {
    /// The heading on the board [default: the game's name]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// In order, from board, pieces, sticks, rules, guide; tally (Yut Nori), score (Cetkaik), teacher (batch)
    /// [default: all but tally]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub parts: Vec<String>,
    /// Tile the board over several sheets, up to 6x6
    #[arg(long, value_name = "COLSxROWS", allow_negative_numbers = true)]
    pub poster: Option<String>,
    /// flat makes strips to glue round craft sticks, for small children [default: net]
    #[arg(long, value_name = "KIND")]
    pub sticks: Option<Choice<stick::Kind>>,
    /// 80 to 180; longer sticks take more sheets [default: what fits one sheet]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    pub stick_length: Option<Typed>,
    /// The weight of the card, 80 to 300 g/m², which the nets allow for [default: 180]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub card_gsm: Option<Typed>,
    /// A rule of your own, printed with the rules; repeatable
    #[arg(long, value_name = "TEXT")]
    pub house_rule: Vec<String>,
    #[command(flatten)]
    #[serde(flatten)]
    pub games: GameOptions,
}

#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[command(next_help_heading = "Output")]
pub(crate) struct OutputOptions {
    /// The extension picks the format; - is standard output [default: yut-kit.pdf, or the like]
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// The format when the path has no extension [default: pdf]
    #[arg(long)]
    pub format: Option<Choice<Format>>,
    /// The resolution of a PNG [default: 150]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub dpi: Option<Typed>,
    /// What goes into an SVG or DXF [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub layers: Vec<Choice<Layer>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Split {
    Kit,
    Class,
    Stock,
}

#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[command(next_help_heading = "Classes")]
pub(crate) struct BatchOptions {
    /// Make this many kits without a roster
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub kits: Option<Typed>,
    /// The most teams at one board, 2 to 4 [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub teams_per_board: Option<Typed>,
    /// The most pupils in a team that yutkit forms [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub team_size: Option<Typed>,
    /// Form teams in a shuffled order; the same number gives the same teams
    #[arg(long, value_name = "SEED", allow_negative_numbers = true)]
    pub shuffle: Option<Typed>,
    /// Add a knockout chart of the tables' winners to the teacher's page
    #[arg(long)]
    pub bracket: bool,
    /// Keep pupils' names off the kits
    #[arg(long)]
    pub no_members: bool,
    /// A file for each kit, class or stock of paper; -o then names a folder
    #[arg(long, value_name = "BY")]
    pub split: Option<Choice<Split>>,
    /// The column of pupils' names, by heading, letter or number
    #[arg(long, value_name = "COLUMN")]
    pub name_column: Option<Typed>,
    /// The column of teams, or "all" if every column is a team
    #[arg(long, value_name = "COLUMN")]
    pub team_column: Option<Typed>,
    /// The column of classes
    #[arg(long, value_name = "COLUMN")]
    pub class_column: Option<Typed>,
    /// Read only this sheet of a workbook, by name or number
    #[arg(long, value_name = "SHEET")]
    pub sheet: Option<Typed>,
    /// The encoding of a text roster, such as cp949, windows-1252 or utf-16
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
}
