//! A file that appears whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use super::cannot_write;
use crate::cli::input::InputGuard;

pub(in crate::cli) struct WholeFile {
    path: PathBuf,
    may_replace: bool,
    file: BufWriter<File>,
    /// `None` while the file has no name at all, so that not even a kill leaves anything behind.
    draft: Option<TempPath>,
}

impl WholeFile {
    pub(super) fn create(
        path: PathBuf,
        may_replace: bool,
        guard: &InputGuard,
    ) -> io::Result<WholeFile> {
        let existing = fs::symlink_metadata(&path).ok();
        if existing.is_some() {
            refuse_input(&path, guard)?;
            if !may_replace {
                return Err(already_exists(&path));
            }
        }
        // Writing through a link is what the shell's `>` would do.
        let path = match existing {
            Some(link) if link.is_symlink() => path.canonicalize().unwrap_or(path),
            _ => path,
        };
        let (file, draft) = draft_beside(&path).map_err(|error| cannot_write(&path, error))?;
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
        let path = self.path.clone();
        self.rename().map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => already_exists(&path),
            _ => cannot_write(&path, error),
        })
    }

    /// Keeps the file as `NAME.partial`, and leaves `NAME` alone.
    pub(super) fn keep_as_partial(mut self, guard: &InputGuard) -> io::Result<PathBuf> {
        self.path.add_extension("partial");
        refuse_input(&self.path, guard)?;
        let path = self.path.clone();
        self.keep().map(|()| path)
    }

    fn rename(self) -> io::Result<()> {
        let (file, path) = (self.file.into_inner()?, &self.path);
        let replaced = fs::metadata(path).ok().filter(|_| self.may_replace);
        if let Some(replaced) = &replaced {
            file.set_permissions(replaced.permissions()).ok();
        }
        let draft = match self.draft {
            Some(draft) => draft,
            None if replaced.is_none() && !path.is_symlink() => return unnamed::link(&file, path),
            None => drafts()
                .make_in(folder_of(path), |name| unnamed::link(&file, name))?
                .into_temp_path(),
        };
        drop(file);
        match self.may_replace {
            true => Ok(draft.persist(path)?),
            false => Ok(draft.persist_noclobber(path)?),
        }
    }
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

fn refuse_input(path: &Path, guard: &InputGuard) -> io::Result<()> {
    match guard.covers(path) {
        true => Err(io::Error::other(format!(
            "{} is an input, and is never overwritten\nwrite to another name",
            path.display()
        ))),
        false => Ok(()),
    }
}

fn already_exists(path: &Path) -> io::Error {
    let name = path.display();
    io::Error::other(format!(
        "{name} already exists\noverwrite it with --force, or choose a name with -o"
    ))
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| *folder != "")
        .unwrap_or(Path::new("."))
}

fn drafts() -> tempfile::Builder<'static, 'static> {
    let mut drafts = tempfile::Builder::new();
    drafts.prefix(".pgnkit-").suffix(".tmp");
    drafts
}

fn draft_beside(path: &Path) -> io::Result<(File, Option<TempPath>)> {
    if let Some(file) = unnamed::create(folder_of(path)) {
        return Ok((file, None));
    }
    // Made by `File`, so that it gets the usual permissions and not those of a secret.
    let (file, draft) = drafts()
        .make_in(folder_of(path), |name| File::create_new(name))?
        .into_parts();
    Ok((file, Some(draft)))
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::{fs::File, io, os::fd::AsRawFd, path::Path};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    fn name(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }

    pub(super) fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666)).ok()?);
        Path::new(&name(&file)).is_symlink().then_some(file)
    }

    pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(
            CWD,
            name(file),
            CWD,
            path,
            AtFlags::SYMLINK_FOLLOW,
        )?)
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use std::{fs::File, io, path::Path};

    pub(super) fn create(_: &Path) -> Option<File> {
        None
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
