//! The pieces: a row of fold-to-stand cards for each team.

use super::diagrams;
use super::options::Yut;
use crate::craft::{Kit, Team, Tent};
use crate::geom::{Affine, Size, rect, shift};
use crate::part::{CENTRE, LEFT, Part, TOP_LEFT};
use crate::press::{Press, Sheets};
use crate::scene::{Drawing, Line};
use crate::sheet::{Gaps, Heading, stacked_height, too_small};
use crate::style::{INDIGO, Ink, Pattern, Pen, WHITE};
use crate::text::SMALLEST;

/// Small enough not to touch a piece on the next station of the round board.
pub(super) const TENT: Tent = Tent { face: Size::new(18.0, 25.0), spread: 12.0 };
/// The white strip that carries the stack number.
pub(super) const FOOT: f64 = 4.8;
/// Unprinted on each side of the fold, so that its line shows on a dark colour.
const RIDGE: f64 = 0.5;
/// The team's pattern runs under the ridge, for black-and-white copies of a colour kit.
const BAND: f64 = 1.8;
const CARD_GAP: f64 = 2.0;
const ROW_GAP: f64 = 3.0;
const PADDING: f64 = 2.5;

/// The stack number of each card, where 1 is a card with none, and the card's place in its row.
fn cards(spares: bool) -> impl Iterator<Item = (u32, f64)> {
    let numbers: &[u32] = if spares { &[1, 2, 3, 4, 1, 1, 1, 2] } else { &[1, 2, 3, 4] };
    (0..)
        .zip(numbers)
        .map(|(i, &number)| (number, f64::from(i) * (TENT.face.width + CARD_GAP) + if i < 4 { 0.0 } else { 4.0 }))
}

pub(super) fn sheets(game: &Yut, press: &Press, kit: &Kit) -> Sheets {
    let (pen, frame) = (press.pen(), press.card());
    let (room, heading) = (frame.room(), Heading::of(pen, "pieces"));
    let tag = press.labelled.then(|| kit.tag(pen, pen.body(SMALLEST).tight(), TENT.face.width - 6.0));
    let rows = kit.teams.iter().map(|team| row(game, pen, team, tag.as_ref(), room.width));
    let mut parts: Vec<Part> = rows.collect::<Option<_>>().ok_or_else(|| too_small(heading.title))?;
    // Fewer than four teams leave room to show what the numbers are for.
    let spare = room.height - stacked_height(&parts, ROW_GAP) - ROW_GAP;
    if spare > 45.0 {
        let size = Size::new(room.width, spare.min(90.0));
        parts.push(pen.repeated(&format!("stack key {size}"), || diagrams::stack_key(pen, size)));
    }
    frame.sheets(heading, parts, Gaps::fixed(ROW_GAP), &[Line::Cut, Line::Mountain])
}

/// A team's cards beside its name. The art is shared between kits, and only the lettering is this kit's own.
fn row(game: &Yut, pen: Pen<'_>, team: &Team, tag: Option<&Part>, width: f64) -> Option<Part> {
    let size = Size::new(width, TENT.face.height * 2.0 + 2.0 * PADDING - 1.0);
    let length = cards(game.spares).last()?.1 + TENT.face.width;
    let left = width - length - PADDING;
    if left < PADDING {
        return None;
    }
    let first = shift((left, PADDING - 0.5));
    let (lettering, badge) = lettering(pen, team, tag);
    let crest = (left - 8.0).min(27.0);
    // A wide row shows the finished piece too.
    let (column, shows_tent) = if left > 85.0 { (left - 42.0, true) } else { (left, false) };

    let mut drawing = Drawing::sharing(pen.art(&format!("row {badge} {}", team.look()), || {
        let mut drawing = Drawing::new();
        pen.outline(&mut drawing, size.to_rect());
        for (number, x) in cards(game.spares) {
            drawing.place(first * shift((x, 0.0)), TENT.card(&face(pen, team, badge, number, tag.is_some())).drawing);
        }
        if crest > 12.0 {
            drawing.put(&team.medallion(pen, crest), (column / 2.0, 5.0 + 13.5), CENTRE);
        }
        if shows_tent {
            drawing.put(&diagrams::standing(pen, team, 1, 36.0), (column + 17.0, size.height / 2.0), CENTRE);
        }
        drawing
    }));
    let both = std::sync::Arc::new(TENT.both_sides(&lettering));
    for (_, x) in cards(game.spares) {
        drawing.place(first * Affine::translate((x, 0.0)), both.clone());
    }
    if crest > 12.0 {
        let name = team.name_in(pen, pen.strong(17.0).centred(), Size::new(column - 6.0, 17.0));
        drawing.put(&name, (column / 2.0, 42.5), CENTRE);
    }
    Some(Part::new(size, drawing))
}

