//! The options of `pgnkit parquet`.

use pgnkit_core::{PlyOptions, default_options};
use pgnkit_fields::{At, EnPassant, Field};

/// Which rows and columns a table has.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct TableOptions {
    /// Which positions are rows. By default a row is a game, at its final position.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Tests on those positions.
    #[command(flatten)]
    pub at: At,

    /// The fields and tags; by default those that suit the rows.
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help = format!("The columns: {}", Field::all_names()))]
    pub columns: Vec<Field>,

    /// When to name the en passant square: where the capture is legal, or after any double step
    #[arg(long, value_name = "WHEN", default_value = "legal")]
    pub en_passant: EnPassant,

    /// Also take the positions inside variations; the default becomes --ply all
    #[arg(long)]
    pub variations: bool,

    /// Take each position only the first time; this takes 20 to 80 bytes of memory for each
    #[arg(long)]
    pub unique: bool,
}

impl Default for TableOptions {
    fn default() -> TableOptions {
        default_options()
    }
}
