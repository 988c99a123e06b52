//! The teacher's page: who sits where, and what to load into the printer.

use super::bracket;
use crate::base::geometry::Size;
use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block, CENTRE, LEFT, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::scale;
use crate::draw::theme::Tone;
use crate::games::part::{Draw, Load, Part};
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets, too_small};
use crate::paper::sheet::pack::{Gaps, pack};
use crate::paper::sheet::size::Stock;
use crate::teams::team::{Kit, Team};

const GAPS: Gaps = Gaps::fixed(3.0);
const MEDALLION: f64 = 10.0;
/// A very large team goes on in a further block, so that no block outgrows a page.
const NAMES_PER_BLOCK: usize = 24;

pub(crate) fn part() -> Part<'static> {
    Part::new("teacher", Key("teacher-title"), Stock::Plain, Draw::FromClass(sheets)).once_a_class()
}

fn sheets(setup: &Setup, frame: Frame<'_>, kits: &[Kit], load: Load) -> Sheets {
    let cx = setup.cx();
    let (room, heading) =
        (frame.room(), &Heading::of(cx, Key("teacher-title"), Key("teacher-note")));
    let mut blocks = vec![summary(cx, kits, load, room.width)];
    blocks.extend(kits.iter().flat_map(|kit| table(cx, kit, room.width)));
    if setup.bracket {
        blocks.extend(bracket::charts(cx, kits.len(), room.width));
    }
    // The count of plain sheets includes these, whose number does not depend on it.
    let own =
        pack(blocks.clone(), room, GAPS, false).ok_or_else(|| too_small(&heading.title))?.len();
    blocks[0] = summary(cx, kits, Load { plain: load.plain + own, ..load }, room.width);
    frame.sheets(heading, blocks, Gaps { most: 7.0, ..GAPS }, &[])
}

fn summary(cx: Context<'_>, kits: &[Kit], load: Load, width: f64) -> Block {
    let teams = || kits.iter().flat_map(|kit| &kit.teams);
    let pupils: usize = teams().map(|team| team.members.len()).sum();
    let figures = [
        ("🧒", Tone::Soft, pupils, Key("teacher-pupils")),
        ("🚩", Tone::Cool, teams().count(), Key("teacher-teams")),
        ("🪑", Tone::Soft, kits.len(), Key("teacher-tables")),
        ("📄", Tone::Paper, load.plain, Key("teacher-plain")),
        ("🗂", Tone::Soft, load.card, Key("teacher-card")),
    ];
    let shown: Vec<_> = figures
        .into_iter()
        .filter(|figure| figure.2 > 0 || figure.3 != Key("teacher-pupils"))
        .collect();
    let cell = Size::new((width + 2.0) / shown.len() as f64 - 2.0, 22.0);
    let figure = |(icon, tint, count, key): (&str, _, usize, Key)| {
        let number = Block::row(
            [
                emoji(&cx, icon, 8.0, tint),
                cx.text.line(&count.to_string(), cx.strong(scale::LARGE_FIGURE)),
            ],
            2.0,
            Align::Centre,
        );
        let caption =
            cx.text.fit(cx.say(key), cx.body(scale::BODY).centred(), (cell.width - 3.0, 5.0));
        cx.panel(&Block::column([number, caption], 1.5, Align::Centre), cell, CENTRE)
    };
    Block::row(shown.into_iter().map(figure), 2.0, Align::Start)
}

/// One table's teams side by side, each with its members one to a line.
fn table(cx: Context<'_>, kit: &Kit, width: f64) -> Vec<Block> {
    let column = (width - 6.0) / kit.teams.len() as f64;
    // A side that is one player already bears that player's name.
    let listed = |team| {
        Some(Team::member_names(team, &cx))
            .filter(|names| *names != [team.name.as_str()])
            .unwrap_or_default()
    };
    let names: Vec<Vec<&str>> = kit.teams.iter().map(listed).collect();
    let team = |team: &Team, names: &[&str]| {
        let name = team.name_in(
            &cx,
            cx.strong(scale::NAME),
            Size::new(column - MEDALLION - 4.5, MEDALLION),
        );
        let head = Block::row([team.look.medallion(&cx, MEDALLION), name], 2.0, Align::Centre);
        let members = names.iter().map(|name| {
            cx.text.fit(name, cx.body(scale::LEAD + scale::HALF), (column - MEDALLION - 4.0, 6.0))
        });
        let members = Block::column(members, 0.0, Align::Start);
        let list = Block::row(
            [Block::default().boxed((MEDALLION, 0.0), LEFT), members],
            2.0,
            Align::Start,
        );
        let whole = Block::column([head, list], 0.0, Align::Start);
        whole.boxed((column, whole.size.height), TOP_LEFT)
    };
    let blocks =
        names.iter().map(|names| names.len().div_ceil(NAMES_PER_BLOCK)).max().unwrap_or(0).max(1);
    let block = |index: usize| {
        let teams = kit.teams.iter().zip(&names).map(|(each, names)| {
            team(each, names.chunks(NAMES_PER_BLOCK).nth(index).unwrap_or_default())
        });
        cx.section(
            None,
            &cx.words.fill(message!("kit-table", n = kit.table)),
            width,
            [cx.note(&Block::row(teams, 0.0, Align::Start), width)],
        )
    };
    (0..blocks).map(block).collect()
}
