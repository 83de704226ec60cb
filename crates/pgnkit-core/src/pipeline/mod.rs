//! Runs a converter over a stream of games.
//!
//! ```text
//! one thread    bytes → text → batches of whole games           (read::cut)
//! every core    split → choose → play the moves → render        (worker)
//! the caller    pieces and diagnostics, in input order          (ordered)
//! ```
//!
//! With one thread the same steps are a plain loop; `parallel` only adds the queues.

mod ends;
mod ordered;
mod own_file;
mod parallel;
#[cfg(test)]
mod properties;
mod summary;
mod worker;

use std::{
    io::{Read, Write},
    iter, thread,
};

pub use self::{
    ends::{ConvertError, Destination, GameFiles, GameName, Input, ReadError},
    summary::{MissingTag, Summary},
};
use self::{ordered::Ordered, worker::Worker};
use crate::{
    Converter, Diagnostic, Needs, ReadOptions, Shape,
    read::{Batch, Cutter},
};

type Inputs<'a> = Box<dyn Iterator<Item = Result<Input<'a>, ReadError>> + Send + 'a>;

/// Everything about a run but its format.
pub struct Job<'a> {
    /// Read in order, as one sequence of games. Each is opened only when its turn comes.
    pub inputs: Inputs<'a>,
    /// How to read them.
    pub options: &'a ReadOptions,
    /// How many threads convert. With 1, none is started. The output is the same for any number.
    pub threads: usize,
    /// Where the output goes.
    pub destination: Destination<'a>,
    /// Called for each fault, in input order.
    pub on_diagnostic: &'a mut dyn FnMut(Diagnostic),
}

/// Any [`Converter`], with its types erased.
pub trait Conversion {
    /// [`Converter::shape`]
    fn output_shape(&self) -> Shape;
    /// [`Converter::extension`]
    fn output_extension(&self) -> &'static str;
    /// [`Converter::needs`]
    fn input_needs(&self) -> Needs;
    /// Converts every chosen game. Bad games are reported and counted, and are no error here.
    fn run(&self, job: Job<'_>) -> Result<Summary, ConvertError>;
}

impl<C: Converter> Conversion for C {
    fn output_shape(&self) -> Shape {
        self.shape()
    }

    fn output_extension(&self) -> &'static str {
        self.extension()
    }

    fn input_needs(&self) -> Needs {
        self.needs()
    }

    fn run(&self, job: Job<'_>) -> Result<Summary, ConvertError> {
        let file_per_game = self.shape() == Shape::Picture || job.destination.is_per_game();
        let batch_bytes = match self.shape() {
            // A file is work enough for a batch, and a worker waits once a few are unwritten.
            _ if file_per_game => 1,
            Shape::Stream => 128 << 10,
            Shape::Document | Shape::Picture => 8 << 10,
        };
        run_in_batches(self, job, file_per_game, batch_bytes)
    }
}

fn run_in_batches<C: Converter>(
    converter: &C,
    job: Job<'_>,
    file_per_game: bool,
    batch_bytes: usize,
) -> Result<Summary, ConvertError> {
    let options = job.options;
    let mut inputs = job.inputs.peekable();
    let has_input = inputs.peek().is_some();
    let mut batches = inputs.flat_map(|input| cut(input, options, batch_bytes));
    let mut ordered = Ordered::new(converter, options, job.destination, job.on_diagnostic);
    let new_worker = || Worker::new(converter, options, file_per_game);

    // Threads would only slow down an input of one batch.
    let first_two = Vec::from_iter(batches.by_ref().take(2));
    let is_small = first_two.len() < 2;
    let batches = first_two.into_iter().chain(batches);
    if cfg!(not(target_family = "wasm")) && job.threads > 1 && !is_small {
        parallel::run(batches, job.threads, &new_worker, &mut ordered);
    } else {
        let (mut worker, mut games) = (new_worker(), 0);
        for batch in batches {
            let count = |more| {
                games += more;
                Some(games - more)
            };
            if !worker.convert(batch, count, &mut ordered) {
                break;
            }
        }
    }
    ordered.finish(has_input)
}

fn cut<'a>(
    input: Result<Input<'a>, ReadError>,
    options: &ReadOptions,
    batch_bytes: usize,
) -> Box<dyn Iterator<Item = Result<Batch, ReadError>> + Send + 'a> {
    match input {
        Ok(Input {
            name,
            source,
            decoder,
        }) => {
            let decoder = decoder(source, options);
            let cutter = Cutter::new(&name, decoder, options, batch_bytes);
            Box::new(cutter.map(move |batch| batch.map_err(|cause| ReadError::new(&name, cause))))
        }
        Err(error) => Box::new(iter::once(Err(error))),
    }
}

/// What [`convert`] found.
#[derive(Debug)]
pub struct Converted {
    /// How many games were read and written.
    pub summary: Summary,
    /// Every fault, in input order.
    pub diagnostics: Vec<Diagnostic>,
}

/// Converts every game of one source on every core. [`Conversion::run`] gives more control.
///
/// # Errors
///
/// If reading or writing fails, or a format that holds one game is given several. Bad games are
/// skipped, and come back as diagnostics.
pub fn convert(
    converter: &(impl Conversion + ?Sized),
    source: impl Read + Send,
    mut out: impl Write,
) -> Result<Converted, ConvertError> {
    let mut diagnostics = Vec::new();
    let mut summary = converter.run(Job {
        inputs: Box::new(iter::once(Ok(Input::new("input", source)))),
        options: &ReadOptions::default(),
        threads: thread::available_parallelism().map_or(1, usize::from),
        destination: Destination::Single(&mut out),
        on_diagnostic: &mut |diagnostic| diagnostics.push(diagnostic),
    })?;
    match summary.read_error.take() {
        Some(error) => Err(ConvertError::Read(error)),
        None => Ok(Converted {
            summary,
            diagnostics,
        }),
    }
}
