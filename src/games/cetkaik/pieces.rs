//! The sheet of tiles: every piece of the set-up, three markers and a few blanks.

use super::professions::{PROFESSIONS, Piece, Shade};
use super::squares::Square;
use super::tile::{self, TILE};
use crate::craft::{Kit, emoji};
use crate::games::Step;
use crate::geom::{Point, Rect, Size, grid_lines, polyline, rect};
use crate::part::{BOTTOM, CENTRE, LEFT, Part, TOP_LEFT};
use crate::press::{Press, Sheets};
use crate::scene::{Drawing, Line};
use crate::sheet::{Gaps, Heading};
use crate::style::{GOLD, INDIGO, PALE_JADE, PALE_RED, Pen, RED, SAND, motif};
use crate::text::SMALLEST;

const ACROSS: usize = 8;

/// The pieces of one colour, in the order of the table of moves.
pub(super) fn set(shade: Shade) -> Vec<Piece> {
    let mut pieces: Vec<Piece> =
        Square::all().filter_map(Square::starts_with).filter(|piece| piece.shade == Some(shade)).collect();
    pieces.sort_by_key(|piece| PROFESSIONS.iter().position(|profession| profession == piece.profession));
    pieces
}

pub(super) fn sheets(press: &Press, kit: &Kit) -> Sheets {
    let (pen, frame) = (press.pen(), press.card());
    let width = frame.room().width.min(196.0);
    let tag = press.labelled.then(|| kit.tag(pen, pen.quiet(SMALLEST).tight(), 6.0));
    let section = |key: &str, faces: &dyn Fn() -> Vec<Part>, count: usize| {
        let (tiles, mut drawing) = (pen.repeated(key, || block(&faces())), Drawing::new());
        drawing.put(&tiles, Point::ZERO, TOP_LEFT);
        for (tag, index) in tag.iter().cycle().zip(0..count) {
            drawing.put(tag, corner(index) + (0.5, 1.7), LEFT);
        }
        Part::column([pen.heading(None, pen.say(key), width), Part::new(tiles.size, drawing)], 2.5, 0.5)
    };
    let colour = |shade: Shade, key: &str| {
        section(key, &|| set(shade).into_iter().map(|piece| tile::face(pen, piece)).collect(), set(shade).len())
    };
    let extras = || {
        let markers = [
            ("🏁", PALE_JADE, "marker.score"),
            ("✖", PALE_RED, "marker.multiplier"),
            ("🌸", PALE_RED, "marker.season"),
        ];
        let marker = |(icon, tint, key): (&str, _, &str)| {
            Part::column([emoji(pen, icon, 8.5, tint), tile::caption(pen, pen.say(key))], 1.0, 0.5)
                .boxed((TILE, TILE - 1.0), BOTTOM)
        };
        let blanks = std::iter::repeat_n(Part::default(), ACROSS - 1 - markers.len());
        [tile::face(pen, Piece::TAM)].into_iter().chain(markers.map(marker)).chain(blanks).collect()
    };
    let parts = vec![
        colour(Shade::Red, "pieces.red"),
        colour(Shade::Black, "pieces.black"),
        section("pieces.extras", &extras, ACROSS),
        pen.repeated("tile key", || anatomy(pen, width)),
    ];
    frame.sheets(Heading::of(pen, "pieces"), parts, Gaps { least: 4.0, most: 10.0 }, &[Line::Cut])
}

fn corner(index: usize) -> Point {
    Point::new((index % ACROSS) as f64 * TILE, (index / ACROSS) as f64 * TILE)
}

/// Tiles edge to edge. Each shared edge is one long line, which is quick to cut and is cut only once.
fn block(faces: &[Part]) -> Part {
    let rows = faces.len() / ACROSS;
    let (whole, mut drawing) = (rect(0.0, 0.0, ACROSS as f64 * TILE, rows as f64 * TILE), Drawing::new());
    for (index, face) in faces.iter().enumerate() {
        drawing.put(face, corner(index), TOP_LEFT);
    }
    drawing.line(Line::Cut, grid_lines(whole, ACROSS, rows));
    drawing.line(Line::Cut, whole);
    Part::new(whole.size(), drawing)
}

/// One large tile, with what each of its marks means.
fn anatomy(pen: Pen<'_>, width: f64) -> Part {
    let (size, mut drawing) = (Size::new(width, 46.0), Drawing::new());
    pen.outline(&mut drawing, size.to_rect());
    let large =
        drawing.put(&tile::framed(pen, Piece::new(Shade::Red, 'T')).enlarged(2.2), (10.0, size.height / 2.0), LEFT);
    for (key, height, reach) in
        [("pieces.key.arrow", 0.13, 0.66), ("pieces.key.disc", 0.5, 0.82), ("pieces.key.name", 0.89, 0.78)]
    {
        let y = large.y0 + large.height() * height;
        drawing
            .stroke(polyline([(large.x0 + large.width() * reach, y), (large.x1 + 8.0, y)]), pen.ink.stroke(GOLD, 0.3));
        drawing.put(&pen.passage(key, pen.body(9.5), width - large.x1 - 14.0), (large.x1 + 10.0, y), LEFT);
    }
    Part::new(size, drawing)
}

pub(super) fn cutting(pen: Pen<'_>, frame: Rect) -> Vec<Step> {
    let tiles = |codes: &'static str| Piece::list(codes).flatten().map(|piece| tile::framed(pen, piece));
    let (middle, scissors) = (frame.center(), emoji(pen, "✂", 8.0, SAND));
    let centred = |part: Part| {
        let mut drawing = Drawing::new();
        drawing.put(&part, middle, CENTRE);
        drawing
    };
    let mut strips = centred(Part::row(tiles("rP rA rC"), 0.0, 0.0));
    strips.put(&scissors, (frame.x1, frame.y1 + 1.5), (1.0, 1.0));
    let mut squares = centred(Part::row(tiles("bT bH"), 11.0, 0.0));
    squares.put(&scissors, middle, CENTRE);

    let mut facing = Drawing::new();
    for ((piece, side), key) in tiles("rK bK").zip([-1.0, 1.0]).zip(["guide.tile.mine", "guide.tile.theirs"]) {
        let (x, turned) = (middle.x + side * 11.0, if side > 0.0 { piece.upside_down() } else { piece });
        let placed = facing.put(&turned, (x, middle.y - 2.0), CENTRE);
        let beside = x + side * 12.0;
        motif::arrow(
            &mut facing,
            (beside, middle.y - 2.0 - side * 6.0),
            (beside, middle.y - 2.0 + side * 6.0),
            0.0,
            pen.ink.stroke(RED, 0.6),
        );
        facing.put(&pen.phrase(key, pen.lettering(8.0, INDIGO).bold()), (x, placed.y1 + 2.4), CENTRE);
    }
    vec![(strips, "guide.tile.strips"), (squares, "guide.tile.squares"), (facing, "guide.tile.facing")]
}
