//! Brings what only Python can read, an open file or an iterator of games, to a run's threads.

use std::{
    io::{self, Cursor, Read},
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
};

use pgnkit::cli::embedded::Opened;
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyIterator, PyString},
};

use super::game::Game;

const CHUNK_BYTES: usize = 1 << 20;
const CHUNK_GAMES: usize = 256;

/// The Python thread's end.
pub(super) enum Feed {
    File(Py<PyAny>),
    Games(Py<PyIterator>),
}

/// Asks the Python thread for more of one feed.
pub(super) struct Want {
    feed: usize,
    reply: Sender<Chunk>,
}

/// An empty one is the last.
struct Chunk {
    bytes: Vec<u8>,
    is_text: bool,
}

/// Takes a [`Want`] to the Python thread.
pub(super) type Ask = Arc<dyn Fn(Want) + Send + Sync>;

impl Want {
    pub(super) fn serve(self, py: Python<'_>, feeds: &[Feed]) -> PyResult<()> {
        let chunk = match &feeds[self.feed] {
            Feed::File(file) => read_file(file.bind(py))?,
            Feed::Games(games) => take_games(games.bind(py))?,
        };
        self.reply.send(chunk).ok();
        Ok(())
    }
}

fn read_file(file: &Bound<'_, PyAny>) -> PyResult<Chunk> {
    let read = file.call_method1("read", (CHUNK_BYTES,))?;
    let (bytes, is_text) = match read.cast::<PyString>() {
        Ok(text) => (text.to_string_lossy().into_owned().into_bytes(), true),
        Err(_) => (read.extract::<PyBackedBytes>()?.to_vec(), false),
    };
    Ok(Chunk { bytes, is_text })
}

fn take_games(games: &Bound<'_, PyIterator>) -> PyResult<Chunk> {
    let mut bytes = Vec::new();
    for item in games.clone().take(CHUNK_GAMES) {
        let item = item?;
        let Ok(game) = item.cast::<Game>() else {
            let found = item.get_type().name()?;
            return Err(PyTypeError::new_err(format!(
                "an iterator must give games, not {found}; put other sources in a list"
            )));
        };
        bytes.extend(format!("{}\n", game.get().edited(item.py())?).bytes());
    }
    Ok(Chunk {
        bytes,
        is_text: true,
    })
}

/// The other end of a feed, which waits for the Python thread.
pub(super) struct Tap {
    pub(super) feed: usize,
    pub(super) ask: Ask,
}

impl Tap {
    /// Only what a file gives shows whether it is in text mode.
    pub(super) fn open(self) -> io::Result<Opened> {
        const BOM: &[u8] = "\u{feff}".as_bytes();
        let Chunk { bytes, is_text } = self.next()?;
        let has_bom = is_text && bytes.starts_with(BOM);
        let mut chunk = Cursor::new(bytes);
        chunk.set_position(if has_bom { BOM.len() as u64 } else { 0 });
        let stream = Box::new(Stream { tap: self, chunk });
        Ok(match is_text {
            true => Opened::Text(stream),
            false => Opened::Bytes(stream),
        })
    }

    fn next(&self) -> io::Result<Chunk> {
        let (reply, chunk) = mpsc::channel();
        let feed = self.feed;
        (self.ask)(Want { feed, reply });
        chunk.recv().map_err(io::Error::other)
    }
}

struct Stream {
    tap: Tap,
    chunk: Cursor<Vec<u8>>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.chunk.get_ref().len() as u64;
        if len > 0 && self.chunk.position() == len {
            self.chunk = Cursor::new(self.tap.next()?.bytes);
        }
        self.chunk.read(buffer)
    }
}
