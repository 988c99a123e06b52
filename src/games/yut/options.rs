//! The options that only Yut Nori has.

use std::collections::BTreeMap;

use clap::{Args, ValueEnum};
use serde::{Deserialize, Serialize};

use super::roads::{Form, Station};
use crate::diag::quote;
use crate::limits;
use crate::setting::{Checker, Choice, Typed};
use crate::text::tidy;

#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[command(next_help_heading = "Yut Nori")]
pub(in crate::games) struct YutOptions {
    /// The board's shape [default: square]
    #[arg(long, value_name = "SHAPE")]
    board: Option<Choice<Form>>,
    /// Print the 29 traditional names of the stations
    #[arg(long)]
    station_names: bool,
    /// A mission or word on a station, by its name or number; repeatable
    #[arg(long, value_name = "STATION=TEXT")]
    station: Vec<String>,
    /// Add spare pieces, so that every stack number is true
    #[arg(long)]
    spares: bool,
    /// What backdo does to a piece that has not entered; "choose" prints boxes to tick [default: choose]
    #[arg(long, value_name = "RULE")]
    backdo: Option<Choice<Backdo>>,
    /// Whether a stick off the mat voids the throw [default: choose]
    #[arg(long, value_name = "RULE")]
    nak: Option<Choice<Nak>>,
    /// Extra throws in a row for yut or mo: choose, unlimited or a number [default: choose]
    #[arg(long, value_name = "RULE", allow_negative_numbers = true)]
    rethrows: Option<Typed>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Backdo {
    Choose,
    Stay,
    Last,
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Nak {
    Choose,
    Void,
    Count,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rethrows {
    Choose,
    Unlimited,
    AtMost(usize),
}

pub(in crate::games) struct Yut {
    pub(super) form: Form,
    pub(super) station_names: bool,
    pub(super) missions: BTreeMap<Station, String>,
    pub(super) spares: bool,
    pub(super) backdo: Backdo,
    pub(super) nak: Nak,
    pub(super) rethrows: Rethrows,
}

impl YutOptions {
    pub fn check(&self, checker: &mut Checker<'_>) -> Yut {
        Yut {
            form: checker.choice("board", &self.board).unwrap_or(Form::Square),
            station_names: self.station_names,
            missions: self.missions(checker),
            spares: self.spares,
            backdo: checker.choice("backdo", &self.backdo).unwrap_or(Backdo::Choose),
            nak: checker.choice("nak", &self.nak).unwrap_or(Nak::Choose),
            rethrows: self.rethrows(checker),
        }
    }

    fn rethrows(&self, checker: &mut Checker<'_>) -> Rethrows {
        let typed = self.rethrows.as_ref().map_or("choose".into(), |typed| typed.0.trim().to_lowercase());
        match (typed.as_str(), typed.parse()) {
            ("choose", _) => Rethrows::Choose,
            ("unlimited", _) => Rethrows::Unlimited,
            (_, Ok(count @ 0..=99)) => Rethrows::AtMost(count),
            _ => {
                let hint = "use choose, unlimited, or a whole number within the limits of 0 to 99";
                checker.refuse("rethrows", format!("{} is not a choice here", quote(&typed)), hint);
                Rethrows::Choose
            }
        }
    }

    fn missions(&self, checker: &mut Checker<'_>) -> BTreeMap<Station, String> {
        let mut missions = BTreeMap::new();
        for typed in &self.station {
            let Some((station, text)) = typed.split_once('=').filter(|(_, text)| !tidy(text).is_empty()) else {
                checker.refuse(
                    "station",
                    format!("{} has no text", quote(typed)),
                    "write STATION=TEXT, such as 7=Sing a song",
                );
                continue;
            };
            let read =
                (checker.keep("station", Station::parse(station)), checker.words("station", text, limits::TEXT_CHARS));
            if let (Some(station), Some(text)) = read
                && missions.insert(station, text).is_some()
            {
                let message = format!("station {} ({}) is given twice", station.0, station.name());
                checker.refuse("station", message, "put both texts in one --station");
            }
        }
        missions
    }
}
