//! `--rejects` and `--duplicates`.

use crate::scratch::{Scratch, games};

#[test]
fn rejects_are_the_bad_games_as_they_were_written() {
    let bad = "[Event  \"Odd\"]\n1.e4   Ke3 {kept} *";
    let scratch = Scratch::with("in.pgn", format!("{}{bad}\n{}", games(1), games(1)));
    for command in ["check", "json"] {
        scratch
            .run(&format!("{command} in.pgn --rejects bad.pgn"))
            .ends(1, "Ke3");
        assert_eq!(scratch.read("bad.pgn").trim(), bad);
        scratch
            .run(&format!("{command} in.pgn --game 1 --rejects bad.pgn"))
            .ends(0, "");
        assert_eq!(scratch.read("bad.pgn"), "");
    }
    assert_eq!(
        scratch.run("pgn in.pgn -o a.pgn --rejects -").out.trim(),
        bad
    );
    scratch
        .run("pgn in.pgn --rejects bad.pgn.zst")
        .ends(1, "Ke3");
    scratch.run("check bad.pgn.zst").ends(1, "Ke3");
}

#[test]
fn rejects_hold_lost_moves_with_any_filter_and_a_game_over_the_limit_whole() {
    let lost = "2. Nf3 Nc6 3. Bb5 1-0";
    let long = format!(
        "[White \"Long\"]\n1. e4 {{{}}} *",
        "é word\n".repeat(80_000)
    );
    let text = format!(
        "[White \"Lost\"]\n1. e4 e5 1-0 {lost}\n\n{long}\n\n{}",
        games(1)
    );
    let scratch = Scratch::with("in.pgn", text);
    for (choice, rejects) in [
        ("--verbose", format!("{lost}\n\n{long}\n\n")),
        ("--game 2", format!("{lost}\n\n{long}\n\n")),
        ("--game 3", format!("{lost}\n\n")),
    ] {
        let options = format!("--max-game-size 1K --rejects bad.pgn --force {choice}");
        let run = scratch.run(&format!("check in.pgn {options}"));
        run.ends(1, "these moves belong to no game");
        assert!(scratch.read("bad.pgn") == rejects, "{choice}");
    }
}

#[test]
fn rejects_take_the_place_of_no_input_and_no_output() {
    let scratch = Scratch::with("in.pgn", games(1));
    for (args, why) in [
        ("--rejects in.pgn", "is an input"),
        ("--rejects a.pgn -o ./a.pgn", "takes the rejects"),
        ("--rejects Anna.pgn -o {White}.pgn", "takes the rejects"),
        ("--rejects -", "takes the rejects"),
        ("--rejects a.pdf", "does not write .pdf"),
    ] {
        scratch.run(&format!("pgn in.pgn {args}")).ends(2, why);
    }
    assert_eq!(scratch.list("."), ["in.pgn"]);
}

#[test]
fn games_set_aside_replace_no_good_game_without_force() {
    let scratch = Scratch::with("in.pgn", "1. e4 Ke3 *");
    scratch.write("club.pgn", format!("1. e4 Ke3 *\n\n{}", games(1)));
    scratch.run("pgn club.pgn -o club.pgn.gz").ends(1, "Ke3");
    scratch.write("club.csv", "White,Moves\nAnna,e4\n");
    for (option, name) in [
        ("--rejects", "club.pgn"),
        ("--rejects", "club.pgn.gz"),
        ("--rejects", "club.csv"),
        ("--dedupe --duplicates", "club.pgn"),
    ] {
        let before = scratch.read(name);
        let run = scratch.run(&format!("check --strict --game 1 {option} {name} in.pgn"));
        assert!(!run.ends(2, "holds games").err.contains("Ke3"));
        assert_eq!(scratch.read(name), before);
    }
    scratch
        .run("check --force --rejects club.pgn in.pgn")
        .ends(1, "Ke3");
    assert_eq!(scratch.read("club.pgn"), "1. e4 Ke3 *\n\n");
}

#[test]
fn a_duplicate_gives_its_notes_to_the_first_copy_and_is_set_aside() {
    let scratch = Scratch::with(
        "in.pgn",
        "[White \"Berg,A\"] 1. e4 e5 *\n[White \"Lund, Anna\"] 1. e4 e5 *\n\
         [White \"Anna Berg\"] [WhiteElo \"2100\"] 1. e4 {Best.} e5 (1... c5) 1-0\n",
    );
    let run = scratch.run("pgn in.pgn --dedupe --duplicates gone.pgn --sort WhiteElo --tags none");
    assert_eq!(
        run.ends(0, "1 duplicate was dropped").out,
        "1. e4 {Best.} 1... e5 (1... c5) 1-0\n\n1. e4 e5 *\n\n"
    );
    assert_eq!(
        scratch.run("fen gone.pgn --columns White").out,
        "White\nAnna Berg\n"
    );
    let run = scratch.run("pgn in.pgn --dedupe --duplicates a.pgn --rejects a.pgn -o b.pgn");
    run.ends(2, "takes the rejects");
}
