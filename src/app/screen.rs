//! What the make screen asks of the engine. No path that a request names is ever opened.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::base::audience::Audience;
use crate::base::computer::Computer;
use crate::base::finding::{Failure, Finding, Findings, finding};
use crate::base::inputs::Inputs;
use crate::base::message::message;
use crate::base::typed::printable;
use crate::colour::repair::repair;
use crate::colour::rgb::Colour;
use crate::colour::vision::{Pair, View, closest};
use crate::draw::scene::Page;
use crate::export::svg;
use crate::kit::batch::seat;
use crate::kit::job::Job;
use crate::kit::options::{KITS, OUTPUT, every_option, given_for_a_batch, lang_in_config};
use crate::kit::printout::{KitPage, PlannedFile};
use crate::kit::report::KitReport;
use crate::options::command::{Shell, command_line};
use crate::options::spec::Opt;
use crate::options::values::Values;
use crate::paper::sheet::size::Stock;
use crate::roster::read::Roster;
use crate::teams::assign::colours_of;

static HOST: Computer = Computer { opens_files: false };
static VIEW: Opt<View> = Opt::one_of("view", "VIEW");
/// A batch is previewed by its first pages.
const MOST_PICTURES: usize = 9;
const MOST_NOTICES: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    config: Value,
    #[serde(default)]
    rosters: Vec<Upload>,
    view: Option<String>,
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
pub(crate) struct ScreenRequest {
    options: Values,
    rosters: Vec<Roster>,
    command: String,
    view: View,
    /// Which of several files to download.
    file: usize,
    audience: Audience,
}

impl ScreenRequest {
    /// `audience` is who a refusal is for. Away from the screen, the request may change its
    /// language.
    pub fn read(body: &[u8], audience: &mut Audience) -> Result<Self, Failure> {
        let Body { config, rosters, view, file } =
            serde_json::from_slice(body).map_err(|error| {
                let why: String = printable(&error.to_string()).chars().take(200).collect();
                finding!("bad-request", why = why)
            })?;
        if !audience.on_screen {
            *audience = Audience::program(lang_in_config(&config));
        }
        let options =
            Values::from_json(config, &message!("place-settings").into(), &every_option())?;
        let mut findings = Findings::default();
        let view = view.and_then(|typed| findings.keep(VIEW.read(&typed))).unwrap_or(View::Normal);
        if options.has(&OUTPUT) {
            findings.refuse(finding!("no-paths-here").in_option(OUTPUT.spec.name));
        }
        let names: Vec<&str> = rosters.iter().map(|upload| upload.name.as_str()).collect();
        let is_batch = !names.is_empty() || !given_for_a_batch(&options).is_empty();
        let command = command_line(&options, is_batch, &names, Shell::HERE);
        let decode = |upload: Upload| {
            let bytes = STANDARD_PAD_INDIFFERENT
                .decode(&upload.data)
                .map_err(|_| finding!("roster-not-base64").beside("roster"));
            Some(Roster::new(upload.name, findings.keep(bytes)?))
        };
        let rosters = rosters.into_iter().filter_map(decode).collect();
        findings.settle()?;
        Ok(Self { options, rosters, command, view, file, audience: *audience })
    }

    fn job(&self) -> Result<Job, Failure> {
        let inputs = &mut Inputs::new(&HOST);
        if self.rosters.is_empty() && !self.options.has(&KITS) {
            return Job::kit(&self.options, inputs);
        }
        Job::lay_out(seat(&self.options, &self.rosters, inputs, Findings::default())?, &())
    }
}

/// Problems with the field that each belongs beside.
pub(crate) fn notices(findings: &[Finding], audience: Audience) -> Vec<Value> {
    let notice = |finding: &Finding| {
        let mut notice = json!(audience.problem(finding));
        notice["field"] = json!(finding.field);
        notice
    };
    findings.iter().take(MOST_NOTICES).map(notice).collect()
}

fn file_name(file: &PlannedFile) -> String {
    file.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn preview(request: ScreenRequest) -> Result<Value, Failure> {
    let job = request.job()?;
    let colours = colours_of(&job.tables.kits[0].teams);
    let picture = |printed: &KitPage| {
        let seen = (request.view != View::Normal).then(|| Page {
            size: printed.page.size,
            drawing: printed.page.drawing.recoloured(&|colour| request.view.see(colour)),
            bookmark: None,
        });
        json!({
            "part": printed.part,
            "stock": printed.stock,
            "svg": svg::whole_page(seen.as_ref().unwrap_or(&printed.page)),
        })
    };
    let (pictures, suggestion) = rayon::join(
        || job.printout.pages.par_iter().take(MOST_PICTURES).map(picture).collect::<Vec<_>>(),
        || repair(&colours),
    );
    let file = |file: &PlannedFile| {
        let on_card: Vec<usize> = (1..)
            .zip(&file.pages)
            .filter(|(_, page)| job.printout.pages[**page].stock == Stock::Card)
            .map(|(number, _)| number)
            .collect();
        json!({ "name": file_name(file), "pages": file.pages.len(), "card": on_card })
    };
    let clash_of = |(suggestion, pair): (Vec<Colour>, Pair)| {
        json!({
            "closest": [pair.a, pair.b],
            "suggestion": suggestion,
        })
    };
    let understood: Vec<_> = job.understood.iter().map(|what| request.audience.say(what)).collect();
    let mut reply = json!({
        "files": job.printout.files.iter().map(file).collect::<Vec<_>>(),
        "kits": job.tables.kits.iter().map(KitReport::from).collect::<Vec<_>>(),
        "clash": suggestion.zip(closest(&colours)).map(clash_of),
        "understood": understood,
        "warnings": notices(&job.warnings, request.audience),
        "command": request.command,
    });
    reply["pictures"] = Value::Array(pictures);
    Ok(reply)
}

/// One file's name and bytes.
pub(crate) fn download(request: ScreenRequest) -> Result<(String, Vec<u8>), Failure> {
    let job = request.job()?;
    let file = job.printout.files.get(request.file).ok_or_else(|| {
        finding!("no-such-download", asked = request.file, last = job.printout.files.len() - 1)
    })?;
    Ok((file_name(file), job.printout.encode(file)?))
}

/// A saved config in its one plain spelling, so that the screen need not know the others.
pub(crate) fn settings(file: &[u8]) -> Result<Value, Failure> {
    Ok(Values::read(file, &message!("place-settings").into(), &every_option())?.to_json().into())
}
