//! A whole format, added from outside pgnkit's own crates: each game as the line that sets its
//! final position up in a UCI engine.
//!
//! `cargo run --example uci -- uci testdata/club.pgn` runs pgnkit with it as one more subcommand.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use pgnkit::{Converter, Format, FormatEntry, Game, Host, Pieces, Refusal, Shape, UsageError};

#[derive(clap::Args)]
struct Uci {
    /// Add a line that starts a search to this depth
    #[arg(long)]
    depth: Option<u32>,
}

impl Converter for Uci {
    type Scratch = ();
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "uci"
    }

    // Runs on every core, a game at a time.
    fn render(
        &self,
        game: &Game<'_>,
        _: &mut (),
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let mut text = format!("position fen {} moves", game.start().fen());
        let mut replay = game.replay();
        while let Some(turn) = replay.advance() {
            text += &format!(" {}", turn.uci());
        }
        if let Some(depth) = self.depth {
            text += &format!("\ngo depth {depth}");
        }
        out.piece().extend(text.bytes().chain(*b"\n"));
        Ok(())
    }

    // Runs on one thread, in input order.
    fn append(&self, _: &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}

impl Format for Uci {
    const NAME: &str = "uci";
    const ABOUT: &str = "Commands for a UCI engine";
    const EXAMPLES: &str = "pgnkit uci game.pgn --depth 20";
    const EXTENSIONS: &[&str] = &["uci"];

    type Options = Uci;

    fn new(options: Uci, _: &Host) -> Result<Uci, UsageError> {
        Ok(options)
    }
}

fn main() -> ExitCode {
    pgnkit::cli::main(&[pgnkit::FORMATS, &[FormatEntry::of::<Uci>()]].concat())
}

#[test]
fn a_game_becomes_a_position_command() {
    let mut out = Vec::new();
    pgnkit::convert(&Uci { depth: Some(9) }, "1. e4 c5 *".as_bytes(), &mut out).unwrap();
    assert!(out.ends_with(b" w KQkq - 0 1 moves e2e4 c7c5\ngo depth 9\n"));
}
