//! What the smallest WebAssembly module leaves out, so that FEN and JSON load quickly.

use std::{error::Error, io, str::FromStr};

use crate::{InputKind, ReadOptions};

/// Where this is false, the linker drops the code behind it.
pub(crate) const IS_WHOLE: bool = !cfg!(feature = "smallest");

/// The npm package knows this refusal by its last words, and turns to a larger module.
pub(crate) const LACKING: &str = "that needs a part of pgnkit which this build lacks";

type Refusal = Box<dyn Error + Send + Sync>;

/// Reads the value of an option that the smallest module lacks.
pub(crate) fn if_whole<T: FromStr<Err: Into<Refusal>>>(text: &str) -> Result<T, Refusal> {
    match IS_WHOLE {
        true => text.parse().map_err(Into::into),
        false => Err(LACKING.into()),
    }
}

/// Refuses the other options that it lacks.
pub(crate) fn check(options: &ReadOptions, is_grouped: bool) -> io::Result<()> {
    let (choice, changes) = (&options.choice, &options.changes);
    let is_plain = !is_grouped
        && options.from.is_none_or(|kind| kind == InputKind::Pgn)
        && choice.dedupe.is_none()
        && choice.limit.is_none()
        && changes.line.is_none()
        && !changes.each_line;
    match IS_WHOLE || is_plain {
        true => Ok(()),
        false => Err(io::Error::other(LACKING)),
    }
}
