//! `pgnkit check`: a converter that makes no pieces, and a count.

use std::io::{self, Write};

use clap::{ArgMatches, Args, FromArgMatches};

use super::{
    args::InputArgs,
    input::Sources,
    outcome::{Outcome, Stop},
    output::{Direct, Rejects},
    progress::Progress,
    report::{Reporter, counted, say},
    verdict,
};
use crate::{
    Conversion, Converter, Destination, Diagnostic, Game, Job, Needs, Pieces, Refusal, Severity,
    Shape,
};

pub(super) const ABOUT: &str = "A report of every fault, and a count of the games";
pub(super) const EXAMPLES: &str = "\
pgnkit check club.pgn
pgnkit check *.pgn --strict
pgnkit check club.pgn --json";

#[derive(Args)]
pub(super) struct CheckArgs {
    /// Write each diagnostic as a line of JSON on standard output, and the count on standard error
    #[arg(long)]
    json: bool,
}

struct Check;

impl Converter for Check {
    type Scratch = ();
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "txt"
    }

    fn render(&self, _: &Game<'_>, _: &mut (), _: &mut Pieces<'_, Vec<u8>>) -> Result<(), Refusal> {
        Ok(())
    }

    fn append(&self, _: &mut (), _: &mut Vec<u8>, _: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn run(matches: &ArgMatches) -> Result<Outcome, Stop> {
    let args = InputArgs::from_arg_matches(matches)?;
    let CheckArgs { json } = CheckArgs::from_arg_matches(matches)?;
    let sources = Sources::new(&args, Needs::Games)?;
    let mut guard = sources.guard();
    let mut rejects = Rejects::open(args.rejects.as_deref(), &mut guard)?;
    let mut out = Direct::stdout(Shape::Stream, &guard)?;
    let progress = Progress::new(sources.len(), !args.quiet);
    let mut reporter = Reporter::new(&progress, args.quiet, true);
    let mut written = Ok(());
    let mut summary = Check.run_with_rejects(
        Job {
            inputs: Box::new(sources.open(&progress)),
            options: &args.read,
            threads: args.threads(),
            destination: Destination::Single(&mut io::sink()),
            on_diagnostic: &mut |diagnostic| {
                if !json {
                    reporter.report(&diagnostic);
                } else if written.is_ok()
                    && !(args.quiet && diagnostic.severity == Severity::Warning)
                {
                    written = progress.suspend(|| write_json(&diagnostic, &mut out));
                }
            },
        },
        rejects.writer(),
    )?;
    progress.finish();
    written?;
    summary.input_notes = sources.notes();
    rejects.settle(&summary)?;

    let outcome = verdict::judge(&summary, args.quiet, true);
    let count = [
        counted(summary.chosen, "game", "games"),
        counted(summary.plies, "ply", "plies"),
        counted(summary.warnings, "warning", "warnings"),
        counted(summary.errors, "error", "errors"),
    ];
    match json {
        true => say::plain(&count.join(", ")),
        false => writeln!(out, "{}", count.join(", "))?,
    }
    out.finish()?;
    verdict::end(summary, outcome)
}

fn write_json(diagnostic: &Diagnostic, out: &mut Direct) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(diagnostic)?)?;
    out.flush()
}
