//! The files named on the command line, opened one at a time.

mod damage;
mod frames;
mod given;
mod members;
mod pipe;
mod unpack;
mod zipped;

use std::{
    fs::{self, File},
    io::{self, IsTerminal},
    iter,
    path::Path,
};

use same_file::Handle;

pub use self::given::{Given, Opened};
use self::{
    pipe::Pipe,
    unpack::{Contents, Stream},
    zipped::{Inputs, only, or_failed},
};
use super::{
    args::InputArgs,
    files::{is_device, is_regular, names_regular_file},
    guard::Guard,
    packing::Packing,
    progress::Progress,
};
use crate::{Input, Needs, UsageError};

enum Source {
    Stdin,
    Fen(String),
    Given(Given),
}

pub(super) struct Sources {
    sources: Vec<Source>,
    /// The bytes in all, unless some input is a pipe.
    pub(super) len: Option<u64>,
    threads: usize,
}

impl Sources {
    /// Fails at once for a file that is missing, before any work is done on the others. `None` if
    /// no file is named, and nobody means to type games into a terminal.
    pub(super) fn new(args: &InputArgs, needs: Needs) -> Result<Option<Sources>, UsageError> {
        let files = args.files.iter().map(|path| match path == "-" {
            true => Source::Stdin,
            false => Source::Given(Given::Path(path.clone())),
        });
        let mut all = Sources::with_fens(files, args, needs);
        if needs == Needs::Games && all.is_empty() {
            if io::stdin().is_terminal() {
                return Ok(None);
            }
            all.sources.push(Source::Stdin);
        }
        let lens: Result<Vec<_>, _> = all.sources.iter().map(Source::len).collect();
        all.len = lens?.into_iter().sum();
        Ok(Some(all))
    }

    pub(super) fn given(given: Vec<Given>, args: &InputArgs, needs: Needs) -> Sources {
        Sources::with_fens(given.into_iter().map(Source::Given), args, needs)
    }

    /// One file, apart from those of the run.
    pub(super) fn of_file(path: &Path) -> Sources {
        Sources {
            sources: vec![Source::Given(Given::Path(path.to_owned()))],
            len: None,
            threads: 1,
        }
    }

    fn with_fens(named: impl Iterator<Item = Source>, args: &InputArgs, needs: Needs) -> Sources {
        let all = named.chain(args.fens.iter().cloned().map(Source::Fen));
        Sources {
            sources: all.filter(|_| needs != Needs::Nothing).collect(),
            len: None,
            threads: args.threads(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sources.is_empty()
    }

    /// What an output is called if the user does not say: `games` for `old/games.pgn.zst`.
    pub(super) fn stem(&self) -> &Path {
        let path = match self.sources.first() {
            None => return Path::new("blank"),
            Some(Source::Fen(_)) => return Path::new("position"),
            Some(Source::Given(Given::Path(path))) => path,
            Some(_) => return Path::new("game"),
        };
        let name = match is_named_zip(path) {
            true => path.file_stem().map_or(&**path, Path::new),
            false => Packing::split(path).0,
        };
        name.file_stem().map_or(name, Path::new)
    }

    pub(super) fn guard(&self) -> Guard {
        let mut guard = Guard::default();
        for source in &self.sources {
            match source {
                Source::Stdin => guard.add_stdin(),
                Source::Given(given) => given.files().iter().for_each(|it| guard.add_input(it)),
                Source::Fen(_) => {}
            }
        }
        guard
    }

    pub(super) fn open<'a>(self, progress: Progress) -> Inputs<'a> {
        Box::new(self.sources.into_iter().flat_map(move |source| {
            let name = match &source {
                Source::Stdin => "<stdin>".into(),
                Source::Fen(_) => "--fen".into(),
                Source::Given(Given::Path(path)) => path.display().to_string(),
                Source::Given(Given::Stream { name, .. }) => name.clone(),
            };
            or_failed(&name, source.inputs(&name, progress.clone(), self.threads))
        }))
    }
}

fn piped<'a>(
    name: &str,
    open: impl FnOnce() -> io::Result<Contents> + Send + 'static,
) -> Inputs<'a> {
    let ((pipe, zip), name) = (Pipe::new(open), name.to_owned());
    let text = only(Input::live(&name, pipe));
    let members = iter::once_with(move || {
        let archive = zip.try_recv().ok()?;
        Some(or_failed(&name, zipped::stored(&name, archive, 1)))
    });
    Box::new(text.chain(members.flatten().flatten()))
}

fn stdin_is_file() -> bool {
    Handle::stdin().is_ok_and(|stdin| is_regular(stdin.as_file()))
}

impl Source {
    /// One, or any number for a zip.
    fn inputs<'a>(self, name: &str, progress: Progress, threads: usize) -> io::Result<Inputs<'a>> {
        let bytes: Stream = match self {
            Source::Fen(fen) => return Ok(only(Input::new(name, io::Cursor::new(fen + "\n")))),
            Source::Stdin if stdin_is_file() => Box::new(io::stdin()),
            Source::Stdin => {
                let open = move || unpack::open(progress.watch(io::stdin()), threads);
                return Ok(piped(name, open));
            }
            Source::Given(Given::Stream { open, .. }) => match open()? {
                Opened::Bytes(bytes) => bytes,
                Opened::Text(text) => return Ok(only(Input::utf8(name, progress.watch(text)))),
                Opened::Games(games) => return Ok(only(Input::games(name, games))),
            },
            Source::Given(Given::Path(path)) if !names_regular_file(&path) => {
                let open = move || unpack::open(progress.watch(File::open(path)?), threads);
                return Ok(piped(name, open));
            }
            Source::Given(Given::Path(path)) => {
                let file = File::open(&path)?;
                if zipped::is_zip(&file, is_named_zip(&path))? {
                    return zipped::open(name, file, progress, 1);
                }
                Box::new(file)
            }
        };
        match unpack::open(progress.watch(bytes), threads)? {
            Contents::Text(text) => Ok(only(Input::new(name, text))),
            Contents::Zip(archive) => zipped::stored(name, archive, 1),
        }
    }

    fn len(&self) -> Result<Option<u64>, UsageError> {
        let path = match self {
            Source::Fen(_) => return Ok(Some(0)),
            Source::Given(Given::Path(path)) if !is_device(path) => path,
            _ => return Ok(None),
        };
        let name = path.display();
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(UsageError(format!(
                "{name} is a folder\nname the files in it, as in {}",
                path.join("*.pgn").display()
            ))),
            Ok(found) => Ok(found.is_file().then_some(found.len())),
            Err(error) => Err(UsageError(format!("cannot read {name}: {error}"))),
        }
    }
}

fn is_named_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("zip"))
}
