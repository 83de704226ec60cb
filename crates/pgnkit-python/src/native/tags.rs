//! Carries the edits to the dictionary `game.tags` over to the game.

use std::sync::Arc;

use pgnkit::Game;
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyBool, PyDict, PyInt},
};

/// The game with these tags. It is the same game unless they differ from its own.
pub(super) fn applied(
    game: &Arc<Game<'static>>,
    tags: &Bound<'_, PyDict>,
) -> PyResult<Arc<Game<'static>>> {
    let wanted = tags.iter().map(|(name, value)| pair(&name, &value));
    let wanted = wanted.collect::<PyResult<Vec<_>>>()?;
    let wanted = || wanted.iter().map(|(name, value)| (&**name, &**value));
    if wanted().eq(game.tags().iter()) {
        return Ok(Arc::clone(game));
    }

    let mut edited = Game::clone(game);
    let is_wanted = |name: &str| wanted().any(|(wanted, _)| wanted == name);
    edited.retain_tags(is_wanted);
    if let Some((name, _)) = edited.tags().iter().find(|(name, _)| !is_wanted(name)) {
        return Err(PyValueError::new_err(format!(
            "the {name} tag says what the moves mean, and cannot be removed"
        )));
    }
    for (name, value) in wanted().filter(|&(name, value)| game.tags().get(name) != Some(value)) {
        let set = edited.set_tag(name, value);
        set.map_err(|mistake| PyValueError::new_err(mistake.to_string()))?;
    }
    Ok(Arc::new(edited))
}

/// A rating or a round may be given as a whole number.
fn pair(name: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> PyResult<(PyBackedStr, PyBackedStr)> {
    let text = match value.is_instance_of::<PyInt>() && !value.is_instance_of::<PyBool>() {
        true => value.str()?.extract(),
        false => value.extract(),
    };
    match (name.extract(), text) {
        (Ok(name), Ok(text)) => Ok((name, text)),
        _ => Err(PyTypeError::new_err(format!(
            "a tag is a name and a string, not {name:?}: {value:?}"
        ))),
    }
}
