//! Gives a case to the pipeline.

use std::{
    fs,
    io::{self, Write},
    iter,
    path::Path,
    sync::LazyLock,
};

use clap::{Args, Command, FromArgMatches};
use pgnkit_core::{Diagnostic, Severity};
use pgnkit_fields::Field;
use pgnkit_pipeline::{
    Conversion, Destination, Extras, GameFiles, GameName, GroupFiles, Input, Job, ReadOptions,
    Reader, ReaderError,
};

use crate::{
    Outcome,
    case::{Case, NAMES, REPERTOIRE, Sample},
    probe::Probe,
};

pub(crate) fn run(case: &Case) -> Outcome {
    let text = String::from_iter(case.games.iter().map(Sample::text));
    let (mut files, mut diagnostics) = (Files(Vec::new()), Vec::new());
    let (mut rejects, mut duplicates) = (Vec::new(), Vec::new());
    let job = Job {
        inputs: Box::new(iter::once(Ok(Input::new("in", text.as_bytes())))),
        options: &options(case),
        threads: case.threads,
        destination: match (case.has("each"), case.has("group")) {
            (true, _) => Destination::PerGame(&mut files),
            (_, true) => Destination::Grouped(&mut files),
            _ => {
                files.0.push(Vec::new());
                Destination::Single(&mut files)
            }
        },
        on_diagnostic: &mut |fault| diagnostics.push(brief(fault)),
    };
    let mut extras = Extras::default();
    extras.rejects = Some(&mut rejects);
    extras.duplicates = Some(&mut duplicates);
    (extras.batch_bytes, extras.spool_bytes) = (Some(case.batch_bytes), case.spool_bytes);
    let summary = Probe::of(case).run_with(job, extras).unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        files: files.0.into_iter().map(text).collect(),
        diagnostics,
        rejects: text(rejects),
        duplicates: text(duplicates),
        games: summary.games,
        converted: summary.converted,
        too_short: summary.too_short,
    }
}

/// The games of a `Reader` as the probe shows them, and its errors.
pub(crate) fn read(case: &Case) -> (String, Vec<(u64, String, bool)>) {
    let text = String::from_iter(case.games.iter().map(Sample::text));
    let (mut games, mut errors) = (String::new(), Vec::new());
    for found in Reader::with_options("in", text.as_bytes(), &options(case)) {
        match found {
            Ok(game) => games += &Probe::of(case).show(&game).unwrap().0,
            Err(ReaderError::Fault(fault)) => errors.push(brief(*fault)),
            Err(error) => panic!("{error}"),
        }
    }
    (games, errors)
}

fn brief(fault: Diagnostic) -> (u64, String, bool) {
    (fault.line, fault.message, fault.severity == Severity::Error)
}

fn options(case: &Case) -> ReadOptions {
    static FOLDER: LazyLock<&Path> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        fs::write(folder.join("names.csv"), NAMES).unwrap();
        fs::write(folder.join("mine.pgn"), REPERTOIRE).unwrap();
        folder
    });
    let words = case
        .options
        .iter()
        .filter(|option| option.starts_with("--"));
    let command = ReadOptions::augment_args(Command::new("").no_binary_name(true));
    let mut options = ReadOptions::from_arg_matches(&command.get_matches_from(words)).unwrap();
    if options.review.analyse {
        options.review.supplied = Some(std::sync::Arc::new(crate::engine::StandIn));
    }
    for path in [&mut options.changes.rename, &mut options.choice.repertoire]
        .into_iter()
        .flatten()
    {
        *path = FOLDER.join(&*path);
    }
    options
}

struct Files(Vec<Vec<u8>>);

impl Write for Files {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.last_mut().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl GameFiles for Files {
    fn fields(&self) -> Vec<Field> {
        vec!["White".parse().unwrap()]
    }

    fn start(&mut self, game: &GameName) -> io::Result<()> {
        self.0.push(game.fields[0].1.clone().into_bytes());
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        self.write_all(b"end")
    }
}

impl GroupFiles for Files {
    fn group_of(&mut self, game: &GameName) -> io::Result<Vec<u8>> {
        Ok(game.fields[0].1.clone().into_bytes())
    }
}
