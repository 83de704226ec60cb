//! `stats`, `tree` and `--at` beside the options that choose games.

use crate::scratch::Scratch;

const CLUB: &str = r#"
[White "Berg, Anna"] [Black "Holm"] 1. e4 c5?! 2. Nf3 d6?! 1-0
[White "Holm"] [Black "Berg,A"] 1. e4 c6 0-1
[White "Lindberg"] [Black "Holm"] 1. d4 0-1
"#;

#[test]
fn stats_are_for_the_one_player_who_is_named() {
    let scratch = Scratch::with("in.pgn", CLUB);
    for (options, row) in [
        ("--quiet", "1,2\n"),
        ("--player berg", "2,0\n"),
        ("--black holm", "1,1\n"),
        ("--player berg --player holm", "1,1\n"),
        ("--player berg --opening caro-kann", "1,0\n"),
    ] {
        let run = scratch.run(&format!(
            "stats in.pgn --columns wins,losses {options} --no-header"
        ));
        assert_eq!(run.ends(0, "").out, row, "{options}");
    }
}

#[test]
fn a_name_that_contains_the_text_is_listed_however_late_it_comes() {
    let others = (0..2500).map(|number| format!("[White \"p{number}\"] *\n"));
    let scratch = Scratch::with("in.pgn", String::from_iter(others) + CLUB);
    let run = scratch.run("fen in.pgn --white ber");
    run.ends(1, "contain the text: \"Berg, Anna\" (1), \"Lindberg\" (1)");
}

#[test]
fn at_chooses_pictures_and_games_without_such_a_position_draw_no_note() {
    let scratch = Scratch::with("in.pgn", CLUB);
    scratch
        .run("image in.pgn --svg --at signs=?! -o out/")
        .ends(0, "wrote 2 files");
    assert_eq!(scratch.run("fen in.pgn --at san=d4").ends(0, "").err, "");
    scratch
        .run("fen in.pgn --at signs=??")
        .ends(1, "--at chose no position in 3 games");
}
