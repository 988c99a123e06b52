//! Each case is a kind of roster, and the reading that it must get.

use proptest::prelude::*;

use super::gather::Class;
use super::options::Hints;
use super::read::{Roster, read_rosters};
use super::seating::Seating;
use crate::base::host::NoHost;
use crate::base::inputs::Inputs;
use crate::base::problem::{Findings, Problem};
use crate::base::seeded::seeded;
use crate::base::wording::{COMMON, Lang, Phrasebook};
use crate::draw::text::typesetter::Typesetter;

fn read_with(files: &[(&str, &[u8])], hints: &Hints) -> (String, Findings) {
    let rosters: Vec<Roster> =
        files.iter().map(|(name, bytes)| Roster::new(name, bytes.to_vec())).collect();
    let mut findings = Findings::default();
    let (classes, _) = read_rosters(
        &rosters,
        hints,
        &Typesetter::default(),
        &mut Inputs::new(&NoHost),
        &mut findings,
    );
    let class = |class: &Class| {
        let teams = class
            .teams
            .iter()
            .map(|(_, team)| format!("{}({})", team.name, team.members.join(",")));
        format!(
            "{}: {}",
            class.name.as_deref().unwrap_or("-"),
            teams.chain(class.pupils.clone()).collect::<Vec<_>>().join(" ")
        )
    };
    (classes.iter().map(class).collect::<Vec<_>>().join(" / "), findings)
}

#[track_caller]
fn reads(text: &str, expected: &str) -> Vec<Problem> {
    let (read, findings) = read_with(&[("r.csv", text.as_bytes())], &Hints::default());
    assert_eq!((read.as_str(), findings.problems), (expected, vec![]), "{text}");
    findings.warnings
}

#[track_caller]
fn refuses(bytes: impl AsRef<[u8]>, words: &[&str]) -> String {
    let said: String = read_with(&[("r.csv", bytes.as_ref())], &Hints::default())
        .1
        .problems
        .iter()
        .map(Problem::to_string)
        .collect();
    assert!(words.iter().all(|word| said.contains(word)), "{said:?} lacks one of {words:?}");
    said
}

#[test]
fn the_class_may_be_in_a_title_in_two_columns_or_joined_to_the_number() {
    reads("2026학년도 3학년 2반 명렬표\n\n번호,성명\n1,가나\n2,다라\n합계,2명\n", "3-2: 가나 다라");
    reads("학년,반/번호,성명\n3,1/1,가나\n3,2/1,다라\n", "3-1: 가나 / 3-2: 다라");
    reads("3학년 명렬표\n반/번호,성명\n1-1,가나\n1-2,다라\n", "3-1: 가나 다라");
    reads("학년,반,이름\n3학년,01반,가나\n3.0,1.0,다라\n", "3-1: 가나 다라");
    reads(
        "3학년 1반\n번호,성명\n1,가나\n\n3학년 2반\n번호,성명\n1,다라\n",
        "3-1: 가나 / 3-2: 다라",
    );
    reads("번호,성명,번호,성명\n1,가나,3,마바\n2,다라,,\n", "-: 가나 다라 마바");
}

#[test]
fn blank_cells_repeat_only_a_value_that_is_written_once() {
    reads("class,team,name\nA,x,p\n,,q\n,y,r\nB,x,s\n,,t\n", "A: x(p,q) y(r) / B: x(s,t)");
    reads("class,team,name\nA,x,p\nA,y,q\nB,,s\nB,,t\n", "A: x(p) y(q) / B: s t");
    refuses("team,name\nx,p\nx,q\n,r\ny,s\n", &["row 4", "\"r\" has no team yet"]);
    refuses("Ann\nBo\nCy\nOwls: Di, Ed\n", &["row 1", "row 3", "no team yet"]);
    reads("Ann\nBo\n:", "-: Ann Bo :");
    refuses("class,name\nA,p\nA,q\n\n,r\n", &["row 5", "no class yet"]);
}

