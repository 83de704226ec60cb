//! What Python callers read from: paths, bytes and open files.

use std::{
    fs,
    io::{self, Cursor, Read},
    path::PathBuf,
    sync::mpsc::{self, Sender},
};

use pgnkit::cli::embedded::Given;
use pyo3::{
    exceptions::{PyOSError, PyTypeError},
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyList, PyString, PyTuple},
};

const CHUNK: usize = 1 << 20;

/// Asks the Python thread for more of an open file.
pub(super) struct Want {
    file: usize,
    reply: Sender<Vec<u8>>,
}

/// The open files among a run's sources.
#[derive(Default)]
pub(super) struct OpenFiles(Vec<Py<PyAny>>);

impl OpenFiles {
    /// The sources in `source`. `ask` takes a [`Want`] to the Python thread.
    pub(super) fn sources(
        &mut self,
        source: &Bound<'_, PyAny>,
        ask: impl Fn(Want) + Clone + Send + 'static,
    ) -> PyResult<Vec<Given>> {
        if source.is_instance_of::<PyList>() || source.is_instance_of::<PyTuple>() {
            return source
                .try_iter()?
                .map(|one| self.source(&one?, ask.clone()))
                .collect();
        }
        Ok(vec![self.source(source, ask)?])
    }

    fn source(
        &mut self,
        source: &Bound<'_, PyAny>,
        ask: impl Fn(Want) + Send + 'static,
    ) -> PyResult<Given> {
        if let Ok(bytes) = source.extract::<PyBackedBytes>() {
            let bytes = Cursor::new(bytes);
            return Ok(Given::Stream("<bytes>".into(), Box::new(bytes)));
        }
        if source.hasattr("read")? {
            let name = source.getattr("name").and_then(|name| name.extract());
            let borrowed = Borrowed {
                file: self.0.len(),
                ask,
                chunk: Cursor::default(),
            };
            self.0.push(source.clone().unbind());
            return Ok(Given::Stream(
                name.unwrap_or("<file>".into()),
                Box::new(borrowed),
            ));
        }
        let Ok(path) = source.extract::<PathBuf>() else {
            let found = source.get_type().name()?;
            let wanted = "a source is a path, bytes, an open file or a list of them";
            return Err(PyTypeError::new_err(format!("{wanted}, not {found}")));
        };
        // A pipe is not opened here, since that may wait.
        let readable =
            fs::metadata(&path).and_then(|found| match found.is_file() || found.is_dir() {
                true => fs::File::open(&path)?.read(&mut [0]),
                false => Ok(0),
            });
        readable.map_err(|cause| os_error(&cause, &path.to_string_lossy()))?;
        Ok(Given::Path(path))
    }

    pub(super) fn serve(&self, py: Python<'_>, want: &Want) -> PyResult<()> {
        let chunk = self.0[want.file].bind(py).call_method1("read", (CHUNK,))?;
        let bytes = match chunk.cast::<PyString>() {
            Ok(text) => text.to_string_lossy().into_owned().into_bytes(),
            Err(_) => chunk.extract::<PyBackedBytes>()?.to_vec(),
        };
        want.reply.send(bytes).ok();
        Ok(())
    }
}

/// Python picks the subclass, such as `FileNotFoundError`, by the error's number.
pub(super) fn os_error(cause: &io::Error, file: &str) -> PyErr {
    let message = cause.to_string();
    let Some(number) = cause.raw_os_error() else {
        return PyOSError::new_err(format!("cannot read {file}: {message}"));
    };
    let message = message.split(" (os error").next().unwrap_or_default();
    let advice = if file.contains("1.") && file.contains(' ') {
        " (for PGN text, pass bytes or io.StringIO)"
    } else {
        ""
    };
    let windows_number = cfg!(windows).then_some(number);
    PyOSError::new_err((
        number,
        [message, advice].concat(),
        file.to_owned(),
        windows_number,
    ))
}

/// A Python file, as another thread reads it.
struct Borrowed<A> {
    file: usize,
    ask: A,
    chunk: Cursor<Vec<u8>>,
}

impl<A: Fn(Want)> Read for Borrowed<A> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let (reply, chunk) = mpsc::channel();
            (self.ask)(Want {
                file: self.file,
                reply,
            });
            self.chunk = Cursor::new(chunk.recv().map_err(io::Error::other)?);
        }
        self.chunk.read(buffer)
    }
}
