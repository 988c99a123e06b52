//! What a teacher gets when she gives a roster and chooses nothing.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::printing::assert_prints_well;
use crate::reader::{self, Page};
use crate::seeded::seeded;
use crate::support::*;

/// Each table's teams, and each team's pupils.
type Tables = Vec<Vec<Vec<String>>>;

fn classes(report: &Value) -> BTreeMap<String, Tables> {
    let members = |team| each(team, "members").map(|name| name.as_str().unwrap().into()).collect();
    let mut classes = BTreeMap::<_, Tables>::new();
    for kit in each(report, "kits") {
        let class = kit["class"].as_str().unwrap_or_default().to_owned();
        classes.entry(class).or_default().push(each(kit, "teams").map(members).collect());
    }
    classes
}

/// A class of each size from 4 to 40. The sexes follow `is_girl`, and a pupil's name tells hers.
fn every_size(is_girl: &[bool]) -> String {
    let row = |size: usize, pupil: usize| {
        let (name, sex) =
            if is_girl[(size + pupil) % 40] { ("소녀", "여") } else { ("소년", "남") };
        format!("3-{size},{name}{pupil:02},{sex}\n")
    };
    let rows = (4..=40).flat_map(|size| (0..size).map(move |pupil| row(size, pupil)));
    format!("반,이름,성별\n{}", rows.collect::<String>())
}

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

fn example() -> String {
    std::fs::read_to_string(project("examples/six-classes.csv")).unwrap()
}

fn pdf_pages(output: &yutkit::Output) -> Vec<Page> {
    reader::pages(&output.files[0].bytes)
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_class_gets_small_mixed_tables_and_a_game_that_fits(
        is_girl in prop::collection::vec(any::<bool>(), 40),
    ) {
        let output = batch(json!({}), every_size(&is_girl)).unwrap();
        let (report, mut sizes) = (report(&output), Vec::new());
        assert_eq!(warning_codes(&output), [""; 0]);
        for tables in classes(&report).values() {
            let pupils = tables.concat().concat().len();
            sizes.push(pupils);
            for table in tables {
                let at_table = table.concat().len();
                assert!((4..=6).contains(&at_table) || (pupils, at_table) == (7, 7), "{table:?}");
                assert_eq!(table.len(), 2);
            }
            for sex in ["소녀", "소년"] {
                let count = |team: &Vec<String>| team.iter().filter(|n| n.contains(sex)).count();
                assert!(spread(tables.concat().iter().map(count)) <= 1, "{tables:?}");
                assert!(spread(tables.iter().map(|table| count(&table.concat()))) <= 1);
            }
        }
        sizes.sort();
        assert!(sizes.into_iter().eq(4..=40));
        assert_eq!(each(&report, "lessons").count(), 37);
        for lesson in each(&report, "lessons") {
            let [usual, long, playing, minutes] =
                ["usual", "long", "playing", "minutes"].map(|key| lesson[key].as_u64().unwrap());
            assert!(usual < long && long <= playing && playing < minutes, "{lesson}");
        }
    }
}

#[test]
fn the_number_of_teams_at_a_board_binds() {
    let roster = every_size(&[true; 40]);
    for (size, most) in pairs(2..=5, 2..=4) {
        let config = json!({ "team-size": size, "teams-per-board": most, "parts": "guide" });
        for tables in classes(&report(&batch(config, roster.as_str()).unwrap())).values() {
            assert!(tables.iter().all(|table| (2..=most).contains(&table.len())), "{tables:?}");
            assert!(spread(tables.concat().iter().map(Vec::len)) <= 1, "{tables:?}");
        }
    }
}

