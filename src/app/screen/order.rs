//! A request's body: what to make, and how to show it.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::base::audience::Audience;
use crate::base::choice::Choice;
use crate::base::computer::{Computer, time_zone};
use crate::base::finding::{Failure, Findings, finding};
use crate::base::host::Host;
use crate::base::inputs::Inputs;
use crate::base::message::message;
use crate::base::progress::Progress;
use crate::base::typed::printable;
use crate::colour::vision::View;
use crate::kit::batch::{Seated, seat};
use crate::kit::job::Job;
use crate::kit::options::{KITS, OUTPUT, PAPER, every_option, given_for_a_batch, lang_in_config};
use crate::kit::report::KitReport;
use crate::options::command::{Shell, command_line};
use crate::options::migrate::OLD_DEFAULTS;
use crate::options::spec::{Opt, Spec};
use crate::options::values::{Given, Values};
use crate::paper::sheet::size::Paper;
use crate::roster::options::{MIX, ROSTERS};
use crate::roster::read::Roster;
use crate::roster::upload::{Upload, decoded};
use crate::seating::options::{TEAM_SIZE, TEAMS_PER_BOARD};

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

/// The part of a request that only the make screen sends.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Window {
    /// The screen shows `count` pages from this index on. Pages are counted across all the files.
    pub first: usize,
    pub count: usize,
    /// The sets of colours to compare with the present ones.
    pub kept_colours: Vec<Vec<String>>,
    /// Whether the browser runs on Windows, which an engine in a worker cannot find out itself.
    on_windows: bool,
}

pub(super) struct Order {
    pub options: Values,
    pub rosters: Vec<Roster>,
    is_batch: bool,
    /// The rosters' names, as the request gave them.
    names: Vec<String>,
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
        let names: Vec<String> = rosters.iter().map(|upload| upload.name.clone()).collect();
        let is_batch = !names.is_empty() || options.has(&KITS) || options.has(&ROSTERS);
        let rosters = decoded(rosters, &mut findings);
        findings.settle()?;
        Ok(Self { options, rosters, is_batch, names, view, file, window, audience: *audience })
    }

    /// Returns the command line that makes the same files as this request.
    pub fn command(&self) -> String {
        let shell = if self.window.on_windows { Shell::PowerShell } else { Shell::HERE };
        let mut options = match self.is_batch {
            true => self.with_old_defaults_as_options(),
            false => self.options.without(&given_for_a_batch(&self.options)),
        };
        // A request that names no paper gets A4, where the command line may pick Letter.
        if !options.has(&PAPER) && Paper::usual(&HOST.locales(), &time_zone()) != Paper::A4 {
            options.set(&PAPER.spec, Some(Given::Texts(vec![Paper::A4.word().into()])));
        }
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        command_line(&options, self.is_batch, &names, shell)
    }

    /// Turns the defaults of a version 1 config into explicit options, because the command line
    /// uses the current defaults. An explicit option can act differently from a default with the
    /// same value, so this tries several sets of options and takes the first that gives the same
    /// seats.
    fn with_old_defaults_as_options(&self) -> Values {
        let Some(old) = self.options.json(&OLD_DEFAULTS) else { return self.options.clone() };
        let spelt = |specs: &[&'static Spec]| {
            let mut defaults = Values::default();
            for spec in specs {
                let typed = old[spec.name].to_string().replace('"', "");
                defaults.set(spec, Some(Given::Texts(vec![typed])));
            }
            self.options.without(&[OLD_DEFAULTS.spec.name]).over(defaults)
        };
        let seats = |options: &Values| {
            let kits = self.seat_with(options).ok()?.tables.kits;
            Some(json!(kits.iter().map(KitReport::from).collect::<Vec<_>>()))
        };
        let (size, boards, mix) = (&TEAM_SIZE.spec, &TEAMS_PER_BOARD.spec, &MIX.spec);
        let (usual, wanted) = (spelt(&[size, boards, mix]), seats(&self.options));
        let mut spellings = [usual.clone(), spelt(&[size, mix]), spelt(&[mix])].into_iter();
        spellings.find(|options| seats(options) == wanted).unwrap_or(usual)
    }

    pub fn inputs(&self) -> Inputs {
        Inputs::new(&HOST).for_user(Some(self.audience.lang))
    }

    fn seat_with(&self, options: &Values) -> Result<Seated, Failure> {
        seat(options, &self.rosters, &mut self.inputs(), Findings::default())
    }

    pub fn seat(&self) -> Result<Seated, Failure> {
        self.seat_with(&self.options)
    }

    pub fn job(&self, progress: &dyn Progress) -> Result<Job, Failure> {
        if !self.is_batch {
            return Job::kit(&self.options, &mut Inputs::new(&HOST));
        }
        Job::lay_out(self.seat()?, progress)
    }
}
