//! Runs one format: opens the inputs, converts, and settles the output.

use std::{fs, sync::Arc};

use clap::{ArgMatches, FromArgMatches};

use super::{
    Outcome, Stop,
    args::{InputArgs, OutputArgs},
    fonts,
    input::Sources,
    output::{self, Output},
    progress::Progress,
    report::Reporter,
    verdict,
};
use crate::{FormatEntry, Host, Job, Shape};

pub(super) fn run(
    format: &FormatEntry,
    formats: &[FormatEntry],
    matches: &ArgMatches,
) -> Result<Outcome, Stop> {
    let args = InputArgs::from_arg_matches(matches)?;
    let output_args = OutputArgs::from_arg_matches(matches)?;
    let host = Host {
        output_extension: output::extension(&output_args, format, formats)?,
        read_file: Arc::new(|path| fs::read(path)),
        system_font: Arc::new(fonts::system_font),
    };
    let converter = (format.build)(matches, &host).map_err(|error| Stop::Failed(error.0))?;
    let sources = Sources::new(&args.files, converter.input_needs())?;
    let mut output = Output::new(&output_args, &*converter, &sources)?;

    let progress = Progress::new(sources.len(), !args.quiet && !output.is_terminal());
    let mut reporter = Reporter::new(&progress, args.quiet, args.verbose);
    let converted = converter.run(Job {
        inputs: Box::new(sources.open(&progress)),
        options: &args.read,
        threads: args.threads(),
        destination: output.destination(),
        on_diagnostic: &mut |diagnostic| reporter.report(&diagnostic),
    });
    progress.finish();
    let summary = converted?;
    reporter.finish();

    let may_be_empty = converter.output_shape() == Shape::Stream || sources.is_empty();
    let outcome = verdict::judge(&summary, &args, may_be_empty);
    verdict::count_skipped(&summary);
    let has_content = summary.converted > 0 || sources.is_empty();
    output.settle(&summary, has_content, outcome, args.quiet)?;
    verdict::end(summary, outcome)
}
