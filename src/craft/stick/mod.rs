//! Throwing sticks that are rolled from card and held shut by their end caps, with no glue.

mod art;
#[cfg(test)]
pub(crate) mod proof;

use clap::ValueEnum;

use super::{Net, Role};
use crate::geom::{Point, Rect, Vec2, edges};
use crate::scene::Line;

pub(crate) use art::{Side, icon};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Kind {
    Net,
    Flat,
}

/// An estimate for ordinary card, in mm for each g/m².
const BULK: f64 = 0.0012;
/// Play between layers, so that they slide past each other.
const CLEARANCE: f64 = 0.05;
/// Short enough for the lean to stay near 45°, and long enough for fingers.
const TAB: f64 = 4.7;
/// How far a tab's tip stays inside the stick, and its sides inside the hook.
const TAB_INSET: f64 = 0.2;
/// A flat stick's side covers an 18 mm craft stick and half of each 2 mm edge.
const FLAT_SIDE: f64 = 20.0;

/// A game's stick: a four-sided tube, with the belly underneath and the ridge parallel to it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Design {
    pub length: f64,
    pub belly: f64,
    pub ridge: f64,
    pub height: f64,
    /// How far in from the belly's edge the ridge begins, on the side away from the seam.
    pub shoulder: f64,
    pub hook: f64,
    /// The outer panels that are printed dark.
    pub dark: &'static [Role],
    /// Whether the ridge carries the three crosses of a Yut stick.
    pub crosses: bool,
}

/// How a design is adapted to one weight of card.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fit {
    /// The distance between the middles of two layers that lie on each other.
    pub allowance: f64,
    /// Whether the caps lean in. They must: on an upright cap the valley points the tab out of the stick.
    leaning: bool,
}

pub(crate) fn thickness(gsm: u32) -> f64 {
    f64::from(gsm) * BULK
}

impl Fit {
    pub fn for_card(gsm: u32) -> Self {
        Self::with_allowance(thickness(gsm) + CLEARANCE)
    }

    pub fn with_allowance(allowance: f64) -> Self {
        Self { allowance, leaning: true }
    }
}

impl Design {
    /// The outside of the section: x across the belly, y up. The seam is at the last corner.
    fn section(&self) -> [Point; 4] {
        [(0.0, 0.0), (self.shoulder, self.height), (self.shoulder + self.ridge, self.height), (self.belly, 0.0)]
            .map(Point::from)
    }

    /// The net, with the belly's top left corner at the origin.
    pub fn net(&self, fit: Fit) -> Net {
        let [foot, shoulder, far_shoulder, seam] = self.section();
        let (near_slope, far_slope) = (shoulder - foot, far_shoulder - seam);
        let (near_angle, far_angle) = (near_slope.atan2().to_degrees(), far_slope.atan2().to_degrees());
        // How far across the stick a slope is at some height, moved inwards by whole layers.
        let wall = |start: Point, slope: Vec2, height: f64, inwards: f64| {
            start.x + (slope.x * height + slope.length() * inwards * fit.allowance) / slope.y
        };
        let (near, far) = (
            |height| wall(foot, near_slope, height, 1.0),
            |height, layers: f64| wall(seam, far_slope, height, -layers),
        );

        let mountain = Line::Mountain;
        let mut net = Net::new(Role::Belly, Rect::new(0.0, 0.0, self.length, far(0.0, 1.0)));
        let back3 = net.add_strip(0, Role::Back3, -near_slope.length(), mountain, 180.0 - near_angle);
        let ridge = net.add_strip(back3, Role::Ridge, -self.ridge, mountain, near_angle);
        net.add_strip(ridge, Role::Back1, -far_slope.length(), mountain, 180.0 - far_angle);
        let hook_height = self.height - fit.allowance;
        let core = net.add_strip(0, Role::Core, far_slope.length() * hook_height / self.height, mountain, far_angle);
        net.add_strip(core, Role::Hook, self.hook, mountain, 180.0 - far_angle);

        // The cap is pushed in past upright, so that its tab trails back towards the mouth, under the hook.
        let rise = hook_height - fit.allowance;
        let run = if fit.leaning { TAB + TAB_INSET } else { 0.0 };
        let (cap_length, turn) = (rise.hypot(run), 90.0 + run.atan2(rise).to_degrees());
        let (tab_from, tab_to) = (near(rise).max(far(hook_height, 1.0) - self.hook + TAB_INSET), far(rise, 2.0));
        for (end, outwards) in [(0.0, -1.0), (self.length, 1.0)] {
            let placed = |corners: [(f64, f64); 4]| {
                corners.map(|(out, across)| Point::new(end + outwards * out, across)).to_vec()
            };
            let cap = [(0.0, near(0.0)), (0.0, far(0.0, 2.0)), (cap_length, far(rise, 2.0)), (cap_length, near(rise))];
            let cap = net.add(0, Role::Cap, placed(cap), mountain, turn);
            let tip = cap_length + TAB;
            let tab = [(cap_length, tab_from), (cap_length, tab_to), (tip, tab_to - 0.7), (tip, tab_from + 0.7)];
            net.add(cap, Role::Tab, placed(tab), Line::Valley, turn);
        }
        net
    }

    /// The tube's net, or a strip that folds round a 150 × 18 mm craft stick or onto itself.
    pub fn net_of(&self, kind: Kind, fit: Fit) -> Net {
        match kind {
            Kind::Net => self.net(fit),
            Kind::Flat => Net::folded_card(self.length, FLAT_SIDE, Line::Mountain, 180.0),
        }
    }

    /// For each side of the section, in order from the first corner: the angle that it takes up as seen
    /// from the centre of mass, and whether a stick set down on it tips back (-1), rests (0) or tips on (1).
    fn landings(&self, net: &Net) -> Vec<(f64, isize)> {
        let mass = net.centre_of_mass(&net.fold(|_| 1.0));
        let centre = Point::new(mass.y, mass.z);
        let landing = |(a, b): (Point, Point)| {
            let along = (centre - a).dot(b - a) / (b - a).hypot2();
            (
                (a - centre).cross(b - centre).atan2((a - centre).dot(b - centre)).abs(),
                isize::from(along > 1.0) - isize::from(along < 0.0),
            )
        };
        edges(&self.section()).map(landing).collect()
    }

    /// The estimated chance of landing belly up: the share of all directions from which the stick settles
    /// on its ridge. It ignores bounce and roll.
    pub fn belly_up_chance(&self, fit: Fit) -> f64 {
        const RIDGE: isize = 1;
        let landings = (0..).zip(self.landings(&self.net(fit)));
        landings.filter(|(side, (_, tip))| side + tip == RIDGE).map(|(_, (angle, _))| angle).sum::<f64>()
            / std::f64::consts::TAU
    }
}
