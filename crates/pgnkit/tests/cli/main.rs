//! The real program, run in scratch folders.

mod archives;
mod inputs;
mod manual;
mod names;
mod outputs;
#[cfg(unix)]
mod replacing;
mod reports;
mod scratch;
