//! Tells the sites' games apart, and reads Chess.com's, whose `pgn` holds everything.

use pgnkit_core::{Mistake, Tags};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::lichess;
use crate::input::source::{Draft, Moves};

#[derive(Deserialize)]
struct Evidence {
    pgn: Option<String>,
    /// Lichess's.
    players: Option<Sides>,
    /// Chess.com's name for the variant.
    rules: Option<String>,
    #[serde(default)]
    white: Value,
    #[serde(default)]
    black: Value,
}

#[derive(Deserialize)]
struct Sides {
    #[serde(rename = "white")]
    _white: IgnoredAny,
}

/// `None` if it is neither site's.
pub(super) fn draft(record: &str) -> Option<Result<Draft<'_>, Mistake>> {
    let found: Evidence = serde_json::from_str(record).ok()?;
    if found.players.is_some() {
        return Some(lichess::draft(record));
    }
    if let Some(pgn) = found.pgn.filter(|pgn| !pgn.trim().is_empty()) {
        return Some(Ok(Draft::new(Tags::default(), Moves::Pgn(pgn.into()))));
    }
    let rules = found.rules?;
    let [white, black] = [&found.white, &found.black].map(|side| side["username"].as_str());
    let (white, black) = (white.unwrap_or("?"), black.unwrap_or("?"));
    Some(Err(Mistake::new(
        format!("Chess.com gives no PGN for the {rules} game {white} - {black}"),
        "the archive's other games are read; this one can be seen only at its url",
    )))
}
