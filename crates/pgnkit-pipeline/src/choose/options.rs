//! The options that choose games.

use std::path::PathBuf;

use pgnkit_core::names::Player;
use pgnkit_fields::{Field, OpeningPattern, Test};

use super::{
    material::MaterialPattern,
    numbers::{GameNumbers, Share},
    position::PositionPattern,
    sort::SortKey,
};

/// Which games to convert. The default is all of them.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Choosing games")]
pub struct GameChoice {
    /// Games by their number in the input, from 1, such as 1-10,15,40-
    #[arg(long = "game", value_name = "NUMBERS")]
    pub numbers: Option<GameNumbers>,

    /// Tests on tags and on fields of a game, which must all hold.
    #[arg(long = "where", value_name = "TEST", help = where_help())]
    pub tests: Vec<Test>,

    /// Either player's name has these whole words, in any order, case and accents, or a start such as nepo*; repeat it for AND
    #[arg(long = "player", value_name = "NAME")]
    pub players: Vec<Player>,

    /// The same for White alone
    #[arg(long, value_name = "NAME")]
    pub white: Option<Player>,

    /// The same for Black alone
    #[arg(long, value_name = "NAME")]
    pub black: Option<Player>,

    /// The opening has these words or codes, such as "closed sicilian", B90 or B90-B99; repeat it for OR
    #[arg(long = "opening", id = "openings", value_name = "WORDS|CODES")]
    pub openings: Vec<OpeningPattern>,

    /// The main line reaches this FEN, or the position after these moves; repeat it for OR
    #[arg(long = "position", id = "positions", value_name = "FEN|MOVES")]
    pub positions: Vec<PositionPattern>,

    /// The main line settles on this material, such as "KRP*vKRP*", for either colour; repeat it for OR
    #[arg(long = "material", value_name = "PIECES")]
    pub materials: Vec<MaterialPattern>,

    /// The main line reaches a position of this PGN file, in any move order; --ply match is the last
    #[arg(long, value_name = "FILE")]
    pub repertoire: Option<PathBuf>,

    /// A random share of the games, such as 1%, or a part such as 80%..100%; the same every time
    #[arg(long, value_name = "SHARE")]
    pub sample: Option<Share>,

    /// Another number gives another --sample, and other positions for --ply random:N
    #[arg(long, value_name = "N", default_value = "0")]
    pub seed: u64,

    /// Keep the first of duplicates, with the notes and tags of all; this takes about 150 bytes of memory a game
    #[arg(long, value_name = "BY", num_args = 0..=1, require_equals = true, default_missing_value = "game")]
    pub dedupe: Option<Dedupe>,

    /// Order by tags and fields, as in -date,Round, where - is descending; games wait on disk
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        allow_hyphen_values = true
    )]
    pub sort: Vec<SortKey>,

    /// Stop after this many games that give output
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
}

/// What makes two games duplicates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Dedupe {
    /// The same moves, by the same players, with no date, round, board, time or result that differs
    Game,
    /// The same start and main line; the first stays as it is
    Moves,
    /// The same final position; the first stays as it is
    Position,
}

fn where_help() -> String {
    format!(
        "A test such as \"WhiteElo>=2500\", \"speed=blitz|rapid\" or \"eco=B90..B99\", with \
         = != < <= > >= ~ or !~; repeat it for AND. It takes any Tag, or {}",
        Field::game_names()
    )
}
