//! The spellings of moves, numbers and signs.

use insta::assert_snapshot;

use crate::{all_read_as, cause, read, read_with};

#[test]
fn move_numbers_and_spaces_may_have_any_spelling() {
    all_read_as(
        "e4 e5 Nf3 *",
        &[
            "1. e4 e5 2. Nf3",
            "1.e4 1...e5 2.Nf3 *",
            "e4 e5 Nf3",
            "1 e4 1… e5 2: Nf3",
            "1 . e4 1. ... e5 2..Nf3",
            "1.\u{a0}e4\te5\r2.\r\nNf3\u{1a}",
            "\u{feff}1. e4, e5, 2. Nf3.",
            "1. e4\n\ne5\n% 2. d4 {\n2. Nf3",
        ],
    );
}

#[test]
fn moves_may_be_long_uci_figurine_or_sloppily_marked() {
    all_read_as(
        "e4 d5 exd5 Qxd5 Nc3 Qe5+ *",
        &[
            "1. e2-e4 d7-d5 2. e4xd5 Qd8xd5 3. Nb1-c3 Qd5–e5+",
            "e2e4 d7d5 e4d5 d8d5 b1c3 d5e5",
            "1. Pe4 ♟d5 2. ed5 ♛:d5 3. ♘xc3+ Qe5#",
            "1. e4 d5 2. e×d5 Qd5: 3. Nbc3 Q5e5++",
        ],
    );
}

#[test]
fn castling_promotion_and_en_passant_may_have_any_spelling() {
    let fen = "r3k3/7P/8/3pP3/8/8/8/4K2R w Kq d6 0 1";
    let inputs = [
        "exd6 e.p. 0-0-0 h8Q Rxh8 0-0",
        "exd6ep o-o-o h8=q Rxh8 O–O",
        "ed6 OOO h8(Q) Rh8 OO",
        "e5d6 e8c8 h7h8q d8h8 e1g1",
        "exd6e.p.+ e8a8 h8/♕ Rxh8 Ke1-g1",
    ];
    for moves in inputs {
        let expected = format!("FEN=<{fen}> exd6 O-O-O h8=Q Rxh8 O-O *");
        assert_eq!(
            read(format!("[FEN \"{fen}\"] {moves}")),
            expected,
            "for {moves}"
        );
    }
}

#[test]
fn a_bare_square_is_never_a_capture_and_a_small_b_never_a_bishop() {
    assert_eq!(
        cause("1. e4 d5 2. d5"),
        "2. d5 is illegal: none of White's pawns can reach d5"
    );
    assert_snapshot!(read("1. e4 e5 2. bc4"), @r"error in:1:13: 2. bc4 is illegal: the pawn on b2 cannot reach c4 | a small b is the b-pawn; for the bishop, write Bc4");
}

#[test]
fn signs_become_nags() {
    assert_snapshot!(read("1. e4!? e5?? = 2. Nf3N +/= Nc6+- 3. d4N ∓ exd4 $200 −+ 4. c3‼"), @r"e4 $5 e5 $4 $10 Nf3 $146 $14 Nc6 $18 d4 $146 $17 exd4 $200 $19 c3 $3 *");
}

#[test]
fn null_moves_pass_the_turn_but_a_rule_of_dashes_is_none() {
    all_read_as(
        "e4 -- d4 *",
        &["1. e4 -- 2. d4", "1. e4 Z0 2. d4", "e2e4 0000 d2d4"],
    );
    assert_eq!(cause("1. e4\n--------"), "\"--------\" is not a move");
    assert_eq!(
        cause("1. e4 f5 2. Qh5+ --"),
        "2... -- is illegal: Black is in check, and so cannot pass"
    );
}

#[test]
fn variations_nest_and_keep_their_notes() {
    assert_snapshot!(read("1. e4 ({a} 1. d4 $1 d5 (1... f5 1-0) 2. c4) {b} () ({c}) (1. c4) e5 ; d } (\n*"), @r"e4 ( {a} d4 $1 d5 ( f5 ) c4 ) {b} {c} ( c4 ) e5 {d } (} *");
}

#[test]
fn other_letters_are_read_only_when_asked_and_never_mixed_in_a_game() {
    let with =
        |code: &str, input| read_with(input, |options| options.letters = code.parse().unwrap());
    assert_eq!(with("fr", "1. e4 e5 2. Re2 Cf6"), "e4 e5 Ke2 Nf6 *");
    assert_eq!(with("nl", "1. Pf3 d5"), "Nf3 d5 *");
    assert_eq!(with("ru", "1. е4 Кf6 2. Крe2"), "e4 Nf6 Ke2 *");
    assert_eq!(with("de", "1. Sf3 *\n1. Nf3 *"), "Nf3 *\nNf3 *");
    assert!(with("de", "1. Sf3 Nf6").starts_with("error"));
    assert!(read("1. e4 e5 2. Re2 Cf6").ends_with("the moves look French: try --read-letters fr"));
}

#[test]
fn a_mark_may_stand_apart_and_a_result_may_touch() {
    all_read_as(
        "e4 d5 Bb5+ c6 *",
        &["1. e4 d5 2. Bb5 + c6", "1. e4 d5 2. Bb5 ++ c6 *"],
    );
    all_read_as(
        "e4 e5 1-0",
        &["1. e4 e51-0", "1. e4 e5{}1–0", "1.e2e4 e7e51:0"],
    );
    all_read_as(
        "e4 -- d4 $21 Nf6 $20 $201 *",
        &["1. e4 --- 2. d4 --+ Nf6+-- D"],
    );
}
