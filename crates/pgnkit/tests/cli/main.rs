//! The real program, run in scratch folders.

mod inputs;
mod manual;
mod outputs;
mod reports;
mod scratch;
