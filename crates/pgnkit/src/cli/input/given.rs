//! The sources that another program gives, in place of the names on a command line.

use std::{
    io::{self, Read},
    path::PathBuf,
};

use crate::Game;

type Open = Box<dyn FnOnce() -> io::Result<Opened> + Send>;

/// A source that another program gives.
pub enum Given {
    /// A file, plain or packed.
    Path(PathBuf),
    /// Anything else.
    Stream {
        /// What diagnostics call it.
        name: String,
        /// Paths to the files that it is read from, which are then never written over.
        files: Vec<PathBuf>,
        /// Called when its turn comes.
        open: Open,
    },
}

impl Given {
    /// The files that it is read from.
    pub fn files(&self) -> &[PathBuf] {
        match self {
            Given::Path(path) => std::slice::from_ref(path),
            Given::Stream { files, .. } => files,
        }
    }
}

/// What a [`Given::Stream`] turns out to hold.
pub enum Opened {
    /// A file's bytes, plain or packed, in any encoding.
    Bytes(Box<dyn Read + Send>),
    /// Text that has been decoded already, as UTF-8 with no byte order mark.
    Text(Box<dyn Read + Send>),
    /// Games that have been read already.
    Games(Box<dyn Iterator<Item = io::Result<Game<'static>>> + Send>),
}
