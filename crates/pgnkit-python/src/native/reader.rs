//! `pgnkit.read`: games, one at a time.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use pgnkit::{Converter, Pieces, Refusal, Shape, cli::embedded};
use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyTuple},
};

use super::{
    game::Game,
    inbox::{Item, Outlet},
    options,
    run::Run,
};

type Games = Vec<pgnkit::Game<'static>>;

impl Item for pgnkit::Game<'static> {
    const NUMBER: Option<fn(&Self) -> u64> = Some(pgnkit::Game::number);
}

/// Streams the games of a path, bytes, an open file, other games or a list of them.
///
/// The options are the command line's, in snake case. A bad game is skipped, issues a `PgnWarning`
/// and is listed in the reader's `faults`; with `strict=True` it raises `PgnError`.
#[pyfunction]
#[pyo3(signature = (source = None, **options))]
pub(super) fn read(
    py: Python<'_>,
    source: Option<&Bound<'_, PyAny>>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Reader> {
    let matches = options::parse(embedded::command(|command| command, false), options)?;
    let run = Run::start(py, source, matches, |call, outlet| {
        call.run(&Keep(outlet), &mut io::sink())
    })?;
    Ok(Reader(run))
}

/// An iterator of games. Its threads stop when it is closed or dropped.
#[pyclass(frozen, module = "pgnkit")]
pub(super) struct Reader(Run<pgnkit::Game<'static>>);

#[pymethods]
impl Reader {
    /// The faults met so far.
    #[getter]
    fn faults(&self) -> &Py<PyList> {
        &self.0.faults.list
    }

    /// What a run that takes these games must not write over.
    #[getter]
    fn _files(&self) -> &[PathBuf] {
        &self.0.files
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Game>> {
        Ok(self.0.next(py)?.map(Game::new))
    }

    /// Stops reading.
    fn close(&self) {
        self.0.close();
    }

    fn __enter__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(&self, _exception: &Bound<'_, PyTuple>) {
        self.close();
    }
}

/// The converter whose pieces are the games themselves.
struct Keep(Outlet<pgnkit::Game<'static>>);

impl Converter for Keep {
    type Scratch = ();
    type Piece = Games;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "pgn"
    }

    fn render(
        &self,
        game: &pgnkit::Game<'_>,
        (): &mut (),
        out: &mut Pieces<'_, Games>,
    ) -> Result<(), Refusal> {
        out.piece().push(game.clone().into_owned());
        Ok(())
    }

    fn append(&self, (): &mut (), games: &mut Games, _: &mut dyn Write) -> io::Result<()> {
        self.0.send(std::mem::take(games))
    }
}
