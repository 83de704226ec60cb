//! From bytes to checked games.
//!
//! `decode` makes text, `cut` makes batches of it, and `split` finds each game and its tags. For a
//! chosen game, `start` sets up the board and `movetext` plays the moves.

mod batch;
mod cut;
mod decode;
mod explain;
mod extent;
mod fault;
mod first_move;
mod game;
mod grammar;
mod movetext;
mod options;
mod pgn;
mod scan;
mod spelling;
mod split;
mod start;
mod tag_section;
mod tree;
mod word;

pub(crate) use self::{
    batch::{Batch, BatchReader, Reading},
    cut::Cutter,
    decode::{Decoder, transcoded},
    grammar::read_result,
    split::Entry,
};
pub use self::{options::ReadOptions, pgn::Pgn};
