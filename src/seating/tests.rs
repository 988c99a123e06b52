//! Property tests of the seating, for classes of many sizes.

use proptest::prelude::*;

use super::tables::Seating;
use super::wishes::Wishes;
use crate::base::finding::Findings;
use crate::base::message::Key;
use crate::base::seeded::seeded;
use crate::base::wording::{COMMON, Lang, Phrasebook};
use crate::draw::context::Context;
use crate::draw::ink::{Ink, InkMode};
use crate::draw::text::typesetter::Typesetter;
use crate::draw::theme::KOREAN;
use crate::draw::tools::Tools;
use crate::roster::gather::{Class, Pupil};
use crate::roster::reading::Trait;
use crate::teams::assign::TeamRequest;

/// Any four phrases will do as the game's own names for its teams.
const SEATS: [Key; 4] =
    [Key("line-cut"), Key("line-mountain"), Key("line-valley"), Key("bracket-between-classes")];
const IN_PAIRS: Seating = Seating {
    seats: &SEATS,
    teams_per_board: 2,
    keep_tables: true,
    team_size: 2,
    is_size_asked: false,
    shuffle: None,
    solo: false,
    is_shared: false,
    hides_pupils: false,
    is_version_1: false,
};

/// The teams at each table, and the codes of the warnings.
fn seat(
    seating: Seating,
    class: Class,
    wishes: &Wishes,
    seats: &[TeamRequest],
) -> (Vec<Vec<TeamRequest>>, Vec<&'static str>) {
    let ink = Ink { mode: InkMode::Mono, theme: KOREAN };
    let tools = &Tools::new(Typesetter::default(), ink, 1.0);
    let cx = Context { tools, words: Phrasebook { lang: Lang::En, game: &COMMON }, also: None };
    let mut findings = Findings::default();
    let tables = seating.tables(class, wishes, seats, cx, &mut findings);
    let warnings = findings.warnings.iter().map(|warning| warning.what.id).collect();
    (tables.into_iter().map(|(_, teams)| teams).collect(), warnings)
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(Into::into).collect()
}

/// Each team is its name and then its members. All are at `table`, if there is one.
fn class_of(table: Option<usize>, teams: &[&str], pupils: &str) -> Class {
    let team = |line: &&str| {
        let mut members = words(line);
        let name = members.remove(0);
        (table, TeamRequest { members, ..TeamRequest::named(name) })
    };
    let pupils = words(pupils).into_iter().map(|name| Pupil { name, mix: Vec::new() }).collect();
    Class { teams: teams.iter().map(team).collect(), pupils, ..Class::default() }
}

/// The seats, as "Owls(Ann Bo) Cats(Cy) / next table", followed by the warnings' codes.
fn shown(seating: Seating, class: Class, wishes: &Wishes, seats: &[TeamRequest]) -> String {
    let (tables, warnings) = seat(seating, class, wishes, seats);
    let team = |team: &TeamRequest| format!("{}({})", team.name, team.members.join(" "));
    let table = |teams: &Vec<TeamRequest>| teams.iter().map(team).collect::<Vec<_>>().join(" ");
    let tables = tables.iter().map(table).collect::<Vec<_>>().join(" / ");
    [&[tables.as_str()], &warnings[..]].concat().join(" ! ")
}

#[test]
fn a_seats_name_goes_only_to_a_team_that_was_formed() {
    let seats = ["Reds", ""].map(|name| TeamRequest::named(String::from(name)));
    let seated = |seating, class| shown(seating, class, &Wishes::default(), &seats);
    assert_eq!(seated(IN_PAIRS, class_of(None, &[], "Ann Bo Cy Di")), "Reds(Ann Bo) Team 2(Cy Di)");
    let own = || class_of(None, &["Owls Ann", "Cats Bo"], "");
    assert_eq!(seated(IN_PAIRS, own()), "Owls(Ann) Cats(Bo)");
    let solo = Seating { solo: true, ..IN_PAIRS };
    assert_eq!(seated(solo, own()), "Ann(Ann) Bo(Bo)");
    assert_eq!(seated(solo, class_of(None, &[], "Ann")), "Ann(Ann) ()");
    let alone = class_of(None, &["Owls Ann"], "");
    assert_eq!(seated(IN_PAIRS, alone), "Owls(Ann) () ! nobody-to-play");
}

#[test]
fn an_absent_players_name_leaves_her_side_and_a_teams_name_stays() {
    let wishes = Wishes { absent: words("Ann"), ..Wishes::default() };
    let alone = Seating { team_size: 1, ..IN_PAIRS };
    let players = class_of(None, &[], "Ann Bo");
    assert_eq!(shown(alone, players, &wishes, &[]), "() Bo(Bo) ! team-all-absent");
    let teams = class_of(None, &["Owls Ann", "Cats Bo"], "");
    assert_eq!(shown(IN_PAIRS, teams, &wishes, &[]), "Owls() Cats(Bo) ! team-all-absent");
}

