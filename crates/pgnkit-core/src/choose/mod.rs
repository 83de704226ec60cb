//! Choosing games and positions, the same way for every format.

mod games;
mod names;
mod plies;
mod tag_test;

pub use self::{
    games::{GameChoice, GameNumbers},
    names::name_contains,
    plies::{ChosenPlies, Plies, PlyOptions},
    tag_test::TagTest,
};
