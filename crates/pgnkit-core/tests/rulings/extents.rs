//! Where games begin and end, and what lies between them.

use insta::assert_snapshot;

use crate::{all_read_as, cause, read};

#[test]
fn a_game_cut_off_in_its_tags_does_not_take_the_next_with_it() {
    for stump in [
        "[Event \"Cl\n",
        "[Event \"Cl\n\n",
        "[Event \"Cl",
        "[Site \"?\"]\n[Da\n\n",
    ] {
        let found = read(format!("{stump}[Event \"Next\"]\n\n1. e4 *"));
        assert!(
            found.starts_with("error") && found.ends_with("\nEvent=<Next> e4 *"),
            "{found}"
        );
    }
}

#[test]
fn a_title_in_brackets_is_prose_when_the_event_follows() {
    let found = read("[Round one]\n[Event \"A\"] e4 *");
    assert!(
        found.starts_with("warning") && found.ends_with("\nEvent=<A> e4 *"),
        "{found}"
    );
}

#[test]
fn results_may_have_any_spelling_and_come_from_tag_or_marker() {
    all_read_as(
        "e4 1/2-1/2",
        &["e4 ½-½", "e4 1/2", "e4 1/2–1/2", "e4 0.5-0.5", "e4 ½"],
    );
    all_read_as("e4 0-1", &["1. e4 0–1", "1. e4 0:1", "1. e4 0 - 1"]);
    assert_snapshot!(read("[Result \"1-0\"] e4\n[Result \"1-0\"] e4 0-1\n[Result \"*\"] e4 0-1\n[Result \"0-0\"] 0-0"), @r"
    Result=<1-0> e4 1-0
    warning in:2:10: the moves end in 0-1, but the Result tag says 1-0, which is kept
    Result=<1-0> e4 1-0
    warning in:3:10: the Result tag says *, but the moves end in 0-1, which is kept
    Result=<*> e4 0-1
    warning in:4:10: PGN has no result for a double forfeit, so it is read as *
    Result=<0-0> *
    ");
}

#[test]
fn zeros_castle_even_in_a_double_forfeit_when_moves_follow() {
    let game = read("[Result \"0-0\"] 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. 0-0 d6 0-0");
    assert!(game.ends_with("Nf6 O-O d6 *"), "{game}");
}

#[test]
fn games_end_at_a_marker_at_tags_or_at_move_one_again() {
    all_read_as(
        "e4 *\nd4 *",
        &[
            "1. e4 *\n1. d4",
            "1. e4\n\n1. d4",
            "1. e4 * 1. d4 *",
            "e4 *\nd4 *",
        ],
    );
    all_read_as(
        "A=<1> e4 *\nA=<2> *",
        &[
            "[A \"1\"] e4 [A \"2\"]",
            "[A \"1\"]\ne4 *\u{feff}[A \"2\"] *",
        ],
    );
    all_read_as("A=<1> *\nA=<2> *", &["[A \"1\"]\n\n[A \"2\"]"]);
    all_read_as(
        "A=<1> B=<2> {x} *",
        &["[A \"1\"]\n\n[B \"2\"] {x}", "[A \"1\"] ; x\n[B \"2\"]"],
    );
}

#[test]
fn comments_between_games_go_with_the_nearer_one() {
    assert_snapshot!(read("{title}\n[A \"1\"] e4 * {after}\n\n{above}\n[A \"2\"] e4 *\n\n{opens}\n1. d4 *"), @r"
    A=<1> {title} e4 {after} *
    A=<2> {above} e4 *
    {opens} d4 *
    ");
}

#[test]
fn prose_is_skipped_with_a_warning_and_is_never_a_game() {
    assert_snapshot!(read("1. Round one\n[draft]\n\n[A \"1\"] e4 1-0 on time\nIt ended 0-1 (\n\n1. d4 *\n2. Nf3 *"), @r"
    warning in:1:1: these 2 lines belong to no game, and were skipped
    warning in:4:16: these 2 lines belong to no game, and were skipped
    A=<1> e4 1-0
    d4 *
    warning in:8:1: a game without tags starts here, but not at move 1
    Nf3 *
    ");
}

#[test]
fn an_unclosed_comment_or_variation_costs_only_its_game() {
    assert_snapshot!(read("[A \"1\"] e4 {x *\n[A \"2\"] e4 {y\n[B \"z\"] } *\n[A \"3\"] e4 (d4 *\n[A \"4\"] *"), @r#"
    error in:1:12: this comment is never closed | put a } where the comment ends
    A=<2> e4 {y
    [B "z"]} *
    error in:4:12: this variation is never closed | put a ) after the variation's last move
    A=<4> *
    "#);
    assert_snapshot!(read("1. e4 (1. d4 *\n1. c4 {x *\n1. d4 *"), @r"
    error in:1:7: this variation is never closed | put a ) after the variation's last move
    error in:2:7: this comment is never closed | put a } where the comment ends
    d4 *
    ");
}

#[test]
fn encodings_are_settled_before_the_text_is_split() {
    let clean = "[White \"Jörg Müller\"]\n1. e4 {Weiß eröffnet früh} ½–½";
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    assert_eq!(read(utf16), read(clean));
    assert_eq!(read(encoding_rs::WINDOWS_1252.encode(clean).0), read(clean));

    // The second bytes of ボ and マ are braces.
    let japanese = "1. e4 {マスターはボードの中央をポーンで支配します。} *";
    assert_eq!(
        read(encoding_rs::SHIFT_JIS.encode(japanese).0),
        read(japanese)
    );

    let stitched = [
        clean.as_bytes(),
        b"\n",
        &encoding_rs::WINDOWS_1252.encode(clean).0,
    ]
    .concat();
    assert_eq!(read(stitched), [read(clean), read(clean)].join("\n"));
}

#[test]
fn forfeits_are_results_where_they_can_be_nothing_else() {
    for (written, result) in [
        ("+:-", "1-0"),
        ("+--", "1-0"),
        ("+/-", "1-0"),
        ("-:+", "0-1"),
        ("--+", "0-1"),
    ] {
        let found = read(format!("[Result \"{written}\"]\n\n{written}\n"));
        assert_eq!(found, format!("Result=<{written}> {result}"));
    }
    all_read_as("e4 1-0", &["1. e4 +:-"]);
    all_read_as("e4 $20 *", &["1. e4 +--"]);
}

#[test]
fn fences_and_shortcodes_are_no_part_of_a_game() {
    all_read_as(
        "e4 e5 *\nd4 *",
        &[
            "```pgn\n1. e4 e5\n```\n~~~\n1. d4 *\n~~~",
            "```pgn\n1. e4 e5\n```\n```pgn\n1. d4 *\n```",
            "```pgn 1. e4 e5```\n```pgn 1. d4 *```",
            "[pgn height=400]1. e4 e5[/pgn]\n[PGN]\n1. d4 *[/PGN]",
        ],
    );
}

#[test]
fn move_one_again_starts_a_game_only_outside_variations() {
    all_read_as(
        "A=<1> e4 e5 *\nd4 *",
        &["[A \"1\"]\n1. e4 e5\n1. d4 *", "[A \"1\"]\ne4 e5 *\n\nd4"],
    );
    all_read_as(
        "A=<1> {x} e4 ( d4 ) *",
        &["[A \"1\"] {x}\n\n1. e4 (\n\n1. d4) *"],
    );
    all_read_as("A=<1> e4 *\nd4 d5 *", &["[A \"1\"]\n1. e4 *\nd4 d5"]);
}

#[test]
fn a_percent_sign_escapes_a_line_only_at_its_start() {
    all_read_as(
        "A=<1> e4 *\nA=<2> *",
        &["%x\n[A \"1\"]\n%y {\ne4\n\u{feff}% 1-0\n[A \"2\"]"],
    );
    all_read_as("e4 *", &["\n%x\n1. e4 *", "\n\n%x\n%y\n1. e4 *"]);
    assert_eq!(cause("[A \"1\"]% e4 *"), "\"%\" is not a move");
}

#[test]
fn binary_data_is_named_and_yields_no_game() {
    for (head, what) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "is a picture (PNG)"),
        (b"%PDF-1.4", "is a formatted document (PDF)"),
        (b"{\\rtf1 ", "is a formatted document (RTF)"),
        (b"[\0E\0v\0", "looks like UTF-16 without a byte order mark"),
        (b"\0\0,\0", "looks like a ChessBase database"),
    ] {
        let found = read([head, b"\n1. e4 *\n"].concat());
        assert!(
            found.starts_with(&format!("error in:1:1: this is not PGN: it {what} |")),
            "{found}"
        );
        assert_eq!(found.lines().count(), 1);
    }
    assert!(read("BMW cup\n1. e4 *").ends_with("\ne4 *"));
}

#[test]
fn skipped_text_with_tags_or_zero_bytes_is_lost_games() {
    for lost in ["[\0E\0v\0", "[Event Club night]\n[Site ?]\nNone."] {
        let found = read(format!(
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *\n\n{lost}"
        ));
        assert!(
            found.starts_with("error in:3:1") && found.ends_with("d6 *"),
            "{found}"
        );
    }
}
