use proptest::prelude::*;

use super::typesetter::{TextStyle, Typesetter};
use crate::base::audience::in_english;
use crate::base::geometry::{Affine, PT, Point};
use crate::base::seeded::seeded;
use crate::base::typed::tidy;
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, Block};
use crate::draw::scale;
use crate::draw::scene::{Item, TextRun};

const STYLE: TextStyle = TextStyle {
    points: 10.0,
    bold: false,
    colour: Colour::BLACK,
    align: Align::Start,
    leading: 1.2,
};

fn runs(part: &Block) -> Vec<TextRun> {
    let mut runs = Vec::new();
    part.drawing.visit(Affine::IDENTITY, &mut |item, _| {
        if let Item::Text(run) = item {
            runs.push(run.clone());
        }
    });
    runs
}

fn words(part: &Block) -> Vec<String> {
    runs(part)
        .iter()
        .map(|run| run.glyphs.iter().map(|glyph| &run.source[glyph.text.clone()]).collect())
        .collect()
}

#[test]
fn korean_breaks_between_words() {
    let part = Typesetter::default().paragraph("말 4개가 먼저 나면(완주).", STYLE, 18.0);
    assert_eq!(words(&part), ["말 4개가", "먼저", "나면(완주)."]);
}

#[test]
fn typed_signs_are_not_swapped_for_others() {
    let setter = Typesetter::default();
    let ids = |text| {
        runs(&setter.line(text, STYLE))[0].glyphs.iter().map(|glyph| glyph.id).collect::<Vec<_>>()
    };
    assert_eq!(ids("3x4")[1], ids("x")[0]);
    assert_eq!(ids("->").len(), 2);
}

#[test]
fn a_name_shrinks_then_wraps_then_splits() {
    let setter = Typesetter::default();
    let fit = |text| setter.try_fit(text, STYLE, (16.0, 9.0)).unwrap();
    assert_eq!(words(&fit("Blue Tigers")), ["Blue Tigers"]);
    assert!(runs(&fit("Blue Tigers"))[0].em < STYLE.em());
    assert_eq!(words(&fit("Mighty Blue Dragons")), ["Mighty Blue", "Dragons"]);
    assert_eq!(words(&fit("무지개빛호랑이모둠이다")).len(), 2);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn fitted_text_keeps_every_character_inside_its_room(typed in "[가뷁똠龍🐯Wiäễ -]{1,40}") {
        let text = tidy(&typed);
        let block = Typesetter::default().try_fit(&text, STYLE, (16.0, 24.0)).unwrap();
        assert!(block.size.width <= 16.001 && block.size.height <= 24.001);
        assert_eq!(words(&block).concat().replace(' ', ""), text.replace(' ', ""));
        for run in runs(&block) {
            assert!(run.em >= scale::SMALLEST * PT && run.glyphs.iter().all(|glyph| glyph.id != 0));
        }
    }
}

#[test]
fn text_that_would_be_garbled_is_refused() {
    let setter = Typesetter::default();
    assert!(in_english(&setter.accept("ᠮᠣᠩᠭᠣᠯ", 40).unwrap_err()).contains("Mongolian"));
    assert!(in_english(&setter.accept("a\u{10fffd}", 40).unwrap_err()).contains("U+10FFFD"));
    assert!(in_english(&setter.accept("a\u{7}", 40).unwrap_err()).contains("U+0007"));
    assert_eq!(setter.accept(" \u{1112}\u{1161}\u{11ab}\n a\u{200b} ", 40).unwrap(), "한 a");
}

/// The letters of each line, from left to right.
fn as_seen(text: &str, width: f64) -> Vec<String> {
    let mut letters: Vec<(Point, String)> = Vec::new();
    for run in runs(&Typesetter::default().paragraph(text, STYLE, width)) {
        assert!(run.glyphs.iter().all(|glyph| glyph.id != 0));
        letters.extend(
            run.glyphs.iter().map(|glyph| (glyph.at, run.source[glyph.text.clone()].into())),
        );
    }
    let lines = letters.chunk_by(|a, b| {
        (a.0.y / STYLE.line_height()) as u8 == (b.0.y / STYLE.line_height()) as u8
    });
    lines.map(|line| line.iter().map(|(_, text)| text.as_str()).collect()).collect()
}

#[test]
fn right_to_left_words_are_reversed_and_their_numbers_are_not() {
    let reversed = |word: &str| word.chars().rev().collect::<String>();
    let (david, levi) = (reversed("דוד"), reversed("לוי"));
    assert_eq!(as_seen("Ann, דוד לוי, Bo", 90.0), [format!("Ann, {levi} {david}, Bo")]);
    assert_eq!(as_seen("לוי 12", 90.0), [format!("12 {levi}")]);
    // The first word is on the first line, though it is the last from the left.
    assert_eq!(as_seen("דוד לוי", 7.0), [david, levi]);
}

#[test]
fn arabic_letters_join_and_a_devanagari_vowel_goes_before_its_consonant() {
    let ids = |text| -> Vec<u16> {
        runs(&Typesetter::default().line(text, STYLE))[0]
            .glyphs
            .iter()
            .map(|glyph| glyph.id)
            .collect()
    };
    assert!(ids("ممم").iter().all(|id| *id != ids("م")[0]));
    assert_eq!(ids("कि")[1], ids("क")[0]);
}
