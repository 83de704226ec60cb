//! A file that is being written beside its place, and does not have its name yet.

use std::{fs::File, io, path::Path};

use tempfile::TempPath;

use super::place::folder_of;

pub(super) struct Draft {
    /// `None` while the file has no name at all, so that not even a kill leaves anything behind.
    name: Option<TempPath>,
}

impl Draft {
    pub(super) fn beside(path: &Path) -> io::Result<(File, Draft)> {
        if let Some(file) = unnamed::create(folder_of(path)) {
            return Ok((file, Draft { name: None }));
        }
        // Made by `File`, so that it gets the usual permissions and not those of a secret.
        let (file, name) = names()
            .make_in(folder_of(path), |name| File::create_new(name))?
            .into_parts();
        Ok((file, Draft { name: Some(name) }))
    }

    /// Fails with [`io::ErrorKind::AlreadyExists`] if the name is taken.
    pub(super) fn name(&mut self, file: &File, path: &Path) -> io::Result<()> {
        let Some(name) = self.name.take() else {
            return unnamed::link(file, path);
        };
        name.persist_noclobber(path).map_err(|failure| {
            self.name = Some(failure.path);
            failure.error
        })
    }

    pub(super) fn replace(self, file: File, path: &Path) -> io::Result<()> {
        let name = match self.name {
            Some(name) => name,
            None => names()
                .make_in(folder_of(path), |name| unnamed::link(&file, name))?
                .into_temp_path(),
        };
        drop(file);
        Ok(name.persist(path)?)
    }
}

fn names() -> tempfile::Builder<'static, 'static> {
    let mut names = tempfile::Builder::new();
    names.prefix(".pgnkit-").suffix(".tmp");
    names
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::{fs::File, io, os::fd::AsRawFd, path::Path};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    fn name(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }

    pub(super) fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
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
