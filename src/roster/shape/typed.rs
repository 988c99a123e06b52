//! Lines as people type them, such as "Tigers: Ann, Bo", rewritten as rows of a label and its
//! pupils. If that scores better than the lines as they stand, they are read like any table.

use super::blocks::Block;
use super::columns::Column;
use super::names::as_names;
use super::weights::*;
use crate::base::finding::{Finding, finding};
use crate::base::grouping::share;
use crate::base::typed::{is_hangul, is_letter_or_digit};
use crate::roster::cell::*;
use crate::roster::file::grid::{GridCell, GridRow};
use crate::roster::group_name::is_a_colour;

struct Line {
    label: String,
    people: String,
    has_bullet: bool,
    doubt: Option<Finding>,
}

/// How many names a text holds, or 0 if most of it is not names.
fn count_names(text: &str) -> usize {
    let is_name = |text: &str| Facts::of(text).form.is_some_and(|form| form != NameForm::Other);
    match &listed_names(text)[..] {
        [] => usize::from(is_name(text) && (!has_digit(text) || is_anonymous(text))),
        listed => listed.len() * usize::from(share(listed, |name| is_name(name)) > 0.5),
    }
}

/// The team in "Ann - Tigers" or "Ann (Team 1)". An animal in brackets may be her allergy.
fn team_after<'a>(name: &'a Cell) -> Option<&'a str> {
    let remark = name.mention.remark.trim_matches(|c| " -–:/".contains(c));
    let is_mascot = is_a_colour(remark) || !name.text.contains('(') && is_mascot(remark);
    let is_team = plain_label(remark) == Some(Team) || is_mascot;
    // "Red team - Tessa, Mark" starts with its team.
    (is_team && remark.chars().all(|c| c == ' ' || is_letter_or_digit(c))).then_some(remark)
}

/// Splits a line into its label and its pupils, at a sign or a space.
fn parted(text: &str) -> Option<(&str, &str)> {
    let is_sign = |word: &&str| !word.contains(|c| is_letter_or_digit(c) || "&+/|,;·•".contains(c));
    let spaced = format!(" {} ", text.split(' ').skip(1).find(is_sign).unwrap_or("-"));
    let signs = [":", "]", &spaced, "→", " ("].map(|sign| text.match_indices(sign).next());
    let mut places = signs.into_iter().flatten().chain(text.match_indices(" ").take(3));
    places.find_map(|(at, sign)| {
        let (label, rest) = (&text[..at], &text[at + sign.len()..]);
        let (says, kind) = (Facts::of(label), plain_label(label));
        // A lower-case label may be a team, since some people type everything without capitals.
        let is_team = label.starts_with(char::is_lowercase) || is_label_or_mascot(label);
        let is_korean = rest.split(' ').all(is_korean_name) && !is_korean_name(label);
        let least_names = match sign {
            _ if label.contains(',') || says.is_word_for(&NOTES) => return None,
            // In "Bo (new), Cy, Di" the brackets hold a remark.
            " (" if rest.split('(').take(1).any(|inside| inside.contains("),")) => return None,
            ":" if rest.is_empty() || is_team && rest.starts_with(' ') => 0,
            " " if is_korean && is_team => 1,
            " " if kind == Some(Team) && (has_digit(label) || !label.contains(is_hangul)) => 1,
            " " => kind.map(|_| 3)?,
            // One name in brackets or after a title is an aside, and not a team's list.
            _ if kind.is_none() && (sign == " (" || !is_team && says.worded > 0.6) => 2,
            _ => 1,
        };
        (count_names(rest.trim_matches([' ', ')'])) >= least_names).then_some((label, rest))
    })
}

impl Line {
    fn of(row: &Row, are_teams_last: bool) -> Self {
        let texts: Vec<&str> = row.cells.iter().map(|cell| cell.text).collect();
        let whole = texts.join(", ").replace(":, ", ": ");
        // The 1 of "1 모둠" and the class "3-1" are not numbers in a list.
        let starts = whole.match_indices([' ', ':']).take(2).map(|(at, _)| &whole[..at]);
        let is_led =
            starts.chain([&*whole]).any(|it| plain_label(it).is_some() && !it.contains(['.', ')']));
        let text = if is_led { &whole } else { unnumbered(&whole).1 };
        let (label, people) = match team_after(&row.cells[0]).filter(|_| are_teams_last) {
            _ if plain_label(text).is_some() => (text, ""),
            Some(team) => (team, text),
            None => parted(text).filter(|_| !are_teams_last).unwrap_or(("", text)),
        };
        let (label, people) = (bare_label(label).into(), people.trim_matches([' ', ')']).into());
        Self { label, people, has_bullet: text.len() < whole.len(), doubt: None }
    }
}

