//! A scratch folder to run pgnkit in.

use std::{
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Games whose `Round` tags count from 1.
pub(crate) fn games(count: usize) -> String {
    let game = |round| format!("[Round \"{round}\"]\n[White \"Anna\"]\n\n1. e4 e5 2. Nf3 *\n\n");
    (1..=count).map(game).collect()
}

pub(crate) struct Scratch(TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: String::from_utf8_lossy(&output.stdout).into_owned(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Checks the exit code, and that standard error says something.
    #[track_caller]
    pub(crate) fn ends(self, code: i32, saying: &str) -> Run {
        assert!(self.code == code && self.err.contains(saying), "{self:?}");
        self
    }
}

impl Scratch {
    pub(crate) fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub(crate) fn with(name: &str, content: impl AsRef<[u8]>) -> Scratch {
        let scratch = Scratch::new();
        scratch.write(name, content);
        scratch
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    /// The names in a folder, sorted.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pgnkit"));
        command
            .args(args.split(' '))
            .current_dir(self.0.path())
            .env("NO_COLOR", "1");
        command
    }

    pub(crate) fn run(&self, args: &str) -> Run {
        self.feed(args, b"")
    }

    pub(crate) fn feed(&self, args: &str, input: &[u8]) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin
            .write_all(input)
            .and_then(|()| stdin.rewind())
            .unwrap();
        Run::of(self.command(args).stdin(stdin))
    }

    /// Runs a line of `sh`, for its redirections.
    #[cfg(unix)]
    pub(crate) fn shell(&self, line: &str) -> Run {
        let script = format!("pgnkit() {{ \"$0\" \"$@\"; }}; {line}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_pgnkit")]);
        Run::of(shell.current_dir(self.0.path()))
    }
}
