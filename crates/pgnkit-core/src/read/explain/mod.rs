//! Says what is wrong in a player's words. Nothing here runs until there is a fault.

mod moves;
mod text;

pub(super) use self::{
    moves::bad_move,
    text::{bad_word, foreign_letters_help, nested_braces, not_pgn, prose},
};
