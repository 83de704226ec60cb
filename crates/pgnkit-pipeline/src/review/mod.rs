//! Reviewing games, with an engine or by the evaluations that they have.

mod options;
mod stages;

pub use self::options::ReviewOptions;
pub(crate) use self::stages::{Analyse, FindMistakes, NamedEngine};
