//! Converts chess games in PGN to FEN, JSON, clean PGN, PDF, GIF, PNG and SVG.
//!
//! # Read games
//!
//! ```
//! let pgn = pgnkit::Pgn::read(r#"[White "Anna"] 1. e4 {Best by test.} e5 1-0"#.as_bytes())?;
//! for game in pgn.games() {
//!     let game = game?; // a bad game is an error with its line and column
//!     assert_eq!(game.tags().get("White"), Some("Anna"));
//!     let first = game.main_line().next().unwrap();
//!     assert_eq!(first.san().to_string(), "e4");
//!     assert_eq!(first.comments().next(), Some("Best by test."));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Get the FEN at a ply
//!
//! ```
//! let pgn = pgnkit::Pgn::read("1. e4 c5 2. Nf3 *".as_bytes())?;
//! let game = pgn.games().next().unwrap()?;
//! let fen = game.position_at(2).unwrap().fen();
//! assert_eq!(fen, "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Run a converter
//!
//! [`convert`] streams from any `Read` to any `Write`, on every core and in flat memory.
//!
//! ```
//! use pgnkit::json::{Json, JsonOptions};
//!
//! let json = Json::from(JsonOptions { lines: true, ..JsonOptions::default() });
//! let mut out = Vec::new();
//! let converted = pgnkit::convert(&json, "1. e4 *\n1. d4 d4 *".as_bytes(), &mut out)?;
//! assert_eq!(converted.summary.converted, 1);
//! assert_eq!(converted.diagnostics[0].line, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A format of your own implements [`Converter`]; `examples/uci.rs` is a whole one.
//!
//! # Features
//!
//! All are on by default: `gif` and `image` (together, `pictures`), `pdf`, `video`, and `cli`
//! (files, archives, system fonts and the terminal).

#[cfg(feature = "cli")]
pub mod cli;

pub use pgnkit_core::*;
pub use pgnkit_fen as fen;
pub use pgnkit_fields as fields;
#[cfg(feature = "gif")]
pub use pgnkit_gif as gif;
#[cfg(feature = "image")]
pub use pgnkit_image as image;
pub use pgnkit_json as json;
#[cfg(feature = "pdf")]
pub use pgnkit_pdf as pdf;
pub use pgnkit_pgn as pgn;
pub use pgnkit_pipeline::*;
#[cfg(feature = "video")]
pub use pgnkit_video as video;

/// The one table of formats. The command line, its help and the npm package are built from it.
pub const FORMATS: &[FormatEntry] = &[
    FormatEntry::of::<fen::Fen>(),
    FormatEntry::of::<json::Json>(),
    FormatEntry::of::<pgn::PgnExport>(),
    #[cfg(feature = "pdf")]
    FormatEntry::of::<pdf::Pdf>(),
    #[cfg(feature = "gif")]
    FormatEntry::of::<gif::Gif>(),
    #[cfg(feature = "image")]
    FormatEntry::of::<image::Image>(),
    #[cfg(feature = "video")]
    FormatEntry::of::<video::Video>(),
];
