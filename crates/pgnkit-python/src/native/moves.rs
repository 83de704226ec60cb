//! The class `Move`.

use std::{cell::RefCell, collections::VecDeque, ops::Range, sync::Arc};

use pgnkit::{
    Game, Line, Position, Step,
    shakmaty::{EnPassantMode, Role},
};
use pgnkit_fields::{FieldInfo, PositionField, Row, RowBuffers, Source};
use pyo3::prelude::*;
use self_cell::self_cell;

use super::{pickling::Recipe, values};

self_cell!(
    /// A game with all its moves laid out, so that a `Move` is only an index.
    struct Tree {
        owner: Arc<Game<'static>>,
        #[covariant]
        dependent: Layout,
    }
);

struct Layout<'g> {
    moves: Vec<Played<'g>>,
    /// The moves of each line, the main line first.
    lines: Vec<Range<usize>>,
}

struct Played<'g> {
    step: Step<'g>,
    after: Position,
    rest: Line<'g>,
    /// The move before it, among the moves.
    previous: Option<usize>,
    /// Among the lines.
    variations: Range<usize>,
}

impl<'g> Layout<'g> {
    fn of(game: &'g Game<'g>) -> Layout<'g> {
        let (mut moves, mut lines) = (Vec::with_capacity(game.plies() as usize), Vec::new());
        let mut waiting = VecDeque::from([(game.replay(), None)]);
        while let Some((mut replay, mut previous)) = waiting.pop_front() {
            let (start, mut rest) = (moves.len(), replay.rest());
            while let Some(turn) = replay.advance() {
                let first = lines.len() + 1 + waiting.len();
                waiting.extend(turn.variations().map(|variation| (variation, previous)));
                rest.next();
                moves.push(Played {
                    step: turn.step,
                    after: turn.after.clone(),
                    rest: rest.clone(),
                    previous: previous.replace(moves.len()),
                    variations: first..lines.len() + 1 + waiting.len(),
                });
            }
            lines.push(start..moves.len());
        }
        Layout { moves, lines }
    }
}

/// A half-move. It has the fields of pgnkit's JSON, and those of the position that it leads to.
#[pyclass(frozen, module = "pgnkit")]
pub(super) struct Move {
    tree: Arc<Tree>,
    index: usize,
}

impl Move {
    pub(super) fn main_line(game: &Arc<Game<'static>>) -> Vec<Move> {
        Move::line(&lay_out(game), 0)
    }

    pub(super) fn at(game: &Arc<Game<'static>>, index: usize) -> Option<Move> {
        let tree = lay_out(game);
        (index < tree.borrow_dependent().moves.len()).then_some(Move { tree, index })
    }

    fn line(tree: &Arc<Tree>, line: usize) -> Vec<Move> {
        let indices = tree.borrow_dependent().lines[line].clone();
        indices
            .map(|index| Move {
                tree: Arc::clone(tree),
                index,
            })
            .collect()
    }

    fn played(&self) -> &Played<'_> {
        &self.tree.borrow_dependent().moves[self.index]
    }

    fn step(&self) -> Step<'_> {
        self.played().step
    }

    fn earlier(&self) -> Vec<Step<'_>> {
        let moves = &self.tree.borrow_dependent().moves;
        let indices = std::iter::successors(self.played().previous, |&at| moves[at].previous);
        let mut steps = Vec::from_iter(indices.map(|at| moves[at].step));
        steps.reverse();
        steps
    }

    fn value(&self, py: Python<'_>, field: PositionField) -> PyResult<Py<PyAny>> {
        thread_local!(static BUFFERS: RefCell<RowBuffers> = RefCell::default());
        let Played {
            step, after, rest, ..
        } = self.played();
        let earlier = if field.looks_back() {
            self.earlier()
        } else {
            Vec::new()
        };
        let mut row =
            Row::new(self.tree.borrow_owner(), after, Some(*step), rest.clone()).after(&earlier);
        // Making a Python object can run a finalizer, which might come back here.
        BUFFERS.with(|shared| match shared.try_borrow_mut() {
            Ok(mut buffers) => {
                values::to_python(py, row.get(field, EnPassantMode::Legal, &mut buffers))
            }
            Err(_) => values::to_python(
                py,
                row.get(field, EnPassantMode::Legal, &mut RowBuffers::default()),
            ),
        })
    }
}

fn lay_out(game: &Arc<Game<'static>>) -> Arc<Tree> {
    Arc::new(Tree::new(Arc::clone(game), |game| Layout::of(game)))
}

#[pymethods]
impl Move {
    // The commonest fields are getters, which are several times as fast as `__getattr__`.
    #[getter]
    fn ply(&self) -> u32 {
        self.step().ply()
    }

    #[getter]
    fn san(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.value(py, PositionField::San)
    }

    #[getter]
    fn uci(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.value(py, PositionField::Uci)
    }

    #[getter]
    fn fen(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.value(py, PositionField::Fen)
    }

    #[getter]
    fn clock(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.value(py, PositionField::Clock)
    }

    #[getter]
    fn eval<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.step()
            .commands()
            .eval
            .map(|eval| values::eval(py, eval))
            .transpose()
    }

    #[getter]
    fn color(&self) -> char {
        self.step().side().char()
    }

    #[getter]
    #[pyo3(name = "from_")]
    fn origin(&self) -> Option<String> {
        Some(self.step().played()?.from()?.to_string())
    }

    #[getter]
    fn to(&self) -> Option<String> {
        Some(self.step().destination()?.to_string())
    }

    #[getter]
    fn piece(&self) -> Option<char> {
        Some(self.step().played()?.role().char())
    }

    #[getter]
    fn captured(&self) -> Option<char> {
        self.step().played()?.capture().map(Role::char)
    }

    #[getter]
    fn promotion(&self) -> Option<char> {
        self.step().played()?.promotion().map(Role::char)
    }

    #[getter]
    fn nags(&self) -> Vec<u16> {
        self.step().nags().map(|nag| nag.0.into()).collect()
    }

    #[getter]
    fn comments_before(&self) -> Vec<&str> {
        self.step().comments_before().collect()
    }

    #[getter]
    fn comments(&self) -> Vec<String> {
        self.step()
            .commands()
            .text
            .into_iter()
            .map(String::from)
            .collect()
    }

    #[getter]
    fn arrows<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::arrows(py, &self.step().commands())
    }

    #[getter]
    fn highlights<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::highlights(py, &self.step().commands())
    }

    #[getter]
    fn variations(&self) -> Vec<Vec<Move>> {
        self.played()
            .variations
            .clone()
            .map(|line| Move::line(&self.tree, line))
            .collect()
    }

    fn __getattr__(&self, py: Python<'_>, name: &str) -> PyResult<Py<PyAny>> {
        self.value(py, values::field(name, of_position)?)
    }

    fn __dir__(this: &Bound<'_, Self>) -> PyResult<Vec<String>> {
        values::attributes(this, of_position)
    }

    fn __str__(&self) -> String {
        self.step().san().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<pgnkit move {}>", self.step().numbered())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Recipe, usize))> {
        let restore = py.import("pgnkit._native")?.getattr("restore")?;
        Ok((restore, (Recipe::of(self.tree.borrow_owner()), self.index)))
    }
}

fn of_position(field: &'static FieldInfo) -> Option<PositionField> {
    match field.source {
        Source::Position(field) => Some(field),
        Source::Game(_) => None,
    }
}
