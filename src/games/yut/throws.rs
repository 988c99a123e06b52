//! The throws, and how likely each is.

use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::paper::stick::art::Side;

#[derive(Debug, Clone, Copy)]
pub(super) struct Throw {
    pub names: Names,
    /// How many of the four sticks show their belly.
    pub bellies: usize,
    pub steps: usize,
    pub again: bool,
    pub animal: &'static str,
    pub coat: Colour,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Names {
    pub name: Key,
    /// How its Korean name sounds.
    pub said: Key,
    pub animal: Key,
}

pub(super) const BACKDO_NAMES: Names = Names {
    name: Key("throw-backdo"),
    said: Key("throw-backdo-said"),
    animal: Key("throw-backdo-animal"),
};

pub(super) const THROWS: [Throw; 5] = [
    Throw {
        names: Names {
            name: Key("throw-do"),
            said: Key("throw-do-said"),
            animal: Key("throw-do-animal"),
        },
        bellies: 1,
        steps: 1,
        again: false,
        animal: "🐖",
        coat: Colour::hex(0xf8c6c0),
    },
    Throw {
        names: Names {
            name: Key("throw-gae"),
            said: Key("throw-gae-said"),
            animal: Key("throw-gae-animal"),
        },
        bellies: 2,
        steps: 2,
        again: false,
        animal: "🐕",
        coat: Colour::hex(0xf6d892),
    },
    Throw {
        names: Names {
            name: Key("throw-geol"),
            said: Key("throw-geol-said"),
            animal: Key("throw-geol-animal"),
        },
        bellies: 3,
        steps: 3,
        again: false,
        animal: "🐑",
        coat: Colour::WHITE,
    },
    Throw {
        names: Names {
            name: Key("throw-yut"),
            said: Key("throw-yut-said"),
            animal: Key("throw-yut-animal"),
        },
        bellies: 4,
        steps: 4,
        again: true,
        animal: "🐄",
        coat: Colour::hex(0xe9bf86),
    },
    Throw {
        names: Names {
            name: Key("throw-mo"),
            said: Key("throw-mo-said"),
            animal: Key("throw-mo-animal"),
        },
        bellies: 0,
        steps: 5,
        again: true,
        animal: "🐎",
        coat: Colour::hex(0xd49a72),
    },
];

impl Throw {
    pub fn sides(self) -> [Side; 4] {
        std::array::from_fn(|stick| if stick < self.bellies { Side::Pale } else { Side::Crossed })
    }

    /// The chance of this throw, when each stick lands belly up with the chance given.
    pub fn chance(self, belly_up: f64) -> f64 {
        let ways = (0..16_u8).filter(|sticks| sticks.count_ones() as usize == self.bellies).count();
        ways as f64
            * belly_up.powi(self.bellies as i32)
            * (1.0 - belly_up).powi(4 - self.bellies as i32)
    }
}
