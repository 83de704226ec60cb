//! Puzzle sheets.

use pgnkit_core::Host;

use crate::{ENDGAME, assert_has, convert, converter, pages};

const PUZZLES: &str = "--layout puzzles";

#[test]
fn six_go_on_a_page_and_nothing_there_gives_an_answer_away() {
    let tags = "[Event \"Secret\"] [Orientation \"white\"]\n";
    let games = format!("{tags}{ENDGAME}{{Hint. [%cal Ge8d7]}} 39... Kd7! 0-1\n\n").repeat(7);
    let [first, second, solutions] = &pages(&games, PUZZLES)[..] else {
        panic!("not three pages")
    };
    assert_eq!(
        [first, second, solutions].map(|page| page.boards.len()),
        [6, 1, 0]
    );
    assert_eq!(second.text(), "Puzzle 7 Name 7 Black to move 2");
    assert!(
        first
            .boards
            .iter()
            .all(|board| board.black_at_bottom && board.stamps.len() == 4)
    );
    assert_has(&solutions.text(), "7 Secret Hint. 39...Kd7! 0–1");
}

#[test]
fn a_ply_picks_the_position_and_the_rest_is_the_solution() {
    let pages = pages(
        "1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 *",
        "--layout puzzles --move 2w",
    );
    assert_eq!(pages[0].text(), "Puzzle 1 Name 1 Black to move 1");
    assert!(pages[1].text().starts_with("1 Game 1 2...Qh4# 0–1"));
}

#[test]
fn an_initial_array_is_no_puzzle() {
    let chess960 = "[Variant \"Chess960\"] [FEN \"nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1\"]\n\n";
    for tags in ["", chess960] {
        let (bytes, converted) = convert(&format!("{tags}1. e4 *"), PUZZLES);
        assert!(bytes.is_empty());
        assert_has(&format!("{:?}", converted.diagnostics), "--ply");
    }
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    for options in [
        "--ply 3",
        "--layout puzzles --ply 3..5",
        "--layout book --blank",
        "--layout puzzles --diagrams final",
    ] {
        assert!(converter(options, &Host::default()).is_err(), "{options}");
    }
}
