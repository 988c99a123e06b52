//! A board tiled over several sheets.

use super::chrome;
use super::chrome::Heading;
use super::frame::{Frame, Sheet};
use super::size::{Area, Stock};
use crate::base::finding::{Finding, finding};
use crate::base::geometry::{
    Affine, BezPath, Circle, Point, Rect, Shape, Size, TOLERANCE, fit_into, polyline, rect, shift,
    zoom_of,
};
use crate::base::message::{Key, message};
use crate::base::typed::quote;
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, Block, LEFT};
use crate::draw::context::Context;
use crate::draw::scale;
use crate::draw::scene::{Drawing, Line};
use crate::draw::theme::Tone;

/// Neighbouring tiles both print this much of the board.
const OVERLAP: f64 = 10.0;
const MOST: u32 = 6;
/// The strip above a tile, for its position, the map and the kit's label.
const STRIP: f64 = 13.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Poster {
    columns: u32,
    rows: u32,
}

impl Poster {
    /// Reads `COLSxROWS`. One sheet is no poster.
    pub fn parse(typed: &str) -> Result<Option<Self>, Finding> {
        let count = |text: &str| text.trim().parse().ok().filter(|n| (1..=MOST).contains(n));
        let read = typed.split_once(['x', 'X', '×', '*']).and_then(|(columns, rows)| {
            Some(Self { columns: count(columns)?, rows: count(rows)? })
        });
        let poster =
            read.ok_or_else(|| finding!("bad-poster", typed = quote(typed), most = MOST as usize))?;
        Ok(Some(poster).filter(|poster| poster.sheets() > 1))
    }

    /// The part of each sheet that shows the board.
    fn window(area: Area) -> Rect {
        Rect { y0: area.printable.y0 + STRIP, ..area.printable }
    }

    /// How far one tile is from the next, on the finished poster.
    fn stride(area: Area) -> Size {
        Self::window(area).size() - Size::new(OVERLAP, OVERLAP)
    }

    /// The part of the finished poster that the board may fill.
    fn room(self, area: Area) -> Rect {
        let stride = Self::stride(area);
        let (width, height) =
            (stride.width * f64::from(self.columns), stride.height * f64::from(self.rows));
        rect(0.0, 0.0, width + OVERLAP, height + OVERLAP).inset(-1.0)
    }

    /// How many times its size on A4 the board is.
    pub fn zoom(self, area: Area) -> f64 {
        let Size { width, height } = area.printable.size() / area.zoom();
        let zoom =
            |size: (f64, f64)| zoom_of(fit_into(Size::from(size).to_rect(), self.room(area)));
        zoom((width, height)).max(zoom((height, width)))
    }

    fn sheets(self) -> u32 {
        self.columns * self.rows
    }

    /// The grid within these limits that gives the largest board, on the fewest sheets.
    fn best(area: Area, is_allowed: impl Fn(&Self) -> bool) -> Option<Self> {
        let every = Self { columns: MOST, rows: MOST }.positions();
        let every = every.map(|(column, row)| Self { columns: column + 1, rows: row + 1 });
        let larger = every.filter(|grid| grid.zoom(area) > area.zoom()).filter(is_allowed);
        larger.min_by_key(|grid| (-(grid.zoom(area) * 1000.0) as i64, grid.sheets()))
    }

    /// Without the sheets that would be empty, or `None` if one sheet gives as large a board.
    pub fn trimmed(self, area: Area) -> Option<Self> {
        Self::best(area, |grid| grid.columns <= self.columns && grid.rows <= self.rows)
    }

    /// Names a better grid, if sheets were left out or as many could give a far larger board.
    pub fn advice(self, area: Area) -> Option<Finding> {
        let (used, best) =
            (self.trimmed(area), Self::best(area, |grid| grid.sheets() <= self.sheets())?);
        let zoom = used.map_or(area.zoom(), |used| used.zoom(area));
        let percent = |zoom: f64| (100.0 * zoom / area.zoom()).round() as usize;
        let sheets = used.map_or(1, Self::sheets) as usize;
        match best.zoom(area) > 1.1 * zoom {
            true => Some(finding!(
                "poster-better-grid",
                sheets = sheets,
                size = percent(zoom),
                grid = format!("{}x{}", best.columns, best.rows),
                larger = percent(best.zoom(area))
            )),
            false => (used != Some(self)).then(|| finding!("poster-trimmed", sheets = sheets)),
        }
    }

