//! `cargo xtask bench`: times every format beside a peer, and prints Markdown tables.

mod race;

use std::{
    env,
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use clap::Parser;
use pgnkit_lab::{Games, Style};

use crate::race::{Lap, race};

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
    /// Also time the options of each text format
    #[arg(long)]
    wide: bool,
}

/// Those that a peer may also do.
const MAIN_JOBS: &[&str] = &["check", "fen --ply 1..", "json --lines", "pgn"];
const WIDE_JOBS: &[&str] = &[
    "check --where WhiteElo>=2900",
    "check --player nobody",
    "check --game 999999999",
    "fen",
    "fen --ply 1.. --en-passant always",
    "fen --ply 1.. --epd",
    "fen --ply 1.. --csv",
    "fen --ply 1.. --columns fen,eval,clock,next,WhiteElo",
    "fen --variations",
    "fen --ply 1.. --unique",
    "json",
    "json --pretty",
    "json --lines --fields san,fen",
    "json --lines --fields all",
    "pgn --strip clocks,evals",
];
const PICTURE_JOBS: &[&str] = &["gif", "gif --slide", "image", "pdf", "pdf --layout book"];
const PICTURE_GAMES: u32 = 100;

fn main() -> Result<()> {
    let options = Options::parse();
    let folder = tempfile::tempdir()?;
    let bytes = options.megabytes * 1_000_000;
    let input = folder.path().join("input.pgn");
    for file in &options.files {
        fill(&input, bytes, |out| io::copy(&mut File::open(file)?, out))?;
        tables(&file.display().to_string(), &input, &options)?;
    }
    if options.files.is_empty() {
        for style in [Style::Clocks, Style::Plain] {
            let mut games = Games::new(1);
            fill(&input, bytes, |out| {
                io::copy(&mut games.game(style).text.as_bytes(), out)
            })?;
            tables(&format!("Random games: {style:?}"), &input, &options)?;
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

/// Cargo builds pgnkit and the peer into the same folder as this program.
fn beside_this(name: &str) -> io::Result<PathBuf> {
    Ok(env::current_exe()?
        .with_file_name(name)
        .with_extension(env::consts::EXE_EXTENSION))
}

fn pgnkit(job: &str, input: &Path) -> io::Result<Command> {
    let mut command = Command::new(beside_this("pgnkit")?);
    command.args(job.split(' ')).arg(input);
    Ok(command)
}

fn tables(title: &str, input: &Path, options: &Options) -> Result<()> {
    let megabytes = input.metadata()?.len() as f64 / 1e6;
    println!("\n## {title}, {megabytes:.0} MB\n");
    println!("| job | peer, MB/s | one thread | all cores | peak MiB |\n|---|---|---|---|---|");
    for job in MAIN_JOBS
        .iter()
        .chain(WIDE_JOBS.iter().filter(|_| options.wide))
    {
        let mut commands = vec![
            pgnkit(&format!("{job} --threads 1"), input)?,
            pgnkit(job, input)?,
        ];
        let format = job.split(' ').next().unwrap_or(job);
        if MAIN_JOBS.contains(job) {
            let mut peer = Command::new(options.peer.clone().unwrap_or(beside_this("peer")?));
            peer.arg(format).arg(input);
            commands.push(peer);
        }
        let laps = race(&mut commands, options.rounds)?;
        let speed = |lap: &Lap| format!("{:.0}", megabytes / lap.seconds);
        let cell = |lap: &Lap| match laps.get(2) {
            Some(peer) => format!("{} ({:.2}×)", speed(lap), peer.seconds / lap.seconds),
            None => speed(lap),
        };
        let peer = laps.get(2).map_or(String::new(), speed);
        println!(
            "| `{job}` | {peer} | {} | {} | {} |",
            cell(&laps[0]),
            cell(&laps[1]),
            laps[1].peak_mib
        );
    }

    println!(
        "\n| first {PICTURE_GAMES} games | one thread, ms | all cores | peak MiB |\n|---|---|---|---|"
    );
    for job in PICTURE_JOBS {
        let output = input.with_file_name(if job.starts_with("pdf") {
            "out.pdf"
        } else {
            "out/"
        });
        let chosen = format!("{job} --game 1-{PICTURE_GAMES} --force");
        let mut commands = [
            pgnkit(&format!("{chosen} --threads 1"), input)?,
            pgnkit(&chosen, input)?,
        ];
        commands
            .iter_mut()
            .for_each(|command| _ = command.arg("-o").arg(&output));
        let laps = race(&mut commands, options.rounds)?;
        println!(
            "| `{job}` | {:.0} | {:.0} | {} |",
            laps[0].seconds * 1e3,
            laps[1].seconds * 1e3,
            laps[1].peak_mib
        );
    }
    Ok(())
}
