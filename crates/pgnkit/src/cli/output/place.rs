//! Follows a name to what writing to it would reach, as the shell's `>` does.

use std::{
    fs::{self, File, OpenOptions},
    io,
    path::{Path, PathBuf},
};

use crate::cli::files::is_device;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub(super) enum Place {
    /// A regular file, or the name that a new one would get.
    File(PathBuf),
    /// Something that the caller holds open, such as `/dev/stdout` or `/dev/fd/3`.
    Descriptor(PathBuf),
    /// A device, a named pipe or a folder.
    Special,
}

impl Place {
    pub(super) fn of(path: &Path) -> io::Result<Place> {
        if is_device(path) {
            return Ok(Place::Special);
        }
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            let Ok(found) = fs::symlink_metadata(&path) else {
                return Ok(Place::File(path));
            };
            if lists_descriptors(folder_of(&path)) {
                return Ok(Place::Descriptor(path));
            } else if found.is_file() {
                return Ok(Place::File(path));
            } else if !found.is_symlink() {
                return Ok(Place::Special);
            }
            path = path.with_file_name("").join(fs::read_link(&path)?);
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

fn lists_descriptors(folder: &Path) -> bool {
    folder.canonicalize().is_ok_and(|folder| {
        folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
    })
}

/// Linux opens the file behind a descriptor afresh, so this takes care to keep what is in it.
pub(super) fn open_descriptor(path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;

        // A copy shares its place in the file with whatever the caller writes next.
        if path.ends_with("1") {
            return Ok(io::stdout().as_fd().try_clone_to_owned()?.into());
        } else if path.ends_with("2") {
            return Ok(io::stderr().as_fd().try_clone_to_owned()?.into());
        }
    }
    match fs::symlink_metadata(path)?.permissions().readonly() {
        true => Err(io::Error::other("it is open only for reading")),
        false => OpenOptions::new().append(true).open(path),
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| *folder != "")
        .unwrap_or(Path::new("."))
}
