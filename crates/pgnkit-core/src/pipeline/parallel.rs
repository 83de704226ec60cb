//! Spreads batches over threads, and hands their output to the writer in input order.
//!
//! Every queue is bounded, so memory is flat however long the input or slow the writer. Nothing
//! is signalled to stop: the writer drops its end of the queues, and each thread follows.

use std::{mem, thread};

use crossbeam_channel::{Receiver, Sender, bounded};

use super::{
    ReadError,
    worker::{Event, Sink, Worker},
};
use crate::{Converter, Piece, read::Batch};

/// Unwritten messages that one batch may have before its worker waits.
const MESSAGES_PER_BATCH: usize = 4;
/// Batches between the reader and the writer, for each worker.
const BATCHES_PER_WORKER: usize = 3;

enum Message<P> {
    Piece(P),
    Event(Event),
}

struct Task<P> {
    batch: Result<Batch, ReadError>,
    /// A worker needs its first game's number, which only the batch before can tell it.
    games_before: Receiver<u64>,
    games_after: Sender<u64>,
    output: Sender<Message<P>>,
}

pub(super) fn run<'c, C: Converter + 'c>(
    batches: impl Iterator<Item = Result<Batch, ReadError>> + Send,
    threads: usize,
    new_worker: &(dyn Fn() -> Worker<'c, C> + Sync),
    writer: &mut dyn Sink<C::Piece>,
) {
    let in_flight = threads * BATCHES_PER_WORKER;
    let (outputs_in, outputs) = bounded(in_flight);
    let (spares_in, spares) = bounded(in_flight);
    thread::scope(|scope| {
        let spares = &spares;
        scope.spawn(move || {
            let (tasks_in, tasks) = bounded(in_flight);
            let (first, mut games_before) = bounded(1);
            first.send(0).ok();
            for (index, batch) in batches.enumerate() {
                if index < threads {
                    let tasks = tasks.clone();
                    scope.spawn(move || work(new_worker(), &tasks, spares));
                }
                let ((games_after, next_before), (output, receiver)) =
                    (bounded(1), bounded(MESSAGES_PER_BATCH));
                let task = Task {
                    batch,
                    games_before: mem::replace(&mut games_before, next_before),
                    games_after,
                    output,
                };
                if outputs_in.send(receiver).is_err() || tasks_in.send(task).is_err() {
                    break;
                }
            }
        });
        write(outputs, &spares_in, writer);
    });
}

fn work<C: Converter>(
    mut worker: Worker<'_, C>,
    tasks: &Receiver<Task<C::Piece>>,
    spares: &Receiver<C::Piece>,
) {
    // A worker that is no longer wanted still takes its tasks, so that nobody waits on them.
    for task in tasks {
        let count = |games| {
            let before = task.games_before.recv().ok()?;
            task.games_after.send(before + games).ok();
            Some(before)
        };
        let mut outbox = Outbox {
            output: task.output,
            spares,
        };
        worker.convert(task.batch, count, &mut outbox);
    }
}

fn write<P: Piece>(
    outputs: Receiver<Receiver<Message<P>>>,
    spares: &Sender<P>,
    writer: &mut dyn Sink<P>,
) {
    for message in outputs.into_iter().flatten() {
        let wants_more = match message {
            Message::Event(event) => writer.event(event),
            Message::Piece(mut piece) => {
                let wants_more = writer.piece(&mut piece);
                piece.clear();
                spares.try_send(piece).ok();
                wants_more
            }
        };
        if !wants_more {
            return;
        }
    }
}

struct Outbox<'a, P> {
    output: Sender<Message<P>>,
    /// Written pieces come back, so that their memory is reused.
    spares: &'a Receiver<P>,
}

impl<P: Piece> Sink<P> for Outbox<'_, P> {
    fn piece(&mut self, piece: &mut P) -> bool {
        let full = mem::replace(piece, self.spares.try_recv().unwrap_or_default());
        self.output.send(Message::Piece(full)).is_ok()
    }

    fn event(&mut self, event: Event) -> bool {
        self.output.send(Message::Event(event)).is_ok()
    }
}
