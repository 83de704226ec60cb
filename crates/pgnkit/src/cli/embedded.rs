//! The command line's work on files, for a program that has its own way to take options and to
//! report, as the Python package has. Nothing here reads standard input or shows a message.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use clap::{ArgMatches, Args, Command, FromArgMatches};

pub use super::input::{Given, Opened};
use super::{
    args::{InputArgs, OutputArgs},
    convert,
    input::Sources,
    outcome::{Outcome, Stop},
    output::{Form, Output},
    progress::Progress,
    start::Start,
};
use crate::{
    Conversion, ConvertError, Diagnostic, FORMATS, FormatEntry, Shape, Summary, UsageError,
};

/// A format's options and the reading options, with `--output` and its kin if it `writes_files`.
pub fn command(add_options: fn(Command) -> Command, writes_files: bool) -> Command {
    let command = add_options(
        Command::new("pgnkit")
            .no_binary_name(true)
            .disable_help_flag(true),
    );
    match writes_files {
        true => InputArgs::augment_args(OutputArgs::augment_args(command)),
        false => InputArgs::augment_args(command),
    }
}

/// One run.
pub struct Call<'a> {
    /// What a [`command`] parsed.
    pub matches: &'a ArgMatches,
    /// What to read.
    pub sources: Vec<Given>,
    /// Once it is set the run fails, and keeps no unfinished file.
    pub stop: Arc<AtomicBool>,
    /// Called for each fault, in input order.
    pub on_diagnostic: &'a mut dyn FnMut(Diagnostic),
}

impl Call<'_> {
    /// Runs a converter into a writer.
    pub fn run(
        self,
        converter: &dyn Conversion,
        out: &mut dyn Write,
    ) -> Result<Summary, ConvertError> {
        self.run_into(converter, Vec::new(), None, out)
    }

    /// Runs a format into the files of `--output`, or else into `out`. It also returns whether
    /// that made anything: a picture, unlike text, needs a game.
    pub fn convert(
        self,
        format: &FormatEntry,
        out: &mut dyn Write,
    ) -> Result<(Summary, bool), ConvertError> {
        let args = OutputArgs::from_arg_matches(self.matches).map_err(Stop::from)?;
        let form = Form::of(args.output.as_deref());
        let (converter, files_read) = convert::build(format, FORMATS, self.matches, &form, None)?;
        let has_input = !self.sources.is_empty() || self.matches.contains_id("fens");
        let needs_game = converter.output_shape() != Shape::Stream && has_input;
        let files = args.output.is_some().then_some((&args, &form));
        let summary = self.run_into(&*converter, files_read, files, out)?;
        let has_output = summary.converted > 0 || !needs_game;
        Ok((summary, has_output))
    }

    fn run_into(
        self,
        converter: &dyn Conversion,
        files_read: Vec<PathBuf>,
        files: Option<(&OutputArgs, &Form)>,
        out: &mut dyn Write,
    ) -> Result<Summary, ConvertError> {
        let args = InputArgs::from_arg_matches(self.matches).map_err(Stop::from)?;
        let sources = Sources::given(self.sources, &args, converter.input_needs());
        let start = Start::new(&args, &sources, &files_read)?;
        let output = files.map(|(output, form)| {
            Output::new(
                output,
                args.force,
                form,
                converter,
                &sources,
                start.guard.clone(),
            )
        });
        let mut output = output.transpose()?;
        let progress = Progress::until(self.stop);
        let mut summary = start.run(
            converter,
            output.as_mut(),
            out,
            &progress,
            self.on_diagnostic,
        )?;
        if let Some(error) = summary.read_error.take() {
            return Err(ConvertError::Read(error));
        }
        let has_content = summary.converted > 0 || sources.is_empty();
        let is_empty_text = summary.errors == 0 && converter.output_shape() == Shape::Stream;
        let outcome = if is_empty_text {
            Outcome::Clean
        } else {
            Outcome::BadInput
        };
        let settled = output.map(|output| output.settle(&summary, has_content, outcome, true));
        settled.transpose().map_err(ConvertError::Write)?;
        Ok(summary)
    }
}

impl From<Stop> for ConvertError {
    fn from(stop: Stop) -> ConvertError {
        match stop {
            Stop::Usage(error) => ConvertError::Usage(UsageError(error.to_string())),
            Stop::Failed(message) => ConvertError::Usage(UsageError(message)),
            Stop::Io(error) => ConvertError::Write(error),
            Stop::ClosedPipe => ConvertError::Write(io::ErrorKind::BrokenPipe.into()),
            Stop::NeedsInput => ConvertError::Usage(UsageError("there is no input".into())),
        }
    }
}
