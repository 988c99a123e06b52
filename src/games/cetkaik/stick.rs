//! The sticks, which must be fair.

use crate::games::shared::sticks::StickSet;
use crate::paper::net::Role;
use crate::paper::stick::design::Design;

/// Nearly a parallelogram, so that it tips off one slope onto each face. The dark face is the
/// heavier, and is made the narrower to keep the odds even.
pub(super) const STICK: Design = Design {
    length: 98.0,
    belly: 19.2,
    top: 16.8,
    height: 6.2,
    shoulder: 8.8,
    ridge: 8.8,
    hook: 7.5,
    cap: 4.6,
    tab: 7.5,
    dark: &[Role::RidgeSlope],
    crosses: false,
};

pub(super) const STICKS: StickSet = StickSet { design: STICK, count: 5, marked: false };
