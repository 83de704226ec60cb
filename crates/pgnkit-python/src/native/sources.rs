//! What Python callers read from: paths, bytes, open files and games.

use std::{
    fs,
    io::{Cursor, Read},
    path::PathBuf,
    sync::Arc,
};

use pgnkit::cli::embedded::{Given, Opened};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyList, PyTuple},
};

use super::{
    faults::os_error,
    feed::{Ask, Tap},
    game::Game,
};

/// A call's sources, and the files and iterators from which Python has to serve some of them.
pub(super) struct Sources {
    pub(super) given: Vec<Given>,
    pub(super) feeds: Vec<Py<PyAny>>,
    ask: Ask,
}

impl Sources {
    pub(super) fn of(source: Option<&Bound<'_, PyAny>>, ask: Ask) -> PyResult<Sources> {
        let mut sources = Sources {
            given: Vec::new(),
            feeds: Vec::new(),
            ask,
        };
        source.map(|source| sources.add(source)).transpose()?;
        Ok(sources)
    }

    /// Paths to the files that are read.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        self.given.iter().flat_map(Given::files).cloned().collect()
    }

    fn add(&mut self, source: &Bound<'_, PyAny>) -> PyResult<()> {
        let is_list = source.is_instance_of::<PyList>() || source.is_instance_of::<PyTuple>();
        let is_game =
            |item: PyResult<Bound<'_, PyAny>>| item.is_ok_and(|item| item.is_instance_of::<Game>());
        if is_list && !source.try_iter()?.all(is_game) {
            return source.try_iter()?.try_for_each(|item| self.add(&item?));
        }
        let given = if source.is_instance_of::<Game>() {
            return self.add(PyTuple::new(source.py(), [source])?.as_any());
        } else if let Ok(bytes) = source.extract::<PyBackedBytes>() {
            Given::Stream {
                name: "<bytes>".into(),
                files: Vec::new(),
                open: Box::new(|| Ok(Opened::Bytes(Box::new(Cursor::new(bytes))))),
            }
        } else if source.hasattr("read")? {
            let name = source.getattr("name").and_then(|name| name.extract());
            let files = Vec::from_iter(path_to_open_file(source));
            let tap = self.tap(source);
            Given::Stream {
                name: name.unwrap_or("<file>".into()),
                files,
                open: Box::new(|| tap.open_file()),
            }
        } else if let Ok(path) = source.extract::<PathBuf>() {
            readable(path)?
        } else if let Ok(games) = source.try_iter() {
            // A reader is as much an open file as the files that it reads.
            let files = source.getattr("_files");
            let tap = self.tap(&games);
            Given::Stream {
                name: "<games>".into(),
                files: files.and_then(|files| files.extract()).unwrap_or_default(),
                open: Box::new(|| tap.open_games()),
            }
        } else {
            let found = source.get_type().name()?;
            let wanted = "a source is a path, bytes, an open file, games or a list of them";
            return Err(PyTypeError::new_err(format!("{wanted}, not {found}")));
        };
        self.given.push(given);
        Ok(())
    }

    fn tap(&mut self, feed: &Bound<'_, PyAny>) -> Tap {
        self.feeds.push(feed.clone().unbind());
        Tap {
            feed: self.feeds.len() - 1,
            ask: Arc::clone(&self.ask),
        }
    }
}

fn readable(path: PathBuf) -> PyResult<Given> {
    // A pipe is not opened here, since that may wait.
    let read = fs::metadata(&path).and_then(|found| match found.is_file() || found.is_dir() {
        true => fs::File::open(&path)?.read(&mut [0]),
        false => Ok(0),
    });
    read.map_err(|cause| os_error(&cause, &path.to_string_lossy()))?;
    Ok(Given::Path(path))
}

/// By its descriptor where the system has a path for that, since its name may be a number, or may
/// since have come to mean another file. With no descriptor, as in a zip, the name is no path.
fn path_to_open_file(file: &Bound<'_, PyAny>) -> Option<PathBuf> {
    let descriptor: i64 = file.call_method0("fileno").ok()?.extract().ok()?;
    let path = PathBuf::from(format!("/dev/fd/{descriptor}"));
    match path.exists() {
        true => Some(path),
        false => file.getattr("name").ok()?.extract().ok(),
    }
}
