//! Carries the dialogue to one process, and notices when that has died or hung.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use crossbeam_channel::RecvTimeoutError;

use super::child::Child;
use crate::{Answer, Dialogue, EngineError, Heard, Request, Settings};

/// No wait is longer, and no more time than two of them is counted at once. So a run that was
/// suspended does not take its engine for hung.
const TICK: Duration = Duration::from_millis(100);
/// An engine may say nothing while it searches. None is slower than this.
const LEAST_NODES_A_SECOND: u64 = 20_000;

pub(super) struct Session {
    child: Child,
    dialogue: Dialogue,
    search_patience: Duration,
}

impl Session {
    pub(super) fn start(
        program: &Path,
        settings: &Settings,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Session, EngineError> {
        let child = Child::spawn(program);
        let silence = Duration::from_secs(settings.nodes / LEAST_NODES_A_SECOND);
        let mut session = Session {
            child: child.map_err(|error| EngineError(format!("cannot be started: {error}")))?,
            dialogue: Dialogue::new(settings),
            search_patience: settings.patience.saturating_add(silence),
        };
        session.child.send(&[Dialogue::GREETING.to_owned()]);
        session.listen(settings.patience, "as a UCI engine does", is_stopped)?;
        Ok(session)
    }

    pub(super) fn search(
        &mut self,
        request: &Request,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Option<Answer>, EngineError> {
        let Some(lines) = self.dialogue.ask(request) else {
            return Ok(None);
        };
        self.child.send(&lines);
        self.listen(self.search_patience, "in a search", is_stopped)
    }

    /// Until the engine is ready, or has answered.
    fn listen(
        &mut self,
        patience: Duration,
        how: &str,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Option<Answer>, EngineError> {
        let (mut waited, mut last_words) = (Duration::ZERO, String::new());
        let mut tick = Instant::now();
        let fault = loop {
            match self.child.lines.recv_timeout(TICK) {
                Ok(line) => match self.dialogue.hear(&line)? {
                    Heard::Ready => return Ok(None),
                    Heard::Answer(answer) => return Ok(Some(answer)),
                    Heard::Progress => waited = Duration::ZERO,
                    Heard::Send(lines) => self.child.send(&lines),
                    Heard::Nothing if line.trim().is_empty() => {}
                    Heard::Nothing => last_words = line,
                },
                Err(RecvTimeoutError::Timeout) if !self.child.has_ended() => {}
                Err(_) => break format!("has died ({})", self.child.end()),
            }
            waited += tick.elapsed().min(TICK * 2);
            tick = Instant::now();
            if is_stopped() {
                return Err(stopped());
            } else if waited > patience {
                break format!("did not answer {how}, for {} seconds", patience.as_secs());
            }
        };
        Err(EngineError(match last_words.trim() {
            "" => fault,
            words => format!("{fault}; it last said \"{words:.200}\""),
        }))
    }
}

pub(super) fn stopped() -> EngineError {
    EngineError("was stopped".to_owned())
}
