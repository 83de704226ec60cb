//! Finds an engine's program.

use std::{
    env,
    path::{Path, PathBuf},
};

use pgnkit_core::UsageError;

/// Where Debian puts engines. Root's `PATH`, and that of many a service, lacks it.
const GAMES: &str = "/usr/games";
const NO_STOCKFISH: &str = "there is no engine to analyse with\n\
    install Stockfish (apt install stockfish, brew install stockfish, or from \
    https://stockfishchess.org/download), or name any UCI engine with --engine";

/// The program of this name or path, or else Stockfish, on `PATH` or in `/usr/games`.
///
/// # Errors
///
/// If there is none. The message says how to get one.
pub fn find_program(named: Option<&Path>) -> Result<PathBuf, UsageError> {
    let name = named.unwrap_or(Path::new("stockfish"));
    let mut folders = Vec::new();
    if name.components().count() == 1 {
        folders.extend(env::var_os("PATH").iter().flat_map(env::split_paths));
        folders.push(GAMES.into());
    }
    // A file in the working folder is run only if the user has named it.
    folders.retain(|folder| folder.is_absolute());
    folders.extend(named.map(|_| ".".into()));
    let paths = folders.iter().map(|folder| folder.join(name));
    let mut spellings =
        paths.flat_map(|path| [path.with_added_extension(env::consts::EXE_EXTENSION), path]);
    spellings.find(|path| path.is_file()).ok_or_else(|| {
        UsageError(named.map_or(NO_STOCKFISH.to_owned(), |name| {
            let name = name.display();
            format!(
                "there is no engine {name}\ngive --engine the path of a program, with no arguments"
            )
        }))
    })
}
