//! The board: the squares, with each player's strip for captured pieces behind their back row.

use super::grid::{self, RIM};
use super::professions::{Piece, Shade};
use super::squares::Zone;
use super::tile::{self, SQUARE, TILE};
use crate::colour::Colour;
use crate::craft::{Kit, Team};
use crate::geom::{Size, rect};
use crate::part::{BOTTOM, CENTRE, LEFT, Part, TOP};
use crate::press::{Press, Sheets};
use crate::scene::Drawing;
use crate::sheet::too_small;
use crate::style::{INDIGO, Pen, RED, TEXT, WHITE};

const GRID: f64 = 9.0 * SQUARE + 2.0 * RIM;
const NAMEPLATE: f64 = 36.0;
const EDGE: f64 = 2.0;

pub(super) fn sheets(press: &Press, kit: &Kit) -> Sheets {
    // Two rows of captured pieces on each side leave Letter no room for a tall heading.
    let (pen, frame) = (press.pen(), press.plain().compact(press.title()));
    let room = frame.room();
    let strip = Size::new(room.width, ((room.height - GRID) / 2.0 - 0.4).min(2.0 * TILE + 9.0));
    if room.width < GRID || strip.height < TILE + EDGE {
        return Err(too_small(pen.say("board.title")));
    }
    let middle = room.to_rect().center();
    let mut drawing = Drawing::sharing(pen.art("board", || {
        let mut drawing = Drawing::new();
        drawing.put(&grid::grid(pen, SQUARE, true, |piece| set_up_mark(pen, piece)), middle, CENTRE);
        let (key, beside) = (zone_key(pen).on_its_side(), (room.width + GRID) / 4.0);
        if room.width - GRID > 2.0 * key.size.width + 1.0 {
            drawing.put(&key, (middle.x + beside, middle.y), CENTRE);
            drawing.put(&key.upside_down(), (middle.x - beside, middle.y), CENTRE);
        }
        drawing
    }));
    let reach = (room.height / 2.0).min(GRID / 2.0 + strip.height + 2.0);
    for (team, side) in kit.teams.iter().zip(["board.side.near", "board.side.far"]) {
        // A player from a roster is a pupil, whose name --no-members keeps off the kit.
        let hidden = (!press.members && !team.members.is_empty()).then(|| Team { name: String::new(), ..team.clone() });
        let strip = captured(pen, hidden.as_ref().unwrap_or(team), side, strip);
        match team.seat {
            0 => drawing.put(&strip, (middle.x, middle.y + reach), BOTTOM),
            _ => drawing.put(&strip.upside_down(), (middle.x, middle.y - reach), TOP),
        };
    }
    Ok(press.board(&frame, drawing))
}

/// Faint, so that an empty square is never taken for a piece. Black is a filled disc and red a ring.
fn set_up_mark(pen: Pen<'_>, piece: Piece) -> Part {
    let faint = |colour: Colour, share: f64| pen.ink.tone(WHITE.mix(colour, share));
    let (colour, filled) = match piece.shade {
        Some(Shade::Red) => (RED, false),
        shade => (TEXT, shade.is_some()),
    };
    tile::disc(
        pen,
        piece.profession.han,
        10.0,
        faint(colour, if filled { 0.13 } else { 0.0 }),
        faint(colour, if filled { 0.13 } else { 0.35 }),
        faint(colour, 0.5),
    )
}

fn zone_key(pen: Pen<'_>) -> Part {
    let entry =
        |(zone, key): (Zone, &str)| Part::row([grid::zone(pen, zone, 6.5), pen.phrase(key, pen.body(8.0))], 1.8, 0.5);
    Part::row(
        [(Zone::Field, "zone.field"), (Zone::Water, "zone.water"), (Zone::Hill, "zone.hill")].map(entry),
        9.0,
        0.5,
    )
}

/// A player's emblem and name on their colour.
pub(super) fn nameplate(pen: Pen<'_>, team: &Team, size: Size) -> Part {
    let (plate, mut drawing) = (size.to_rect(), Drawing::new());
    team.cloth(pen, &mut drawing, plate);
    drawing.stroke(plate, pen.ink.stroke(INDIGO, 0.3));
    let name = team.name_on_cloth(pen, 13.0, Size::new(size.width - 4.0, (size.height * 0.3).max(7.5)));
    let badge = team.badge(pen, (size.height - name.size.height - 5.0).min(19.0).floor());
    drawing.put(&Part::column([badge, name], 1.6, 0.5), plate.center(), CENTRE);
    Part::new(size, drawing)
}

fn captured(pen: Pen<'_>, team: &Team, side: &str, size: Size) -> Part {
    let mut drawing = Drawing::sharing(pen.art(&format!("strip {}", team.look()), || {
        let (tray, mut drawing) = (rect(NAMEPLATE, 0.0, size.width - NAMEPLATE, size.height), Drawing::new());
        drawing.fill(tray, pen.ink.wash(WHITE.mix(team.colour, 0.08)));
        team.cloth(pen, &mut drawing, rect(tray.x0, tray.y1 - EDGE, tray.width(), EDGE));
        drawing.stroke(tray, pen.ink.stroke(INDIGO, 0.3));
        let words =
            Part::column([pen.phrase(side, pen.strong(13.0)), pen.phrase("board.captured", pen.quiet(9.0))], 0.5, 0.5);
        drawing.put(&words, tray.center() - (0.0, EDGE / 2.0), CENTRE);
        drawing
    }));
    drawing.put(&nameplate(pen, team, Size::new(NAMEPLATE, size.height)), (0.0, size.height / 2.0), LEFT);
    Part::new(size, drawing)
}
