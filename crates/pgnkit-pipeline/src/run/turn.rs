//! What batches must do in input order, although they are worked on at once.

use std::{iter, mem};

use crossbeam_channel::{Receiver, Sender, bounded};

/// One batch's turn with a value, which it takes from the batch before and hands to the next. A
/// turn that is dropped ends all those after it, so that none waits for ever.
pub(crate) struct Turn<T> {
    from: Receiver<T>,
    held: Option<T>,
    to: Sender<T>,
}

impl<T> Turn<T> {
    /// The turns of each batch to come.
    pub(super) fn all(first: T) -> impl Iterator<Item = Turn<T>> {
        let (mut held, mut from) = (Some(first), bounded(0).1);
        iter::repeat_with(move || {
            let (to, next) = bounded(1);
            Turn {
                from: mem::replace(&mut from, next),
                held: held.take(),
                to,
            }
        })
    }

    /// `None` if the run has stopped.
    pub(super) fn wait(&mut self) -> Option<&mut T> {
        if self.held.is_none() {
            self.held = self.from.recv().ok();
        }
        self.held.as_mut()
    }

    pub(super) fn hand_on(&mut self) {
        if let Some(value) = self.held.take() {
            self.to.send(value).ok();
        }
    }
}
