//! Tables and JSON as games.

use pgnkit_core::{Export, ExportedTags};
use pgnkit_pipeline::{InputKind, ReadOptions, Reader};

/// A line for each game and each error.
fn read(name: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let reader = Reader::with_options(name, input.as_ref(), &ReadOptions::default());
    Vec::from_iter(reader.map(|game| match game {
        Ok(game) => {
            let (mut moves, tags) = (Vec::new(), ExportedTags::None);
            Export {
                tags,
                ..Export::default()
            }
            .write(&game, &mut moves);
            let tags = game
                .tags()
                .iter()
                .map(|(name, value)| format!("{name}=<{value}> "));
            String::from_iter(tags) + String::from_utf8(moves).unwrap().lines().last().unwrap()
        }
        Err(error) => error.to_string(),
    }))
}

#[test]
fn a_table_reads_the_same_however_a_spreadsheet_saved_it() {
    let expected = [
        "White=<Berg, Anna> WhiteElo=<1900> Date=<2024.03.09> 1. e4 e5 *",
        "White=<Zoë> *",
    ];
    let commas = "White,WhiteElo,Date,Moves\n\"Berg, Anna\",1900,2024.03.09,1. e4 e5\nZoë,,,\n";
    let utf16 =
        "\u{feff}white\tWhite Elo\tDATE\tmoves\r\nBerg, Anna\t1900\t2024-03-09\te2e4 e7e5\r\nZoë";
    let tables = [
        commas.into(),
        commas.replace("1900", "1900.0").into_bytes(),
        format!("```csv\n{}```\n", commas.replace("Zoë", "-,-,,\nZoë")).into_bytes(),
        format!("Club night, May,,\n,,,\n\n{commas},,,\n\n").into_bytes(),
        format!("sep=,\n{}", commas.replace("Zoë", "White,WhiteElo,Date,Moves\nZoë")).into_bytes(),
        b"Pairings\r\nWhite;white_elo;Date;MOVES;\r\nBerg, Anna; 1900;9.3.2024;e4 e5;\r\nZo\xeb;;;;".to_vec(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for table in tables {
        assert_eq!(
            read("a.csv.gz", &table),
            expected,
            "{}",
            String::from_utf8_lossy(&table)
        );
    }
}

#[test]
fn a_bad_row_costs_only_its_game() {
    let table = "White,Moves\nA,e5\nB,e4,spare\n\"C,e4\nD,\"e4 {two\nlines}\"\nE,42\n";
    let expected = [
        "t.csv:2:3: 1. e5 is illegal: none of White's pawns can reach e5",
        "t.csv:3:1: this row has 3 cells, but the header has 2",
        "t.csv:4:1: this row has a double quote that is never closed",
        "White=<D> 1. e4 {two lines} *",
        "White=<E> Moves=<42> *",
    ];
    assert_eq!(read("t.csv", table), expected);
    assert_eq!(
        read("t.csv", "8/8/8/8/8/8/8/K6k w - - 0 1,3\nx,y"),
        ["t.csv:1:1: the table has no header"]
    );
}

#[test]
fn a_long_table_loses_no_row_between_batches() {
    let rows = (0..9000).map(|round| format!("{round},\"a \"\"b\"\"\nc\",e4\n"));
    let found = read(
        "t.tsv",
        "Round,Note,Moves\n".to_owned() + &String::from_iter(rows),
    );
    let expected = (0..9000).map(|round| format!("Round=<{round}> Note=<a \"b\"\nc> 1. e4 *"));
    assert!(found.into_iter().eq(expected));
}

#[test]
fn a_puzzle_starts_after_its_first_move() {
    let table = "PuzzleId,FEN,Moves\nx,6k1/8/8/8/8/8/8/R3K3 b - - 0 9,g8h8 a1a8";
    assert_eq!(
        read("p.csv", table),
        ["PuzzleId=<x> FEN=<7k/8/8/8/8/8/8/R3K3 w - - 1 10> SetUp=<1> 10. Ra8+ *"]
    );
}

#[test]
fn json_needs_only_moves_and_a_bad_game_costs_only_itself() {
    let lines = r#"{"moves":[{"uci":"e2e4","clock":61.5,"nags":[1],"variations":[[{"san":"d4","commentsBefore":["Or"]}]]}],"result":"1-0"}
{"moves":[{"san":"e5"}]}
{"moves":[{"san" "e4"}]}
{"game":[]}
{"tags":{"Round":3,"Site":null},"startFen":"4k3/8/8/8/8/8/8/4K3 b - - 0 5"}
{"moves":[{"#;
    let expected = [
        "1. e4 $1 {[%clk 0:01:01.5]} ({Or} 1. d4) 1-0",
        "g.jsonl:2:1: 1. e5 is illegal: none of White's pawns can reach e5",
        "g.jsonl:3:1: this is not JSON: expected `:`",
        "g.jsonl:4:1: this is not a game in pgnkit's JSON: it has no tags, startFen or list of moves",
        "Round=<3> SetUp=<1> FEN=<4k3/8/8/8/8/8/8/4K3 b - - 0 5> *",
        "g.jsonl:6:1: the file stops before the end of its JSON",
    ];
    assert_eq!(read("g.jsonl", lines), expected);
    assert_eq!(
        read("g.json", "[{\"moves\":[]},\n"),
        ["*", "g.json:2:1: the file stops before the end of its JSON"]
    );
}

#[test]
fn json_nests_as_deep_as_pgn_and_no_deeper() {
    let nested = |depth| {
        let (open, close) = (
            r#"[{"san":"e4","variations":["#.repeat(depth),
            "]}]".repeat(depth),
        );
        read(
            "g.json",
            format!(r#"{{"moves":{open}[{{"san":"d4"}}]{close}}}"#),
        )
    };
    assert!(nested(256)[0].ends_with(") *"));
    assert_eq!(
        nested(5000),
        ["g.json:1:1: variations are nested more than 256 deep"]
    );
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
