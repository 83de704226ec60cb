//! Reads the lines that a UCI engine writes. As the protocol asks, unknown words are passed over.

use pgnkit_core::{Score, shakmaty::uci::UciMove};

pub(crate) enum Message<'l> {
    /// An option's name, and the values that it lists.
    Option(String, Vec<&'l str>),
    UciOk,
    ReadyOk,
    Info(Info),
    BestMove(&'l str),
    Other,
}

#[derive(Default)]
pub(crate) struct Info {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: u64,
    /// It is `None` for any line but the best.
    pub(crate) score: Option<Score>,
    /// The search of this depth is not over, and the score is only a limit.
    pub(crate) is_bound: bool,
    pub(crate) line: Vec<String>,
}

impl Message<'_> {
    pub(crate) fn read(line: &str) -> Message<'_> {
        match Vec::from_iter(line.split_whitespace())[..] {
            ["uciok", ..] => Message::UciOk,
            ["readyok", ..] => Message::ReadyOk,
            ["bestmove", ref rest @ ..] => Message::BestMove(rest.first().unwrap_or(&"")),
            ["info", ref rest @ ..] => Message::Info(Info::read(rest)),
            ["option", "name", ref rest @ ..] => {
                let name = rest.split(|&word| word == "type").next().unwrap_or(rest);
                let values = rest.windows(2).filter(|pair| pair[0] == "var");
                Message::Option(name.join(" "), values.map(|pair| pair[1]).collect())
            }
            _ => Message::Other,
        }
    }
}

impl Info {
    fn read(mut words: &[&str]) -> Info {
        let (mut info, mut is_best) = (Info::default(), true);
        while let [word, rest @ ..] = words {
            match (*word, rest) {
                ("string", _) => break,
                ("depth", [depth, ..]) => info.depth = depth.parse().ok(),
                ("nodes", [nodes, ..]) => info.nodes = nodes.parse().unwrap_or(0),
                ("multipv", [rank, ..]) => is_best = *rank == "1",
                ("cp", [number, ..]) => info.score = number.parse().ok().map(Score::Centipawns),
                ("mate", [moves, ..]) => info.score = moves.parse().ok().map(Score::Mate),
                ("lowerbound" | "upperbound", _) => info.is_bound = true,
                ("pv", _) => {
                    let moves = rest.iter().take_while(|it| it.parse::<UciMove>().is_ok());
                    info.line = moves.map(|&uci| uci.to_owned()).collect();
                }
                _ => {}
            }
            words = rest;
        }
        info.score.take_if(|_| !is_best);
        info
    }
}
