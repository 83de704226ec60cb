//! The reader's judgement, for games that come in another form than a file of PGN.

use std::collections::HashSet;

use super::{
    binary,
    entries::{Entries, Found},
    explain, outcome,
    play::odd_date,
    unread::UnreadGame,
};
use crate::{Game, Letters, Mistake, Tags, result::Marker, start::Start};

impl<'a> UnreadGame<'a> {
    /// The same as [`from_parts`](Self::from_parts) for a whole game with its tags, as a cell or a
    /// string in JSON may hold. It takes from `others` the tags that it lacks, but never its start.
    ///
    /// # Errors
    ///
    /// If `pgn` is not one game.
    pub fn from_pgn(text: &'a str, others: Tags<'a>, pgn: &'a str) -> Result<Self, Mistake> {
        let mut found = Entries::find(pgn, Letters::ENGLISH, false)
            .found
            .into_iter();
        let (Some(Found::Game(mut game)), None) = (found.next(), found.next()) else {
            let help = "give each game a place of its own, with its tags and then its moves";
            return Err(Mistake::new("the PGN here is not exactly one game", help));
        };
        let own: HashSet<_> = (game.tags.iter())
            .filter_map(|(name, value)| Tags::known_value(value).and(Some(name.to_owned())))
            .chain(["FEN", "SetUp", "Variant"].map(String::from))
            .collect();
        for tag in others.0.into_iter().filter(|tag| !own.contains(&*tag.name)) {
            game.tags.set(tag.name, tag.value);
        }
        Ok(UnreadGame { text, ..game })
    }

    /// Draws no warning for its `Date`, since one has been given for the whole file.
    pub fn excuse_date(&mut self) {
        self.is_date_excused = true;
    }
}

/// The warnings that a game which was built would draw as PGN. Its result is settled likewise.
pub fn doubts(game: &mut Game<'_>) -> Vec<Mistake> {
    let mut faults = Vec::from_iter(odd_date(&game.tags));
    let marker = Some((Marker::Played(game.result), game.result.as_str()));
    game.result = outcome::settle(&game.tags, marker, game.tree.end.winner(), &mut faults);
    let start = Start::of(&game.tags, || Some(game.start().turn()));
    let of_start = start.ok().and_then(|start| start.doubt);
    Vec::from_iter((of_start.into_iter()).chain(faults.into_iter().map(|fault| fault.mistake)))
}

/// The warning for a file's first U+FFFD.
pub fn lost_characters() -> Mistake {
    explain::replacement("\u{fffd}").mistake
}

/// The error for a game of more bytes than the limit.
pub fn too_long(limit: usize) -> Mistake {
    explain::too_long("game", limit)
}

/// What the file that starts so is, if it is not text.
pub fn binary_kind(start: &str, file: &str) -> Option<Mistake> {
    binary::kind(&start.as_bytes()[..start.len().min(512)], file)
}
