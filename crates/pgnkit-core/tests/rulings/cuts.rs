//! The games and faults are the same however the input is cut, and whenever its source pauses.

use std::io::{self, Read};

use pgnkit_core::{
    Origin, Settings,
    read::{Cutter, Entry},
};
use pgnkit_lab::{Games, Style};

const ROUNDS: usize = 40;

/// Gives its parts one by one, and pauses after each. An empty part is a second pause.
struct Pipe<'a>(Vec<&'a [u8]>);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.0[..] {
            [] => Ok(0),
            [[], _, ..] => {
                self.0.remove(0);
                Err(io::ErrorKind::WouldBlock.into())
            }
            [part, ..] => part.read(buffer),
        }
    }
}

/// Each game and diagnostic, and the number of batches.
fn reading(source: impl Read, batch_bytes: usize) -> (Vec<String>, usize) {
    let settings = Settings {
        salvage: true,
        ..Settings::default()
    };
    let (mut found, mut batches) = (Vec::new(), 0);
    for batch in Cutter::guessing("in", source, settings, batch_bytes).flatten() {
        let mut findings = batch.portion.findings();
        for entry in batch.entries() {
            let game = match entry {
                Entry::Game(game) => game.read(Origin::default(), &settings, &mut findings).game,
                Entry::Skipped(fault) => {
                    findings.report(fault, None);
                    None
                }
            };
            found.extend(
                findings
                    .diagnostics
                    .drain(..)
                    .map(|fault| fault.to_string()),
            );
            found.extend(game.map(|game| game.to_string()));
        }
        batches += 1;
    }
    (found, batches)
}

/// Games with and without tags, positions and prose, some of them damaged.
fn medley(games: &mut Games, rng: &mut fastrand::Rng, count: usize) -> String {
    let others = [
        "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - bm Ra8#;\n",
        "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\n1. Ra8#\n",
        "e4 is weak\n",
        "Round 2\n\n",
        "{A heading}\n",
        "{Never closed\n",
        "[Event \"Cut\"]\n",
        "1. d4 d5 * ",
        "```\n",
        "  ",
        "% escaped\n",
        "\n",
    ];
    String::from_iter((0..count).map(|_| {
        let game = games
            .game([Style::Plain, Style::Clocks, Style::Annotated][rng.usize(..5) / 2])
            .text;
        let text = match rng.usize(..6) {
            0 => game.split_once("\n\n").unwrap().1,
            1 | 2 => others[rng.usize(..others.len())],
            _ => &game,
        };
        let (start, end) = text.split_at(text.floor_char_boundary(text.len().saturating_sub(20)));
        match rng.usize(..4) {
            0 => games.mangle(text),
            1 => start.to_owned() + &games.mangle(end),
            _ => text.to_owned(),
        }
    }))
}

#[track_caller]
fn assert_same(found: &[String], expected: &[String], text: &str) {
    let differs =
        (0..found.len().max(expected.len())).find(|&at| found.get(at) != expected.get(at));
    if let Some(at) = differs {
        panic!(
            "{text}\ngave {:?}\nand not {:?}",
            found.get(at),
            expected.get(at)
        );
    }
}

#[test]
fn the_size_of_batches_changes_nothing() {
    let (mut games, mut rng, mut cuts) = (Games::new(21), fastrand::Rng::with_seed(21), 0);
    for _ in 0..ROUNDS {
        let text = medley(&mut games, &mut rng, 40);
        let (expected, _) = reading(text.as_bytes(), usize::MAX);
        for batch_bytes in [1, rng.usize(..5000)] {
            let (found, batches) = reading(text.as_bytes(), batch_bytes);
            assert_same(&found, &expected, &text);
            cuts += batches - 1;
        }
    }
    assert!(cuts > 20 * ROUNDS, "{cuts}");
}

