use palette::{FromColor, Oklch};
use proptest::prelude::*;

use super::choose::complete;
use super::palettes::Palette;
use super::repair::{cube, repair};
use super::rgb::Colour;
use super::vision::{VIEWS, View, closest, pairs};
use crate::base::audience::in_english;
use crate::base::choice::Choice;
use crate::base::seeded::seeded;

fn any_colour() -> impl Strategy<Value = Colour> {
    any::<[u8; 3]>().prop_map(Colour)
}

#[test]
fn every_written_form_is_read() {
    for typed in ["#0072B2", "0072b2", " rgb(0, 114, 178) ", "RGB(0 114 178)", "＃0072b2"] {
        assert_eq!(Colour::parse(typed), Ok(Colour::hex(0x0072b2)), "{typed}");
    }
    assert_eq!(Colour::parse("f80"), Ok(Colour::hex(0xff8800)));
    assert_eq!(Colour::parse("Sky Blue"), Ok(Colour::hex(0x87ceeb)));
    assert_eq!(Colour::parse("rgb(100%,0%,0%)"), Ok(Colour::hex(0xff0000)));
    for typed in ["빨간색", "빨강색", "PUNAINEN"] {
        assert_eq!(Colour::parse(typed), Ok(Colour::hex(0xd7261e)), "{typed}");
    }
}

#[test]
fn what_is_not_a_colour_is_refused() {
    for typed in
        ["가", "가나", "+1+2+3", "#12345", "rgb(256,0,0)", "rgb(nan,0,0)", "rgb(1,2)", "색", ""]
    {
        assert!(Colour::parse(typed).is_err(), "{typed}");
    }
    assert!(in_english(&Colour::parse("bleu").unwrap_err()).contains("\"blue\""));
}

/// The expected values come from colorspacious 1.1.2.
#[test]
fn simulation_matches_outside_figures() {
    let inputs = [0xd55e00, 0x0072b2, 0x009e73, 0xf0e442, 0xff0000, 0x00ff00];
    for (view, outputs) in [
        (View::Protan, [0x817100, 0x5375b5, 0x9a9271, 0xf8dc23, 0x6d5f00, 0xffe500]),
        (View::Deutan, [0x9e8c00, 0x3b67b1, 0x8a8676, 0xfce34e, 0xa39000, 0xefd63a]),
        (View::Tritan, [0xeb4050, 0x008289, 0x009e92, 0xffd4c5, 0xff000f, 0x00f7d9]),
    ] {
        for (input, output) in inputs.into_iter().zip(outputs) {
            let (ours, theirs) = (view.see(Colour::hex(input)), Colour::hex(output));
            assert!(
                (0..3).all(|i| ours.0[i].abs_diff(theirs.0[i]) <= 1),
                "{view:?}: {ours} is not {theirs}"
            );
        }
    }
}

/// The distances come from colour-science's CIEDE2000, after its own simulation by Machado 2009.
#[test]
fn distance_and_contrast_match_outside_figures() {
    let pair = pairs(&[Colour::hex(0xd55e00), Colour::hex(0x009e73)])[0];
    for (view, expected) in VIEWS.into_iter().zip([54.36, 18.16, 20.47, 62.72, 3.56]) {
        assert!((pair.distance(view) - expected).abs() < 0.15, "{view:?}: {pair:?}");
    }
    assert!((Colour::hex(0x767676).contrast(Colour::WHITE) - 4.542).abs() < 1e-3);
    let extremes = pairs(&[Colour::BLACK, Colour::WHITE])[0];
    assert!(View::ALL.iter().all(|&view| (extremes.distance(view) - 100.0).abs() < 0.15));
}

#[test]
fn grey_stays_grey() {
    for level in 0..=255 {
        for view in VIEWS {
            assert_eq!(view.see(Colour([level; 3])), Colour([level; 3]), "{view:?}");
        }
    }
}

#[test]
fn the_default_four_are_far_apart() {
    for pair in pairs(&Palette::standard().colours) {
        for view in VIEWS {
            assert!(
                pair.distance(view) >= if view == View::Grey { 15.0 } else { 25.0 },
                "{pair:?}"
            );
        }
    }
}

#[test]
fn every_palette_has_four_colours_and_ours_are_distinct() {
    for palette in Palette::all() {
        assert_eq!(palette.colours.len(), 4);
        assert_eq!(
            closest(&palette.colours).unwrap().distinct(),
            palette.name != "okabe-ito",
            "{}",
            palette.name
        );
    }
}

#[test]
fn lettering_always_has_enough_contrast() {
    assert!(cube().all(|colour| colour.contrast(colour.lettering()) >= 4.5));
}

fn assert_is_repaired(set: &[Colour]) {
    let suggestion = repair(set);
    assert_eq!(suggestion.is_none(), closest(set).unwrap().distinct(), "{set:?}");
    assert!(closest(suggestion.as_deref().unwrap_or(set)).unwrap().distinct(), "{set:?}");
    assert_eq!(suggestion, repair(set));
}

#[test]
fn four_of_one_colour_are_repaired() {
    for colour in [0x000000, 0xffffff, 0xff0000, 0xffff00] {
        assert_is_repaired(&[Colour::hex(colour); 4]);
    }
}

#[test]
fn a_repair_moves_one_colour_and_keeps_its_hue() {
    let set = [0xd7261e, 0x13924a, 0xffd500].map(Colour::hex);
    let repaired = repair(&set).unwrap();
    assert_eq!(set.iter().zip(&repaired).filter(|(a, b)| a != b).count(), 1);
    for (before, after) in set.iter().zip(&repaired) {
        let turned = Oklch::from_color(before.srgb()).hue - Oklch::from_color(after.srgb()).hue;
        assert!(turned.into_degrees().abs() < 15.0, "{before} became {after}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_suggestion_is_distinct_and_repeatable(
        first in any_colour(),
        rest in prop::collection::vec(prop::option::weighted(0.67, any_colour()), 1..=3),
    ) {
        let rest = rest.into_iter().map(|other| other.unwrap_or(first));
        assert_is_repaired(&[first].into_iter().chain(rest).collect::<Vec<_>>());
    }

    #[test]
    fn missing_colours_stand_apart_from_given_ones(given in any_colour(), seat in 0..4_usize) {
        let mut set = [None; 4];
        set[seat] = Some(given);
        let colours = complete(&set, Palette::standard());
        assert_eq!(colours[seat], given);
        assert!(closest(&colours).unwrap().distinct(), "{colours:?}");
    }
}
