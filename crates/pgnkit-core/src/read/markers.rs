//! Whether a file's games end in a marker. If they do, a last one without it has been cut short.
//!
//! Each batch counts its own as it is read, on any thread. Only the last one asks for the total.

use std::collections::VecDeque;

use super::batch::{Batch, Content};

/// How many games some text has, or `None` if one of them lacks a marker.
pub(super) type Marked = Option<usize>;

/// The batches of a file so far. One is kept only until it has been read.
#[derive(Clone)]
pub(super) struct Earlier {
    counted: Marked,
    unread: VecDeque<Batch>,
}

impl Earlier {
    pub(super) const NONE: Earlier = Earlier {
        counted: Some(0),
        unread: VecDeque::new(),
    };

    /// Adds a batch or, if it is the last, gives it all the others.
    pub(super) fn introduce(&mut self, batch: &mut Batch) {
        while let Some(&marked) = self.unread.front().and_then(|first| first.marked.get()) {
            self.counted = [self.counted, marked].into_iter().sum();
            self.unread.pop_front();
        }
        if batch.ends_file {
            batch.earlier = std::mem::replace(self, Earlier::NONE);
        } else if let Content::Whole = batch.content {
            self.unread.push_back(batch.clone());
        }
    }

    /// Whether these and so many more games are two or more, and all have a marker.
    pub(super) fn are_all_marked(&self, more: Marked) -> bool {
        // To wait for another thread's count could be to wait for ever.
        let marked = self.unread.iter().map(|batch| {
            if batch.marked.get().is_none() {
                batch.entries();
            }
            *batch.marked.get()?
        });
        let all = [self.counted, more].into_iter().chain(marked);
        all.sum::<Marked>() >= Some(2)
    }
}
