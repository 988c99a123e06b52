//! Placing parts in rows, in the order given, on as many sheets as they need.

use crate::geom::{SLACK, Size};
use crate::part::{Part, TOP};
use crate::scene::Drawing;

/// The space between parts. Spare height widens it, up to `most`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Gaps {
    pub least: f64,
    pub most: f64,
}

impl Gaps {
    pub const fn fixed(gap: f64) -> Self {
        Self { least: gap, most: gap }
    }
}

/// The height of parts set one under another.
pub(crate) fn stacked_height(parts: &[Part], gap: f64) -> f64 {
    parts.iter().map(|part| part.size.height + gap).sum::<f64>() - gap
}

/// Each sheet's content, or `None` if a part is larger than the room even on its side (if it `may_turn`).
pub(crate) fn pack(parts: Vec<Part>, room: Size, gaps: Gaps, may_turn: bool) -> Option<Vec<Drawing>> {
    let fits = |part: &Part| part.size.width <= room.width + SLACK && part.size.height <= room.height + SLACK;
    let upright_or_turned = |part: Part| {
        if fits(&part) { Some(part) } else { Some(part.on_its_side()).filter(|part| may_turn && fits(part)) }
    };
    let parts = parts.into_iter().map(upright_or_turned).collect::<Option<Vec<Part>>>()?;
    let rows = runs(parts, room.width, gaps.least, |part| part.size.width);
    let rows = rows.into_iter().map(|row| Part::row(row, gaps.least, 0.0)).collect();
    let sheet = |rows: Vec<Part>| {
        let spare = room.height - stacked_height(&rows, gaps.least);
        let gap = (gaps.least + spare / (rows.len() - 1).max(1) as f64).min(gaps.most);
        let mut drawing = Drawing::new();
        drawing.put(&Part::column(rows, gap, 0.5), (room.width / 2.0, 0.0), TOP);
        drawing
    };
    Some(runs(rows, room.height, gaps.least, |row| row.size.height).into_iter().map(sheet).collect())
}

/// Splits parts into the longest runs that fit `length`.
fn runs(parts: Vec<Part>, length: f64, gap: f64, extent: impl Fn(&Part) -> f64) -> Vec<Vec<Part>> {
    let (mut runs, mut used) = (Vec::<Vec<Part>>::new(), 0.0);
    for part in parts {
        used += gap + extent(&part);
        match runs.last_mut() {
            Some(run) if used <= length + SLACK => run.push(part),
            _ => {
                used = extent(&part);
                runs.push(vec![part]);
            }
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::{Rect, Shape};
    use crate::scene::Line;

    fn blank(size: Size) -> Part {
        let mut drawing = Drawing::new();
        drawing.line(Line::Cut, size.to_rect());
        Part::new(size, drawing)
    }

    #[test]
    fn every_part_is_placed_whole_inside_the_room_and_clear_of_the_others() {
        let (mut rng, room) = (fastrand::Rng::with_seed(1), Size::new(150.0, 220.0));
        for _ in 0..100 {
            let sizes: Vec<Size> =
                (0..rng.usize(1..12)).map(|_| Size::new(1.0 + rng.f64() * 210.0, 1.0 + rng.f64() * 140.0)).collect();
            let sheets =
                pack(sizes.iter().copied().map(blank).collect(), room, Gaps { least: 2.0, most: 9.0 }, true).unwrap();
            let mut expected = sizes.iter();
            for sheet in sheets {
                let boxes: Vec<Rect> = sheet.lines(Line::Cut).iter().map(Shape::bounding_box).collect();
                for (i, placed) in boxes.iter().enumerate() {
                    assert!((placed.area() - expected.next().unwrap().area()).abs() < 1e-6);
                    assert!(room.to_rect().inflate(1e-5, 1e-5).contains_rect(*placed));
                    assert!(boxes[..i].iter().all(|other| !other.inflate(1.9, 1.9).overlaps(*placed)));
                }
            }
            assert!(expected.next().is_none());
        }
    }

    #[test]
    fn a_part_that_cannot_fit_is_refused() {
        assert!(pack(vec![blank(Size::new(90.0, 10.0))], Size::new(80.0, 80.0), Gaps::fixed(1.0), true).is_none());
    }
}
