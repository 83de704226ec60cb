//! What pictures say of moves that nobody played, and in other languages.

use pgnkit_board::Motif;

use crate::picture::{PLAYERS, frames, refusal, still};

const TREE: &str =
    "1. e4 {[%clk 0:05:00] Best.} e5 {[%clk 0:04:00]} ({Sharper is} 1... c5 2. Nf3) 1-0";

#[test]
fn a_variation_is_called_analysis_and_has_no_clocks() {
    let pgn = format!("{PLAYERS} {TREE}");
    assert_eq!(still(&pgn, 2, "--line 1...c5").text(), "Ben|Analysis|Anna");
    assert_eq!(still(&pgn, 1, "--line 1...c5").text(), "Ben|Anna|5:00");
    let bare = still(TREE, 2, "--line 1...c5 --no-clocks");
    assert_eq!((&*bare.text(), bare.size), ("Analysis", (720, 720)));
}

#[test]
fn a_variation_starts_before_its_branch_and_its_first_move_has_its_introduction() {
    let shown = frames(TREE, "--line 1...c5 --comments --no-clocks");
    assert_eq!(
        Vec::from_iter(shown.iter().map(|frame| frame.text())),
        [
            "1. e4|Best.",
            "Analysis|1... c5|Sharper is",
            "Analysis|2. Nf3"
        ]
    );
    assert_eq!(frames(TREE, "--line 1...c5 --ply all").len(), 4);
}

#[test]
fn words_letters_and_numbers_follow_the_language() {
    let pgn = r#"[White "Anna"] 1. Nf3 {[%eval 0.31] Black resigns.} 1-0"#;
    let text = |options| still(pgn, 1, options).text();
    assert_eq!(
        text("--lang de"),
        "Schwarz|0|+0,3|Anna|Sieg durch Aufgabe|1"
    );
    assert!(text("--lang de --comments").contains("1. Sf3"));
    assert!(text("--lang de --letters ru --comments").contains("1. Кf3"));
    let noted = still(
        "1. e4 {Or Nf3, a Bishop's plan.} *",
        1,
        "--lang fr --comments",
    );
    assert_eq!(noted.text(), "1. e4|Or Cf3, a Bishop's plan.");
}

#[test]
fn a_length_is_met_or_the_way_to_meet_it_is_named() {
    let pgn = "1. e4 {A comment that takes a while to read.} e5 2. Nf3 Nc6 *";
    for options in [
        "--length 7",
        "--length 7 --comments",
        "--length 7 --delay real",
    ] {
        let seconds = frames(pgn, options)
            .into_iter()
            .map(|frame| frame.time.as_secs_f64());
        assert!((seconds.sum::<f64>() - 7.0).abs() < 0.001, "{options}");
    }
    assert_eq!(
        refusal(pgn, "--length 4 --comments"),
        "leave out --comments, or show the end with --ply 2..4, or shorten --hold, or give it 7 seconds"
    );
}

#[test]
fn the_graph_ends_with_the_evaluations_and_its_cursor_with_the_game() {
    let shown = frames(
        "1. e4 {[%eval 0.3]} f6 {[%eval 3.0]} 2. d4 g5 *",
        "--graph --no-eval",
    );
    let cursors = shown.iter().map(|frame| frame.stamps.last().unwrap().x);
    assert_eq!(Vec::from_iter(cursors), [0, 178, 358, 538, 716]);
    let reaches = shown[0]
        .stamps
        .iter()
        .filter_map(|stamp| match &stamp.motif {
            Motif::Polygon { corners, .. } => corners.iter().map(|[x, _]| x / 16).max(),
            _ => None,
        });
    assert_eq!(Vec::from_iter(reaches), [360, 360]);
    assert_eq!(still("1. e4 *", 1, "--graph").size, (720, 720));
}

#[test]
fn nobody_is_to_move_in_a_typed_mate_or_stalemate() {
    let typed = |board: &str| still(&format!("[FEN \"{board} b - - 0 1\"] *"), 0, "").text();
    assert_eq!(typed("R5k1/8/6K1/8/8/8/8/8"), "0|1|Checkmate");
    assert!(typed("7k/5Q2/6K1/8/8/8/8/8").ends_with("Draw by stalemate"));
}
