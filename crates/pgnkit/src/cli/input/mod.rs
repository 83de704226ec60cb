//! The files named on the command line, opened one at a time.

mod damage;
mod frames;
mod given;
mod members;
mod notes;
mod pipe;
mod unpack;
mod zipped;

use std::{
    fs::{self, File},
    io::{self, IsTerminal},
    iter,
    path::{Path, PathBuf},
    sync::Mutex,
};

use same_file::Handle;

pub use self::given::{Given, Opened};
use self::{
    given::Open,
    notes::Notes,
    pipe::Pipe,
    unpack::{Contents, Stream},
    zipped::Inputs,
};
use super::{
    args::InputArgs,
    files::{is_device, is_regular, names_regular_file},
    guard::Guard,
    outcome::Stop,
    packing::Packing,
    progress::Progress,
};
use crate::{Input, Needs, ReadError};

enum Source {
    Stdin,
    File(PathBuf),
    Fen(String),
    Stream {
        name: String,
        files: Vec<PathBuf>,
        /// `None` once it is opened.
        open: Mutex<Option<Open>>,
    },
}

pub(super) struct Sources {
    sources: Vec<Source>,
    len: Option<u64>,
    notes: Notes,
    threads: usize,
}

impl Sources {
    /// Fails at once for a file that is missing, before any work is done on the others.
    pub(super) fn new(args: &InputArgs, needs: Needs) -> Result<Sources, Stop> {
        let files = args.files.iter().map(|path| match path == "-" {
            true => Source::Stdin,
            false => Source::File(path.clone()),
        });
        let named = Vec::from_iter(files.chain(args.fens.iter().cloned().map(Source::Fen)));
        let sources = match needs {
            Needs::Nothing => Vec::new(),
            Needs::Games if named.is_empty() && io::stdin().is_terminal() => {
                return Err(Stop::NeedsInput);
            }
            Needs::Games if named.is_empty() => vec![Source::Stdin],
            Needs::Games | Needs::NamedFilesOnly => named,
        };
        let lens: Result<Vec<_>, Stop> = sources.iter().map(Source::len).collect();
        let len = lens?.into_iter().sum();
        Ok(Sources::of(sources, len, args.threads()))
    }

    /// These, and the positions of `--fen`.
    pub(super) fn given(given: Vec<Given>, args: &InputArgs, needs: Needs) -> Sources {
        let given = given.into_iter().map(|given| match given {
            Given::Path(path) => Source::File(path),
            Given::Stream { name, files, open } => Source::Stream {
                name,
                files,
                open: Mutex::new(Some(open)),
            },
        });
        let all = given.chain(args.fens.iter().cloned().map(Source::Fen));
        let sources = all.filter(|_| needs != Needs::Nothing).collect();
        Sources::of(sources, None, args.threads())
    }

    /// One file, apart from those of the run.
    pub(super) fn of_file(path: &Path) -> Sources {
        Sources::of(vec![Source::File(path.to_owned())], None, 1)
    }

    fn of(sources: Vec<Source>, len: Option<u64>, threads: usize) -> Sources {
        Sources {
            sources,
            len,
            notes: Notes::default(),
            threads,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sources.is_empty()
    }

    /// What was passed over in them, once they have been read.
    pub(super) fn notes(&self) -> Vec<String> {
        self.notes.take()
    }

    /// The bytes in all, unless some input is a pipe.
    pub(super) fn len(&self) -> Option<u64> {
        self.len
    }

    /// What an output is called if the user does not say: `games` for `old/games.pgn.zst`.
    pub(super) fn stem(&self) -> &Path {
        let path = match self.sources.first() {
            None => return Path::new("blank"),
            Some(Source::Stdin | Source::Stream { .. }) => return Path::new("game"),
            Some(Source::Fen(_)) => return Path::new("position"),
            Some(Source::File(path)) => path,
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
                Source::File(path) => guard.add_input(path),
                Source::Stream { files, .. } => files.iter().for_each(|path| guard.add_input(path)),
                Source::Fen(_) => {}
            }
        }
        guard
    }

