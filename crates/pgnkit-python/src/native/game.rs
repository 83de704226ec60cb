//! The class `Game`.

use std::sync::Arc;

use pgnkit_fields::{Field, FieldInfo, GameValues, Source};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyIndexError,
    prelude::*,
    sync::PyOnceLock,
    types::{IntoPyDict, PyDict, PyList},
};

use super::{moves::Move, pickling::Recipe, tags, values};

/// A game whose every move is legal. It has the fields of pgnkit's JSON, and those of a game.
#[pyclass(frozen, module = "pgnkit")]
pub(super) struct Game {
    game: Arc<pgnkit::Game<'static>>,
    tags: PyOnceLock<Py<PyDict>>,
    moves: PyOnceLock<Py<PyList>>,
}

impl Game {
    pub(super) fn new(game: pgnkit::Game<'static>) -> Game {
        Game {
            game: Arc::new(game),
            tags: PyOnceLock::new(),
            moves: PyOnceLock::new(),
        }
    }

    /// The game with the edits that were made to its `tags`.
    pub(super) fn edited(&self, py: Python<'_>) -> PyResult<Arc<pgnkit::Game<'static>>> {
        match self.tags.get(py) {
            Some(tags) => tags::applied(&self.game, tags.bind(py)),
            None => Ok(Arc::clone(&self.game)),
        }
    }
}

#[pymethods]
impl Game {
    /// The tags, in the file's order. An edit to them changes the game.
    #[getter]
    fn tags(&self, py: Python<'_>) -> PyResult<&Py<PyDict>> {
        self.tags.get_or_try_init(py, || {
            Ok(self.game.tags().iter().into_py_dict(py)?.unbind())
        })
    }

    /// The main line.
    #[getter]
    fn moves(&self, py: Python<'_>) -> PyResult<&Py<PyList>> {
        self.moves.get_or_try_init(py, || {
            Ok(PyList::new(py, Move::main_line(&self.game))?.unbind())
        })
    }

    /// Its number in the input, from 1.
    #[getter]
    fn number(&self) -> u64 {
        self.game.number()
    }

    /// The position at ply 0.
    #[getter]
    fn start_fen(&self) -> String {
        self.game.start().fen()
    }

    /// The comments before the first move.
    #[getter]
    fn comments(&self) -> Vec<String> {
        self.game
            .commands()
            .text
            .into_iter()
            .map(String::from)
            .collect()
    }

    /// The arrows on the start position.
    #[getter]
    fn arrows<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::arrows(py, &self.game.commands())
    }

    /// The marked squares on the start position.
    #[getter]
    fn highlights<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::highlights(py, &self.game.commands())
    }

    /// The position after so many half-moves of the main line; by default the final one, which is
    /// also -1.
    #[pyo3(signature = (ply = None))]
    fn fen(&self, ply: Option<i64>) -> PyResult<String> {
        let (ply, plies) = (ply.unwrap_or(-1), self.game.plies());
        let from_start = if ply < 0 {
            ply + 1 + i64::from(plies)
        } else {
            ply
        };
        let position = u32::try_from(from_start)
            .ok()
            .and_then(|ply| self.game.position_at(ply));
        let too_short =
            || PyIndexError::new_err(format!("the game has {plies} plies, and no ply {ply}"));
        position
            .map(|position| position.fen())
            .ok_or_else(too_short)
    }

    fn __getattr__(&self, py: Python<'_>, name: &str) -> PyResult<Py<PyAny>> {
        let field = values::field(name, of_game)?;
        values::to_python(py, GameValues::of(&*self.edited(py)?).get(&field))
    }

    fn __dir__(this: &Bound<'_, Self>) -> PyResult<Vec<String>> {
        values::attributes(this, of_game)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.edited(py)?.to_string())
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        // A debugger must be able to show a game whose tags are wrong.
        let game = self.edited(py).unwrap_or_else(|_| Arc::clone(&self.game));
        let label = pgnkit::core::GameLabel::new(game.origin(), game.tags());
        format!("<pgnkit {label}, {}>", game.result())
    }

    /// The final position, for a notebook.
    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let py = this.py();
        let options = [("svg", true), ("quiet", true)].into_py_dict(py)?;
        let svg = py
            .import("pgnkit")?
            .call_method("convert", ("image", this), Some(&options))?;
        svg.call_method0("decode")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Recipe,))> {
        Ok((
            py.import("pgnkit._native")?.getattr("restore")?,
            (Recipe::of(&*self.edited(py)?),),
        ))
    }
}

/// Unpickles a game, or the move at this index among all its moves.
#[pyfunction]
#[pyo3(signature = (recipe, index = None))]
pub(super) fn restore(py: Python<'_>, recipe: Recipe, index: Option<usize>) -> PyResult<Py<PyAny>> {
    let game = Game::new(recipe.cook()?);
    match index {
        None => game.into_py_any(py),
        Some(index) => Move::at(&game.game, index).into_py_any(py),
    }
}

fn of_game(field: &'static FieldInfo) -> Option<Field> {
    matches!(field.source, Source::Game(_)).then_some(Field::Known(field))
}
