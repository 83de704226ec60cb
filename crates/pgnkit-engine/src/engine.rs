//! What an engine is asked, and what it answers.

use std::{error, fmt, sync::Arc};

use pgnkit_core::{Eval, printable};

/// Anything that searches positions. Equal requests must get equal answers, in any order.
pub trait Engine: Send + Sync {
    /// An answer for each request, or `None` where the engine does not play that kind of chess.
    ///
    /// # Errors
    ///
    /// If the engine dies, hangs or answers nonsense.
    fn search(&self, requests: &[Request]) -> Result<Vec<Option<Answer>>, EngineError>;
}

impl fmt::Debug for dyn Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Engine")
    }
}

/// A position to search. It can arise in play, and has a legal move. Moves are in UCI notation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Request {
    /// The value of `UCI_Variant`, such as `chess` or `atomic`.
    pub variant: &'static str,
    /// Whether the king castles by taking its rook.
    pub is_chess960: bool,
    /// An earlier position, so that the engine sees repetitions.
    pub fen: String,
    /// The moves from there.
    pub moves: Vec<String>,
    /// The moves to choose from. With none, any will do.
    pub choices: Vec<String>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// From the side that is to move, as UCI gives it.
    pub eval: Eval,
    /// The best move, and the play that the engine expects after it.
    pub line: Vec<String>,
}

/// What an engine did wrong, as the rest of a sentence that starts with its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineError(pub String);

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}

impl error::Error for EngineError {}

/// How a caller follows the searches, and ends them early. The default does neither.
#[derive(Clone)]
pub struct Watch {
    /// Called for each position that has been searched.
    pub on_searched: Arc<dyn Fn(&Request) + Send + Sync>,
    /// Asked ten times a second. Once it says so, every search fails.
    pub is_stopped: Arc<dyn Fn() -> bool + Send + Sync>,
}

impl Default for Watch {
    fn default() -> Watch {
        Watch {
            on_searched: Arc::new(|_| {}),
            is_stopped: Arc::new(|| false),
        }
    }
}
