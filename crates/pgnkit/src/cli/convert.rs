//! Runs one format: opens the inputs, converts, and settles the output.

use std::{
    fs,
    path::PathBuf,
    sync::{Arc, mpsc},
};

use clap::{ArgMatches, FromArgMatches};

use super::{
    args::{InputArgs, OutputArgs},
    fonts,
    input::Sources,
    outcome::{Outcome, Stop},
    output::{Form, Output, Rejects},
    progress::Progress,
    report::Reporter,
    verdict,
};
use crate::{Conversion, FormatEntry, Host, Job, Shape};

pub(super) fn run(
    format: &FormatEntry,
    formats: &[FormatEntry],
    matches: &ArgMatches,
) -> Result<Outcome, Stop> {
    let args = InputArgs::from_arg_matches(matches)?;
    let output_args = OutputArgs::from_arg_matches(matches)?;
    let form = Form::of(output_args.output.as_deref());
    let (converter, files_read) = build(format, formats, matches, &form)?;
    let sources = Sources::new(&args, converter.input_needs())?;
    let mut guard = sources.guard();
    for path in files_read {
        guard.add_input(&path);
    }
    let mut rejects = Rejects::open(args.rejects.as_deref(), &mut guard)?;
    let mut output = Output::new(&output_args, &form, &*converter, &sources, guard)?;

    let progress = Progress::new(sources.len(), !args.quiet && !output.is_terminal());
    let mut reporter = Reporter::new(&progress, args.quiet, args.verbose);
    let converted = converter.run_with_rejects(
        Job {
            inputs: Box::new(sources.open(&progress)),
            options: &args.read,
            threads: args.threads(),
            destination: output.destination(),
            on_diagnostic: &mut |diagnostic| reporter.report(&diagnostic),
        },
        rejects.writer(),
    );
    progress.finish();
    reporter.finish();
    let mut summary = converted?;
    summary.input_notes = sources.notes();

    let may_be_empty = converter.output_shape() == Shape::Stream || sources.is_empty();
    let outcome = verdict::judge(&summary, args.quiet, may_be_empty);
    verdict::count_skipped(&summary);
    let has_content = summary.converted > 0 || sources.is_empty();
    rejects.settle(&summary)?;
    output.settle(&summary, has_content, outcome, args.quiet)?;
    verdict::end(summary, outcome)
}

/// The converter, and the files that its options name.
pub(super) fn build(
    format: &FormatEntry,
    formats: &[FormatEntry],
    matches: &ArgMatches,
    form: &Form,
) -> Result<(Box<dyn Conversion>, Vec<PathBuf>), Stop> {
    let (note_read, files_read) = mpsc::channel();
    let host = Host {
        output_extension: form.extension.clone(),
        read_file: Arc::new(move |path| {
            note_read.send(path.to_owned()).ok();
            fs::read(path)
        }),
        system_font: Arc::new(fonts::system_font),
    };
    let converter = (format.build)(matches, &host).map_err(|error| Stop::Failed(error.0))?;
    form.suits(&*converter, format, formats, &host)
        .map_err(Stop::Failed)?;
    Ok((converter, files_read.try_iter().collect()))
}
