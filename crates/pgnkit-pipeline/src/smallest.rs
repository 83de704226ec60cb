//! What the smallest WebAssembly module leaves out, so that FEN and JSON load quickly.

use std::io;

use crate::{InputKind, ReadOptions};

/// Where this is false, the linker drops the code behind it.
pub(crate) const IS_WHOLE: bool = !cfg!(feature = "smallest");

/// The npm package knows this refusal by its last words, and turns to a larger module.
pub(crate) fn check(options: &ReadOptions, is_grouped: bool) -> io::Result<()> {
    let (choice, changes) = (&options.choice, &options.changes);
    let is_plain = !is_grouped
        && options.from.is_none_or(|kind| kind == InputKind::Pgn)
        && choice.tests.is_empty()
        && choice.positions.is_empty()
        && choice.materials.is_empty()
        && choice.dedupe.is_none()
        && choice.limit.is_none()
        && changes.set_tags.is_empty()
        && changes.line.is_none()
        && !changes.each_line;
    match IS_WHOLE || is_plain {
        true => Ok(()),
        false => Err(lacking()),
    }
}

pub(crate) fn lacking() -> io::Error {
    io::Error::other("that needs a part of pgnkit which this build lacks")
}
