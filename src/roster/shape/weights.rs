//! Every weight that a reading is scored by, each with its reason.
//!
//! A clue is how far something holds, from 0 to 1, unless it says otherwise. A score is the sum of
//! each clue times its weight.

pub(super) fn score(clues: &[(f64, f64)]) -> f64 {
    clues.iter().map(|(weight, amount)| weight * amount).sum()
}

/// A clue that holds or does not.
pub(super) fn if_so(holds: bool) -> f64 {
    f64::from(u8::from(holds))
}

pub(crate) fn share<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> f64 {
    let count = |(held, all): (f64, f64), item| (held + if_so(holds(item)), all + 1.0);
    let (held, all) = items.into_iter().fold((0.0, 0.0), count);
    held / f64::max(all, 1.0)
}

/// A reading that comes within this of the best, and seats people differently, is a doubt.
pub(crate) const MARGIN: f64 = 1.9;

// Any role of a column.

/// The heading says the role and no more. That is as strong as cells that all bear it out.
pub(super) const HEADED: f64 = 6.0;
/// The heading says something else, such as "Parent". It takes more than good cells to overrule it.
pub(super) const HEADED_OTHERWISE: f64 = -8.0;
/// The share of rows that leave the column empty, though its role needs a value on each.
pub(super) const UNFILLED: f64 = -5.0;

// Names.

/// Below this, the best column is not surely names, and nothing is printed.
pub(super) const LEAST_FOR_NAMES: f64 = 0.9;
/// The heading has a word for names among others, as a form's question has.
pub(super) const NAMES_HINTED: f64 = 3.0;
/// From -1 if no cell is written like a name, to 1 if all are.
pub(super) const LIKE_NAMES: f64 = 4.0;
/// A given and a family name together, which a diagnosis or a topic seldom looks like.
pub(super) const FULL_NAMES: f64 = 2.0;
/// Lists usually start with the pupil. This is below `MARGIN`, so it cannot decide alone.
pub(super) const FIRST_NAMES: f64 = 1.5;
/// Names are nearly all different, though a pupil may have a row for each guardian.
pub(super) const REPEATED_NAMES: f64 = -7.0;
/// One value on every row is never the names, whatever the heading says.
pub(super) const CONSTANT: f64 = -20.0;
/// Each row has a team of its own, and a cell that lists several people is its members.
pub(super) const LISTED_MEMBERS: f64 = 3.0;
/// Numbers and streets, which may stand under a heading for pupils or be written like names.
pub(super) const NOT_PEOPLE: f64 = -6.0;
/// Tigers and Owls are written like names, and are more often the teams.
pub(super) const NAMES_LIKE_MASCOTS: f64 = -3.0;

// Names in several columns.

/// A second column of names is more often the guardians than more pupils.
pub(super) const SEVERAL_COLUMNS: f64 = -3.0;
/// The further columns are headed as members, or their cells are numbered as under photographs.
pub(super) const MORE_MEMBERS: f64 = 6.0;
/// Each row has a team of its own, so its pupils must stand beside it.
pub(super) const ROW_IS_A_TEAM: f64 = 6.0;
/// Four columns of names, or three of unequal length, are unlikely to be pupils and guardians.
pub(super) const GRID_OF_NAMES: f64 = 5.5;
/// The columns are headed by the labels of groups, or a title says that they are teams.
pub(super) const GROUPS_ACROSS: f64 = 8.0;

// Teams and classes.

/// Most columns are not groups, so each starts just over `MARGIN` below having no groups.
pub(super) const ANY_GROUPING: f64 = -2.0;
/// "Table" is the team where no other column is, and "Year" the class.
pub(super) const STANDS_IN: f64 = 3.9;
/// A heading such as "Reading group" may mean teams. It can cause a warning, but no more.
pub(super) const GROUPS_HINTED: f64 = 1.0;
/// Values such as "Team 1" or "3-1" say what they are as well as a heading does.
pub(super) const PLAIN_LABELS: f64 = 6.0;
/// Teams are named for animals and colours, but so are pets and favourites.
pub(super) const MASCOTS: f64 = 3.0;
/// Groups of nearly equal size are more likely deliberate than chance.
pub(super) const EVEN_GROUPS: f64 = 1.5;
/// "Noor: Ritalin, Senna" looks just like a team of two, so its label must show that it is one.
pub(super) const SHORT_LISTS: f64 = -2.5;
/// A line that lists three names or more is a team, and not a pupil with remarks.
pub(super) const LONG_LISTS: f64 = 6.0;
/// A column that gives teams of one is more likely to hold some detail about each pupil.
pub(super) const LONE_TEAMS: f64 = -3.0;
/// If most classes have one pupil or a very few, the list is of a club.
pub(super) const LONE_CLASSES: f64 = -14.0;
/// Labels of the other kind of group, or words such as "girl" and "yes".
pub(super) const OTHER_LABELS: f64 = -12.0;
/// The labels are written like people's full names.
pub(super) const LABELS_LIKE_PEOPLE: f64 = -5.0;
/// Several unknown columns with few values are marks, and so are numbers that do not start from 1.
pub(super) const GRADEBOOK: f64 = -4.0;
/// Each pupil has a tick in one of several columns. Such teams are not read, so they get a warning.
pub(super) const TICKED: f64 = 20.0;
/// Breaks a tie between a column of team numbers and one of team names, in favour of the names.
pub(super) const BARE_NUMBERS: f64 = -0.2;

// Whether a text among the names is a pupil.

/// At or above this score, the person is seated with no warning.
pub(super) const SURELY_A_PUPIL: f64 = 2.0;
/// Above this score, the person is seated with a warning. It is low so that no child is missed.
pub(super) const PERHAPS_A_PUPIL: f64 = -3.0;
/// The text has the capitals or the syllables of a name.
pub(super) const A_NAME: f64 = 2.0;
/// The text cannot be a name, or is one word with more after it, such as "Std dev".
pub(super) const NO_NAME: f64 = -4.0;
/// The text is written like most of its column.
pub(super) const LIKE_THE_REST: f64 = 2.0;
/// There are pupils above and below it, where titles and footers seldom are.
pub(super) const AMID_THE_LIST: f64 = 3.0;
/// The row's other cells are filled like those of the other rows.
pub(super) const REGULAR_ROW: f64 = 4.0;
/// The row lacks the number that the others have, or has a word where they have numbers.
pub(super) const IRREGULAR_ROW: f64 = -3.0;
/// The row has a number, a family name or a team, so even 이상 ("the end") is a pupil's name.
pub(super) const LISTED_IN_FULL: f64 = 8.0;
/// The row is in a short run that blank rows separate from the main list.
pub(super) const APART: f64 = -2.5;
/// The text is unlike the rest, and is where a heading or total would be. `REGULAR_ROW` is ignored.
pub(super) const ODD_AT_AN_END: f64 = -1.0;
/// The share of its words typical of titles and footers. One of two, as in Ann List, only warns.
pub(super) const WORDED: f64 = -9.0;
/// The text is only a word such as "Total", or the label of a group.
pub(super) const ONLY_A_LABEL: f64 = -12.0;
