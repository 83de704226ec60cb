//! What there is to say about the inputs themselves, such as the members of a zip that were not read.

use std::{
    mem,
    sync::{Arc, Mutex, PoisonError},
};

/// The thread that opens the inputs adds to it, and the run's summary takes what it holds.
#[derive(Clone, Default)]
pub(in crate::cli) struct Notes(Arc<Mutex<Vec<String>>>);

impl Notes {
    pub(super) fn add(&self, note: String) {
        (self.0.lock().unwrap_or_else(PoisonError::into_inner)).push(note);
    }

    pub(in crate::cli) fn take(&self) -> Vec<String> {
        mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
