//! Mangles good input, and checks that the result is a kit or an error with a hint, never a panic.
//! Each test runs a few seeded cases; `YUTKIT_FUZZ_CASES` makes that a long run.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use serde_json::json;

use crate::support::*;

const SPICE: [&str; 36] = [
    ":", "\\", "=", ",", ";", "\t", "\n", "\r", "\"", "#", "(", ")", "%", "-", "0", "1e9", "NaN", " ", "가",
    "\u{1100}", "\u{301}", "\u{200d}", "\u{fe0f}", "🐯", "İ", "ß", "\0", "{", "[", "null", "모둠", "이름", "3-1", "반",
    "data:", "sep=",
];

fn mangle(rng: &mut Rng, seed: &[u8]) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..rng.usize(1..5) {
        let at = rng.usize(..=bytes.len());
        let end = (at + rng.usize(..12)).min(bytes.len());
        match rng.u8(..8) {
            0 => drop(bytes.drain(at..end)),
            1 if at < end => bytes[at] = rng.u8(..),
            2 => drop(bytes.splice(at..at, bytes[at..end].repeat(rng.usize(1..9)))),
            3 if rng.u8(..4) == 0 => bytes.truncate(at),
            _ => {
                let at = (at..bytes.len()).find(|&at| bytes[at] & 0xc0 != 0x80).unwrap_or(bytes.len());
                bytes.splice(at..at, rng.choice(SPICE).unwrap().bytes());
            }
        }
    }
    bytes
}

/// Changes bytes in place, which leaves a binary format's offsets pointing somewhere.
fn corrupt(rng: &mut Rng, seed: &[u8]) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..rng.usize(1..40) {
        let reach = rng.choice([400, bytes.len()]).unwrap().min(bytes.len());
        bytes[rng.usize(..reach)] = rng.choice([0, 0xff, 0x7f, rng.clone().u8(..)]).unwrap();
    }
    bytes
}

fn fuzz(
    seeds: &[impl AsRef<[u8]>],
    change: fn(&mut Rng, &[u8]) -> Vec<u8>,
    quick: u64,
    run: impl Fn(&[u8]) -> Result<yutkit::Output, yutkit::Error>,
) {
    let cases = std::env::var("YUTKIT_FUZZ_CASES").map_or(quick, |cases| cases.parse().unwrap());
    let mut refused = 0;
    for case in 0..cases {
        let mut rng = Rng::with_seed(case);
        let seed = seeds[rng.usize(..seeds.len())].as_ref();
        let input = change(&mut rng, seed);
        let shown = || String::from_utf8_lossy(&input[..input.len().min(600)]).into_owned();
        match catch_unwind(AssertUnwindSafe(|| run(&input)))
            .unwrap_or_else(|_| panic!("case {case} panicked: {:?}", shown()))
        {
            Ok(output) => assert!(output.files.iter().all(|file| !file.bytes.is_empty())),
            Err(error) => {
                refused += 1;
                assert!(
                    error
                        .problems()
                        .iter()
                        .all(|problem| !problem.hint.is_empty() && !problem.message.contains(['\x1b', '\0'])),
                    "case {case}: {error:?}"
                );
            }
        }
    }
    println!("{cases} cases, {refused} refused");
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[test]
fn teams() {
    fuzz(&["호랑이:orange:tiger", r"A\:B::👩‍🚀", "Nguyễn 靑龍"], mangle, 100, |input| {
        yutkit::make(&options(json!({ "team": [text(input)], "parts": "pieces" })))
    });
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
    fuzz(&["찌걸=노래 한 곡", "7=🐸", "20=Swap places with the leader"], mangle, 60, |input| {
        yutkit::make(&options(json!({ "station": text(input), "parts": "board" })))
    });
}

#[test]
fn rosters() {
    let files = std::fs::read_dir(project("tests/rosters")).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|kind| kind == "csv" || kind == "txt")).collect();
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
        r#"{"version":1,"parts":["sticks"],"margin":12.5,"card-gsm":120,"paper":"b4","team":[{"name":"A","colour":"red"}]}"#,
        r#"{"version":1,"parts":"board","game":"cetkaik","poster":"2x1","lang":["ko"],"format":"svg","title":"T"}"#,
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
    let seeds = ["tests/rosters/neis.xlsx", "tests/fixtures/numbers.xls", "tests/fixtures/numbers.ods"]
        .map(|path| std::fs::read(project(path)).unwrap());
    fuzz(&seeds, corrupt, 100, |input| batch(json!({ "parts": "sticks" }), input));
}

#[test]
fn pictures() {
    let jpeg = encoded(image::load_from_memory(&logo(40)).unwrap().into_rgba8(), image::ImageFormat::Jpeg);
    fuzz(&[logo(40), jpeg], corrupt, 60, |input| {
        yutkit::make(&options(json!({ "team": [{ "emblem": data_uri(input) }], "parts": "sticks" })))
    });
}

#[test]
fn fonts() {
    let desk = Desk::new();
    let seeds = ["fonts/Pretendard-Bold.ttf", "fonts/NotoEmoji_500Medium.ttf"]
        .map(|path| std::fs::read(project(path)).unwrap());
    fuzz(&seeds, corrupt, 20, |input| {
        desk.write("f.ttf", input);
        yutkit::make(&options(json!({ "font": desk.path("f.ttf"), "team": ["🐯호랑이 Väinö"], "parts": "pieces" })))
    });
}
