//! pgnkit as WebAssembly: one function that runs a format with the command line's arguments.
//!
//! Input and output stream through a JavaScript [`Port`], so the module's memory, which can never
//! shrink, stays small. `package/` wraps this in the typed API that users see.

mod arguments;
#[cfg(test)]
mod codegen;
#[expect(unreachable_pub, reason = "JavaScript reaches it")]
mod decode;
mod groups;
mod listing;
mod port;
#[expect(unreachable_pub, reason = "JavaScript reaches them")]
mod wording;

use std::{error::Error, io, iter, sync::Arc};

use clap::FromArgMatches;
use pgnkit::{
    ConvertError, Destination, Diagnostic, FORMATS, FormatEntry, Host, Input, Job, Needs,
    ReadOptions, Summary, pipeline::Extras,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub use crate::port::Port;
use crate::{arguments::OutputOptions, groups::Groups, listing::Listing};

const LISTING: FormatEntry = FormatEntry::of::<Listing>();

/// Runs a format over the port's input, and gives the report as JSON.
///
/// # Errors
///
/// If the arguments are wrong or the output cannot be made. Bad games are in the report.
#[wasm_bindgen]
pub fn run(
    format: &str,
    args: Vec<String>,
    has_input: bool,
    file_per_game: bool,
    port: Port,
) -> Result<String, JsError> {
    convert(format, &args, has_input, file_per_game, &Arc::new(port))
        .map_err(|error| JsError::new(&error.to_string()))
}

fn convert(
    name: &str,
    args: &[String],
    has_input: bool,
    file_per_game: bool,
    port: &Arc<Port>,
) -> Result<String, Box<dyn Error>> {
    let mut formats = FORMATS.iter().chain([&LISTING]);
    let format = formats.find(|format| format.name == name);
    let format = format.ok_or("this module lacks that format")?;
    let matches = arguments::all(format).try_get_matches_from(args)?;
    let output = OutputOptions::from_arg_matches(&matches)?;
    let is_grouped = !output.group_by.is_empty();
    if is_grouped && !file_per_game {
        return Err("--group-by makes several files: call convertEach".into());
    }
    let files = Arc::clone(port);
    let host = Host {
        read_file: Arc::new(move |name| {
            let given = files.given_file(&name.to_string_lossy());
            given.ok_or_else(|| io::Error::other("give the file's bytes, not its name"))
        }),
        ..Host::default()
    };
    let converter = (format.build)(&matches, &host)?;
    let reads = match converter.input_needs() {
        Needs::Games => true,
        Needs::NamedFilesOnly => has_input,
        Needs::Nothing => false,
    };

    let input = Input::new("input", &**port);
    let (mut out, mut faults) = (&**port, Vec::new());
    let (mut groups, mut rejects) = (
        Groups::by(output.group_by, &**port),
        output.rejects.then(Vec::new),
    );
    let job = Job {
        inputs: Box::new(iter::once(Ok(input)).take(reads.into())),
        options: &ReadOptions::from_arg_matches(&matches)?,
        threads: 1,
        destination: match file_per_game {
            true if is_grouped => Destination::Grouped(&mut groups),
            true => Destination::PerGame(&mut out),
            false => Destination::Single(&mut out),
        },
        on_diagnostic: &mut |fault| faults.push(fault),
    };
    let mut extras = Extras::default();
    (extras.rejects, extras.read_file) = (rejects.as_mut().map(|text| text as _), host.read_file);
    let summary = converter.run_with(job, extras);
    let summary = summary.map_err(with_advice)?;
    if let Some(error) = summary.read_error {
        return Err(error.into());
    }
    Ok(serde_json::to_string(&Report {
        encoding: summary.encodings.first().map(|guess| guess.encoding),
        rejects: rejects.map(String::from_utf8).transpose()?,
        extension: converter.output_extension(),
        faults,
        summary: Counts::from(summary),
    })?)
}

fn with_advice(error: ConvertError) -> io::Error {
    io::Error::other(match error {
        ConvertError::SeveralGames => format!("{error}: choose one, or call convertEach"),
        _ => error.to_string(),
    })
}

#[derive(Serialize)]
struct Report {
    extension: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    encoding: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rejects: Option<String>,
    faults: Vec<Diagnostic>,
    summary: Counts,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Counts {
    games: u64,
    chosen: u64,
    converted: u64,
    bad: u64,
    too_short: u64,
    plies: u64,
    duplicates: u64,
    missing_tags: Vec<String>,
    turned_down: Vec<String>,
}

impl From<Summary> for Counts {
    fn from(summary: Summary) -> Counts {
        Counts {
            games: summary.games,
            chosen: summary.chosen,
            converted: summary.converted,
            bad: summary.bad,
            too_short: summary.too_short,
            plies: summary.plies,
            duplicates: summary.duplicates,
            turned_down: Vec::from_iter(summary.turned_down.iter().map(ToString::to_string)),
            missing_tags: Vec::from_iter(summary.missing_tags.into_iter().map(|tag| tag.name)),
        }
    }
}
