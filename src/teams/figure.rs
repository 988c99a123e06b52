//! The plain shapes that serve as emblems.

use serde::Deserialize;

use crate::base::geometry::{BezPath, Circle, Point, Shape, TOLERANCE, polar, polygon, turn};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Figure {
    Circle,
    Triangle,
    Square,
    Star,
    Diamond,
    Heart,
    Cross,
    Hexagon,
}

impl Figure {
    /// About the origin, with a radius of about 1.
    pub fn outline(self) -> BezPath {
        let star = |points: u32, radius: &dyn Fn(u32) -> f64, start: f64| {
            polygon(
                (0..points)
                    .map(|i| polar(radius(i), start + 360.0 * f64::from(i) / f64::from(points))),
            )
        };
        match self {
            Self::Circle => Circle::new(Point::ZERO, 0.88).to_path(TOLERANCE / 10.0),
            Self::Triangle => star(3, &|_| 1.15, -90.0),
            Self::Square => star(4, &|_| 1.08, 45.0),
            Self::Star => star(10, &|i| if i % 2 == 0 { 1.18 } else { 0.52 }, -90.0),
            Self::Diamond => star(4, &|i| if i % 2 == 0 { 1.15 } else { 0.8 }, -90.0),
            Self::Hexagon => star(6, &|_| 1.0, 0.0),
            Self::Cross => polygon((0..4).flat_map(|arm| {
                [(0.33, -0.33), (1.0, -0.33), (1.0, 0.33)]
                    .map(|corner| turn(90.0 * f64::from(arm)) * Point::from(corner))
            })),
            Self::Heart => {
                let mut path = BezPath::new();
                path.move_to((0.0, 1.0));
                path.curve_to((-1.9, -0.3), (-0.6, -1.35), (0.0, -0.45));
                path.curve_to((0.6, -1.35), (1.9, -0.3), (0.0, 1.0));
                path.close_path();
                path
            }
        }
    }
}
