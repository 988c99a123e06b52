//! The board: roads, stations, the teams' houses and the chart of throws.

use super::options::Yut;
use super::roads::{self, CENTRE, Form, START, Station};
use super::{chart, house, labels};
use crate::craft::Kit;
use crate::geom::{Affine, BezPath, Circle, Point, Shape, Size, TOLERANCE, polyline, shift, turn};
use crate::part::{BOTTOM, Part, TOP};
use crate::press::{Press, Sheets};
use crate::scene::{Drawing, Stroke};
use crate::sheet::{Gaps, Heading, too_small};
use crate::style::{CREAM, GOLD, INDIGO, JADE, PALE_JADE, PALE_RED, PALE_WOOD, Pen, RED, SAND, WHITE, motif};

/// A standing piece, 18 × 12 mm, is 10.8 mm from its middle to a corner.
pub(super) const STATION_RADIUS: f64 = 11.1;
const ROAD_WIDTH: f64 = 6.0;
const GAP: f64 = 3.0;

/// Where everything is on a board of one size, about its centre.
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
        let (reach, largest) = match form {
            Form::Square => (side / 2.0 - 15.0, 14.8),
            Form::Round => (side / 2.0 - STATION_RADIUS - 0.4, 13.4),
        };
        let pitch = START.position(form).distance(Station(1).position(form)) * reach;
        let junction_radius = (pitch - STATION_RADIUS - 0.6).min(largest);
        (junction_radius >= 12.4 && reach >= 68.0).then_some(Self { form, reach, junction_radius })
    }

    pub fn circle(&self, station: Station) -> Circle {
        let radius = if station.is_junction() { self.junction_radius } else { STATION_RADIUS };
        Circle::new(Affine::scale(self.reach) * station.position(self.form), radius)
    }
}

pub(super) fn sheets(game: &Yut, press: &Press, kit: &Kit) -> Sheets {
    let (pen, room) = (press.pen(), press.plain().room());
    let notes = labels::legend(game, pen, room.width);
    // The legend shares the sheet if the board can spare the room, and otherwise follows it.
    let legend = Part::column(notes.clone(), 1.0, 0.0);
    let side_with = |below: f64| room.width.min(room.height - chart::LEAST_HEIGHT - GAP - below);
    let shares = !notes.is_empty()
        && side_with(legend.size.height + GAP) >= room.width.min(if game.form == Form::Round { 190.0 } else { 182.0 });
    let below = if shares { legend.size.height + GAP } else { 0.0 };
    let side = side_with(below);
    let plan = Plan::new(game.form, side).ok_or_else(|| too_small(pen.say("board.title")))?;
    let chart_height = (room.height - side - below - GAP * 2.0).clamp(chart::LEAST_HEIGHT, 44.0);
    let spare = room.height - side - below - chart_height - GAP;
    let middle = shift((room.width / 2.0, side / 2.0 + spare * 0.35));

    let mut drawing = Drawing::sharing(pen.art("board", || {
        let mut drawing = Drawing::new();
        drawing.place(middle, playing_field(game, pen, &plan));
        let chart = chart::chart(game, pen, Size::new(room.width, chart_height));
        drawing.put(&chart, (room.width / 2.0, room.height), BOTTOM);
        if shares {
            drawing.put(&legend, (room.width / 2.0, room.height - chart_height - below), TOP);
        }
        drawing
    }));
    // Two teams face each other; more follow the road round.
    let sides: &[usize] = if kit.teams.len() == 2 { &[0, 2, 1, 3] } else { &[0, 1, 2, 3] };
    for (seat, &side) in sides.iter().enumerate() {
        let yard = match kit.teams.get(seat) {
            Some(team) => house::house(pen, &plan, team, press.members),
            None => house::clouds(pen, &plan),
        };
        drawing.place(middle * turn(-90.0 * side as f64), yard);
    }
    let mut sheets = press.board(&press.plain(), drawing);
    if !notes.is_empty() && !shares {
        sheets.extend(press.plain().sheets(
            Heading::of(pen, "missions"),
            notes,
            Gaps { least: 2.0, most: 8.0 },
            &[],
        )?);
    }
    Ok(sheets)
}

