//! Runs a converter over a stream of games.

mod applicant;
mod game_file;
mod groups;
mod message;
mod ordered;
mod parallel;
#[cfg(test)]
mod properties;
mod relay;
mod stages;
mod worker;

use std::{
    io::{Read, Write},
    iter,
    sync::atomic::Ordering::Relaxed,
    thread,
};

use pgnkit_core::{Converter, Diagnostic, Needs, Shape};
use pgnkit_fields::Field;

pub(crate) use self::{
    message::{Event, Sink},
    relay::Alone,
    stages::Stages,
    worker::Worker,
};
use self::{
    ordered::Ordered,
    parallel::{BATCHES_PER_WORKER, BYTES_IN_FLIGHT, Crew},
};
use crate::{ConvertError, Destination, Input, ReadError, ReadOptions, Summary, input::Opening};

/// Below this, handing a batch from thread to thread would cost more than a few percent.
const SMALLEST_BATCH: usize = 16 << 10;
pub(crate) const LARGEST_BATCH: usize = 128 << 10;
/// A batch ends with the game that fills it, which is seldom longer than this.
const USUAL_GAME: usize = 4 << 10;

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
    ///
    /// # Panics
    ///
    /// If the converter does, on whichever thread.
    fn run(&self, job: Job<'_>) -> Result<Summary, ConvertError> {
        self.run_with_rejects(job, None)
    }
    /// The same, and writes each bad game to `rejects` as it stood in the input.
    fn run_with_rejects(
        &self,
        job: Job<'_>,
        rejects: Option<&mut dyn Write>,
    ) -> Result<Summary, ConvertError>;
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

    fn run_with_rejects(
        &self,
        job: Job<'_>,
        rejects: Option<&mut dyn Write>,
    ) -> Result<Summary, ConvertError> {
        let file_per_game = self.shape() == Shape::Picture || job.destination.is_per_game();
        let share = BYTES_IN_FLIGHT / BATCHES_PER_WORKER / job.threads.max(1);
        let batch_bytes = match self.shape() {
            // A file is work enough for a batch, and a worker waits once a few are unwritten.
            _ if file_per_game => 1,
            // Games that are turned down take little time and make no output.
            _ if self.is_quick() && job.options.settings().skims => {
                share.clamp(SMALLEST_BATCH, LARGEST_BATCH)
            }
            _ if self.is_quick() => share.clamp(SMALLEST_BATCH, LARGEST_BATCH / 2),
            _ => 8 << 10,
        };
        run_in_batches(self, job, rejects, file_per_game, batch_bytes)
    }
}

fn run_in_batches<C: Converter>(
    converter: &C,
    job: Job<'_>,
    rejects: Option<&mut dyn Write>,
    file_per_game: bool,
    batch_bytes: usize,
) -> Result<Summary, ConvertError> {
    let mut stages = Stages::new(job.options);
    stages.keeps_rejects = rejects.is_some();
    stages.tags.watch(converter.named_tags());
    stages.is_grouped = matches!(job.destination, Destination::Grouped(_));
    stages.naming_fields = job.destination.fields();
    let naming_tags = stages.naming_fields.iter().filter_map(Field::tag);
    stages.tags.watch(naming_tags);
    if stages.is_grouped && file_per_game {
        return Err(ConvertError::SeveralGames);
    }
    let opening = Opening {
        options: job.options,
        batch_bytes,
        is_over: Default::default(),
    };
    let mut inputs = job.inputs.peekable();
    let has_input = inputs.peek().is_some();
    let mut batches = inputs.flat_map(|input| {
        let (opened, error) = match input {
            Ok(input) => (Some(input.batches(&opening)), None),
            Err(error) => (None, Some(Err(error))),
        };
        opened.into_iter().flatten().chain(error)
    });
    let mut ordered = Ordered::new(converter, &stages, job.destination, job.on_diagnostic);
    ordered.rejects = rejects.map(|rejects| rejects as _);
    let (new_worker, mut turns) = (
        || Worker::new(converter, &stages, file_per_game),
        stages.first_turns(),
    );

    // Threads would only slow down a small file, and the next input may be slow to open.
    let (mut worker, mut batch) = (new_worker(), batches.next());
    if let Some(small) = batch.take_if(|batch| batch.as_ref().is_ok_and(|batch| batch.ends_file()))
    {
        let is_wanted = worker.convert(small, &mut turns, &mut ordered);
        batch = is_wanted.then(|| batches.next()).flatten();
    }
    if let Some(batch) = batch {
        let mut batches = iter::once(batch).chain(batches);
        if cfg!(not(target_family = "wasm")) && job.threads > 1 {
            let crew = Crew {
                threads: job.threads,
                usual_bytes: batch_bytes.saturating_add(USUAL_GAME),
                turns,
                new_worker: &new_worker,
            };
            parallel::run(batches, crew, &mut ordered, || {
                opening.is_over.store(true, Relaxed)
            });
        } else {
            batches.all(|batch| {
                worker.do_chores();
                worker.convert(batch, &mut turns, &mut ordered)
            });
        }
    }
    ordered.finish(has_input)
}

/// What [`convert`] found.
#[derive(Debug)]
pub struct Report {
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
) -> Result<Report, ConvertError> {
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
        None => Ok(Report {
            summary,
            diagnostics,
        }),
    }
}
