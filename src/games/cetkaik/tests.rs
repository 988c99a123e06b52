//! Holds the game's data against the cetkaik crates, which implement the same rules independently.

use std::collections::BTreeSet;

use cetkaik_fundamental::{AbsoluteSide, Color, ColorAndProf, Profession as Their};
use cetkaik_naive_representation::{CetkaikNaive, absolute, relative};
use cetkaik_yhuap_move_candidates::{
    calculate_movable_positions_for_either_side, is_tam_hue_relative,
};
use proptest::prelude::*;

use super::hands::{EXAMPLE, HANDS, MULTIPLIERS, STEPPING, WILDCARD_EXAMPLE};
use super::professions::{Moves, PROFESSIONS, Piece, Profession, Reach, Shade};
use super::squares::{COLUMNS, ROWS, Square, Zone};
use super::stick::STICK;
use super::{hands, pieces};
use crate::base::seeded::seeded;
use crate::paper::stick::proof::claims;

fn theirs(piece: Piece) -> ColorAndProf {
    use Their::*;
    let kinds = [Nuak1, Kauk2, Gua2, Kaun1, Dau2, Maun1, Kua2, Tuk2, Uai1, Io];
    let prof = kinds
        .into_iter()
        .find(|kind| format!("{kind:?}").to_lowercase() == piece.profession.romanised)
        .unwrap();
    assert_eq!(cetkaik_fundamental::serialize_prof(prof), piece.profession.han);
    ColorAndProf {
        color: if piece.shade == Some(Shade::Red) { Color::Kok1 } else { Color::Huok2 },
        prof,
    }
}

#[test]
fn the_set_up_and_the_zones_match() {
    let (board, mut count) = (absolute::yhuap_initial_board(), 0);
    for square in Square::all() {
        let coord =
            absolute::parse_coord(&format!("{}{}", COLUMNS[square.column], ROWS[square.row]))
                .unwrap();
        let ours = square.starts_with().map(|piece| match piece.shade {
            None => absolute::Piece::Tam2,
            Some(_) => {
                let ColorAndProf { color, prof } = theirs(piece);
                absolute::Piece::NonTam2Piece {
                    color,
                    prof,
                    side: if square.is_far() { AbsoluteSide::ASide } else { AbsoluteSide::IASide },
                }
            }
        });
        assert_eq!(ours.as_ref(), board.0.get(&coord), "{square:?}");
        count += usize::from(ours.is_some());
        assert_eq!(
            matches!(square.zone(), Some(Zone::Water | Zone::Hill)),
            absolute::is_water(coord)
        );
        let is_field = is_tam_hue_relative::<CetkaikNaive>(
            [square.row, square.column],
            relative::Board([[None; 9]; 9]),
            false,
        );
        assert_eq!(matches!(square.zone(), Some(Zone::Field | Zone::Hill)), is_field);
    }
    assert_eq!(count, 49);
    assert_eq!([Shade::Red, Shade::Black].map(|shade| pieces::set(shade).len()), [24, 24]);
}

type Squares = BTreeSet<[usize; 2]>;

/// Where some moves lead, as the key to the diagrams explains them: by steps and jumps, then by
/// rays.
fn reached(moves: Moves, from: [usize; 2], occupied: &Squares) -> (Squares, Squares) {
    let (mut near, mut far) = (Squares::new(), Squares::new());
    for (reach, &(right, forward)) in
        moves.iter().flat_map(|(reach, offsets)| offsets.iter().map(move |offset| (reach, offset)))
    {
        let at = |right: i8, forward: i8| {
            Some([
                from[0].checked_add_signed((-forward).into())?,
                from[1].checked_add_signed(right.into())?,
            ])
            .filter(|to| to[0] < 9 && to[1] < 9)
        };
        let ray = |first: i8, may_pass: usize| {
            let line: Vec<_> = (first..9).map_while(|n| at(right * n, forward * n)).collect();
            (0..line.len())
                .filter(|&i| {
                    line[..i].iter().filter(|square| occupied.contains(*square)).count() <= may_pass
                })
                .map(|i| line[i])
                .collect::<Vec<_>>()
        };
        let blocked = at(right / 2, forward / 2)
            .is_some_and(|between| between != from && occupied.contains(&between));
        match reach {
            Reach::Step => near.extend(at(right, forward).filter(|_| !blocked)),
            Reach::Jump => near.extend(at(right, forward)),
            Reach::Ray => far.extend(ray(1, 0)),
            Reach::SkipRay => far.extend(ray(2, 0)),
            Reach::HopRay => far.extend(ray(1, 1)),
        }
    }
    (near, far)
}

