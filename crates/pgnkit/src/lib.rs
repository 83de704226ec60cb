//! Converts chess games in PGN to FEN, JSON, Parquet, clean PGN, PDF, HTML, EPUB, DOCX, GIF, MP4, PNG and SVG.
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
//! # Stream a file of any size
//!
//! A [`Reader`] holds only the games that it is about to give, and each is yours to keep. With
//! [`ReadOptions`] it chooses and changes games as the command line does.
//!
//! ```
//! use std::fs::File;
//!
//! use pgnkit::{ReadOptions, Reader};
//!
//! # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
//! let mut options = ReadOptions::default();
//! options.choice.tests.push("plies>=5".parse()?);
//! let mut longest: Option<pgnkit::Game> = None;
//! for game in Reader::with_options("club.pgn", File::open("testdata/club.pgn")?, &options) {
//!     let game = game?;
//!     if longest.as_ref().is_none_or(|longest| game.plies() > longest.plies()) {
//!         longest = Some(game);
//!     }
//! }
//! assert_eq!(longest.unwrap().plies(), 28);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Build a game and print it
//!
//! ```
//! let mut builder = pgnkit::GameBuilder::with_tags([("White", "Anna"), ("Black", "Ben")])?;
//! builder.play("f3 e5 g2g4")?.comment("Too hasty.").play("Qh4")?;
//! let game = builder.finish(pgnkit::GameResult::BlackWins);
//! assert!(game.to_string().ends_with("1. f3 e5 2. g4 {Too hasty.} 2... Qh4# 0-1\n"));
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
//! # Add a format
//!
//! One that turns each game into bytes is one method.
//!
//! ```
//! use pgnkit::{Game, Refusal, WriteGame};
//!
//! struct UciMoves;
//!
//! impl WriteGame for UciMoves {
//!     fn write(&self, game: &Game<'_>, out: &mut Vec<u8>) -> Result<(), Refusal> {
//!         let mut replay = game.replay();
//!         while let Some(turn) = replay.advance() {
//!             out.extend(format!("{} ", turn.uci()).bytes());
//!         }
//!         out.push(b'\n');
//!         Ok(())
//!     }
//! }
//!
//! let mut out = Vec::new();
//! pgnkit::convert(&UciMoves, "1. e4 c5 *".as_bytes(), &mut out)?;
//! assert_eq!(out, b"e2e4 c7c5 \n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Any other implements [`Converter`]; `examples/uci.rs` is a whole one, with a command line.
//!
//! # Features
//!
//! All are on by default: `gif` and `image` (together, `pictures`), `html`, `epub` and `docx`
//! (together, `publishing`), `pdf`, `video`, `parquet`, and `cli`
//! (files, archives, system fonts and the terminal).

#[cfg(feature = "cli")]
pub mod cli;

pub use pgnkit_core::{
    self as core, Annotation, Commands, Converter, Diagnostic, Format, Game, GameBuilder,
    GameResult, Host, Line, Mistake, Needs, Pgn, Piece, Pieces, PlyOptions, Position, Refusal,
    Score, Severity, Shape, Step, Tags, UsageError, Variant, WriteGame, shakmaty,
};
#[cfg(feature = "docx")]
pub use pgnkit_docx as docx;
pub use pgnkit_engine as engine;
#[cfg(feature = "epub")]
pub use pgnkit_epub as epub;
pub use pgnkit_fen as fen;
pub use pgnkit_fields as fields;
#[cfg(feature = "gif")]
pub use pgnkit_gif as gif;
#[cfg(feature = "html")]
pub use pgnkit_html as html;
#[cfg(feature = "image")]
pub use pgnkit_image as image;
pub use pgnkit_json as json;
#[cfg(feature = "parquet")]
pub use pgnkit_parquet as parquet;
#[cfg(feature = "pdf")]
pub use pgnkit_pdf as pdf;
pub use pgnkit_pgn as pgn;
pub use pgnkit_pipeline::{
    self as pipeline, Conversion, ConvertError, Destination, FormatEntry, GameChoice, GameFiles,
    GameName, Input, Job, ReadError, ReadOptions, Reader, ReaderError, Summary, convert,
};
pub use pgnkit_stats as stats;
pub use pgnkit_tree as tree;
#[cfg(feature = "video")]
pub use pgnkit_video as video;

/// For a binding that takes options by name, in snake or camel case: whether this one may be an
/// empty list. No tests and no changes are as good as none given; no players would be every player.
#[doc(hidden)]
pub fn check_empty_list(option: &str) -> Result<(), String> {
    const ADDING_UP: &str =
        "where at tag map strip sort by fen font arrow mark engineoption groupby";
    let plain = option.replace('_', "").to_lowercase();
    match ADDING_UP.split(' ').any(|name| name == plain) {
        true => Ok(()),
        false => Err(format!(
            "'{option}' is an empty list; give it a value, or leave it out"
        )),
    }
}

/// The one table of formats. The command line, its help and the npm package are built from it.
pub const FORMATS: &[FormatEntry] = &[
    FormatEntry::of::<fen::Fen>(),
    FormatEntry::of::<json::Json>(),
    FormatEntry::of::<pgn::PgnExport>(),
    FormatEntry::of::<stats::Stats>(),
    FormatEntry::of::<tree::Tree>(),
    #[cfg(feature = "parquet")]
    FormatEntry::of::<parquet::Parquet>(),
    #[cfg(feature = "pdf")]
    FormatEntry::of::<pdf::Pdf>(),
    #[cfg(feature = "html")]
    FormatEntry::of::<html::Html>(),
    #[cfg(feature = "epub")]
    FormatEntry::of::<epub::Epub>(),
    #[cfg(feature = "docx")]
    FormatEntry::of::<docx::Docx>(),
    #[cfg(feature = "gif")]
    FormatEntry::of::<gif::Gif>(),
    #[cfg(feature = "image")]
    FormatEntry::of::<image::Image>(),
    #[cfg(feature = "video")]
    FormatEntry::of::<video::Video>(),
];
