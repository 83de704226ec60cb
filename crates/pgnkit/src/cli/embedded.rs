//! The command line's work on files, for a program that has its own way to take options and to
//! report, as the Python package has. Nothing here reads standard input or shows a message.

use std::{
    io::Write,
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use clap::{ArgMatches, Args, Command};

pub use super::input::{Given, Opened};
use super::{
    args::{InputArgs, OutputArgs, parsed},
    convert,
    input::Sources,
    progress::Progress,
    start::Start,
};
use crate::{
    Conversion, ConvertError, Destination, Diagnostic, FORMATS, FormatEntry, Shape, Summary,
};

/// A format's options and the reading options, with `--output` and its kin if it `writes_files`.
pub fn command(add_options: fn(Command) -> Command, writes_files: bool) -> Command {
    let bare = Command::new("pgnkit").no_binary_name(true);
    let command = add_options(bare.disable_help_flag(true));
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
        self.run_into(converter, &[], None, out)
    }

    /// Runs a format into the files of `--output`, or else into `out`. It also returns whether
    /// that made anything: a picture, unlike text, needs a game.
    pub fn convert(
        self,
        format: &FormatEntry,
        out: &mut dyn Write,
    ) -> Result<(Summary, bool), ConvertError> {
        let args: OutputArgs = parsed(self.matches)?;
        let (converter, files_read) = convert::build(format, FORMATS, self.matches, &args, None)?;
        let has_input = !self.sources.is_empty() || self.matches.contains_id("fens");
        let needs_game = converter.output_shape() != Shape::Stream && has_input;
        let files = args.output.is_some().then_some(&args);
        let summary = self.run_into(&*converter, &files_read, files, out)?;
        let has_output = summary.converted > 0 || !needs_game;
        Ok((summary, has_output))
    }

    fn run_into(
        self,
        converter: &dyn Conversion,
        files_read: &[PathBuf],
        files: Option<&OutputArgs>,
        out: &mut dyn Write,
    ) -> Result<Summary, ConvertError> {
        let args = parsed(self.matches)?;
        let sources = Sources::given(self.sources, &args, converter.input_needs());
        let mut start = Start::new(&args, sources, files_read)?;
        let mut output = files.map(|it| start.output(it, converter)).transpose()?;
        let to = (output.as_mut()).map_or(Destination::Single(out), |it| it.destination());
        let mut summary = start.run(
            converter,
            to,
            &Progress::until(self.stop),
            self.on_diagnostic,
        )?;
        if let Some(error) = summary.read_error.take() {
            return Err(ConvertError::Read(error));
        }
        let is_clean = summary.errors == 0 && converter.output_shape() == Shape::Stream;
        output.map_or(Ok(()), |output| output.settle(&summary, is_clean, true))?;
        Ok(summary)
    }
}
