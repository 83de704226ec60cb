//! Puzzle sheets.

use pgnkit_core::Host;

use crate::{ENDGAME, assert_has, convert, converter, pages, text};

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
    assert_eq!(
        pages[0].text(),
        "Puzzle 1 Name 1 Black to move · Mate in 1 · after 2.g4 1"
    );
    assert!(
        pages[1]
            .text()
            .starts_with("Solutions 1 Game 1 2...Qh4# 0–1")
    );
}

#[test]
fn each_position_that_passes_a_test_is_a_puzzle() {
    let pages = pages("1. f3? e5 2. g4? Qh4# 0-1", "--layout puzzles --at signs=?");
    assert_eq!(pages[0].boards.len(), 2);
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
        "--layout puzzles --per-page 5",
        "--per-page 6",
        "--layout book --solutions none",
        "--layout book --copies 2",
        "--layout puzzles --chapters Round",
        "--crosstable",
        "--layout book --chapters round",
        "--logo missing.png",
    ] {
        assert!(converter(options, &Host::default()).is_err(), "{options}");
    }
}

#[test]
fn any_number_on_a_page_fits_on_any_paper() {
    let games = format!(
        "{ENDGAME}{{{}}} 39... Kd7 *\n\n",
        "Black draws. ".repeat(60)
    )
    .repeat(13);
    for paper in ["a4", "half-letter"] {
        for count in [1, 2, 4, 6, 9, 12] {
            let options =
                format!("{PUZZLES} --paper {paper} --per-page {count} --captions comment");
            let pages = pages(
                &games,
                &format!("{options} --solutions none --lang pl --title Klub"),
            );
            assert_eq!(
                (pages.len(), pages[0].boards.len()),
                (13usize.div_ceil(count), count)
            );
        }
    }
}

#[test]
fn the_task_stands_above_its_board() {
    let game = "[FEN \"7k/8/5K2/8/8/8/8/R7 w - - 0 1\"]\n\n{White wins.} 1. Kg6 Kg8 2. Ra8# *";
    for (options, task) in [
        ("", "1 White to move · Mate in 2 1"),
        (
            "--captions comment",
            "1 White to move · Mate in 2 White wins. 1",
        ),
        ("--captions none", "Name 1 1"),
        ("--lang ru", "1 Ход белых · Мат в 2 хода 1"),
        // Black is the one who is mated.
        ("--ply 1", "1 Black to move · after 1.Kg6 1"),
    ] {
        let page = &pages(game, &format!("{PUZZLES} {options}"))[0];
        assert!(page.text().ends_with(task), "{}", page.text());
        assert!(
            page.words
                .iter()
                .rev()
                .skip(1)
                .all(|word| word.y > page.boards[0].top)
        );
    }
}

#[test]
fn pupils_sheets_and_the_key_print_apart() {
    let games = format!("{ENDGAME}39... Kd7 *\n\n").repeat(7);
    let contents = |options: &str| -> Vec<(usize, usize)> {
        let pages = pages(&games, &format!("{PUZZLES} {options}"));
        pages
            .iter()
            .map(|page| (page.boards.len(), page.text().matches("Kd7").count()))
            .collect()
    };
    assert_eq!(contents("--solutions none"), [(6, 0), (1, 0)]);
    assert_eq!(contents("--solutions only"), [(0, 7)]);
    assert_eq!(
        contents("--copies 2"),
        [(6, 0), (1, 0), (6, 0), (1, 0), (0, 7)]
    );
}

#[test]
fn a_lichess_puzzles_solution_gives_its_id() {
    let pages = pages(
        &format!("[PuzzleId \"00sHx\"] {ENDGAME}39... Kd7 *"),
        PUZZLES,
    );
    assert_has(&pages[1].text(), "1 Puzzle 00sHx 39...Kd7");
}

#[test]
fn a_mate_is_promised_only_if_no_defence_escapes_it() {
    let scholar = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    for (ply, promises) in [(2, false), (4, false), (6, true)] {
        let text = text(scholar, &format!("{PUZZLES} --ply {ply}"));
        assert_eq!(text.contains("Mate in"), promises, "{text}");
    }
    let rook = "[FEN \"7k/8/8/8/5K2/8/8/R7 w - - 0 1\"] 1. Kf5 Kg8 2. Kf6 Kh8 3. Kg6 Kg8 4. Ra8# *";
    assert_has(&text(rook, PUZZLES), "Mate in 4");
    let late = text(rook, &format!("{PUZZLES} --ply 4"));
    assert_has(&late, "Mate in 2");
    let slow = "[FEN \"6k1/8/6K1/8/8/8/8/R7 w - - 0 1\"] 1. Rb1 Kh8 2. Rb8# *";
    assert_has(&text(slow, PUZZLES), "Game 1. Mate in 1: 1.Ra8#. 1.Rb1");
}

#[test]
fn a_finished_position_is_left_out_with_its_reason() {
    for (fen, reason) in [
        ("R5k1/8/6K1/8/8/8/8/8 b", "checkmate"),
        ("7k/5Q2/6K1/8/8/8/8/8 b", "stalemate"),
        ("7k/8/6K1/8/8/8/8/N7 b", "pieces to mate"),
    ] {
        let (bytes, converted) = convert(&format!("[FEN \"{fen} - - 0 1\"] *"), PUZZLES);
        assert!(bytes.is_empty());
        assert_has(&converted.diagnostics[0].message, reason);
    }
}

#[test]
fn the_move_before_an_en_passant_is_shown_even_without_captions() {
    let game = |number: u32| format!("[FEN \"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 {number}\"] *");
    let options = format!("{PUZZLES} --captions none");
    assert_has(&text(&game(9), &options), "1 after 8...d5");
    assert_has(&text(&game(1), &options), "1 after ...d5");
}

#[test]
fn the_key_has_the_label_and_the_move_to_avoid() {
    let epd = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - am Ra7 Rb1; Rating 1234;";
    let text = text(
        epd,
        &format!("{PUZZLES} --lang de --label {{n}}:{{Rating}}"),
    );
    assert_has(&text, "Partie 1 · 1:1234. Nicht 1.Ta7, 1.Tb1.");
}
