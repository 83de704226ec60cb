//! Runs an engine's program, a process for each core.

mod child;
mod find;
mod session;
mod warden;

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use crossbeam_channel::{Receiver, Sender, unbounded};

pub use self::find::find_program;
use self::session::Session;
use crate::{Answer, Engine, EngineError, Request, Settings, Watch};

/// Processes of one UCI program, which share out the positions of every search.
///
/// Each starts when there is work for it, and all have ended once this is dropped. On Unix they
/// end with this process too, however it does.
pub struct Processes {
    /// `None` only while it is dropped.
    queue: Option<Sender<Task>>,
    runners: Vec<JoinHandle<()>>,
}

type Reply = Result<Option<Answer>, EngineError>;

struct Task {
    index: usize,
    request: Request,
    replies: Sender<(usize, Reply)>,
    /// Another position of the same search has failed.
    is_void: Arc<AtomicBool>,
}

struct Shared {
    program: PathBuf,
    settings: Settings,
    watch: Watch,
    /// A program that did not start is not waited for again.
    failed_start: OnceLock<EngineError>,
}

impl Processes {
    /// Up to `count` processes of the program.
    pub fn new(program: &Path, settings: Settings, count: usize, watch: Watch) -> Processes {
        let shared = Arc::new(Shared {
            program: program.to_owned(),
            settings,
            watch,
            failed_start: OnceLock::new(),
        });
        let (queue, tasks) = unbounded();
        let spawn = |_| {
            let (shared, tasks) = (Arc::clone(&shared), tasks.clone());
            thread::spawn(move || shared.serve(tasks))
        };
        Processes {
            runners: (0..count.max(1)).map(spawn).collect(),
            queue: Some(queue),
        }
    }
}

impl Engine for Processes {
    fn search(&self, requests: &[Request]) -> Result<Vec<Option<Answer>>, EngineError> {
        let ((replies, replied), is_void) = (unbounded(), Arc::<AtomicBool>::default());
        for (index, request) in requests.iter().cloned().enumerate() {
            let task = Task {
                index,
                request,
                replies: replies.clone(),
                is_void: Arc::clone(&is_void),
            };
            if let Some(queue) = &self.queue {
                queue.send(task).ok();
            }
        }
        drop(replies);
        let mut answers = vec![None; requests.len()];
        for _ in requests {
            let (index, reply) = replied.recv().expect("each task gets its reply");
            answers[index] = reply.inspect_err(|_| is_void.store(true, Relaxed))?;
        }
        Ok(answers)
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.queue = None;
        self.runners.drain(..).for_each(|runner| _ = runner.join());
    }
}

impl Shared {
    fn serve(&self, tasks: Receiver<Task>) {
        let mut session = None;
        for task in tasks {
            let is_stopped = || task.is_void.load(Relaxed) || (self.watch.is_stopped)();
            let reply = self.answer(&mut session, &task.request, &is_stopped);
            if reply.is_ok() {
                (self.watch.on_searched)(&task.request);
            }
            task.replies.send((task.index, reply)).ok();
        }
    }

    /// A process that fails is ended. The next task gets a new one, so the games before are whole.
    fn answer(
        &self,
        slot: &mut Option<Session>,
        request: &Request,
        is_stopped: &dyn Fn() -> bool,
    ) -> Reply {
        if let Some(error) = self.failed_start.get() {
            return Err(error.clone());
        } else if is_stopped() {
            return Err(session::stopped());
        }
        let start = || {
            Session::start(&self.program, &self.settings, is_stopped).inspect_err(|error| {
                if !is_stopped() {
                    self.failed_start.get_or_init(|| error.clone());
                }
            })
        };
        let mut session = slot.take().map_or_else(start, Ok)?;
        let answer = session.search(request, is_stopped)?;
        *slot = Some(session);
        Ok(answer)
    }
}
