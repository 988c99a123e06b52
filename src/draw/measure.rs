//! The width that reading matter is set to.

use super::block::{Align, Block, TOP_LEFT};

const GUTTER: f64 = 5.0;

/// A narrow measure, as in large print, has one column where a wide one has several.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Measure {
    pub width: f64,
    pub is_narrow: bool,
}

impl Measure {
    /// `wide` is the least width that the page's columns need.
    pub fn new(width: f64, wide: f64) -> Self {
        Self { width, is_narrow: width < wide }
    }

    /// The width of `span` columns out of `columns`.
    pub fn columns(self, span: u32, columns: u32) -> f64 {
        let share = if self.is_narrow { 1.0 } else { f64::from(span) / f64::from(columns) };
        (self.width + GUTTER) * share - GUTTER
    }

    /// Columns as one row, or else as blocks that may flow onto further pages.
    pub fn abreast(self, columns: impl IntoIterator<Item = Block>) -> Vec<Block> {
        let rows = match self.is_narrow {
            true => columns.into_iter().collect(),
            false => vec![Block::row(columns, GUTTER, Align::Start)],
        };
        rows.iter().map(|row: &Block| self.filled(row)).collect()
    }

    /// The same as one block, which stays on its page.
    pub fn together(self, columns: impl IntoIterator<Item = Block>) -> Block {
        Block::column(self.abreast(columns), 2.0, Align::Start)
    }

    /// A block at the left of a whole row.
    pub fn filled(self, block: &Block) -> Block {
        block.boxed((self.width, block.size.height), TOP_LEFT)
    }
}