/// Turns unmarked lines above groups of pupils into labels, if every group has such a line.
fn label_by_place(lines: &mut [Line], rows: &[Row]) {
    let facts: Vec<Facts> = lines.iter().map(|line| Facts::of(&line.people)).collect();
    let is_plain = |it: &Facts| it.worded == 0.0 && it.kind == Kind::Text;
    // Each line that heads a group, and whether that is certain.
    let leaders = Vec::from_iter((0..lines.len() - 1).filter_map(|at| {
        let (line, next, own) = (&lines[at], &lines[at + 1], &facts[at]);
        let is_bare = line.label.is_empty() && next.label.is_empty() && own.listed.is_empty();
        let is_parted = at == 0 || !rows[at - 1].touches(&rows[at]) || facts[at - 1].worded > 0.0;
        let opens = is_parted && rows[at].touches(&rows[at + 1]);
        let is_sure = (next.has_bullet && !line.has_bullet)
            // Two cells of a row may be a pupil and her remark.
            || count_names(&next.people) > rows[at + 1].cells.len().min(2)
            || (possible_label(&line.people).is_some() && !own.is_full_name())
            || (opens && is_label_or_mascot(&line.people));
        let is_unlike = opens && !own.is_full_name() && facts[at + 1].is_full_name();
        (is_bare && is_plain(own) && (is_sure || is_unlike)).then_some((at, is_sure))
    }));
    if leaders.len() > 1 && !facts[..leaders[0].0].iter().any(is_plain) {
        for (at, is_sure) in leaders {
            lines[at].label = std::mem::take(&mut lines[at].people);
            lines[at].doubt = (!is_sure).then(|| finding!("taken-for-teams"));
        }
    }
}

/// Rows of a label and its pupils, each with any doubt about it. There are none if the block has
/// columns of its own, or no labels.
pub(crate) fn rewritten(block: &Block) -> Vec<(GridRow, Option<Finding>)> {
    let is_line = |row: &Row| row.cells.len() == 1 || !row.cells[0].mention.remark.is_empty();
    let are_teams_last = share(block.sample(), |row| team_after(&row.cells[0]).is_some()) > 0.7;
    let read = |rows: &[Row]| {
        let mut lines: Vec<Line> = rows.iter().map(|row| Line::of(row, are_teams_last)).collect();
        label_by_place(&mut lines, rows);
        // One label alone is a title, unless its pupils are beside it.
        let mut teams = lines.iter().filter(|line| !line.label.is_empty()).enumerate();
        teams.any(|(index, line)| index > 0 || !line.people.is_empty()).then_some(lines)
    };
    let has_columns =
        share(block.sample(), is_line) < 0.5 || block.head.is_some_and(|head| head.cells.len() > 1);
    let is_typed = !has_columns && read(block.sample()).is_some();
    let lines = is_typed.then(|| read(&block.body)).flatten().unwrap_or_default();
    let has_commas = lines.iter().any(|line| line.people.contains([',', '/', ';']));
    let (mut seen, mut is_open, mut rows) = (std::collections::HashSet::new(), false, Vec::new());
    for (row, Line { label, mut people, mut doubt, .. }) in block.body.iter().zip(lines) {
        let (says, listed) = (Facts::of(&label), listed_names(&people));
        let is_spaced = people.split(' ').count() > 2 && listed.is_empty();
        if is_spaced && says.is_group() && !has_commas && !are_teams_last {
            (people, doubt) = (people.replace(' ', ", "), Some(finding!("split-at-spaces")));
        }
        if !label.is_empty() && people.split(' ').any(|word| Versus.is(word)) {
            doubt = Some(finding!("sides-in-one-team"));
        }
        // "Nut allergy: Ed, Hal" names pupils who have their teams already.
        let names = if listed.is_empty() { vec![people.clone()] } else { listed };
        let is_again = !people.is_empty() && names.iter().all(|name| seen.contains(name));
        let is_note = is_again && says.within != Senses::NONE && !says.is_group();
        let goes_on =
            says.is_word_for(&[Leader, Member, Name, Gender]) || label.is_empty() && is_open;
        let label_cell = if goes_on { "〃" } else { &label };
        let texts = if is_note { ["", ""] } else { [label_cell, &people] };
        seen.extend(names);
        is_open = goes_on || !label.is_empty() && people.is_empty() || people.ends_with(',');
        let struck = row.cells.iter().all(|cell| row.grid.is_struck(cell.column));
        let cells = texts.map(|text| GridCell { text: text.into(), covered: false, struck }).into();
        rows.push((GridRow { cells, rulings: row.grid.rulings.clone(), ..*row.grid }, doubt));
    }
    rows
}

/// The score of reading typed lines as labels with their pupils.
pub(crate) fn as_typed_teams(labels: &Column, people: &Column) -> f64 {
    let lone = match people.has_lists {
        true => people.share(|cell| cell.listed.is_empty()),
        false => 2.0 * f64::from(labels.sizes.iter().all(|&rows| rows == 1)),
    };
    let as_teams = score! {
        ANY_GROUPING => true,
        HEADED => true,
        SHORT_LISTS => people.share(|cell| cell.listed.len() == 2),
        PLAIN_LABELS => labels.share(|cell| is_label_or_mascot(cell.text)),
        LONG_LISTS => people.share(|cell| cell.listed.len() > 2),
        LONE_TEAMS => lone,
        LABELS_LIKE_PEOPLE => labels.share(|cell| cell.is_person()),
        // This cancels the penalty that `as_names` gives for rows that hold only a label.
        UNFILLED => people.filled - labels.filled,
    };
    as_names(people, Meaning::default(), true) + as_teams
}
