//! Colours by their role. Drawing code names a role, and a theme says which colour plays it.

use crate::colour::rgb::Colour;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    /// Unprinted.
    Paper,
    Text,
    /// Notes and other words that may be passed over.
    Quiet,
    /// Headings, and the outlines of things.
    Primary,
    /// What the eye should go to first: the start, arrows and numbers of steps.
    Accent,
    /// Ornament.
    Trim,
    Secondary,
    /// Thin dividing lines.
    Rule,
    /// The pale ground of a panel, and three tints that set something off from it.
    Ground,
    Cool,
    Warm,
    Soft,
    /// A stick's dark side, its pale side, the tab that shows at its end, and what ends up inside.
    Bark,
    Belly,
    EndGrain,
    Inner,
    /// The unprinted side of the card, in a picture.
    Blank,
}

pub(crate) type Theme = fn(Tone) -> Colour;

/// The colours of painted timber and hanbok.
pub(crate) fn korean(tone: Tone) -> Colour {
    Colour::hex(match tone {
        Tone::Paper => 0xffffff,
        Tone::Text => 0x22242e,
        Tone::Quiet => 0x62656f,
        Tone::Primary => 0x253a66,
        Tone::Accent => 0xbf3b2b,
        Tone::Trim => 0xdda73a,
        Tone::Secondary => 0x5f9f8c,
        Tone::Rule => 0xd9c9a6,
        Tone::Ground => 0xfdf6e6,
        Tone::Cool | Tone::Inner => 0xdcede6,
        Tone::Warm => 0xf9e0d6,
        Tone::Soft | Tone::Belly => 0xfbeac4,
        Tone::Bark => 0x8a5530,
        Tone::EndGrain => 0xf2c572,
        Tone::Blank => 0xc2c2c2,
    })
}

/// A role, or a colour that is a fact of its own, such as a team's.
pub(crate) trait Hue: Copy {
    fn resolve(self, theme: Theme) -> Colour;

    /// Whether a diagram without colour leaves it white, where grey would be taken for blank card.
    fn is_pale_print(self) -> bool {
        false
    }
}

impl Hue for Tone {
    fn resolve(self, theme: Theme) -> Colour {
        theme(self)
    }

    fn is_pale_print(self) -> bool {
        matches!(self, Self::Belly | Self::EndGrain | Self::Inner)
    }
}

impl Hue for Colour {
    fn resolve(self, _: Theme) -> Colour {
        self
    }
}
