//! The fields of a game and of its positions: one vocabulary for tests, columns and file names.
//!
//! ```
//! use pgnkit_core::Pgn;
//! use pgnkit_fields::{Field, GameValues, Value};
//!
//! let pgn = Pgn::read(r#"[WhiteElo "1900"] [TimeControl "600+5"] 1. e4 c5 *"#.as_bytes())?;
//! let game = pgn.games().next().unwrap()?;
//! let values = GameValues::of(&game);
//! assert_eq!(values.get(&"WhiteElo".parse()?), Value::Integer(1900));
//! assert_eq!(values.text(&"speed".parse()?).unwrap(), "rapid");
//! assert!("plys".parse::<Field>().unwrap_err().contains("plies"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A value is worked out only when it is asked for. [`GameValues`] has those of a game, and
//! [`Rows`] walks the chosen positions, each a [`Row`] with the values of its own.

mod at;
mod csv;
mod en_passant;
mod field;
mod game_values;
mod main_line;
mod material;
mod nearest;
mod openings;
mod row;
mod rows;
mod seen;
mod sort_key;
mod table;
mod template;
mod test;
mod value;

pub use crate::{
    at::{At, PositionTest},
    csv::Csv,
    en_passant::EnPassant,
    field::Field,
    game_values::{GameValues, Heading, variant_key},
    material::Material,
    nearest::nearest,
    openings::{Opening, OpeningPattern},
    row::{Row, RowBuffers},
    rows::{Rows, Walked},
    seen::Seen,
    sort_key::{sort_key, sort_key_of_text},
    table::{FIELDS, FieldInfo, GameField, Kind, PositionField, Source},
    template::{Template, placeholders},
    test::Test,
    value::{Squares, Value},
};