    pub(super) fn open<'a>(
        &'a self,
        progress: &'a Progress,
    ) -> impl Iterator<Item = Result<Input<'a>, ReadError>> + Send {
        self.sources.iter().flat_map(move |source| {
            let name = match source {
                Source::Stdin => "<stdin>".into(),
                Source::File(path) => path.to_string_lossy(),
                Source::Fen(_) => "--fen".into(),
                Source::Stream { name, .. } => name.into(),
            };
            self.inputs(source, &name, progress)
                .unwrap_or_else(|cause| failed(&name, cause))
        })
    }

    /// The inputs in a source: one, or any number for a zip.
    fn inputs<'a>(
        &'a self,
        source: &Source,
        name: &str,
        progress: &Progress,
    ) -> io::Result<Inputs<'a>> {
        let (watcher, threads) = (progress.clone(), self.threads);
        let contents = match source {
            Source::Fen(fen) => Contents::Text(Box::new(io::Cursor::new(format!("{fen}\n")))),
            Source::Stream { open, .. } => {
                let open = open.lock().ok().and_then(|mut open| open.take());
                match open.ok_or(io::ErrorKind::NotFound)?()? {
                    Opened::Bytes(bytes) => unpack::open(progress.watch(bytes), threads)?,
                    Opened::Text(text) => return Ok(only(Input::utf8(name, progress.watch(text)))),
                    Opened::Games(games) => return Ok(only(Input::games(name, games))),
                }
            }
            Source::Stdin if !stdin_is_file() => {
                return Ok(self.piped(name, move || {
                    unpack::open(watcher.watch(io::stdin()), threads)
                }));
            }
            Source::Stdin => unpack::open(progress.watch(io::stdin()), threads)?,
            Source::File(path) if !names_regular_file(path) => {
                let path = path.clone();
                return Ok(self.piped(name, move || {
                    unpack::open(watcher.watch(File::open(path)?), threads)
                }));
            }
            Source::File(path) => {
                let file = File::open(path)?;
                if zipped::is_zip(&file, is_named_zip(path))? {
                    return zipped::open(name, file, progress, &self.notes);
                }
                unpack::open(progress.watch(file), threads)?
            }
        };
        match contents {
            Contents::Text(text) => Ok(only(Input::new(name, text))),
            Contents::Zip(archive) => self.spooled(name, archive),
        }
    }

    fn piped<'a>(
        &'a self,
        name: &str,
        open: impl FnOnce() -> io::Result<Contents> + Send + 'static,
    ) -> Inputs<'a> {
        let ((pipe, zip), name) = (Pipe::new(open), name.to_owned());
        let text = iter::once(Ok(Input::live(&name, pipe)));
        let members = iter::once_with(move || {
            let members = self.spooled(&name, zip.try_recv().ok()?);
            Some(members.unwrap_or_else(|cause| failed(&name, cause)))
        });
        Box::new(text.chain(members.flatten().flatten()))
    }

    fn spooled<'a>(&self, name: &str, archive: Stream) -> io::Result<Inputs<'a>> {
        let file = zipped::stored(archive)?;
        zipped::open(name, file, &Progress::new(None, false), &self.notes)
    }
}

fn only(input: Input<'_>) -> Inputs<'_> {
    Box::new(iter::once(Ok(input)))
}

fn failed<'a>(name: &str, cause: io::Error) -> Inputs<'a> {
    Box::new(iter::once(Err(ReadError::new(name, cause))))
}

fn stdin_is_file() -> bool {
    Handle::stdin().is_ok_and(|stdin| is_regular(stdin.as_file()))
}

impl Source {
    fn len(&self) -> Result<Option<u64>, Stop> {
        let path = match self {
            Source::Stdin | Source::Stream { .. } => return Ok(None),
            Source::Fen(_) => return Ok(Some(0)),
            Source::File(path) if is_device(path) => return Ok(None),
            Source::File(path) => path,
        };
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
}

fn is_named_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("zip"))
}
