//! What a board looks like, written once for GIF, PNG, SVG, video and PDF.
//!
//! A [`Diagram`] in a [`Style`] is a list of [`Stamp`]s, back to front. A stamp is a [`Motif`] at a
//! place. Motifs repeat and can be hashed, so a format draws each one once and reuses it. Every
//! motif is either vector [`Shape`]s or a [`Label`].
//!
//! A [`Scene`] adds what a picture of a game has around the board: a title, names, clocks, the
//! evaluation, comments and the result. An [`Animation`] gives a scene's pictures their times. An
//! [`Artist`] turns motifs into pixels, and a [`Painter`] puts those together.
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

mod animation;
mod artist;
mod badge;
mod bar;
mod canvas;
mod clock;
mod colors;
mod diagram;
mod gauge;
mod graph;
mod hinting;
mod layout;
mod length;
mod moment;
mod motif;
mod move_list;
mod notice;
mod options;
mod pace;
mod pages;
mod painter;
mod panel;
mod pieces;
mod rect;
mod room_needed;
mod scene;
mod shape;
mod side;
mod sprite;
mod sprites;
mod standing;
mod theme;
mod timeline;
mod title;
mod trim;
mod wording;

pub use kurbo;

pub use crate::{
    animation::{Animation, Glide},
    artist::Artist,
    canvas::Canvas,
    colors::Colors,
    diagram::{Diagram, Style},
    graph::Graph,
    moment::Moment,
    motif::{Align, Label, Motif, Stamp},
    options::PictureOptions,
    pace::{Delay, PaceOptions, Seconds},
    painter::Painter,
    pieces::PieceSet,
    scene::Scene,
    shape::{Shape, Stroke},
    side::SideOptions,
    sprite::{Glaze, Sprite},
    sprites::{Area, Placed, Sprites},
    theme::{Rgb, Theme},
    timeline::Timeline,
    trim::Bars,
};
