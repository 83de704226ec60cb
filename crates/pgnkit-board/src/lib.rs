//! What a board looks like, written once for GIF, PNG, SVG and PDF.
//!
//! A [`Diagram`] in a [`Style`] is a list of [`Stamp`]s, back to front. A stamp is a [`Motif`] at a
//! place. Motifs repeat and can be hashed, so a format draws each one once and reuses it. Every
//! motif is either vector [`Shape`]s or a [`Label`].
//!
//! Lengths are whole pixels, with the origin at the top left and y pointing down. A format that has
//! no pixels picks a size such as 720 and scales the result.
//!
//! ```
//! use pgnkit_board::{Diagram, Motif, Style};
//! use shakmaty::{Board, Color};
//!
//! let stamps = Diagram::new(Board::new(), Color::White).stamps(&Style::default());
//! let pieces = stamps.iter().filter(|stamp| matches!(stamp.motif, Motif::Piece { .. }));
//! assert_eq!(pieces.count(), 32);
//! ```

mod diagram;
mod motif;
mod pieces;
mod side;
mod theme;

pub use diagram::{Diagram, Style};
pub use kurbo;
pub use motif::{Align, Label, Motif, Shape, Stamp, Stroke};
pub use pieces::PieceSet;
pub use side::SideOptions;
pub use theme::{Brush, Rgb, Theme};
