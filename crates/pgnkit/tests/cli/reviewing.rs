//! `--analyse` and `--mistakes`. The tests that need Stockfish run with `--ignored`.

use crate::scratch::{Scratch, root};

const SCHOLAR: &str = "[White \"Anna\"]\n[Black \"Ben\"]\n
1. e4 {Best by test.} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5 0-1\n\n";

#[test]
fn evaluations_alone_give_a_players_mistakes() {
    let pgn = std::fs::read(root().join("testdata/annotated.pgn")).unwrap();
    let scratch = Scratch::with("a.pgn", pgn);
    let columns = "fen a.pgn --mistakes --columns moves --no-header";
    let bens = scratch.run(&format!("{columns} --player ben")).ends(0, "");
    assert_eq!(bens.out, "Nf6 h3 Bh5\ndxe5 Qxg4\n");
    let annas = scratch.run(&format!("{columns} --player anna"));
    annas.ends(1, "no mistake was found");
    let bare = scratch.feed("pgn --mistakes", SCHOLAR.as_bytes());
    bare.ends(1, "1 game has no evaluations");
}

#[test]
fn options_for_an_engine_need_one() {
    let scratch = Scratch::with("a.pgn", SCHOLAR);
    scratch.run("pgn a.pgn --nodes 5").ends(2, "add --analyse");
    let missing = scratch.run("pgn a.pgn --engine ./missing");
    missing.ends(2, "there is no engine ./missing");
}

#[cfg(unix)]
#[test]
fn the_games_before_an_engines_fault_are_kept() {
    let position = |board| format!("[FEN \"{board} w\"]\n\n*\n\n");
    let boards = [
        "k7/8/8/8/8/8/8/K6R",
        "8/8/8/8/8/8/8/R7",
        "k7/8/8/8/8/8/8/K7",
    ];
    let scratch = Scratch::with("a.pgn", boards.map(position).concat());
    // It always plays h1h2, which the last position does not allow.
    let stand_in = root().join("crates/pgnkit-engine/tests/stand-in.sh");
    std::os::unix::fs::symlink(stand_in, scratch.path("rook")).unwrap();
    scratch.write("out.pgn", "old");
    let run = scratch.run("pgn a.pgn --engine ./rook -o out.pgn");
    let run = run.ends(2, "cannot analyse a.pgn: the engine ./rook chose \"h1h2\"");
    assert!(run.err.contains("the game is not analysed"), "{run:?}");
    assert_eq!(scratch.read("out.pgn"), "old");
    let kept = scratch.run("fen out.pgn.partial --from pgn --columns comment,game --no-header");
    assert_eq!(kept.out.lines().count(), 2);
    assert!(scratch.read("out.pgn.partial").contains("{[%eval 0.05,3]}"));
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_marks_a_blunder_and_a_second_run_changes_nothing() {
    let scratch = Scratch::with("a.pgn", SCHOLAR.repeat(3));
    let once = scratch.run("pgn a.pgn --analyse --nodes 5000 --threads 1");
    let text = Vec::from_iter(once.out.split_whitespace()).join(" ");
    for part in ["Best by test.", "Nf6 $4 {[%eval #1,", "(4. Qxf7#)"] {
        assert!(text.contains(part), "{once:?}");
    }
    let twice = scratch.feed(
        "pgn --analyze --nodes 5000 --threads 3",
        once.out.as_bytes(),
    );
    assert_eq!(twice.out, once.out);
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_finds_a_players_missed_mate_and_tests_wait_for_it() {
    let scratch = Scratch::with("a.pgn", SCHOLAR);
    let options = "--analyse --nodes 5000 --where whiteloss>100 --mistakes --player anna";
    let run = scratch.run(&format!("fen a.pgn {options} --columns moves --no-header"));
    assert_eq!(run.ends(0, "").out, "Qxf7#\n");
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_castles_in_chess960_and_is_spared_other_variants() {
    let chess960 = "[Variant \"Chess960\"][FEN \"1k6/pppp4/8/8/8/8/5PPP/5KR1 w G\"] O-O Kc8 *\n";
    let scratch = Scratch::with("a.pgn", format!("{chess960}\n[Variant \"Atomic\"] e4 *"));
    let run = scratch.run("fen a.pgn --analyse --nodes 2000 --columns evals --no-header");
    assert_eq!(run.ends(0, "does not play Atomic").out, "2\n0\n");
}
