//! Where the stations are on a board of one size.

use super::roads::{Form, START, Station};
use super::sizes::Sizes;
use crate::base::geometry::{Affine, Circle};

/// About the board's centre.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plan {
    pub form: Form,
    pub sizes: Sizes,
    /// From the centre to the middle of the outside road.
    pub reach: f64,
    junction_radius: f64,
}

impl Plan {
    /// `None` if the stations would crowd each other in a square of this `side`.
    pub fn new(form: Form, sizes: Sizes, side: f64) -> Option<Self> {
        let station = sizes.station;
        // A square's junctions are its outermost marks. A ring's stand in its empty corners.
        let (reach, largest) = match form {
            Form::Square => (side / 2.0 - station * 4.0 / 3.0 - 0.2, station * 4.0 / 3.0),
            Form::Round => (side / 2.0 - station - 0.4, station + 2.3),
        };
        let pitch = START.position(form).distance(Station(1).position(form)) * reach;
        let junction_radius = (pitch - station - 0.6).min(largest);
        let has_room = junction_radius >= sizes.least_junction() && reach >= 6.0 * station + 1.4;
        has_room.then_some(Self { form, sizes, reach, junction_radius })
    }

    pub fn circle(&self, station: Station) -> Circle {
        let radius = if station.is_junction() { self.junction_radius } else { self.sizes.station };
        Circle::new(Affine::scale(self.reach) * station.position(self.form), radius)
    }
}