#[test]
fn teams_may_be_columns_lines_or_cells() {
    reads("Team 10;Team 2\nAnn;Bo\nCy;\n", "-: Team 2(Bo) Team 10(Ann,Cy)");
    reads("호랑이\t토끼\n가나\t다라\n", "-: 호랑이(가나) 토끼(다라)");
    reads("1반,2반\n가나,다라\n마바,\n", "1반: 가나 마바 / 2반: 다라");
    reads(
        "3학년 1반\n1모둠\n가나\n다라\n2모둠: 마바 사아\n",
        "3-1: 1모둠(가나,다라) 2모둠(마바,사아)",
    );
    reads("Tigers: Ann Lee, Bo\nOwls: Cy\n", "-: Tigers(Ann Lee,Bo) Owls(Cy)");
    reads("1모둠,가나,다라\n2모둠,마바\n", "-: 1모둠(가나,다라) 2모둠(마바)");
    reads("Team,Members\nx,\"p, q\"\ny,r\n", "-: x(p,q) y(r)");
    reads("모둠,학생1,학생2\n1,가나,다라\n2.0,마바,\n", "-: 1(가나,다라) 2(마바)");
}

#[test]
fn what_surrounds_a_list_is_not_taken_for_part_of_it() {
    reads("모둠\n1모둠: 가나, 다라\n2모둠: 마바\n", "-: 1모둠(가나,다라) 2모둠(마바)");
    reads("모둠 편성표\n무지개,구름\n가나,다라\n", "-: 무지개(가나) 구름(다라)");
    reads("```csv\n반,이름\n３,Sum\n3,가나\n```\n", "3: Sum 가나");
    assert!(
        reads("번호,1모둠,2모둠,비고\n1,가나,다라,결석\n", "-: 1모둠(가나) 2모둠(다라)")[0]
            .message
            .contains("column D")
    );
    assert!(
        reads("번호,성명\n1,가나\n1/1쪽,한빛초등학교\n", "-: 가나")[0].message.contains("row 3")
    );
    refuses("학년,반,이름\n,1,가나\n3,1,다라\n#REF!,1,마바\n", &["row 2", "row 4"]);
    refuses("class,team,name\nA,x,p\nA,x,q\nB,y,r\nB,,s\n", &["row 5", "no team yet"]);
}

#[test]
fn names_are_kept_whole_and_told_apart() {
    reads("1. Ann\n2) Bo Lee\n3 Ann\n", "-: Ann Bo Lee Ann");
    reads("Name\nLee, Ann\nKim, Ann\nPark, Bo\n", "-: Ann L. Ann K. Bo");
    reads("First name,Last name\nAnn,Lee\nBo,Kim\n", "-: Ann Bo");
    reads(
        "Sukunimi;Etunimet;Kutsumanimi\nAho;Anna Liisa;Liisa\nOja;Eero Matti;\n",
        "-: Liisa Eero",
    );
    reads("name,sections,group_name\nAnn,K1,g1\nBo,K1,g2\n", "K1: g1(Ann) g2(Bo)");
    reads("1\t가나\n2\t다라\n", "-: 가나 다라");
    assert!(reads("Class list\nAnn\nBo\n", "-: Ann Bo")[0].message.contains("row 1"));
    assert!(
        reads("name\nAnn\n\u{10fffd}\n", "-: Ann \u{10fffd}")[0]
            .message
            .contains("a line to write on")
    );
}

#[test]
fn a_class_that_became_a_date_is_given_back() {
    for date in ["03월 01일", "1-Mar", "Mar-01", "2026-03-01", "3/1/2026"] {
        assert!(reads(&format!("반,이름\n{date},가나\n"), "3-1: 가나")[0].message.contains("3-1"));
    }
}

#[test]
fn several_files_are_several_classes() {
    let (read, _) = read_with(
        &[("x/3학년 10반.csv", "이름\n가나".as_bytes()), ("3-2.csv", "이름\n다라".as_bytes())],
        &Hints::default(),
    );
    assert_eq!(read, "3-2: 다라 / 3-10: 가나");
}

