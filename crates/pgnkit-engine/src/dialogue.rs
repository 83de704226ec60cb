//! pgnkit's side of the talk with one UCI engine. The caller carries the lines to and fro.

use std::mem;

use pgnkit_core::Eval;

use crate::{
    Answer, EngineError, Request, Settings,
    message::{Info, Message},
};

/// Set where the engine has them. Only one thread and no book give the same answer each time.
const USUAL_OPTIONS: [(&str, &str); 5] = [
    ("Threads", "1"),
    ("OwnBook", "false"),
    ("UCI_AnalyseMode", "true"),
    // An engine that the caller keeps may have been left with other rules.
    ("UCI_Chess960", "false"),
    ("UCI_Variant", "chess"),
];
/// An engine that takes no notice of the limit on nodes is stopped here, or at four times that.
const DEEPEST: u32 = 256;
const LEAST_NODES_TO_STOP: u64 = 100_000;

/// The talk with one engine. Send [`GREETING`](Self::GREETING), and pass each line that comes back
/// to [`hear`](Self::hear). Once the engine is ready, [`ask`](Self::ask) one thing at a time.
#[derive(Clone, Debug)]
pub struct Dialogue {
    settings: Settings,
    /// The engine's options.
    offered: Vec<String>,
    variants: Vec<String>,
    /// The values of `UCI_Variant` and `UCI_Chess960` now.
    rules: (String, bool),
    state: State,
}

/// What a line from the engine leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// It shows no work. An engine that says only such things for long has hung.
    Nothing,
    /// The search goes on.
    Progress,
    /// These lines must be sent.
    Send(Vec<String>),
    /// The engine has started.
    Ready,
    /// The search is over.
    Answer(Answer),
}

#[derive(Clone, Debug)]
enum State {
    Greeted,
    SettingUp,
    Idle,
    /// With the lines that start the search.
    Clearing(Vec<String>),
    Searching(Search),
}

#[derive(Clone, Debug, Default)]
struct Search {
    /// The last answer from a whole depth, and the last of any kind.
    exact: Option<Answer>,
    latest: Option<Answer>,
    depth: u32,
    nodes: u64,
    is_stopped: bool,
}

impl Dialogue {
    /// The first line to send.
    pub const GREETING: &str = "uci";

    /// A talk that has not begun.
    pub fn new(settings: &Settings) -> Dialogue {
        Dialogue {
            settings: settings.clone(),
            offered: Vec::new(),
            variants: Vec::new(),
            rules: ("chess".to_owned(), false),
            state: State::Greeted,
        }
    }

    /// The lines that begin a search, or `None` if the engine does not play that kind of chess.
    pub fn ask(&mut self, request: &Request) -> Option<Vec<String>> {
        let variant = self.name_of(request.variant)?;
        if request.is_chess960 && !self.offers("UCI_Chess960") {
            return None;
        }
        let (last_variant, was_chess960) =
            mem::replace(&mut self.rules, (variant.clone(), request.is_chess960));
        let mut lines = Vec::new();
        if variant != last_variant {
            lines.push(set("UCI_Variant", &variant));
        }
        if request.is_chess960 != was_chess960 {
            lines.push(set("UCI_Chess960", &request.is_chess960.to_string()));
        }
        // What the engine remembers of other positions would change its answer.
        lines.extend(["ucinewgame", "isready"].map(String::from));

        let list = |word, moves: &[String]| match moves {
            [] => String::new(),
            _ => format!(" {word} {}", moves.join(" ")),
        };
        let (moves, choices) = (list("moves", &request.moves), &request.choices);
        self.state = State::Clearing(vec![
            format!("position fen {}{moves}", request.fen),
            format!(
                "go nodes {}{}",
                self.settings.nodes,
                list("searchmoves", choices)
            ),
        ]);
        Some(lines)
    }

