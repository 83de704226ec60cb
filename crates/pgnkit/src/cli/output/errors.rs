//! The errors of writing, each with the file's name.

use std::{io, path::Path};

/// Adds the name to an error, keeping its kind, by which a closed pipe is known.
pub(super) fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        format!("cannot write {}: {error}", path.display()),
    )
}

pub(super) fn already_exists(path: &Path) -> io::Error {
    let name = path.display();
    io::Error::other(format!(
        "{name} already exists\noverwrite it with --force, or choose a name with -o"
    ))
}
