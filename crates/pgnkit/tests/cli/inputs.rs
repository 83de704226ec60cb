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

#[test]
fn a_position_stands_in_for_a_file() {
    let (scratch, fen) = (Scratch::new(), "7k/8/8/8/8/8/8/KR6 w - - 0 1");
    let run = scratch
        .command("fen --fen")
        .args([fen, "--fen", fen])
        .output()
        .unwrap();
    assert_eq!(run.stdout, format!("{fen}\n{fen}\n").as_bytes());
    scratch
        .command("image --size 64 --fen")
        .arg(fen)
        .output()
        .unwrap();
    assert_eq!(scratch.list("."), ["position.png"]);
}

#[test]
fn an_output_is_named_after_any_kind_of_input() {
    let scratch = Scratch::with(
        "round.3.CSV.zst",
        zstd::encode_all(&b"White,Black\nAnna,Ben\n"[..], 1).unwrap(),
    );
    scratch
        .run("image round.3.CSV.zst --size 64")
        .ends(0, "wrote round.3.png");
}
