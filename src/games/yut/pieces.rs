//! The pieces: a row of fold-to-stand cards for each team.

use super::diagrams;
use super::options::Yut;
use super::sizes::Sizes;
use crate::base::geometry::{Affine, Size, rect, shift};
use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::draw::block::{Block, CENTRE, LEFT, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::ink::InkMode;
use crate::draw::pattern::Pattern;
use crate::draw::scale;
use crate::draw::scene::{Drawing, Line};
use crate::draw::theme::Tone;
use crate::draw::tools::Tools;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets, too_small};
use crate::paper::sheet::pack::{Gaps, stacked_height};
use crate::teams::look::Look;
use crate::teams::team::{Kit, Team};

/// Unprinted on each side of the fold, so that its line shows on a dark colour.
const RIDGE: f64 = 0.5;
/// The team's pattern runs under the ridge, for black-and-white copies of a colour kit.
const BAND: f64 = 1.8;
const CARD_GAP: f64 = 2.0;
const ROW_GAP: f64 = 3.0;
/// With less room than this beside its cards, a row has no medallion or name.
const LEAST_CREST: f64 = 12.0;
const PADDING: f64 = 2.5;

/// The stack number of each card, where 1 is a card with none, and the card's place in its row.
fn cards(sizes: Sizes, spares: bool) -> impl Iterator<Item = (u32, f64)> {
    let numbers: &[u32] = if spares { &[1, 2, 3, 4, 1, 1, 1, 2] } else { &[1, 2, 3, 4] };
    (0..).zip(numbers).map(move |(i, &number)| {
        (number, f64::from(i) * (sizes.piece.face.width + CARD_GAP) + if i < 4 { 0.0 } else { 4.0 })
    })
}

pub(super) fn sheets(game: &Yut, setup: &Setup, frame: Frame<'_>, kit: &Kit) -> Sheets {
    let (cx, sizes) = (setup.cx(), game.sizes);
    let (room, heading) = (frame.room(), Heading::of(cx, Key("pieces-title"), Key("pieces-note")));
    let tag = setup
        .is_batch
        .then(|| kit.tag(&cx, cx.body(scale::SMALLEST).tight(), sizes.piece.face.width - 6.0));
    let rows = kit.teams.iter().map(|team| row(game, cx, team, tag.as_ref(), room.width));
    let mut parts: Vec<Block> =
        rows.collect::<Option<_>>().ok_or_else(|| too_small(heading.title))?;
    // Fewer than four teams leave room to show what the numbers are for.
    let spare = room.height - stacked_height(&parts, ROW_GAP) - ROW_GAP;
    if spare > 45.0 {
        let size = Size::new(room.width, spare.min(90.0));
        parts.push(cx.worded(size, diagrams::stack_key));
    }
    frame.sheets(heading, parts, Gaps::fixed(ROW_GAP), &[Line::Cut, Line::Mountain])
}

/// A team's cards beside its name. The art is shared between kits, and only the lettering is this
/// kit's own.
fn row(game: &Yut, cx: Context<'_>, team: &Team, tag: Option<&Block>, width: f64) -> Option<Block> {
    let sizes = game.sizes;
    let size = Size::new(width, sizes.piece.face.height * 2.0 + 2.0 * PADDING - 1.0);
    let length = cards(sizes, game.spares).last()?.1 + sizes.piece.face.width;
    let left = width - length - PADDING;
    if left < PADDING {
        return None;
    }
    let first = shift((left, PADDING - 0.5));
    let (lettering, badge) = lettering(&cx, sizes, team, tag);
    let crest = (left - 8.0).min(27.0);
    // A wide row shows the finished piece too.
    let (column, shows_tent) = if left > 85.0 { (left - 42.0, true) } else { (left, false) };

    let (spares, tagged) = (game.spares, tag.is_some());
    let art = RowArt {
        look: &team.look,
        sizes,
        spares,
        size,
        first,
        badge,
        tagged,
        crest,
        column,
        shows_tent,
    };
    let mut drawing = Drawing::sharing(cx.art(art, |cx, art| art.draw(cx)));
    let both = std::sync::Arc::new(sizes.piece.both_sides(&lettering));
    for (_, x) in cards(sizes, game.spares) {
        drawing.place(first * Affine::translate((x, 0.0)), both.clone());
    }
    if crest > LEAST_CREST {
        let name = team.name_in(
            &cx,
            cx.strong(scale::LARGE_SIGN).centred(),
            Size::new(column - 6.0, 17.0),
        );
        drawing.put(&name, (column / 2.0, 42.5), CENTRE);
    }
    Some(Block::new(size, drawing))
}

