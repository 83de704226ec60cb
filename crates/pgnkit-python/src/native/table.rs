//! `pgnkit.table`: Arrow batches, through Arrow's C stream and its PyCapsule protocol.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use arrow_array::{
    Array, RecordBatch, RecordBatchIterator, StructArray, ffi::FFI_ArrowArray,
    ffi_stream::FFI_ArrowArrayStream,
};
use arrow_schema::{ArrowError, SchemaRef, ffi::FFI_ArrowSchema};
use clap::{Args, FromArgMatches};
use pgnkit::{
    Converter, Game, Pieces, Refusal, Shape,
    cli::embedded,
    parquet::{self, TableOptions, TablePiece},
};
use pgnkit_fields::{RowBuffers, Seen};
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyCapsule, PyDict, PyList},
};

use super::{
    inbox::{Item, Outlet},
    options,
    run::Run,
};

impl Item for RecordBatch {}

/// Streams a table of games or positions as Arrow batches, with the options of `pgnkit parquet`.
///
/// Give it to `polars.DataFrame`, `pyarrow.table` or DuckDB, or loop over its batches.
#[pyfunction]
#[pyo3(signature = (source = None, **options))]
pub(super) fn table(
    py: Python<'_>,
    source: Option<&Bound<'_, PyAny>>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Table> {
    let matches = options::parse(
        embedded::command(TableOptions::augment_args, false),
        options,
    )?;
    pgnkit::pipeline::check_options(&matches).map_err(value_error)?;
    let options = TableOptions::from_arg_matches(&matches).map_err(value_error)?;
    let table = parquet::Table::new(options).map_err(value_error)?;
    let schema = table.schema();
    let run = Run::start(py, source, matches, |call, outlet| {
        call.run(&Batches { table, outlet }, &mut io::sink())
    })?;
    Ok(Table {
        schema,
        stream: Arc::new(Stream {
            run,
            has_begun: AtomicBool::new(false),
        }),
    })
}

/// A stream of Arrow batches, which can be read once.
#[pyclass(frozen, module = "pgnkit")]
pub(super) struct Table {
    schema: SchemaRef,
    stream: Arc<Stream>,
}

struct Stream {
    run: Run<RecordBatch>,
    has_begun: AtomicBool,
}

/// Some rows of a table, for any library that takes Arrow.
#[pyclass(frozen, module = "pgnkit")]
pub(super) struct Batch(RecordBatch);

#[pymethods]
impl Table {
    /// The faults met so far.
    #[getter]
    fn faults(&self) -> &Py<PyList> {
        &self.stream.run.faults.list
    }

    fn __arrow_c_schema__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        schema_capsule(py, &self.schema)
    }

    /// DuckDB asks once for the types and again for the rows, so asking alone uses nothing up.
    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        drop(requested_schema);
        let (stream, mut is_first) = (Arc::clone(&self.stream), true);
        let batches = std::iter::from_fn(move || {
            let next = Python::try_attach(|py| {
                let next = next(py, &stream, std::mem::take(&mut is_first));
                next.map_err(|error| arrow_error(&error))
            });
            next?.transpose()
        });
        stream_capsule(py, batches, &self.schema)
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Batch>> {
        Ok(next(py, &self.stream, false)?.map(Batch))
    }

    /// Stops reading.
    fn close(&self) {
        self.stream.run.close();
    }
}

#[pymethods]
impl Batch {
    fn __len__(&self) -> usize {
        self.0.num_rows()
    }

    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_array__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Py<PyAny>>,
    ) -> PyResult<(Bound<'py, PyCapsule>, Bound<'py, PyCapsule>)> {
        drop(requested_schema);
        let rows = StructArray::from(self.0.clone()).into_data();
        let array = PyCapsule::new_with_value(py, FFI_ArrowArray::new(&rows), c"arrow_array")?;
        Ok((schema_capsule(py, &self.0.schema())?, array))
    }

    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        drop(requested_schema);
        stream_capsule(py, std::iter::once(Ok(self.0.clone())), &self.0.schema())
    }
}

/// A reader that means to start at the first row is told if that row is gone.
fn next(py: Python<'_>, stream: &Stream, wants_first: bool) -> PyResult<Option<RecordBatch>> {
    if stream.has_begun.swap(true, Relaxed) && wants_first {
        return Err(value_error(
            "this table has been read; call pgnkit.table again",
        ));
    }
    stream.run.next(py)
}

/// Arrow's stream can carry only a message, as a C string.
fn arrow_error(error: &PyErr) -> ArrowError {
    ArrowError::ExternalError(error.to_string().replace('\0', "").into())
}

fn stream_capsule<'py>(
    py: Python<'py>,
    batches: impl Iterator<Item = Result<RecordBatch, ArrowError>> + Send + 'static,
    schema: &SchemaRef,
) -> PyResult<Bound<'py, PyCapsule>> {
    let reader = RecordBatchIterator::new(batches, Arc::clone(schema));
    PyCapsule::new_with_value(
        py,
        FFI_ArrowArrayStream::new(Box::new(reader)),
        c"arrow_array_stream",
    )
}

fn schema_capsule<'py>(py: Python<'py>, schema: &SchemaRef) -> PyResult<Bound<'py, PyCapsule>> {
    let schema = FFI_ArrowSchema::try_from(&**schema).map_err(value_error)?;
    PyCapsule::new_with_value(py, schema, c"arrow_schema")
}

fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The converter that hands on the batches of which `parquet` would make a file.
struct Batches {
    table: parquet::Table,
    outlet: Outlet<RecordBatch>,
}

impl Converter for Batches {
    type Scratch = RowBuffers;
    type Piece = TablePiece;
    type Document = Seen;

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "arrow"
    }

    fn named_tags(&self) -> Vec<&str> {
        self.table.tags()
    }

    fn render(
        &self,
        game: &Game<'_>,
        buffers: &mut RowBuffers,
        out: &mut Pieces<'_, TablePiece>,
    ) -> Result<(), Refusal> {
        self.table.render(game, buffers, out)
    }

    fn append(&self, seen: &mut Seen, piece: &mut TablePiece, _: &mut dyn Write) -> io::Result<()> {
        let batch = self.table.batch(piece, seen).map_err(io::Error::other)?;
        self.outlet.send(vec![batch])
    }
}
