//! The colours of everything but the board.

use crate::Rgb;

/// Whether what is around the board is dark or light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Bars {
    /// Pale text on dark grey
    Dark,
    /// Dark text on white
    Light,
}

/// All but the title's colour are pure greys, so in a GIF text shares its shades with the pieces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trim {
    /// What a canvas shows around the parts.
    pub(crate) backdrop: Rgb,
    pub(crate) bar: Rgb,
    /// Under the heading, the comment and the list of moves.
    pub(crate) panel: Rgb,
    /// Every other row of the list of moves.
    pub(crate) stripe: Rgb,
    /// The line that sets a picture off from a page of its own colour.
    pub(crate) edge: Rgb,
    pub(crate) chip: Rgb,
    /// Under the pieces in hand, where black ones can be seen.
    pub(crate) tray: Rgb,
    /// Black's part of the graph.
    pub(crate) black_share: Rgb,
    pub(crate) text: Rgb,
    pub(crate) muted: Rgb,
    /// A player's title, such as GM.
    pub(crate) honour: Rgb,
}

impl Bars {
    pub(crate) fn trim(self) -> Trim {
        match self {
            Self::Dark => Trim {
                backdrop: Rgb::hex(0x161616),
                bar: Rgb::hex(0x383838),
                panel: Rgb::hex(0x262626),
                stripe: Rgb::hex(0x2d2d2d),
                edge: Rgb::hex(0x6d6d6d),
                chip: Rgb::hex(0x505050),
                tray: Rgb::hex(0xb6b6b6),
                black_share: Rgb::BLACK,
                text: Rgb::WHITE,
                muted: Rgb::hex(0xb6b6b6),
                honour: Rgb::hex(0xf0b848),
            },
            Self::Light => Trim {
                backdrop: Rgb::hex(0xe9e9e9),
                bar: Rgb::WHITE,
                panel: Rgb::WHITE,
                stripe: Rgb::hex(0xf5f5f5),
                edge: Rgb::hex(0x919191),
                chip: Rgb::hex(0xe3e3e3),
                tray: Rgb::hex(0xdadada),
                black_share: Rgb::hex(0x505050),
                text: Rgb::BLACK,
                muted: Rgb::hex(0x626262),
                honour: Rgb::hex(0xa86400),
            },
        }
    }
}
