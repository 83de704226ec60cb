//! pest as its generated parsers see it, but without the index of lines.
//!
//! After a parse, pest lists the lines up to its last token, a character at a time. That was a sixth
//! of the time to read a dump, and nothing here asks pest for a line. There is no switch, so the
//! crate's root goes by the name `pest`, and [`state`] ends a long parse with a token at its start.

pub(crate) use pest_itself::{Atomicity, ParseResult, Parser, ParserState, error, iterators};

/// A shorter text is quicker to index than a second parser is to make.
const SHORT_BYTES: usize = 256;

/// The rules of one grammar.
pub(crate) trait Rules: pest_itself::RuleType {
    /// The rule of the empty token that may follow the entry point's; `None` for no such token.
    const TRAILER: Option<Self>;
}

type State<'i, R> = Box<ParserState<'i, R>>;

/// Runs an entry point.
pub(crate) fn state<'i, R: Rules>(
    text: &'i str,
    entry: impl FnOnce(State<'i, R>) -> ParseResult<State<'i, R>>,
) -> Result<iterators::Pairs<'i, R>, error::Error<R>> {
    pest_itself::state(text, |start| {
        let parsed = entry(start)?;
        match R::TRAILER {
            // Looking ahead from the start is the one way back to it that keeps the tokens.
            Some(trailer) if parsed.position().pos() > SHORT_BYTES => ParserState::new(text)
                .lookahead(true, |_| Ok(parsed))?
                .rule(trailer, Ok),
            _ => Ok(parsed),
        }
    })
}
