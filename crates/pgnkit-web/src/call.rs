//! One call of the package: its options, and its runs.
//!
//! WebAssembly cannot wait. So a run that needs what only JavaScript can fetch, an engine's answers
//! or Unifont, notes that and is thrown away, and the call is run again once they are there.

use std::{error::Error, io, iter, sync::Arc};

use clap::{ArgMatches, FromArgMatches};
use pgnkit::{
    ConvertError, Destination, FORMATS, FormatEntry, Host, Input, Job, Needs, ReadOptions,
    pipeline::Extras,
};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, OutputOptions},
    groups::Groups,
    listing::Listing,
    port::Port,
    report::Report,
    searches::{Searches, Talk},
};

const LISTING: FormatEntry = FormatEntry::of::<Listing>();

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Order {
    job: String,
    args: Vec<String>,
    /// The options that were given as empty lists, which no argument can say.
    empty_lists: Vec<String>,
    has_input: bool,
    has_engine: bool,
    file_per_game: bool,
}

#[wasm_bindgen]
pub struct Call {
    order: Order,
    format: &'static FormatEntry,
    matches: ArgMatches,
    options: ReadOptions,
    searches: Arc<Searches>,
}

#[wasm_bindgen]
impl Call {
    /// Takes an `Order` as JSON, and fails if its options are wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(order: &str) -> Result<Call, JsError> {
        Call::of(serde_json::from_str(order)?).map_err(refusal)
    }

    /// Converts the port's input, and gives the report as JSON. Bad games are in the report.
    pub fn run(&self, port: Port) -> Result<String, JsError> {
        self.convert(&Arc::new(port)).map_err(refusal)
    }

    /// Whether the last run lacked some of the engine's answers.
    #[wasm_bindgen(getter, js_name = needsSearches)]
    pub fn needs_searches(&self) -> bool {
        self.searches.are_wanted()
    }

    /// How many positions the engines have answered for.
    #[wasm_bindgen(getter)]
    pub fn searched(&self) -> usize {
        self.searches.answered()
    }

    /// A talk with one more engine.
    pub fn talk(&self) -> Talk {
        Talk::new(Arc::clone(&self.searches), &self.options.review.settings())
    }
}

impl Call {
    fn of(order: Order) -> Result<Call, Box<dyn Error>> {
        let mut formats = FORMATS.iter().chain([&LISTING]);
        let format = formats.find(|format| format.name == order.job);
        let format = format.ok_or("this module lacks that format")?;
        (order.empty_lists.iter()).try_for_each(|option| pgnkit::check_empty_list(option))?;
        let matches = arguments::all(format).try_get_matches_from(&order.args)?;
        let (mut options, searches) = (ReadOptions::from_arg_matches(&matches)?, Arc::default());
        if order.has_engine {
            options.review.supplied = Some(Arc::<Searches>::clone(&searches));
        }
        Ok(Call {
            order,
            format,
            matches,
            options,
            searches,
        })
    }

    fn convert(&self, port: &Arc<Port>) -> Result<String, Box<dyn Error>> {
        let output = OutputOptions::from_arg_matches(&self.matches)?;
        let is_grouped = !output.group_by.is_empty();
        if is_grouped && !self.order.file_per_game {
            return Err("--group-by makes several files: call convertEach".into());
        }
        let host = host(port);
        let converter = (self.format.build)(&self.matches, &host)?;
        let reads = match converter.input_needs() {
            Needs::Games => true,
            Needs::NamedFilesOnly => self.order.has_input,
            Needs::Nothing => false,
        };

        let (mut out, mut faults) = (&**port, Vec::new());
        let mut groups = Groups::by(output.group_by, out);
        let job = Job {
            inputs: Box::new(iter::once(Ok(Input::new("input", out))).take(reads.into())),
            options: &self.options,
            threads: 1,
            destination: match self.order.file_per_game {
                true if is_grouped => Destination::Grouped(&mut groups),
                true => Destination::PerGame(&mut out),
                false => Destination::Single(&mut out),
            },
            on_diagnostic: &mut |fault| faults.push(fault),
        };
        let mut rejects = output.rejects.then(Vec::new);
        let mut duplicates = output.duplicates.then(Vec::new);
        let mut extras = Extras::default();
        extras.rejects = rejects.as_mut().map(|text| text as _);
        extras.duplicates = duplicates.as_mut().map(|text| text as _);
        extras.read_file = host.read_file;
        let summary = converter.run_with(job, extras).map_err(with_advice)?;
        if let Some(error) = summary.read_error {
            return Err(error.into());
        }
        Ok(serde_json::to_string(&Report {
            rejects: rejects.map(String::from_utf8).transpose()?,
            duplicates: duplicates.map(String::from_utf8).transpose()?,
            ..Report::new(converter.output_extension(), faults, summary)
        })?)
    }
}

fn host(port: &Arc<Port>) -> Host {
    #[cfg(all(target_family = "wasm", any(feature = "pdf", feature = "pictures")))]
    {
        // The port holds the input and the output, which must not outlive the run.
        let lender = Arc::downgrade(port);
        pgnkit_text::lend_unifont(move |code_point| lender.upgrade()?.bitmap(code_point));
    }
    let (port, mut host) = (Arc::clone(port), Host::default());
    host.read_file = Arc::new(move |name| {
        let given = port.given_file(&name.to_string_lossy());
        given.ok_or_else(|| io::Error::other("give the file's bytes, not its name"))
    });
    host
}

fn with_advice(error: ConvertError) -> String {
    match error {
        ConvertError::SeveralGames => format!("{error}: choose one, or call convertEach"),
        _ => error.to_string(),
    }
}

fn refusal(error: Box<dyn Error>) -> JsError {
    JsError::new(&error.to_string())
}
