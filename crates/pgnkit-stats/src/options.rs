//! The options of `pgnkit stats`.

use pgnkit_core::{PlyOptions, default_options};
use pgnkit_fields::{At, Field};

use crate::by::By;

/// What to count by, and how to write it.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub struct StatsOptions {
    /// There is a row for each value of these, or else one for all.
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help = format!("A row for each value of these: player, which counts a game for both; {}", Field::all_names()))]
    pub by: Vec<By>,

    /// Leave out the rows with fewer games
    #[arg(long, value_name = "N", default_value = "1")]
    pub min_games: u64,

    /// Only these columns: the names of --by, games, wins, draws, losses, score, opponent,
    /// performance, elo, margin and accuracy
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub columns: Vec<String>,

    /// The positions whose fields `by` reads; the last by default.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Tests on those positions.
    #[command(flatten)]
    pub at: At,

    /// Write an aligned table, as a terminal gets by default
    #[arg(long, conflicts_with_all = ["csv", "json", "no_header", "raw"])]
    pub table: bool,

    /// Write CSV, as a pipe or a file gets by default; -o NAME.tsv has tabs
    #[arg(long)]
    pub csv: bool,

    /// Write a JSON array with an object for each row; so does -o NAME.json
    #[arg(long, conflicts_with_all = ["csv", "no_header", "raw"])]
    pub json: bool,

    /// Write CSV without the line of column names
    #[arg(long)]
    pub no_header: bool,

    /// Write CSV without the ' that keeps a spreadsheet from running a cell such as =1+1
    #[arg(long)]
    pub raw: bool,
}

impl Default for StatsOptions {
    fn default() -> StatsOptions {
        default_options()
    }
}