fn assert_moves_as_the_crates_say(profession: &Profession, square: Square, others: &Squares) {
    let from = [square.row, square.column];
    let occupied: Squares = others.iter().copied().filter(|other| *other != from).collect();
    let on_board = |code: char, side| {
        let prof = theirs(Piece::new(Shade::Red, code)).prof;
        relative::Piece::NonTam2Piece { color: Color::Kok1, prof, side }
    };
    let mut board = relative::Board([[None; 9]; 9]);
    for [row, column] in &occupied {
        board.0[*row][*column] = Some(on_board('P', relative::Side::Downward));
    }
    let mover = on_board(profession.code, relative::Side::Upward);
    let expected =
        calculate_movable_positions_for_either_side::<CetkaikNaive>(from, mover, board, false);
    let in_field = matches!(square.zone(), Some(Zone::Field | Zone::Hill));
    let moves = if in_field { profession.in_field } else { profession.normal };
    let expected = (expected.finite.into_iter().collect(), expected.infinite.into_iter().collect());
    assert_eq!(
        reached(moves, from, &occupied),
        expected,
        "{} from {square:?}",
        profession.romanised
    );
}

fn assert_scores_as_the_crates_say(set: &[Piece]) {
    let held: Vec<_> = set.iter().copied().map(theirs).collect();
    let expected = cetkaik_calculate_hand::calculate_hands_and_score_from_pieces(&held).unwrap();
    let ours = (hands::total(set), hands::made_by(set).len());
    assert_eq!(ours, (expected.score, expected.hands.len()), "{:?}", expected.hands);
}

#[test]
fn each_hand_alone_scores_as_the_crates_say() {
    for (hand, first) in HANDS.iter().flat_map(|hand| [(hand, Shade::Red), (hand, Shade::Black)]) {
        let shades = [first].into_iter().chain(std::iter::repeat(Shade::Red));
        let set = shades.zip(hand.needs.chars()).map(|(shade, code)| Piece::new(shade, code));
        assert_scores_as_the_crates_say(&set.collect::<Vec<_>>());
    }
}

fn whole_box() -> Vec<Piece> {
    [pieces::set(Shade::Red), pieces::set(Shade::Black)].concat()
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_profession_moves_as_the_crates_say_from_every_square(
        others in prop::collection::btree_set([0..9_usize, 0..9_usize], 0..30),
    ) {
        for (profession, square) in Square::all().flat_map(|at| PROFESSIONS.iter().zip([at; 10])) {
            assert_moves_as_the_crates_say(profession, square, &Squares::new());
            assert_moves_as_the_crates_say(profession, square, &others);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_captures_score_as_the_crates_say(set in prop::sample::subsequence(whole_box(), 0..22)) {
        assert_scores_as_the_crates_say(&set);
    }
}

#[test]
fn the_printed_examples_come_out_as_the_source_has_them() {
    let total = |codes| hands::total(&Piece::list(codes).flatten().collect::<Vec<_>>());
    let stages = [total(EXAMPLE[0]), total(EXAMPLE[1]), STEPPING.points];
    assert_eq!(std::array::from_fn(|stage| stages[stage] * MULTIPLIERS[stage]), [3, 16, -20]);
    assert_eq!(WILDCARD_EXAMPLE.map(total), [10, 8]);
}

#[test]
fn the_stick_folds_in_every_card() {
    claims::assert_folds_in_every_card(&STICK, 6.0);
    claims::assert_known_mistakes_are_caught(&STICK);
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
fn the_stick_is_six_millimetres_high_and_is_the_one_in_the_simulation() {
    assert!(claims::height(&STICK) >= 6.0);
    claims::assert_is_the_one_thrown(&STICK);
}

#[test]
#[ignore = "prints the manual's figures"]
fn measure_the_stick() {
    claims::measure("Cetkaik", &STICK);
}
