//! The one way to start a run, for a format, for `check` and for other programs.

use std::{
    env, io,
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering::Relaxed},
    thread,
};

use super::{
    args::{InputArgs, OutputArgs},
    files::names_regular_file,
    guard::Guard,
    input::Sources,
    output::{Aside, Output},
    progress::Progress,
};
use crate::{
    Conversion, ConvertError, Destination, Diagnostic, Game, Job, Needs, ReadOptions, Refusal,
    Summary, UsageError, WriteGame, pipeline::Extras,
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
    sources: Sources,
    /// Knows every file that the output must not be.
    pub(super) guard: Guard,
    rejects: Option<Aside>,
    duplicates: Option<Aside>,
    output_folder: Option<PathBuf>,
}

impl<'a> Start<'a> {
    /// `files_read` are those that the format's options name.
    pub(super) fn new(
        args: &'a InputArgs,
        sources: Sources,
        files_read: &[PathBuf],
    ) -> Result<Start<'a>, ConvertError> {
        let mut guard = sources.guard();
        guard.force = args.force;
        let named = [&args.read.changes.rename, &args.read.choice.repertoire];
        (named.into_iter().flatten().chain(files_read)).for_each(|path| guard.add_input(path));
        let mut aside = |games, path: &Option<PathBuf>| -> Result<_, ConvertError> {
            let Some(path) = path else { return Ok(None) };
            let (aside, name) = (Aside::open(games, path, &mut guard)?, path.display());
            // In `--rejects *.pgn`, the shell makes a database the option's value.
            if !args.force && path != "-" && names_regular_file(path) && may_hold_game(path, args) {
                Err(UsageError(format!(
                    "{name} holds games, and --{games} would replace them\nname a new file, or add --force"
                )))?;
            }
            Ok(Some(aside))
        };
        Ok(Start {
            args,
            sources,
            rejects: aside("rejects", &args.rejects)?,
            duplicates: aside("duplicates", &args.duplicates)?,
            guard,
            output_folder: None,
        })
    }

    pub(super) fn output(
        &mut self,
        args: &OutputArgs,
        converter: &dyn Conversion,
    ) -> Result<Output, ConvertError> {
        let output = Output::new(args, converter, &self.sources, self.guard.clone())?;
        self.output_folder = output.folder();
        Ok(output)
    }

    pub(super) fn run<'j>(
        mut self,
        converter: &dyn Conversion,
        destination: Destination<'j>,
        progress: &Progress,
        on_diagnostic: &'j mut dyn FnMut(Diagnostic),
    ) -> Result<Summary, ConvertError>
    where
        'a: 'j,
    {
        let mut extras = Extras::default();
        extras.rejects = self.rejects.as_mut().map(Aside::writer);
        extras.duplicates = self.duplicates.as_mut().map(Aside::writer);
        extras.stop = Arc::clone(&progress.stop);
        // The system's folder is often small, or in memory.
        extras.spool_folder = (env::var_os("TMPDIR").map(PathBuf::from)).or(self.output_folder);
        let (mut reading, is_done) = (progress.clone(), Arc::default());
        if self.args.read.review.analyses() && progress.may_show {
            let positions = progress.of_positions();
            count_positions(
                self.args,
                Progress::until(Arc::clone(&is_done)),
                positions.clone(),
            );
            // The second look at a mistake is not counted beforehand.
            extras.on_searched =
                Arc::new(move |it| positions.advance(it.choices.is_empty().into()));
            reading = Progress::until(reading.stop);
        }
        let job = Job {
            inputs: self.sources.open(reading),
            options: &self.args.read,
            threads: self.args.threads(),
            destination,
            on_diagnostic,
        };
        let summary = converter.run_with(job, extras);
        is_done.store(true, Relaxed);
        progress.bar.finish_and_clear();
        let summary = summary?;
        // An empty file is kept too, or an earlier run's would pass for this one's.
        let settle = |aside: Option<Aside>, games| {
            aside.map_or(Ok(()), |it| {
                it.settle(games > 0 || summary.read_error.is_none())
            })
        };
        settle(self.rejects, summary.bad)?;
        settle(self.duplicates, summary.duplicates)?;
        Ok(summary)
    }
}

/// Starts a second reading of the files, with no engine, which tells the bar how much work there is.
fn count_positions(args: &InputArgs, reading: Progress, bar: Progress) {
    if let Ok(Some(sources @ Sources { len: Some(_), .. })) = Sources::new(args, Needs::Games) {
        let options = args.read.before_engine();
        thread::spawn(move || {
            let summary = check(sources, &options, reading)?;
            bar.expect_positions(summary.plies + summary.converted);
            Some(())
        });
    }
}

/// Reads on this thread, and says nothing. `None` if the files cannot be read to their end.
fn check(sources: Sources, options: &ReadOptions, progress: Progress) -> Option<Summary> {
    let summary = Check.run(Job {
        inputs: sources.open(progress),
        options,
        threads: 1,
        destination: Destination::Single(&mut io::sink()),
        on_diagnostic: &mut drop,
    });
    summary.ok().filter(|summary| summary.read_error.is_none())
}

/// Whether a file has a good game, or cannot be read far enough to tell.
fn may_hold_game(path: &Path, args: &InputArgs) -> bool {
    let mut options = ReadOptions {
        strict: false,
        salvage: false,
        choice: Default::default(),
        changes: Default::default(),
        review: Default::default(),
        ..args.read.clone()
    };
    options.choice.limit = Some(1);
    // The name says what a database is, and `--from` what mended rejects are.
    [None, args.read.from].into_iter().any(|kind| {
        options.from = kind;
        let sources = Sources::of_file(path);
        check(sources, &options, Progress::until(Arc::default())).is_none_or(|it| it.converted > 0)
    })
}
