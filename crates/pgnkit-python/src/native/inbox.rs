//! What a run's threads send, and how the Python thread takes it in: items and faults in input order.

use std::{
    collections::VecDeque,
    io,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, SyncSender},
    },
    time::{Duration, Instant},
};

use pgnkit::{ConvertError, Diagnostic, Summary};
use pyo3::{
    exceptions::{PyRuntimeError, PyValueError},
    prelude::*,
};

use super::{
    faults::{Faults, os_error},
    feed::Want,
};

/// How soon Ctrl-C is noticed.
const POLL: Duration = Duration::from_millis(50);
/// How long a stopped run is given to remove a file that it had begun, and to end its engines.
const GRACE: Duration = Duration::from_secs(2);

/// What a run makes.
pub(super) trait Item: Send + 'static {
    /// Where the items are games, a game's number. A fault then waits for its game's turn.
    const NUMBER: Option<fn(&Self) -> u64> = None;
}

pub(super) enum Message<T> {
    Items(Vec<T>),
    Fault(Diagnostic),
    Want(Want),
    End(Result<Summary, ConvertError>),
}

/// Where a run's threads put what they make. It waits while Python is behind.
pub(super) struct Outlet<T>(pub(super) SyncSender<Message<T>>);

impl<T> Outlet<T> {
    pub(super) fn send(&self, items: Vec<T>) -> io::Result<()> {
        let sent = self.0.send(Message::Items(items));
        sent.map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

/// Dropping it makes the threads' next message fail.
pub(super) struct Inbox<T> {
    messages: Receiver<Message<T>>,
    feeds: Vec<Py<PyAny>>,
    items: VecDeque<T>,
    /// Faults that have come and are not yet reported.
    held: VecDeque<Diagnostic>,
}

impl<T: Item> Inbox<T> {
    pub(super) fn new(messages: Receiver<Message<T>>, feeds: Vec<Py<PyAny>>) -> Inbox<T> {
        Inbox {
            messages,
            feeds,
            items: VecDeque::new(),
            held: VecDeque::new(),
        }
    }

    /// The next item, with the GIL released while it waits. There is none once the run is over or
    /// `is_closed`.
    pub(super) fn next(
        &mut self,
        py: Python<'_>,
        faults: &Faults,
        is_closed: &AtomicBool,
    ) -> PyResult<Option<T>> {
        while !is_closed.load(Relaxed) {
            if let Some(item) = self.items.pop_front() {
                let number = T::NUMBER.map_or(u64::MAX, |number| number(&item));
                self.report_up_to(py, faults, number)?;
                return Ok(Some(item));
            }
            py.check_signals()?;
            // A receiver may go to another thread only as a whole, or by a unique reference.
            let messages = &mut self.messages;
            match py.detach(move || messages.recv_timeout(POLL)) {
                Ok(Message::Items(items)) => self.items = items.into(),
                Ok(Message::Fault(fault)) => self.held.push_back(fault),
                Ok(Message::Want(want)) => want.serve(py, &self.feeds)?,
                Ok(Message::End(_)) if is_closed.load(Relaxed) => {}
                Ok(Message::End(end)) => {
                    self.report_up_to(py, faults, u64::MAX)?;
                    faults.conclude(py, &end.map_err(exception)?)?;
                    break;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let message = "pgnkit panicked, which is a bug in it";
                    return Err(PyRuntimeError::new_err(message));
                }
            }
            if T::NUMBER.is_none() {
                self.report_up_to(py, faults, u64::MAX)?;
            }
        }
        Ok(None)
    }

    /// Waits a moment for the threads of a stopped run to end.
    pub(super) fn drain(self, py: Python<'_>) {
        let (messages, deadline) = (self.messages, Instant::now() + GRACE);
        py.detach(move || {
            while let Some(left) = deadline.checked_duration_since(Instant::now())
                && messages.recv_timeout(left).is_ok()
            {}
        });
    }

    /// Reports the faults that come before the game with this number, or are its own.
    fn report_up_to(&mut self, py: Python<'_>, faults: &Faults, number: u64) -> PyResult<()> {
        let is_due =
            |fault: &mut Diagnostic| fault.game.as_ref().is_none_or(|game| game.number <= number);
        while let Some(fault) = self.held.pop_front_if(is_due) {
            faults.report(py, &fault)?;
        }
        Ok(())
    }
}

fn exception(failure: ConvertError) -> PyErr {
    match failure {
        ConvertError::Read(error) if error.cause.raw_os_error().is_none() => {
            pyo3::exceptions::PyOSError::new_err(error.to_string())
        }
        ConvertError::Read(error) => os_error(&error.cause, &error.file),
        ConvertError::Write(error) => error.into(),
        mistake => PyValueError::new_err(mistake.to_string()),
    }
}
