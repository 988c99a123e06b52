//! Placing parts of one size, some upright and some on their sides, so that most fit a sheet.

use super::pack::Gaps;
use crate::base::geometry::{SLACK, Size};
use crate::draw::block::{Align, Block, TOP};
use crate::draw::scene::Drawing;

/// Rows of upright parts, then rows of parts on their sides.
#[derive(Clone, Copy)]
struct Plan {
    /// Whether the whole arrangement is turned, so that its rows are columns.
    turned: bool,
    /// For upright parts, then for those on their sides.
    rows: [usize; 2],
    per_row: [usize; 2],
}

fn swapped(size: Size) -> Size {
    Size::new(size.height, size.width)
}

impl Plan {
    /// From the plainest to the most mixed.
    fn all(part: Size, room: Size, gap: f64) -> impl Iterator<Item = Self> {
        let how_many =
            move |each: f64, length: f64| ((length + gap + SLACK) / (each + gap)).max(0.0) as usize;
        [false, true].into_iter().flat_map(move |turned| {
            let room = if turned { swapped(room) } else { room };
            (0..=how_many(part.height, room.height)).rev().map(move |upright| {
                let left = room.height - upright as f64 * (part.height + gap);
                let per_row = [part.width, part.height].map(|width| how_many(width, room.width));
                Self { turned, rows: [upright, how_many(part.width, left)], per_row }
            })
        })
    }

    fn holds(self) -> usize {
        self.rows[0] * self.per_row[0] + self.rows[1] * self.per_row[1]
    }

    fn draw(self, parts: &[Block], room: Size, gaps: Gaps) -> Drawing {
        let (upright, rest) = parts.split_at(parts.len().min(self.rows[0] * self.per_row[0]));
        let on_sides: Vec<Block> = rest.iter().map(Block::on_its_side).collect();
        let own_room = if self.turned { swapped(room) } else { room };
        let spread = |parts: &[Block], length: f64, extent: fn(&Block) -> f64| {
            ((length - parts.iter().map(extent).sum::<f64>()) / parts.len() as f64)
                .clamp(gaps.least, gaps.most)
        };
        let row = |row: &[Block]| {
            Block::row(
                row.to_vec(),
                spread(row, own_room.width, |part| part.size.width),
                Align::Start,
            )
        };
        let rows =
            upright.chunks(self.per_row[0].max(1)).chain(on_sides.chunks(self.per_row[1].max(1)));
        let rows: Vec<Block> = rows.map(row).collect();
        let whole = Block::column(
            rows.clone(),
            spread(&rows, own_room.height, |row| row.size.height),
            Align::Centre,
        );
        let mut drawing = Drawing::new();
        let whole = if self.turned { whole.on_its_side().upside_down() } else { whole };
        drawing.put(
            &whole,
            (room.width / 2.0, ((room.height - whole.size.height) / 2.0).min(gaps.most)),
            TOP,
        );
        drawing
    }
}

/// Each sheet's content, or `None` if not even one part fits.
pub(super) fn tile(parts: &[Block], room: Size, gaps: Gaps) -> Option<Vec<Drawing>> {
    let plans = Plan::all(parts[0].size, room, gaps.least).filter(|plan| plan.holds() > 0);
    let plan = plans.min_by_key(|plan| parts.len().div_ceil(plan.holds()))?;
    let each = parts.len().div_ceil(parts.len().div_ceil(plan.holds()));
    Some(parts.chunks(each).map(|parts| plan.draw(parts, room, gaps)).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::geometry::{Rect, Shape};
    use crate::base::seeded::seeded;
    use crate::draw::scene::Line;

    fn placed(size: Size, count: usize, room: Size) -> Vec<Vec<Rect>> {
        let mut blank = Drawing::new();
        blank.line(Line::Cut, size.to_rect());
        let sheets =
            tile(&vec![Block::new(size, blank); count], room, Gaps { least: 2.0, most: 9.0 });
        let boxes =
            |sheet: &Drawing| sheet.lines(Line::Cut).iter().map(Shape::bounding_box).collect();
        sheets.iter().flatten().map(boxes).collect()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_block_is_placed_inside_the_room_and_clear_of_the_others(
            size in (20.0..220.0, 20.0..150.0).prop_map(Size::from),
            count in 1..8_usize,
        ) {
            let room = Size::new(150.0, 220.0);
            let sheets = placed(size, count, room);
            assert_eq!(sheets.concat().len(), count);
            for boxes in &sheets {
                for (i, placed) in boxes.iter().enumerate() {
                    assert!(room.to_rect().inflate(1e-5, 1e-5).contains_rect(*placed));
                    let is_clear = |other: &Rect| !other.inflate(1.99, 1.99).overlaps(*placed);
                    assert!(boxes[..i].iter().all(is_clear));
                }
            }
        }
    }

    #[test]
    fn turning_some_parts_saves_a_sheet_and_one_too_large_is_refused() {
        assert_eq!(placed(Size::new(125.0, 70.0), 4, Size::new(200.0, 235.0)).len(), 1);
        assert!(placed(Size::new(240.0, 70.0), 1, Size::new(200.0, 235.0)).is_empty());
    }
}
