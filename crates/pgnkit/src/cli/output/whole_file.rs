//! A file that appears whole or not at all.

use std::{
    fs::{self, File, Metadata, OpenOptions},
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use super::{
    draft::Draft,
    errors::{already_exists, cannot_write},
    place::Place,
};
use crate::cli::guard::Guard;

pub(in crate::cli) struct WholeFile {
    /// With its links followed.
    path: PathBuf,
    may_replace: bool,
    file: BufWriter<File>,
    draft: Draft,
}

impl WholeFile {
    pub(super) fn create(path: &Path, may_replace: bool, guard: &Guard) -> io::Result<WholeFile> {
        let path = claim(path, may_replace, guard)?;
        let (file, draft) = Draft::beside(&path).map_err(|error| cannot_write(&path, error))?;
        Ok(WholeFile {
            path,
            may_replace,
            file: BufWriter::with_capacity(32 << 10, file),
            draft,
        })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn keep(mut self) -> io::Result<()> {
        self.flush()?;
        let (file, path) = (self.file.into_inner()?, &self.path);
        let kept = match fs::metadata(path) {
            Ok(old) if self.may_replace => replace(&old, file, self.draft, path),
            _ => self.draft.name(&file, path),
        };
        kept.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => already_exists(path),
            _ => cannot_write(path, error),
        })
    }

    /// Keeps the file as `NAME.partial`, and leaves `NAME` alone. That name is made up, so where it
    /// is taken and may not be replaced, `NAME.2.partial` is next.
    pub(super) fn keep_as_partial(mut self, guard: &Guard) -> io::Result<PathBuf> {
        let mut partial = self.path.with_added_extension("partial");
        let is_plain_file = |path: &Path| path.is_file() && !path.is_symlink();
        self.may_replace =
            guard.force && is_plain_file(&partial) && claim(&partial, true, guard).is_ok();
        let mut number = 1;
        while !self.may_replace && fs::symlink_metadata(&partial).is_ok() {
            number += 1;
            partial = (self.path.with_added_extension(number.to_string()))
                .with_added_extension("partial");
        }
        self.path.clone_from(&partial);
        self.keep().map(|()| partial)
    }
}

/// Checks that a name may be written, and gives the file that it leads to.
pub(super) fn claim(path: &Path, may_replace: bool, guard: &Guard) -> io::Result<PathBuf> {
    guard.allow(path)?;
    if fs::symlink_metadata(path).is_err() {
        return Ok(path.to_owned());
    } else if !may_replace {
        return Err(already_exists(path));
    }
    let writable = || {
        let Place::File(target) = Place::of(path)? else {
            return Err(io::Error::other("it is not a regular file"));
        };
        // Renaming would ask only the folder's leave, and not even that of root.
        match fs::metadata(&target) {
            Ok(old) if old.permissions().readonly() => Err(io::Error::other(
                "it is read-only\nmake it writable, or write to another name",
            )),
            Ok(_) => OpenOptions::new().write(true).open(&target).map(|_| target),
            Err(_) => guard.allow(&target).map(|()| target),
        }
    };
    writable().map_err(|error| cannot_write(path, error))
}

/// Only the contents change. Where a new file could not pass for the old, they are copied into it.
fn replace(old: &Metadata, mut file: File, draft: Draft, path: &Path) -> io::Result<()> {
    if pass_for(old, &file) {
        match draft.replace(&file, path) {
            // Windows renames nothing over a file that is open, though its reader may allow writing.
            Err(error) if cfg!(windows) && error.kind() != io::ErrorKind::StorageFull => {}
            renamed => return renamed,
        }
    }
    file.rewind()?;
    io::copy(&mut file, &mut File::create(path)?).map(drop)
}

/// Gives a file the owner and permissions of the old one, if that is all there is to it.
#[cfg(unix)]
fn pass_for(old: &Metadata, file: &File) -> bool {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    let without_set_id = fs::Permissions::from_mode(old.mode() & 0o777);
    let is_alike = |new: Metadata| (new.uid(), new.gid()) == (old.uid(), old.gid());
    // Some file systems have neither owners nor permissions to set.
    fchown(file, Some(old.uid()), Some(old.gid())).ok();
    file.set_permissions(without_set_id).ok();
    old.nlink() == 1 && file.metadata().is_ok_and(is_alike)
}

#[cfg(not(unix))]
fn pass_for(_: &Metadata, _: &File) -> bool {
    true
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file
            .write(bytes)
            .map_err(|error| cannot_write(&self.path, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file
            .flush()
            .map_err(|error| cannot_write(&self.path, error))
    }
}
