//! The sheet of pieces: each team's card, and beside it the pieces that fold to stand.

use std::iter::repeat_n;

use super::face::Face;
use super::options::Yut;
use super::sizes::{PIECE_WIDTH, piece};
use super::team_card::{Strip, TeamCard};
use crate::base::finding::{Finding, finding};
use crate::base::geometry::{Affine, Size};
use crate::base::message::Key;
use crate::base::typed::quote;
use crate::draw::block::{Align, Block, LEFT, TOP_LEFT};
use crate::draw::scale;
use crate::draw::scene::{Drawing, Line};
use crate::draw::tools::Tools;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;
use crate::teams::team::{Kit, Team};

const GAP: f64 = 2.0;
/// Between a team's card and its pieces, and between teams.
const WIDE_GAP: f64 = 3.0;

/// The stack number of each of a team's pieces, where 1 is a piece with none.
fn numbers(game: &Yut) -> Vec<usize> {
    // Every piece may be alone, and four may be in two pairs.
    let spares = repeat_n(1, game.pieces - 1).chain((game.pieces == 4).then_some(2));
    (1..=game.pieces).chain(spares.filter(|_| game.spares)).collect()
}

/// How one team's parts lie on the sheet.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arrangement {
    pub card: TeamCard,
    /// The pieces in each row, and whether those rows are beside the card or under it.
    across: usize,
    is_beside: bool,
    is_turned: bool,
}

impl Arrangement {
    /// The smallest card, with the pieces under it.
    fn under(width: f64, count: usize, room: Size) -> Self {
        let (footprint, flat) = (piece(width).footprint(), piece(width).net().bounds().size());
        let least = TeamCard::least_sizes(footprint);
        let size = least[usize::from(least[0].width > room.width)];
        let card = TeamCard { size, footprint, pieces: 4, strip: Strip::Tag };
        let laid = |is_turned: bool| {
            let (along, down) =
                if is_turned { (flat.height, flat.width) } else { (flat.width, flat.height) };
            let across = (((room.width + GAP) / (along + GAP)) as usize).max(1);
            let height =
                if along > room.width { f64::MAX } else { count.div_ceil(across) as f64 * down };
            (height, Self { card, across, is_beside: false, is_turned })
        };
        let (upright, turned) = (laid(false), laid(true));
        if turned.0 < upright.0 { turned.1 } else { upright.1 }
    }

    /// With `is_roomy`, a team may have half a sheet.
    pub fn new(width: f64, count: usize, room: Size, is_roomy: bool) -> Self {
        let (under, flat) = (Self::under(width, count, room), piece(width).net().bounds().size());
        let [least, _] = TeamCard::least_sizes(under.card.footprint);
        let beside = |rows: usize| {
            let across = count.div_ceil(rows);
            let quarter = (room.height + WIDE_GAP) / 4.0 - WIDE_GAP;
            let size = Size::new(
                room.width - across as f64 * (flat.width + GAP) + GAP - WIDE_GAP,
                (rows as f64 * (flat.height + GAP) - GAP).max(least.height).max(quarter),
            );
            let fits = size.width >= least.width && size.height <= room.height / rows as f64;
            let card = TeamCard { size, ..under.card };
            fits.then_some(Self { card, across, is_beside: true, is_turned: false })
        };
        let rows = if is_roomy { [2, 1] } else { [1, 2] };
        rows.into_iter().find_map(beside).unwrap_or(under)
    }

    fn blocks(self, card: Block, rows: Vec<Block>, width: f64) -> Vec<Block> {
        let blocks: Vec<Block> = match self.is_beside {
            true => vec![Block::row(
                [card, Block::column(rows, GAP, Align::Start)],
                WIDE_GAP,
                Align::Centre,
            )],
            false => [card].into_iter().chain(rows).collect(),
        };
        // At the left, so that the cuts are in the same place on every sheet.
        blocks
            .iter()
            .map(|block| block.boxed((width.max(block.size.width), block.size.height), LEFT))
            .collect()
    }
}

pub(super) fn sheets(game: &Yut, setup: &Setup, frame: Frame<'_>, kit: &Kit) -> Sheets {
    let (cx, room, width, numbers) = (frame.cx, frame.room(), setup.piece_size, numbers(game));
    let tag = setup
        .is_batch
        .then(|| kit.tag(&cx, cx.body(scale::SMALLEST).tight(), Face::tag_room(width)));
    let arrangement = match setup.is_for_cutter {
        true => Arrangement::under(width, numbers.len(), room),
        false => Arrangement::new(width, numbers.len(), room, setup.most_teams == 2),
    };
    let mut blocks = Vec::new();
    for team in &kit.teams {
        let strip = match tag {
            _ if setup.members && !team.members.is_empty() => Strip::TagAndMembers,
            Some(_) => Strip::Tag,
            None => Strip::Nothing,
        };
        let card = TeamCard { pieces: game.pieces, strip, ..arrangement.card }.draw(
            cx,
            team,
            tag.as_ref(),
        );
        let rows = rows(&cx, setup, arrangement, team, tag.as_ref(), &numbers)?;
        blocks.extend(arrangement.blocks(card, rows, room.width));
    }
    let heading = &Heading::of(cx, Key("pieces-title"), Key("pieces-note"));
    frame.sheets(heading, blocks, Gaps::fixed(WIDE_GAP), &[Line::Cut, Line::Mountain])
}

/// A team's pieces. The art is shared between kits, and only the lettering is this kit's own.
fn rows(
    cx: &Tools,
    &Setup { piece_size: width, is_for_cutter, .. }: &Setup,
    arrangement: Arrangement,
    team: &Team,
    tag: Option<&Block>,
    numbers: &[usize],
) -> Result<Vec<Block>, Finding> {
    let too_small =
        || finding!("piece-too-small", name = quote(&team.name)).in_option("piece-size");
    let (face, lettering) = Face::lettered(cx, width, team, tag).ok_or_else(too_small)?;
    let row = |numbers: &[usize]| {
        let key = (face, &team.look, numbers, width, is_for_cutter, arrangement.is_turned);
        let art = cx.repeated(key, |cx, (face, look, numbers, width, is_for_cutter, is_turned)| {
            let card = |&number| piece(width).card(&face.art(cx, look, number), is_for_cutter);
            row_of(numbers.iter().map(card), is_turned)
        });
        let mut drawing = Drawing::clone(&art.drawing);
        // A layer at a time, so that the type and the colour are set once for the row.
        for layer in &lettering {
            let size = Size::new(layer.size.width, 2.0 * layer.size.height);
            let each = repeat_n(Block::new(size, piece(width).both_sides(layer)), numbers.len());
            drawing.place(Affine::IDENTITY, row_of(each, arrangement.is_turned).drawing);
        }
        Block::new(art.size, drawing)
    };
    Ok(numbers.chunks(arrangement.across).map(row).collect())
}

fn row_of(pieces: impl Iterator<Item = Block>, is_turned: bool) -> Block {
    let laid = |piece: Block| if is_turned { piece.on_its_side() } else { piece };
    Block::row(pieces.map(laid), GAP, Align::Start)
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