#[test]
fn an_ambiguous_file_names_the_option_that_settles_it() {
    refuses("name,team,group\na,b,c\n", &["--team-column"]);
    refuses("team,who\nx,p\nx,q\n", &["--name-column"]);
    let unknown = "Alpha,Beta\nAnn,Bo\nCy,Di\n";
    refuses(unknown, &["--name-column", "--team-column all"]);
    let settled = |hints: Hints| read_with(&[("r", unknown.as_bytes())], &hints).0;
    assert_eq!(settled(Hints { name_column: Some("beta".into()), ..Hints::default() }), "-: Bo Di");
    assert_eq!(
        settled(Hints { team_column: Some("all".into()), ..Hints::default() }),
        "-: Alpha(Ann,Cy) Beta(Bo,Di)"
    );
    refuses(b"name\n\xbf\xc0\xc1\xc2\xfe\xff\xfe\n", &["--encoding"]);
}

#[test]
fn private_cells_are_never_quoted() {
    assert!(
        !refuses("이름,반\n120304-3456789,1\n", &["row 2", "personal number"]).contains("120304")
    );
    assert!(
        !refuses(
            "가나,비밀주소로 1,120304-3456789\n다라,비밀주소로 2,120304-4456789\n",
            &["--name-column"]
        )
        .contains("비밀")
    );
    assert!(!refuses(r#"{"kits": "비밀주소"}"#, &["kits"]).contains("비밀"));
}

#[test]
fn what_is_not_a_roster_says_what_to_save_instead() {
    let compound = |stream: &str| {
        [b"\xd0\xcf\x11\xe0".to_vec(), stream.encode_utf16().flat_map(u16::to_le_bytes).collect()]
            .concat()
    };
    refuses("", &["empty", ".xlsx"]);
    refuses("%PDF-1.7", &["PDF", ".xlsx"]);
    refuses(b"\xd0\xcf\x11\xe0HWP Document File", &[".hwp", ".xlsx"]);
    refuses(compound("EncryptedPackage"), &["encrypted", ".xlsx"]);
    refuses(compound("Workbook"), &["damaged", ".xlsx"]);
    refuses("<html><table></table></html>", &["web page"]);
    refuses("name,note\nAnn,\"oops\nBo,x\n", &["row 2", "quotation mark"]);
    refuses("name\n???\n", &["lost its letters"]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn seating_places_everyone_once_and_evenly(
        count in 2..70_usize,
        teams_per_board in 2..=4_usize,
        team_size in 1..8_usize,
        shuffle: Option<u64>,
    ) {
        let (words, text) = (Phrasebook { lang: Lang::En, game: &COMMON }, Typesetter::default());
        let pupils: Vec<String> = (0..count).map(|pupil| format!("{pupil:02}")).collect();
        let seating =
            Seating { teams_per_board, keep_tables: true, team_size, shuffle, solo: false };
        let class = Class { name: None, teams: Vec::new(), pupils: pupils.clone() };
        let tables = seating.tables(class, &[], words, &text, &mut Findings::default());
        let teams = || tables.iter().flatten();
        let sizes: Vec<usize> = teams().map(|team| team.members.len()).collect();
        let mut seated: Vec<String> = teams().flat_map(|team| team.members.clone()).collect();
        assert!(shuffle.is_some() || seated == pupils);
        seated.sort();
        assert_eq!(seated, pupils);
        assert_eq!(sizes.len(), count.div_ceil(team_size).max(2));
        assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
        assert!(tables.iter().all(|table| (2..=teams_per_board.max(3)).contains(&table.len())));
        assert!(tables[0].len() - tables[tables.len() - 1].len() <= 1);
        assert!(tables.iter().filter(|table| table.len() > teams_per_board).count() <= 1);
    }
}
