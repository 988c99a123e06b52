//! What a lesson comes to: the work to prepare, and how long its games last.

use std::iter::Sum;

use crate::base::geometry::{Affine, contours};
use crate::draw::scene::{Drawing, Item, Line};
use crate::paper::sheet::size::Stock;

/// An assumption: the time to throw, agree on a move and make it.
pub(crate) const SECONDS_A_THROW: usize = 20;

/// In throws.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct GameLength {
    pub teams: usize,
    /// Half of all games are over by then.
    pub usual: usize,
    /// Nine games in ten are.
    pub long: usize,
}

pub(crate) fn minutes(throws: usize) -> usize {
    (throws * SECONDS_A_THROW + 30) / 60
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Workload {
    pub plain: usize,
    pub card: usize,
    /// Each is one outline or one straight line.
    pub cuts: usize,
    pub folds: usize,
}

impl Workload {
    pub fn of_sheet(drawing: &Drawing, stock: Stock) -> Self {
        let mut work = Self {
            plain: usize::from(stock == Stock::Plain),
            card: usize::from(stock == Stock::Card),
            ..Self::default()
        };
        drawing.visit(Affine::IDENTITY, &mut |item, _| match item {
            Item::Line(Line::Cut, path) => work.cuts += contours(path).count(),
            Item::Line(_, path) => work.folds += contours(path).count(),
            _ => {}
        });
        work
    }
}

impl Sum for Workload {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |a, b| Self {
            plain: a.plain + b.plain,
            card: a.card + b.card,
            cuts: a.cuts + b.cuts,
            folds: a.folds + b.folds,
        })
    }
}

/// What the teacher's page is told about the rest of the run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lesson<'a> {
    /// For this class, or with shared kits for all.
    pub work: Workload,
    pub has_shared_kits: bool,
    /// For each number of teams at a table.
    pub lengths: &'a [GameLength],
}
