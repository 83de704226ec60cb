//! The words that pictures add to a game's own.

use pgnkit_core::{Ending, GameResult, Nag, Sign, Step, Termination, shakmaty::Color};

use crate::Moment;

/// No heading has room for more.
const MOST_SIGNS: usize = 16;

/// A message in full, and as short as it can be beside a player's name or score.
#[derive(Clone, Copy)]
pub(crate) struct Words {
    pub(crate) long: &'static str,
    pub(crate) short: &'static str,
}

pub(crate) fn side(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

pub(crate) fn to_move(color: Color) -> Words {
    let long = color.fold_wb("White to move", "Black to move");
    Words {
        long,
        short: "To move",
    }
}

/// How a game with this result ended.
pub(crate) fn ending(result: GameResult, reason: Option<Termination>) -> Words {
    let is_draw = result.winner().is_none();
    let (long, short) = match reason {
        None if is_draw => ("Draw", "Draw"),
        None => ("Won", "Won"),
        Some(Termination::Position(ending)) => match ending {
            Ending::Checkmate => ("Checkmate", "Checkmate"),
            Ending::Stalemate => ("Draw by stalemate", "Stalemate"),
            Ending::Insufficient => ("Insufficient material", "No material"),
            Ending::Repetition => ("Draw by repetition", "Repetition"),
            Ending::Fifty => ("Draw by 50-move rule", "50 moves"),
        },
        Some(Termination::VariantRule) => ("Won by variant rule", "Variant rule"),
        Some(Termination::Resignation) => ("Won by resignation", "By resignation"),
        Some(Termination::Agreement) => ("Draw by agreement", "Agreed"),
        Some(Termination::Time) if is_draw => ("Draw on time", "On time"),
        Some(Termination::Time) => ("Won on time", "On time"),
        Some(Termination::Abandonment) => ("Won by abandonment", "By default"),
        Some(Termination::Infraction) => ("Won by forfeit", "By forfeit"),
        Some(Termination::Adjudication) if is_draw => ("Draw by adjudication", "Adjudicated"),
        Some(Termination::Adjudication) => ("Won by adjudication", "Adjudicated"),
    };
    Words { long, short }
}

/// The move that led to a moment, with its number and all its signs, or else who is to move.
pub(crate) fn heading(moment: &Moment<'_>) -> String {
    let Some(step) = moment.step else {
        return to_move(moment.position.turn()).long.to_owned();
    };
    let dots = step.side().fold_wb(".", "...");
    let mut heading = format!("{}{dots} {}", step.move_number(), judged_move(step));
    for nag in step.nags().take(MOST_SIGNS) {
        match nag.sign() {
            Sign::Before(sign) => heading.insert_str(0, &format!("{sign} ")),
            Sign::After(sign) => heading.extend([" ", sign]),
            _ => {}
        }
    }
    heading
}

/// A move and the verdict on it, such as `Nxe5!`.
pub(crate) fn judged_move(step: Step<'_>) -> String {
    let verdict = step.nags().find_map(Nag::verdict);
    format!("{}{}", step.san(), verdict.unwrap_or_default())
}
