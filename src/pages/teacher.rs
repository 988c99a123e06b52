//! The teacher's page: who sits where, and what to load into the printer.

use super::bracket;
use crate::craft::{Kit, Team, emoji};
use crate::geom::Size;
use crate::part::{CENTRE, LEFT, Part, TOP_LEFT};
use crate::press::{Press, Sheets};
use crate::sheet::{Gaps, Heading, pack, too_small};
use crate::style::{PALE_JADE, PALE_WOOD, Pen, WHITE};

const GAPS: Gaps = Gaps::fixed(3.0);
const MEDALLION: f64 = 10.0;
/// A very large team goes on in a further block, so that no block outgrows a page.
const NAMES_PER_BLOCK: usize = 24;

/// The sheets of a class, apart from this page.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Load {
    pub plain: usize,
    pub card: usize,
}

pub(crate) fn sheets(press: &Press, kits: &[Kit], load: Load, with_bracket: bool) -> Sheets {
    let (pen, frame) = (press.pen(), press.plain());
    let (room, heading) = (frame.room(), Heading::of(pen, "teacher"));
    let mut blocks = vec![summary(pen, kits, load, room.width)];
    blocks.extend(kits.iter().flat_map(|kit| table(pen, kit, room.width)));
    if with_bracket {
        blocks.extend(bracket::charts(pen, kits.len(), room.width));
    }
    // The count of plain sheets includes these, whose number does not depend on it.
    let own = pack(blocks.clone(), room, GAPS, false).ok_or_else(|| too_small(heading.title))?.len();
    blocks[0] = summary(pen, kits, Load { plain: load.plain + own, ..load }, room.width);
    frame.sheets(heading, blocks, Gaps { most: 7.0, ..GAPS }, &[])
}

fn summary(pen: Pen<'_>, kits: &[Kit], load: Load, width: f64) -> Part {
    let teams = || kits.iter().flat_map(|kit| &kit.teams);
    let pupils: usize = teams().map(|team| team.members.len()).sum();
    let figures = [
        ("🧒", PALE_WOOD, pupils, "teacher.pupils"),
        ("🚩", PALE_JADE, teams().count(), "teacher.teams"),
        ("🪑", PALE_WOOD, kits.len(), "teacher.tables"),
        ("📄", WHITE, load.plain, "teacher.plain"),
        ("🗂", PALE_WOOD, load.card, "teacher.card"),
    ];
    let shown: Vec<_> = figures.into_iter().filter(|figure| figure.2 > 0 || figure.3 != "teacher.pupils").collect();
    let cell = Size::new((width + 2.0) / shown.len() as f64 - 2.0, 22.0);
    let figure = |(icon, tint, count, key): (&str, _, usize, &str)| {
        let number =
            Part::row([emoji(pen, icon, 8.0, tint), pen.text.line(&count.to_string(), pen.strong(20.0))], 2.0, 0.5);
        let caption = pen.text.fit(pen.say(key), pen.body(9.0).centred(), (cell.width - 3.0, 5.0));
        pen.panel(&Part::column([number, caption], 1.5, 0.5), cell, CENTRE)
    };
    Part::row(shown.into_iter().map(figure), 2.0, 0.0)
}

/// One table's teams side by side, each with its members one to a line.
fn table(pen: Pen<'_>, kit: &Kit, width: f64) -> Vec<Part> {
    let column = (width - 6.0) / kit.teams.len() as f64;
    // A side that is one player already bears that player's name.
    let listed =
        |team| Some(Team::member_names(team, pen)).filter(|names| *names != [team.name.as_str()]).unwrap_or_default();
    let names: Vec<Vec<&str>> = kit.teams.iter().map(listed).collect();
    let team = |team: &Team, names: &[&str]| {
        let name = team.name_in(pen, pen.strong(12.0), Size::new(column - MEDALLION - 4.5, MEDALLION));
        let head = Part::row([team.medallion(pen, MEDALLION), name], 2.0, 0.5);
        let members = names.iter().map(|name| pen.text.fit(name, pen.body(10.5), (column - MEDALLION - 4.0, 6.0)));
        let members = Part::column(members, 0.0, 0.0);
        let list = Part::row([Part::default().boxed((MEDALLION, 0.0), LEFT), members], 2.0, 0.0);
        let whole = Part::column([head, list], 0.0, 0.0);
        whole.boxed((column, whole.size.height), TOP_LEFT)
    };
    let blocks = names.iter().map(|names| names.len().div_ceil(NAMES_PER_BLOCK)).max().unwrap_or(0).max(1);
    let block = |index: usize| {
        let teams = kit
            .teams
            .iter()
            .zip(&names)
            .map(|(each, names)| team(each, names.chunks(NAMES_PER_BLOCK).nth(index).unwrap_or_default()));
        pen.section(None, &pen.numbered("kit.table", kit.table), width, [pen.note(&Part::row(teams, 0.0, 0.0), width)])
    };
    (0..blocks).map(block).collect()
}
