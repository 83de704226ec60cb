//! Says in plain words why an archive cannot be read.

use std::{
    fmt::Display,
    io::{self, Read},
};

/// A decoder, whose errors mean damage unless they come from the system.
pub(super) struct Decoding<R>(pub(super) R);

impl<R: Read> Read for Decoding<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            // An archive inside another meets the outer one's error.
            let is_explained = error.to_string().starts_with(DAMAGED);
            match error.raw_os_error().is_some() || is_explained {
                true => error,
                false => damaged(error),
            }
        })
    }
}

const DAMAGED: &str = "the archive is truncated or corrupt";

pub(super) fn damaged(cause: impl Display) -> io::Error {
    io::Error::other(format!("{DAMAGED} ({cause})\ndownload or copy it again"))
}

/// For a sound archive of a kind that pgnkit does not unpack.
pub(super) fn unsupported(what: impl Display) -> io::Error {
    io::Error::other(format!(
        "it is {what}\nunpack it with another program; pgnkit opens .zst, .gz, .bz2 and plain .zip"
    ))
}
