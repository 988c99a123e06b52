//! What each typed line is for, in the light of the others.

use super::line::Line;
use super::style::NameStyle;
use super::titles::is_plain_name;
use crate::base::grouping::tally;
use crate::roster::cell::label::{GroupKind, is_mascot};
use crate::roster::cell::name::Mention;
use crate::roster::cell::words::{Sense, Senses};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineUse {
    Group(GroupKind),
    /// It leads the staff, or those who are away.
    Aside(Sense),
    /// A date, a reminder or the like.
    Note,
    /// Labelled like a note, yet it lists people who are nowhere else.
    NoteOrTeam,
    /// Labelled like a team, but unlike the others.
    Stray,
    People,
}

/// A line whose label turns out to be something else is put right.
pub(super) fn line_uses(lines: &mut [Line], style: &NameStyle) -> Vec<LineUse> {
    let sizes = || lines.iter().filter(|line| line.label.is_some()).map(|line| line.people.len());
    let is_only_label = sizes().count() == 1 && lines.len() > 4;
    let are_all_small = !is_only_label && sizes().all(|size| size <= 2);
    let line_use = |line: &mut Line| {
        let Some(label) = line.label.clone() else { return LineUse::People };
        let fitting = count_fitting(line, style);
        let are_names =
            line.people.iter().filter(|name| is_plain_name(name)).count() * 2 > line.people.len();
        if let Some(known) = by_its_label(line, &label) {
            return known;
        }
        if fitting < 2
            && !is_mascot(&label)
            && Senses::within(&label).any(&[Sense::Title, Sense::Furniture])
        {
            return LineUse::Note;
        }
        // "Ann: dentist" is a pupil with a remark.
        if is_only_label
            && fitting == 0
            && !line.rest.is_empty()
            && style.fits(&Mention::read(&label))
        {
            line.rest = format!("{label}: {}", line.rest);
            (line.label, line.people) = (None, vec![line.rest.clone()]);
            return LineUse::People;
        }
        let is_like_the_others = fitting > 1 || are_all_small || is_mascot(&label);
        if line.rest.is_empty() || (are_names && is_like_the_others) {
            LineUse::Group(GroupKind::Team)
        } else {
            LineUse::Stray
        }
    };
    let mut uses: Vec<LineUse> = lines.iter_mut().map(line_use).collect();
    doubt_notes_like_teams(lines, &mut uses);
    uses
}

fn count_fitting(line: &Line, style: &NameStyle) -> usize {
    let mentions = line.people.iter().map(|name| Mention::read(name));
    mentions.filter(|name| style.fits(name) && !name.has_honorific()).count()
}

/// A team may be called "City" or "Teacher's Pets".
fn doubt_notes_like_teams(lines: &[Line], uses: &mut [LineUse]) {
    let teams = lines.iter().zip(&*uses).filter(|(_, own)| matches!(own, LineUse::Group(_)));
    let style = NameStyle::of(teams.flat_map(|(line, _)| &line.people).map(String::as_str));
    let mentions = tally(lines.iter().flat_map(|line| &line.people));
    for (line, own) in lines.iter().zip(uses) {
        if matches!(own, LineUse::Note | LineUse::Aside(Sense::Staff))
            && !line.label.as_deref().is_some_and(|label| Sense::Staff.is(label))
            && count_fitting(line, &style) > 1
            && line.people.iter().all(|name| mentions[name] == 1)
        {
            *own = LineUse::NoteOrTeam;
        }
    }
}

fn by_its_label(line: &mut Line, label: &str) -> Option<LineUse> {
    let senses = Senses::of(label);
    if let Some(kind) = GroupKind::perhaps(label).filter(|_| !senses.has(Sense::Team)) {
        return Some(LineUse::Group(kind));
    }
    // "Class: 4A", "Team: Tigers".
    if senses.any(&[Sense::Class, Sense::Team, Sense::Table])
        && line.people.len() <= 1
        && !line.rest.is_empty()
    {
        (line.label, line.people) = (Some(std::mem::take(&mut line.rest)), Vec::new());
        return Some(LineUse::Group(if senses.has(Sense::Class) {
            GroupKind::Class
        } else {
            GroupKind::Team
        }));
    }
    let is_of_people =
        senses.any(&[Sense::Leader, Sense::Member, Sense::Name, Sense::Gender, Sense::Harmless]);
    let is_note =
        senses.any(&[Sense::Furniture, Sense::Remarks, Sense::Title, Sense::Trait, Sense::Team])
            || label.starts_with('※');
    let aside = Senses::within(label).first(&[Sense::Staff, Sense::Away]).map(LineUse::Aside);
    aside.or(is_of_people.then_some(LineUse::People)).or(is_note.then_some(LineUse::Note))
}
