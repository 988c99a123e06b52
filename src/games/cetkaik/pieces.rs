//! The sheet of tiles: every piece of the set-up, three markers and a few blanks.

use super::professions::{PROFESSIONS, Piece, Shade};
use super::squares::Square;
use super::tile;
use super::tile::TILE;
use crate::base::geometry::{Point, Rect, Size, grid_lines, polyline, rect};
use crate::base::message::Key;
use crate::draw::block::{Align, Anchor, BOTTOM, Block, CENTRE, LEFT, TOP_LEFT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::scene::{Drawing, Line};
use crate::draw::theme::Tone;
use crate::draw::{motif, scale};
use crate::games::setup::Setup;
use crate::games::shared::folding::Step;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets};
use crate::paper::sheet::pack::Gaps;
use crate::teams::team::Kit;

const ACROSS: usize = 8;

/// The pieces of one colour, in the order of the table of moves.
pub(super) fn set(shade: Shade) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Square::all()
        .filter_map(Square::starts_with)
        .filter(|piece| piece.shade == Some(shade))
        .collect();
    pieces.sort_by_key(|piece| {
        PROFESSIONS.iter().position(|profession| profession == piece.profession)
    });
    pieces
}

pub(super) fn sheets(setup: &Setup, frame: Frame<'_>, kit: &Kit) -> Sheets {
    let cx = setup.cx();
    let width = frame.room().width.min(196.0);
    let tag = setup.is_batch.then(|| kit.tag(&cx, cx.quiet(scale::SMALLEST).tight(), 6.0));
    let section = |key: Key, tiles: Block, count: usize| {
        let mut drawing = Drawing::new();
        drawing.put(&tiles, Point::ZERO, TOP_LEFT);
        for (tag, index) in tag.iter().cycle().zip(0..count) {
            drawing.put(tag, corner(index) + (0.5, 1.7), LEFT);
        }
        Block::column(
            [cx.heading(None, cx.say(key), width), Block::new(tiles.size, drawing)],
            2.5,
            Align::Centre,
        )
    };
    let colour =
        |shade: Shade, key: Key| section(key, cx.worded(shade, tiles_of), set(shade).len());
    let parts = vec![
        colour(Shade::Red, Key("pieces-red")),
        colour(Shade::Black, Key("pieces-black")),
        section(Key("pieces-extras"), cx.worded((), extras), ACROSS),
        cx.worded(width, anatomy),
    ];
    frame.sheets(
        Heading::of(cx, Key("pieces-title"), Key("pieces-note")),
        parts,
        Gaps { least: 4.0, most: 10.0 },
        &[Line::Cut],
    )
}

fn tiles_of(cx: Context<'_>, shade: Shade) -> Block {
    block(&set(shade).into_iter().map(|piece| tile::face(cx, piece)).collect::<Vec<_>>())
}

/// The Tam, the markers and some blanks.
fn extras(cx: Context<'_>, (): ()) -> Block {
    let markers = [
        ("🏁", Tone::Cool, Key("marker-score")),
        ("✖", Tone::Warm, Key("marker-multiplier")),
        ("🌸", Tone::Warm, Key("marker-season")),
    ];
    let marker = |(icon, tint, key): (&str, Tone, Key)| {
        Block::column(
            [emoji(&cx, icon, 8.5, tint), tile::caption(cx, cx.say(key))],
            1.0,
            Align::Centre,
        )
        .boxed((TILE, TILE - 1.0), BOTTOM)
    };
    let blanks = std::iter::repeat_n(Block::default(), ACROSS - 1 - markers.len());
    let faces = [tile::face(cx, Piece::TAM)].into_iter().chain(markers.map(marker)).chain(blanks);
    block(&faces.collect::<Vec<_>>())
}

fn corner(index: usize) -> Point {
    Point::new((index % ACROSS) as f64 * TILE, (index / ACROSS) as f64 * TILE)
}

/// Tiles edge to edge. Each shared edge is one long line, which is quick to cut and is cut only
/// once.
fn block(faces: &[Block]) -> Block {
    let rows = faces.len() / ACROSS;
    let (whole, mut drawing) =
        (rect(0.0, 0.0, ACROSS as f64 * TILE, rows as f64 * TILE), Drawing::new());
    for (index, face) in faces.iter().enumerate() {
        drawing.put(face, corner(index), TOP_LEFT);
    }
    drawing.line(Line::Cut, grid_lines(whole, ACROSS, rows));
    drawing.line(Line::Cut, whole);
    Block::new(whole.size(), drawing)
}

/// One large tile, with what each of its marks means.
fn anatomy(cx: Context<'_>, width: f64) -> Block {
    let (size, mut drawing) = (Size::new(width, 46.0), Drawing::new());
    cx.outline(&mut drawing, size.to_rect());
    let large = drawing.put(
        &tile::framed(cx, Piece::new(Shade::Red, 'T')).enlarged(2.2),
        (10.0, size.height / 2.0),
        LEFT,
    );
    for (key, height, reach) in [
        (Key("pieces-key-arrow"), 0.13, 0.66),
        (Key("pieces-key-disc"), 0.5, 0.82),
        (Key("pieces-key-name"), 0.89, 0.78),
    ] {
        let y = large.y0 + large.height() * height;
        drawing.stroke(
            polyline([(large.x0 + large.width() * reach, y), (large.x1 + 8.0, y)]),
            cx.ink.stroke(Tone::Trim, 0.3),
        );
        drawing.put(
            &cx.passage(key, cx.body(scale::BODY + scale::HALF), width - large.x1 - 14.0),
            (large.x1 + 10.0, y),
            LEFT,
        );
    }
    Block::new(size, drawing)
}

pub(super) fn cutting(cx: Context<'_>, frame: Rect) -> Vec<Step> {
    let tiles =
        |codes: &'static str| Piece::list(codes).flatten().map(|piece| tile::framed(cx, piece));
    let (middle, scissors) = (frame.center(), emoji(&cx, "✂", 8.0, Tone::Rule));
    let centred = |part: Block| {
        let mut drawing = Drawing::new();
        drawing.put(&part, middle, CENTRE);
        drawing
    };
    let mut strips = centred(Block::row(tiles("rP rA rC"), 0.0, Align::Start));
    strips.put(&scissors, (frame.x1, frame.y1 + 1.5), Anchor(Align::End, Align::End));
    let mut squares = centred(Block::row(tiles("bT bH"), 11.0, Align::Start));
    squares.put(&scissors, middle, CENTRE);

    let mut facing = Drawing::new();
    for ((piece, side), key) in
        tiles("rK bK").zip([-1.0, 1.0]).zip([Key("guide-tile-mine"), Key("guide-tile-theirs")])
    {
        let (x, turned) =
            (middle.x + side * 11.0, if side > 0.0 { piece.upside_down() } else { piece });
        let placed = facing.put(&turned, (x, middle.y - 2.0), CENTRE);
        let beside = x + side * 12.0;
        motif::arrow(
            &mut facing,
            (beside, middle.y - 2.0 - side * 6.0),
            (beside, middle.y - 2.0 + side * 6.0),
            0.0,
            cx.ink.stroke(Tone::Accent, 0.6),
        );
        facing.put(
            &cx.phrase(key, cx.lettering(scale::CAPTION, Tone::Primary).bold()),
            (x, placed.y1 + 2.4),
            CENTRE,
        );
    }
    vec![
        (strips, Key("guide-tile-strips")),
        (squares, Key("guide-tile-squares")),
        (facing, Key("guide-tile-facing")),
    ]
}
