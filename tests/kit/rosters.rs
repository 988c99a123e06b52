//! Roster files: the samples, the ways that people save them, and workbooks.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use encoding_rs::{EUC_KR, WINDOWS_1252};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rust_xlsxwriter::{Format, Workbook};
use serde_json::{Value, json};

use crate::reader;
use crate::seeded::seeded;
use crate::support::*;

/// class → team → members
fn teams(report: &Value) -> Value {
    let mut classes = BTreeMap::<&str, BTreeMap<&str, &Value>>::new();
    for kit in each(report, "kits") {
        let class = classes.entry(kit["class"].as_str().unwrap_or("")).or_default();
        class.extend(
            each(kit, "teams").map(|team| (team["name"].as_str().unwrap(), &team["members"])),
        );
    }
    json!(classes)
}

fn read(roster: impl Into<Vec<u8>>) -> Result<Value, String> {
    batch(json!({ "parts": "sticks" }), roster)
        .map(|output| teams(&report(&output)))
        .map_err(|error| error.to_string())
}

#[test]
fn every_sample_reads_as_expected() {
    let expected: BTreeMap<String, Value> =
        serde_json::from_slice(&std::fs::read(sample("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.len(), 16);
    for (name, case) in expected.iter().filter(|(name, _)| *name != "_about") {
        let desk = Desk::new();
        let words = |key: &str| {
            case[key]
                .as_array()
                .into_iter()
                .flatten()
                .map(|word| word.as_str().unwrap())
                .collect::<Vec<_>>()
        };
        if !words("refused").is_empty() {
            desk.refuses(&["batch", &sample(name)], &words("refused"));
            continue;
        }
        let ran = desk.ok(&["batch", &sample(name), "--json", "--parts", "teacher,board"]);
        let read = teams(&serde_json::from_str(&ran.out).unwrap());
        let pupils = |teams: &Value| {
            teams
                .as_object()
                .unwrap()
                .values()
                .flat_map(|members| members.as_array().unwrap().clone())
                .collect::<Value>()
        };
        let pupils: Value = read
            .as_object()
            .unwrap()
            .iter()
            .map(|(class, teams)| (class.clone(), pupils(teams)))
            .collect();
        assert!(case["teams"] == read || case["pupils"] == pupils, "{name}: {read}");
        assert!(words("warns").iter().all(|word| {
            ran.err.lines().any(|line| line.starts_with("warning") && line.contains(word))
        }));
        let printed: String =
            reader::pages(&desk.read("yut-kits.pdf")).iter().map(|page| page.text()).collect();
        assert!(
            words("never")
                .iter()
                .all(|word| ![&printed, &ran.out, &ran.err].iter().any(|text| text.contains(word)))
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_usual_ways_of_saving_give_the_same_kits(
        (in_korean, in_capitals, has_title) in any::<(bool, bool, bool)>(),
        separator in select(&[",", ";", "\t"]),
        line_end in select(&["\n", "\r\n", "\r"]),
        (before, after) in select(&[("", ""), (" ", "  "), ("\"", "\"")]),
        (gap, empty_cells) in (any::<Index>(), 0..3_usize),
        encoding in 0..4,
    ) {
        let korean = std::fs::read_to_string(sample("long.csv")).unwrap();
        let finnish = "Luokka,Ryhmä,Nimi\n3A,Pöllöt,Väinö\n3A,Ketut,Åsa\n";
        let (clean, legacy) = if in_korean { (&*korean, EUC_KR) } else { (finnish, WINDOWS_1252) };
        let dressed = |line: &str| {
            let cells = line.split(',').map(|cell| format!("{before}{cell}{after}"));
            cells.collect::<Vec<_>>().join(separator)
        };
        let mut lines: Vec<String> = clean.lines().map(dressed).collect();
        lines[0] = if in_capitals { lines[0].to_uppercase() } else { lines[0].to_lowercase() };
        lines.insert(gap.index(lines.len()), separator.repeat(empty_cells));
        lines.splice(0..0, has_title.then(|| "Teams, spring term".to_owned()));
        let text = lines.join(line_end);
        let bytes = match encoding {
            0 => legacy.encode(&text).0.into_owned(),
            1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            2 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.clone().into_bytes(),
        };
        assert_eq!(read(bytes), Ok(read(clean).unwrap()), "{text:?}");
    }
}

#[test]
fn xls_and_ods_read_like_xlsx() {
    for name in ["numbers.xls", "numbers.ods"] {
        let expected = json!({ "3-1": { "1": ["학생01", "학생02"], "2": ["학생03"] } });
        assert_eq!(
            read(std::fs::read(project("tests/fixtures").join(name)).unwrap()),
            Ok(expected),
            "{name}"
        );
    }
}

#[test]
fn a_workbook_has_a_class_a_sheet_and_merged_cells_cover_their_rows() {
    let mut book = Workbook::new();
    for class in ["3-1", "3-2"] {
        let sheet = book.add_worksheet().set_name(class).unwrap();
        sheet
            .write_row(2, 1, ["모둠", "이\n름"])
            .unwrap()
            .write_column(3, 2, ["가", "나", "다", "라"])
            .unwrap();
        sheet
            .merge_range(3, 1, 4, 1, "x", &Format::new())
            .unwrap()
            .write_column(5, 1, ["y", "y"])
            .unwrap();
    }
    book.add_worksheet()
        .set_name("안내")
        .unwrap()
        .write(0, 0, "읽어 보세요")
        .unwrap()
        .write(1_000_000, 16_000, "far")
        .unwrap();
    let bytes = book.save_to_buffer().unwrap();
    let class = json!({ "x": ["가", "나"], "y": ["다", "라"] });
    let whole = batch(json!({ "parts": "sticks" }), bytes.clone()).unwrap();
    assert_eq!(teams(&report(&whole)), json!({ "3-1": class, "3-2": class }));
    assert!(whole.warnings[0].message.contains("안내"));
    assert_eq!(
        teams(&report(&batch(json!({ "parts": "sticks", "sheet": 2 }), bytes.clone()).unwrap())),
        json!({ "3-2": class })
    );
    assert!(read(&bytes[..bytes.len() / 2]).unwrap_err().contains("damaged"));
    let mut empty = Workbook::new();
    empty.add_worksheet();
    assert!(read(empty.save_to_buffer().unwrap()).unwrap_err().contains("empty"));
}

fn zipped(name: &str, chunk: &[u8], times: usize) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive
        .start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    (0..times).for_each(|_| archive.write_all(chunk).unwrap());
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_small_workbook_cannot_ask_for_all_the_memory() {
    assert!(
        read(zipped("xl/workbook.xml", &[b' '; 1_000_000], 201)).unwrap_err().contains("200 MB")
    );
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="90000">
        <table:table-cell table:number-columns-repeated="1000" office:value-type="float"
        office:value="1"/></table:table-row></table:table>"#;
    assert!(
        read(zipped("content.xml", repeated.as_bytes(), 1)).unwrap_err().contains("million cells")
    );
}
