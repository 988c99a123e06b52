//! The throws, and how likely each is.

use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::paper::stick::art::Side;

#[derive(Debug, Clone, Copy)]
pub(super) struct Throw {
    pub name: Key,
    /// How many of the four sticks show their belly.
    pub bellies: usize,
    pub steps: usize,
    pub again: bool,
    pub animal: &'static str,
    pub animal_name: Key,
    pub coat: Colour,
}

pub(super) const THROWS: [Throw; 5] = [
    Throw {
        name: Key("throw-do"),
        bellies: 1,
        steps: 1,
        again: false,
        animal: "🐖",
        animal_name: Key("throw-do-animal"),
        coat: Colour::hex(0xf8c6c0),
    },
    Throw {
        name: Key("throw-gae"),
        bellies: 2,
        steps: 2,
        again: false,
        animal: "🐕",
        animal_name: Key("throw-gae-animal"),
        coat: Colour::hex(0xf6d892),
    },
    Throw {
        name: Key("throw-geol"),
        bellies: 3,
        steps: 3,
        again: false,
        animal: "🐑",
        animal_name: Key("throw-geol-animal"),
        coat: Colour::WHITE,
    },
    Throw {
        name: Key("throw-yut"),
        bellies: 4,
        steps: 4,
        again: true,
        animal: "🐄",
        animal_name: Key("throw-yut-animal"),
        coat: Colour::hex(0xe9bf86),
    },
    Throw {
        name: Key("throw-mo"),
        bellies: 0,
        steps: 5,
        again: true,
        animal: "🐎",
        animal_name: Key("throw-mo-animal"),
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
