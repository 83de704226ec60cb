//! Choosing games and their order, the same way for every format.

mod chooser;
mod duplicates;
mod fingerprint;
mod material;
mod numbers;
mod options;
mod position;
mod repertoire;
mod sort;

pub use pgnkit_fields::Test;

pub(crate) use self::{
    chooser::{Chooser, Moment, Tests},
    duplicates::KeptGames,
    fingerprint::{Hash, Particulars, hash_of_end, hash_of_moves},
    repertoire::Repertoire,
};
pub use self::{
    material::MaterialPattern,
    numbers::{GameNumbers, Share},
    options::{Dedupe, GameChoice},
    position::PositionPattern,
    sort::SortKey,
};
