//! Diagnostics, counts and exit codes.

use serde_json::Value;

use crate::scratch::{Scratch, games};

#[test]
fn no_two_options_of_a_format_clash() {
    pgnkit::cli::command(pgnkit::FORMATS).debug_assert();
}

#[test]
fn after_twenty_diagnostics_the_rest_are_counted() {
    let scratch = Scratch::with("in.pgn", "1. e4 e4 *\n".repeat(25));
    let shown = |args| {
        scratch
            .run(args)
            .ends(1, "")
            .err
            .matches("--> in.pgn:")
            .count()
    };
    assert_eq!(
        [
            shown("fen in.pgn"),
            shown("fen in.pgn --verbose"),
            shown("check in.pgn")
        ],
        [20, 25, 25]
    );
    scratch
        .run("fen in.pgn")
        .ends(1, "5 more diagnostics are not shown");
}

#[test]
fn a_fault_in_a_long_line_has_the_column_of_the_file() {
    let input = format!("1. e4 {{{}}} e4", "é".repeat(300));
    let run = Scratch::new()
        .feed("fen", input.as_bytes())
        .ends(1, "<stdin>:1:310\n");
    assert!(
        run.err.lines().all(|line| line.chars().count() < 160),
        "{run:?}"
    );
}

#[test]
fn warnings_are_dropped_by_quiet_and_fail_under_strict() {
    let scratch = Scratch::with("in.pgn", format!("My games\n\n{}", games(1)));
    scratch.run("fen in.pgn").ends(0, "warning");
    assert_eq!(scratch.run("fen in.pgn --quiet").ends(0, "").err, "");
    scratch.run("fen in.pgn --strict").ends(1, "error");
}

#[test]
fn a_salvaged_game_is_written_but_still_fails_the_run() {
    let run = Scratch::new().feed("fen --salvage --columns san", b"1. e4 e5 2. Ke3");
    assert_eq!(run.ends(1, "Ke3").out, "san\ne5\n");
}

#[test]
fn check_writes_a_json_object_for_each_diagnostic() {
    let run = Scratch::new().feed("check --json", b"[White \"Anna\"]\n1. e4 e4 *\nprose");
    let run = run.ends(1, "1 game, 0 plies, 1 warning, 1 error");
    let found: Vec<Value> = run
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        (&found[0]["line"], &found[0]["column"]),
        (&2.into(), &7.into())
    );
    assert_eq!(found[0]["game"]["white"], "Anna");
    assert_eq!(found[1]["severity"], "warning");
}

#[test]
fn options_that_match_nothing_say_why() {
    let scratch = Scratch::with("in.pgn", games(3));
    scratch
        .run("fen in.pgn --where Rounds>1")
        .ends(1, "no game has a tag named Rounds; the nearest is Round");
    scratch.run("fen in.pgn --where Round").ends(2, "quotes");
    scratch
        .run("fen in.pgn --game 4")
        .ends(1, "the input has 3 games");
    scratch
        .run("fen in.pgn --ply 9")
        .ends(1, "3 games were too short");
}

#[test]
fn the_man_page_has_every_formats_options() {
    let page = Scratch::new().run("--generate man").ends(0, "").out;
    for option in ["epd", "pretty", "strip", "paper", "arrow", "svg", "salvage"] {
        assert_eq!(
            page.matches(&format!("\\fB\\-\\-{option}\\fR")).count(),
            1,
            "{option}"
        );
    }
}

#[test]
fn a_wrong_command_is_answered_with_the_one_meant() {
    let scratch = Scratch::with("in.pgn", games(1));
    for (args, meant) in [
        (
            "csv in.pgn --where Round>1",
            "`pgnkit fen --csv in.pgn --where \"Round>1\"`",
        ),
        ("jsonl in.pgn", "`pgnkit json -o games.jsonl in.pgn`"),
        ("png in.pgn", "`pgnkit image in.pgn`"),
        ("pgn in.pgn --dedupe moves", "write --dedupe=moves"),
        ("pgn in.pgn --unique", "`pgnkit pgn in.pgn --dedupe`"),
        ("pgn in.pgn --pretty", "`pgnkit json`"),
        ("in.pgn", "the format comes before the files"),
        ("jsno in.pgn", "'json'"),
    ] {
        scratch.run(args).ends(2, meant);
    }
}
