//! The options of `pgnkit fen`.

use pgnkit_core::{PlyOptions, default_options};

use crate::Column;

/// Which positions to write, and how.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct FenOptions {
    /// Which positions; the last by default.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// When to name the en passant square: where the capture is legal, or after any double step
    #[arg(long, value_name = "WHEN", default_value = "legal")]
    pub en_passant: EnPassant,

    /// Write EPD, with the counters, an id and the move played; so does -o NAME.epd
    #[arg(long, conflicts_with_all = ["csv", "columns"])]
    pub epd: bool,

    /// Write CSV with the columns game,ply,san,fen; so does -o NAME.csv
    #[arg(long)]
    pub csv: bool,

    /// Write CSV with these of game, ply, fen, san, uci, next, nextuci, clock, eval, mate, result
    /// and any Tag
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub columns: Vec<Column>,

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

/// When a FEN names the en passant square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum EnPassant {
    /// Only where the capture is legal, as Lichess does
    Legal,
    /// After every double step, as the 1994 standard says
    Always,
}