#[test]
fn a_pause_after_each_line_changes_nothing() {
    let (mut games, mut rng, mut cuts) = (Games::new(22), fastrand::Rng::with_seed(22), 0);
    for _ in 0..3 * ROUNDS {
        let text = medley(&mut games, &mut rng, 4);
        let lines = Vec::from_iter(text.split_inclusive('\n').map(str::as_bytes));
        let (found, batches) = reading(Pipe(lines), usize::MAX);
        assert_same(&found, &reading(text.as_bytes(), usize::MAX).0, &text);
        cuts += batches - 1;
    }
    assert!(cuts > 3 * ROUNDS, "{cuts}");
}

#[test]
fn what_follows_a_long_silence_never_joins_another_game() {
    let after_silence = |before: &str, after: &str| {
        let parts = [before, "", "", "", after].map(str::as_bytes);
        reading(Pipe(parts.to_vec()), usize::MAX)
    };
    let next = "[Event \"B\"]\n\n1. d4 *\n";
    let (mut found, _) = after_silence("1. e4 1-0\n", &format!("{{Resigned.}}\n\n{next}"));
    assert!(
        found
            .remove(1)
            .starts_with("in:2:1: this comment came over a second after")
    );
    assert_eq!(found, reading(format!("1. e4 1-0\n{next}").as_bytes(), 1).0);

    for (before, after, batches) in [
        ("1. e4 1-0\n", "", 2),
        ("1. e4 1-0\n", "\n{Its own heading}\n[A \"1\"] *\n", 2),
        ("[A \"1\"] 1. e4 1-0\n", "% x\n2. Bc4 Nf6 3. d3\n", 2),
        ("1. e4 1-0\n\n{Its own heading}\n", next, 1),
        ("1. e4 (1. d4 1-0\n", ") e5 *", 1),
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\n", "1. Ra8#\n", 1),
    ] {
        let (mut found, count) = after_silence(before, after);
        let (mut expected, _) = reading([before, after].concat().as_bytes(), usize::MAX);
        found.sort();
        expected.sort();
        assert_eq!((found, count), (expected, batches), "{before}{after}");
    }
}

#[test]
fn an_encoding_is_guessed_from_the_same_text_whenever_the_source_pauses() {
    let text =
        "[White \"Яя\"]\n1. e4 *\n\n[White \"Иванов\"]\n1. d4 {Белые начинают и выигрывают} *\n";
    let bytes = encoding_rs::WINDOWS_1251.encode(text).0;
    let lines = Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n'));
    assert_eq!(reading(Pipe(lines), 1).0, reading(text.as_bytes(), 1).0);
}

#[test]
fn a_game_over_the_limit_is_passed_on_whole_and_in_parts() {
    let long = format!("[A \"1\"]\n1. e4 {{{}}} *\n\n", "word\n".repeat(200_000));
    let text = format!("{long}[A \"2\"] *\n");
    let settings = Settings {
        max_game_size: 500,
        ..Settings::default()
    };
    let mut passed = String::new();
    for batch in Cutter::guessing("in", text.as_bytes(), settings, usize::MAX).flatten() {
        let text = &*batch.portion.text;
        assert!(text.len() < 300_000);
        match (
            batch.portion.is_overflow.then_some(text),
            &batch.entries()[..],
        ) {
            (Some(more), []) => passed += more,
            (None, [Entry::Game(game)]) => passed += game.text(),
            _ => panic!("each batch is a game, or a part of one"),
        }
    }
    assert!(passed.trim_end() == text.trim_end());
}

#[test]
fn a_line_is_cut_only_if_it_is_long() {
    let batches = |text: &str| reading(text.as_bytes(), 1).1;
    assert_eq!(batches("x[Event \"[pgn]1. e4"), 1);
    assert_eq!(
        batches("[White \"A\"]\n\n1-0\n\n[[White \"B\"]\n\n1. e4 *\n\n[White \"C\"]\n\n*\n"),
        2
    );
    assert!(batches(&"[Event \"A\"] 1. e4 * ".repeat(2000)) > 1000);
}
