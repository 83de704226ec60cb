//! Standard output as a file, whose every failure is an error.

use std::io;

/// Rust's own handle takes a write to an unwritable descriptor for a success.
#[cfg(unix)]
pub(super) fn stdout() -> io::Result<std::fs::File> {
    use std::os::fd::AsFd;

    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// A Windows console needs Rust's own handle, which speaks UTF-16 to it.
#[cfg(not(unix))]
pub(super) fn stdout() -> io::Result<io::Stdout> {
    Ok(io::stdout())
}
