//! Seeded random games, sound and mangled, for tests and the benchmark.
//!
//! It uses shakmaty and nothing of pgnkit, so what it expects is a second opinion.

use std::fmt::Write;

use fastrand::Rng;
use shakmaty::{
    Board, CastlingMode, EnPassantMode, Position, Setup,
    fen::Fen,
    san::SanPlus,
    variant::{Variant, VariantPosition},
};

/// What kind of file a game imitates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Moves only, as in a tournament database.
    Plain,
    /// A clock after every move, as in a Lichess dump.
    Clocks,
    /// Comments, NAGs and nested variations, in any variant.
    Annotated,
}

/// A game and what reading it must give.
#[derive(Clone, Debug)]
pub struct Sample {
    /// PGN, with an empty line after it.
    pub text: String,
    /// The FEN after each move of the main line.
    pub fens: Vec<String>,
    /// The SAN of each move of the main line.
    pub sans: Vec<String>,
}

const WORDS: &[&str] = &[
    "the",
    "knight",
    "1-0",
    "(",
    ")",
    ";",
    "%",
    "[",
    "]",
    "\"",
    "é",
    "♞",
    "\n",
    "\n\n",
    "{",
    "e4",
    "12.",
    "[%clk 0:01:02]",
    "[%eval -0.31]",
    "[%cal Ge2e4]",
    "considerably",
    "[White \"Cleo\"]",
];

const SPLINTERS: &[&str] = &[
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    ";",
    "%",
    "\n%",
    "$",
    "*",
    ".",
    "\0",
    "\r",
    "\n",
    "\n\n",
    "é",
    "♞",
    "\u{feff}",
    "--",
    "O-O",
    "0-0",
    "e8=K",
    "1/2",
    " 1-0 ",
    "½",
    "–",
    "\n1. e4 ",
    "$999999999999",
    "[Result \"0-0\"]",
    "[FEN \"8/8/8/8/8/8/8/8 w KQkq e3 4294967295 4294967295\"]",
];

/// An endless, repeatable source of games.
pub struct Games {
    rng: Rng,
    round: u64,
}

impl Games {
    /// The same seed gives the same games.
    pub fn new(seed: u64) -> Games {
        Games {
            rng: Rng::with_seed(seed),
            round: 0,
        }
    }

    /// A legal game. Its `Round` tag counts the games made so far.
    pub fn game(&mut self, style: Style) -> Sample {
        self.round += 1;
        let result = *self.pick(&["1-0", "0-1", "1/2-1/2", "*"]);
        let mut text = format!(
            "[Event \"Random \\\"open\\\"\"]\n[Site \"?\"]\n[Date \"2024.01.02\"]\n[Round \"{}\"]\n\
             [White \"Anna\"]\n[Black \"Ben\"]\n[Result \"{result}\"]\n[WhiteElo \"{}\"]\n",
            self.round,
            self.rng.u32(1000..3000),
        );
        let start = match style {
            Style::Annotated => self.any_start(&mut text),
            Style::Plain | Style::Clocks => VariantPosition::new(Variant::Chess),
        };
        text.push('\n');
        let plies = self.rng.u32(0..160);
        let (sans, fens) = self
            .line(start, plies, style, &mut text)
            .into_iter()
            .unzip();
        text.extend([result, "\n\n"]);
        Sample { text, fens, sans }
    }

    /// The text with a few splinters of PGN put in at random.
    pub fn mangle(&mut self, text: &str) -> String {
        let mut text = text.to_owned();
        for _ in 0..self.rng.u32(1..4) {
            let start = text.floor_char_boundary(self.rng.usize(..=text.len()));
            let end = text.floor_char_boundary(start + *self.pick(&[0, 0, 1, 5, 40]));
            let splinter = *self.pick(SPLINTERS);
            text.replace_range(start..end, splinter);
        }
        text
    }

    fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.rng.usize(..choices.len())]
    }

    fn any_start(&mut self, tags: &mut String) -> VariantPosition {
        if self.rng.u32(..4) > 0 {
            let variant = *self.pick(&Variant::ALL);
            writeln!(tags, "[Variant \"{}\"]", variant.uci()).ok();
            return VariantPosition::new(variant);
        }
        let board = Board::chess960(self.rng.u32(..960));
        let setup = Setup {
            castling_rights: board.rooks(),
            board,
            ..Setup::initial()
        };
        let start = VariantPosition::from_setup(Variant::Chess, setup, CastlingMode::Chess960);
        let start = start.expect("every Chess960 array is legal");
        let fen = Fen::from_position(&start, EnPassantMode::Legal);
        writeln!(tags, "[Variant \"Chess960\"]\n[FEN \"{fen}\"]").ok();
        start
    }

    fn line(
        &mut self,
        mut position: VariantPosition,
        plies: u32,
        style: Style,
        text: &mut String,
    ) -> Vec<(String, String)> {
        let mut played = Vec::new();
        for ply in 0..plies {
            let Some(chosen) = self.rng.choice(position.legal_moves()) else {
                break;
            };
            let before = position.clone();
            if before.turn().is_white() || ply == 0 || style == Style::Clocks {
                write!(
                    text,
                    "{}{} ",
                    before.fullmoves(),
                    before.turn().fold_wb(".", "...")
                )
                .ok();
            }
            let san = SanPlus::from_move_and_play_unchecked(&mut position, chosen).to_string();
            text.extend([
                &*san,
                if style != Style::Clocks && ply % 12 == 11 {
                    "\n"
                } else {
                    " "
                },
            ]);
            match style {
                Style::Plain => {}
                Style::Clocks => {
                    _ = write!(text, "{{ [%clk 0:0{}:{}] }} ", 9 - ply / 20, 59 - ply % 20)
                }
                Style::Annotated => self.annotate(before, plies / 4, text),
            }
            played.push((
                san,
                Fen::from_position(&position, EnPassantMode::Legal).to_string(),
            ));
        }
        played
    }

    fn annotate(&mut self, before: VariantPosition, longest: u32, text: &mut String) {
        match self.rng.u32(..16) {
            0 => _ = write!(text, "${} ", self.rng.u8(..)),
            1 => {
                _ = writeln!(
                    text,
                    "; {} }} {}",
                    self.pick(&["a", "{", "1-0"]),
                    "b ".repeat(self.rng.usize(..50))
                )
            }
            2 | 3 => self.comment(text),
            4 if longest > 0 => {
                text.push('(');
                if self.rng.bool() {
                    self.comment(text);
                }
                let plies = self.rng.u32(1..=longest);
                self.line(before, plies, Style::Annotated, text);
                text.push_str(") ");
            }
            _ => {}
        }
    }

    fn comment(&mut self, text: &mut String) {
        let words: Vec<&str> = (0..self.rng.u32(1..30))
            .map(|_| *self.pick(WORDS))
            .collect();
        let comment = words.join(" ");
        // A `{` after a quoted tag would make the comment an unclosed one.
        let comment = if comment.contains('"') {
            comment.replace('{', "")
        } else {
            comment
        };
        text.extend(["{", &comment, "} "]);
    }
}
