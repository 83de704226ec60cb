//! The module `pgnkit._native`.
//!
//! Invariant: the threads of a run never call Python. They send what they need to the thread that
//! asks for the next game or batch, so the interpreter may exit or fork whenever it likes.

mod convert;
mod faults;
mod feed;
mod game;
mod inbox;
mod moves;
mod options;
mod pickling;
mod reader;
mod run;
mod sources;
mod table;
mod tags;
mod values;

use std::{ffi::OsString, process::ExitCode};

use pyo3::prelude::*;

/// The system's allocator would hand each batch's memory back to the kernel, and ask for it again.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    use super::{
        convert::{convert, stats},
        game::{Game, restore},
        main,
        moves::Move,
        reader::{Reader, read},
        table::{Batch, Table, table},
    };
}

/// Runs the command line, and gives its exit code.
#[pyfunction]
fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
    let code = py.detach(|| pgnkit::cli::main_with(pgnkit::FORMATS, &words));
    (0..2)
        .find(|&number| code == ExitCode::from(number))
        .unwrap_or(2)
}
