//! From bytes to checked games, a step at a time, for programs that spread the work over threads.
//!
//! A [`Decoder`] makes text, and a [`Cutter`] makes [`Batch`]es of it. A batch's [`Entry`]s have
//! their tags but not yet their moves, so that a game which is not wanted costs little.

mod batch;
mod binary;
mod boundaries;
mod braces;
mod cut;
mod decode;
mod entries;
mod epd;
mod explain;
mod fault;
pub mod foreign;
mod movetext;
mod numbering;
mod outcome;
mod play;
mod portion;
mod quick_cut;
mod readings;
mod settings;
mod spelling;
mod tag_section;
mod typed_move;
mod unread;
mod untagged;
mod window;
mod words;

pub use encoding_rs::Encoding;

pub use self::{
    batch::{Batch, Entry},
    cut::Cutter,
    decode::{Decoder, transcoded},
    fault::{Fault, Findings, Place},
    play::Reading,
    portion::Portion,
    settings::Settings,
    unread::UnreadGame,
    window::{Flow, Window},
};
pub(crate) use self::{explain::too_deep, typed_move::TypedMove};
