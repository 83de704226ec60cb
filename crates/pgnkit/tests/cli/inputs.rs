//! Several files, standard input and other sources of games.

use crate::scratch::Scratch;

#[test]
fn files_and_standard_input_are_one_sequence_of_games() {
    let scratch = Scratch::with("a.pgn", "1. e4");
    let run = scratch
        .feed("fen a.pgn - a.pgn --columns game,san --game 2-", b"1. d4")
        .ends(0, "");
    assert_eq!(run.out, "game,san\n2,d4\n3,e4\n");
    scratch
        .run("fen a.pgn missing.pgn")
        .ends(2, "cannot read missing.pgn");
}

#[test]
fn a_named_encoding_overrides_the_guess() {
    let run = Scratch::new().feed(
        "fen --columns White --encoding windows-1250",
        b"[White \"Ji\xf8\xed\"] *",
    );
    assert_eq!(run.out, "White\nJiří\n");
}
