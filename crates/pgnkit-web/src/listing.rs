//! The format behind `listGames`: a line of JSON for each game, with its number and no moves.

use pgnkit::{Format, Game, Host, Refusal, Tags, UsageError, WriteGame};
use serde::{Serialize, Serializer};

#[derive(clap::Args)]
pub(crate) struct Listing {}

#[derive(Serialize)]
struct Entry<'g> {
    number: u64,
    #[serde(serialize_with = "as_map")]
    tags: &'g Tags<'g>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    result: &'static str,
    plies: u32,
}

fn as_map<S: Serializer>(tags: &Tags<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter())
}

impl Format for Listing {
    const NAME: &str = "list";
    const ABOUT: &str = "Each game's number, tags, result and length";
    const EXAMPLES: &str = "";
    const EXTENSIONS: &[&str] = &["jsonl"];

    type Options = Listing;

    fn new(options: Listing, _: &Host) -> Result<Listing, UsageError> {
        Ok(options)
    }
}

impl WriteGame for Listing {
    const EXTENSION: &str = "jsonl";

    fn write(&self, game: &Game<'_>, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let entry = Entry {
            number: game.number(),
            tags: game.tags(),
            date: game.tags().date().map(|date| date.to_string()),
            result: game.result().as_str(),
            plies: game.plies(),
        };
        serde_json::to_writer(&mut *out, &entry).expect("a Vec takes any bytes");
        out.push(b'\n');
        Ok(())
    }
}
