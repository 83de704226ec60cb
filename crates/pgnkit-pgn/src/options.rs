//! The options of `pgnkit pgn`.

use pgnkit_core::{Export, ExportedTags, PlyOptions, UsageError};

/// What of each game to write.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PgnOptions {
    /// Parts to drop; by default nothing is lost
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    pub strip: Vec<Part>,

    /// Keep only the standard's seven tags and these; none leaves just the moves, and a FEN if they need one
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub tags: Vec<String>,

    /// The part of each game to keep, as one range.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Join games that have one start position into one tree, the first as its main line
    #[arg(long)]
    pub merge: bool,
}

/// A part of a game that `--strip` can drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// Every comment, with the commands inside it
    Comments,
    /// Every comment, but for its times and evaluation
    Remarks,
    /// Every variation
    Variations,
    /// Annotations such as $1 and !?
    Nags,
    /// The commands %clk and %emt
    Clocks,
    /// The command %eval
    Evals,
}

impl PgnOptions {
    pub(crate) fn check(&self) -> Result<(), UsageError> {
        if self
            .plies
            .chosen()
            .is_some_and(|plies| !plies.is_one_range())
        {
            let message = "pgn keeps one stretch of each game\ngive a range, such as --ply ..16 or --ply match..";
            return Err(UsageError(message.to_owned()));
        }
        Ok(())
    }

    pub(crate) fn export(&self) -> Export {
        let keeps = |part| !self.strip.contains(&part);
        Export {
            tags: match &self.tags[..] {
                [] => ExportedTags::All,
                [only] if only.eq_ignore_ascii_case("none") => ExportedTags::None,
                names => ExportedTags::SevenAnd(
                    names.iter().map(|name| name.trim().to_owned()).collect(),
                ),
            },
            comments: keeps(Part::Comments),
            remarks: keeps(Part::Remarks),
            variations: keeps(Part::Variations),
            nags: keeps(Part::Nags),
            clocks: keeps(Part::Clocks),
            evals: keeps(Part::Evals),
        }
    }
}
