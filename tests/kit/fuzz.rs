//! Mangles good input, and checks that the result is a kit or an error with a hint, never a panic.
//! Each test runs a few seeded cases; `YUTKIT_CASES` makes that a long run.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use serde_json::json;

use crate::seeded::seeded;
use crate::support::*;

const SPICE: [&str; 36] = [
    ":", "\\", "=", ",", ";", "\t", "\n", "\r", "\"", "#", "(", ")", "%", "-", "0", "1e9", "NaN",
    " ", "가", "\u{1100}", "\u{301}", "\u{200d}", "\u{fe0f}", "🐯", "İ", "ß", "\0", "{", "[",
    "null", "모둠", "이름", "3-1", "반", "data:", "sep=",
];

#[derive(Debug, Clone)]
enum Damage {
    Delete(usize),
    Repeat(usize, usize),
    Insert(&'static str),
    Truncate,
    /// In place, which leaves a binary format's offsets pointing somewhere. Headers are in the
    /// first few hundred bytes.
    Overwrite {
        byte: u8,
        within: usize,
    },
}

impl Damage {
    fn apply(&self, place: Index, bytes: &mut Vec<u8>) {
        let at = place.index(bytes.len() + 1);
        let upto = |length: usize| at..(at + length).min(bytes.len());
        match *self {
            Self::Delete(length) => drop(bytes.drain(upto(length))),
            Self::Repeat(length, times) => {
                drop(bytes.splice(at..at, bytes[upto(length)].repeat(times)))
            }
            Self::Insert(spice) => {
                let at =
                    (at..bytes.len()).find(|&at| bytes[at] & 0xc0 != 0x80).unwrap_or(bytes.len());
                bytes.splice(at..at, spice.bytes());
            }
            Self::Truncate => bytes.truncate(at),
            Self::Overwrite { .. } if bytes.is_empty() => {}
            Self::Overwrite { byte, within } => {
                let at = place.index(within.min(bytes.len()));
                bytes[at] = byte;
            }
        }
    }
}

type Damages = BoxedStrategy<Vec<(Index, Damage)>>;

/// Slips in text.
fn mangle() -> Damages {
    let damage = prop_oneof![
        4 => (0..12_usize).prop_map(Damage::Delete),
        4 => (0..12_usize, 1..9_usize).prop_map(|(length, times)| Damage::Repeat(length, times)),
        16 => select(&SPICE).prop_map(Damage::Insert),
        1 => Just(Damage::Truncate),
        4 => any::<u8>().prop_map(|byte| Damage::Overwrite { byte, within: usize::MAX }),
    ];
    prop::collection::vec((any::<Index>(), damage), 1..5).boxed()
}

/// Bad bytes in a binary file: often a few, which it may survive, and sometimes many.
fn corrupt() -> Damages {
    let byte = prop_oneof![select(&[0, 0xff, 0x7f]), any::<u8>()];
    let damage = (byte, select(&[400, usize::MAX]))
        .prop_map(|(byte, within)| Damage::Overwrite { byte, within });
    let some = |count| prop::collection::vec((any::<Index>(), damage.clone()), count);
    prop_oneof![some(1..3), some(3..40)].boxed()
}

/// Some damaged inputs must still make a kit, or the test would never get past the first check.
fn fuzz(
    seeds: &[impl AsRef<[u8]>],
    damages: fn() -> Damages,
    quick: u32,
    run: impl Fn(&[u8]) -> Result<yutkit::Output, yutkit::Error>,
) {
    let made = Cell::new(0);
    let outcome =
        TestRunner::new(seeded(quick)).run(&(0..seeds.len(), damages()), |(seed, damages)| {
            let mut input = seeds[seed].as_ref().to_vec();
            damages.iter().for_each(|(place, damage)| damage.apply(*place, &mut input));
            match run(&input) {
                Ok(output) => {
                    assert!(output.files.iter().all(|file| !file.bytes.is_empty()));
                    made.set(made.get() + u32::from(input != seeds[seed].as_ref()));
                }
                Err(error) => {
                    for problem in error.problems() {
                        assert!(
                            !problem.hint.is_empty() && !problem.message.contains(['\x1b', '\0'])
                        );
                    }
                }
            }
            Ok(())
        });
    outcome.unwrap();
    assert!(made.get() > 0, "every damaged input was refused");
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[test]
fn teams() {
    fuzz(
        &["호랑이:orange:tiger", r"A\:B::👩‍🚀", "Nguyễn 靑龍"],
        mangle,
        100,
        |input| yutkit::make(&options(json!({ "team": [text(input)], "parts": "pieces" }))),
    );
}

#[test]
fn colours() {
    let team = |input: &[u8]| json!([{ "name": "A", "colour": text(input) }]);
    fuzz(&["#0072b2", "rgb(0, 114, 50%)", "파란색", "f80"], mangle, 200, |input| {
        yutkit::make(&options(json!({ "team": team(input), "parts": "sticks" })))
    });
}

#[test]
fn stations() {
    fuzz(
        &["찌걸=노래 한 곡", "7=🐸", "20=Swap places with the leader"],
        mangle,
        60,
        |input| yutkit::make(&options(json!({ "station": text(input), "parts": "board" }))),
    );
}

#[test]
fn rosters() {
    let files =
        std::fs::read_dir(project("tests/rosters")).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|kind| kind == "csv" || kind == "txt"))
        .collect();
    paths.sort();
    let mut seeds: Vec<Vec<u8>> = paths
        .iter()
        .chain([&project("tests/fixtures/v1-report.json")])
        .map(|path| std::fs::read(path).unwrap())
        .collect();
    seeds.extend(
        [
            "3학년 1반\n1모둠,2모둠\n2명,1명\n1번 가나,다라\n마바\n",
            "학년,반/번호,성명,번호,성명\n3,1/1,가나,2,다라\n합계\n",
        ]
        .map(Vec::from),
    );
    fuzz(&seeds, mangle, 150, |input| batch(json!({ "parts": "teacher" }), input));
}

