//! Names in other scripts, and the user's own font.

use serde_json::json;

use crate::reader::{self, Page};
use crate::support::*;

const NAMES: [&str; 4] = ["محمد", "נועה", "आरव", "สมชาย"];

fn has_font(pdf: &[u8], name: &str) -> bool {
    pdf.windows(name.len() + 1).any(|window| window[0] == b'+' && &window[1..] == name.as_bytes())
}

#[test]
fn names_in_four_more_scripts_print_from_the_bundled_fonts() {
    let roster = format!("name\n{}", NAMES.join("\n"));
    let output = batch(json!({ "parts": "teacher,pieces" }), roster).unwrap();
    assert_eq!(output.warnings.len(), 0);
    let pdf = &output.files[0].bytes;
    for script in ["Arabic", "Hebrew", "Devanagari", "Thai"] {
        assert!(has_font(pdf, &format!("NotoSans{script}-Regular")), "{script}");
    }
    let seen: String = NAMES[1].chars().rev().collect();
    assert!(
        reader::pages(pdf)
            .iter()
            .all(|page| page.says(&seen) && page.says(NAMES[2]) && page.says(NAMES[3]))
    );
    assert!(has_font(&file(json!({ "team": NAMES, "parts": "board" })), "NotoSansArabic-Bold"));
}

fn in_font(bytes: &[u8], lang: &str) -> yutkit::Output {
    let desk = Desk::new();
    desk.write("own.ttf", bytes);
    make(json!({ "font": desk.path("own.ttf"),
    "lang": lang,
     "team": ["IIII", "Šakaali"],
     "parts": "pieces",
    }))
}

fn bundled(name: &str) -> Vec<u8> {
    std::fs::read(project("fonts").join(name)).unwrap()
}

/// The width of the stem of a team name's I, in ems.
fn stem(page: &Page) -> f64 {
    let letter = page.letters.iter().find(|letter| letter.text == "I").unwrap();
    letter.ink.width() / (letter.points * reader::PT)
}

#[test]
fn a_users_font_is_tried_first_and_is_thickened_if_it_has_no_bold() {
    let pdf = &in_font(&bundled("NotoSansKR_400Regular.ttf"), "en").files[0].bytes;
    assert!(
        has_font(pdf, "NotoSansKR")
            && has_font(pdf, "Pretendard-Bold")
            && !has_font(pdf, "Pretendard-Regular")
    );
    let page = &reader::pages(pdf)[0];
    let is_stroked =
        |text: &str| page.letters.iter().any(|letter| letter.text == text && letter.is_stroked);
    assert!(page.says("Š") && page.says("%") && is_stroked("I") && !is_stroked("%"));
}

/// The fixture's default weight is 100. Its I has a stem of weight / 5000 of an em.
#[test]
fn a_variable_font_prints_at_regular_and_bold() {
    let pdf = &in_font(&std::fs::read(project("tests/fixtures/variable.ttf")).unwrap(), "en").files
        [0]
    .bytes;
    let page = &reader::pages(pdf)[0];
    let regular = page.letters.iter().find(|letter| letter.text == "%").unwrap();
    assert!((stem(page) - 0.14).abs() < 0.003, "{}", stem(page));
    assert!((regular.ink.width() / (regular.points * reader::PT) - 0.08).abs() < 0.003);
}

#[test]
fn a_collection_gives_the_face_for_the_language_and_its_bold() {
    let fonts = std::fs::read(project("tests/fixtures/collection.ttc")).unwrap();
    for (lang, country) in [("ko", "KR"), ("en", "JP")] {
        let pdf = &in_font(&fonts, lang).files[0].bytes;
        assert!(
            has_font(pdf, &format!("Bars{country}-400"))
                && has_font(pdf, &format!("Bars{country}-700")),
            "{lang}"
        );
    }
}

#[test]
fn a_font_that_forbids_embedding_gets_a_warning() {
    let mut font = bundled("NotoSansThai_400Regular.ttf");
    assert_eq!(in_font(&font, "en").warnings.len(), 0);
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap()) as usize;
    font[table + 9] = 2;
    assert_eq!(in_font(&font, "en").warnings[0].code, "font-forbids-embedding");
}

#[test]
fn brackets_after_right_to_left_words_are_printed() {
    for (name, inside) in pairs(&NAMES[..2], ["2", "?", "Ann", "1-2"]) {
        let rules = [String::from("(first)"), format!("{name} ({inside}) [{inside}]")];
        let text = reader::pages(&file(json!({ "parts": "rules", "house-rule": rules })))[0].text();
        let own = text.split_once("(first)").unwrap().1;
        assert!("()[]".chars().chain(inside.chars()).all(|sign| own.contains(sign)), "{own}");
    }
}
