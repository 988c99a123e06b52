//! A request's body: what to make, and how to show it.

use serde::Deserialize;
use serde_json::Value;

use crate::base::audience::Audience;
use crate::base::computer::Computer;
use crate::base::finding::{Failure, Findings, finding};
use crate::base::inputs::Inputs;
use crate::base::message::message;
use crate::base::progress::Progress;
use crate::base::typed::printable;
use crate::colour::vision::View;
use crate::kit::batch::{Seated, seat};
use crate::kit::job::Job;
use crate::kit::options::{KITS, OUTPUT, every_option, given_for_a_batch, lang_in_config};
use crate::options::command::{Shell, command_line};
use crate::options::spec::Opt;
use crate::options::values::Values;
use crate::roster::options::ROSTERS;
use crate::roster::read::Roster;
use crate::roster::upload::{Upload, decoded};

pub(super) static HOST: Computer = Computer { opens_files: false };
static VIEW: Opt<View> = Opt::one_of("view", "VIEW");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    config: Value,
    #[serde(default)]
    rosters: Vec<Upload>,
    view: Option<String>,
    #[serde(default)]
    file: usize,
    #[serde(default)]
    screen: Window,
}

/// What only the make screen says.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Window {
    /// The pages on show, counted through all the files.
    pub first: usize,
    pub count: usize,
    /// In a worker, only the browser knows.
    on_windows: bool,
}

pub(super) struct Order {
    pub options: Values,
    pub rosters: Vec<Roster>,
    is_batch: bool,
    pub command: String,
    pub view: View,
    /// Which of several files to download.
    pub file: usize,
    pub window: Window,
    pub audience: Audience,
}

impl Order {
    pub fn read(body: &[u8], audience: &mut Audience) -> Result<Self, Failure> {
        let Body { config, rosters, view, file, screen: window } = serde_json::from_slice(body)
            .map_err(|error| {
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
        let is_batch = !names.is_empty() || options.has(&KITS) || options.has(&ROSTERS);
        let shell = if window.on_windows { Shell::PowerShell } else { Shell::HERE };
        let unknown_to_it = if is_batch { Vec::new() } else { given_for_a_batch(&options) };
        let command = command_line(&options.without(&unknown_to_it), is_batch, &names, shell);
        let rosters = decoded(rosters, &mut findings);
        findings.settle()?;
        Ok(Self { options, rosters, is_batch, command, view, file, window, audience: *audience })
    }

    pub fn seat(&self) -> Result<Seated, Failure> {
        seat(&self.options, &self.rosters, &mut Inputs::new(&HOST), Findings::default())
    }

    pub fn job(&self, progress: &dyn Progress) -> Result<Job, Failure> {
        if !self.is_batch {
            return Job::kit(&self.options, &mut Inputs::new(&HOST));
        }
        Job::lay_out(self.seat()?, progress)
    }
}
