//! Knows the files that a run reads under any of their names, so that none is written over, and
//! keeps the rejects apart from the output.

use std::{
    collections::HashSet,
    fmt::Display,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::{Path, PathBuf},
};

use same_file::Handle;

#[derive(Clone, Default)]
pub(super) struct Guard {
    inputs: HashSet<Identity>,
    /// The name that the file of rejects will get, and the file that has it now.
    rejects: Option<(PathBuf, Option<Identity>)>,
    is_stdout_taken: bool,
}

impl Guard {
    pub(super) fn add_input(&mut self, path: &Path) {
        self.inputs.extend(Identity::at(path));
    }

    pub(super) fn add_stdin(&mut self) {
        self.inputs.extend(Identity::of(Handle::stdin()));
    }

    pub(super) fn add_rejects(&mut self, path: &Path) {
        self.rejects = Some((full_name(path), Identity::at(path)));
    }

    pub(super) fn give_stdout_to_rejects(&mut self) {
        self.is_stdout_taken = true;
    }

    pub(super) fn allow(&self, path: &Path) -> io::Result<()> {
        let is_taken = self
            .rejects
            .as_ref()
            .is_some_and(|(name, _)| *name == full_name(path));
        self.allow_file(path.display(), Identity::at(path), is_taken)
    }

    /// Standard output may have been sent to an input, as with `>> games.pgn`.
    pub(super) fn allow_stdout(&self) -> io::Result<()> {
        let file = Identity::of(Handle::stdout());
        self.allow_file("what standard output goes to", file, self.is_stdout_taken)
    }

    fn allow_file(
        &self,
        name: impl Display,
        file: Option<Identity>,
        is_taken: bool,
    ) -> io::Result<()> {
        let rejects = self.rejects.as_ref().and_then(|(_, file)| *file);
        let why = if file.is_some_and(|file| self.inputs.contains(&file)) {
            "is an input, and is never overwritten"
        } else if is_taken || (file.is_some() && file == rejects) {
            "takes the rejects, and cannot take the output too"
        } else {
            return Ok(());
        };
        Err(io::Error::other(format!(
            "{name} {why}\nwrite to another name"
        )))
    }
}

/// One spelling for the name of a file that may not be there yet.
fn full_name(path: &Path) -> PathBuf {
    let folder = Path::new(".").join(path.with_file_name("")).canonicalize();
    folder.map_or(path.to_owned(), |folder| {
        folder.join(path.file_name().unwrap_or_default())
    })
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
