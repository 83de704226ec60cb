//! The options of `pgnkit fen`.

use pgnkit_core::{PlyOptions, default_options};
use pgnkit_fields::{At, EnPassant, Field};

/// Which positions to write, and how.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct FenOptions {
    /// Which positions; the last by default.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Tests on those positions.
    #[command(flatten)]
    pub at: At,

    /// When to name the en passant square: where the capture is legal, or after any double step
    #[arg(long, value_name = "WHEN", default_value = "legal")]
    pub en_passant: EnPassant,

    /// Write EPD, with the counters, an id and the move played; so does -o NAME.epd
    #[arg(long, conflicts_with_all = ["csv", "columns"])]
    pub epd: bool,

    /// Write CSV with the columns game,ply,san,fen; so does -o NAME.csv, and NAME.tsv has tabs
    #[arg(long)]
    pub csv: bool,

    /// Write CSV with these fields and tags
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help = format!("Write CSV with these columns: {}", Field::all_names()))]
    pub columns: Vec<Field>,

    /// Leave out the line of column names
    #[arg(long, conflicts_with = "epd")]
    pub no_header: bool,

    /// Leave out the ' that keeps a spreadsheet from running a cell such as =1+1 or @e4
    #[arg(long, conflicts_with = "epd")]
    pub raw: bool,

    /// Also write the positions inside variations; the default becomes --ply all
    #[arg(long)]
    pub variations: bool,

    /// Write each position only the first time; this takes 20 to 80 bytes of memory for each
    #[arg(long)]
    pub unique: bool,
}

impl Default for FenOptions {
    fn default() -> FenOptions {
        default_options()
    }
}
