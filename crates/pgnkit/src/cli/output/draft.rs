//! A file that is being written beside its place, and does not have its name yet.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use tempfile::TempPath;

use super::{fleeting::Fleeting, place::folder_of};

pub(super) enum Draft {
    /// Not even a kill leaves this behind.
    Fleeting(Fleeting),
    Named(TempPath),
}

impl Draft {
    pub(super) fn beside(path: &Path) -> io::Result<(File, Draft)> {
        if let Some((file, fleeting)) = Fleeting::create(folder_of(path), &names()) {
            return Ok((file, Draft::Fleeting(fleeting)));
        }
        // Made by `File`, so that it gets the usual permissions and not those of a secret.
        let (file, name) = names()
            .make_in(folder_of(path), |name| File::create_new(name))?
            .into_parts();
        Ok((file, Draft::Named(name)))
    }

    /// Fails with [`io::ErrorKind::AlreadyExists`] if the name is taken.
    pub(super) fn name(self, file: &File, path: &Path) -> io::Result<()> {
        match self {
            Draft::Fleeting(fleeting) => fleeting.link(file, path),
            Draft::Named(name) => Ok(name.persist_noclobber(path)?),
        }
    }

    pub(super) fn replace(self, file: &File, path: &Path) -> io::Result<()> {
        let mut name = match self {
            Draft::Named(name) => name,
            Draft::Fleeting(fleeting) => names()
                .make_in(folder_of(path), |name| fleeting.link(file, name))?
                .into_temp_path(),
        };
        // Unlike `persist`, this takes a long path on Windows.
        fs::rename(&name, path).map(|()| name.disable_cleanup(true))
    }
}

fn names() -> tempfile::Builder<'static, 'static> {
    let mut names = tempfile::Builder::new();
    names.prefix(".pgnkit-").suffix(".tmp");
    names
}
