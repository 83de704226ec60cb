//! Says what is wrong in a player's words. Nothing here runs until there is a fault.

mod game;
mod moves;
mod prose;
mod words;

pub(crate) use self::game::too_deep;
pub(super) use self::{
    game::{cut_short, jump, no_date, too_long, wrong_side},
    moves::bad_move,
    prose::{no_game, prose, replacement},
    words::{bad_word, foreign_letters_help},
};
