//! Roster files: the ways that people save them, and workbooks.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use encoding_rs::{EUC_KR, WINDOWS_1252};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rust_xlsxwriter::{Format, Workbook};
use serde_json::{Value, json};

use crate::seeded::seeded;
use crate::support::*;

/// class → team → members
pub fn teams(report: &Value) -> Value {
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
            2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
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

/// A workbook with a sheet for each name, whose rows are lines with commas between their cells.
fn workbook(sheets: &[(&str, &str)]) -> Workbook {
    let mut book = Workbook::new();
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        sheet.write_row_matrix(0, 0, rows.lines().map(|row| row.split(','))).unwrap();
    }
    book
}

/// Each class with its count of pupils, and the codes of the warnings.
fn counted(config: Value, roster: impl Into<Vec<u8>>) -> String {
    let output = batch(config, roster).unwrap();
    let size = |teams: &Value| {
        teams
            .as_object()
            .unwrap()
            .values()
            .map(|members| members.as_array().unwrap().len())
            .sum::<usize>()
    };
    let read = teams(&report(&output));
    let classes =
        read.as_object().unwrap().iter().map(|(class, teams)| format!("{class}:{}", size(teams)));
    classes
        .chain(output.warnings.iter().map(|warning| warning.code.into()))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn sheets_are_classes_or_teams_or_say_the_same_again() {
    let (oak, elm) = ("Name\nAnn Ash\nBo Birch\nCy Cedar", "Name\nDi Dale\nEd Elm\nFlo Fir");
    let all = format!("{oak}{}", &elm[4..]);
    let teamed = "Name,Team\nAnn Ash,1\nBo Birch,1\nCy Cedar,2";
    type Sheets<'a> = &'a [(&'a str, &'a str)];
    let cases: [(Sheets<'_>, Value, &str); 16] = [
        (&[("4A", oak), ("About", "Made by Acme")], json!(null), "4A:3 not-a-list"),
        (
            &[("Overview", "Class,Taught by\n4A,Jo Doe\n4B,Al Roe"), ("4A", oak), ("4B", elm)],
            json!(null),
            "4A:3 4B:3 not-a-list",
        ),
        (
            &[("Period 1", "Name,Grade\nAnn,9\nBo,9"), ("Period 2", "Name,Grade\nCy,9\nDi,9")],
            json!(null),
            "Period 1:2 Period 2:2",
        ),
        (&[("All", &all), ("Oak", oak), ("Elm", elm)], json!(null), "Elm:3 Oak:3"),
        (&[("Week 1", oak), ("Week 2", oak)], json!(null), ":3"),
        (&[("List", oak), ("Teams", teamed)], json!(null), ":3"),
        (&[("Team 1", oak), ("Team 2", elm)], json!(null), ":6"),
        (&[("Pupils", oak), ("Teachers", elm)], json!(null), ":3 not-playing"),
        (
            &[
                ("4A", oak),
                ("Read me", "Fill in one row for each pupil.\nThen print it, and cut it out."),
            ],
            json!(null),
            "4A:3",
        ),
        (&[("Pupils", oak), ("Parents", elm)], json!(null), ":3 not-playing"),
        (
            &[("4A", oak), ("Trip", "Time,Stop\n9:00,Museum\n11:00,Park")],
            json!(null),
            "4A:3 not-a-list",
        ),
        (
            &[("4A", oak), ("Camp", "Morning,Evening\nHike,Sauna\nSwim,Fire")],
            json!(null),
            "4A:3 not-read",
        ),
        (
            &[("4A", oak), ("Snack schedule", "Day,Snack\nMay 6,Apples\nMay 13,Buns")],
            json!(null),
            "4A:3",
        ),
        (&[("4A", oak), ("Class 4A", elm)], json!(null), "4A:6 class-in-two-places"),
        (&[("a", oak), ("b", elm), ("c", "Name\nGus\nHal")], json!(["c", 1]), "a:3 c:2"),
        (&[("a", oak), ("b", elm), ("c", "Name\nGus\nHal")], json!("b, c"), "b:3 c:2"),
    ];
    for (sheets, chosen, expected) in cases {
        assert_eq!(
            counted(
                json!({ "parts": "sticks", "sheet": chosen }),
                workbook(sheets).save_to_buffer().unwrap()
            ),
            expected,
            "{sheets:?}"
        );
    }
}

#[test]
fn a_value_that_a_merge_hides_is_not_read() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.merge_range(1, 0, 2, 0, "", &Format::new()).unwrap();
    sheet.write_column(0, 0, ["Name", "Ann", "Bo", "Cy"]).unwrap();
    let pupils = json!({ "": { "Team 1": ["Ann"], "Team 2": ["Cy"] } });
    assert_eq!(read(book.save_to_buffer().unwrap()), Ok(pupils));
}

#[test]
fn a_cell_of_more_names_than_are_read_is_warned_of() {
    let letters = || 'a'..='t';
    let names: Vec<_> = pairs(letters(), letters()).map(|(a, b)| format!("An{a}{b}")).collect();
    for (count, warns) in [(300, false), (400, true)] {
        let members = names[..count].join(", ");
        let roster = format!("Team,Members\nRed,\"{members}\"\nBlue,\"Bo, Cy\"");
        let output = batch(json!({ "parts": "sticks" }), roster).unwrap();
        assert_eq!(output.warnings.iter().any(|warning| warning.code == "row-cut"), warns);
    }
}

/// LibreOffice saved each from one workbook: a merged team, a hidden row and a struck name.
#[test]
fn every_format_shows_what_is_merged_hidden_or_struck() {
    for name in ["marks.xlsx", "marks.xls", "marks.ods"] {
        let output = batch(
            json!({ "parts": "sticks" }),
            std::fs::read(project("tests/fixtures").join(name)).unwrap(),
        )
        .unwrap();
        assert_eq!(
            teams(&report(&output)),
            json!({ "": { "1": ["Ann", "Bo", "Gus", "Hal"], "2": ["Di", "Flo"] } }),
            "{name}"
        );
        assert_eq!(
            output.warnings.iter().map(|warning| warning.code).collect::<Vec<_>>(),
            ["row-hidden", "row-struck"],
            "{name}"
        );
    }
}

#[test]
fn a_pupil_whose_old_family_name_is_struck_out_keeps_her_seat() {
    let saved = std::fs::File::open(project("tests/fixtures/marks.ods")).unwrap();
    let mut saved = zip::ZipArchive::new(saved).unwrap();
    let mut edited = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["mimetype", "META-INF/manifest.xml", "content.xml"] {
        let text = std::io::read_to_string(saved.by_name(name).unwrap()).unwrap();
        let struck = r#"<text:p>Flo <text:span text:style-name="ce1">Elm</text:span> Oak"#;
        edited.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        edited.write_all(text.replace("<text:p>Flo", struck).as_bytes()).unwrap();
    }
    let output = batch(json!({ "parts": "sticks" }), edited.finish().unwrap().into_inner());
    assert_eq!(teams(&report(&output.unwrap()))[""]["2"], json!(["Di", "Flo Elm Oak"]));
}

#[test]
fn a_formula_with_no_saved_value_is_never_a_silent_blank() {
    let bytes = std::fs::read(project("tests/fixtures/unsaved.xlsx")).unwrap();
    let output = batch(json!({ "parts": "sticks", "sheet": 1 }), bytes.clone()).unwrap();
    assert!(
        output.warnings[0].code == "formula-unsaved" && output.warnings[0].message.contains("A3")
    );
    let error = batch(json!({ "parts": "sticks", "sheet": 2 }), bytes).unwrap_err();
    assert!(error.problems().iter().any(|problem| problem.code == "formula-unsaved"));
}

#[test]
fn empty_rows_do_not_count_towards_the_limit() {
    let pupils: String = (1..=25).map(|number| format!("{number},Pupil{number}\n")).collect();
    for empty in ["\n", ",\n"] {
        assert_eq!(
            counted(
                json!({ "parts": "sticks" }),
                format!("No,Name\n{pupils}{}", empty.repeat(1_000_000))
            ),
            ":25"
        );
    }
}

#[test]
fn an_encoding_is_the_detectors_guess_and_the_summary_shows_a_name_in_it() {
    let desk = Desk::new();
    desk.write(
        "r.csv",
        WINDOWS_1252.encode("Nimi\nSören Åberg\nVäinö Mäki\nAino Jääskeläinen\n").0,
    );
    let ran = desk.ok(&["roster", "r.csv"]);
    assert!(
        ran.err.contains("windows-1252")
            && ran.err.contains("\"Sören Åberg\"")
            && !ran.err.contains("warning")
    );
    desk.write("r.csv", b"Name\nS\x9aren\nAnn\n");
    let ran = desk.ok(&["roster", "r.csv", "--encoding", "macintosh"]);
    assert!(ran.out.contains("Sören") && !ran.err.contains("guess"));
}

#[test]
fn the_users_language_is_a_clue_to_the_encoding() {
    let (desk, names) = (Desk::new(), ["김가람", "이나래", "박다솜", "최라온"]);
    let rows = names.map(|name| format!("{name},○,△,○,○,△,○\n")).concat();
    desk.write("r.csv", EUC_KR.encode(&format!("이름,1,2,3,4,5,6\n{rows}")).0);
    let read = |lang: &str| desk.run(&["roster", "r.csv", "--ui-lang", lang]).out;
    assert!(names.iter().all(|name| read("ko").contains(name)));
    assert!(!read("en").contains(names[0]), "the detector no longer needs the clue for this file");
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
