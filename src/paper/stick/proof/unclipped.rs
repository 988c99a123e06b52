//! A net that looks sound when finished, yet cannot be closed and does not stay so: its core, hook
//! and caps all hang from the belly. The proofs must find it out.

use crate::base::geometry::{Point, Rect, Vec2};
use crate::draw::scene::Line;
use crate::paper::net::{Net, Panel, Role};
use crate::paper::stick::design::Card;

const LENGTH: f64 = 150.0;
const BELLY: f64 = 18.0;
const RIDGE: f64 = 11.0;
const SLOPE: Vec2 = Vec2::new(3.5, 5.48);
const HOOK: f64 = 9.5;
const TAB: f64 = 4.7;

pub(crate) fn net(card: Card) -> Net {
    let (layer, lean) = (card.layer(), SLOPE.atan2().to_degrees());
    // How far in from the belly's edge a slope is at some height, moved inwards by whole layers.
    let wall =
        |height: f64, layers: f64| (SLOPE.x * height + SLOPE.length() * layers * layer) / SLOPE.y;

    let mut net = Net::new(Role::Belly, Rect::new(0.0, 0.0, LENGTH, BELLY - wall(0.0, 1.0)));
    let slope = net.add_strip(0, Role::RidgeSlope, -SLOPE.length(), Line::Mountain, 180.0 - lean);
    let ridge = net.add_strip(slope, Role::Ridge, -RIDGE, Line::Mountain, lean);
    net.add_strip(ridge, Role::CoreSlope, -SLOPE.length(), Line::Mountain, lean);
    let core = net.add_strip(
        0,
        Role::Core,
        SLOPE.length() * (1.0 - layer / SLOPE.y),
        Line::Mountain,
        180.0 - lean,
    );
    net.add_strip(core, Role::Hook, HOOK, Line::Mountain, lean);

    // Each cap is pushed in past upright, and its tab trails back under the hook.
    let rise = SLOPE.y - 2.0 * layer;
    let (cap, turn) = (rise.hypot(TAB + 0.2), 90.0 + (TAB + 0.2).atan2(rise).to_degrees());
    let (near, far) = (|height| wall(height, 1.0), |height| BELLY - wall(height, 2.0));
    let (from, to) = (near(rise).max(BELLY - wall(SLOPE.y - layer, 1.0) - HOOK + 0.2), far(rise));
    for (end, outwards) in [(0.0, -1.0), (LENGTH, 1.0)] {
        let placed = |corners: [(f64, f64); 4]| {
            corners.map(|(out, y)| Point::new(end + outwards * out, y)).to_vec()
        };
        let corners =
            placed([(0.0, near(0.0)), (0.0, far(0.0)), (cap, far(rise)), (cap, near(rise))]);
        let parent = net.add(0, Role::Cap, corners, Line::Mountain, turn);
        let corners =
            placed([(cap, from), (cap, to), (cap + TAB, to - 0.7), (cap + TAB, from + 0.7)]);
        net.add(parent, Role::Tab, corners, Line::Valley, turn);
    }
    net
}

/// Roll the core, close the back over it, bend the tabs back, and push the caps in.
pub(crate) fn guide() -> Vec<impl Fn(f64, &Panel) -> f64> {
    let step_of = |panel: &Panel| match panel.role {
        Role::Core | Role::Hook => 0.0,
        Role::Tab => 2.0,
        Role::Cap => 3.0,
        _ => 1.0,
    };
    let progress = |step: f64| {
        move |share: f64, panel: &Panel| (step + share - step_of(panel)).clamp(0.0, 1.0)
    };
    [0.0, 1.0, 2.0, 3.0].map(progress).into()
}
