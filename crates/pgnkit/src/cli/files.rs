//! Tells regular files from pipes and devices, which Windows also describes as files.

use std::{
    fs::File,
    path::{self, Component, Path, Prefix},
};

/// Whether Windows takes a name for a device or a pipe, such as `NUL` or `\\.\pipe\games`.
pub(super) fn is_device(path: &Path) -> bool {
    let is_device = |path: &Path| match path.components().next() {
        // `\\.\C:\games.pgn` is a file.
        Some(Component::Prefix(start)) => {
            matches!(start.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
        }
        _ => false,
    };
    cfg!(windows) && path::absolute(path).is_ok_and(|path| is_device(&path))
}

pub(super) fn names_regular_file(path: &Path) -> bool {
    !is_device(path) && path.is_file()
}

pub(super) fn is_regular(file: &File) -> bool {
    #[cfg(windows)]
    if !winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk()) {
        return false;
    }
    file.metadata().is_ok_and(|found| found.is_file())
}
