//! The lesson, on the teacher's page: what to prepare, a plan, and how long a game lasts.

use crate::base::message::{Key, message};
use crate::draw::block::{Align, Block, LEFT};
use crate::draw::context::Context;
use crate::draw::emoji::emoji;
use crate::draw::scale;
use crate::draw::theme::Tone;
use crate::games::game::Game;
use crate::games::lesson::{GameLength, Lesson, SECONDS_A_THROW, minutes};
use crate::games::setup::Setup;
use crate::paper::stick::design::StickKind;
use crate::teams::team::Kit;

/// Each stage of a lesson of 40 minutes, with its share of them.
const STAGES: [(usize, Key); 4] = [
    (5, Key("plan-show")),
    (15, Key("plan-make")),
    (PLAYING, Key("plan-play")),
    (5, Key("plan-end")),
];
const PLAYING: usize = 15;
const GUTTER: f64 = 6.0;

pub(super) fn panel(
    game: &dyn Game,
    setup: &Setup,
    kits: &[Kit],
    lesson: Lesson<'_>,
    width: f64,
) -> Block {
    let (cx, half) = (setup.cx(), (width - GUTTER) / 2.0);
    let is_here = |length: &GameLength| kits.iter().any(|kit| kit.teams.len() == length.teams);
    let lengths: Vec<GameLength> = lesson.lengths.iter().copied().filter(is_here).collect();
    let has_nets = setup.sticks == StickKind::Net;
    let beside = (!lengths.is_empty()).then(|| cx.worded((lengths, half), time));
    let beside: Vec<Block> = beside.into_iter().chain(game.teachers_notes(setup, half)).collect();
    let plan = cx.worded(
        (has_nets, lesson.has_shared_kits, if beside.is_empty() { width } else { half }),
        plan,
    );
    let columns = [plan]
        .into_iter()
        .chain((!beside.is_empty()).then(|| Block::column(beside, 1.6, Align::Start)));
    Block::column(
        [figures(cx, kits, lesson, width), Block::row(columns, GUTTER, Align::Start)],
        2.4,
        Align::Start,
    )
}

fn figures(cx: Context<'_>, kits: &[Kit], lesson: Lesson<'_>, width: f64) -> Block {
    let teams = || kits.iter().flat_map(|kit| &kit.teams);
    let (pupils, work) = (teams().map(|team| team.members.len()).sum(), lesson.work);
    let figures = [
        ("🧒", Tone::Soft, pupils, Key("teacher-pupils")),
        ("🚩", Tone::Cool, teams().count(), Key("teacher-teams")),
        ("📄", Tone::Paper, work.plain, Key("teacher-plain")),
        ("🗂", Tone::Soft, work.card, Key("teacher-card")),
        ("✂", Tone::Rule, work.cuts, Key("teacher-cuts")),
        ("📏", Tone::Trim, work.folds, Key("teacher-folds")),
    ];
    let shown = &figures[usize::from(pupils == 0)..];
    let cell = width / shown.len() as f64;
    let figure = |&(icon, tint, count, key): &(&str, Tone, usize, Key)| {
        let number = cx.text.line(&count.to_string(), cx.strong(scale::LARGE));
        let caption = cx.text.fit(cx.say(key), cx.body(scale::CAPTION).tight(), (cell - 10.0, 5.0));
        let words = Block::column([number, caption], 0.0, Align::Start);
        Block::row([emoji(&cx, icon, 7.0, tint), words], 1.5, Align::Centre)
            .boxed((cell, 11.0), LEFT)
    };
    Block::row(shown.iter().map(figure), 0.0, Align::Start)
}

fn plan(cx: Context<'_>, (has_nets, is_shared, width): (bool, bool, f64)) -> Block {
    let body = cx.body(scale::BODY).tight();
    let stage = |(minutes, key): (usize, Key)| {
        let time = cx.text.line(
            &cx.words.fill(message!("plan-minutes", n = minutes)),
            cx.strong(scale::BODY).tight(),
        );
        cx.item(time.boxed((12.0, time.size.height), LEFT), cx.say(key), body, width)
    };
    let tips = [is_shared.then_some(Key("plan-shared")), has_nets.then_some(Key("plan-flat"))];
    let tips =
        tips.into_iter().flatten().map(|key| cx.passage(key, cx.quiet(scale::BODY).tight(), width));
    cx.section(None, cx.say(Key("plan-title")), width, STAGES.map(stage).into_iter().chain(tips))
}

fn time(cx: Context<'_>, (lengths, width): (Vec<GameLength>, f64)) -> Block {
    let line = |length: &GameLength| {
        cx.words.fill(message!(
            "plan-length",
            teams = length.teams,
            usual = length.usual,
            usual_minutes = minutes(length.usual),
            long = length.long,
            long_minutes = minutes(length.long)
        ))
    };
    let mut sentences: Vec<String> = lengths.iter().map(line).collect();
    sentences.push(cx.words.fill(message!("plan-pace", n = SECONDS_A_THROW)));
    let is_too_long = lengths.iter().any(|length| minutes(length.usual) > PLAYING);
    sentences.extend(is_too_long.then(|| cx.say(Key("plan-shorter")).into()));
    let words = cx.text.prose(&sentences.join(" "), cx.body(scale::BODY).tight(), width);
    // On a line of their own, so that they are not broken at a hyphen.
    let flags =
        is_too_long.then(|| cx.text.line("--pieces 2 --teams-per-board 2", cx.strong(scale::BODY)));
    let words = Block::column([words].into_iter().chain(flags), 0.0, Align::Start);
    cx.section(None, cx.say(Key("plan-length-title")), width, [words])
}