/// One face of a piece.
pub(super) fn sample(pen: Pen<'_>, team: &Team) -> Part {
    let ((lettering, badge), mut drawing) = (lettering(pen, team, None), Drawing::new());
    for layer in [face(pen, team, badge, 2, false), lettering] {
        drawing.put(&layer, (0.0, 0.0), TOP_LEFT);
    }
    drawing.stroke(TENT.face.to_rect(), Line::Cut.stroke());
    Part::new(TENT.face, drawing)
}

/// One face's name and tag, and the size of badge that the name leaves room for.
fn lettering(pen: Pen<'_>, team: &Team, tag: Option<&Part>) -> (Part, f64) {
    let (width, foot) = (TENT.face.width, TENT.face.height - FOOT);
    let name = team.name_on_cloth(pen, 9.5, Size::new(width - 2.0, 6.4));
    let slot = (name.size.height + 1.0).max(5.4);
    let mut drawing = Drawing::new();
    drawing.put(&name, (width / 2.0, foot - slot / 2.0 - 0.1), CENTRE);
    if let Some(tag) = tag {
        drawing.put(tag, (1.0, foot + FOOT / 2.0), LEFT);
    }
    let badge = foot - slot - RIDGE - BAND - 0.7;
    // Under a name of some forty characters the badge takes the band's place too.
    let badge = if badge < 5.0 { (badge + BAND).clamp(2.0, 4.9) } else { badge };
    (Part::new(TENT.face, drawing), (badge * 2.0).floor() / 2.0)
}

/// One face without its lettering.
fn face(pen: Pen<'_>, team: &Team, badge: f64, number: u32, tagged: bool) -> Part {
    let (width, foot) = (TENT.face.width, TENT.face.height - FOOT);
    let mut drawing = Drawing::new();
    let cloth = pen.repeated(&format!("face {badge} {}", team.look()), || {
        let (cloth, mut drawing) = (rect(0.0, RIDGE, width, foot - RIDGE), Drawing::new());
        drawing.fill(TENT.face.to_rect(), WHITE);
        team.cloth(pen, &mut drawing, cloth);
        let band = if badge < 5.0 { 0.0 } else { BAND };
        if pen.ink != Ink::Mono && band > 0.0 {
            let colour = pen.ink.wash(team.colour).lettering();
            Pattern::of_seat(team.seat).cover(&mut drawing, rect(0.0, RIDGE + 0.4, width, band - 0.4), colour, 1.5);
        }
        drawing.fill(rect(0.0, foot - 0.1, width, 0.2), pen.ink.dark(INDIGO));
        drawing.put(&team.badge(pen, badge), (width / 2.0, RIDGE + band + 0.6 + badge / 2.0), CENTRE);
        Part::new(TENT.face, drawing)
    });
    drawing.put(&cloth, (0.0, 0.0), TOP_LEFT);
    if number > 1 {
        let x = if tagged { width - 2.7 } else { width / 2.0 };
        drawing.put(&pen.text.line(&number.to_string(), pen.body(12.0).bold()), (x, foot + FOOT / 2.0), CENTRE);
    }
    Part::new(TENT.face, drawing)
}
