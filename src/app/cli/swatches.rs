//! Team colours in the terminal.

use std::env;
use std::io::{self, IsTerminal};

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::base::choice::Choice;
use crate::colour::palettes::Palette;
use crate::colour::rgb::Colour;
use crate::colour::vision::{MIN_DISTANCE, MIN_GREY, VIEWS, View, closest, pairs};
use crate::kit::colours::ColourCheck;
use crate::options::command::Shell;
use crate::options::team::TeamOption;
use crate::teams::assign::{called, clash, colours_of, to_whom};

/// How many colours standard output can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    None,
    Indexed,
    True,
}

impl Depth {
    pub fn of_stdout() -> Self {
        let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        let forced = set("CLICOLOR_FORCE").is_some_and(|value| value != "0");
        // The old Windows console shows escape codes as text, and sets neither of these.
        let capable = io::stdout().is_terminal()
            && (set("TERM").is_some_and(|term| term != "dumb") || set("WT_SESSION").is_some());
        if set("NO_COLOR").is_some() || !(forced || capable) {
            Self::None
        } else if set("WT_SESSION").is_some()
            || set("COLORTERM").is_some_and(|kind| kind == "truecolor" || kind == "24bit")
        {
            Self::True
        } else {
            Self::Indexed
        }
    }

    /// The colour's code, on the colour itself where that can be shown.
    fn swatch(self, colour: Colour) -> String {
        let code = |colour: Colour| match (self, colour.0) {
            (Self::True, [r, g, b]) => format!("2;{r};{g};{b}"),
            _ => format!("5;{}", nearest_index(colour)),
        };
        match self {
            Self::None => format!(" {colour} "),
            _ => format!(
                "\x1b[48;{};38;{}m {colour} \x1b[0m",
                code(colour),
                code(colour.lettering())
            ),
        }
    }
}

const SWATCH_WIDTH: usize = 9;

/// The nearest of xterm's fixed colours: a 6 × 6 × 6 cube from 16, then 24 greys.
fn nearest_index(colour: Colour) -> u8 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let fixed = |index: u8| {
        if index >= 232 {
            [8 + 10 * (index - 232); 3]
        } else {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
    };
    let error = |index: &u8| {
        fixed(*index)
            .iter()
            .zip(colour.0)
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum::<u32>()
    };
    (16..=255).min_by_key(error).unwrap_or(16)
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn least(colours: &[Colour], view: View) -> f64 {
    pairs(colours).iter().map(|pair| pair.distance(view)).fold(f64::MAX, f64::min)
}

/// A row for each view, under the teams' names.
fn table(names: &[&str], colours: &[Colour], depth: Depth) -> String {
    let widths: Vec<usize> =
        names.iter().map(|name| (name.width() + 1).max(SWATCH_WIDTH)).collect();
    let head: Vec<String> = names
        .iter()
        .zip(&widths)
        .map(|(name, &width)| padded(&format!(" {name}"), width))
        .collect();
    let row = |view: View| {
        let cell = |(&colour, width): (&Colour, &usize)| {
            depth.swatch(view.see(colour)) + &" ".repeat(width - SWATCH_WIDTH)
        };
        let mark =
            if pairs(colours).iter().all(|pair| pair.apart_in(view)) { "" } else { "  too alike" };
        format!(
            "{:8}{}  {:5.1}{mark}\n",
            view.word(),
            colours.iter().zip(&widths).map(cell).collect::<Vec<_>>().join(" "),
            least(colours, view)
        )
    };
    format!("{:8}{}  closest\n{}", "", head.join(" "), VIEWS.map(row).concat())
}

/// `typed` is what `--team` said, so that the flags to paste keep their emblems.
pub(super) fn preview(preview: &ColourCheck, typed: &[TeamOption], depth: Depth) -> String {
    let (teams, colours) = (&preview.teams, colours_of(&preview.teams));
    let names: Vec<&str> = teams.iter().map(|team| team.name.as_str()).collect();
    let mut lines = vec![table(&names, &colours, depth)];
    lines.extend(closest(&colours).map(|pair| {
        let (view, a, b) = (pair.worst_view(), called(&teams[pair.a]), called(&teams[pair.b]));
        let needed = if view == View::Grey { MIN_GREY } else { MIN_DISTANCE };
        format!(
            "The closest pair is {a} and {b}: {:.1} apart {}, where {needed} is enough.",
            pair.distance(view),
            to_whom(view)
        )
    }));
    match (&preview.suggestion, clash(teams)) {
        (Some(suggestion), Some(clash)) => {
            let flag = |(seat, (name, colour)): (usize, (&&str, &Colour))| {
                let emblem = typed.get(seat).map(|team| team.emblem.clone()).unwrap_or_default();
                let team = TeamOption { name: (*name).into(), colour: colour.to_string(), emblem };
                Shell::HERE.flag("team", &team.flag())
            };
            lines.push(format!(
                "Not distinct: {}. These are the nearest colours that are:\n",
                clash.message
            ));
            lines.push(table(&names, suggestion, depth));
            lines.push(format!(
                "  {}",
                names.iter().zip(suggestion).enumerate().map(flag).collect::<Vec<_>>().join(" ")
            ));
        }
        _ => lines.push(
            "Distinct: these teams can be told apart by colour-blind players and in \
                black and white."
                .into(),
        ),
    }
    lines.join("\n") + "\n"
}

pub(super) fn palettes(depth: Depth) -> String {
    let row = |palette: &Palette| {
        let swatches: String = palette.colours.iter().map(|&colour| depth.swatch(colour)).collect();
        let scores = VIEWS.map(|view| format!("{:7.1}", least(&palette.colours, view))).concat();
        let verdict = if is_distinct(palette) { "distinct" } else { "too alike" };
        format!("{:11}{swatches}{scores}  {verdict}\n{:12}{}\n", palette.name, "", palette.about)
    };
    let head = VIEWS.map(|view| format!("{:>7}", view.word())).concat();
    let rows: String = Palette::all().iter().map(row).collect();
    format!(
        "{:47}{head}\n{rows}\nScores are for the closest pair. Distinct is {MIN_DISTANCE} in each \
         view and {MIN_GREY} in grey. Pick one with --palette NAME.\n",
        ""
    )
}

fn is_distinct(palette: &Palette) -> bool {
    closest(&palette.colours).is_some_and(|pair| pair.distinct())
}

pub(super) fn palettes_json() -> String {
    let entry = |palette: &Palette| {
        json!({
            "name": palette.name,
            "colours": palette.colours,
            "pairs": pairs(&palette.colours),
            "distinct": is_distinct(palette),
        })
    };
    format!("{:#}\n", json!({ "palettes": Palette::all().iter().map(entry).collect::<Vec<_>>() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swatches_suit_the_terminal() {
        let red = Colour::hex(0xff0000);
        assert_eq!(Depth::None.swatch(red), " #ff0000 ");
        assert_eq!(Depth::Indexed.swatch(red), "\x1b[48;5;196;38;5;16m #ff0000 \x1b[0m");
        assert_eq!(Depth::True.swatch(red), "\x1b[48;2;255;0;0;38;2;0;0;0m #ff0000 \x1b[0m");
        assert_eq!(nearest_index(Colour::hex(0x808080)), 244);
    }
}
