//! One sheet: its room, and what goes round it.

use super::chrome::Heading;
use super::pack::{Gaps, pack, stacked_height};
use super::size::{Area, Paper, Stock};
use super::{chrome, tile};
use crate::base::finding::{Finding, finding};
use crate::base::geometry::{Affine, Rect, Size, rect, shift};
use crate::base::typed::quote;
use crate::draw::block::Block;
use crate::draw::context::Context;
use crate::draw::scale;
use crate::draw::scene::{Drawing, Line};
use crate::draw::tools::Tools;

pub(crate) type Sheets = Result<Vec<Sheet>, Finding>;

/// A laid-out sheet that only lacks the label of its kit.
#[derive(Clone)]
pub(crate) struct Sheet {
    pub drawing: Drawing,
    pub stock: Stock,
    /// The space kept for the label.
    pub(super) label: Rect,
}

impl Sheet {
    /// The same sheet, to be stored once however many kits have it.
    pub fn shared(self) -> Self {
        Self { drawing: Drawing::sharing(self.drawing), ..self }
    }

    pub fn labelled(mut self, cx: &Tools, label: Option<&str>) -> Drawing {
        if let Some(label) = label {
            chrome::label(cx, &mut self.drawing, label, self.label);
        }
        self.drawing
    }
}

/// The room on one sheet, and the heading and footer that go round it.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub(super) cx: Context<'a>,
    stock: Stock,
    tall_head: bool,
    /// The whole frame in its own units, and where that goes on the paper.
    size: Size,
    onto_paper: Affine,
    labelled: bool,
}

impl<'a> Frame<'a> {
    /// For plain paper. On sheets larger than A4 the A4 layout is enlarged.
    pub fn plain(cx: Context<'a>, area: Area, labelled: bool) -> Self {
        let (room, a4) = (area.printable.size(), Paper::A4.area(0.0).printable.size());
        let zoom = (room.width / a4.width).min(room.height / a4.height).max(1.0);
        let onto_paper = shift(area.printable.origin()) * Affine::scale(zoom);
        Self { cx, stock: Stock::Plain, tall_head: true, size: room / zoom, onto_paper, labelled }
    }

    /// For card that is cut up, which is true to size on every paper.
    pub fn card(cx: Context<'a>, area: Area, labelled: bool) -> Self {
        Self {
            cx,
            stock: Stock::Card,
            tall_head: false,
            size: area.printable.size(),
            onto_paper: shift(area.printable.origin()),
            labelled,
        }
    }

    /// Refuses to go on if the room is narrower than a page's pictures and tables need.
    pub fn at_least(self, width: f64, what: &str) -> Result<Self, Finding> {
        if self.size.width < width { Err(too_small(what)) } else { Ok(self) }
    }

    /// With the short heading, unless the title needs the tall one.
    pub fn compact(self, title: &str) -> Self {
        Self { tall_head: !chrome::fits_short_head(self.cx, title, self.size.width), ..self }
    }

    fn body(&self) -> Rect {
        let head = if self.tall_head { chrome::TALL_HEAD } else { chrome::SHORT_HEAD };
        let foot = if self.stock == Stock::Card { chrome::FOOT } else { 0.0 };
        Rect::new(0.0, head, self.size.width, self.size.height - foot)
    }

    /// The space for content.
    pub fn room(&self) -> Size {
        self.body().size()
    }

    /// The heading and `content`, in the frame's own units.
    pub(super) fn compose(&self, heading: Heading<'_>, content: Drawing) -> Block {
        let mut drawing =
            chrome::head(&self.cx, heading, self.tall_head, self.size.width, self.labelled);
        drawing.place(shift(self.body().origin()), content);
        Block::new(self.size, drawing)
    }

    /// One sheet with `content` in its room. A card sheet explains the `lines` that it has.
    pub fn sheet(&self, heading: Heading<'_>, content: Drawing, lines: &[Line]) -> Sheet {
        let mut drawing = Drawing::new();
        drawing.place(self.onto_paper, self.compose(heading, content).drawing);
        if self.stock == Stock::Card {
            let foot = self.onto_paper * shift((0.0, self.body().y1));
            drawing.share(foot, chrome::foot(self.cx, lines, self.size.width));
        }
        let slot = rect(
            self.size.width - chrome::LABEL.width,
            0.0,
            chrome::LABEL.width,
            chrome::LABEL.height,
        );
        Sheet { drawing, stock: self.stock, label: self.onto_paper.transform_rect_bbox(slot) }
    }

    /// Blocks of reading matter in the largest type that keeps them to one sheet, and never under 9
    /// pt.
    pub fn in_largest_type(&self, blocks: impl Fn(f64) -> Vec<Block>) -> Vec<Block> {
        let fits = |blocks: &Vec<Block>| stacked_height(blocks, 3.2) <= self.room().height;
        [scale::HEADING, scale::LEAD, scale::BODY + scale::HALF]
            .into_iter()
            .map(&blocks)
            .find(fits)
            .unwrap_or_else(|| blocks(scale::BODY))
    }

    /// As few sheets as parts of one size need, when each may be turned.
    pub fn tiled(
        &self,
        heading: Heading<'_>,
        parts: Vec<Block>,
        gaps: Gaps,
        lines: &[Line],
    ) -> Sheets {
        let contents =
            tile::tile(&parts, self.room(), gaps).ok_or_else(|| too_small(heading.title))?;
        Ok(contents.into_iter().map(|content| self.sheet(heading, content, lines)).collect())
    }

    /// As many sheets as the parts need.
    pub fn sheets(
        &self,
        heading: Heading<'_>,
        parts: Vec<Block>,
        gaps: Gaps,
        lines: &[Line],
    ) -> Sheets {
        let contents = pack(parts, self.room(), gaps, self.stock == Stock::Card)
            .ok_or_else(|| too_small(heading.title))?;
        Ok(contents.into_iter().map(|content| self.sheet(heading, content, lines)).collect())
    }
}

/// What does not fit is refused, never shrunk.
pub(crate) fn too_small(what: &str) -> Finding {
    finding!("margins-too-wide", part = quote(what)).in_option("margin")
}
