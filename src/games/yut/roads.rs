//! The board as a graph: its stations, the roads between them, and how a piece follows them.

use crate::base::choice::{Choice, choice};
use crate::base::finding::{Finding, finding};
use crate::base::geometry::{Point, polar};
use crate::base::typed::{quote, tidy};
use crate::games::game::Stop;

choice! {
    pub(super) enum Form {
        Square = "square",
        Round = "round",
    }
}

/// Numbered 1 to 20 round the outside, then along the two diagonals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Station(pub u8);

pub(super) const START: Station = Station(20);
pub(super) const MIDDLE: Station = Station(23);

/// The outside, then the two shortcuts, each in the direction of travel.
const ROADS: [&[u8]; 3] = [
    &[20, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
    &[5, 21, 22, 23, 24, 25, 15],
    &[10, 26, 27, 23, 28, 29, 20],
];

/// The junctions to stop on for each of the four ways home.
pub(super) const ROUTES: [&[Station]; 4] =
    [&[Station(5), MIDDLE], &[Station(5)], &[Station(10)], &[]];

/// Each name with its Revised Romanisation.
#[rustfmt::skip]
const NAMES: [(&str, &str); 29] = [
    ("도", "do"), ("개", "gae"), ("걸", "geol"), ("윷", "yut"), ("모", "mo"),
    ("뒷도", "dwitdo"), ("뒷개", "dwitgae"), ("뒷걸", "dwitgeol"), ("뒷윷", "dwinnyut"), ("뒷모", "dwinmo"),
    ("찌도", "jjido"), ("찌개", "jjigae"), ("찌걸", "jjigeol"), ("찌윷", "jjiyut"), ("찌모", "jjimo"),
    ("날도", "naldo"), ("날개", "nalgae"), ("날걸", "nalgeol"), ("날윷", "nallyut"), ("참먹이", "chammeogi"),
    ("모도", "modo"), ("모개", "mogae"), ("방", "bang"), ("속윷", "songnyut"), ("속모", "songmo"),
    ("뒷모도", "dwinmodo"), ("뒷모개", "dwinmogae"), ("사려", "saryeo"), ("안찌", "anjji"),
];

/// Other names that people know some stations by.
const ALIASES: [(&str, u8); 7] = [
    ("방수기", 28),
    ("출발", 20),
    ("start", 20),
    ("lähtö", 20),
    ("centre", 23),
    ("center", 23),
    ("keskus", 23),
];

/// One step of a road.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub from: Station,
    pub to: Station,
    pub shortcut: bool,
}

pub(super) fn links() -> impl Iterator<Item = Link> {
    let steps = |(road, stations): (usize, &'static [u8])| {
        stations.windows(2).map(move |pair| Link {
            from: Station(pair[0]),
            to: Station(pair[1]),
            shortcut: road > 0,
        })
    };
    ROADS.into_iter().enumerate().flat_map(steps)
}

/// The stations that a piece comes to after it has stopped at `from`, as far as the start. From the
/// start, that is once round the outside.
pub(super) fn onward(from: Station) -> impl Iterator<Item = Station> {
    let after = |road: usize, at: Station| {
        ROADS[road].windows(2).find(|pair| pair[0] == at.0).map(|pair| (road, Station(pair[1])))
    };
    // A piece that stops takes the last road out, which is the shortest; one whose road ends joins
    // the outside.
    let first = (0..ROADS.len()).rev().find_map(|road| after(road, from));
    let next = move |&(road, at): &(usize, Station)| {
        after(road, at).or(after(0, at)).filter(|_| at != START)
    };
    std::iter::successors(first, next).map(|(_, station)| station)
}

/// The stations from the start round to the start again, for a piece that stops on `stops` and
/// passes other junctions.
pub(super) fn route(stops: &[Station]) -> Vec<Station> {
    let mut walked = vec![START];
    while walked.len() == 1 || walked[walked.len() - 1] != START {
        let ahead: Vec<Station> = onward(walked[walked.len() - 1]).collect();
        let stop = ahead.iter().position(|station| stops.contains(station));
        walked.extend(&ahead[..stop.map_or(ahead.len(), |stop| stop + 1)]);
    }
    walked
}

pub(super) fn stops() -> Vec<Stop> {
    let stop = |station: Station| Stop {
        number: station.0,
        names: station.names().collect(),
        at: Form::ALL.iter().map(|&form| (form.word(), station.position(form).into())).collect(),
        next: links().filter(|link| link.from == station).map(|link| link.to.0).collect(),
        is_junction: station.is_junction(),
    };
    Station::all().map(stop).collect()
}

impl Station {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=NAMES.len() as u8).map(Self)
    }

    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0) - 1].0
    }

    pub fn romanised(self) -> &'static str {
        NAMES[usize::from(self.0) - 1].1
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        let aliases = ALIASES.into_iter().filter(move |(_, number)| *number == self.0);
        [self.name(), self.romanised()].into_iter().chain(aliases.map(|(alias, _)| alias))
    }

    /// Where roads fork or meet.
    pub fn is_junction(self) -> bool {
        ROADS.iter().filter(|road| road.contains(&self.0)).count() > 1
    }

    /// Its place on a board that reaches 1 from the centre to each side. The start is at the bottom
    /// right.
    pub fn position(self, form: Form) -> Point {
        if let Some(road) =
            ROADS[1..].iter().find(|road| self.0 > START.0 && road.contains(&self.0))
        {
            let step = road.iter().position(|&station| station == self.0).unwrap_or(0);
            return Self(road[0]).position(form).lerp(
                Self(road[road.len() - 1]).position(form),
                step as f64 / (road.len() - 1) as f64,
            );
        }
        let on_ring = |station: u8, radius: f64| polar(radius, 45.0 - 18.0 * f64::from(station));
        let corner = |station: u8| on_ring(station, std::f64::consts::SQRT_2);
        match form {
            Form::Round => on_ring(self.0, 1.0),
            Form::Square => {
                corner(self.0 / 5 * 5).lerp(corner(self.0 / 5 * 5 + 5), f64::from(self.0 % 5) / 5.0)
            }
        }
    }

    /// By number, name or romanised name.
    pub fn parse(typed: &str) -> Result<Self, Finding> {
        let word = tidy(typed).to_lowercase();
        let is_meant = |station: &Self| {
            word.parse() == Ok(station.0) || station.names().any(|name| name == word)
        };
        Self::all().find(is_meant).ok_or_else(|| {
            finding!("unknown-station", typed = quote(typed))
                .suggesting(&word, Self::all().flat_map(Self::names))
        })
    }
}
