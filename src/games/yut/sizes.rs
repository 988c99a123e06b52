//! The sizes of the things on the table. Those of the board follow from the width of a piece.

use crate::base::geometry::Size;
use crate::paper::net::Role;
use crate::paper::stick::design::Design;
use crate::paper::tent::Tent;

/// Small enough not to touch a piece on the next station of the round board on A4.
pub(super) const PIECE_WIDTH: f64 = 18.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Sizes {
    pub piece: Tent,
    /// The white strip at the foot of a piece, which carries its stack number.
    pub foot: f64,
    /// The radius of an ordinary station.
    pub station: f64,
}

impl Sizes {
    pub fn for_piece(width: f64) -> Self {
        let piece = Tent { face: Size::new(width, width * 25.0 / 18.0), spread: width * 2.0 / 3.0 };
        // The corners of a standing piece are just inside the station's rim.
        let station = ((width.hypot(piece.spread) / 2.0 + 0.25) * 10.0).ceil() / 10.0;
        Self { piece, foot: width * 4.0 / 15.0, station }
    }

    /// The least radius at which a junction's petals show round a station.
    pub fn least_junction(self) -> f64 {
        self.station + 1.3
    }

    /// The largest box inside a station's inner ring.
    pub fn label_room(self) -> Size {
        let ring = 2.0 * (self.station - 1.3);
        Size::new(ring - 5.0, ring - 6.8)
    }
}

/// A low trapezium stands in for a split log. Any narrower, and one that is folded 1 mm off can
/// rest on a slope.
pub(super) const STICK: Design = Design {
    length: 105.0,
    belly: 26.0,
    top: 12.4,
    height: 6.8,
    shoulder: 7.0,
    ridge: 10.8,
    hook: 7.0,
    cap: 4.9,
    tab: 7.9,
    dark: &[Role::RidgeSlope, Role::CoreSlope],
    crosses: true,
};
