//! `--sort`: the order of games, as bytes to compare.

use std::str::FromStr;

use pgnkit_core::Game;
use pgnkit_fields::{Field, GameValues, sort_key};

/// A tag or field to sort by, parsed from its name, with a `-` before it for descending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SortKey {
    field: Field,
    is_descending: bool,
}

impl SortKey {
    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    /// Bytes that compare as games do by these keys in turn. An unknown value is last either way.
    pub(crate) fn bytes(keys: &[SortKey], game: &Game<'_>) -> Vec<u8> {
        let (values, mut bytes) = (GameValues::of(game), Vec::new());
        for key in keys {
            let start = bytes.len();
            bytes.push(0);
            if !sort_key(&key.field, &values, &mut bytes) {
                bytes.truncate(start);
                bytes.push(1);
            } else if key.is_descending {
                bytes[start + 1..]
                    .iter_mut()
                    .for_each(|byte| *byte = !*byte);
            }
        }
        bytes
    }
}

impl FromStr for SortKey {
    type Err = String;

    fn from_str(typed: &str) -> Result<SortKey, String> {
        let typed = typed.trim();
        Ok(SortKey {
            field: Field::of_game(typed.strip_prefix(['-', '+']).unwrap_or(typed))?,
            is_descending: typed.starts_with('-'),
        })
    }
}
