//! The real program, run in scratch folders.

mod archives;
mod aside;
mod counting;
mod groups;
mod inputs;
mod manual;
mod names;
mod order;
mod outputs;
mod pipes;
#[cfg(unix)]
mod replacing;
mod reports;
mod reviewing;
mod scratch;
mod tables;
#[cfg(windows)]
mod windows;
