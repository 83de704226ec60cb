//! `cargo xtask bench`: times every format beside a peer, and prints Markdown tables.

mod jobs;
mod race;
mod tables;

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::Parser;
use pgnkit_lab::{Games, Style};

use crate::tables::Bench;

/// Times pgnkit on PGN files, or on games that it generates.
#[derive(Parser)]
#[command(name = "cargo xtask bench", bin_name = "cargo xtask bench")]
struct Options {
    /// Plain PGN files, each repeated up to the size; with none, random games are used
    files: Vec<PathBuf>,
    /// The size of each input
    #[arg(long, default_value_t = 50)]
    megabytes: u64,
    /// Runs of each command, in turns; the fastest counts
    #[arg(long, default_value_t = 5)]
    rounds: u32,
    /// A program to compare with, run as `PROGRAM check|fen|json|pgn FILE`
    #[arg(long, value_name = "PROGRAM")]
    peer: Option<PathBuf>,
    /// Also time filters, changes, each kind of input, Parquet, and more pictures and pages
    #[arg(long)]
    wide: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let folder = tempfile::tempdir()?;
    let bytes = options.megabytes * 1_000_000;
    let input = folder.path().join("input.pgn");
    let bench = Bench {
        input: &input,
        rounds: options.rounds,
        peer: options.peer.as_deref(),
        is_wide: options.wide,
    };
    for file in &options.files {
        fill(&input, bytes, |out| io::copy(&mut File::open(file)?, out))?;
        bench.print(&file.display().to_string())?;
    }
    if options.files.is_empty() {
        for style in [Style::Clocks, Style::Plain] {
            let mut games = Games::new(1);
            fill(&input, bytes, |out| {
                io::copy(&mut games.game(style).text.as_bytes(), out)
            })?;
            bench.print(&format!("Random games: {style:?}"))?;
        }
    }
    Ok(())
}

fn fill(
    path: &Path,
    bytes: u64,
    mut more: impl FnMut(&mut dyn Write) -> io::Result<u64>,
) -> io::Result<()> {
    let (mut out, mut written) = (BufWriter::new(File::create(path)?), 0);
    while written < bytes {
        written += more(&mut out)? + 1;
        out.write_all(b"\n")?;
    }
    out.flush()
}
