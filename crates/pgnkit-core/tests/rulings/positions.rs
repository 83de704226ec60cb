//! Lines of FEN and EPD.

use insta::assert_snapshot;
use pgnkit_core::Pgn;

use crate::{cause, read, start};

const BOARD: &str = "6k1/P4ppp/8/8/8/8/5PPP/1R4K1 w";

/// `B` stands for the board and the side to move.
fn read_lines(text: &str) -> String {
    let found = read(text.replace('B', BOARD));
    found.replace(BOARD, "B").replace("SetUp=<1> ", "")
}

#[test]
fn a_line_of_fen_or_epd_is_a_game() {
    let board = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -";
    let lines = [
        "0 7",
        "bm Ra8# h3; id \"Back \\\"rank\\\"\"; c0 \"Easy\"; ce 300;",
        "fmvn 9; hmvc 2; pv h3 h6; sm g3;",
        "0 1\n1. Ra8# {Mate.} 1-0",
        "0 1 [0.5]",
        "0 1x",
    ];
    let input = lines.map(|rest| format!("{board} {rest}\n")).concat() + "8/8/8/8/8/8/9/8 w - -\n";
    assert_snapshot!(read(input).replace(board, "B"), @r#"
    SetUp=<1> FEN=<B 0 7> *
    SetUp=<1> FEN=<B 0 1> Event=<Back "rank"> ce=<300> {Easy} Ra8# ( h3 ) *
    SetUp=<1> FEN=<B 2 9> sm=<g3> h3 h6 *
    SetUp=<1> FEN=<B 0 1> Ra8# {Mate.} 1-0
    SetUp=<1> FEN=<B 0 1> {[0.5]} *
    SetUp=<1> FEN=<B 0> {1x} *
    error in:8:1: the FEN cannot be read: rank 2 has 9 squares, not 8 | correct it, or copy the position again from the program that showed it
    "#);
}

#[test]
fn epd_may_be_as_people_type_it() {
    let lines = [
        "B - - - bm h3;",
        "B - - - 3 7",
        "B - - bm h3;\0",
        "B - - bm h3 h4 id \"x\" ce -20 c4 \"y\"",
        "B - - pv h3 h6 c0 I am here;",
        "B - - bm #3;",
        "B - - bm a8 = Q#;",
        "B  - bm h3;",
        "B  - 2 9;",
        "B - - 0 1 White to play",
        "B - - 0 1 ;D1 20 ;D2 400",
        "B - - 0 1|Back rank|1.Rb8# {Mate.} (1.h3)",
        "B - - 0 1||Rb8#|more",
        "B - - 0 1 | 0.5 | 1.0",
    ];
    assert_snapshot!(read_lines(&lines.join("\n")), @r"
    FEN=<B - - 0 1> h3 *
    FEN=<B - - 3 7> *
    FEN=<B - - 0 1> h3 *
    FEN=<B - - 0 1> Event=<x> ce=<-20> c4=<y> h3 ( h4 ) *
    FEN=<B - - 0 1> {I am here} h3 h6 *
    FEN=<B - - 0 1> dm=<3> *
    FEN=<B - - 0 1> a8=Q# *
    FEN=<B  - 0 1> h3 *
    FEN=<B  - 2 9> *
    FEN=<B - - 0 1> {White to play} *
    FEN=<B - - 0 1> D1=<20> D2=<400> *
    FEN=<B - - 0 1> {Back rank} Rb8# {Mate.} ( h3 ) *
    FEN=<B - - 0 1> {more} Rb8# *
    FEN=<B - - 0 1> {0.5 | 1.0} *
    ");
    assert!(read_lines("B - - bm h3;\0\0\0 w - -").contains("zero bytes"));
}

#[test]
fn a_fen_may_end_in_a_semicolon_or_have_an_empty_castling_field() {
    for fields in ["- - 0 1;", " - 0 1", "- 0 1 ;", "- -;"] {
        let found = start(&format!("[FEN \"{BOARD} {fields}\"] *")).1;
        assert_eq!(found, format!("{BOARD} - - 0 1"), "{fields}");
    }
    let passant = "4k3/8/8/3pP3/8/8/8/4K3 w";
    assert_eq!(
        start(&format!("{passant}  d6 0 2")).1,
        format!("{passant} - d6 0 2")
    );
    assert!(cause(&format!("{BOARD} - e9 0 1")).contains("en passant"));
}

#[test]
fn a_stray_line_between_positions_costs_only_itself() {
    let strays = [
        "a8 is weak",
        "e4 is weak",
        "1. Nf3 is the idea",
        "2. h3 or so",
        "# Part 2",
        "{ x",
        "a8 { x",
        "e4 is weak\n",
        "a8\nb7",
    ];
    for stray in strays {
        let found = read_lines(&format!("B - - 0 1\n{stray}\nB - - 0 2\nB - - 0 3\n"));
        let kinds = Vec::from_iter(found.lines().map(|line| &line[..7]));
        assert_eq!(
            kinds,
            ["FEN=<B ", "warning", "FEN=<B ", "FEN=<B "],
            "{found}"
        );
    }
}

#[test]
fn a_position_may_follow_a_game_but_not_break_into_one() {
    assert_eq!(read_lines("1. e4 *\nB - - 0 1"), "e4 *\nFEN=<B - - 0 1> *");
    for game in ["[A \"1\"]\n1. e4 e5\n", "[A \"1\"]\n\n", "[A \"1\"]\n"] {
        assert_eq!(
            cause(&format!("{game}{BOARD} - - 0 1\n1. h3 *")),
            "a line of FEN breaks into this game"
        );
    }
}

#[test]
fn a_game_keeps_the_operations_of_its_line() {
    let line = format!("{BOARD} - - bm a8 = Q# Rb8# id \"a \\\"b\\\"\"; bm #1; c9 ten");
    let pgn = Pgn::from(&*line);
    let game = pgn.games().next().unwrap().unwrap().into_owned();
    let operations = Vec::from_iter(game.operations().map(|operation| operation.to_string()));
    assert_eq!(
        operations.join(" "),
        r#"bm a8=Q# Rb8#; id "a \"b\""; dm 1; c9 ten;"#
    );
}
