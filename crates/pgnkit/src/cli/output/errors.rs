//! The errors of writing, each with the file's name.

use std::{io, path::Path};

/// The codes for a file that is not shared, is locked, or is mapped into memory.
const HELD_ON_WINDOWS: [i32; 3] = [32, 33, 1224];

/// Adds the name to an error, keeping its kind, by which a closed pipe is known.
pub(super) fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    let why = match error.raw_os_error() {
        Some(code) if cfg!(windows) && HELD_ON_WINDOWS.contains(&code) => {
            "another program has it open\nclose it there, or write to another name".to_owned()
        }
        _ => error.to_string(),
    };
    let name = path.display();
    io::Error::new(error.kind(), format!("cannot write {name}: {why}"))
}

pub(super) fn already_exists(path: &Path) -> io::Error {
    let name = path.display();
    io::Error::other(format!(
        "{name} already exists\noverwrite it with --force, or choose a name with -o"
    ))
}
