//! Runs a converter over a stream of games.

mod document;
mod gate;
mod load;
mod parallel;
mod pass;
mod passes;
mod render;
mod spooler;
mod turn;
mod worker;
mod writer;

use std::{
    io::{Read, Write},
    iter, thread,
};

use pgnkit_core::{Converter, Diagnostic, Needs, Shape};

pub(crate) use self::{
    load::{Load, Turns},
    parallel::LARGEST_BATCH,
};
use crate::{ConvertError, Destination, Extras, Input, Job, ReadOptions, Summary};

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
        self.run_with(job, Extras::default())
    }
    /// The same, with rejects, a way to stop, or other extras.
    fn run_with(&self, job: Job<'_>, extras: Extras<'_>) -> Result<Summary, ConvertError>;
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

    fn run_with(&self, job: Job<'_>, extras: Extras<'_>) -> Result<Summary, ConvertError> {
        passes::run(self, job, extras)
    }
}

/// What [`convert`] found.
#[derive(Debug)]
#[non_exhaustive]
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
        threads: all_cores(),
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

/// How many threads a run has by default.
pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