    /// The whole board as large as it can be, turned if that makes it larger.
    fn enlarge(self, board: &Block, area: Area) -> Drawing {
        let room = self.room(area);
        let fit = |part: &Block| fit_into(part.size.to_rect(), room);
        let turned = board.on_its_side();
        let best =
            if fit(&turned).determinant() > fit(board).determinant() { &turned } else { board };
        let mut drawing = Drawing::new();
        drawing.share(fit(best), best.drawing.clone());
        drawing
    }

    fn tile(self, cx: Context<'_>, area: Area, whole: &Drawing, column: u32, row: u32) -> Sheet {
        let (window, stride) = (Self::window(area), Self::stride(area));
        let mut seen = Drawing::new();
        seen.place(
            shift(
                window.origin()
                    - (stride.width * f64::from(column), stride.height * f64::from(row)),
            ),
            whole.clone(),
        );
        let mut drawing = Drawing::new();
        drawing.clip(window, seen);
        self.joins(cx, &mut drawing, window, column, row);
        let position = cx.words.fill(message!(
            "poster-tile",
            row = row as usize + 1,
            column = column as usize + 1
        ));
        let room = area.printable.width() - chrome::LABEL.width - 18.0;
        let words = [
            cx.text.line(&position, cx.strong(scale::HEADING)),
            cx.text.fit(
                cx.say(Key("poster-how")),
                cx.body(scale::FINE + scale::HALF).tight(),
                (room, 5.5),
            ),
        ];
        let strip = Block::row(
            [self.map(cx, column, row), Block::column(words, 0.4, Align::Start)],
            3.0,
            Align::Centre,
        );
        drawing.put(&strip, (area.printable.x0, area.printable.y0 + (STRIP - 2.0) / 2.0), LEFT);
        let label = Rect::from_origin_size(
            (area.printable.x1 - chrome::LABEL.width, area.printable.y0),
            chrome::LABEL,
        );
        Sheet {
            drawing,
            stock: Stock::Plain,
            lang: cx.words.lang,
            label: (label, Affine::IDENTITY),
        }
    }

    /// Each join runs down the middle of an overlap. The later tile is trimmed there, and both
    /// carry the same marks.
    fn joins(self, cx: Context<'_>, drawing: &mut Drawing, window: Rect, column: u32, row: u32) {
        let Rect { x0, y0, x1, y1 } = window;
        let inner = window.inset(-OVERLAP / 2.0);
        let joins = [
            (column > 0, true, (inner.x0, y0), (inner.x0, y1)),
            (row > 0, true, (x0, inner.y0), (x1, inner.y0)),
            (column + 1 < self.columns, false, (inner.x1, y0), (inner.x1, y1)),
            (row + 1 < self.rows, false, (x0, inner.y1), (x1, inner.y1)),
        ];
        for (_, trimmed, from, to) in joins.into_iter().filter(|join| join.0) {
            if trimmed {
                drawing.line(Line::Cut, polyline([from, to]));
            }
            for share in [0.08, 0.5, 0.92] {
                let mut mark: BezPath = Circle::new(Point::ZERO, 1.8).to_path(TOLERANCE);
                mark.extend(
                    polyline([(-3.5, 0.0), (3.5, 0.0)])
                        .into_iter()
                        .chain(polyline([(0.0, -3.5), (0.0, 3.5)])),
                );
                drawing.stroke(
                    shift(Point::from(from).lerp(to.into(), share)) * mark,
                    cx.ink.stroke(Tone::Primary, 0.2),
                );
            }
        }
    }

    fn map(self, cx: Context<'_>, column: u32, row: u32) -> Block {
        let height = (STRIP - 2.5) / f64::from(self.rows.max(self.columns).max(2));
        let mut drawing = Drawing::new();
        for (c, r) in self.positions() {
            let cell = Affine::scale_non_uniform(height * 0.75, height).transform_rect_bbox(rect(
                c.into(),
                r.into(),
                1.0,
                1.0,
            ));
            drawing.paint(
                cell,
                if (c, r) == (column, row) { cx.ink.dark(Tone::Accent) } else { Colour::WHITE },
                cx.ink.stroke(Tone::Primary, 0.2),
            );
        }
        Block::new(
            (height * 0.75 * f64::from(self.columns), height * f64::from(self.rows)),
            drawing,
        )
    }

    fn positions(self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| (column, row)))
    }

    /// The sheet that a `frame` would make, tiled row by row. `cx` letters the strips.
    pub fn tiles(
        self,
        cx: Context<'_>,
        area: Area,
        frame: &Frame<'_>,
        heading: &Heading,
        content: Drawing,
    ) -> Vec<Sheet> {
        let whole = self.enlarge(&frame.compose(heading, content), area);
        self.positions().map(|(column, row)| self.tile(cx, area, &whole, column, row)).collect()
    }
}
