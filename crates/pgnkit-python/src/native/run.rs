//! A conversion on threads of its own, and the Python thread's end of it.

use std::{
    collections::VecDeque,
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use clap::ArgMatches;
use pgnkit::{
    Diagnostic, Severity, Summary,
    cli::embedded::{Call, Failure},
};
use pyo3::{
    exceptions::{PyRuntimeError, PyTypeError, PyValueError},
    prelude::*,
    types::PyList,
};

use super::{
    faults::Faults,
    sources::{OpenFiles, Want, os_error},
};

/// How soon Ctrl-C is noticed.
const POLL: Duration = Duration::from_millis(50);
const MESSAGES_AHEAD: usize = 8;

enum Message<T> {
    Item(T),
    Fault(Diagnostic),
    Want(Want),
    End(Result<Summary, Failure>),
}

/// Where a run's threads put what they make. It waits while Python is behind.
pub(super) struct Outlet<T>(SyncSender<Message<T>>);

impl<T> Outlet<T> {
    pub(super) fn send(&self, item: T) -> io::Result<()> {
        let sent = self.0.send(Message::Item(item));
        sent.map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

/// Dropping it stops the threads.
pub(super) struct Run<T> {
    /// `None` once the run is over.
    messages: Option<Receiver<Message<T>>>,
    stop: Arc<AtomicBool>,
    files: OpenFiles,
    pub(super) faults: Faults,
    /// Faults that have come and are not yet reported.
    held: VecDeque<Diagnostic>,
    /// What ended the run, to be raised after the faults before it.
    end: Option<Result<Summary, Failure>>,
}

impl<T: Send + 'static> Run<T> {
    pub(super) fn start(
        py: Python<'_>,
        source: Option<&Bound<'_, PyAny>>,
        matches: ArgMatches,
        work: impl FnOnce(Call<'_>, Outlet<T>) -> Result<Summary, Failure> + Send + 'static,
    ) -> PyResult<Run<T>> {
        let (sender, messages) = mpsc::sync_channel(MESSAGES_AHEAD);
        let (mut files, asker) = (OpenFiles::default(), sender.clone());
        let ask = move |want| drop(asker.send(Message::Want(want)));
        let sources = source
            .map(|source| files.sources(source, ask))
            .transpose()?;
        let is_blank = matches
            .try_get_one("blank")
            .is_ok_and(|blank| blank == Some(&true));
        if sources.is_none() && !matches.contains_id("fens") && !is_blank {
            return Err(PyTypeError::new_err("give a source, or a position as fen="));
        }
        let (is_strict, is_quiet) = (matches.get_flag("strict"), matches.get_flag("quiet"));
        let stop = Arc::new(AtomicBool::new(false));
        let run = Run {
            messages: Some(messages),
            stop: Arc::clone(&stop),
            files,
            faults: Faults {
                list: PyList::empty(py).unbind(),
                is_strict,
                is_quiet,
            },
            held: VecDeque::new(),
            end: None,
        };
        thread::Builder::new()
            .name("pgnkit".into())
            .stack_size(8 << 20)
            .spawn(move || {
                let call = Call {
                    matches: &matches,
                    sources: sources.unwrap_or_default(),
                    stop: Arc::clone(&stop),
                    on_diagnostic: &mut |fault| {
                        stop.fetch_or(is_strict && fault.severity == Severity::Error, Relaxed);
                        sender.send(Message::Fault(fault)).ok();
                    },
                };
                sender
                    .send(Message::End(work(call, Outlet(sender.clone()))))
                    .ok();
            })?;
        Ok(run)
    }

    /// The next item, with the GIL released while it waits. After an error there is none.
    /// With `holds_faults`, faults wait for [`report_up_to`](Self::report_up_to) or the next call.
    pub(super) fn next(&mut self, py: Python<'_>, holds_faults: bool) -> PyResult<Option<T>> {
        let next = self.wait(py, holds_faults);
        next.inspect_err(|_| self.abandon(py))
    }

    /// Reports the faults that come before the game with this number, or are its own.
    pub(super) fn report_up_to(&mut self, py: Python<'_>, number: u64) -> PyResult<()> {
        let is_due =
            |fault: &mut Diagnostic| fault.game.as_ref().is_none_or(|game| game.number <= number);
        while let Some(fault) = self.held.pop_front_if(is_due) {
            if let Err(error) = self.faults.report(py, &fault) {
                self.abandon(py);
                return Err(error);
            }
        }
        Ok(())
    }

    fn wait(&mut self, py: Python<'_>, holds_faults: bool) -> PyResult<Option<T>> {
        while let Some(messages) = &mut self.messages {
            py.check_signals()?;
            match py.detach(move || receive(messages)) {
                Ok(Message::Item(item)) => return Ok(Some(item)),
                Ok(Message::Fault(fault)) => self.held.push_back(fault),
                Ok(Message::Want(want)) => self.files.serve(py, &want)?,
                Ok(Message::End(end)) => (self.messages, self.end) = (None, Some(end)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err(
                        "pgnkit panicked, which is a bug in it",
                    ));
                }
            }
            if !holds_faults {
                self.report_up_to(py, u64::MAX)?;
            }
        }
        self.report_up_to(py, u64::MAX)?;
        match self.end.take() {
            None => {}
            Some(Ok(summary)) => self.faults.conclude(py, &summary)?,
            Some(Err(Failure::Usage(message))) => return Err(PyValueError::new_err(message)),
            Some(Err(Failure::Read(error))) => return Err(os_error(&error.cause, &error.file)),
            Some(Err(Failure::Write(error))) => return Err(error.into()),
        }
        Ok(None)
    }

    /// Stops the run, and gives it a moment to remove a file that it had begun.
    fn abandon(&mut self, py: Python<'_>) {
        let messages = self.messages.take();
        self.close();
        py.detach(move || {
            let deadline = Instant::now() + POLL * 10;
            let left = || deadline.checked_duration_since(Instant::now());
            while left()
                .zip(messages.as_ref())
                .is_some_and(|(left, from)| from.recv_timeout(left).is_ok())
            {}
        });
    }
}

impl<T> Run<T> {
    pub(super) fn close(&mut self) {
        self.stop.store(true, Relaxed);
        (self.messages, self.end) = (None, None);
        self.held.clear();
    }
}

impl<T> Drop for Run<T> {
    fn drop(&mut self) {
        self.close();
    }
}

/// A receiver may go to another thread only as a whole, or by a unique reference.
fn receive<M>(messages: &mut Receiver<M>) -> Result<M, RecvTimeoutError> {
    messages.recv_timeout(POLL)
}
