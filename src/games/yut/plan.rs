//! Where the stations are on a board of one size.

use super::roads::{Form, Station};
use super::sizes::station_radius;
use crate::base::geometry::{Affine, Circle};

/// How far a junction's petals reach beyond a station, where there is room and where there is not.
const PETALS: [f64; 2] = [2.8, 1.3];
/// The least that shows of the road between two stations.
const LEAST_ROAD: f64 = 0.6;

/// About the board's centre.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plan {
    pub form: Form,
    /// From the centre to the middle of the outside road.
    pub reach: f64,
    junction_radius: f64,
}

impl Plan {
    /// `None` if the stations would crowd each other in a square of this `side`.
    pub fn new(form: Form, side: f64) -> Option<Self> {
        let junction_radius = station_radius() + PETALS[form as usize];
        // A square's junctions are its outermost marks. A ring's stand in its empty corners.
        let outermost = if form == Form::Square { junction_radius } else { station_radius() };
        let plan = Self { form, reach: side / 2.0 - outermost - 0.3, junction_radius };
        let is_clear = |a| Station::all().all(|b| a == b || plan.gap(a, b) >= LEAST_ROAD);
        Station::all().all(is_clear).then_some(plan)
    }

    pub fn circle(&self, station: Station) -> Circle {
        let radius = if station.is_junction() { self.junction_radius } else { station_radius() };
        Circle::new(Affine::scale(self.reach) * station.position(self.form), radius)
    }

    /// From rim to rim.
    pub fn gap(&self, a: Station, b: Station) -> f64 {
        let (a, b) = (self.circle(a), self.circle(b));
        a.center.distance(b.center) - a.radius - b.radius
    }
}
