//! One name of `--by`.

use std::{fmt, str::FromStr};

use pgnkit_fields::{Field, Kind, PositionField, Source, sort_key_of_text};

/// What rows are told apart by.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum By {
    /// Each game counts for both of its players, from that player's side.
    Player,
    /// A tag, or a field of a game or of a position.
    Field(Field),
}

impl By {
    pub(crate) fn name(&self) -> &str {
        self.field().map_or("player", Field::name)
    }

    pub(crate) fn field(&self) -> Option<&Field> {
        match self {
            By::Player => None,
            By::Field(field) => Some(field),
        }
    }

    pub(crate) fn position_field(&self) -> Option<PositionField> {
        match self.field()?.source()? {
            Source::Position(field) => Some(field),
            Source::Game(_) => None,
        }
    }

    /// Whether values that differ only in case, accents and spacing share a row.
    pub(crate) fn is_person(&self) -> bool {
        matches!(self.name(), "player" | "White" | "Black")
    }

    pub(crate) fn is_number(&self) -> bool {
        (self.field()).is_some_and(|field| matches!(field.kind(), Kind::Integer | Kind::Float))
    }

    /// Appends bytes that put values in order, with the unknown last.
    pub(crate) fn push_sort_key(&self, value: &str, key: &mut Vec<u8>) {
        static TEXT: Field = Field::Tag(String::new());
        key.push(0);
        if !sort_key_of_text(self.field().unwrap_or(&TEXT), value, key) {
            key.pop();
            key.push(1);
        }
    }
}

impl FromStr for By {
    type Err = String;

    fn from_str(name: &str) -> Result<By, String> {
        match name.trim() {
            "player" => Ok(By::Player),
            "players" => Err("write player, which counts each game for both".into()),
            name => name.parse().map(By::Field),
        }
    }
}

impl fmt::Display for By {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