#[test]
fn only_an_odd_number_of_own_teams_or_lone_pupils_puts_three_at_a_table() {
    let own = "Owls: Ann, Bo\nCats: Cy, Di\nBats: Ed, Flo\nEels: Gus, Hal\nYaks: Ivo, Jo";
    let even = own.rsplit_once('\n').unwrap().0;
    for (config, roster, tables, warnings) in [
        (json!({}), even, vec![2, 2], vec![]),
        (json!({}), own, vec![3, 2], vec!["third-team"]),
        (json!({ "team-size": 1 }), "Ann\nBo\nCy\nDi\nEd", vec![3, 2], vec!["third-team"]),
    ] {
        let output = batch(config, roster).unwrap();
        let seated: Vec<usize> = classes(&report(&output))[""].iter().map(Vec::len).collect();
        assert_eq!((seated, warning_codes(&output)), (tables, warnings));
    }
}

#[test]
fn the_summary_says_that_the_sexes_were_mixed_and_that_can_be_turned_off() {
    let desk = Desk::new();
    desk.write("list.csv", "Name,Sex\nAl,M\nBen,M\nCarl,M\nDi,F\nEve,F\nFlo,F");
    let mixed = desk.ok(&["roster", "list.csv"]);
    assert!(mixed.err.contains("mixed by column B") && !mixed.out.contains("Al, Ben, Carl"));
    let plain = desk.ok(&["roster", "list.csv", "--mix", "none"]);
    assert!(!plain.err.contains("mixed") && plain.out.contains("Al, Ben, Carl"));
}

#[test]
fn a_day_of_attendance_is_not_taken_for_the_sexes() {
    let desk = Desk::new();
    let rows = ('a'..='l').map(|end| format!("An{end},{}\n", if end == 'c' { 'A' } else { 'P' }));
    desk.write("list.csv", format!("Name,Fri\n{}", rows.collect::<String>()));
    assert!(!desk.ok(&["roster", "list.csv"]).err.contains("mixed"));
}

#[test]
fn scores_are_mixed_by_rank_within_an_even_mix_of_the_sexes() {
    let roster = std::fs::read_to_string(sample("scores.csv")).unwrap();
    let row = |name: &str| roster.lines().find(|line| line.starts_with(name)).unwrap();
    let score = |name: &String| row(name).rsplit(',').next().unwrap().parse::<usize>().unwrap();
    let teams = |mix: Value| {
        let output = batch(json!({ "mix": mix, "parts": "guide" }), roster.as_str()).unwrap();
        classes(&report(&output))[""].concat()
    };
    let means = |teams: &[Vec<String>]| {
        spread(teams.iter().map(|team| team.iter().map(score).sum::<usize>() / team.len()))
    };
    let (unmixed, alone, both) =
        (teams(json!("none")), teams(json!("Score")), teams(json!(["Gender", "Score"])));
    assert!(means(&unmixed) >= 25 && means(&alone) <= 10 && means(&both) <= 10);
    let girls = |team: &Vec<String>| team.iter().filter(|name| row(name).contains(",F,")).count();
    assert!(spread(both.iter().map(girls)) <= 1);
}

#[test]
fn the_first_column_to_mix_by_counts_most() {
    use calamine::Reader;
    let mut book: calamine::Xlsx<_> = calamine::open_workbook(sample("levels.xlsx")).unwrap();
    let sheet = book.worksheet_range_at(0).unwrap().unwrap();
    let unevenness = |first: &str, second: &str| {
        let args = ["roster", &sample("levels.xlsx"), "--mix", first, "--mix", second];
        let teams = classes(&Desk::new().json(&args))[""].concat();
        [&["남", "여"][..], &["상", "중", "하"]].map(|values| {
            let has = |name: &str, value: &str| {
                sheet.rows().any(|row| row[0] == name && row.iter().any(|cell| cell == value))
            };
            let count =
                |value| teams.iter().map(move |t| t.iter().filter(|n| has(n, value)).count());
            values.iter().map(|value| spread(count(value))).max().unwrap()
        })
    };
    assert_eq!(unevenness("성별", "수준"), [1, 1]);
    assert_eq!(unevenness("수준", "성별"), [1, 1]);
}

