//! `--merge`, where a tree outgrows what can be read.

use pgnkit_core::Pgn;
use pgnkit_pgn::{PgnExport, PgnOptions};
use pgnkit_pipeline::convert;

const OTHER_TREE: &str = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"] Ra2 *\n";

/// The output, and the warnings about it.
fn merged(input: &str) -> (String, String) {
    let options = PgnOptions {
        merge: true,
        ..PgnOptions::default()
    };
    let mut out = Vec::new();
    let report = convert(&PgnExport::from(options), input.as_bytes(), &mut out).unwrap();
    assert_eq!(report.diagnostics, []);
    (
        String::from_utf8(out).unwrap(),
        report.summary.slips().concat(),
    )
}

#[test]
fn a_game_that_would_lie_too_deep_stays_whole_beside_its_tree() {
    let game = |plies: usize| {
        let moves = "Nf3 Nf6 Ng1 Ng8".split(' ').cycle().take(plies);
        let last = ["a3", "a6"][plies % 2];
        format!(
            "[Event \"?\"] {} {last} *\n",
            Vec::from_iter(moves).join(" ")
        )
    };
    let (text, warning) = merged(&(String::from_iter((0..259).map(game)) + OTHER_TREE));
    let pgn = Pgn::from(&*text);
    let plies = pgn.games().map(|game| game.unwrap().plies());
    assert_eq!(Vec::from_iter(plies), [1, 258, 259, 1]);
    assert!(
        warning.contains("too deep") && warning.contains("2 of"),
        "{warning}"
    );
}

#[test]
fn a_tree_too_large_to_read_back_is_written_and_said_to_be_so() {
    let game = |letter: &str| format!("[Event \"?\"] e4 {{{}}} *\n", letter.repeat(9 << 20));
    let (text, warning) = merged(&[game("a"), game("b"), OTHER_TREE.into()].concat());
    assert!(text.len() > 18 << 20 && text.ends_with("1. Ra2 *\n\n"));
    assert!(
        warning.contains("game 1 is too large") && warning.contains("19M"),
        "{warning}"
    );
}
