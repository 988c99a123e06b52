use super::options::Yut;
use super::pieces::Arrangement;
use super::plan::Plan;
use super::roads::{Form, MIDDLE, ROUTES, START, Station};
use super::sizes::{PIECE_WIDTH, STICK, piece, station_radius};
use super::throws::THROWS;
use super::{labels, roads, tally};
use crate::base::audience::in_english;
use crate::base::finding::Place;
use crate::base::geometry::{Affine, BezPath, Point, Shape, shift};
use crate::base::host::NoHost;
use crate::base::inputs::Inputs;
use crate::draw::scene::{Glyph, Item};
use crate::kit::options::every_option;
use crate::kit::request::{Purpose, Request};
use crate::options::check::Checker;
use crate::options::values::Values;
use crate::paper::stick::design::{Card, Design};
use crate::paper::stick::proof::claims;
use crate::paper::stick::proof::finished::{Fault, faults};

#[test]
fn the_four_routes_take_11_16_16_and_20_steps() {
    let routes = ROUTES.map(roads::route);
    assert_eq!(routes.each_ref().map(|route| route.len() - 1), [11, 16, 16, 20]);
    for step in routes.iter().flat_map(|route| route.windows(2)) {
        assert!(roads::links().any(|link| [link.from, link.to] == step));
    }
    assert!(Station::all().all(|station| routes.iter().any(|route| route.contains(&station))));
    assert_eq!(Station::all().count(), 29);
}

#[test]
fn only_a_stop_changes_road_and_the_third_corner_is_no_way_in() {
    let after_centre = |route: Vec<Station>| {
        route.into_iter().skip_while(|&station| station != MIDDLE).nth(1).unwrap().name()
    };
    assert_eq!(after_centre(roads::route(&[Station(5)])), "속윷");
    assert_eq!(after_centre(roads::route(&[Station(5), MIDDLE])), "사려");
    assert_eq!(roads::route(&[Station(15)]), roads::route(&[]));
    let junctions: Vec<&str> =
        Station::all().filter(|station| station.is_junction()).map(Station::name).collect();
    assert_eq!(junctions, ["모", "뒷모", "찌모", "참먹이", "방"]);
}

#[test]
fn the_start_is_bottom_right_and_the_road_runs_anticlockwise() {
    for form in [Form::Square, Form::Round] {
        let quadrant = |number| Station(number).position(form).to_vec2();
        let signs =
            [20, 5, 10, 15].map(|number| (quadrant(number).x > 0.0, quadrant(number).y > 0.0));
        assert_eq!(signs, [(true, true), (true, false), (false, false), (false, true)]);
        assert!(MIDDLE.position(form).distance(Point::ZERO) < 1e-9);
    }
}

#[test]
fn a_standing_piece_fits_its_station_and_clears_the_next() {
    assert!(piece(PIECE_WIDTH).footprint().to_vec2().length() / 2.0 <= station_radius());
    for form in [Form::Square, Form::Round] {
        let plans: Vec<Plan> =
            (120..=203).filter_map(|side| Plan::new(form, side.into())).collect();
        assert!(plans.len() > 20);
        for (plan, a) in plans.iter().flat_map(|plan| Station::all().map(move |a| (plan, a))) {
            assert!(Station::all().filter(|&b| b > a).all(|b| plan.gap(a, b) > 0.0));
        }
    }
}

#[test]
fn a_teams_pieces_stand_in_each_of_its_areas_without_touching() {
    let rooms = [(196.4, 252.9), (202.3, 235.3), (243.4, 319.9), (283.4, 375.9), (169.4, 221.3)];
    for (width, room) in
        (20..=120).flat_map(|halves| rooms.map(|room| (f64::from(halves) / 2.0, room)))
    {
        for (count, is_roomy) in [(4, false), (4, true), (8, false)] {
            let card = Arrangement::new(width, count, room.into(), is_roomy).card;
            let [waiting, home] = card.rooms();
            assert!(card.size.width <= room.0 && card.size.height <= room.1, "{width} in {room:?}");
            assert!(
                !waiting.overlaps(home) && card.size.to_rect().contains_rect(waiting.union(home))
            );
            for area in [waiting, home] {
                let places = card.places(area);
                assert_eq!(places.len(), 4);
                for (index, place) in places.iter().enumerate() {
                    let round = place.inflate(1.0, 1.0);
                    assert!((place.size() - piece(width).footprint()).to_vec2().length() < 1e-9);
                    assert!(area.contains_rect(round), "{width} in {room:?}");
                    assert!(places[..index].iter().all(|other| !other.overlaps(round)));
                }
            }
        }
    }
}

