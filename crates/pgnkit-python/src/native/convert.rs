//! `pgnkit.convert`: any format, to bytes or to files. `pgnkit.stats` reads one of them back.

use pgnkit::{FORMATS, cli::embedded};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyBytes, PyDict},
};

use super::{faults, inbox::Item, options, run::Run};

impl Item for Vec<u8> {}

/// Converts games to a format, as the command line does, and returns the bytes.
///
/// With `output`, which is a file, a folder or a template, it writes there and returns `None`.
#[pyfunction]
#[pyo3(signature = (format, source = None, **options))]
pub(super) fn convert<'py>(
    py: Python<'py>,
    format: &str,
    source: Option<&Bound<'_, PyAny>>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Option<Bound<'py, PyBytes>>> {
    let Some(format) = FORMATS.iter().find(|entry| entry.name == format) else {
        let names = Vec::from_iter(FORMATS.iter().map(|entry| entry.name)).join(", ");
        return Err(PyValueError::new_err(format!(
            "no format is named '{format}'; the formats are {names}"
        )));
    };
    let matches = options::parse(embedded::command(format.add_options, true), options)?;
    let returns_bytes = !matches.contains_id("output");
    let run = Run::start(py, source, matches, |call, outlet| {
        let mut bytes = Vec::new();
        let (summary, has_output) = call.convert(format, &mut bytes)?;
        outlet
            .send(Vec::from_iter(has_output.then_some(bytes)))
            .ok();
        Ok(summary)
    })?;
    let mut made = None;
    while let Some(bytes) = run.next(py)? {
        made = Some(bytes);
    }
    let bytes = made.ok_or_else(|| faults::error(py, "no game could be converted"))?;
    Ok(returns_bytes.then(|| PyBytes::new(py, &bytes)))
}

/// Counts games and scores, and returns the rows of `pgnkit stats` as dictionaries.
#[pyfunction]
#[pyo3(signature = (source = None, **options))]
pub(super) fn stats<'py>(
    py: Python<'py>,
    source: Option<&Bound<'_, PyAny>>,
    options: Option<Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let options = options.unwrap_or_else(|| PyDict::new(py));
    if options.contains("output")? {
        let message = "stats returns its rows; for a file, call convert(\"stats\", …)";
        return Err(PyTypeError::new_err(message));
    }
    options.set_item("json", true)?;
    let json = convert(py, "stats", source, Some(&options))?;
    py.import("json")?.call_method1("loads", (json,))
}
