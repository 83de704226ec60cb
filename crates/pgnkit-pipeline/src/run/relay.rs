//! What batches must do in input order, although they are worked on at once.

use crossbeam_channel::{Receiver, Sender, bounded};

use crate::choose::Gate;

/// The games before a batch.
#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    pub(crate) in_all: u64,
    pub(crate) in_file: u64,
}

/// Lends a batch each thing once, when its turn comes. `None` means that the run has stopped.
pub(crate) trait Turns {
    fn count(&mut self, use_it: &mut dyn FnMut(&mut Count)) -> Option<()>;
    fn gate(&mut self, use_it: &mut dyn FnMut(&mut Gate)) -> Option<()>;
}

/// On one thread, it is always a batch's turn.
pub(crate) struct Alone {
    pub(crate) count: Count,
    pub(crate) gate: Option<Gate>,
}

impl Turns for Alone {
    fn count(&mut self, use_it: &mut dyn FnMut(&mut Count)) -> Option<()> {
        use_it(&mut self.count);
        Some(())
    }

    fn gate(&mut self, use_it: &mut dyn FnMut(&mut Gate)) -> Option<()> {
        self.gate.as_mut().map(use_it)
    }
}

/// One batch's stretch of a relay: it takes a value from the batch before, and hands it on.
struct Leg<T> {
    from: Receiver<T>,
    to: Sender<T>,
}

impl<T> Leg<T> {
    /// The legs of a relay that starts with this value.
    fn all(first: Option<T>) -> impl Iterator<Item = Leg<T>> {
        let (start, mut from) = bounded(1);
        first.map(|first| start.send(first));
        std::iter::repeat_with(move || {
            let (to, next) = bounded(1);
            let from = std::mem::replace(&mut from, next);
            Leg { from, to }
        })
    }

    fn run(&self, use_it: &mut dyn FnMut(&mut T)) -> Option<()> {
        let mut value = self.from.recv().ok()?;
        use_it(&mut value);
        self.to.send(value).ok();
        Some(())
    }
}

/// A batch that is dropped breaks the relays, so that those after it do not wait for ever.
pub(super) struct Relays(Leg<Count>, Leg<Gate>);

impl Alone {
    /// The turns of each batch to come.
    pub(super) fn into_relays(self) -> impl Iterator<Item = Relays> {
        let legs = Leg::all(Some(self.count)).zip(Leg::all(self.gate));
        legs.map(|(count, gate)| Relays(count, gate))
    }
}

impl Turns for Relays {
    fn count(&mut self, use_it: &mut dyn FnMut(&mut Count)) -> Option<()> {
        self.0.run(use_it)
    }

    fn gate(&mut self, use_it: &mut dyn FnMut(&mut Gate)) -> Option<()> {
        self.1.run(use_it)
    }
}
