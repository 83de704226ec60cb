//! The files named on the command line, opened one at a time.

mod archive;
mod zipped;

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::{Stop, progress::Progress};
use crate::{Input, Needs, ReadError};

const STDIN: &str = "-";

pub(super) struct Sources {
    paths: Vec<PathBuf>,
    len: Option<u64>,
}

impl Sources {
    /// Fails at once for a file that is missing, before any work is done on the others.
    pub(super) fn new(files: &[PathBuf], needs: Needs) -> Result<Sources, Stop> {
        let paths = match needs {
            Needs::Nothing => Vec::new(),
            Needs::Games if files.is_empty() && io::stdin().is_terminal() => {
                return Err(Stop::NeedsInput);
            }
            Needs::Games if files.is_empty() => vec![STDIN.into()],
            Needs::Games | Needs::NamedFilesOnly => files.to_vec(),
        };
        let lens: Result<Vec<_>, Stop> = paths.iter().map(|path| len(path)).collect();
        Ok(Sources {
            len: lens?.into_iter().sum(),
            paths,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    /// The bytes in all, unless some input is a pipe.
    pub(super) fn len(&self) -> Option<u64> {
        self.len
    }

    /// What an output is called if the user does not say: `games` for `old/games.pgn.zst`.
    pub(super) fn stem(&self) -> &Path {
        let mut name = match self.paths.first() {
            None => return Path::new("blank"),
            Some(path) if path == STDIN => return Path::new("game"),
            Some(path) => path.as_path(),
        };
        if name.extension().is_some_and(|end| {
            ["zst", "gz", "bz2", "zip"]
                .iter()
                .any(|packed| end.eq_ignore_ascii_case(packed))
        }) {
            name = name.file_stem().map_or(name, Path::new);
        }
        name.file_stem().map_or(name, Path::new)
    }

    pub(super) fn guard(&self) -> InputGuard {
        let reads_stdin = self.paths.iter().any(|path| path == STDIN);
        let named = self.paths.iter().filter(|path| *path != STDIN);
        InputGuard {
            named: named.filter_map(|path| path.canonicalize().ok()).collect(),
            stdin: Handle::stdin().ok().filter(|_| reads_stdin),
        }
    }

    pub(super) fn open<'a>(
        &'a self,
        progress: &'a Progress,
    ) -> impl Iterator<Item = Result<Input<'a>, ReadError>> + Send {
        self.paths.iter().flat_map(|path| {
            let (name, opened) = match path == STDIN {
                true => (
                    "<stdin>".into(),
                    archive::open("<stdin>", io::stdin(), None, progress),
                ),
                false => {
                    let name = path.to_string_lossy();
                    let opened = File::open(path)
                        .and_then(|file| archive::open(&name, file, Some(path), progress));
                    (name, opened)
                }
            };
            opened.unwrap_or_else(|cause| Box::new([Err(ReadError::new(&name, cause))].into_iter()))
        })
    }
}

fn len(path: &Path) -> Result<Option<u64>, Stop> {
    if path == STDIN {
        return Ok(None);
    }
    let name = path.display();
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(Stop::Failed(format!(
            "{name} is a folder\nname the files in it, as in {}",
            path.join("*.pgn").display()
        ))),
        Ok(found) => Ok(found.is_file().then_some(found.len())),
        Err(error) => Err(Stop::Failed(format!("cannot read {name}: {error}"))),
    }
}

/// Knows the inputs under any of their names, so that none is written over.
pub(super) struct InputGuard {
    named: HashSet<PathBuf>,
    stdin: Option<Handle>,
}

impl InputGuard {
    pub(super) fn covers(&self, path: &Path) -> bool {
        let is_stdin = |stdin: &Handle| Handle::from_path(path).is_ok_and(|file| file == *stdin);
        path.is_file()
            && (path
                .canonicalize()
                .is_ok_and(|path| self.named.contains(&path))
                || self.stdin.as_ref().is_some_and(is_stdin))
    }

    /// Whether standard output was sent to an input, as with `>> games.pgn`.
    pub(super) fn covers_stdout(&self) -> bool {
        let is_file = |out: &Handle| out.as_file().metadata().is_ok_and(|found| found.is_file());
        Handle::stdout().ok().filter(is_file).is_some_and(|out| {
            let is_out = |path: &PathBuf| {
                path.is_file() && Handle::from_path(path).is_ok_and(|file| file == out)
            };
            self.stdin.as_ref() == Some(&out) || self.named.iter().any(is_out)
        })
    }
}
