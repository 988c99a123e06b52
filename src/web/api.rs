//! What the make screen asks of the engine. No path that a request names is ever opened.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use clap::ValueEnum;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::colour::{self, Palette, View};
use crate::craft::Emblem;
use crate::diag::{Error, Findings, Problem, printable};
use crate::export;
use crate::games::{GameName, GameOptions};
use crate::input::Inputs;
use crate::job::{self, Job, KitReport};
use crate::lang::{COMMON, Lang, Wording, wording};
use crate::lineup;

use crate::request::{self, Groups, Shell};
use crate::roster::Roster;
use crate::scene::Page;
use crate::setting::{Checker, Choice, given, word};
use crate::sheet::Stock;
use crate::text::Typesetter;

static SCREEN: Wording = wording!("screen");
/// A batch is previewed by its first pages.
const MOST_PICTURES: usize = 9;
const MOST_NOTICES: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    config: Value,
    #[serde(default)]
    rosters: Vec<Upload>,
    view: Option<Choice<View>>,
    #[serde(default)]
    file: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Upload {
    name: String,
    /// The file's bytes in base64, since a roster may be in any encoding.
    data: String,
}

/// A request body, read.
pub(super) struct Order {
    options: Groups,
    rosters: Vec<Roster>,
    command: String,
    view: View,
    /// Which of several files to download.
    file: usize,
}

impl Order {
    pub fn read(body: &[u8]) -> Result<Self, Error> {
        let Body { config, rosters, view, file } = serde_json::from_slice(body).map_err(|error| {
            let why: String = printable(&error.to_string()).chars().take(200).collect();
            Problem::new(
                format!("the request cannot be read: {why}"),
                r#"send {"config": {"version": 1}}, with "rosters" for a class"#,
            )
        })?;
        let options = Groups::from_value(config, "the settings")?;
        let mut findings = Findings::default();
        let checker = &mut Checker { findings: &mut findings, text: &Typesetter::default() };
        let view = checker.choice("view", &view).unwrap_or(View::Normal);
        if options.output.output.is_some() {
            checker.refuse("output", "a file path cannot be used here", "leave it out: the browser saves the download");
        }
        let names: Vec<&str> = rosters.iter().map(|upload| upload.name.as_str()).collect();
        let command = request::command(&options, &names, Shell::HERE);
        let decode = |upload: Upload| {
            let bytes = STANDARD_PAD_INDIFFERENT
                .decode(&upload.data)
                .map_err(|_| Problem::new("a roster's data is not base64", "encode the file's bytes").beside("roster"));
            Some(Roster::new(upload.name, findings.keep(bytes)?))
        };
        let rosters = rosters.into_iter().filter_map(decode).collect();
        findings.settle()?;
        Ok(Self { options, rosters, command, view, file })
    }

    fn job(&self) -> Result<Job, Error> {
        let inputs = &mut Inputs::none();
        if self.rosters.is_empty() && self.options.batch.kits.is_none() {
            return Job::kit(&self.options, inputs);
        }
        Job::batch(job::seat(&self.options, &self.rosters, inputs, Findings::default())?, &())
    }
}

/// Problems with the field that each belongs beside.
pub(super) fn notices(problems: &[Problem]) -> Vec<Value> {
    problems
        .iter()
        .take(MOST_NOTICES)
        .map(|problem| json!({ "message": problem.message, "hint": problem.hint, "field": problem.field }))
        .collect()
}

fn file_name(file: &job::File) -> String {
    file.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn preview(order: Order) -> Result<Value, Error> {
    let job = order.job()?;
    let colours = lineup::colours(&job.kits[0].teams);
    let picture = |printed: &job::Printed| {
        let seen = (order.view != View::Normal).then(|| Page {
            size: printed.page.size,
            drawing: printed.page.drawing.recoloured(&|colour| order.view.see(colour)),
            bookmark: None,
        });
        json!({ "part": printed.part, "stock": printed.stock, "svg": export::picture(seen.as_ref().unwrap_or(&printed.page)) })
    };
    let (pictures, suggestion) = rayon::join(
        || job.pages.par_iter().take(MOST_PICTURES).map(picture).collect::<Vec<_>>(),
        || colour::repair(&colours),
    );
    let file = |file: &job::File| {
        let on_card: Vec<usize> = (1..)
            .zip(&file.pages)
            .filter(|(_, page)| job.pages[**page].stock == Stock::Card)
            .map(|(number, _)| number)
            .collect();
        json!({ "name": file_name(file), "pages": file.pages.len(), "card": on_card })
    };
    let mut reply = json!({
        "files": job.files.iter().map(file).collect::<Vec<_>>(),
        "kits": job.kits.iter().map(KitReport::from).collect::<Vec<_>>(),
        "clash": suggestion.zip(colour::closest(&colours)).map(|(suggestion, pair)| json!({ "closest": [pair.a, pair.b], "suggestion": suggestion })),
        "understood": job.understood,
        "warnings": notices(&job.warnings),
        "command": order.command,
    });
    reply["pictures"] = Value::Array(pictures);
    Ok(reply)
}

/// One file's name and bytes.
pub(super) fn download(order: Order) -> Result<(String, Vec<u8>), Error> {
    let job = order.job()?;
    let file = job.files.get(order.file).ok_or_else(|| {
        Problem::new(format!("there is no file {}", order.file), format!("count from 0, up to {}", job.files.len() - 1))
    })?;
    Ok((file_name(file), job.encode(file)?))
}

/// A saved config in its one plain spelling, so that the screen need not know the others.
pub(super) fn settings(file: &[u8]) -> Result<Value, Error> {
    Ok(given(&Groups::read(file, "the settings")?).into())
}

/// What the screen's pickers offer, and its wording.
pub(super) fn choices() -> Value {
    let each_lang = |phrases: &dyn Fn(Lang) -> Value| {
        Lang::value_variants().iter().map(|&lang| (word(&lang), phrases(lang))).collect::<Map<_, _>>()
    };
    let game = |&name: &GameName| {
        let (facts, options) = GameOptions::describe(name);
        let words = each_lang(&|lang| {
            let shown = |key: &&String| *key == "game.name" || key.starts_with("team.") || key.ends_with(".title");
            json!(
                facts
                    .wording
                    .phrases(lang)
                    .iter()
                    .filter(|(key, _)| shown(key))
                    .collect::<std::collections::BTreeMap<_, _>>()
            )
        });
        json!({ "name": word(&name), "seats": facts.seats, "parts": facts.parts, "extras": facts.extras, "options": options, "words": words })
    };
    json!({
        "words": each_lang(&|lang| json!(COMMON.phrases(lang).iter().chain(SCREEN.phrases(lang)).collect::<std::collections::BTreeMap<_, _>>())),
        "games": GameName::value_variants().iter().map(game).collect::<Vec<_>>(),
        "palettes": Palette::all(),
        "emblems": Emblem::catalogue().map(|(emblem, names)| json!({ "name": *emblem.name, "labels": names })).collect::<Vec<_>>(),
    })
}
