//! Where games wait for those after them: to be sorted, joined with their copies, or grouped.

mod copies;
mod record;
mod runs;
mod waiting;

pub(crate) use self::{
    record::Records,
    runs::Room,
    waiting::{Entry, Waiting},
};
