//! The benchmark's yardstick: `peer check|fen|json|pgn FILE`, on pgn-reader and shakmaty.
//!
//! It plays the main lines of standard games from the usual start, which is all that the big
//! databases need, and skips everything else. Text is copied without being decoded.

mod jobs;

use std::{
    env,
    fs::File,
    io::{self, Write},
    ops::ControlFlow::{self, Break, Continue},
};

use anyhow::{Result, bail};
use pgn_reader::{Nag, RawComment, RawTag, Reader, Visitor};
use shakmaty::{Chess, san::SanPlus};

use crate::jobs::{Check, Fens, Job, Json, Pgn};

struct Replay<J> {
    job: J,
    out: Vec<u8>,
}

impl<J: Job> Visitor for Replay<J> {
    type Tags = ();
    type Movetext = Chess;
    /// Whether every move was legal.
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool> {
        self.job.begin_game(&mut self.out);
        Continue(())
    }

    fn tag(&mut self, (): &mut (), name: &[u8], value: RawTag<'_>) -> ControlFlow<bool> {
        self.job.tag(name, value, &mut self.out);
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<bool, Chess> {
        self.job.begin_moves(&mut self.out);
        Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, SanPlus { san, .. }: SanPlus) -> ControlFlow<bool> {
        let Ok(played) = san.to_move(position) else {
            return Break(false);
        };
        self.job.play(position, played, &mut self.out);
        Continue(())
    }

    fn nag(&mut self, _: &mut Chess, Nag(nag): Nag) -> ControlFlow<bool> {
        self.job.nag(nag, &mut self.out);
        Continue(())
    }

    fn comment(&mut self, _: &mut Chess, RawComment(text): RawComment<'_>) -> ControlFlow<bool> {
        self.job.comment(text.trim_ascii(), &mut self.out);
        Continue(())
    }

    fn end_game(&mut self, _: Chess) -> bool {
        self.job.end_game(&mut self.out);
        true
    }
}

fn run(job: impl Job, path: &str) -> Result<()> {
    let out = Vec::new();
    let (mut replay, mut whole) = (Replay { job, out }, 0);
    let (mut reader, mut stdout) = (Reader::new(File::open(path)?), io::stdout().lock());
    while let Some(is_legal) = reader.read_game(&mut replay)? {
        if !is_legal {
            replay.out.truncate(whole);
        }
        if replay.out.len() > 64 << 10 {
            stdout.write_all(&replay.out)?;
            replay.out.clear();
        }
        whole = replay.out.len();
    }
    Ok(stdout.write_all(&replay.out)?)
}

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    match &Vec::from_iter(args.iter().map(String::as_str))[..] {
        ["check", path] => run(Check, path),
        ["fen", path] => run(Fens, path),
        ["json", path] => run(Json::default(), path),
        ["pgn", path] => run(Pgn::default(), path),
        _ => bail!("usage: peer check|fen|json|pgn FILE"),
    }
}
