//! What is said of bad input, and what is kept of it.

use insta::assert_snapshot;
use pgnkit_core::Pgn;

use crate::{cause, read, read_with};

#[test]
fn illegal_moves_are_explained() {
    let causes = [
        "1. d4 d5 2. Nf3 Nf6 3. Nd2",
        "1. d4 e6 2. Nc3 Bb4 3. Ne4",
        "1. d4 e6 2. c4 Bb4+ 3. Nf3",
        "1. e4 b6 2. a3 Ba6 3. Ke2",
        "1. e4 e5 2. Qd4",
        "1. e4 e5 2. Nd2",
        "1. e4 e5 2. e5",
        "1. e4 e5 2. exd5",
        "1. e4 e5 2. O-O",
        "1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. O-O",
        "1. f3 e5 2. g4 Qh4# 3. a3",
        "1. e4 e5 2. N@f3",
        "1. h4 g5 2. hxg5 Nf6 3. g6 Ne4 4. g7 d5 5. g8",
        "1. h4 g5 2. hxg5 Nf6 3. g6 Ne4 4. g7 d5 5. g8=K",
    ];
    assert_snapshot!(causes.map(cause).join("\n"), @r#"
    two knights can move to d2
    3. Ne4 is illegal: the knight on c3 is pinned to its king by the bishop on b4
    3. Nf3 is illegal: it leaves the king in check from the bishop on b4
    3. Ke2 is illegal: the king would be in check from the bishop on a6
    2. Qd4 is illegal: the pawn on d2 is in the queen's way
    2. Nd2 is illegal: White's own pawn is on d2
    2. e5 is illegal: the pawn on e5 blocks the pawn
    2. exd5 is illegal: there is nothing to capture on d5
    2. O-O is illegal: the bishop on f1 is in the way
    4. O-O is illegal: White has lost the right to castle on that side
    3. a3 is illegal: the game is already over
    2. N@f3 is illegal: pieces are dropped only in a game with [Variant "Crazyhouse"]
    5. g8 does not say what the pawn becomes
    5. g8=K is illegal: the pawn cannot become that piece there
    "#);
}

#[test]
fn broken_text_is_explained_with_a_fix() {
    let inputs = [
        "1. e4 Nf3",
        "1. e4 nf6",
        "1. e4 well e5",
        "1. e4 e5 2. Nx",
        "1. e4 {a {b} c} e5",
        "1. e4 {a e5 {b} Nf3",
        "1. e4 } e5",
        "1. e4 ) e5",
        "1. e4 $256",
        "[A \"1\"] (1. d4) 1. e4",
        "[Round 3]\n[A \"1\"] e4",
        "[A \"1\"]\n[B \"x",
        "[FEN \"8/8/8 w\"]",
        "[FEN \"8/8/8/8/8/8/4P3/8 w\"] e4",
        "<html>",
        "\0\0\u{1}",
        "1. Sf3 d5",
    ];
    assert_snapshot!(inputs.map(read).join("\n"), @r#"
    error in:1:7: 1... Nf3 is illegal: none of Black's knights can reach f3 | it is Black's turn, but White could play this: look for a missing or doubled move before it
    error in:1:7: "nf6" is not a move | write Nf6: pieces are capitals, and files are small letters
    error in:1:7: "well" is not a move | correct it or, if it is a remark, put it in braces: {like this}
    error in:1:13: the game stops in the middle of a move | the file seems to have been cut short: get it again, or keep the moves so far with --salvage
    error in:1:10: a comment cannot hold another comment | the first } ends both; use ( ) for the inner remark
    error in:1:7: this comment runs on into the next one | put a } where the comment ends
    error in:1:7: this } closes no comment | delete it, or put a { where the comment starts
    error in:1:7: this ) closes no variation | delete it, or put a ( where the variation starts
    error in:1:7: there is no annotation with so high a number | delete it, or write a number from $0 to $255
    error in:1:9: this variation has no move to replace | put it after the move that it is an alternative to
    error in:1:1: this tag is not written properly | a tag is one word and a value in double quotes, all in brackets: [White "Morphy, Paul"]
    error in:2:1: the file stops in the middle of a tag | it seems to have been cut short: download or save it again
    error in:1:7: the FEN cannot be read: it needs 8 ranks parted by /, and has 3 | correct it, or copy the position again from the program that showed it
    error in:1:7: this position cannot arise in a game: a king is missing | correct the FEN: no move can be played from it
    error in:1:1: this is not PGN: it is a web page | download the games with the site's own PGN link, instead of saving the page
    error in:1:1: this is not PGN: it is binary data | if it is a database, export its games as PGN; if an archive, unpack it
    error in:1:1: there is no game in this text | the moves look German: try --read-letters de
    "#);
}