fn playing_field(game: &Yut, pen: Pen<'_>, plan: &Plan) -> Drawing {
    let mut drawing = Drawing::new();
    let arrows = paint_roads(pen, plan, &mut drawing);
    // A ring leaves its corners to the clouds.
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].into_iter().filter(|_| plan.form == Form::Round)
    {
        let corner = shift((x * plan.reach * 0.95, y * plan.reach * 1.03)) * Affine::scale_non_uniform(-x, 1.0);
        drawing.share(corner, pen.art("corner cloud", || motif::cloud(pen.ink, plan.reach * 0.32)));
    }
    let labels = labels::on_stations(game, pen);
    for station in Station::all() {
        let (circle, label) = (plan.circle(station), labels.get(&station));
        let tinted = game.missions.contains_key(&station);
        let kind = (
            station.is_junction(),
            station == START,
            station == CENTRE,
            label.is_some() && station.is_junction(),
            tinted,
        );
        drawing.share(
            shift(circle.center),
            pen.art(&format!("station {kind:?}"), || face(pen, station, circle.radius, label.is_some(), tinted)),
        );
        if let Some(label) = label {
            drawing.put(label, circle.center, crate::part::CENTRE);
        }
    }
    drawing.append(arrows);
    drawing
}

/// Returns the arrows, which go on top: where stations are close, they overlap the rims to stay large enough.
fn paint_roads(pen: Pen<'_>, plan: &Plan, drawing: &mut Drawing) -> Drawing {
    let mut arrows = Drawing::new();
    for (shortcut, edge, ground, arrow) in
        [(true, RED.mix(WHITE, 0.5), PALE_RED, RED), (false, SAND, PALE_WOOD, INDIGO)]
    {
        let links = || {
            roads::links()
                .filter(|link| link.shortcut == shortcut)
                .map(|link| (plan.circle(link.from), plan.circle(link.to)))
        };
        let road: BezPath = if plan.form == Form::Round && !shortcut {
            Circle::new(Point::ZERO, plan.reach).to_path(TOLERANCE)
        } else {
            links().flat_map(|(from, to)| polyline([from.center, to.center])).collect()
        };
        drawing.stroke(road.clone(), pen.ink.stroke(edge, ROAD_WIDTH + 0.5));
        drawing.stroke(road, Stroke::new(pen.ink.wash(ground), ROAD_WIDTH));
        let heads = links().flat_map(|(from, to)| {
            let way = (to.center - from.center).normalize();
            let gap = from.center.distance(to.center) - from.radius - to.radius;
            let length = (gap - 0.7).clamp(3.6, 4.2);
            let bulge = if plan.form == Form::Round && !shortcut {
                way.turn_90() * plan.reach * 0.012
            } else {
                kurbo::Vec2::ZERO
            };
            motif::arrowhead(from.center + way * (from.radius + (gap + length) / 2.0) + bulge, way, length)
        });
        arrows.paint(heads.collect::<BezPath>(), pen.ink.dark(arrow), Stroke::new(pen.ink.wash(ground), 0.2));
    }
    arrows
}

/// One station about the origin. A junction is a painted rosette, and its ornament gives way to a label.
fn face(pen: Pen<'_>, station: Station, radius: f64, labelled: bool, has_mission: bool) -> Drawing {
    let (ink, mut drawing) = (pen.ink, Drawing::new());
    let disc = |radius: f64| Circle::new(Point::ZERO, radius);
    let ground = ink.wash(if has_mission { PALE_JADE } else { WHITE });
    if !station.is_junction() {
        drawing.paint(disc(radius - 0.3), ground, ink.stroke(INDIGO, 0.6));
        drawing.stroke(disc(radius - 1.3), ink.stroke(GOLD, 0.2));
        return drawing;
    }
    let petals = if station == START {
        RED
    } else if station == CENTRE {
        GOLD
    } else {
        JADE
    };
    let fill = if station == START { ink.solid(petals) } else { ink.wash(petals) };
    drawing.paint(motif::rosette(radius - 0.3, 16), fill, ink.stroke(INDIGO, 0.5));
    drawing.paint(disc(10.5), if has_mission { ground } else { ink.wash(CREAM) }, ink.stroke(INDIGO, 0.5));
    if station == CENTRE && !labelled {
        drawing.append(motif::taegeuk(ink, 9.2));
    } else if !labelled {
        drawing.append(motif::blossom(ink, 7.0));
    }
    drawing
}