/// Every label's ink is inside its own station. Stations do not touch, so labels cannot overlap.
#[test]
fn names_and_missions_stay_inside_their_stations() {
    let texts =
        ["노래 한 곡", "🐸", "Sing a song and then hop twice", "Supercalifragilistic", "W", "춤"];
    let missions: Vec<String> =
        (1..=29).map(|number| format!("{number}={}", texts[number % texts.len()])).collect();
    for (lang, names, missions) in [
        ("ko", true, &missions[..]),
        ("fi", true, &missions),
        ("en", false, &missions),
        ("en", true, &[]),
    ] {
        let json = serde_json::json!({
            "version": 1,
            "lang": lang,
            "station-names": names,
            "station": missions,
        });
        let (values, findings) = (
            &Values::from_json(json, &Place::Named(String::new()), &every_option()).unwrap(),
            &mut Default::default(),
        );
        let request = Request::check(values, Purpose::Kit, &mut Inputs::new(&NoHost), findings);
        let cx = request.setup.cx();
        let game = Yut::check(&mut Checker { values, findings, text: &cx.text });
        let labels = labels::on_stations(&game, cx);
        assert_eq!(labels.len(), 29);
        for (station, label) in labels {
            let mut boxes = Vec::new();
            label.drawing.visit(
                shift(label.size.to_rect().center()).inverse(),
                &mut |item, placing| {
                    let Item::Text(run) = item else { return };
                    let outline = |glyph: &Glyph| {
                        placing
                            * shift(glyph.at)
                            * Affine::scale(run.em)
                            * &*run.face.outline(glyph.id)
                    };
                    let ink: BezPath = run.glyphs.iter().flat_map(outline).collect();
                    let reach = ink
                        .iter()
                        .filter_map(|element| element.end_point())
                        .map(|point| point.distance(Point::ZERO))
                        .fold(0.0, f64::max);
                    assert!(
                        reach < station_radius() - 1.0,
                        "{station:?} in {lang} reaches {reach}"
                    );
                    boxes.push(ink.bounding_box().inset(-0.1));
                },
            );
            assert!(
                boxes.iter().enumerate().all(|(i, a)| boxes[..i].iter().all(|b| !a.overlaps(*b))),
                "{station:?} in {lang}"
            );
        }
    }
}

#[test]
fn stations_are_found_by_any_name() {
    assert_eq!(
        ["13", "찌걸", "JJIGEOL"].map(|typed| Station::parse(typed).unwrap()),
        [Station(13); 3]
    );
    assert_eq!(Station::parse("start").unwrap(), START);
    assert!(in_english(&Station::parse("찌골").unwrap_err()).contains("찌걸"));
    assert!(Station::parse("0").is_err() && Station::parse("30").is_err());
}

#[test]
fn the_odds_of_fair_sticks_are_binomial() {
    assert_eq!(THROWS.map(|throw| throw.chance(0.5) * 16.0), [4.0, 6.0, 4.0, 1.0, 1.0]);
    assert!((THROWS[3].chance(0.6) - 0.1296).abs() < 1e-9);
}

#[test]
fn the_stick_folds_in_every_card() {
    claims::assert_folds_in_every_card(&STICK, 7.0);
}

#[test]
fn the_fold_checks_catch_known_mistakes() {
    claims::assert_known_mistakes_are_caught(&STICK);
    let (half_hexagon, card) = (
        Design { belly: 22.0, top: 11.0, shoulder: 5.5, height: 9.53, tab: 10.0, ..STICK },
        Card::of_weight(180),
    );
    assert_eq!(faults(&half_hexagon.net(card), card), [Fault::RestsOnSlope]);
}

#[test]
fn the_stick_has_a_way_in() {
    claims::assert_has_a_way_in(&STICK);
}

#[test]
fn the_stick_has_no_way_out() {
    claims::assert_has_no_way_out(&STICK);
}

#[test]
fn the_stick_has_room_for_error() {
    claims::assert_has_room_for_error(&STICK);
}

#[test]
fn the_tally_page_and_the_manual_speak_of_the_stick_in_the_simulation() {
    claims::assert_is_the_one_thrown(&STICK);
    let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/sticks.md"));
    let row = manual.lines().find(|line| line.starts_with("| Belly up, on a blanket")).unwrap();
    let range: Vec<f64> = row.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    assert!((range[0]..=range[1]).contains(&tally::PAPER), "{row}");
}

#[test]
#[ignore = "prints the manual's figures"]
fn measure_the_stick() {
    claims::measure("Yut Nori", &STICK);
}
