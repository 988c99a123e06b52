//! Pushes the long hinges of a finished stick, lets card slide on card, and sees how far the seam
//! opens.
//!
//! The strips run the stick's whole length, so this happens in the end view. The caps and tabs ride
//! on the strip that carries them, and one end must hold without the other.

use glam::DVec3;

use super::solid::{Solid, chain, end_on, is_strip, joined};
use crate::base::geometry::{Affine, Point, Vec2, edges};
use crate::paper::net::{Net, Role, flat};
use crate::paper::stick::design::Card;

/// The widest that a seam may open, in mm.
pub(super) const GAPE: f64 = 1.5;
/// How far a pushed hinge tries to turn at a time, in radians. No corner then moves as far as
/// `NEAR`.
const STRIDE: f64 = 0.01;
/// Card that is this close, in mm, is looked out for.
const NEAR: f64 = 1.5;
const MOST_EFFORT: f64 = 128.0;
const HINGES: usize = 5;

/// For each long hinge, in radians of opening.
type Turns = [f64; HINGES];

#[derive(Clone, Copy)]
pub(crate) enum Pushes {
    /// Every choice of hinges tries to open, while the rest give way freely.
    Opening,
    /// As well as that, any of the rest may try to close.
    OpeningAndClosing,
}

/// A panel in the end view.
struct Outline {
    panel: usize,
    corners: Vec<Point>,
    /// The long hinges between it and the belly, nearest first.
    hinges: Vec<usize>,
}

struct Section<'a> {
    net: &'a Net,
    outlines: Vec<Outline>,
    /// Each long hinge's panel, its place, and which way it turns to open.
    hinges: Vec<(usize, Point, f64)>,
    /// The free edge of the outermost strip, and that strip.
    seam: (Point, usize),
}

/// The widest that the seam opens under any of the pushes, looking no further than [`GAPE`].
pub(crate) fn gape(net: &Net, card: Card, pushes: Pushes) -> f64 {
    let choices: &[f64] = match pushes {
        Pushes::Opening => &[0.0, 1.0],
        Pushes::OpeningAndClosing => &[0.0, 1.0, -1.0],
    };
    let push = |code: usize| -> Turns {
        std::array::from_fn(|hinge| {
            STRIDE * choices[code / choices.len().pow(hinge as u32) % choices.len()]
        })
    };
    let mut widest = 0.0;
    for (tab, _) in net.with_role(Role::Tab) {
        let section = Section::new(net, tab);
        for push in
            (0..choices.len().pow(HINGES as u32)).map(push).filter(|push| push.contains(&STRIDE))
        {
            widest = section.gape(card, push).max(widest);
            if widest >= GAPE {
                return widest;
            }
        }
    }
    widest
}

fn nearest_on(edge: (Point, Point), to: Point) -> Point {
    let way = edge.1 - edge.0;
    edge.0 + way * ((to - edge.0).dot(way) / way.hypot2().max(1e-18)).clamp(0.0, 1.0)
}

fn dot(a: &Turns, b: &Turns) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The turns nearest to `wanted` that keep every contact apart. Each contact has its room, and how
/// fast each hinge widens that. Contacts are very stiff springs, and those that press are found one
/// at a time.
fn allowed(wanted: Turns, contacts: &[(f64, Turns)]) -> Turns {
    const STIFFNESS: f64 = 1e4;
    let (mut turns, mut pressing) = (wanted, vec![false; contacts.len()]);
    for _ in 0..100 {
        let room = |contact: usize| contacts[contact].0 + dot(&contacts[contact].1, &turns);
        let by_room = |a: &usize, b: &usize| room(*a).total_cmp(&room(*b));
        let pulling = (0..contacts.len())
            .filter(|&contact| pressing[contact] && room(contact) > 1e-12)
            .max_by(by_room);
        let crushed = (0..contacts.len())
            .filter(|&contact| !pressing[contact] && room(contact) < -1e-4)
            .min_by(by_room);
        let Some(changed) = pulling.or(crushed) else { break };
        pressing[changed] ^= true;

        let mut equations: [(Turns, f64); HINGES] = std::array::from_fn(|row| {
            (std::array::from_fn(|column| f64::from(row == column)), wanted[row])
        });
        for ((room, rates), _) in contacts.iter().zip(&pressing).filter(|(_, pressing)| **pressing)
        {
            for ((factors, sum), rate) in equations.iter_mut().zip(rates) {
                *factors = std::array::from_fn(|column| {
                    factors[column] + STIFFNESS * rate * rates[column]
                });
                *sum -= STIFFNESS * rate * room;
            }
        }
        turns = solve(equations);
    }
    turns
}

/// Elimination, which needs no pivoting since the equations are positive definite.
fn solve(mut equations: [(Turns, f64); HINGES]) -> Turns {
    for pivot in 0..HINGES {
        let (known, known_sum) = equations[pivot];
        for (_, (factors, sum)) in equations.iter_mut().enumerate().filter(|(row, _)| *row != pivot)
        {
            let times = factors[pivot] / known[pivot];
            *factors = std::array::from_fn(|column| factors[column] - times * known[column]);
            *sum -= times * known_sum;
        }
    }
    std::array::from_fn(|row| equations[row].1 / equations[row].0[row])
}

