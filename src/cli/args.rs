//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::request::{BatchOptions, KitOptions, OutputOptions, PrintOptions, TeamOptions};
use crate::setting::Typed;

const EXAMPLES: &str = "\
Examples:
  yutkit make -t 호랑이:orange -t \"Blue Dragons:#0072b2\" -o kit.pdf
  yutkit batch class-list.xlsx --split stock -o kits/
  yutkit preview -t Tigers:red -t Turtles:green";

/// Printable kits for Yut Nori (윷놀이) and other stick-throwing board games
#[derive(Debug, Parser)]
#[command(name = "yutkit", version, after_help = EXAMPLES, max_term_width = 110)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Make one kit
    #[command(args_override_self = true)]
    Make(Box<Make>),
    /// Make kits for whole classes
    #[command(args_override_self = true)]
    Batch(Box<Batch>),
    /// See how team colours look to everyone, and repair those that clash
    #[command(args_override_self = true)]
    Preview(Box<Preview>),
    /// Open the make screen in a browser
    Serve(Serve),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the licences of yutkit and its fonts
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Running")]
pub(super) struct Running {
    /// Read options from a JSON file; flags override it
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Save the options as JSON too
    #[arg(long, value_name = "FILE")]
    pub save_config: Option<PathBuf>,
    /// Print a JSON report on standard output
    #[arg(long)]
    pub json: bool,
    /// No summary and no progress
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(Debug, Args)]
pub(super) struct Make {
    #[command(flatten)]
    pub teams: TeamOptions,
    #[command(flatten)]
    pub print: PrintOptions,
    #[command(flatten)]
    pub kit: KitOptions,
    #[command(flatten)]
    pub output: OutputOptions,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Debug, Args)]
pub(super) struct Batch {
    /// Class lists: xlsx, xls, ods, CSV, typed text or a JSON report; - is standard input
    #[arg(value_name = "ROSTER")]
    pub rosters: Vec<PathBuf>,
    #[command(flatten)]
    pub batch: BatchOptions,
    #[command(flatten)]
    pub make: Make,
}

#[derive(Debug, Args)]
pub(super) struct Preview {
    /// Compare the built-in palettes
    #[arg(long, conflicts_with_all = ["team", "palette", "output", "strict", "save_config"])]
    pub palettes: bool,
    /// Exit with status 3 when two teams are too alike
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub teams: TeamOptions,
    #[command(flatten)]
    pub print: PrintOptions,
    #[command(flatten)]
    pub output: OutputOptions,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Debug, Args)]
pub(super) struct Serve {
    /// The port to listen on, on this computer only [default: a free one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub port: Option<Typed>,
    /// Print the address without opening a browser
    #[arg(long)]
    pub no_open: bool,
}
