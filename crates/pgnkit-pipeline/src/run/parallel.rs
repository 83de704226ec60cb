//! Spreads batches over threads, and hands their output to the writer in input order.
//!
//! The input in flight is bounded in bytes and every queue in length, so memory is flat however
//! long the input, slow the writer or many the threads. Nothing is signalled to stop: whoever ends,
//! or panics, drops its end of the queues, and the others follow.

use std::{
    collections::VecDeque,
    mem, panic,
    thread::{self, Scope, ScopedJoinHandle},
};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use pgnkit_core::{Converter, Piece};

use super::{
    message::{Event, Sink},
    relay::{Alone, Relays},
    worker::Worker,
};
use crate::{GameName, ReadError, input::Batch};

/// Text between the reader and the writer. Its output may be twenty times as much.
pub(super) const BYTES_IN_FLIGHT: usize = 2 << 20;
/// Batches between the reader and the writer, for each worker.
pub(super) const BATCHES_PER_WORKER: usize = 3;
/// A game that outgrows a batch is held whole, as tokens, as a tree and as output, so its bytes
/// beyond a batch's count this many times.
const WEIGHT_OF_EXCESS: usize = 8;
/// Unwritten messages that one batch may have before its worker waits.
const MESSAGES_PER_BATCH: usize = 4;

enum Message<P> {
    Piece(P),
    Grouped(Vec<(GameName, P)>),
    Event(Event),
}

struct Task<P> {
    batch: Result<Batch, ReadError>,
    turns: Relays,
    output: Sender<Message<P>>,
}

pub(super) struct Crew<'c, 'w, C: Converter> {
    pub(super) threads: usize,
    /// The most text in a batch of ordinary games.
    pub(super) usual_bytes: usize,
    pub(super) turns: Alone,
    pub(super) new_worker: &'w (dyn Fn() -> Worker<'c, C> + Sync),
}

/// `stop_reading` is called once the writer wants no more, for a source that would go on waiting.
pub(super) fn run<'c, C: Converter + 'c>(
    batches: impl Iterator<Item = Result<Batch, ReadError>> + Send,
    crew: Crew<'c, '_, C>,
    writer: &mut dyn Sink<C::Piece>,
    stop_reading: impl FnOnce(),
) {
    let (outputs_in, outputs) = unbounded();
    let (written_in, written) = unbounded();
    let (spares_in, spares) = bounded(crew.threads * BATCHES_PER_WORKER);
    thread::scope(|scope| {
        let spares = &spares;
        let reader = scope.spawn(move || deal(scope, batches, crew, (outputs_in, written), spares));
        let stop = Finally(Some(stop_reading));
        write(outputs, written_in, &spares_in, writer);
        drop(stop);
        join(reader).into_iter().for_each(join);
    });
}

/// Runs at the end of its scope, in a panic too.
struct Finally<F: FnOnce()>(Option<F>);

impl<F: FnOnce()> Drop for Finally<F> {
    fn drop(&mut self) {
        if let Some(last) = self.0.take() {
            last();
        }
    }
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread
        .join()
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// Gives the writer each batch's queue, and hears from it as each is written.
type WriterLink<P> = (Sender<Receiver<Message<P>>>, Receiver<()>);

/// Deals the batches out, and starts a worker only when there is work for one more.
fn deal<'s, 'c: 's, C: Converter + 'c>(
    scope: &'s Scope<'s, '_>,
    batches: impl Iterator<Item = Result<Batch, ReadError>>,
    crew: Crew<'c, 's, C>,
    (outputs, written): WriterLink<C::Piece>,
    spares: &'s Receiver<C::Piece>,
) -> Vec<ScopedJoinHandle<'s, ()>> {
    let (tasks_in, tasks) = unbounded();
    let (mut workers, mut sizes, mut bytes) = (Vec::new(), VecDeque::new(), 0);
    for (batch, turns) in batches.zip(crew.turns.into_relays()) {
        let size = batch
            .as_ref()
            .map_or(0, |batch| weight(batch, crew.usual_bytes));
        bytes += size;
        let is_full = |bytes, batches| {
            (bytes > BYTES_IN_FLIGHT && batches > 1) || batches >= crew.threads * BATCHES_PER_WORKER
        };
        while is_full(bytes, sizes.len()) || !written.is_empty() {
            if written.recv().is_err() {
                return workers;
            }
            bytes -= sizes.pop_front().unwrap_or(0);
        }
        sizes.push_back(size);
        if workers.len() < crew.threads.min(sizes.len()) {
            let tasks = tasks.clone();
            workers.push(scope.spawn(move || work((crew.new_worker)(), &tasks, spares)));
        }
        let (output, receiver) = bounded(MESSAGES_PER_BATCH);
        if outputs.send(receiver).is_err()
            || tasks_in
                .send(Task {
                    batch,
                    turns,
                    output,
                })
                .is_err()
        {
            break;
        }
    }
    workers
}

fn weight(batch: &Batch, usual_bytes: usize) -> usize {
    let usual = batch.size().min(usual_bytes);
    usual.saturating_add((batch.size() - usual).saturating_mul(WEIGHT_OF_EXCESS))
}

fn work<C: Converter>(
    mut worker: Worker<'_, C>,
    tasks: &Receiver<Task<C::Piece>>,
    spares: &Receiver<C::Piece>,
) {
    // A worker that is no longer wanted still takes its tasks, so that nobody waits on them.
    for Task {
        batch,
        mut turns,
        output,
    } in tasks
    {
        worker.convert(batch, &mut turns, &mut Outbox { output, spares });
        worker.do_chores();
    }
}

fn write<P: Piece>(
    outputs: Receiver<Receiver<Message<P>>>,
    written: Sender<()>,
    spares: &Sender<P>,
    writer: &mut dyn Sink<P>,
) {
    for messages in outputs {
        let mut is_whole = false;
        for message in messages {
            is_whole = matches!(message, Message::Event(Event::BatchEnd(_)));
            let wants_more = match message {
                Message::Event(event) => writer.event(event),
                Message::Grouped(pieces) => writer.grouped(pieces),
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
        // A batch that breaks off has lost its worker to a panic.
        if !is_whole {
            return;
        }
        written.send(()).ok();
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

    fn grouped(&mut self, pieces: Vec<(GameName, P)>) -> bool {
        self.output.send(Message::Grouped(pieces)).is_ok()
    }

    fn event(&mut self, event: Event) -> bool {
        self.output.send(Message::Event(event)).is_ok()
    }
}
