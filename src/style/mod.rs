//! The one visual language of every page: its colours, inks, motifs and recurring blocks.

mod blocks;
pub(crate) mod motif;
mod pattern;
mod pen;

use clap::ValueEnum;

use crate::colour::{Colour, View};
use crate::scene::Stroke;

pub(crate) use blocks::Cell;
pub(crate) use pattern::Pattern;
pub(crate) use pen::{Pen, Studio};

pub(crate) const TEXT: Colour = Colour::hex(0x22242e);
pub(crate) const QUIET: Colour = Colour::hex(0x62656f);
pub(crate) const INDIGO: Colour = Colour::hex(0x253a66);
pub(crate) const RED: Colour = Colour::hex(0xbf3b2b);
pub(crate) const GOLD: Colour = Colour::hex(0xdda73a);
pub(crate) const JADE: Colour = Colour::hex(0x5f9f8c);
pub(crate) const PALE_JADE: Colour = Colour::hex(0xdcede6);
pub(crate) const PALE_RED: Colour = Colour::hex(0xf9e0d6);
pub(crate) const CREAM: Colour = Colour::hex(0xfdf6e6);
pub(crate) const SAND: Colour = Colour::hex(0xd9c9a6);
pub(crate) const CHESTNUT: Colour = Colour::hex(0x8a5530);
pub(crate) const PALE_WOOD: Colour = Colour::hex(0xfbeac4);
pub(crate) const END_GRAIN: Colour = Colour::hex(0xf2c572);
pub(crate) const WHITE: Colour = Colour::WHITE;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Ink {
    #[value(alias = "color")]
    Colour,
    Mono,
    Outline,
}

/// Drawing code names a colour and its role; the ink decides what is printed.
impl Ink {
    /// For lines and lettering.
    pub fn dark(self, colour: Colour) -> Colour {
        if self == Self::Colour { colour } else { Colour::BLACK }
    }

    /// For washes that carry no meaning.
    pub fn wash(self, colour: Colour) -> Colour {
        if self == Self::Colour { colour } else { WHITE }
    }

    /// For strong fills. Give these an edge too, since in outline they are left to colour in.
    pub fn solid(self, colour: Colour) -> Colour {
        if self == Self::Outline { WHITE } else { self.dark(colour) }
    }

    /// For diagrams whose tones carry the meaning. Without colour, the pale ones print as white.
    pub fn tone(self, colour: Colour) -> Colour {
        match colour {
            _ if self == Self::Colour => colour,
            PALE_WOOD | PALE_JADE | END_GRAIN => WHITE,
            _ => View::Grey.see(colour),
        }
    }

    pub fn stroke(self, colour: Colour, width: f64) -> Stroke {
        Stroke::new(self.dark(colour), width)
    }
}
