//! The sheet of pieces: each team's strip of pieces that fold to stand, and then the teams' cards.

use std::iter::repeat_n;

use super::face::Face;
use super::options::Yut;
use super::sizes::{PIECE_WIDTH, piece};
use super::team_card::TeamCard;
use crate::base::finding::{Finding, finding};
use crate::base::geometry::Size;
use crate::base::message::Key;
use crate::base::typed::quote;
use crate::draw::block::{Block, TOP_LEFT};
use crate::draw::scale;
use crate::draw::scene::{Drawing, Line};
use crate::draw::tools::Tools;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;
use crate::teams::team::{Kit, Team};

const GAPS: Gaps = Gaps { least: 3.0, most: 8.0 };

/// The number on each of a team's pieces. The piece with 1 is printed with no number.
pub(super) fn numbers(game: &Yut) -> Vec<usize> {
    // The spares must be enough for every piece to stand alone, and for four to make two pairs.
    let spares = repeat_n(1, game.pieces - 1).chain((game.pieces == 4).then_some(2));
    (1..=game.pieces).chain(spares.filter(|_| game.spares)).collect()
}

/// The pieces in each strip, when `count` make as few strips as fit the room either way up.
fn in_a_strip(width: f64, count: usize, room: Size) -> usize {
    let may_turn = 2.0 * piece(width).face.height <= room.width;
    let length = if may_turn { room.max_side() } else { room.width };
    count.div_ceil(count.div_ceil(((length / width) as usize).max(1)))
}

pub(super) fn sheets(game: &Yut, setup: &Setup, frame: Frame<'_>, kit: &Kit) -> Sheets {
    let (cx, room, width, numbers) = (frame.cx, frame.room(), setup.piece_size, numbers(game));
    let tag = setup
        .is_batch
        .then(|| kit.tag(&cx, cx.body(scale::SMALLEST).tight(), Face::tag_room(width)));
    let card = TeamCard::new(game, width, setup.is_batch && setup.members, room);
    let mut seats = Vec::new();
    for team in &kit.teams {
        let strips = numbers.chunks(in_a_strip(width, numbers.len(), room));
        let strips = strips.map(|numbers| strip(&cx, setup, team, tag.as_ref(), numbers));
        seats.push((strips.collect::<Result<Vec<_>, _>>()?, card.draw(cx, team, tag.as_ref())));
    }
    // An empty seat keeps its place, so that the cuts are the same on every sheet of a batch. Seats
    // are laid out in pairs, so the empty places fall at the foot of the sheet.
    let blank = |block: &Block| Block::new(block.size, Drawing::new());
    let empty = (seats[0].0.iter().map(blank).collect(), blank(&seats[0].1));
    seats.resize(setup.most_teams.max(seats.len()), empty);
    let together = if setup.is_batch { 2 } else { seats.len() };
    let blocks = seats.chunks(together).flat_map(|seats| {
        let strips = seats.iter().flat_map(|(strips, _)| strips);
        strips.chain(seats.iter().map(|(_, card)| card)).cloned()
    });
    let note = if game.spares { Key("pieces-note-spares") } else { Key("pieces-note") };
    let heading = &Heading::of(cx, Key("pieces-title"), note);
    let mut sheets = frame.sheets(heading, blocks.collect(), GAPS, &[Line::Cut, Line::Mountain])?;
    if sheets.len() > 1 {
        sheets.retain(|sheet| !sheet.drawing.lines(Line::Cut).is_empty());
    }
    Ok(sheets)
}

/// Some of a team's pieces. The art is shared between kits, and only the lettering is this kit's.
fn strip(
    cx: &Tools,
    &Setup { piece_size: width, is_for_cutter, .. }: &Setup,
    team: &Team,
    tag: Option<&Block>,
    numbers: &[usize],
) -> Result<Block, Finding> {
    let too_small =
        || finding!("piece-too-small", name = quote(&team.name)).in_option("piece-size");
    let (face, lettering) = Face::lettered(cx, width, team, tag).ok_or_else(too_small)?;
    let key = (face, &team.look, numbers, width, is_for_cutter);
    let art = cx.repeated(key, |cx, (face, look, numbers, width, is_for_cutter)| {
        let faces: Vec<Block> = numbers.iter().map(|&number| face.art(cx, look, number)).collect();
        piece(width).strip(&faces, is_for_cutter)
    });
    let mut drawing = Drawing::clone(&art.drawing);
    // The lettering is drawn one layer at a time, so that the PDF sets its font and colour only
    // once.
    for layer in &lettering {
        drawing.append(piece(width).along_both_sides(layer, numbers.len()));
    }
    Ok(Block::new(art.size, drawing))
}

/// One face of a piece.
pub(super) fn sample(cx: &Tools, team: &Team) -> Block {
    let (size, mut drawing) = (piece(PIECE_WIDTH).face, Drawing::new());
    if let Some((face, lettering)) = Face::lettered(cx, PIECE_WIDTH, team, None) {
        drawing.put(&face.art(cx, &team.look, 2), (0.0, 0.0), TOP_LEFT);
        drawing.put(&lettering[0], (0.0, 0.0), TOP_LEFT);
    }
    drawing.stroke(size.to_rect(), Line::Cut.stroke());
    Block::new(size, drawing)
}