#[test]
fn hidden_pupils_teams_get_names_that_differ() {
    let seating = Seating { team_size: 1, hides_pupils: true, ..IN_PAIRS };
    let (tables, _) = seat(seating, class_of(None, &[], "Ann Bo"), &Wishes::default(), &[]);
    let [first, second] = [0, 1].map(|seat| tables[0][seat].name.as_str());
    assert!(
        first != second && [first, second].iter().all(|name| !["", "Ann", "Bo"].contains(name))
    );
}

#[test]
fn only_seats_that_were_set_by_hand_overrule_a_wish() {
    let wishes = Wishes { apart: vec![words("Ann Bo")], ..Wishes::default() };
    let saved = || class_of(Some(1), &["Owls Ann Bo", "Cats Cy"], "");
    assert_eq!(shown(IN_PAIRS, saved(), &wishes, &[]), "");
    let by_hand = Class { is_by_hand: true, ..saved() };
    assert_eq!(shown(IN_PAIRS, by_hand, &wishes, &[]), "Owls(Ann Bo) Cats(Cy)");
    let rivals = class_of(None, &["Owls Ann", "Cats Bo"], "");
    assert_eq!(shown(IN_PAIRS, rivals, &wishes, &[]), "Owls(Ann) Cats(Bo) ! apart-at-one-table");
    let parted = class_of(None, &["Owls Ann", "Cats Bo", "Bees Cy", "Ants Di"], "");
    assert!(!shown(IN_PAIRS, parted, &wishes, &[]).contains('!'));
}

#[test]
fn a_saved_table_that_does_not_suit_the_game_is_seated_anew() {
    let seated = |seating, class| shown(seating, class, &Wishes::default(), &[]);
    let five = class_of(Some(1), &["A a", "B b", "C c", "D d", "E e"], "");
    assert_eq!(seated(IN_PAIRS, five), "A(a) B(b) C(c) / D(d) E(e) ! tables-changed ! third-team");
    let pair = class_of(Some(1), &["Owls Ann Bo"], "");
    let solo = Seating { solo: true, ..IN_PAIRS };
    assert_eq!(seated(solo, pair), "Ann(Ann) Bo(Bo) ! tables-changed");
}

#[test]
fn pupils_beside_a_rosters_own_teams_make_the_count_even() {
    let class = class_of(None, &["Owls Ann Bo", "Cats Cy Di"], "Ed Flo");
    let seats = "Owls(Ann Bo) Cats(Cy Di) / Team 3(Ed) Team 4(Flo)";
    assert_eq!(shown(IN_PAIRS, class, &Wishes::default(), &[]), seats);
}

#[test]
fn version_1_leaves_a_rosters_own_teams_in_their_order_despite_a_wish() {
    let wishes = Wishes { apart: vec![words("Ann Bo")], ..Wishes::default() };
    let class = class_of(None, &["Owls Ann", "Cats Bo", "Bees Cy", "Ants Di"], "");
    let seats = "Owls(Ann) Cats(Bo) / Bees(Cy) Ants(Di)";
    assert_eq!(shown(Seating { is_version_1: true, ..IN_PAIRS }, class, &wishes, &[]), seats);
}

#[test]
fn version_1_with_shared_kits_puts_a_pupil_who_is_left_over_in_the_smallest_team() {
    let seating = Seating { is_version_1: true, is_shared: true, ..IN_PAIRS };
    let class = class_of(None, &["Owls Ann Bo Cy", "Cats Di Ed"], "Flo");
    let seats = "Owls(Ann Bo Cy) Cats(Di Ed Flo) ! odd-team-spread";
    assert_eq!(shown(seating, class, &Wishes::default(), &[]), seats);
}

#[test]
fn teams_of_one_bear_their_pupils_names_only_if_there_is_an_opponent() {
    let seating = Seating { team_size: 1, ..IN_PAIRS };
    let seated = |pupils| shown(seating, class_of(None, &[], pupils), &Wishes::default(), &[]);
    assert_eq!(seated("Ann Bo"), "Ann(Ann) Bo(Bo)");
    assert_eq!(seated("Ann"), "Team 1(Ann) Team 2()");
}

