//! Choosing games and positions, the same way for every format.

mod chosen_plies;
mod games;
mod plies;
mod tag_test;

pub use self::{
    chosen_plies::ChosenPlies,
    games::{GameChoice, GameNumbers},
    plies::{Plies, PlyOptions},
    tag_test::TagTest,
};
