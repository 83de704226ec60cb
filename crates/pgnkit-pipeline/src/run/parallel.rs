//! Spreads batches over threads, and hands their deliveries to the writer in input order.
//!
//! The input in flight is bounded in bytes and every queue in length, so memory is flat however
//! long the input, slow the writer or many the threads. Nothing is signalled to stop: whoever ends,
//! or panics, drops its end of the queues, and the others follow.

use std::{
    collections::VecDeque,
    panic,
    thread::{self, Scope, ScopedJoinHandle},
};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use pgnkit_core::Shape;

use super::{
    load::Load,
    worker::{Deliver, Delivery, Task, Worker},
};

/// Text between the reader and the writer. Its output may be twenty times as much.
const BYTES_IN_FLIGHT: usize = 2 << 20;
/// Batches between the reader and the writer, for each worker.
const BATCHES_PER_WORKER: usize = 3;
/// Below this, handing a batch from thread to thread would cost more than a few percent.
const SMALLEST_BATCH: usize = 16 << 10;
pub(crate) const LARGEST_BATCH: usize = 128 << 10;
/// A batch ends with the game that fills it, which is seldom longer than this.
const USUAL_GAME: usize = 4 << 10;
/// A game that outgrows a batch is held whole, as tokens, as a tree and as output, so its bytes
/// beyond a batch's count this many times.
const WEIGHT_OF_EXCESS: usize = 8;

/// How the work of a pass is shared out.
#[derive(Clone, Copy)]
pub(super) struct Crew {
    pub(super) threads: usize,
    pub(super) batch_bytes: usize,
    /// The unwritten deliveries that one batch may have before its worker waits.
    deliveries: usize,
}

impl Crew {
    /// For output of this shape. Where most games are `skimmed`, a batch makes little of it.
    pub(super) fn new(threads: usize, shape: Shape, is_skimmed: bool) -> Crew {
        let share = BYTES_IN_FLIGHT / BATCHES_PER_WORKER / threads.max(1);
        let (batch_bytes, deliveries) = match shape {
            Shape::Stream if is_skimmed => (share.clamp(SMALLEST_BATCH, LARGEST_BATCH), 4),
            Shape::Stream => (share.clamp(SMALLEST_BATCH, LARGEST_BATCH / 2), 4),
            // Each game may be a delivery of pages.
            Shape::Document => (share.clamp(SMALLEST_BATCH, LARGEST_BATCH / 4), 32),
            // A file is work enough for a batch.
            Shape::Picture => (1, 4),
        };
        Crew {
            threads,
            batch_bytes,
            deliveries,
        }
    }

    fn weight(self, load: &Load) -> usize {
        let usual = load.size().min(self.batch_bytes.saturating_add(USUAL_GAME));
        usual.saturating_add((load.size() - usual).saturating_mul(WEIGHT_OF_EXCESS))
    }
}

type NewWorker<'w, 'a, T> = &'w (dyn Fn() -> Worker<'a, T> + Sync);
/// Gives the writer each batch's queue, and hears from it as each is written.
type WriterLink<T> = (Sender<Receiver<Delivery<T>>>, Receiver<()>);

/// `stop_reading` is called once the writer wants no more.
pub(super) fn run<T: Send>(
    tasks: impl Iterator<Item = Task> + Send,
    crew: Crew,
    new_worker: NewWorker<'_, '_, T>,
    receive: Deliver<'_, Delivery<T>>,
    stop_reading: impl Fn(),
) {
    let ((queues_in, queues), (written_in, written)) = (unbounded(), unbounded());
    thread::scope(|scope| {
        let link = (queues_in, written);
        let reader = scope.spawn(move || deal(scope, tasks, crew, new_worker, link));
        // In a panic too.
        let stop = scopeguard::guard((), |()| stop_reading());
        write(queues, written_in, receive);
        drop(stop);
        join(reader).into_iter().for_each(join);
    });
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    (thread.join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// Deals the batches out, and starts a worker only when there is work for one more.
fn deal<'s, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    tasks: impl Iterator<Item = Task>,
    crew: Crew,
    new_worker: NewWorker<'s, '_, T>,
    (queues, written): WriterLink<T>,
) -> Vec<ScopedJoinHandle<'s, ()>> {
    let (dealt_in, dealt) = unbounded::<(Task, Sender<Delivery<T>>)>();
    let (mut workers, mut sizes, mut bytes) = (Vec::new(), VecDeque::new(), 0);
    for task in tasks {
        let size = task.0.as_ref().map_or(0, |load| crew.weight(load));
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
            let dealt = dealt.clone();
            workers.push(scope.spawn(move || {
                let mut worker = new_worker();
                // Once one is no longer wanted, the rest are dropped so that nobody waits on them.
                let mut is_wanted = true;
                for (task, queue) in dealt {
                    is_wanted = is_wanted && worker.work(task, &mut |it| queue.send(it).is_ok());
                }
            }));
        }
        let (queue, deliveries) = bounded(crew.deliveries);
        if queues.send(deliveries).is_err() || dealt_in.send((task, queue)).is_err() {
            break;
        }
    }
    workers
}

fn write<T>(
    queues: Receiver<Receiver<Delivery<T>>>,
    written: Sender<()>,
    receive: Deliver<'_, Delivery<T>>,
) {
    for deliveries in queues {
        let mut is_whole = false;
        let is_wanted = deliveries.into_iter().all(|delivery| {
            is_whole = delivery.ends_batch;
            receive(delivery)
        });
        // A batch that breaks off has lost its worker to a panic.
        if !is_wanted || !is_whole {
            return;
        }
        written.send(()).ok();
    }
}
