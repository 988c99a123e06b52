//! The teacher's page: who sits where, large enough for the back of the room, over the lesson.

use super::{bracket, lesson_plan};
use crate::base::geometry::{PT, Size};
use crate::base::message::Key;
use crate::draw::block::{Align, Block, LEFT, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::scale;
use crate::draw::scene::Drawing;
use crate::draw::theme::Tone;
use crate::games::game::Game;
use crate::games::lesson::{Lesson, Workload};
use crate::games::part::{Draw, Part};
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets, too_small};
use crate::paper::sheet::pack::{Gaps, pack, rows_of, stacked_height};
use crate::paper::sheet::size::Stock;
use crate::teams::team::{Kit, Team};

pub(crate) const NAME: &str = "teacher";
const GAPS: Gaps = Gaps::fixed(2.0);
/// The sizes that pupils' names are tried at.
const NAME_POINTS: [f64; 8] = [40.0, 32.0, 27.0, 23.0, 20.0, 17.0, 14.0, 12.0];
/// The column for a table's number.
const NUMBER: f64 = 15.0;
/// Inside a team's plate, and beside it.
const RIM: f64 = 1.5;
/// A very large team goes on in a further block, so that no block outgrows a page.
const NAMES_PER_BLOCK: usize = 24;

pub(crate) fn part(game: &dyn Game) -> Part<'_> {
    let draw = Draw::FromClass(Box::new(|setup, frame, kits, lesson| {
        sheets(game, setup, frame, kits, lesson)
    }));
    Part::new(NAME, Key("teacher-title"), Stock::Plain, draw).once_a_class()
}

fn sheets(
    game: &dyn Game,
    setup: &Setup,
    frame: Frame<'_>,
    kits: &[Kit],
    lesson: Lesson<'_>,
) -> Sheets {
    let (cx, mut heading) =
        (frame.cx, Heading::of(frame.cx, Key("teacher-title"), Key("teacher-note")));
    // A short class is in the title too, to be read from afar.
    if let Some(class) = kits[0].class.as_ref().filter(|class| class.chars().count() <= 8) {
        heading.title = format!("{class} · {}", heading.title);
    }
    let heading = &heading;
    let room = frame.at_least(130.0, &heading.title)?.room();
    let plan = |lesson| lesson_plan::panel(game, setup, kits, lesson, room.width);
    let first_plan = plan(lesson);
    let charts =
        if setup.bracket { bracket::charts(cx, kits.len(), room.width) } else { Vec::new() };
    let tables = |points: f64| {
        kits.iter().flat_map(|kit| table(cx, kit, room.width, points)).collect::<Vec<_>>()
    };
    let free = room.height - first_plan.size.height - GAPS.least;
    // No table is lower than its lines of type, so most sizes need not be tried.
    let may_fit = |points: &f64| kits.len() as f64 * (points * PT + 8.0) <= free;
    let fitting = NAME_POINTS
        .into_iter()
        .filter(may_fit)
        .map(tables)
        .find(|tables| stacked_height(tables, GAPS.least) <= free);
    let mut blocks = fitting.unwrap_or_else(|| tables(NAME_POINTS[5]));
    let place = blocks.len();
    blocks.extend([first_plan].into_iter().chain(charts));
    // A class's count of sheets includes these, whose number does not depend on it.
    if !lesson.has_shared_kits {
        let own =
            pack(blocks.clone(), room, GAPS, false).ok_or_else(|| too_small(&heading.title))?.len();
        blocks[place] = plan(Lesson {
            work: Workload { plain: lesson.work.plain + own, ..lesson.work },
            ..lesson
        });
    }
    frame.sheets(heading, blocks, Gaps { most: 7.0, ..GAPS }, &[])
}

/// One table's number, and its teams side by side.
fn table(cx: Context<'_>, kit: &Kit, width: f64, points: f64) -> Vec<Block> {
    let column = (width - NUMBER) / kit.teams.len() as f64 - RIM;
    let inside = column - 2.0 * RIM;
    let (medallion, style) = ((points * 0.3).clamp(5.0, 9.0).round(), cx.body(points).bold());
    // A side that is one player already bears that player's name.
    let is_player = |team: &Team| team.members == [team.name.as_str()];
    let team = |team: &Team, names: &[&str]| {
        let title = if is_player(team) {
            style
        } else {
            cx.strong((points * 0.55).max(scale::LEAD).round())
        };
        let name = team.name_in(
            &cx,
            title,
            Size::new(inside - medallion - 2.0, medallion.max(title.line_height())),
        );
        let head = Block::row([team.look.medallion(&cx, medallion), name], 2.0, Align::Centre);
        let names = names.iter().filter(|_| !is_player(team));
        let names = names.map(|name| cx.text.fit(name, style, (inside, style.line_height())));
        let names = rows_of(names.collect(), inside, points * 0.2);
        Block::column([head].into_iter().chain(names), 0.5, Align::Start)
    };
    let names: Vec<Vec<&str>> = kit.teams.iter().map(|team| team.member_names(&cx)).collect();
    let blocks = names.iter().map(|names| names.len().div_ceil(NAMES_PER_BLOCK)).max().unwrap_or(0);
    let block = |index: usize| {
        let teams = kit.teams.iter().zip(&names).map(|(each, names)| {
            team(each, names.chunks(NAMES_PER_BLOCK).nth(index).unwrap_or_default())
        });
        let teams: Vec<Block> = teams.collect();
        let tallest = teams.iter().map(|team| team.size.height).fold(0.0, f64::max);
        let plates = teams.iter().map(|team| plate(cx, team, Size::new(column, tallest + 1.0)));
        let teams = Block::row(plates, RIM, Align::Start);
        let number = table_number(cx, kit.table, teams.size.height);
        let row = Block::row([number, teams], 0.0, Align::Centre);
        cx.panel(&row, (width, row.size.height + 1.6), LEFT)
    };
    (0..blocks.max(1)).map(block).collect()
}

/// Spacing alone does not show where one team's names end and the next team's begin.
fn plate(cx: Context<'_>, team: &Block, size: Size) -> Block {
    let mut drawing = Drawing::new();
    drawing.paint(
        size.to_rect().to_rounded_rect(1.6),
        cx.ink.wash(Tone::Paper),
        cx.ink.stroke(Tone::Rule, 0.25),
    );
    drawing.put(team, (RIM, 0.7), TOP_LEFT);
    Block::new(size, drawing)
}

fn table_number(cx: Context<'_>, table: usize, height: f64) -> Block {
    let word = cx.text.fit(
        cx.say(Key("teacher-table")),
        cx.quiet(scale::CAPTION).tight(),
        (NUMBER - 2.0, 3.2),
    );
    let style =
        cx.lettering((height * 1.7).clamp(scale::SIGN, 34.0).round(), Tone::Accent).bold().tight();
    let number = cx.text.fit(&table.to_string(), style, (NUMBER - 2.0, style.line_height()));
    Block::column([word, number], 0.0, Align::Centre).widened(NUMBER)
}
