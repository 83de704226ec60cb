//! Runs one format: opens the inputs, converts, and settles the output.

use std::{
    fs,
    io::{self, IsTerminal},
    path::PathBuf,
    sync::{Arc, mpsc},
};

use clap::{ArgMatches, FromArgMatches};
use terminal_size::terminal_size_of;

use super::{
    args::{InputArgs, OutputArgs},
    fonts,
    input::Sources,
    outcome::{Outcome, Stop},
    output::{Form, Output},
    progress::Progress,
    report::Reporter,
    start::Start,
    verdict,
};
use crate::{Conversion, FormatEntry, Host, Shape};

pub(super) fn run(
    format: &FormatEntry,
    formats: &[FormatEntry],
    matches: &ArgMatches,
) -> Result<Outcome, Stop> {
    let args = InputArgs::from_arg_matches(matches)?;
    let output_args = OutputArgs::from_arg_matches(matches)?;
    let form = Form::of(output_args.output.as_deref());
    let (converter, files_read) = build(
        format,
        formats,
        matches,
        &form,
        terminal_width(&output_args),
    )?;
    let sources = Sources::new(&args, converter.input_needs())?;
    let start = Start::new(&args, &sources, &files_read)?;
    let guard = start.guard.clone();
    let mut output = Output::new(
        &output_args,
        args.force,
        &form,
        &*converter,
        &sources,
        guard,
    )?;

    let progress = Progress::new(sources.len(), !args.quiet && !output.is_terminal());
    let mut reporter = Reporter::new(&progress, args.quiet, args.verbose);
    let report = &mut |diagnostic| reporter.report(&diagnostic);
    let converted = start.run(
        &*converter,
        Some(&mut output),
        &mut io::sink(),
        &progress,
        report,
    );
    reporter.finish();
    let summary = converted?;

    let may_be_empty = converter.output_shape() == Shape::Stream || sources.is_empty();
    let outcome = verdict::judge(&summary, args.quiet, may_be_empty);
    verdict::count_skipped(&summary);
    let has_content = summary.converted > 0 || sources.is_empty();
    output.settle(&summary, has_content, outcome, args.quiet)?;
    verdict::end(summary, outcome)
}

/// If the output goes to a terminal. One that does not know its size has the usual one.
fn terminal_width(args: &OutputArgs) -> Option<usize> {
    let is_terminal =
        args.output.as_deref().is_none_or(|path| path == "-") && io::stdout().is_terminal();
    is_terminal.then(|| terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into()))
}

/// The converter, and the files that its options name.
pub(super) fn build(
    format: &FormatEntry,
    formats: &[FormatEntry],
    matches: &ArgMatches,
    form: &Form,
    terminal_width: Option<usize>,
) -> Result<(Box<dyn Conversion>, Vec<PathBuf>), Stop> {
    let (note_read, files_read) = mpsc::channel();
    let host = Host {
        threads: InputArgs::from_arg_matches(matches)?.threads(),
        output_extension: form.extension.clone(),
        read_file: Arc::new(move |path| {
            note_read.send(path.to_owned()).ok();
            fs::read(path)
        }),
        system_font: Arc::new(fonts::system_font),
        terminal_width,
        subject: None,
    };
    let converter = (format.build)(matches, &host).map_err(|error| Stop::Failed(error.0))?;
    form.suits(&*converter, format, formats, &host)
        .map_err(Stop::Failed)?;
    Ok((converter, files_read.try_iter().collect()))
}
