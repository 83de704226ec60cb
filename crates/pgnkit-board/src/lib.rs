//! What a board looks like, written once for GIF, PNG, SVG and PDF.
//!
//! A [`Diagram`] in a [`Style`] is a list of [`Stamp`]s, back to front. A stamp is a [`Motif`] at a
//! place. Motifs repeat and can be hashed, so a format draws each one once and reuses it. Every
//! motif is either vector [`Shape`]s or a [`Label`].
//!
//! A [`Scene`] adds what a picture of a game has around the board: names, clocks, the evaluation
//! and the result. An [`Artist`] turns motifs into pixels.
//!
//! Lengths are whole pixels, with the origin at the top left and y pointing down. A format that has
//! no pixels picks a size such as 720 and scales the result.
//!
//! ```
//! use pgnkit_board::{Diagram, Motif, Style};
//! use pgnkit_core::shakmaty::{Board, Color};
//!
//! let stamps = Diagram::new(Board::new(), Color::White).stamps(&Style::default());
//! let pieces = stamps.iter().filter(|stamp| matches!(stamp.motif, Motif::Piece { .. }));
//! assert_eq!(pieces.count(), 32);
//! ```

mod artist;
mod badge;
mod bar;
mod clock;
mod colors;
mod diagram;
mod gauge;
mod hinting;
mod moment;
mod motif;
mod options;
mod pieces;
mod scene;
mod side;
mod sprite;
mod survey;
mod theme;

pub use kurbo;

pub use crate::{
    artist::Artist,
    clock::time_control,
    colors::Colors,
    diagram::{Diagram, Style},
    moment::Moment,
    motif::{Align, Label, Motif, Shape, Stamp, Stroke},
    options::PictureOptions,
    pieces::PieceSet,
    scene::Scene,
    side::SideOptions,
    sprite::{Span, Sprite},
    theme::{Rgb, Theme},
};
