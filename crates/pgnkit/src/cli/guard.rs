//! Knows the files that a run reads under any of their names, so that none is written over, and
//! keeps the games set aside apart from the output.

use std::{
    collections::HashSet,
    fmt::Display,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::files::{is_regular, names_regular_file};

#[derive(Clone, Default)]
pub(super) struct Guard {
    /// Whether a file may be replaced although pgnkit made up its name.
    pub(super) force: bool,
    inputs: HashSet<Identity>,
    /// Which games are set aside, the name that their file will get, and the file that has it now.
    aside: Vec<(&'static str, PathBuf, Option<Identity>)>,
}

impl Guard {
    pub(super) fn add_input(&mut self, path: &Path) {
        self.inputs.extend(Identity::at(path));
    }

    pub(super) fn add_stdin(&mut self) {
        self.inputs.extend(Identity::of(Handle::stdin()));
    }

    /// `-` is standard output.
    pub(super) fn set_aside(&mut self, games: &'static str, path: &Path) {
        self.aside
            .push((games, full_name(path), Identity::at(path)));
    }

    pub(super) fn allow(&self, path: &Path) -> io::Result<()> {
        self.allow_file(path.display(), path, Identity::at(path))
    }

    /// Standard output may have been sent to an input, as with `>> games.pgn`.
    pub(super) fn allow_stdout(&self) -> io::Result<()> {
        let file = Identity::of(Handle::stdout());
        self.allow_file("what standard output goes to", Path::new("-"), file)
    }

    fn allow_file(
        &self,
        name: impl Display,
        path: &Path,
        file: Option<Identity>,
    ) -> io::Result<()> {
        let mut aside = self.aside.iter();
        let why = if file.is_some_and(|file| self.inputs.contains(&file)) {
            "is an input, and is never overwritten".to_owned()
        } else if let Some((games, ..)) = aside
            .find(|(_, name, own)| (file.is_some() && file == *own) || *name == full_name(path))
        {
            format!("takes the {games}, and cannot take other output too")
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
    let name = folder.map_or(path.to_owned(), |folder| {
        folder.join(path.file_name().unwrap_or_default())
    });
    match cfg!(any(windows, target_os = "macos")) {
        true => name.to_string_lossy().to_lowercase().into(),
        false => name,
    }
}

/// Which regular file a name leads to. A [`Handle`] itself would keep each of them open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Identity(u64);

impl Identity {
    fn at(path: &Path) -> Option<Identity> {
        // Opening a named pipe would wait for its writer.
        names_regular_file(path).then(|| Identity::of(Handle::from_path(path)))?
    }

    fn of(handle: io::Result<Handle>) -> Option<Identity> {
        let handle = handle.ok()?;
        let is_file = is_regular(handle.as_file());
        is_file.then(|| Identity(BuildHasherDefault::<DefaultHasher>::new().hash_one(&handle)))
    }
}
