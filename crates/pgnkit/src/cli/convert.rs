//! Runs one format: opens the inputs, converts, and settles the output.

use std::{
    fs,
    io::{self, IsTerminal},
    path::PathBuf,
    sync::{Arc, mpsc},
};

use clap::ArgMatches;
use terminal_size::terminal_size_of;

use super::{
    args::{InputArgs, OutputArgs, parsed},
    fonts,
    input::Sources,
    output::Form,
    progress::Progress,
    report::{Reporter, counted, say},
    start::Start,
    verdict::{self, Outcome},
};
use crate::{Conversion, ConvertError, FormatEntry, Host, Shape, UsageError};

pub(super) fn run(
    format: &FormatEntry,
    formats: &[FormatEntry],
    matches: &ArgMatches,
) -> Result<Outcome, ConvertError> {
    let (args, output_args): (InputArgs, _) = (parsed(matches)?, parsed(matches)?);
    let (converter, files_read) = build(
        format,
        formats,
        matches,
        &output_args,
        terminal_width(&output_args),
    )?;
    let Some(sources) = Sources::new(&args, converter.input_needs())? else {
        return Ok(Outcome::Misused);
    };
    let may_be_empty = converter.output_shape() == Shape::Stream || sources.is_empty();
    let (len, mut start) = (sources.len, Start::new(&args, sources, &files_read)?);
    let mut output = start.output(&output_args, &*converter)?;

    let progress = Progress::new(len, !args.quiet && !output.is_terminal());
    let mut reporter = Reporter::new(&progress, args.quiet, args.verbose);
    let report = &mut |diagnostic| reporter.report(&diagnostic);
    let converted = start.run(&*converter, output.destination(), &progress, report);
    reporter.finish();
    let summary = converted?;

    let outcome = verdict::judge(&summary, args.quiet, may_be_empty);
    if let (bad @ 1.., chosen @ 2..) = (summary.bad, summary.chosen) {
        let bad = counted(bad, "game has an error", "games have errors");
        say::note(&format!(
            "{bad}; {} of {chosen} converted",
            summary.converted
        ));
    }
    output.settle(&summary, outcome == Outcome::Clean, args.quiet)?;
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
    output: &OutputArgs,
    terminal_width: Option<usize>,
) -> Result<(Box<dyn Conversion>, Vec<PathBuf>), UsageError> {
    let form = Form::of(output.output.as_deref());
    let (note_read, files_read) = mpsc::channel();
    let host = Host {
        threads: parsed::<InputArgs>(matches)?.threads(),
        output_extension: form.extension.clone(),
        read_file: Arc::new(move |path| {
            note_read.send(path.to_owned()).ok();
            fs::read(path)
        }),
        system_font: Arc::new(fonts::system_font),
        terminal_width,
        subject: None,
    };
    let converter = (format.build)(matches, &host)?;
    form.suits(&*converter, format, formats, &host)
        .map_err(UsageError)?;
    Ok((converter, files_read.try_iter().collect()))
}
