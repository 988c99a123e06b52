//! Team colours in the terminal.

use std::env;
use std::io::{self, IsTerminal};

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::base::audience::Audience;
use crate::base::choice::Choice;
use crate::base::message::message;
use crate::colour::palettes::Palette;
use crate::colour::rgb::Colour;
use crate::colour::vision::{MIN_DISTANCE, MIN_GREY, VIEWS, View, closest, pairs};
use crate::kit::colours::ColourCheck;
use crate::options::command::Shell;
use crate::options::team::TeamOption;
use crate::teams::assign::{called, clash, colours_of};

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

fn view_name(view: View, audience: Audience) -> String {
    audience.say(&message!("view-name", view = view.word()))
}

/// A row for each view, under the teams' names.
fn table(names: &[&str], colours: &[Colour], depth: Depth, audience: Audience) -> String {
    let widths: Vec<usize> =
        names.iter().map(|name| (name.width() + 1).max(SWATCH_WIDTH)).collect();
    let head: Vec<String> = names
        .iter()
        .zip(&widths)
        .map(|(name, &width)| padded(&format!(" {name}"), width))
        .collect();
    let first = VIEWS.iter().map(|&view| view_name(view, audience).width() + 2).max().unwrap_or(0);
    let row = |view: View| {
        let cell = |(&colour, width): (&Colour, &usize)| {
            depth.swatch(view.see(colour)) + &" ".repeat(width - SWATCH_WIDTH)
        };
        let cells = colours.iter().zip(&widths).map(cell).collect::<Vec<_>>().join(" ");
        let mark = match pairs(colours).iter().all(|pair| pair.apart_in(view)) {
            true => String::new(),
            false => format!("  {}", audience.say(&message!("swatches-alike"))),
        };
        format!(
            "{}{cells}  {:5.1}{mark}\n",
            padded(&view_name(view, audience), first),
            least(colours, view)
        )
    };
    let closest = audience.say(&message!("swatches-closest"));
    format!("{:first$}{}  {closest}\n{}", "", head.join(" "), VIEWS.map(row).concat())
}

/// `typed` is what `--team` said, so that the flags to paste keep their emblems.
pub(super) fn preview(
    check: &ColourCheck,
    typed: &[TeamOption],
    depth: Depth,
    audience: Audience,
) -> String {
    let (teams, colours) = (&check.teams, colours_of(&check.teams));
    let names: Vec<&str> = teams.iter().map(|team| team.name.as_str()).collect();
    let mut lines = vec![table(&names, &colours, depth, audience)];
    lines.extend(closest(&colours).map(|pair| {
        let view = pair.worst_view();
        audience.say(&message!(
            "swatches-closest-pair",
            a = called(&teams[pair.a]),
            b = called(&teams[pair.b]),
            distance = format!("{:.1}", pair.distance(view)),
            view = view.word(),
            needed = if view == View::Grey { MIN_GREY } else { MIN_DISTANCE }.to_string(),
        ))
    }));
    let (Some(suggestion), Some(clash)) = (&check.suggestion, clash(teams)) else {
        return format!("{}\n{}\n", lines.join("\n"), audience.say(&message!("swatches-distinct")));
    };
    let flag = |(seat, (name, colour)): (usize, (&&str, &Colour))| {
        let emblem = typed.get(seat).map(|team| team.emblem.clone()).unwrap_or_default();
        let team = TeamOption { name: (*name).into(), colour: colour.to_string(), emblem };
        Shell::HERE.flag("team", &team.flag())
    };
    let flags: Vec<String> = names.iter().zip(suggestion).enumerate().map(flag).collect();
    lines.push(audience.say(&message!("swatches-not-distinct", clash = clash.what)) + "\n");
    lines.push(table(&names, suggestion, depth, audience));
    format!("{}\n  {}\n", lines.join("\n"), flags.join(" "))
}

pub(super) fn palettes(depth: Depth, audience: Audience) -> String {
    let views = VIEWS.map(|view| format!(" {:>6}", view_name(view, audience)));
    let row = |palette: &Palette| {
        let swatches: String = palette.colours.iter().map(|&colour| depth.swatch(colour)).collect();
        let score = |(&view, head): (&View, &String)| {
            format!("{:1$.1}", least(&palette.colours, view), head.width())
        };
        let scores: String = VIEWS.iter().zip(&views).map(score).collect();
        let verdict = if is_distinct(palette) {
            message!("swatches-apart")
        } else {
            message!("swatches-alike")
        };
        let about = &palette.about[audience.lang.word()];
        format!(
            "{:11}{swatches}{scores}  {}\n{:12}{about}\n",
            palette.name,
            audience.say(&verdict),
            ""
        )
    };
    let rows: String = Palette::all().iter().map(row).collect();
    let key =
        message!("swatches-scores", colour = MIN_DISTANCE.to_string(), grey = MIN_GREY.to_string());
    format!("{:47}{}\n{rows}\n{}\n", "", views.concat(), audience.say(&key))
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
