//! A path's segments as PDF operators.
//!
//! printpdf's own polygons allocate for every point and print each coordinate as a float, which was
//! the largest cost of a kit. They also close only their last ring.

use printpdf::Op;

use crate::base::geometry::{Affine, BezPath, PathEl, Point};

#[derive(Debug, Clone, Copy)]
pub(super) enum Paint {
    Fill,
    Stroke,
    Both,
    Clip,
}

pub(super) fn operation(path: &BezPath, transform: Affine, paint: Paint) -> Op {
    let (mut text, mut last) = (String::with_capacity(path.elements().len() * 32), Point::ZERO);
    let mut segment = |points: &[Point], operator: &str| {
        for point in points.iter().map(|&point| transform * point) {
            number(&mut text, point.x);
            number(&mut text, point.y);
        }
        text.push_str(operator);
    };
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => segment(&[to], "m\n"),
            PathEl::LineTo(to) => segment(&[to], "l\n"),
            PathEl::QuadTo(via, to) => {
                segment(&[via.lerp(last, 1.0 / 3.0), via.lerp(to, 1.0 / 3.0), to], "c\n")
            }
            PathEl::CurveTo(a, b, to) => segment(&[a, b, to], "c\n"),
            PathEl::ClosePath => segment(&[], "h\n"),
        }
        last = element.end_point().unwrap_or(last);
    }
    text.push_str(["f", "S", "B", "W n"][paint as usize]);
    Op::Unknown { key: text, value: Vec::new() }
}

/// To a hundredth of a point, which is far finer than any printer.
fn number(text: &mut String, value: f64) {
    let hundredths = (value.abs() * 100.0 + 0.5) as u32;
    if value < 0.0 && hundredths > 0 {
        text.push('-');
    }
    text.push_str(itoa::Buffer::new().format(hundredths / 100));
    if !hundredths.is_multiple_of(100) {
        text.push('.');
        text.extend(
            [hundredths / 10, hundredths].map(|digits| char::from(b'0' + (digits % 10) as u8)),
        );
    }
    text.push(' ');
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_rounded_to_hundredths() {
        let mut text = String::new();
        [0.0, -0.004, 12.0, -3.456, 0.05, 841.999]
            .into_iter()
            .for_each(|value| super::number(&mut text, value));
        assert_eq!(text, "0 0 12 -3.46 0.05 842 ");
    }
}
