//! How good a game's moves were, by its evaluations. The rules are Lichess's.

mod review;
mod swing;

pub use self::{
    review::Review,
    swing::{Judgement, Swing},
};
