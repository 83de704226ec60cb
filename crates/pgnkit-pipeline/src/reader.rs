//! Streams games that the caller can keep.

use std::{
    collections::VecDeque,
    error, fmt,
    io::{self, Read, Write},
};

use pgnkit_core::{
    Converter, Diagnostic, Game, Pieces, Refusal, Severity, Shape, read::transcoded,
};

use crate::{
    ReadError, ReadOptions,
    input::{Batch, Batches},
    run::{Alone, Event, LARGEST_BATCH, Sink, Stages, Worker},
};

/// The games of a source of any length, one at a time and in flat memory, on the caller's thread.
///
/// A bad game is an error, after which reading goes on.
pub struct Reader<'a> {
    name: String,
    batches: Option<Box<dyn Iterator<Item = io::Result<Batch>> + 'a>>,
    stages: Stages,
    turns: Alone,
    gives_warnings: bool,
    queue: Queue,
}

/// What a [`Reader`] gives instead of a game.
#[derive(Debug)]
pub enum ReaderError {
    /// A game is bad, or text between games is. Reading goes on.
    Fault(Box<Diagnostic>),
    /// The source failed. Nothing follows.
    Read(ReadError),
}

impl<'a> Reader<'a> {
    /// Reads every game of PGN in any encoding. Diagnostics call the source `input`.
    pub fn new(source: impl Read + 'a) -> Reader<'a> {
        Reader::with_options("input", source, &ReadOptions::default())
    }

    /// Reads, chooses and changes games as the command line does with these options.
    pub fn with_options(name: &str, source: impl Read + 'a, options: &ReadOptions) -> Reader<'a> {
        let text = transcoded(source, options.encoding);
        let stages = Stages::new(options);
        Reader {
            name: name.to_owned(),
            batches: Some(Box::new(Batches::guessing(
                name,
                text,
                options,
                LARGEST_BATCH,
            ))),
            turns: stages.first_turns(),
            stages,
            gives_warnings: false,
            queue: Queue::default(),
        }
    }

    /// Also gives each warning, as a [`ReaderError::Fault`] before its game.
    #[must_use]
    pub fn with_warnings(self) -> Reader<'a> {
        Reader {
            gives_warnings: true,
            ..self
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Game<'static>, ReaderError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.queue.pop() {
                Some(Err(ReaderError::Fault(fault)))
                    if fault.severity == Severity::Warning && !self.gives_warnings => {}
                Some(found) => return Some(found),
                None => {
                    let batch = self.batches.as_mut()?.next()?;
                    let batch = batch.map_err(|cause| ReadError::new(&self.name, cause));
                    let mut worker = Worker::new(&Keep, &self.stages, false);
                    if !worker.convert(batch, &mut self.turns, &mut self.queue) {
                        self.batches = None;
                    }
                }
            }
        }
    }
}

/// What is left of one batch.
#[derive(Default)]
struct Queue {
    games: VecDeque<Game<'static>>,
    faults: VecDeque<Diagnostic>,
    failure: Option<ReadError>,
}

impl Queue {
    fn pop(&mut self) -> Option<Result<Game<'static>, ReaderError>> {
        let next_game = self.games.front().map_or(u64::MAX, Game::number);
        let is_earlier = |fault: &mut Diagnostic| {
            fault
                .game
                .as_ref()
                .is_none_or(|game| game.number <= next_game)
        };
        let fault = self.faults.pop_front_if(is_earlier);
        (fault.map(|fault| Err(ReaderError::Fault(Box::new(fault)))))
            .or_else(|| self.games.pop_front().map(Ok))
            .or_else(|| {
                self.failure
                    .take()
                    .map(|error| Err(ReaderError::Read(error)))
            })
    }
}

impl Sink<Vec<Game<'static>>> for Queue {
    fn piece(&mut self, games: &mut Vec<Game<'static>>) -> bool {
        self.games.extend(games.drain(..));
        true
    }

    fn event(&mut self, event: Event) -> bool {
        match event {
            Event::Diagnostics(faults) => self.faults.extend(faults),
            Event::BatchEnd(end) => return !end.is_last,
            Event::ReadFailed(error) => self.failure = Some(error),
            Event::File { .. } | Event::WriteFailed(_) => {}
        }
        self.failure.is_none()
    }
}

/// The converter whose pieces are the games themselves.
struct Keep;

impl Converter for Keep {
    type Scratch = ();
    type Piece = Vec<Game<'static>>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "pgn"
    }

    fn render(
        &self,
        game: &Game<'_>,
        (): &mut (),
        out: &mut Pieces<'_, Self::Piece>,
    ) -> Result<(), Refusal> {
        out.piece().push(game.clone().into_owned());
        Ok(())
    }

    fn append(&self, (): &mut (), games: &mut Self::Piece, out: &mut dyn Write) -> io::Result<()> {
        games.iter().try_for_each(|game| writeln!(out, "{game}"))
    }
}

impl fmt::Display for ReaderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReaderError::Fault(fault) => fault.fmt(f),
            ReaderError::Read(error) => error.fmt(f),
        }
    }
}

impl error::Error for ReaderError {}
