//! The options that say how input is read.

use pgnkit_core::{
    Letters, default_options,
    read::{Encoding, Settings},
};

use crate::{ColumnName, GameChanges, GameChoice, InputKind, ReviewOptions};

/// A game's tree counts its notes in 32 bits.
const LARGEST_GAME: usize = 2 << 30;

/// How to read the input, which games to take from it, and what to change in them.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Reading")]
pub struct ReadOptions {
    /// What the input is, where its name does not say
    #[arg(long, value_name = "KIND", ignore_case = true)]
    pub from: Option<InputKind>,

    /// Say what a table's column holds, as in "Partie=Moves" or "Spieler=White"; repeat it for more
    #[arg(long, value_name = "COLUMN=NAME", value_delimiter = ',')]
    pub map: Vec<ColumnName>,

    /// Read this language's piece letters: de, fr, es, it, nl, no, sv, da, pl, cs, tr or ru
    #[arg(
        long = "read-letters",
        value_name = "LANGUAGE",
        default_value_t,
        hide_default_value = true
    )]
    pub letters: Letters,

    /// The text's encoding, such as windows-1250, where pgnkit guesses wrong
    #[arg(long, value_name = "LABEL", value_parser = read_encoding)]
    pub encoding: Option<&'static Encoding>,

    /// Keep a bad game: a fault then costs only the rest of its line, and a comment marks the cut
    #[arg(long)]
    pub salvage: bool,

    /// Treat warnings as errors
    #[arg(long)]
    pub strict: bool,

    /// Refuse a game longer than this many bytes; K, M and G count in 1024s
    #[arg(long, value_name = "SIZE", default_value = "16M", value_parser = read_size)]
    pub max_game_size: usize,

    /// Which games to take.
    #[command(flatten)]
    pub choice: GameChoice,

    /// What to change in them.
    #[command(flatten)]
    pub changes: GameChanges,

    /// How to review them.
    #[command(flatten)]
    pub review: ReviewOptions,
}

impl ReadOptions {
    /// The options of a run that gives the games which this one's engine would see, or a few more.
    pub fn before_engine(&self) -> ReadOptions {
        let mut options = self.clone();
        let choice = &mut options.choice;
        choice.tests.retain(|test| !test.field().needs_evals());
        let drops_later = choice.tests.len() < self.choice.tests.len()
            || self.review.mistakes
            || choice.dedupe.is_some()
            || !choice.sort.is_empty();
        choice.limit.take_if(|_| drops_later);
        (choice.dedupe, choice.sort) = (None, Vec::new());
        options.review = ReviewOptions::default();
        options
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings {
            letters: self.letters,
            salvage: self.salvage,
            max_game_size: self.max_game_size.min(LARGEST_GAME),
        }
    }
}

impl Default for ReadOptions {
    fn default() -> ReadOptions {
        default_options()
    }
}

fn read_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    // People write `latin-1`, which the web's list of labels lacks.
    [label, &label.replace(['-', '_'], "")]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
        .ok_or("name an encoding such as utf-8, latin1, windows-1251, utf-16le or gbk")
}

fn read_size(size: &str) -> Result<usize, &'static str> {
    let size = size.trim().to_ascii_uppercase();
    let digits = size.trim_end_matches(|c: char| !c.is_ascii_digit());
    let shift = match size[digits.len()..].trim().trim_end_matches(['I', 'B']) {
        "" => Some(0),
        "K" => Some(10),
        "M" => Some(20),
        "G" => Some(30),
        _ => None,
    };
    let bytes = digits
        .parse::<usize>()
        .ok()
        .zip(shift)
        .and_then(|(n, shift)| n.checked_mul(1 << shift));
    bytes
        .filter(|bytes| (1..=LARGEST_GAME).contains(bytes))
        .ok_or("write a size up to 2G, such as 64M")
}
