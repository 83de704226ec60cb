//! Brings what only Python can read, an open file or an iterator of games, to a run's threads.

use std::{
    io::{self, Cursor, Read},
    iter,
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
};

use pgnkit::cli::embedded::Opened;
use pyo3::{exceptions::PyTypeError, prelude::*, pybacked::PyBackedBytes, types::PyString};

use super::game::Game;

const CHUNK_BYTES: usize = 1 << 20;
const CHUNK_GAMES: usize = 256;

type Games = Vec<pgnkit::Game<'static>>;

/// Asks the Python thread for more of the file or iterator with this index. An empty reply is the
/// last.
pub(super) struct Want(usize, Reply);

enum Reply {
    Chunk(Sender<Chunk>),
    Games(Sender<Games>),
}

struct Chunk {
    bytes: Vec<u8>,
    is_text: bool,
}

/// Takes a [`Want`] to the Python thread.
pub(super) type Ask = Arc<dyn Fn(Want) + Send + Sync>;

impl Want {
    pub(super) fn serve(self, py: Python<'_>, feeds: &[Py<PyAny>]) -> PyResult<()> {
        let feed = feeds[self.0].bind(py);
        match self.1 {
            Reply::Chunk(reply) => reply.send(read_file(feed)?).ok(),
            Reply::Games(reply) => reply.send(take_games(feed)?).ok(),
        };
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

fn take_games(iterator: &Bound<'_, PyAny>) -> PyResult<Games> {
    let game = |item: PyResult<Bound<'_, PyAny>>| {
        let item = item?;
        let Ok(game) = item.cast::<Game>() else {
            let found = item.get_type().name()?;
            return Err(PyTypeError::new_err(format!(
                "an iterator must give games, not {found}; put other sources in a list"
            )));
        };
        Ok(Arc::unwrap_or_clone(game.get().edited(item.py())?))
    };
    iterator.try_iter()?.take(CHUNK_GAMES).map(game).collect()
}

/// The other end of a feed, which waits for the Python thread.
pub(super) struct Tap {
    pub(super) feed: usize,
    pub(super) ask: Ask,
}

impl Tap {
    /// Only what a file gives shows whether it is in text mode.
    pub(super) fn open_file(self) -> io::Result<Opened> {
        const BOM: &[u8] = "\u{feff}".as_bytes();
        let Chunk { bytes, is_text } = self.next(Reply::Chunk)?;
        let has_bom = is_text && bytes.starts_with(BOM);
        let mut chunk = Cursor::new(bytes);
        chunk.set_position(if has_bom { BOM.len() as u64 } else { 0 });
        let stream = Box::new(Stream { tap: self, chunk });
        Ok(match is_text {
            true => Opened::Text(stream),
            false => Opened::Bytes(stream),
        })
    }

    pub(super) fn open_games(self) -> io::Result<Opened> {
        let chunks = iter::from_fn(move || match self.next(Reply::Games) {
            Ok(games) if games.is_empty() => None,
            Ok(games) => Some(Vec::from_iter(games.into_iter().map(Ok))),
            Err(error) => Some(vec![Err(error)]),
        });
        Ok(Opened::Games(Box::new(chunks.flatten())))
    }

    fn next<T>(&self, kind: fn(Sender<T>) -> Reply) -> io::Result<T> {
        let (reply, answer) = mpsc::channel();
        (self.ask)(Want(self.feed, kind(reply)));
        answer.recv().map_err(io::Error::other)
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
            self.chunk = Cursor::new(self.tap.next(Reply::Chunk)?.bytes);
        }
        self.chunk.read(buffer)
    }
}
