//! `pgnkit.read`: games, one at a time.

use std::{
    io::{self, Write},
    sync::{Mutex, MutexGuard, PoisonError},
    vec,
};

use pgnkit::{Converter, Pieces, Refusal, Shape, cli::embedded};
use pyo3::{
    prelude::*,
    sync::MutexExt,
    types::{PyDict, PyList, PyTuple},
};

use super::{
    game::Game,
    options,
    run::{Outlet, Run},
};

type Games = Vec<pgnkit::Game<'static>>;

/// Streams the games of a path, bytes, an open file or a list of them.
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
    Ok(Reader {
        faults: run.faults.list.clone_ref(py),
        state: Mutex::new((run, Vec::new().into_iter())),
    })
}

/// An iterator of games. Its threads stop when it is closed or dropped.
#[pyclass(frozen, module = "pgnkit")]
pub(super) struct Reader {
    /// The faults met so far.
    #[pyo3(get)]
    faults: Py<PyList>,
    state: Mutex<State>,
}

type State = (Run<Games>, vec::IntoIter<pgnkit::Game<'static>>);

#[pymethods]
impl Reader {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Game>> {
        let (run, games) = &mut *self.state(py);
        loop {
            if let Some(game) = games.next() {
                let reported = run.report_up_to(py, game.number());
                reported.inspect_err(|_| *games = Default::default())?;
                return Ok(Some(Game::new(game)));
            }
            match run.next(py, true)? {
                Some(more) => *games = more.into_iter(),
                None => return Ok(None),
            }
        }
    }

    /// Stops reading.
    fn close(&self, py: Python<'_>) {
        let (run, games) = &mut *self.state(py);
        run.close();
        *games = Default::default();
    }

    fn __enter__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(&self, py: Python<'_>, _exception: &Bound<'_, PyTuple>) {
        self.close(py);
    }
}

impl Reader {
    fn state(&self, py: Python<'_>) -> MutexGuard<'_, State> {
        self.state
            .lock_py_attached(py)
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// The converter whose pieces are the games themselves.
struct Keep(Outlet<Games>);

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