#[test]
fn salvage_costs_only_the_rest_of_each_bad_line_and_marks_the_cut() {
    let salvaged = |input| {
        let found = read_with(input, |settings| settings.salvage = true);
        let found = found.replace("The rest of this line could not be read.", "cut");
        let found = found.replace("A variation here could not be read.", "lost");
        (
            found.matches("error").count(),
            found.lines().last().unwrap().to_owned(),
        )
    };
    for (input, errors, kept) in [
        (
            "1. e4 e5 (1... c5 2. Ke3 (2. d4) d6) 2. d4 1-0",
            1,
            "e4 e5 ( c5 {cut} ) d4 1-0",
        ),
        (
            "1. e4 (1. e5) (1. d4 d5 (1... what) 2. c4) e5 *",
            2,
            "e4 {lost} ( d4 d5 {lost} c4 ) e5 *",
        ),
        (
            "[PlyCount \"4\"] 1. e4 e5 2. Ke3 d6 0-1",
            1,
            "PlyCount=<2> e4 e5 {cut} 0-1",
        ),
        ("1. e4 (1. d4 d5", 1, "e4 ( d4 d5 {cut} ) {cut} *"),
    ] {
        assert_eq!(salvaged(input), (errors, kept.to_owned()), "for {input}");
    }
}

#[test]
fn limits_cost_only_the_game_that_is_past_them() {
    let nested = |depth| {
        format!(
            "1. e4 {}{} *\n1. d4 *",
            "(1. d4 ".repeat(depth),
            ")".repeat(depth)
        )
    };
    assert_eq!(read(nested(256)).matches('(').count(), 256);
    assert_eq!(
        cause(&nested(257)),
        "variations are nested more than 256 deep"
    );

    for words in [200, 200_000] {
        let long = format!(
            "[A \"1\"]\n1. e4 {{{}}} *\n\n[A \"2\"]\n1. e5 *\n\n[A \"3\"] *",
            "word\n".repeat(words)
        );
        let found = read_with(long, |options| options.max_game_size = 500);
        let found: Vec<&str> = found
            .lines()
            .map(|line| line.split(" is ").next().unwrap())
            .collect();
        assert_eq!(
            found,
            [
                "error in:1:1: this game",
                &format!("error in:{}:4: 1. e5", words + 5),
                "A=<3> *"
            ]
        );
    }
}

#[test]
fn diagnostics_hold_no_control_characters_and_only_part_of_a_long_line() {
    let input = format!(
        "[White \"\u{1b}[2J\"] {{{}}} 1. e4 \u{1b}]0;x\u{7} {{{0}}}",
        "é".repeat(500)
    );
    let fault = Pgn::read(input.as_bytes())
        .unwrap()
        .games()
        .next()
        .unwrap()
        .unwrap_err();
    assert!(!format!("{fault:?}").contains("\\u{"), "{fault:?}");
    assert_eq!(fault.column, 525);
    assert!(fault.excerpt.text.chars().count() < 100);
    assert_eq!(
        fault
            .excerpt
            .text
            .chars()
            .skip(fault.excerpt.mark.start)
            .take(5)
            .collect::<String>(),
        "\u{fffd}]0;x"
    );
}

#[test]
fn the_one_reading_that_lets_the_game_go_on_is_named_and_salvaged() {
    let salvaged = |input: &str| read_with(input, |settings| settings.salvage = true);
    assert_snapshot!(salvaged("1. d4 d5 2. Nf3 Nf6 3. Nd2 (3. e3 e6) e6 4. Nc3 *"), @r"
    error in:1:24: two knights can move to d2 | write Nfd2, since no other lets the next moves be played; --salvage takes it
    d4 d5 Nf3 Nf6 Nfd2 ( e3 e6 ) e6 Nc3 *
    ");
    assert!(
        salvaged("1. d4 d5 2. Nf3 Nf6 3. Nd2 Nd7 4. Nc3 Nc6 *").ends_with("Nfd2 Nfd7 Nc3 Nc6 *")
    );
    assert!(
        salvaged("[FEN \"8/P6k/8/8/8/8/8/K7 w\"] 1. a8 Kg6 2. Nb6 *").ends_with("a8=N Kg6 Nb6 *")
    );
    assert!(salvaged("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *").ends_with("could not be read.} *"));
}
