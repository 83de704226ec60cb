//! The options that choose positions.

use super::Plies;

/// The `--ply` and `--move` options, for a format to flatten into its own.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PlyOptions {
    /// Positions by half-moves played: 20, 10..20, 10.., all, last, last-16.., 0,10,last,
    /// match.. (from what --position, --material or --repertoire found) or random:4
    #[arg(long, value_name = "PLIES", conflicts_with = "moves")]
    pub ply: Option<Plies>,

    /// Positions after a printed move: 12w, 12b, 12w..20b or 31b..
    #[arg(long = "move", value_name = "MOVES", value_parser = Plies::from_moves)]
    pub moves: Option<Plies>,
}

impl PlyOptions {
    /// The positions that the user asked for, if any.
    pub fn chosen(&self) -> Option<Plies> {
        self.ply.clone().or_else(|| self.moves.clone())
    }
}
