//! The engine as a run sees it, which knows only what has been searched, and the talks with the
//! caller's engines, which search the rest between runs.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use pgnkit_engine::{Answer, Dialogue, Engine, EngineError, Heard, Request, Settings};
use wasm_bindgen::prelude::*;

#[derive(Default)]
pub(crate) struct Searches(Mutex<State>);

#[derive(Default)]
struct State {
    /// `None` where the engine does not play that kind of chess.
    answers: HashMap<Request, Option<Answer>>,
    /// A position that several games reach is here for each.
    wanted: VecDeque<Request>,
}

impl Searches {
    pub(crate) fn are_wanted(&self) -> bool {
        !self.state().wanted.is_empty()
    }

    pub(crate) fn answered(&self) -> usize {
        self.state().answers.len()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Engine for Searches {
    /// It ends a run that wants more answers than it has. So the runs double in length, and a
    /// `--limit` that is reached has cost at most twice the searches.
    fn search(&self, requests: &[Request]) -> Result<Vec<Option<Answer>>, EngineError> {
        let State { answers, wanted } = &mut *self.state();
        let mut answer = |request: &Request| {
            let known = answers.get(request);
            wanted.extend(known.is_none().then(|| request.clone()));
            known.cloned().flatten()
        };
        let found = Vec::from_iter(requests.iter().map(&mut answer));
        match wanted.len() > answers.len() {
            true => Err(EngineError("has yet to search".into())),
            false => Ok(found),
        }
    }
}

/// The talk with one engine. Each method gives the lines to send it.
#[wasm_bindgen]
pub struct Talk {
    searches: Arc<Searches>,
    dialogue: Dialogue,
    turn: Turn,
    /// How many milliseconds the engine may go without a sign of work.
    #[wasm_bindgen(readonly)]
    pub patience: f64,
}

enum Turn {
    New,
    Starting,
    Searching(Request),
    Idle,
}

#[wasm_bindgen]
impl Talk {
    /// Puts the engine to work on the wanted searches.
    pub fn resume(&mut self) -> Vec<String> {
        if let Turn::New = self.turn {
            self.turn = Turn::Starting;
            return vec![Dialogue::GREETING.to_owned()];
        }
        self.ask_next()
    }

    /// Takes a line from the engine. It gives no list at all for one that shows no work.
    pub fn hear(&mut self, line: &str) -> Result<Option<Vec<String>>, JsError> {
        let heard = self.dialogue.hear(line);
        let heard = heard.map_err(|error| JsError::new(&error.to_string()))?;
        Ok(match heard {
            Heard::Nothing => None,
            Heard::Progress => Some(Vec::new()),
            Heard::Send(lines) => Some(lines),
            Heard::Ready => Some(self.ask_next()),
            Heard::Answer(answer) => {
                if let Turn::Searching(request) = &self.turn {
                    let answers = &mut self.searches.state().answers;
                    answers.insert(request.clone(), Some(answer));
                }
                Some(self.ask_next())
            }
        })
    }

    /// Whether there is nothing left for this engine to search.
    #[wasm_bindgen(getter, js_name = isIdle)]
    pub fn is_idle(&self) -> bool {
        matches!(self.turn, Turn::Idle)
    }
}

impl Talk {
    pub(crate) fn new(searches: Arc<Searches>, settings: &Settings) -> Talk {
        Talk {
            searches,
            dialogue: Dialogue::new(settings),
            turn: Turn::New,
            patience: settings.patience.as_millis() as f64,
        }
    }

    fn ask_next(&mut self) -> Vec<String> {
        let State { answers, wanted } = &mut *self.searches.state();
        while let Some(request) = wanted.pop_front() {
            if answers.contains_key(&request) {
                continue;
            }
            if let Some(lines) = self.dialogue.ask(&request) {
                self.turn = Turn::Searching(request);
                return lines;
            }
            answers.insert(request, None);
        }
        self.turn = Turn::Idle;
        Vec::new()
    }
}