    /// Takes one line from the engine.
    ///
    /// # Errors
    ///
    /// If the engine lacks an option that is to be set, or ends a search with no score.
    pub fn hear(&mut self, line: &str) -> Result<Heard, EngineError> {
        let (heard, next) = match (&mut self.state, Message::read(line)) {
            (State::Greeted, Message::Option(name, values)) => {
                if name.eq_ignore_ascii_case("UCI_Variant") {
                    self.variants = values.into_iter().map(String::from).collect();
                }
                self.offered.push(name);
                return Ok(Heard::Nothing);
            }
            (State::Greeted, Message::UciOk) => (Heard::Send(self.set_up()?), State::SettingUp),
            (State::SettingUp, Message::ReadyOk) => (Heard::Ready, State::Idle),
            (State::Clearing(lines), Message::ReadyOk) => (
                Heard::Send(mem::take(lines)),
                State::Searching(Search::default()),
            ),
            (State::Searching(search), Message::Info(info)) => {
                return Ok(search.follow(info, self.settings.nodes));
            }
            (State::Searching(search), Message::BestMove(best)) => {
                (Heard::Answer(mem::take(search).answer(best)?), State::Idle)
            }
            _ => return Ok(Heard::Nothing),
        };
        self.state = next;
        Ok(heard)
    }

    fn set_up(&self) -> Result<Vec<String>, EngineError> {
        let usual = USUAL_OPTIONS.iter().filter(|(name, _)| self.offers(name));
        let mut lines = Vec::from_iter(usual.map(|(name, value)| set(name, value)));
        for option in &self.settings.options {
            if !self.offers(&option.name) {
                let offered = match &self.offered[..] {
                    [] => "none".to_owned(),
                    names => names.join(", "),
                };
                let name = &option.name;
                return Err(EngineError(format!(
                    "has no option \"{name}\"; it has {offered}"
                )));
            }
            lines.push(set(&option.name, &option.value));
        }
        lines.push("isready".to_owned());
        Ok(lines)
    }

    fn offers(&self, option: &str) -> bool {
        (self.offered.iter()).any(|name| name.eq_ignore_ascii_case(option))
    }

    /// What this engine calls a variant.
    fn name_of(&self, variant: &str) -> Option<String> {
        let alias = match variant {
            "chess" => return Some(variant.to_owned()),
            "antichess" => "giveaway",
            "3check" => "threecheck",
            _ => variant,
        };
        let listed = |name| self.variants.iter().find(|listed| *listed == name);
        listed(variant).or_else(|| listed(alias)).cloned()
    }
}

impl Search {
    fn follow(&mut self, info: Info, limit: u64) -> Heard {
        let reached = (self.depth, self.nodes);
        self.depth = self.depth.max(info.depth.unwrap_or(0));
        self.nodes = self.nodes.max(info.nodes);
        if let Some(score) = info.score {
            let depth = info.depth.or((self.depth > 0).then_some(self.depth));
            let (eval, line) = (Eval { score, depth }, info.line);
            self.latest = Some(Answer { eval, line });
            if !info.is_bound {
                self.exact.clone_from(&self.latest);
            }
        }
        let most = limit.saturating_mul(4).max(LEAST_NODES_TO_STOP);
        if self.is_stopped || (self.depth, self.nodes) == reached {
            Heard::Nothing
        } else if self.nodes > most || self.depth > DEEPEST {
            self.is_stopped = true;
            Heard::Send(vec!["stop".to_owned()])
        } else {
            Heard::Progress
        }
    }

    fn answer(self, best: &str) -> Result<Answer, EngineError> {
        let leads = |answer: &Answer| answer.line.first().is_some_and(|first| first == best);
        let mut answer = (self.exact.filter(leads).or(self.latest)).ok_or_else(|| {
            EngineError(format!("answered \"bestmove {best:.20}\" with no score"))
        })?;
        if !leads(&answer) {
            answer.line = vec![best.to_owned()];
        }
        Ok(answer)
    }
}

/// A button has no value.
fn set(name: &str, value: &str) -> String {
    match value {
        "" => format!("setoption name {name}"),
        _ => format!("setoption name {name} value {value}"),
    }
}
