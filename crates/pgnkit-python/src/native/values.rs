//! pgnkit's values as Python's.

use pgnkit::{
    Commands, Score,
    core::{Eval, MarkColor},
};
use pgnkit_fields::{FIELDS, FieldInfo, Value, nearest};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyAttributeError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyType},
};

pub(super) fn to_python(py: Python<'_>, value: Value<'_>) -> PyResult<Py<PyAny>> {
    match value {
        Value::Integer(number) => number.into_py_any(py),
        Value::Float(number) => number.into_py_any(py),
        Value::Board(squares) => squares.numbers().into_py_any(py),
        text => text.into_text().into_py_any(py),
    }
}

/// The field with this name, among those that `pick` takes.
pub(super) fn field<T>(name: &str, pick: impl Fn(&'static FieldInfo) -> Option<T>) -> PyResult<T> {
    let found = FIELDS
        .iter()
        .find(|field| field.name == name)
        .and_then(&pick);
    found.ok_or_else(|| {
        let names = FIELDS
            .iter()
            .filter(|field| pick(field).is_some())
            .map(|field| field.name);
        let meant = nearest(name, names).unwrap_or_default();
        PyAttributeError::new_err(format!(
            "no attribute is named '{name}'; the nearest field is '{meant}'"
        ))
    })
}

/// An object's own attributes, and the fields that `pick` takes.
pub(super) fn attributes<T>(
    object: &Bound<'_, PyAny>,
    pick: impl Fn(&'static FieldInfo) -> Option<T>,
) -> PyResult<Vec<String>> {
    let mut names: Vec<String> = object.get_type().dir()?.extract()?;
    names.extend(
        FIELDS
            .iter()
            .filter(|field| pick(field).is_some())
            .map(|field| field.name.into()),
    );
    names.sort();
    names.dedup();
    Ok(names)
}

pub(super) fn eval(py: Python<'_>, eval: Eval) -> PyResult<Bound<'_, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let items = PyDict::new(py);
    match eval.score {
        Score::Centipawns(centipawns) => items.set_item("cp", centipawns)?,
        Score::Mate(moves) => items.set_item("mate", moves)?,
    }
    if let Some(depth) = eval.depth {
        items.set_item("depth", depth)?;
    }
    CLASS.import(py, "pgnkit._values", "Eval")?.call1((items,))
}

pub(super) fn arrows<'py>(
    py: Python<'py>,
    commands: &Commands<'_>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let arrows = commands.arrows.iter();
    arrows
        .map(|it| {
            mark(
                py,
                "Arrow",
                vec![("from", it.from.to_string()), ("to", it.to.to_string())],
                it.color,
            )
        })
        .collect()
}

pub(super) fn highlights<'py>(
    py: Python<'py>,
    commands: &Commands<'_>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let highlights = commands.highlights.iter();
    highlights
        .map(|it| {
            mark(
                py,
                "Highlight",
                vec![("square", it.square.to_string())],
                it.color,
            )
        })
        .collect()
}

fn mark<'py>(
    py: Python<'py>,
    class: &str,
    mut items: Vec<(&str, String)>,
    color: MarkColor,
) -> PyResult<Bound<'py, PyAny>> {
    items.push(("color", format!("{color:?}").to_lowercase()));
    py.import("pgnkit._values")?.getattr(class)?.call1((items,))
}
