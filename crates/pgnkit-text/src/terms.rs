//! The groups of words in a language's file: for endings, for standings and for a review.

#![expect(missing_docs, reason = "`languages/en.json` shows each one")]

use pgnkit_core::{Ending, GameResult, Termination};
use serde::Deserialize;

use crate::Phrase;

/// Something said in full, and as short as it can be beside a player's name or score.
#[derive(Clone, Copy, Deserialize)]
pub struct Message<Text = String> {
    pub long: Text,
    pub short: Text,
}

/// The ways in which a game ends, as they are said of the winner.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endings {
    draw: Message,
    won: Message,
    checkmate: Message,
    stalemate: Message,
    insufficient: Message,
    repetition: Message,
    fifty: Message,
    variant_rule: Message,
    resignation: Message,
    agreement: Message,
    draw_on_time: Message,
    won_on_time: Message,
    abandonment: Message,
    infraction: Message,
    adjudicated_draw: Message,
    adjudicated_win: Message,
}

/// The words of standings.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableTerms {
    pub round: Phrase,
    pub rounds: Phrase,
    pub games: Vec<Phrase>,
    pub number: String,
    pub bye: String,
    pub buchholz: String,
    /// A letter for White, and one for Black.
    pub colours: [String; 2],
    pub pairing_key: String,
    pub forfeit_key: String,
    pub unfinished_key: String,
}

/// The words of a review.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ReviewTerms {
    pub title: String,
    pub accuracy: String,
    pub percent: Phrase,
    /// Inaccuracies, mistakes and blunders.
    pub faults: [String; 3],
    /// One of each.
    pub fault: [String; 3],
    pub average_loss: String,
    pub time_used: String,
    pub winning_chances: String,
    pub time_a_move: Phrase,
    pub time_left: String,
    pub left_after_a_move: Phrase,
    pub worst_moments: String,
    pub better: String,
    pub no_faults: String,
    pub evaluated: Phrase,
    pub moves: String,
    pub notes: String,
}

impl Endings {
    /// How a game with this result ended.
    pub fn of(&self, result: GameResult, reason: Option<Termination>) -> Message<&str> {
        let is_draw = result.winner().is_none();
        let Message { long, short } = match reason {
            None if is_draw => &self.draw,
            None => &self.won,
            Some(Termination::Position(Ending::Checkmate)) => &self.checkmate,
            Some(Termination::Position(Ending::Stalemate)) => &self.stalemate,
            Some(Termination::Position(Ending::Insufficient)) => &self.insufficient,
            Some(Termination::Position(Ending::Repetition)) => &self.repetition,
            Some(Termination::Position(Ending::Fifty)) => &self.fifty,
            Some(Termination::VariantRule) => &self.variant_rule,
            Some(Termination::Resignation) => &self.resignation,
            Some(Termination::Agreement) => &self.agreement,
            Some(Termination::Time) if is_draw => &self.draw_on_time,
            Some(Termination::Time) => &self.won_on_time,
            Some(Termination::Abandonment) => &self.abandonment,
            Some(Termination::Infraction) => &self.infraction,
            Some(Termination::Adjudication) if is_draw => &self.adjudicated_draw,
            Some(Termination::Adjudication) => &self.adjudicated_win,
        };
        Message { long, short }
    }
}
