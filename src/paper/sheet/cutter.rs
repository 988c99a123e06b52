//! Card parts alone, packed for a machine that prints them and then cuts them out.

use std::sync::Arc;

use crate::base::geometry::{Affine, BezPath, Point, Rect, SLACK, Shape, Size, contours, shift};
use crate::draw::block::{Block, TOP_LEFT};
use crate::draw::scene::{Drawing, Line};
use crate::export::bleed::BLEED;

/// 6.75 × 9.25 inches, the area that older Cricut software allows.
pub(crate) const SHEET: Size = Size::new(171.0, 235.0);
/// What a part is drawn to fit.
pub(super) const ROOM: Size = Size::new(SHEET.width - 2.0 * BLEED, SHEET.height - 2.0 * BLEED);

/// Each part that is cut out of a sheet, with the lines inside it. All else is left behind.
pub(crate) fn cut_out(sheet: &Drawing) -> Vec<Block> {
    let strokes_of = |line: Line| {
        let paths = sheet.lines(line);
        let each = paths.iter().flat_map(contours);
        each.map(|contour| (line, BezPath::from_vec(contour.into()))).collect::<Vec<_>>()
    };
    let strokes: Vec<(Line, BezPath)> = Line::ALL.into_iter().flat_map(strokes_of).collect();
    let art = Arc::new(sheet.without_lines(&Line::ALL));
    let part = |outline: &BezPath| {
        let (bounds, mut within, mut drawing) =
            (outline.bounding_box(), Drawing::new(), Drawing::new());
        within.place(Affine::IDENTITY, art.clone());
        drawing.clip(outline, within);
        for (line, stroke) in &strokes {
            if bounds.inflate(SLACK, SLACK).contains_rect(stroke.bounding_box()) {
                drawing.line(*line, stroke);
            }
        }
        let mut moved = Drawing::new();
        moved.place(shift((-bounds.x0, -bounds.y0)), drawing);
        Block::new(bounds.size(), moved)
    };
    sheet.outlines().iter().map(part).collect()
}

/// A sheet that is being filled.
struct Bin {
    /// The largest empty boxes, which may overlap.
    free: Vec<Rect>,
    /// Which part, where its bleed starts, and whether it is on its side.
    placed: Vec<(usize, Point, bool)>,
}

impl Bin {
    /// The highest place that a box fits, and then the one furthest left.
    fn place_for(&self, size: Size) -> Option<Rect> {
        let fits = |free: &&Rect| {
            size.width <= free.width() + SLACK && size.height <= free.height() + SLACK
        };
        let places = self.free.iter().filter(fits).map(|free| free.with_size(size));
        places.min_by(|a, b| a.y0.total_cmp(&b.y0).then(a.x0.total_cmp(&b.x0)))
    }

    fn take(&mut self, taken: Rect) {
        let around = |&free: &Rect| match free.intersect(taken).area() > SLACK {
            true => vec![
                Rect { x1: taken.x0, ..free },
                Rect { x0: taken.x1, ..free },
                Rect { y1: taken.y0, ..free },
                Rect { y0: taken.y1, ..free },
            ],
            false => vec![free],
        };
        let mut left: Vec<Rect> = self.free.iter().flat_map(around).collect();
        left.sort_by(|a, b| b.area().total_cmp(&a.area()));
        self.free.clear();
        for free in left.into_iter().filter(|free| free.size().min_side() > SLACK) {
            if !self.free.iter().any(|larger| larger.contains_rect(free)) {
                self.free.push(free);
            }
        }
    }
}

/// The largest part first, each on the first sheet with room. `turns` says which way to try first.
fn fill(parts: &[Block], turns: [bool; 2]) -> Option<Vec<Bin>> {
    let mut order: Vec<usize> = (0..parts.len()).collect();
    // Rounded, so that parts of one size keep their order.
    order.sort_by_key(|&part| -parts[part].size.area().round() as i64);
    let mut bins: Vec<Bin> = Vec::new();
    for part in order {
        let Size { width, height } = parts[part].size + Size::new(2.0 * BLEED, 2.0 * BLEED);
        bins.push(Bin { free: vec![SHEET.to_rect()], placed: Vec::new() });
        bins.iter_mut().find_map(|bin| {
            let (place, is_turned) = turns.into_iter().find_map(|is_turned| {
                let size = if is_turned { (height, width) } else { (width, height) };
                Some((bin.place_for(size.into())?, is_turned))
            })?;
            bin.take(place);
            bin.placed.push((part, place.origin(), is_turned));
            Some(())
        })?;
        bins.retain(|bin| !bin.placed.is_empty());
    }
    Some(bins)
}

/// Each sheet, with the index of its largest part. `None` if a part fits no sheet.
pub(crate) fn pack_for_cutter(parts: &[Block]) -> Option<Vec<(usize, Drawing)>> {
    let tries = [[false, true], [true, false]].into_iter().filter_map(|turns| fill(parts, turns));
    let sheet = |bin: Bin| {
        let mut drawing = Drawing::new();
        for &(part, at, is_turned) in &bin.placed {
            let part = if is_turned { &parts[part].on_its_side() } else { &parts[part] };
            drawing.put(part, at + (BLEED, BLEED), TOP_LEFT);
        }
        (bin.placed[0].0, drawing)
    };
    Some(tries.min_by_key(Vec::len)?.into_iter().map(sheet).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::seeded::seeded;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_part_is_on_a_sheet_with_its_bleed_clear_of_the_others(
            sizes in prop::collection::vec((5.0..232.0, 5.0..168.0).prop_map(Size::from), 1..30),
        ) {
            let blank = |size: &Size| {
                let mut drawing = Drawing::new();
                drawing.line(Line::Cut, size.to_rect() + kurbo::Vec2::new(40.0, -7.0));
                cut_out(&drawing)
            };
            let parts: Vec<Block> = sizes.iter().flat_map(blank).collect();
            let mut area = 0.0;
            for (_, sheet) in pack_for_cutter(&parts).unwrap() {
                let cuts = sheet.lines(Line::Cut);
                let boxes: Vec<Rect> = cuts.iter().map(Shape::bounding_box).collect();
                for (i, placed) in boxes.iter().enumerate() {
                    area += placed.area();
                    assert!(SHEET.to_rect().contains_rect(placed.inflate(1.499, 1.499)));
                    let is_clear = |other: &Rect| !other.inflate(2.99, 2.99).overlaps(*placed);
                    assert!(boxes[..i].iter().all(is_clear));
                }
            }
            assert!((area - sizes.iter().map(|size| size.area()).sum::<f64>()).abs() < 1e-3);
        }
    }
}