#[test]
fn an_option_that_cannot_repeat_is_refused_when_it_is_given_twice() {
    let desk = Desk::new();
    desk.write("list.csv", "Name,Nick\nAnn,A\nBo,B");
    for (command, flag, first, second) in [
        (&["make"][..], "--palette", "obangsaek", "obangsaek"),
        (&["make"], "--output", "a.pdf", "b.pdf"),
        (&["batch", "list.csv"], "--minutes", "30", "60"),
        (&["batch", "list.csv"], "--name-column", "A", "B"),
    ] {
        desk.refuses(&[command, &[flag, first, flag, second]].concat(), &[flag, "more than once"]);
    }
    desk.ok(&["make", "--parts", "board", "--spares", "--spares", "-q", "-q"]);
}

#[test]
fn the_plan_adds_up_to_the_lesson_and_names_the_pieces() {
    let roster = "Ann\nBo\nCy\nDi\nEd\nFlo";
    let mut pieces = Vec::new();
    for (game, minutes) in pairs(game_names(), [20, 30, 40, 45, 60, 180]) {
        let config = json!({ "game": game, "minutes": minutes, "parts": "teacher" });
        let output = batch(config, roster).unwrap();
        let (lesson, page) = (&report(&output)["lessons"][0], &pdf_pages(&output)[0]);
        // A stage's minutes stand in a column of their own, at the left margin.
        let left = page.letters.iter().filter(|letter| letter.ink.x1 < 20.0);
        let left: String = left.map(|letter| letter.text.trim()).collect();
        let digits = |text: &str| text.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let stages: Vec<u64> = left.split("min").filter_map(digits).collect();
        assert_eq!((stages.iter().sum::<u64>(), &lesson["minutes"]), (minutes, &json!(minutes)));
        assert!(stages.contains(&lesson["playing"].as_u64().unwrap()), "{stages:?}");
        assert_eq!(page.says("A later lesson"), stages.len() == 4);
        assert_eq!(page.says("beforehand"), stages.len() == 3);
        if let Some(count) = lesson["pieces"].as_u64() {
            assert!(lesson["long"].as_u64() <= lesson["playing"].as_u64(), "{lesson}");
            let uses = if count == 1 { "one piece".into() } else { format!("{count} pieces") };
            assert!(page.says(&format!("Each team uses {uses}")) && page.says("bell rings"));
            pieces.push(count);
        }
    }
    assert!(pieces[0] < 4 && pieces.last() == Some(&4), "{pieces:?}");
    for minutes in ["19", "181"] {
        Desk::new().refuses(&["batch", "--kits", "1", "--minutes", minutes], &["20 to 180"]);
    }
}

#[test]
fn the_plan_follows_the_kind_of_sticks() {
    let plan = |sticks: &str| {
        let output = batch(json!({ "sticks": sticks }), "Ann\nBo\nCy\nDi").unwrap();
        (pdf_pages(&output).remove(0), report(&output)["lessons"][0]["playing"].as_u64().unwrap())
    };
    let [(net, least), (flat, more), (none, most)] = ["net", "flat", "none"].map(plan);
    assert!(net.says("glue or tape") && net.says("under eight") && most - least == 15);
    assert!(
        flat.says("its flat sticks") && !flat.says("under eight") && (least..most).contains(&more)
    );
    assert!(!none.says("shares out"));
}

#[test]
fn a_single_pdf_prints_as_two_ranges_which_the_teacher_is_told() {
    let desk = Desk::new();
    desk.write("list.csv", example());
    let crowded = &["batch", "list.csv", "--team-size", "1", "--only", "3-1", "--bracket"][..];
    for args in
        [&["make"][..], &["batch", "list.csv"], &["batch", "list.csv", "--shared-kits"], crowded]
    {
        let ran = desk.ok(&[args, &["-o", "kit.pdf", "--json"]].concat());
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        let on_card: Vec<bool> =
            each(&report, "pages").map(|page| page["stock"] == "card").collect();
        let (plain, last) = (on_card.iter().filter(|&&card| !card).count(), on_card.len());
        assert!(on_card.is_sorted() && plain < last);
        let ranges = [format!("pages 1–{plain}"), format!("pages {}–{last}", plain + 1)];
        assert!(
            ranges.iter().all(|range| ran.err.contains(&range.replace('–', "-"))),
            "{}",
            ran.err
        );
        let pages = reader::pages(&desk.read("kit.pdf"));
        let told = pages.iter().filter(|page| ranges.iter().all(|range| page.says(range)));
        assert_eq!(told.count(), each(&report, "lessons").count());
    }
    let asked = report(&make(json!({ "parts": "sticks,board,pieces" })));
    assert!(each(&asked, "pages").map(|page| &page["part"]).eq(&["sticks", "board", "pieces"]));
}

