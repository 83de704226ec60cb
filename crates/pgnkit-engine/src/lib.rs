//! Analyses games with a chess engine, and finds their mistakes.
//!
//! [`analyse`] and [`mistakes`] take any [`Engine`]. [`Dialogue`] speaks UCI for one, with no
//! process, thread or clock of its own. Outside WebAssembly, [`Processes`] runs a program.
//!
//! ```no_run
//! use pgnkit_engine::{Processes, Settings, Watch, analyse, find_program};
//!
//! let program = find_program(None)?;
//! let engine = Processes::new(&program, Settings::default(), 4, Watch::default());
//! let mut game: pgnkit_core::Game = "1. f3 e5 2. g4 Qh4# 0-1".parse()?;
//! analyse(&mut game, &engine)?;
//! println!("{game}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod dialogue;
mod engine;
mod message;
mod mistakes;
#[cfg(not(target_family = "wasm"))]
mod process;
mod requests;
mod settings;

#[cfg(not(target_family = "wasm"))]
pub use crate::process::{Processes, find_program};
pub use crate::{
    analysis::{Analysed, analyse},
    dialogue::{Dialogue, Heard},
    engine::{Answer, Engine, EngineError, Request, Watch},
    mistakes::{Mistakes, mistakes},
    settings::{EngineOption, Settings},
};
