//! What a `Reader` makes of its sources.

mod json;
mod tables;

use std::{
    io::{self, Read},
    rc::Rc,
};

use pgnkit_core::{Export, ExportedTags, Game};
use pgnkit_pipeline::{InputKind, ReadOptions, Reader, ReaderError};

/// A source that cannot be read.
struct Damage;

impl Read for Damage {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("damage"))
    }
}

/// A line for each game and each error.
fn read_with(name: &str, input: impl AsRef<[u8]>, set: impl Fn(&mut ReadOptions)) -> Vec<String> {
    let mut options = ReadOptions::default();
    set(&mut options);
    let reader = Reader::with_options(name, input.as_ref(), &options);
    Vec::from_iter(reader.map(|game| game.map_or_else(|error| error.to_string(), in_a_line)))
}

fn in_a_line(game: Game<'_>) -> String {
    let (mut moves, tags) = (Vec::new(), ExportedTags::None);
    Export {
        tags,
        ..Export::default()
    }
    .write(&game, &mut moves);
    let moves = String::from_utf8(moves).unwrap();
    let moves = moves
        .trim()
        .rsplit("\n\n")
        .next()
        .unwrap()
        .replace('\n', " ");
    let tags = game.tags().iter();
    String::from_iter(tags.map(|(name, value)| format!("{name}=<{value}> "))) + &moves
}

fn read(name: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    read_with(name, input, |_| {})
}

/// With a line for each warning too.
fn strictly(name: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    read_with(name, input, |options| options.strict = true)
}

#[test]
fn every_source_gets_the_warnings_that_pgn_gets() {
    let (mate, diagram) = ("f3 e5 g4 Qh4#", "k7/8/8/8/8/8/8/K6P w - - 0 1");
    let long = "x".repeat(300);
    for (tag, value, moves) in [
        ("Date", "2024.13.45", ""),
        ("Result", "1-0", mate),
        ("Result", "won", ""),
        ("FEN", diagram, ""),
        ("Event", "Caf\u{fffd}", ""),
        ("Event", &long, ""),
    ] {
        let sans = moves
            .split_whitespace()
            .map(|san| format!(r#"{{"san":"{san}"}}"#));
        let sans = Vec::from_iter(sans).join(",");
        let result = if moves.is_empty() { "*" } else { value };
        let pgn = format!("[{tag} \"{value}\"] {moves} {result}");
        let messages = [
            ("a.csv", format!("White,{tag},Moves\nA,{value},{moves}")),
            (
                "a.json",
                format!(r#"{{"tags":{{"{tag}":"{value}"}},"moves":[{sans}]}}"#),
            ),
            (
                "a.json",
                format!(r#"{{"pgn":"{}"}}"#, pgn.replace('"', "\\\"")),
            ),
            ("a.pgn", pgn),
        ]
        .map(|(name, text)| {
            let found = read_with(name, text, |it| (it.strict, it.max_game_size) = (true, 200));
            let fault = found.iter().find(|line| line.starts_with(name));
            fault.expect(name).split_once(": ").unwrap().1.to_owned()
        });
        assert!(messages.iter().all(|it| *it == messages[3]), "{messages:?}");
    }
    let utf16 = Vec::from_iter("White,Black".encode_utf16().flat_map(u16::to_le_bytes));
    assert!(read("a.csv", utf16).concat().contains("UTF-16"));
}

#[test]
fn from_outranks_the_name() {
    let from = Some(InputKind::Pgn);
    let options = ReadOptions {
        from,
        ..ReadOptions::default()
    };
    assert_eq!(
        Reader::with_options("a.json", &b"e4 *"[..], &options)
            .next()
            .unwrap()
            .unwrap()
            .plies(),
        1
    );
}

#[test]
fn a_fen_that_begins_like_a_move_is_a_position() {
    let tops = ["b7", "4b3", "1b6", "N7", "Q7", "b5r1", "1Q6", "2Rb4"];
    let fens = tops.map(|top| format!("{top}/8/6k1/8/8/7K/8/8 w - - 0 40"));
    let expected = fens.each_ref().map(|fen| read("a.fen", fen).concat());
    for (game, fen) in expected.iter().zip(&fens) {
        assert!(game.contains(&format!("FEN=<{fen}>")), "{game}");
    }
    for gap in ["\n", "\n\n"] {
        assert_eq!(read("a.fen", fens.join(gap)), expected);
    }
}

#[test]
fn a_sorting_reader_gives_its_faults_then_its_games_and_last_the_damage() {
    let text = "[Round \"2\"]\ne4 *\n\n[Round \"3\"]\ne5 *\n\n[Round \"1\"]\nd4 *\n\n";
    let read = |limit| {
        let mut options = ReadOptions::default();
        (options.choice.sort, options.choice.limit) = (vec!["Round".parse().unwrap()], limit);
        let reader = Reader::with_options("in", text.as_bytes().chain(Damage), &options);
        Vec::from_iter(reader.map(|found| match found {
            Ok(game) => game.number().to_string(),
            Err(ReaderError::Fault(_)) => "fault".to_owned(),
            Err(ReaderError::Read(error)) => error.cause.to_string(),
        }))
    };
    assert_eq!(read(None), ["fault", "3", "1", "damage"]);
    assert_eq!(read(Some(1)), ["fault", "3"]);
}

#[test]
fn a_reader_lets_go_of_its_source_with_the_last_game_wanted() {
    let text = Rc::<[u8]>::from(&b"1. e4 *\n\n1. d4 *\n"[..]);
    let mut options = ReadOptions::default();
    options.choice.limit = Some(1);
    let mut reader = Reader::with_options("in", io::Cursor::new(Rc::clone(&text)), &options);
    assert_eq!(Rc::strong_count(&text), 2);
    assert!(reader.next().unwrap().is_ok());
    assert_eq!(Rc::strong_count(&text), 1);
    assert!(reader.next().is_none());
}

#[test]
fn damage_is_told_even_in_a_file_that_is_no_text() {
    let source = b"%PDF-1.7\n".chain(Damage);
    let found = Vec::from_iter(Reader::new(source).map(Result::unwrap_err));
    assert!(
        matches!(found[..], [ReaderError::Fault(_), ReaderError::Read(_)]),
        "{found:?}"
    );
}
