//! Choosing games and positions, the same way for every format.

mod games;
mod plies;
mod tag_test;

pub use self::{
    games::{GameChoice, GameNumbers},
    plies::{ChosenPlies, Plies, PlyOptions},
    tag_test::TagTest,
};
