//! From what was asked for to the teams at one board, each with a colour and an emblem of its own.

use crate::colour::{Colour, Palette, View, closest, complete};
use crate::craft::{Emblem, Team};
use crate::diag::{Problem, quote};
use crate::lang::Voice;
use crate::memo::Memo;

/// A team as it was asked for.
#[derive(Debug, Clone, Default)]
pub(crate) struct Wish {
    pub name: String,
    pub colour: Option<Colour>,
    pub emblem: Option<Emblem>,
    pub members: Vec<String>,
}

impl Wish {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// The teams given, with default teams to make up `seats` if there were none, or to give one an opponent.
pub(crate) fn with_defaults(given: &[Wish], seats: usize, voice: Voice) -> Vec<Wish> {
    let wanted = if given.is_empty() { seats } else { given.len().max(2) };
    let is_free = |default: &Wish| {
        let emblem = Emblem::suggested_by(&default.name);
        let has_emblem = |team: &Wish| {
            emblem.is_some() && team.emblem.clone().or_else(|| Emblem::suggested_by(&team.name)) == emblem
        };
        !given.iter().any(|team| team.name.to_lowercase() == default.name.to_lowercase() || has_emblem(team))
    };
    // A lone team takes the first seat, so the second default is its first choice of opponent.
    let order = (0..seats).map(|seat| (seat + given.len()) % seats + 1);
    let defaults = order.map(|number| Wish::named(voice.say(&format!("team.{number}")))).filter(is_free);
    given.iter().cloned().chain(defaults).take(wanted).collect()
}

/// Hands out colours and emblems. Choosing colours is a search, so boards with the same wishes share its answer.
pub(crate) struct Wardrobe {
    palette: &'static Palette,
    chosen: Memo<Vec<Option<Colour>>, Vec<Colour>>,
}

impl Wardrobe {
    pub fn new(palette: &'static Palette) -> Self {
        Self { palette, chosen: Memo::default() }
    }

    pub fn dress(&self, wishes: Vec<Wish>) -> Vec<Team> {
        let wished: Vec<Option<Colour>> = wishes.iter().map(|wish| wish.colour).collect();
        let colours = self.chosen.get(&wished, || complete(&wished, self.palette));
        let mut emblems: Vec<Option<Emblem>> = wishes.iter().map(|wish| wish.emblem.clone()).collect();
        // Names get the emblems that they call for before plain shapes go to the rest.
        for plain in [false, true] {
            for (seat, wish) in wishes.iter().enumerate() {
                let is_free = |emblem: &Emblem| !emblems.iter().flatten().any(|taken| taken == emblem);
                emblems[seat] = emblems[seat].clone().or_else(|| match plain {
                    true => Emblem::plain().find(is_free),
                    false => Emblem::suggested_by(&wish.name).filter(is_free),
                });
            }
        }
        let dressed = wishes.into_iter().zip(colours).zip(emblems.into_iter().flatten()).enumerate();
        dressed
            .map(|(seat, ((Wish { name, members, .. }, colour), emblem))| Team { name, colour, emblem, seat, members })
            .collect()
    }
}

pub(crate) fn colours(teams: &[Team]) -> Vec<Colour> {
    teams.iter().map(|team| team.colour).collect()
}

/// A team as a message names it.
pub(crate) fn called(team: &Team) -> String {
    if team.name.is_empty() { format!("team {}", team.seat + 1) } else { quote(&team.name) }
}

/// Ends the sentence "they look alike…".
pub(crate) fn to_whom(view: View) -> &'static str {
    match view {
        View::Normal => "in full colour",
        View::Protan => "to a red-blind player",
        View::Deutan => "to a green-blind player",
        View::Tritan => "to a blue-blind player",
        View::Grey => "in black and white",
    }
}

/// A warning that names the two teams that look most alike, if any are too alike.
pub(crate) fn clash(teams: &[Team]) -> Option<Problem> {
    let pair = closest(&colours(teams)).filter(|pair| !pair.distinct())?;
    let view = if pair.apart_in(View::Normal) { pair.worst_view() } else { View::Normal };
    let message = format!("{} and {} look alike {}", called(&teams[pair.a]), called(&teams[pair.b]), to_whom(view));
    Some(Problem::new(message, "`yutkit preview` with the same teams suggests colours that differ").beside("colours"))
}