/// A row without its lettering.
#[derive(Debug)]
struct RowArt<'a> {
    look: &'a Look,
    sizes: Sizes,
    spares: bool,
    size: Size,
    /// Where the first card goes.
    first: Affine,
    badge: f64,
    tagged: bool,
    /// The size of the team's medallion, and the width that it is centred in.
    crest: f64,
    column: f64,
    shows_tent: bool,
}

impl RowArt<'_> {
    fn draw(self, cx: &Tools) -> Drawing {
        let (Self { look, sizes, size, column, .. }, mut drawing) = (&self, Drawing::new());
        cx.outline(&mut drawing, size.to_rect());
        for (number, x) in cards(*sizes, self.spares) {
            let face = face(cx, *sizes, look, self.badge, number, self.tagged);
            drawing.place(self.first * shift((x, 0.0)), sizes.piece.card(&face).drawing);
        }
        if self.crest > LEAST_CREST {
            drawing.put(&look.medallion(cx, self.crest), (column / 2.0, 5.0 + 13.5), CENTRE);
        }
        if self.shows_tent {
            drawing.put(
                &diagrams::standing(cx, look, 1, 36.0),
                (column + 17.0, size.height / 2.0),
                CENTRE,
            );
        }
        drawing
    }
}

/// One face of a piece.
pub(super) fn sample(cx: &Tools, sizes: Sizes, team: &Team) -> Block {
    let ((lettering, badge), mut drawing) = (lettering(cx, sizes, team, None), Drawing::new());
    for layer in [face(cx, sizes, &team.look, badge, 2, false), lettering] {
        drawing.put(&layer, (0.0, 0.0), TOP_LEFT);
    }
    drawing.stroke(sizes.piece.face.to_rect(), Line::Cut.stroke());
    Block::new(sizes.piece.face, drawing)
}

/// One face's name and tag, and the size of badge that the name leaves room for.
fn lettering(cx: &Tools, sizes: Sizes, team: &Team, tag: Option<&Block>) -> (Block, f64) {
    let (width, foot) = (sizes.piece.face.width, sizes.piece.face.height - sizes.foot);
    let name = team.name_on_cloth(cx, scale::BODY + scale::HALF, Size::new(width - 2.0, 6.4));
    let slot = (name.size.height + 1.0).max(5.4);
    let mut drawing = Drawing::new();
    drawing.put(&name, (width / 2.0, foot - slot / 2.0 - 0.1), CENTRE);
    if let Some(tag) = tag {
        drawing.put(tag, (1.0, foot + sizes.foot / 2.0), LEFT);
    }
    let badge = foot - slot - RIDGE - BAND - 0.7;
    // Under a name of some forty characters the badge takes the band's place too.
    let badge = if badge < 5.0 { (badge + BAND).clamp(2.0, 4.9) } else { badge };
    (Block::new(sizes.piece.face, drawing), (badge * 2.0).floor() / 2.0)
}

/// One face without its lettering.
fn face(cx: &Tools, sizes: Sizes, look: &Look, badge: f64, number: u32, tagged: bool) -> Block {
    let (width, foot) = (sizes.piece.face.width, sizes.piece.face.height - sizes.foot);
    let mut drawing = Drawing::new();
    let cloth = cx.repeated((sizes, look, badge), |cx, (sizes, look, badge)| {
        let (width, foot) = (sizes.piece.face.width, sizes.piece.face.height - sizes.foot);
        let (cloth, mut drawing) = (rect(0.0, RIDGE, width, foot - RIDGE), Drawing::new());
        drawing.fill(sizes.piece.face.to_rect(), Colour::WHITE);
        look.cloth(cx, &mut drawing, cloth);
        let band = if badge < 5.0 { 0.0 } else { BAND };
        if cx.ink.mode != InkMode::Mono && band > 0.0 {
            let colour = cx.ink.wash(look.colour).lettering();
            Pattern::of_seat(look.seat).cover(
                &mut drawing,
                rect(0.0, RIDGE + 0.4, width, band - 0.4),
                colour,
                1.5,
            );
        }
        drawing.fill(rect(0.0, foot - 0.1, width, 0.2), cx.ink.dark(Tone::Primary));
        drawing.put(
            &look.badge(cx, badge),
            (width / 2.0, RIDGE + band + 0.6 + badge / 2.0),
            CENTRE,
        );
        Block::new(sizes.piece.face, drawing)
    });
    drawing.put(&cloth, (0.0, 0.0), TOP_LEFT);
    if number > 1 {
        let x = if tagged { width - 2.7 } else { width / 2.0 };
        drawing.put(
            &cx.text.line(&number.to_string(), cx.body(scale::NAME).bold()),
            (x, foot + sizes.foot / 2.0),
            CENTRE,
        );
    }
    Block::new(sizes.piece.face, drawing)
}