#[test]
fn the_summary_says_how_many_sheets_shared_kits_would_save() {
    let desk = Desk::new();
    desk.write("list.csv", example());
    for game in game_names() {
        let run = |more: &[&str]| {
            let ran = desk.ok(&[&["batch", "list.csv", "--json", "--game", game], more].concat());
            (each(&serde_json::from_str(&ran.out).unwrap(), "pages").count(), ran.err)
        };
        let ((own, said), (shared, said_of_shared)) = (run(&[]), run(&["--shared-kits"]));
        assert!(said.contains(&format!("would save {} sheets", own - shared)), "{said}");
        assert!(![said_of_shared, run(&["--only", "3-1"]).1].concat().contains("would save"));
    }
}

#[test]
fn no_page_names_a_flag_or_a_command() {
    for (game, lang) in pairs(GAMES, langs()) {
        let parts = [game.parts, &["teacher"]].concat();
        let config = json!({ "game": game.name, "lang": lang, "parts": parts, "minutes": 20 });
        for page in pdf_pages(&batch(config, "Ann\nBo\nCy\nDi").unwrap()) {
            assert!(!["--", "yutkit make", "yutkit batch"].iter().any(|words| page.says(words)));
        }
    }
}

#[test]
fn all_names_of_a_class_are_one_size() {
    let names =
        "Zz\nZzzzzzzzzzzzzzzzzzzzzz\nZzzz Zzzzzzzz-Zzzzzzzzzzz Zzzzzzzzzz\nZzz\nZzzz\nZzzzz";
    for config in
        [json!({}), json!({ "teams-per-board": 4, "team-size": 2 }), json!({ "game": "cetkaik" })]
    {
        let output = batch(config.clone(), format!("Name\n{names}")).unwrap();
        let pages = assert_prints_well(&output.files[0].bytes, 0.0, &config);
        let letters = pages[0].letters.iter().filter(|letter| letter.text == "Z");
        let sizes: Vec<i64> = letters.map(|letter| (letter.points * 10.0).round() as i64).collect();
        assert_eq!((sizes.len(), BTreeSet::from_iter(&sizes).len()), (9, 1), "{sizes:?}");
    }
}

#[test]
fn the_pieces_of_two_classes_never_have_the_same_tag() {
    for names in [
        ["3학년 1반", "3학년 2반", "3학년 11반"],
        [
            "Year 3 Kingfishers, morning",
            "Year 3 Woodpeckers, morning",
            "Year 3 Kingfishers, evening",
        ],
    ] {
        let teams = json!([{ "name": "A" }, { "name": "B" }]);
        let kit = |class| json!({ "class": class, "table": 1, "teams": teams });
        let roster = json!({ "version": 1, "kits": names.map(kit) }).to_string();
        let tag = |page: &Page| {
            let piece = crate::table::tents(page)[0];
            let on_it = page.letters.iter().filter(|letter| piece.contains(letter.ink.center()));
            on_it.map(|letter| letter.text.as_str()).collect::<String>()
        };
        let pages = pdf_pages(&batch(json!({ "parts": "pieces" }), roster).unwrap());
        let tags: BTreeSet<String> = pages.iter().map(tag).collect();
        assert_eq!(tags.len(), 3, "{tags:?}");
    }
}
