//! The one way to start a run, for a format, for `check` and for other programs.

use std::{
    env,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use super::{
    args::InputArgs,
    files::names_regular_file,
    guard::Guard,
    input::Sources,
    outcome::Stop,
    output::{Aside, Output},
    progress::Progress,
};
use crate::{
    Conversion, Destination, Diagnostic, Game, Job, Needs, ReadOptions, Refusal, Summary,
    WriteGame, pipeline::Extras,
};

/// The converter that only reads.
pub(super) struct Check;

impl WriteGame for Check {
    fn write(&self, _: &Game<'_>, _: &mut Vec<u8>) -> Result<(), Refusal> {
        Ok(())
    }
}

pub(super) struct Start<'a> {
    args: &'a InputArgs,
    sources: &'a Sources,
    /// Knows every file that the output must not be.
    pub(super) guard: Guard,
    rejects: Option<Aside>,
    duplicates: Option<Aside>,
}

impl<'a> Start<'a> {
    /// `files_read` are those that the format's options name.
    pub(super) fn new(
        args: &'a InputArgs,
        sources: &'a Sources,
        files_read: &[PathBuf],
    ) -> Result<Start<'a>, Stop> {
        let mut guard = sources.guard();
        let named = [&args.read.changes.rename, &args.read.choice.repertoire];
        for path in named.into_iter().flatten().chain(files_read) {
            guard.add_input(path);
        }
        let mut aside = |games, path: &Path| {
            let aside = Aside::open(games, path, &mut guard)?;
            // In `--rejects *.pgn`, the shell makes a database the option's value.
            match !args.force
                && path != "-"
                && names_regular_file(path)
                && may_hold_game(path, args)
            {
                false => Ok(aside),
                true => Err(Stop::Failed(format!(
                    "{} holds games, and --{games} would replace them\nname a new file, or add --force",
                    path.display()
                ))),
            }
        };
        let rejects = args.rejects.as_deref().map(|path| aside("rejects", path));
        let duplicates = args
            .duplicates
            .as_deref()
            .map(|path| aside("duplicates", path));
        Ok(Start {
            args,
            sources,
            rejects: rejects.transpose()?,
            duplicates: duplicates.transpose()?,
            guard,
        })
    }

    /// Converts into the files of `output`, or else into `out`.
    pub(super) fn run(
        mut self,
        converter: &dyn Conversion,
        output: Option<&mut Output>,
        out: &mut dyn Write,
        progress: &Progress,
        on_diagnostic: &mut dyn FnMut(Diagnostic),
    ) -> Result<Summary, Stop> {
        let mut extras = Extras::default();
        extras.rejects = self.rejects.as_mut().map(Aside::writer);
        extras.duplicates = self.duplicates.as_mut().map(Aside::writer);
        extras.stop = progress.stop_flag();
        // The system's folder is often small, or in memory.
        let folder = output.as_ref().and_then(|output| output.folder());
        extras.spool_folder = env::var_os("TMPDIR").map(PathBuf::from).or(folder);
        let analyses = self.args.read.review.analyses();
        let positions = analyses.then(|| progress.of_positions()).flatten();
        let mut count = None;
        if let Some(positions) = positions.clone() {
            count = PositionCount::start(self.args, &positions);
            // The second look at a mistake is not counted beforehand.
            extras.on_searched =
                Arc::new(move |it| positions.advance(it.choices.is_empty().into()));
        }
        let job = Job {
            inputs: Box::new(self.sources.open(positions.as_ref().unwrap_or(progress))),
            options: &self.args.read,
            threads: self.args.threads(),
            destination: match output {
                Some(output) => output.destination(),
                None => Destination::Single(out),
            },
            on_diagnostic,
        };
        let summary = converter.run_with(job, extras);
        drop(count);
        progress.finish();
        let mut summary = summary?;
        summary.input_notes = self.sources.notes();
        // An empty file is kept too, or an earlier run's would pass for this one's.
        for (aside, games) in [
            (self.rejects, summary.bad),
            (self.duplicates, summary.duplicates),
        ] {
            let is_kept = games > 0 || summary.read_error.is_none();
            aside.map_or(Ok(()), |aside| aside.settle(is_kept))?;
        }
        Ok(summary)
    }
}

/// A second reading of the files, with no engine, which tells the bar how much work there is. It
/// stops when this is dropped.
struct PositionCount(Arc<AtomicBool>);

impl PositionCount {
    fn start(args: &InputArgs, bar: &Progress) -> Option<PositionCount> {
        let sources = Sources::new(args, Needs::Games).ok();
        let sources = sources.filter(|sources| sources.len().is_some())?;
        let (options, bar) = (args.read.before_engine(), bar.clone());
        let reading = Progress::until(Arc::default());
        let count = PositionCount(reading.stop_flag());
        thread::spawn(move || {
            if let Some(summary) = check(&sources, &options, &reading)
                && summary.read_error.is_none()
            {
                bar.expect_positions(summary.plies + summary.converted);
            }
        });
        Some(count)
    }
}

impl Drop for PositionCount {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Reads on this thread, and says nothing.
fn check(sources: &Sources, options: &ReadOptions, progress: &Progress) -> Option<Summary> {
    let summary = Check.run(Job {
        inputs: Box::new(sources.open(progress)),
        options,
        threads: 1,
        destination: Destination::Single(&mut io::sink()),
        on_diagnostic: &mut drop,
    });
    summary.ok()
}

/// Whether a file has a good game, or cannot be read far enough to tell.
fn may_hold_game(path: &Path, args: &InputArgs) -> bool {
    let sources = Sources::of_file(path);
    let mut options = ReadOptions {
        strict: false,
        salvage: false,
        choice: Default::default(),
        changes: Default::default(),
        review: Default::default(),
        ..args.read.clone()
    };
    options.choice.limit = Some(1);
    let progress = Progress::new(None, false);
    // The name says what a database is, and `--from` what mended rejects are.
    [None, args.read.from].into_iter().any(|kind| {
        options.from = kind;
        let summary = check(&sources, &options, &progress);
        !summary.is_some_and(|summary| summary.converted == 0 && summary.read_error.is_none())
    })
}
