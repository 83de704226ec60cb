//! The benchmark's yardstick: `peer check|fen FILE`, on pgn-reader and shakmaty.
//!
//! It plays the main lines of standard games from the usual start, which is all that the big
//! databases need, and skips everything else.

use std::{
    env,
    fs::File,
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::{Result, bail};
use pgn_reader::{Reader, Visitor};
use shakmaty::{Chess, EnPassantMode, Position, fen::Fen, san::SanPlus};

struct Replay {
    writes_fens: bool,
    out: Vec<u8>,
}

impl Visitor for Replay {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, SanPlus { san, .. }: SanPlus) -> ControlFlow<()> {
        let Ok(played) = san.to_move(position) else {
            return ControlFlow::Break(());
        };
        position.play_unchecked(played);
        if self.writes_fens {
            Fen::from_position(position, EnPassantMode::Legal).append_ascii_to(&mut self.out);
            self.out.push(b'\n');
        }
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) {}
}

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let (writes_fens, path) = match &args[..] {
        [job, path] if job == "check" || job == "fen" => (job == "fen", path),
        _ => bail!("usage: peer check|fen FILE"),
    };
    let mut replay = Replay {
        writes_fens,
        out: Vec::new(),
    };
    let (mut reader, mut stdout) = (Reader::new(File::open(path)?), io::stdout().lock());
    while reader.read_game(&mut replay)?.is_some() {
        if replay.out.len() > 64 << 10 {
            stdout.write_all(&replay.out)?;
            replay.out.clear();
        }
    }
    Ok(stdout.write_all(&replay.out)?)
}