impl<'a> Section<'a> {
    /// The strips, and the cap and tab of the end that `tab` is at.
    fn new(net: &'a Net, tab: usize) -> Self {
        let solid = Solid::finished(net);
        let strips: Vec<usize> =
            (0..net.panels.len()).filter(|&panel| is_strip(&net.panels[panel])).collect();
        let hinge = |&panel: &usize| {
            let hinge = net.panels[panel].hinge.as_ref().unwrap();
            let at = end_on(solid.poses[panel].transform_point3(flat(hinge.ends[0])));
            let [before, after] = [hinge.parent, panel].map(|side| end_on(solid.middle(side)));
            (panel, at, -(at - before).cross(after - at).signum())
        };
        let hinges: Vec<_> = strips[1..].iter().map(hinge).collect();
        assert_eq!(hinges.len(), HINGES);

        // A flap holds only if it reaches in under the core.
        let core = net.panels[solid.index(Role::Core)].bounds();
        let is_inside = |corner: &DVec3| core.x0 + 0.5 < corner.x && corner.x < core.x1 - 0.5;
        let flaps = chain(net, tab).filter(|&flap| {
            !is_strip(&net.panels[flap]) && solid.corners[flap].iter().any(is_inside)
        });
        let outline = |panel: usize| {
            let mut corners: Vec<Point> = Vec::new();
            for corner in solid.corners[panel].iter().copied().map(end_on) {
                corners.extend(
                    corners.iter().all(|known| known.distance(corner) > 1e-6).then_some(corner),
                );
            }
            let hinges = chain(net, panel)
                .filter_map(|link| hinges.iter().position(|hinge| hinge.0 == link))
                .collect();
            Outline { panel, corners, hinges }
        };
        let outlines = strips.iter().copied().chain(flaps).map(outline).collect();

        let top = |panel: &usize| net.panels[*panel].bounds().y0;
        let outermost = strips.iter().copied().min_by(|a, b| top(a).total_cmp(&top(b))).unwrap();
        let edge = solid.poses[outermost].transform_point3(DVec3::new(0.0, top(&outermost), 0.0));
        Self { net, outlines, hinges, seam: (end_on(edge), outermost) }
    }

    fn placing(&self, hinges: &[usize], turns: &Turns) -> Affine {
        let turn = |&hinge: &usize| {
            Affine::rotate_about(turns[hinge] * self.hinges[hinge].2, self.hinges[hinge].1)
        };
        hinges.iter().map(turn).fold(Affine::IDENTITY, |nearer, further| further * nearer)
    }

    fn outline_of(&self, panel: usize) -> usize {
        self.outlines.iter().position(|outline| outline.panel == panel).unwrap()
    }

    /// Follows one push until the stick jams or gapes.
    fn gape(&self, card: Card, push: Turns) -> f64 {
        let (mut turns, mut widest, mut effort) = ([0.0; HINGES], 0.0, 1.0_f64);
        for _ in 0..1000 {
            let placings: Vec<Affine> =
                self.outlines.iter().map(|outline| self.placing(&outline.hinges, &turns)).collect();
            let placed = |(outline, &placing): (&Outline, &Affine)| {
                outline.corners.iter().map(|&at| placing * at).collect()
            };
            let shapes: Vec<Vec<Point>> = self.outlines.iter().zip(&placings).map(placed).collect();

            let edge = placings[self.outline_of(self.seam.1)] * self.seam.0;
            let under =
                edges(&shapes[self.outline_of(self.net.with_role(Role::Core).next().unwrap().0)]);
            widest = under
                .map(|under| nearest_on(under, edge).distance(edge) - card.thickness)
                .fold(widest, f64::max);

            let pivots: Vec<Point> = self
                .hinges
                .iter()
                .map(|hinge| placings[self.outline_of(hinge.0)] * hinge.1)
                .collect();
            let contacts = self.contacts(card, &shapes, &pivots);
            // Where the card gives only a little, the push is made harder, until it takes a full
            // stride again.
            effort = (effort * 2.0).min(MOST_EFFORT);
            let mut stride = allowed(push.map(|turn| turn * effort), &contacts);
            while effort > 1.0 && dot(&stride, &stride).sqrt() > 2.0 * STRIDE {
                effort /= 2.0;
                stride = allowed(push.map(|turn| turn * effort), &contacts);
            }
            if widest >= GAPE || dot(&stride, &push) < STRIDE * STRIDE / 200.0 {
                break;
            }
            turns = std::array::from_fn(|hinge| turns[hinge] + stride[hinge]);
        }
        widest
    }

    /// Each corner that is near another panel: the room between them, and how fast each hinge
    /// widens it.
    fn contacts(&self, card: Card, shapes: &[Vec<Point>], pivots: &[Point]) -> Vec<(f64, Turns)> {
        let mut contacts = Vec::new();
        for (a, corners) in self.outlines.iter().zip(shapes) {
            for (b, shape) in self.outlines.iter().zip(shapes) {
                if a.hinges == b.hinges || joined(self.net, a.panel, b.panel) {
                    continue;
                }
                let sides = edges(shape).take(if shape.len() == 2 { 1 } else { shape.len() });
                for (corner, side) in
                    sides.flat_map(|side| corners.iter().map(move |&corner| (corner, side)))
                {
                    let apart: Vec2 = corner - nearest_on(side, corner);
                    if apart.hypot2() > NEAR * NEAR {
                        continue;
                    }
                    let rates: Turns = std::array::from_fn(|hinge| {
                        let moves = f64::from(a.hinges.contains(&hinge))
                            - f64::from(b.hinges.contains(&hinge));
                        moves
                            * self.hinges[hinge].2
                            * (corner - pivots[hinge]).cross(apart.normalize())
                    });
                    if dot(&rates, &rates) > 1e-12 {
                        contacts.push((apart.length() - card.thickness, rates));
                    }
                }
            }
        }
        contacts
    }
}
