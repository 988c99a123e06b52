//! Lists that repeat the people of another, as a summary or a list of teams does.

use std::collections::{HashMap, HashSet};

use crate::base::grouping::grouped;
use crate::roster::cell::*;
use crate::roster::group_name::label_key;
use crate::roster::reading::Reading;

/// The pupils of one class in one block.
pub(crate) struct Roll {
    pub block: usize,
    pub class: String,
    /// The `label_key` of its class, or else of a class in the name of its sheet or file.
    label: Option<String>,
    /// Its sheet, if the user chose that.
    asked: Option<String>,
    pub has_teams: bool,
    has_full_names: bool,
    pub people: HashSet<String>,
}

/// The roll that each person is seated by.
pub(crate) type Owners<'a> = HashMap<&'a str, &'a Roll>;

/// The rolls of every block, most informative first: those with teams come before the rest.
pub(crate) fn rolls(reading: &Reading) -> Vec<Roll> {
    let mut rolls = Vec::new();
    for (at, block) in reading.blocks.iter().enumerate() {
        let sheet = block.sheet.as_deref().unwrap_or_default();
        let is_team = plain_label(sheet) == Some(Team);
        let named = class_in_title(sheet).or(class_in_title(&reading.files[block.file].name));
        for pupils in grouped(block.pupils(), |(entry, _)| &entry.class) {
            let (class, has_full_names) = (pupils[0].0.class.clone(), pupils[0].1.is_full());
            let label =
                Some(&class).filter(|it| !it.is_empty()).or(named.as_ref()).map(|it| label_key(it));
            let asked = block.sheet.clone().filter(|_| block.is_asked);
            let has_teams = is_team || pupils.iter().any(|(entry, _)| !entry.team.is_empty());
            let people = pupils.iter().map(|(_, name)| name.identity()).collect();
            rolls.push(Roll { block: at, class, label, asked, has_teams, has_full_names, people });
        }
    }
    // A master list ranks below the smaller lists that divide up the same people.
    rolls.sort_by_key(|roll| std::cmp::Reverse(roll.people.len()));
    let sizes = rolls.iter().flat_map(|roll| roll.people.iter().map(move |it| (it, roll)));
    let smallest: HashMap<_, _> = sizes.map(|(it, roll)| (it.clone(), roll.people.len())).collect();
    rolls.sort_by_cached_key(|roll| {
        let is_shared_out = roll.people.iter().all(|person| smallest[person] < roll.people.len());
        (!roll.has_teams, is_shared_out, roll.label.is_none())
    });
    rolls
}

impl Roll {
    /// If this roll repeats one of the `owners`: that roll, and those whom the owners seat already.
    pub fn original<'a>(&'a self, owners: &Owners<'a>) -> Option<(&'a Self, Owners<'a>)> {
        let may_repeat = |other: &&Self| {
            // Two classes may have the same made-up names, but "1" and "3-1" may be one class.
            let labels = self.label.as_ref().zip(other.label.as_ref());
            other.block != self.block
                && labels.is_none_or(|(a, b)| a.ends_with(b.as_str()) || b.ends_with(a.as_str()))
                && self.asked.as_ref().zip(other.asked.as_ref()).is_none_or(|(a, b)| a == b)
        };
        let owner = |person: &str| owners.get(person).copied().filter(may_repeat);
        let known: Owners = self.people.iter().filter_map(|it| Some((&**it, owner(it)?))).collect();
        let other = *known.values().min_by_key(|other| (other.block, &other.class))?;
        // Different classes share first names, so lists of those must match exactly to be repeats.
        let are_most = known.len() * 3 >= self.people.len().min(other.people.len()).max(2) * 2;
        let is_telling = self.has_full_names || other.has_teams && !self.has_teams;
        (self.people == other.people || are_most && is_telling).then_some((other, known))
    }
}
