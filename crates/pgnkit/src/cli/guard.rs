//! Knows the files that a run reads under any of their names, so that none is written over.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::Path,
};

use same_file::Handle;

#[derive(Clone, Default)]
pub(super) struct Guard {
    inputs: HashSet<Identity>,
}

impl Guard {
    pub(super) fn add_input(&mut self, path: &Path) {
        self.inputs.extend(Identity::at(path));
    }

    pub(super) fn add_stdin(&mut self) {
        self.inputs.extend(Identity::of(Handle::stdin()));
    }

    pub(super) fn allow(&self, path: &Path) -> io::Result<()> {
        self.allow_file(path, Identity::at(path))
    }

    /// Standard output may have been sent to an input, as with `>> games.pgn`.
    pub(super) fn allow_stdout(&self) -> io::Result<()> {
        let name = Path::new("the file that standard output goes to");
        self.allow_file(name, Identity::of(Handle::stdout()))
    }

    fn allow_file(&self, name: &Path, file: Option<Identity>) -> io::Result<()> {
        match file.is_some_and(|file| self.inputs.contains(&file)) {
            true => Err(io::Error::other(format!(
                "{} is an input, and is never overwritten\nwrite to another name",
                name.display()
            ))),
            false => Ok(()),
        }
    }
}

/// Which regular file a name leads to. A [`Handle`] itself would keep each of them open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Identity(u64);

impl Identity {
    fn at(path: &Path) -> Option<Identity> {
        // Opening a named pipe would wait for its writer.
        path.is_file()
            .then(|| Identity::of(Handle::from_path(path)))?
    }

    fn of(handle: io::Result<Handle>) -> Option<Identity> {
        let handle = handle.ok()?;
        let is_file = handle.as_file().metadata().ok()?.is_file();
        is_file.then(|| Identity(BuildHasherDefault::<DefaultHasher>::new().hash_one(&handle)))
    }
}
