//! Teams as they are typed.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

use crate::colour::Colour;
use crate::craft::Emblem;
use crate::diag::{Problem, quote, suggest};
use crate::input::Inputs;
use crate::limits;
use crate::lineup::Wish;
use crate::setting::Checker;

/// `NAME[:COLOUR[:EMBLEM]]`, or in JSON an object with those keys. What was left out is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct TeamOption {
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub colour: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub emblem: String,
}

impl From<String> for TeamOption {
    fn from(typed: String) -> Self {
        let end =
            typed.match_indices(':').map(|(at, _)| at).find(|&at| !typed[..at].ends_with('\\')).unwrap_or(typed.len());
        let rest = typed.get(end + 1..).unwrap_or_default();
        let (colour, emblem) = rest.split_once(':').unwrap_or((rest, ""));
        Self { name: typed[..end].replace("\\:", ":"), colour: colour.into(), emblem: emblem.into() }
    }
}

impl TeamOption {
    /// As `--team` takes it.
    pub fn flag(&self) -> String {
        // A space keeps a final backslash from escaping the colon, and is trimmed from the name.
        let name = self.name.replace(':', "\\:") + if self.name.ends_with('\\') { " " } else { "" };
        match (self.colour.as_str(), self.emblem.as_str()) {
            ("", "") => name,
            (colour, "") => format!("{name}:{colour}"),
            (colour, emblem) => format!("{name}:{colour}:{emblem}"),
        }
    }
}

impl<'de> Deserialize<'de> for TeamOption {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = match Value::deserialize(deserializer)? {
            Value::String(typed) => return Ok(typed.into()),
            Value::Object(fields) => fields,
            _ => return Err(de::Error::custom("a team is \"NAME:COLOUR:EMBLEM\", or an object with those keys")),
        };
        let mut team = Self::default();
        for (key, value) in fields {
            let field = match key.as_str() {
                "name" => &mut team.name,
                "colour" | "color" => &mut team.colour,
                "emblem" => &mut team.emblem,
                _ => {
                    let known = suggest(&key, ["name", "colour", "emblem"], "a team has name, colour and emblem");
                    return Err(de::Error::custom(format!("unknown key {}; {known}", quote(&key))));
                }
            };
            *field = Option::deserialize(value).map_err(de::Error::custom)?.unwrap_or_default();
        }
        Ok(team)
    }
}

/// Checks the teams of one board.
pub(super) fn check(teams: &[TeamOption], seats: usize, checker: &mut Checker<'_>, inputs: &mut Inputs) -> Vec<Wish> {
    if teams.len() > seats {
        let hint = format!("give at most {seats}; `yutkit batch` seats more teams at several boards");
        checker.refuse(
            "team",
            format!("{} teams were given, and the limit for one board is {seats}", teams.len()),
            hint,
        );
    }
    let mut wishes: Vec<Wish> = Vec::new();
    // Extra teams are checked too, but not without end.
    for (index, team) in teams.iter().enumerate().take(4 * seats) {
        let blame = |field: &'static str| {
            move |problem: Problem| {
                problem
                    .at(format_args!("--team {} ({})", index + 1, quote(&team.name)))
                    .beside(format!("team.{index}.{field}"))
            }
        };
        let filled = |text: &'_ str| !text.trim().is_empty();
        let name = checker.text.accept(&team.name, limits::NAME_CHARS).and_then(|name| {
            match wishes.iter().any(|other| filled(&name) && other.name.to_lowercase() == name.to_lowercase()) {
                true => Err(Problem::new("two teams have this name", "give each team a name of its own")),
                false => Ok(name),
            }
        });
        let colour = filled(&team.colour).then(|| Colour::parse(&team.colour)).transpose();
        let emblem =
            filled(&team.emblem).then(|| Emblem::parse(&team.emblem, inputs)).transpose().and_then(
                |emblem| match emblem.is_some() && wishes.iter().any(|other| other.emblem == emblem) {
                    true => Err(Problem::new(
                        "two teams have this emblem",
                        "pick another, or leave it out to get a plain shape",
                    )),
                    false => Ok(emblem),
                },
            );
        wishes.push(Wish {
            name: checker.findings.keep(name.map_err(blame("name"))).unwrap_or_default(),
            colour: checker.findings.keep(colour.map_err(blame("colour"))).flatten(),
            emblem: checker.findings.keep(emblem.map_err(blame("emblem"))).flatten(),
            members: Vec::new(),
        });
    }
    wishes
}
