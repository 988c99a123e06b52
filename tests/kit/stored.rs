//! Files that users keep. The version 1 fixtures must never be edited: every later release has to
//! open them.

use serde_json::{Value, json};

use crate::support::*;

fn fixture(name: &str) -> (String, Value) {
    let path = project("tests/fixtures").join(name);
    (path.to_str().unwrap().into(), serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap())
}

#[test]
fn version_1_configs_open_whole() {
    for (name, command) in [("v1-config.json", "make"), ("v1-config-batch.json", "batch")] {
        let (desk, (_, stored)) = (Desk::new(), fixture(name));
        desk.write("c.json", stored.to_string());
        desk.write("logo.png", logo(20));
        desk.write("own.ttf", std::fs::read(project("fonts/Pretendard-Regular.ttf")).unwrap());
        desk.ok(&[command, "--config", "c.json", "--save-config", "again.json"]);
        assert_eq!(serde_json::from_slice::<Value>(&desk.read("again.json")).unwrap(), stored);
    }
}

#[test]
fn a_version_1_report_prints_again_and_keeps_every_key() {
    let (path, stored) = fixture("v1-report.json");
    let again = Desk::new().json(&["batch", &path, "--lang", "ko"]);
    for key in ["files", "kits", "warnings"] {
        assert_eq!(again[key], stored[key], "{key}");
    }
    // Each table has its own guide, so only the pages before the first are numbered as they were.
    let before_a_guide = |report| {
        each(report, "pages").take_while(|page| page["part"] != "guide").take(5).collect::<Vec<_>>()
    };
    assert_eq!(before_a_guide(&again), before_a_guide(&stored));
}

#[test]
fn a_saved_config_makes_the_same_kit_from_another_folder() {
    let desk = Desk::new();
    desk.write("keep/logo.png", logo(40));
    let flags = [
        "-t",
        r"A\:B:빨강:keep/logo.png",
        "-t",
        "2024",
        "--lang",
        "fi",
        "--margin",
        "7.5",
        "--spares",
        "--title",
        "007",
        "--parts",
        "pieces,board",
    ];
    desk.ok(&[&["make", "-o", "keep/a.pdf", "--save-config", "keep/c.json"], &flags[..]].concat());
    std::fs::rename(desk.path("keep"), desk.path("moved")).unwrap();
    desk.ok(&["make", "--config", "moved/c.json", "-o", "b.pdf"]);
    assert!(desk.read("moved/a.pdf") == desk.read("b.pdf"));
    let overridden = desk.json(&["make", "--config", "moved/c.json", "--parts", "sticks"]);
    assert_eq!(
        (&overridden["pages"][0]["part"], &overridden["kits"][0]["teams"][0]["name"]),
        (&json!("sticks"), &json!("A:B"))
    );
}

#[test]
fn a_saved_config_writes_to_the_folder_that_it_did() {
    for (first, made) in [
        (&["make", "-o", "kits/"][..], "kits/yut-kit.pdf"),
        (&["make", "-o", "./"], "yut-kit.pdf"),
        (&["batch", "--kits", "1", "--split", "stock", "-o", "."], "card.pdf"),
    ] {
        let desk = Desk::new();
        desk.ok(&[first, &["--parts", "sticks", "--save-config", "c.json"]].concat());
        std::fs::remove_file(desk.path(made)).unwrap();
        desk.ok(&[first[0], "--config", "c.json"]);
        assert!(desk.read(made).starts_with(b"%PDF"));
    }
}

#[test]
fn a_broken_config_is_explained() {
    let desk = Desk::new();
    for (text, words) in [
        ("{\"version\": 1,\n \"paper\" \"a4\"}", &["c.json", "line 2"][..]),
        (r#"{"version": 1, "papr": "a4", "spares": "yes"}"#, &["\"paper\"", "spares"]),
        (r#"{"version": 1, "team": [{"colur": "red"}]}"#, &["\"colour\""]),
        (r#"{"version": 2}"#, &["newer"]),
        ("{}", &["version"]),
        ("[]", &["object"]),
    ] {
        desk.write("c.json", text);
        desk.refuses(&["make", "--config", "c.json"], words);
    }
    desk.write(
        "c.json",
        "\u{feff}{\"version\": 1, \"ink\": \"color\", \"team\": [{\"name\": \"A\", \"color\": \
         \"red\"}]}\r\n",
    );
    assert_eq!(desk.json(&["preview", "--config", "c.json"])["teams"][0]["colour"], "#ff0000");
}