#[test]
fn configs() {
    let seeds = [
        r#"{"version":1,"parts":["sticks"],"margin":12.5,"card-gsm":120,"paper":"b4",
            "team":[{"name":"A","colour":"red"}]}"#,
        r#"{"version":1,"parts":"board","game":"cetkaik","poster":"2x1","lang":["ko"],
            "format":"svg","title":"T"}"#,
    ];
    fuzz(&seeds, mangle, 200, |input| yutkit::make(&yutkit::Options::from_json(&text(input))?));
}

/// Mangled JSON is seldom JSON, so this keeps the file whole and mangles one value.
#[test]
fn config_values() {
    let seeds = [
        "margin=14.5",
        "card-gsm=300",
        "poster=2x1",
        "lang=ko,fi",
        "parts=rules,sticks",
        "rethrows=3",
        "title=설날 2027",
        "house-rule=Sing **loud**",
        "palette=오방색",
        "layers=cut,art",
        "dpi=20",
        "format=dxf",
    ];
    fuzz(&seeds, mangle, 100, |input| {
        let (mut config, entry) = (json!({ "parts": "sticks" }), text(input));
        let (key, value) = entry.split_once('=').unwrap_or(("title", &entry));
        config[key] = serde_json::from_str(value).unwrap_or(value.into());
        config["version"] = 1.into();
        yutkit::make(&yutkit::Options::from_json(&config.to_string())?)
    });
}

#[test]
fn workbooks() {
    let seeds =
        ["tests/rosters/neis.xlsx", "tests/fixtures/numbers.xls", "tests/fixtures/numbers.ods"]
            .map(|path| std::fs::read(project(path)).unwrap());
    fuzz(&seeds, corrupt, 100, |input| batch(json!({ "parts": "sticks" }), input));
}

#[test]
fn pictures() {
    let jpeg =
        encoded(image::load_from_memory(&logo(40)).unwrap().into_rgba8(), image::ImageFormat::Jpeg);
    fuzz(&[logo(40), jpeg], corrupt, 60, |input| {
        yutkit::make(&options(
            json!({ "team": [{ "emblem": data_uri(input) }], "parts": "sticks" }),
        ))
    });
}

#[test]
fn fonts() {
    let desk = Desk::new();
    let seeds = ["fonts/Pretendard-Bold.ttf", "fonts/NotoEmoji_500Medium.ttf"]
        .map(|path| std::fs::read(project(path)).unwrap());
    fuzz(&seeds, corrupt, 20, |input| {
        desk.write("f.ttf", input);
        yutkit::make(&options(
            json!({ "font": desk.path("f.ttf"), "team": ["🐯호랑이 Väinö"], "parts": "pieces" }),
        ))
    });
}
