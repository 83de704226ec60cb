//! `pgnkit check`: every diagnostic, and a count.

use std::io::{self, Write};

use clap::{ArgMatches, Args};

use super::{
    args::{InputArgs, parsed},
    input::Sources,
    output::Direct,
    progress::Progress,
    report::{Reporter, counted, say},
    start::{Check, Start},
    verdict::{self, Outcome},
};
use crate::{ConvertError, Destination, Diagnostic, Needs, Severity, Shape};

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

pub(super) fn run(matches: &ArgMatches) -> Result<Outcome, ConvertError> {
    let (args, CheckArgs { json }): (InputArgs, _) = (parsed(matches)?, parsed(matches)?);
    let Some(sources) = Sources::new(&args, Needs::Games)? else {
        return Ok(Outcome::Misused);
    };
    let progress = Progress::new(sources.len, !args.quiet);
    let start = Start::new(&args, sources, &[])?;
    let mut out = Direct::stdout(Shape::Stream, &start.guard)?;
    let (mut reporter, mut written) = (Reporter::new(&progress, args.quiet, true), Ok(()));
    let report = &mut |diagnostic| {
        if !json {
            reporter.report(&diagnostic);
        } else if written.is_ok() && !(args.quiet && diagnostic.severity == Severity::Warning) {
            written = progress.bar.suspend(|| write_json(&diagnostic, &mut out));
        }
    };
    let nowhere = Destination::Single(&mut io::sink());
    let summary = start.run(&Check, nowhere, &progress, report)?;
    written?;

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
