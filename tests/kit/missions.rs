//! A teacher's list of missions: on the board, as cards, and on the key.

use encoding_rs::EUC_KR;
use rust_xlsxwriter::Workbook;
use serde_json::json;

use crate::printing::assert_prints_well;
use crate::reader::{self, Page};
use crate::support::*;

/// The board, the cards and the key, and the warnings.
fn printed(list: impl AsRef<[u8]>) -> (Vec<Page>, Vec<yutkit::Problem>) {
    let desk = Desk::new();
    desk.write("list", list);
    let config = json!({ "missions": desk.path("list"), "parts": "board,cards" });
    let output = make(config.clone());
    (assert_prints_well(&output.files[0].bytes, 0.0, &config), output.warnings)
}

fn texts(list: impl AsRef<[u8]>) -> Vec<String> {
    printed(list).0.iter().map(Page::text).collect()
}

const CLEAN: &str = "mission,answer,station\n6×7,mul42,\n\"Hop, then sit\",,centre\n사과,apple,7\n";

#[test]
fn answers_are_on_the_key_and_nowhere_else() {
    let (pages, warnings) = printed(CLEAN);
    let [board, cards, key] = &pages[..] else { panic!("{} pages", pages.len()) };
    for page in [board, cards] {
        assert!(["6×7", "Hop, then sit", "사과"].iter().all(|mission| page.says(mission)));
        assert!(!page.says("mul42") && !page.says("apple"));
    }
    assert!(key.says("6×7 mul42") && key.says("3 사과 apple") && warnings.is_empty());
    let hop = board.letters.iter().find(|letter| letter.text == "H").unwrap();
    assert!((hop.ink.center().x - 105.0).abs() < 10.0 && cards.says("Station 7"));
}

#[test]
fn a_list_reads_the_same_however_it_is_saved() {
    let mut book = Workbook::new();
    let rows = [
        ["Our sums", "", ""],
        ["칸", "문제", "정답"],
        ["", "6×7", "mul42"],
        ["방", "Hop, then sit", ""],
        ["7", "사과", "apple"],
    ];
    book.add_worksheet().write_row_matrix(1, 1, rows).unwrap();
    let others = [
        book.save_to_buffer().unwrap(),
        EUC_KR.encode(&CLEAN.replace('\n', "\r\n")).0.into_owned(),
        "Tehtävä;Vastaus;Ruutu\n\n6×7;mul42\nHop, then sit;;23\n사과;apple;7".into(),
        CLEAN.replace("then sit", "then\tsit").into(),
        format!("Missions\n{CLEAN}").into(),
        "문제\n6×7\tmul42\t\nHop, then sit\t\t23\n사과\tapple\t7".into(),
        "6×7\tmul42\t\nHop, then sit\t\t23\n사과\tapple\t7".into(),
    ];
    let clean = texts(CLEAN);
    others.iter().for_each(|other| assert_eq!(texts(other), clean));
}

#[test]
fn without_headings_a_comma_is_part_of_a_sentence_or_is_warned_of() {
    let (pages, warnings) = printed("Hop, then sit\nClap, clap\nSing");
    assert!(pages.len() == 2 && pages[1].says("Hop, then sit") && warnings.is_empty());
    let (pages, warnings) = printed("3+4,7\n5+6,11\n9+9,18");
    assert!(
        warnings[0].code == "missions-unheaded" && pages[2].says("9+9 18") && !pages[0].says("18")
    );
}

#[test]
fn a_word_to_be_learnt_is_no_heading() {
    for word in ["answer,대답", "word,단어", "square,정사각형"] {
        let (pages, warnings) = printed(format!("apple,사과\n{word}\nbook,책"));
        assert!(
            ["1 apple 사과", &word.replace(',', " "), "3 book 책"].map(|row| pages[2].says(row))
                == [true; 3]
        );
        assert_eq!(warnings[0].code, "missions-unheaded");
    }
}

#[test]
fn a_column_under_an_unknown_heading_is_warned_of() {
    for (headings, column) in [("word,translation", 2), ("word,단어", 2), ("English,뜻", 1)] {
        let (pages, warnings) = printed(format!("{headings}\napple,사과\nbook,책"));
        assert!(pages[0].says("apple") && !pages[0].says("사과"));
        assert!(warnings[0].message.contains(&format!("heading of column {column}")));
    }
    let (pages, warnings) = printed("Missions\nHop, then sit\nSing");
    assert!(pages[0].says("Hop, then sit") && !pages[0].says("Missions") && warnings.is_empty());
}

#[test]
fn missions_are_spread_over_the_board_and_those_left_off_are_named() {
    let (pages, _) = printed("ㄱ\nㄴ\nㄷ\nㄹ");
    let placed: Vec<_> = pages[0]
        .letters
        .iter()
        .filter(|letter| "ㄱㄴㄷㄹ".contains(&letter.text))
        .map(|letter| letter.ink.center())
        .collect();
    assert!(placed.len() == 4 && placed.windows(2).all(|pair| pair[0].distance(pair[1]) > 60.0));
    let (pages, warnings) = printed((1..=31).map(|word| format!("w{word}x\n")).collect::<String>());
    assert!(
        warnings[0].message.contains(r#""w29x", "w30x", "w31x""#)
            && pages[0].says("w28x")
            && !pages[0].says("w29x")
    );
    assert!((1..=31).all(|word| pages[1..].iter().any(|page| page.says(&format!("w{word}x")))));
    let (_, warnings) = printed("mission,station\nFirst,7\nSecond,7");
    assert!(warnings[0].message.contains("Second"));
}

#[test]
fn the_cards_and_the_key_print_inside_the_widest_margin() {
    for (lang, paper) in pairs(langs(), ["a4", "letter"]) {
        let mut config = json!({ "parts": "cards", "lang": lang, "paper": paper, "margin": 20 });
        config["missions"] = json!(project("examples/sums.csv"));
        assert_eq!(assert_prints_well(&file(config.clone()), 20.0, &config).len(), 2);
    }
}

#[test]
fn each_table_gets_a_deck_and_each_class_one_key() {
    let config = json!({ "missions": project("examples/sums.csv"), "parts": "cards", "kits": 3 });
    let pages = reader::pages(&yutkit::batch(&options(config), &[]).unwrap().files[0].bytes);
    assert!(pages.iter().map(|page| page.says("Answers")).eq([false, false, false, true]));
}

#[test]
fn a_bad_list_is_refused_with_its_row() {
    let desk = Desk::new();
    for (list, words) in [
        ("mission,station\nSing,40".into(), ["row 2", "unknown station"]),
        ("mission,answer\n,7".into(), ["row 2", "no mission"]),
        ("mission\n".into(), ["list", "no missions"]),
        ("%PDF-1.4".into(), ["cannot be read", "PDF"]),
        ("a".repeat(301), ["row 1", "limit is 300"]),
        ("Sing\n".repeat(2000), ["list", "1000"]),
    ] {
        desk.write("list", &list as &String);
        desk.refuses(&["make", "--missions", "list"], &words);
    }
    desk.refuses(&["make", "--missions", "absent.txt"], &["absent.txt"]);
    desk.refuses(&["make", "--parts", "cards"], &["--missions"]);
}