/// The members of each team, by their index, for pupils who have these values to mix by.
fn mixed(team_size: usize, values: &[Vec<Trait>]) -> Vec<Vec<usize>> {
    let pupil = |(at, mix): (usize, &Vec<Trait>)| Pupil { name: at.to_string(), mix: mix.clone() };
    let class =
        Class { pupils: values.iter().enumerate().map(pupil).collect(), ..Class::default() };
    let (tables, _) = seat(Seating { team_size, ..IN_PAIRS }, class, &Wishes::default(), &[]);
    let members = |team: &TeamRequest| team.members.iter().map(|at| at.parse().unwrap()).collect();
    tables.iter().flatten().map(members).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_first_column_to_mix_by_counts_most(count in 12..30_usize, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let pupil = |_| [3, 2].map(|kinds| Trait::Kind(rng.usize(..kinds))).into();
        let values: Vec<Vec<Trait>> = (0..count).map(pupil).collect();
        let teams = mixed(2, &values);
        for kind in (0..3).map(Trait::Kind) {
            let is_of_kind = |at: &&usize| values[**at][0] == kind;
            let counts = || teams.iter().map(|team| team.iter().filter(is_of_kind).count());
            assert!(counts().max().unwrap() - counts().min().unwrap() <= 1);
        }
    }

    #[test]
    fn teams_of_any_sizes_get_close_mean_ranks(count in 19..34_usize, seed: u64) {
        let mut ranks: Vec<usize> = (0..count).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut ranks);
        let values: Vec<Vec<Trait>> = ranks.iter().map(|&rank| vec![Trait::Rank(rank)]).collect();
        for team in mixed(4, &values) {
            let mean = team.iter().map(|&at| ranks[at]).sum::<usize>() as f64 / team.len() as f64;
            assert!((mean - (count - 1) as f64 / 2.0).abs() <= 1.0, "{mean} of {count}");
        }
    }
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
        let pupils: Vec<String> = (0..count).map(|pupil| format!("{pupil:02}")).collect();
        let seating = Seating { teams_per_board, team_size, shuffle, ..Seating::default() };
        let listed = pupils.iter().map(|name| Pupil { name: name.clone(), mix: Vec::new() });
        let class = Class { pupils: listed.collect(), ..Class::default() };
        let (tables, _) = seat(seating, class, &Wishes::default(), &[]);
        let teams = || tables.iter().flatten();
        let sizes: Vec<usize> = teams().map(|team| team.members.len()).collect();
        let mut seated: Vec<String> = teams().flat_map(|team| team.members.clone()).collect();
        assert!(shuffle.is_some() || seated == pupils);
        seated.sort();
        assert_eq!(seated, pupils);
        let fewest = count.div_ceil(team_size).max(2);
        assert!(sizes.len().abs_diff(fewest) <= usize::from(teams_per_board == 2) * (fewest % 2));
        assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
        assert!(tables.iter().all(|table| (2..=teams_per_board.max(3)).contains(&table.len())));
        assert!(tables[0].len() - tables[tables.len() - 1].len() <= 1);
        let crowded = tables.iter().filter(|table| table.len() > teams_per_board).count();
        assert!(crowded <= usize::from(team_size == 1));
    }

    /// Each pupil is in one wish at most, so with two tables or more there is always a way.
    #[test]
    fn those_who_are_kept_apart_sit_at_different_tables(
        (count, team_size, teams_per_board) in (16..34_usize, 2..4_usize, 2..=3_usize),
        (pairs, columns, seed) in (1..4_usize, 0..3_usize, any::<u64>()),
        has_own_teams: bool,
    ) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut names: Vec<String> = (0..count).map(|pupil| format!("{pupil:02}")).collect();
        let mut class = Class::default();
        if has_own_teams {
            let team = |members: &[String]| TeamRequest {
                members: members.into(),
                ..TeamRequest::named(members[0].clone())
            };
            class.teams = names.chunks(team_size).map(|members| (None, team(members))).collect();
            names = names.into_iter().step_by(team_size).collect();
        } else {
            let mut mix = || [Trait::Kind(rng.usize(..2)), Trait::Rank(rng.usize(..9))];
            let pupil = |name: &String| Pupil { name: name.clone(), mix: mix()[..columns].into() };
            class.pupils = names.iter().map(pupil).collect();
        }
        rng.shuffle(&mut names);
        let apart = names.chunks_exact(2).take(pairs).map(Vec::from).collect();
        let wishes = Wishes { apart, ..Wishes::default() };
        let seating = Seating { teams_per_board, team_size, ..Seating::default() };
        let (tables, _) = seat(seating, class, &wishes, &[]);
        let mut seated = 0;
        for teams in &tables {
            let here: Vec<&String> = teams.iter().flat_map(|team| &team.members).collect();
            assert!(here.iter().all(|a| here.iter().all(|b| !wishes.are_apart(a, b))), "{here:?}");
            seated += here.len();
        }
        assert_eq!(seated, count);
    }
}
