//! Says which chapter of a book a game belongs to.

use pgnkit_core::{Game, UsageError};
use pgnkit_fields::{Field, GameValues};

use crate::{Language, tag_text};

/// The tag or field that `--chapters` names.
pub(crate) struct Chapters(pub(crate) Field);

impl Chapters {
    pub(crate) fn new(name: &str) -> Result<Chapters, UsageError> {
        let field = Field::of_game(name);
        field
            .map(Chapters)
            .map_err(|error| UsageError(format!("--chapters: {error}")))
    }

    /// The chapter's heading, which is empty if the game does not give the tag or field.
    pub(crate) fn title(&self, game: &Game<'_>, words: &Language) -> String {
        let tags = game.tags();
        let [round, board] = [tags.main_round(), tags.board()].map(Option::unwrap_or_default);
        let numbered = |word: &str, number: &str| match number {
            "" => String::new(),
            _ if number.starts_with(|c: char| c.is_ascii_digit()) => format!("{word} {number}"),
            _ => number.into(),
        };
        match self.0.name() {
            // What follows the dot is a board or a match, and would make each game a chapter.
            "Round" => numbered(&words.round, round),
            "Board" => numbered(&words.board, board),
            "Date" | "date" => tag_text::date(tags, words),
            name if self.0.tag().is_some() => tag_text::tag(tags, name).into(),
            _ => GameValues::of(game)
                .text(&self.0)
                .unwrap_or_default()
                .into(),
        }
    }
}
