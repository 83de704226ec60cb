//! What a run is given.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use pgnkit_core::Diagnostic;
use pgnkit_engine::Request;

use crate::{Destination, Input, ReadError, ReadOptions, spool::Room};

/// Reads a file that an option names.
pub(crate) type ReadFile = dyn Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync;

/// Everything about a run but its format.
pub struct Job<'a> {
    /// Read in order, as one sequence of games. Each is opened only when its turn comes.
    pub inputs: Box<dyn Iterator<Item = Result<Input<'a>, ReadError>> + Send + 'a>,
    /// How to read them.
    pub options: &'a ReadOptions,
    /// How many threads convert. With 1, none is started. The output is the same for any number.
    pub threads: usize,
    /// Where the output goes.
    pub destination: Destination<'a>,
    /// Called for each fault: the reader's in input order, and a converter's as it writes the game.
    pub on_diagnostic: &'a mut dyn FnMut(Diagnostic),
}

/// What few runs need.
#[non_exhaustive]
pub struct Extras<'a> {
    /// Gets each bad game as it stood in the input.
    pub rejects: Option<&'a mut dyn Write>,
    /// Gets the copies that `--dedupe` drops, as PGN.
    pub duplicates: Option<&'a mut dyn Write>,
    /// Once it is set, the run fails as interrupted and ends no more files.
    pub stop: Arc<AtomicBool>,
    /// Called, on any thread, for each position that the engine of `--analyse` has searched.
    pub on_searched: Arc<dyn Fn(&Request) + Send + Sync>,
    /// Reads the files of `--rename` and `--repertoire`; by default from the disk.
    pub read_file: Arc<ReadFile>,
    /// Where games wait to be sorted or grouped; by default the system's temporary folder.
    pub spool_folder: Option<PathBuf>,
    /// How much of them is held in memory.
    pub spool_bytes: usize,
    /// How much text a worker takes at once; by default, what suits the format.
    pub batch_bytes: Option<usize>,
}

impl Default for Extras<'_> {
    fn default() -> Self {
        Extras {
            rejects: None,
            duplicates: None,
            stop: Arc::default(),
            on_searched: Arc::new(|_| {}),
            read_file: Arc::new(|path| fs::read(path)),
            spool_folder: None,
            spool_bytes: Room::default().bytes,
            batch_bytes: None,
        }
    }
}
