//! A conversion on threads of its own: how it starts, and how it is stopped from any thread.

use std::{
    mem,
    path::PathBuf,
    process,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use clap::ArgMatches;
use pgnkit::{ConvertError, Severity, Summary, cli::embedded::Call};
use pyo3::{
    exceptions::{PyRuntimeError, PyTypeError},
    prelude::*,
    sync::MutexExt,
    types::PyList,
};

use super::{
    faults::Faults,
    inbox::{Inbox, Item, Message, Outlet},
    sources::Sources,
};

const MESSAGES_AHEAD: usize = 8;

/// Dropping it stops the threads.
pub(super) struct Run<T> {
    /// `None` once the run is over. Whoever waits for the next item holds the lock.
    inbox: Mutex<Option<Inbox<T>>>,
    /// Tells the run's threads to stop.
    stop: Arc<AtomicBool>,
    /// Tells a Python thread that waits to stop.
    is_closed: AtomicBool,
    /// A fork copies the run, but not its threads.
    process: u32,
    pub(super) faults: Faults,
    /// Paths to the files that it reads.
    pub(super) files: Vec<PathBuf>,
}

impl<T: Item> Run<T> {
    pub(super) fn start(
        py: Python<'_>,
        source: Option<&Bound<'_, PyAny>>,
        matches: ArgMatches,
        work: impl FnOnce(Call<'_>, Outlet<T>) -> Result<Summary, ConvertError> + Send + 'static,
    ) -> PyResult<Run<T>> {
        let is_blank = matches
            .try_get_one("blank")
            .is_ok_and(|blank| blank == Some(&true));
        if source.is_none() && !matches.contains_id("fens") && !is_blank {
            return Err(PyTypeError::new_err("give a source, or a position as fen="));
        }
        let (sender, messages) = mpsc::sync_channel(MESSAGES_AHEAD);
        let asker = sender.clone();
        let ask = Arc::new(move |want| drop(asker.send(Message::Want(want))));
        let sources = Sources::of(source, ask)?;
        let (is_strict, is_quiet) = (matches.get_flag("strict"), matches.get_flag("quiet"));
        let stop = Arc::new(AtomicBool::new(false));
        let run = Run {
            files: sources.files(),
            inbox: Mutex::new(Some(Inbox::new(messages, sources.feeds))),
            stop: Arc::clone(&stop),
            is_closed: AtomicBool::new(false),
            process: process::id(),
            faults: Faults {
                list: PyList::empty(py).unbind(),
                is_strict,
                is_quiet,
            },
        };
        // The games before a fault are still wanted, but a file with one is not.
        let stops_at_error = is_strict && T::NUMBER.is_none();
        let sources = sources.given;
        let convert = move || {
            let call = Call {
                matches: &matches,
                sources,
                stop: Arc::clone(&stop),
                on_diagnostic: &mut |fault| {
                    stop.fetch_or(stops_at_error && fault.severity == Severity::Error, Relaxed);
                    sender.send(Message::Fault(fault)).ok();
                },
            };
            let end = work(call, Outlet(sender.clone()));
            sender.send(Message::End(end)).ok();
        };
        let builder = thread::Builder::new().name("pgnkit".into());
        builder.stack_size(8 << 20).spawn(convert)?;
        Ok(run)
    }

    /// The next item. After an error there is none.
    pub(super) fn next(&self, py: Python<'_>) -> PyResult<Option<T>> {
        if self.is_forked() {
            return Err(PyRuntimeError::new_err(
                "this was started before the process forked, and its threads are not here; \
                 call pgnkit in the process that takes the games",
            ));
        }
        let lock = self.inbox.lock_py_attached(py);
        let mut slot = lock.unwrap_or_else(PoisonError::into_inner);
        let Some(mut inbox) = slot.take() else {
            return Ok(None);
        };
        let next = inbox.next(py, &self.faults, &self.is_closed);
        match &next {
            Ok(Some(_)) if !self.is_closed.load(Relaxed) => *slot = Some(inbox),
            Ok(_) => {}
            Err(_) => {
                self.stop.store(true, Relaxed);
                inbox.drain(py);
            }
        }
        next
    }
}

impl<T> Run<T> {
    /// It never waits: a thread that holds the inbox drops it when it sees that the run is closed.
    pub(super) fn close(&self) {
        self.is_closed.store(true, Relaxed);
        self.stop.store(true, Relaxed);
        let inbox = self.inbox.try_lock().ok().and_then(|mut slot| slot.take());
        if self.is_forked() {
            // A thread that is not here may have been in the middle of sending.
            mem::forget(inbox);
        }
    }

    fn is_forked(&self) -> bool {
        self.process != process::id()
    }
}

impl<T> Drop for Run<T> {
    fn drop(&mut self) {
        self.close();
    }
}
