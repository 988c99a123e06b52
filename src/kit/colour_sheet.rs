//! The picture sheet: the real pieces in each view, before and after a repair.

use super::printout::KitPage;
use super::request::Request;
use crate::base::finding::Finding;
use crate::base::geometry::Size;
use crate::base::message::{Key, message};
use crate::colour::vision::{VIEWS, View, pairs};
use crate::draw::block::{Align, Block, CENTRE};
use crate::draw::context::Context;
use crate::draw::scale;
use crate::draw::scene::Page;
use crate::draw::theme::Tone;
use crate::games::setup::InLargePrint;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::Sheet;
use crate::paper::sheet::pack::Gaps;
use crate::paper::sheet::size::Stock;
use crate::teams::assign::colours_of;
use crate::teams::team::Team;

const GAP: f64 = 2.5;

pub(super) fn pages(
    request: &Request,
    teams: &[Team],
    repaired: Option<&[Team]>,
) -> Result<Vec<KitPage>, Finding> {
    let (cx, frame) =
        (request.setup.cx(), request.setup.frame(Stock::Plain, InLargePrint::Unchanged));
    let sets: Vec<(Key, &[Team])> = [(Key("preview-before"), teams)]
        .into_iter()
        .chain(repaired.map(|teams| (Key("preview-after"), teams)))
        .collect();
    let room = frame.room();
    let cell =
        Size::new((room.width + GAP) / sets.len() as f64 - GAP, (room.height - 13.0) / 5.0 - GAP);
    let title = |(key, teams): &(Key, &[Team])| {
        let colours: Vec<String> = teams.iter().map(|team| team.look.colour.to_string()).collect();
        Block::column(
            [
                cx.heading(None, cx.say(*key), cell.width),
                cx.text.line(&colours.join("   "), cx.quiet(scale::BODY)),
            ],
            1.0,
            Align::Start,
        )
    };
    let row = |view: View| {
        Block::row(
            sets.iter().map(|(_, teams)| seen(request, teams, view, cell)),
            GAP,
            Align::Start,
        )
    };
    let blocks = [Block::row(sets.iter().map(title), GAP, Align::Start)]
        .into_iter()
        .chain(VIEWS.map(row))
        .collect();
    let sheets = frame.sheets(
        &Heading::of(cx, Key("preview-title"), Key("preview-note")),
        blocks,
        Gaps::fixed(GAP),
        &[],
    )?;
    let printed = |sheet: Sheet| {
        let (stock, size) = (sheet.stock, request.setup.area.paper);
        KitPage {
            page: Page::new(size, sheet.labelled(&cx, None)),
            part: "preview",
            stock,
            kit: None,
            class: None,
        }
    };
    Ok(sheets.into_iter().map(printed).collect())
}

/// The teams' pieces in one view, with that view's verdict.
fn seen(request: &Request, teams: &[Team], view: View, cell: Size) -> Block {
    let cx = request.setup.cx();
    let pieces =
        Block::row(teams.iter().map(|team| request.game.sample(&cx, team)), 2.5, Align::Centre);
    let pieces = Block::new(pieces.size, pieces.drawing.recoloured(&|colour| view.see(colour)));
    let is_wide = cell.width > 150.0;
    let width = if is_wide { 50.0 } else { cell.width - 4.0 };
    let name =
        cx.text.fit(cx.say(name_of(view)), cx.strong(scale::HEADING).centred(), (width, 5.0));
    let words =
        Block::column([name, verdict(cx, teams, view, width)], 0.4, Align::Centre).widened(width);
    let content = match is_wide {
        true => Block::row(
            [
                words,
                pieces.enlarged(
                    ((cell.height - 6.0) / pieces.size.height)
                        .min((cell.width - 66.0) / pieces.size.width)
                        .max(1.0),
                ),
            ],
            6.0,
            Align::Centre,
        ),
        false => Block::column([words, pieces], 1.5, Align::Centre),
    };
    cx.panel(&content, cell, CENTRE)
}

fn verdict(cx: Context<'_>, teams: &[Team], view: View, width: f64) -> Block {
    let name = |seat: usize| {
        Some(teams[seat].name.clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| cx.words.fill(message!("team-numbered", n = seat + 1)))
    };
    let closest = pairs(&colours_of(teams))
        .into_iter()
        .min_by(|a, b| a.distance(view).total_cmp(&b.distance(view)));
    let (words, colour) = match closest.filter(|pair| !pair.apart_in(view)) {
        Some(pair) => (
            format!(
                "✗ {}",
                cx.words.fill(message!("preview-alike", a = name(pair.a), b = name(pair.b)))
            ),
            Tone::Accent,
        ),
        None => (format!("✓ {}", cx.say(Key("preview-apart"))), Tone::Primary),
    };
    cx.text.fit(&words, cx.lettering(scale::BODY, colour).tight().centred(), (width, 7.2))
}

fn name_of(view: View) -> Key {
    match view {
        View::Normal => Key("view-normal"),
        View::Protan => Key("view-protan"),
        View::Deutan => Key("view-deutan"),
        View::Tritan => Key("view-tritan"),
        View::Grey => Key("view-grey"),
    }
}
