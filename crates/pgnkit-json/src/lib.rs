//! Writes games as JSON: the whole tree, with a FEN after every move.
//!
//! ```
//! use pgnkit_pipeline::convert;
//! use pgnkit_json::{Json, JsonOptions};
//!
//! let mut out = Vec::new();
//! convert(&Json::from(JsonOptions::default()), "1. e4 {[%clk 0:03:00]} *".as_bytes(), &mut out)?;
//! let games: serde_json::Value = serde_json::from_slice(&out)?;
//! assert_eq!(games[0]["moves"][0]["clock"], 180);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(test)]
mod codegen;
mod contract;
mod fill;
mod notation;
mod options;

use std::io::{self, Write};

use pgnkit_core::{
    Converter, FenWriter, Format, Game, Host, Needs, Pieces, Refusal, Shape, UsageError,
};
use serde::Serialize;
use serde_json::ser::{Formatter, PrettyFormatter, Serializer};

pub use crate::options::{Field, JsonOptions};
use crate::{notation::Compact, options::Fields};

/// The JSON Schema of the output: an array of games or, for one line of `--lines`, a game.
pub const SCHEMA: &str = include_str!("../contract/games.schema.json");

/// The `json` format.
#[derive(Debug)]
pub struct Json {
    layout: Layout,
    fields: Fields,
    has_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    Array,
    PrettyArray,
    Lines,
    Schema,
}

impl From<JsonOptions> for Json {
    fn from(options: JsonOptions) -> Json {
        let layout = match options {
            JsonOptions { schema: true, .. } => Layout::Schema,
            JsonOptions { lines: true, .. } => Layout::Lines,
            JsonOptions { pretty: true, .. } => Layout::PrettyArray,
            _ => Layout::Array,
        };
        Json {
            layout,
            fields: Fields::new(&options.fields, layout != Layout::PrettyArray),
            has_moves: !options.no_moves,
        }
    }
}

impl Format for Json {
    const NAME: &str = "json";
    const ABOUT: &str = "Whole games as JSON, with a FEN after every move";
    const EXAMPLES: &str = "\
pgnkit json game.pgn --pretty
pgnkit json dump.pgn.zst --lines --fields san,clock -o games.jsonl
pgnkit json --schema";
    const EXTENSIONS: &[&str] = &["json", "jsonl", "ndjson"];

    type Options = JsonOptions;

    fn new(mut options: JsonOptions, host: &Host) -> Result<Json, UsageError> {
        let extension = host.output_extension.as_deref();
        options.lines |= !options.pretty && matches!(extension, Some("jsonl" | "ndjson"));
        Ok(Json::from(options))
    }
}

impl Converter for Json {
    type Scratch = FenWriter;
    /// In an array every game starts with a comma, since a worker cannot know which is first.
    type Piece = Vec<u8>;
    /// Whether a game has been written.
    type Document = bool;

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        if self.layout == Layout::Lines {
            "jsonl"
        } else {
            "json"
        }
    }

    fn needs(&self) -> Needs {
        if self.layout == Layout::Schema {
            Needs::Nothing
        } else {
            Needs::Games
        }
    }

    fn render(
        &self,
        game: &Game<'_>,
        fens: &mut FenWriter,
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let written = self.write(
            &contract::Game::new(game, self.fields, self.has_moves, fens),
            out.piece(),
        );
        written.expect("a game serialises, and a Vec takes any bytes");
        Ok(())
    }

    fn append(
        &self,
        has_games: &mut bool,
        text: &mut Vec<u8>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if !std::mem::replace(has_games, true) && self.layout != Layout::Lines {
            text[0] = b'[';
        }
        out.write_all(text)
    }

    fn finish(&self, has_games: bool, out: &mut dyn Write) -> io::Result<()> {
        let end = match self.layout {
            Layout::Schema => SCHEMA,
            Layout::Lines => "",
            Layout::Array | Layout::PrettyArray if has_games => "\n]\n",
            Layout::Array | Layout::PrettyArray => "[]\n",
        };
        out.write_all(end.as_bytes())
    }
}

impl Json {
    fn write(&self, game: &contract::Game<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        match self.layout {
            Layout::Schema => {}
            Layout::Lines => {
                game.serialize(&mut Serializer::with_formatter(&mut *out, Compact))?;
                out.push(b'\n');
            }
            Layout::Array => {
                out.extend_from_slice(b",\n");
                game.serialize(&mut Serializer::with_formatter(out, Compact))?;
            }
            Layout::PrettyArray => {
                let mut inside_array = PrettyFormatter::new();
                inside_array.begin_array(&mut io::sink())?;
                out.extend_from_slice(b",\n  ");
                game.serialize(&mut Serializer::with_formatter(out, inside_array))?;
            }
        }
        Ok(())
    }
}
