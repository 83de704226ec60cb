//! Choosing games, the same way for every format.
//!
//! A [`Chooser`] tests a game twice: by its heading, so that most games need no replay, and then by
//! its moves. Both run on any thread. The [`Gate`] then sees the games that are left in input order.

mod chooser;
mod duplicates;
mod fingerprint;
mod gate;
mod material;
mod numbers;
mod options;
mod position;
mod tag_watch;
mod tally;

pub use pgnkit_fields::Test;

pub(crate) use self::{
    chooser::Chooser,
    fingerprint::Fingerprint,
    gate::{Admission, Gate},
    tag_watch::TagWatch,
    tally::Tally,
};
pub use self::{
    material::MaterialPattern,
    numbers::{GameNumbers, Share},
    options::{Dedupe, GameChoice},
    position::PositionPattern,
    tag_watch::MissingTag,
    tally::TurnedDown,
};
