//! The board: roads, stations, the teams' houses and the chart of throws.

use super::options::Yut;
use super::plan::Plan;
use super::roads::{Form, MIDDLE, START, Station};
use super::stations::{Junction, Ornament, StationFace};
use super::{chart, house, labels, roads};
use crate::base::geometry::{
    Affine, BezPath, Circle, Point, Shape, Size, TOLERANCE, polyline, shift, turn,
};
use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, BOTTOM, Block, CENTRE, TOP};
use crate::draw::context::Context;
use crate::draw::motif;
use crate::draw::scene::{Drawing, Stroke};
use crate::draw::theme::Tone;
use crate::games::setup::Setup;
use crate::paper::sheet::chrome::Heading;
use crate::paper::sheet::frame::{Frame, Sheets, too_small};
use crate::paper::sheet::pack::Gaps;
use crate::teams::team::Kit;

const ROAD_WIDTH: f64 = 6.0;
const GAP: f64 = 3.0;

pub(super) fn sheets(game: &Yut, setup: &Setup, frame: Frame<'_>, kit: &Kit) -> Sheets {
    let (cx, room) = (setup.cx(), frame.room());
    let notes = labels::legend(game, cx, room.width);
    // The legend shares the sheet if the board can spare the room, and otherwise follows it.
    let legend = Block::column(notes.clone(), 1.0, Align::Start);
    let side_with = |below: f64| room.width.min(room.height - chart::LEAST_HEIGHT - GAP - below);
    let shares = !notes.is_empty()
        && side_with(legend.size.height + GAP)
            >= room.width.min(if game.form == Form::Round { 190.0 } else { 182.0 });
    let below = if shares { legend.size.height + GAP } else { 0.0 };
    let side = side_with(below);
    let plan = Plan::new(game.form, game.sizes, side)
        .ok_or_else(|| too_small(cx.say(Key("board-title"))))?;
    let chart_height = (room.height - side - below - GAP * 2.0).clamp(chart::LEAST_HEIGHT, 44.0);
    let spare = room.height - side - below - chart_height - GAP;
    let middle = shift((room.width / 2.0, side / 2.0 + spare * 0.35));

    let layout = Layout { room, middle, chart_height, legend_height: shares.then_some(below) };
    let mut drawing = Drawing::sharing(cx.worded_art((game, plan, layout), without_teams));
    // Two teams face each other; more follow the road round.
    let sides: &[usize] = if kit.teams.len() == 2 { &[0, 2, 1, 3] } else { &[0, 1, 2, 3] };
    for (seat, &side) in sides.iter().enumerate() {
        let yard = match kit.teams.get(seat) {
            Some(team) => house::house(cx, &plan, team, setup.members),
            None => house::clouds(cx, &plan),
        };
        drawing.place(middle * turn(-90.0 * side as f64), yard);
    }
    let mut sheets = setup.board(&frame, drawing);
    if !notes.is_empty() && !shares {
        sheets.extend(frame.sheets(
            Heading::of(cx, Key("missions-title"), Key("missions-note")),
            notes,
            Gaps { least: 2.0, most: 8.0 },
            &[],
        )?);
    }
    Ok(sheets)
}

/// Where the board, the chart of throws and the legend go on the sheet.
#[derive(Debug, Clone, Copy)]
struct Layout {
    room: Size,
    middle: Affine,
    chart_height: f64,
    /// With the gap under it, if the legend shares the sheet.
    legend_height: Option<f64>,
}

fn without_teams(cx: Context<'_>, (game, plan, layout): (&Yut, Plan, Layout)) -> Drawing {
    let (Layout { room, chart_height, .. }, mut drawing) = (layout, Drawing::new());
    drawing.place(layout.middle, playing_field(game, cx, &plan));
    let chart = chart::chart(game, cx, Size::new(room.width, chart_height));
    drawing.put(&chart, (room.width / 2.0, room.height), BOTTOM);
    if let Some(height) = layout.legend_height {
        let legend = Block::column(labels::legend(game, cx, room.width), 1.0, Align::Start);
        drawing.put(&legend, (room.width / 2.0, room.height - chart_height - height), TOP);
    }
    drawing
}

fn playing_field(game: &Yut, cx: Context<'_>, plan: &Plan) -> Drawing {
    let mut drawing = Drawing::new();
    let arrows = paint_roads(cx, plan, &mut drawing);
    // A ring leaves its corners to the clouds.
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .into_iter()
        .filter(|_| plan.form == Form::Round)
    {
        let corner = shift((x * plan.reach * 0.95, y * plan.reach * 1.03))
            * Affine::scale_non_uniform(-x, 1.0);
        drawing.share(corner, cx.art(plan.reach * 0.32, |cx, width| motif::cloud(cx.ink, width)));
    }
    let labels = labels::on_stations(game, cx);
    for station in Station::all() {
        let (circle, label) = (plan.circle(station), labels.get(&station));
        let junction = station.is_junction().then(|| Junction {
            petals: match station {
                START => Tone::Accent,
                MIDDLE => Tone::Trim,
                _ => Tone::Secondary,
            },
            ornament: label.is_none().then_some(if station == MIDDLE {
                Ornament::Taegeuk
            } else {
                Ornament::Blossom
            }),
            is_start: station == START,
            radius: circle.radius,
        });
        let face = StationFace {
            radius: plan.sizes.station,
            has_mission: game.missions.contains_key(&station),
            junction,
        };
        drawing.share(shift(circle.center), cx.art(face, |cx, face| face.draw(cx.ink)));
        if let Some(label) = label {
            drawing.put(label, circle.center, CENTRE);
        }
    }
    drawing.append(arrows);
    drawing
}

/// Returns the arrows, which go on top: where stations are close, they overlap the rims to stay
/// large enough.
fn paint_roads(cx: Context<'_>, plan: &Plan, drawing: &mut Drawing) -> Drawing {
    let mut arrows = Drawing::new();
    for (shortcut, edge, ground, arrow) in [
        (true, cx.ink.of(Tone::Accent).mix(Colour::WHITE, 0.5), Tone::Warm, Tone::Accent),
        (false, cx.ink.of(Tone::Rule), Tone::Soft, Tone::Primary),
    ] {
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
        drawing.stroke(road.clone(), cx.ink.stroke(edge, ROAD_WIDTH + 0.5));
        drawing.stroke(road, Stroke::new(cx.ink.wash(ground), ROAD_WIDTH));
        let heads = links().flat_map(|(from, to)| {
            let way = (to.center - from.center).normalize();
            let gap = from.center.distance(to.center) - from.radius - to.radius;
            let length = (gap - 0.7).clamp(3.6, 4.2);
            let bulge = if plan.form == Form::Round && !shortcut {
                way.turn_90() * plan.reach * 0.012
            } else {
                kurbo::Vec2::ZERO
            };
            motif::arrowhead(
                from.center + way * (from.radius + (gap + length) / 2.0) + bulge,
                way,
                length,
            )
        });
        arrows.paint(
            heads.collect::<BezPath>(),
            cx.ink.dark(arrow),
            Stroke::new(cx.ink.wash(ground), 0.2),
        );
    }
    arrows
}
