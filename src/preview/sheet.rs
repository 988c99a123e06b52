//! The picture sheet: the real pieces in each view, before and after a repair.

use crate::colour::{View, pairs};
use crate::craft::Team;
use crate::diag::Problem;
use crate::geom::Size;
use crate::job::Printed;
use crate::lineup;
use crate::part::{CENTRE, Part};
use crate::request::Request;
use crate::scene::Page;
use crate::setting::word;
use crate::sheet::{Gaps, Heading, Sheet};
use crate::style::{INDIGO, Pen, RED};

const GAP: f64 = 2.5;

pub(super) fn pages(request: &Request, teams: &[Team], repaired: Option<&[Team]>) -> Result<Vec<Printed>, Problem> {
    let (pen, frame) = (request.press.pen(), request.press.plain());
    let sets: Vec<(&str, &[Team])> =
        [("preview.before", teams)].into_iter().chain(repaired.map(|teams| ("preview.after", teams))).collect();
    let room = frame.room();
    let cell = Size::new((room.width + GAP) / sets.len() as f64 - GAP, (room.height - 13.0) / 5.0 - GAP);
    let title = |(key, teams): &(&str, &[Team])| {
        let colours: Vec<String> = teams.iter().map(|team| team.colour.to_string()).collect();
        Part::column(
            [pen.heading(None, pen.say(key), cell.width), pen.text.line(&colours.join("   "), pen.quiet(9.0))],
            1.0,
            0.0,
        )
    };
    let row = |view: View| Part::row(sets.iter().map(|(_, teams)| seen(request, teams, view, cell)), GAP, 0.0);
    let blocks = [Part::row(sets.iter().map(title), GAP, 0.0)].into_iter().chain(View::ALL.map(row)).collect();
    let sheets = frame.sheets(Heading::of(pen, "preview"), blocks, Gaps::fixed(GAP), &[])?;
    let printed = |sheet: Sheet| {
        let (stock, size) = (sheet.stock, request.press.area.paper);
        Printed {
            page: Page { size, drawing: sheet.labelled(pen, None), bookmark: None },
            part: "preview",
            stock,
            kit: None,
            class: 0,
        }
    };
    Ok(sheets.into_iter().map(printed).collect())
}

/// The teams' pieces in one view, with that view's verdict.
fn seen(request: &Request, teams: &[Team], view: View, cell: Size) -> Part {
    let pen = request.press.pen();
    let pieces = Part::row(teams.iter().map(|team| request.game.sample(pen, team)), 2.5, 0.5);
    let pieces = Part::new(pieces.size, pieces.drawing.recoloured(&|colour| view.see(colour)));
    let is_wide = cell.width > 150.0;
    let width = if is_wide { 50.0 } else { cell.width - 4.0 };
    let name = pen.text.fit(pen.say(&format!("view.{}", word(&view))), pen.strong(11.0).centred(), (width, 5.0));
    let words = Part::column([name, verdict(pen, teams, view, width)], 0.4, 0.5).widened(width);
    let content = match is_wide {
        true => Part::row(
            [
                words,
                pieces.enlarged(
                    ((cell.height - 6.0) / pieces.size.height).min((cell.width - 66.0) / pieces.size.width).max(1.0),
                ),
            ],
            6.0,
            0.5,
        ),
        false => Part::column([words, pieces], 1.5, 0.5),
    };
    pen.panel(&content, cell, CENTRE)
}

fn verdict(pen: Pen<'_>, teams: &[Team], view: View, width: f64) -> Part {
    let name = |seat: usize| {
        Some(teams[seat].name.clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| pen.numbered("team.numbered", seat + 1))
    };
    let closest =
        pairs(&lineup::colours(teams)).into_iter().min_by(|a, b| a.distance(view).total_cmp(&b.distance(view)));
    let (words, colour) = match closest.filter(|pair| !pair.apart_in(view)) {
        Some(pair) => (format!("✗ {}", pen.fill("preview.alike", &[("a", &name(pair.a)), ("b", &name(pair.b))])), RED),
        None => (format!("✓ {}", pen.say("preview.apart")), INDIGO),
    };
    pen.text.fit(&words, pen.lettering(9.0, colour).tight().centred(), (width, 7.2))
}
