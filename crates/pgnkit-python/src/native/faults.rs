//! Tells Python of bad games, and of all that the command line would warn of.

use std::io;

use pgnkit::{
    Diagnostic, Severity, Summary,
    pipeline::{Note, NoteKind},
};
use pyo3::{exceptions::PyOSError, prelude::*, types::PyList};

pub(super) struct Faults {
    pub(super) list: Py<PyList>,
    pub(super) is_strict: bool,
    pub(super) is_quiet: bool,
}

impl Faults {
    /// Lists a fault, and warns of it or, if `strict`, raises it.
    pub(super) fn report(&self, py: Python<'_>, found: &Diagnostic) -> PyResult<()> {
        let is_error = found.severity == Severity::Error;
        let fault = class(py, "Fault")?.call1((
            if is_error { "error" } else { "warning" },
            &found.file,
            found.line,
            found.column,
            found.game.as_ref().map(|game| game.number),
            &found.message,
            &found.help,
        ))?;
        self.list.bind(py).append(&fault)?;
        match (is_error, self.is_strict) {
            (true, true) => Err(PyErr::from_value(
                class(py, "PgnError")?.call1((fault.str()?, fault))?,
            )),
            (false, _) if self.is_quiet => Ok(()),
            _ => warn(py, &fault.str()?.to_string()),
        }
    }

    pub(super) fn conclude(&self, py: Python<'_>, summary: &Summary) -> PyResult<()> {
        let is_told = |note: &Note| note.kind != NoteKind::Count && !self.is_quiet;
        let mut notes = summary.notes().into_iter().filter(is_told);
        notes.try_for_each(|note| warn(py, &note.text))
    }
}

pub(super) fn error(py: Python<'_>, message: &str) -> PyErr {
    let error = class(py, "PgnError").and_then(|class| class.call1((message,)));
    error.map_or_else(|failure| failure, PyErr::from_value)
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

fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    let warnings = py.import("warnings")?;
    warnings
        .call_method1("warn", (message, class(py, "PgnWarning")?))
        .map(drop)
}

fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("pgnkit._faults")?.getattr(name)
}
