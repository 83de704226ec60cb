//! Tags, FENs and variants.

use insta::assert_snapshot;
use pgnkit_core::{Pgn, Variant};

use crate::{all_read_as, cause, read, start};

#[test]
fn tag_values_take_quotes_brackets_and_backslashes() {
    let value = |tag: &str| {
        let pgn = Pgn::read(tag.as_bytes()).unwrap();
        let game = pgn.games().next().unwrap().unwrap();
        assert_eq!(game.tags().get("B"), Some("b"), "for {tag}");
        game.tags().get("A").unwrap().to_owned()
    };
    for (written, meant) in [
        (r#""x \"y\" \\""#, r#"x "y" \"#),
        (r#""x "y"""#, r#"x "y""#),
        (r#""x [Group "A"]""#, r#"x [Group "A"]"#),
        (r#""x "y"] z""#, r#"x "y"] z"#),
        (r#""C:\new\""#, r"C:\new\"),
        (r#""[1] {; (1-0""#, "[1] {; (1-0"),
        ("“x”", "x"),
        ("\n \"two\nlines\" ", "two lines"),
    ] {
        for gap in ["\n", " ", "", "\n\n  "] {
            assert_eq!(
                value(&format!("[A {written}]{gap}[B \"b\"] 1. e4 *")),
                meant
            );
        }
    }
}

#[test]
fn a_tag_name_may_start_with_any_letter_or_digit() {
    all_read_as(
        "1é=<x> e4 *",
        &["[1é \"x\"]\ne4", "[1é \"x\"] e4", "[ 1é “x” ] e4"],
    );
}

#[test]
fn a_tag_name_is_judged_alike_however_the_tag_is_laid_out() {
    for end in ["\n", " "] {
        assert_eq!(
            cause(&format!("[A \"1\"] [% \"x\"]{end}")),
            "this tag is not written properly"
        );
        assert_eq!(read(format!("[A_b\u{a0} \"x\"]{end}")), "A_b=<x> *");
    }
}

#[test]
fn fens_are_mended_where_that_has_one_meaning() {
    let mended = start("[SetUp \"0\"] [FEN \"4k3/8/8/8/8/8/8/4K2R  w KQkq e6 0 0\"]");
    assert_eq!(
        mended,
        (Variant::Standard, "4k3/8/8/8/8/8/8/4K2R w K - 0 1".into())
    );
    assert_snapshot!(read("[FEN \"8/8/8/8/8/8/4P3/8 w\"] {A pawn.} *"), @r"
    warning in:1:7: this position cannot arise in a game: a king is missing
    FEN=<8/8/8/8/8/8/4P3/8 w> {A pawn.} *
    ");
}

#[test]
fn variants_are_known_by_any_name_and_chess960_by_its_array() {
    assert_eq!(start("[Variant \"3-CHECK\"]").0, Variant::ThreeCheck);
    assert_eq!(start("[Variant \"Fischer Random\"]").0, Variant::Chess960);
    let shuffled = start("[FEN \"rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN w GAga - 0 1\"]");
    assert_eq!(
        shuffled,
        (
            Variant::Chess960,
            "rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN w KQkq - 0 1".into()
        )
    );
    assert_eq!(
        cause("[Variant \"Duck\"] e4"),
        "pgnkit does not play the variant \"Duck\""
    );
}

#[test]
fn well_known_tags_get_their_usual_spelling_and_a_bracket_closes_a_value() {
    all_read_as(
        "White=<Anna> ECO=<A00> mine=<x> *",
        &[
            "[WHITE \"Anna\"] [eco \"A00\"] [mine \"x\"]",
            "[white \"Anna]\n[Eco “A00] [mine \"x]",
        ],
    );
}

#[test]
fn a_second_event_ends_a_game_unless_it_is_spelt_otherwise() {
    assert_snapshot!(read("[Event \"A\"]\n[White \"Anna\"]\n[Event \"B\"]\ne4 *"), @r"
    warning in:1:1: this game stops among its tags, at a second Event
    Event=<A> White=<Anna> *
    Event=<B> e4 *
    ");
    // The first release exported a tag in small letters beside its unknown twin.
    assert!(read("[Event \"?\"]\n[event \"A\"]\ne4 *").ends_with("first\nEvent=<A> e4 *"));
}

#[test]
fn a_fen_may_lack_its_turn_have_spare_pieces_or_name_its_rooks() {
    let rooks = "r3k3/8/8/8/8/8/8/R3K3";
    assert_eq!(
        start(&format!("[FEN \"{rooks}\"] 1. ... Ra2")).1,
        format!("{rooks} b - - 0 1")
    );
    assert_eq!(
        start(&format!("[FEN \"{rooks}\"] 1. Ra2")).1,
        format!("{rooks} w - - 0 1")
    );
    assert!(read("[FEN \"4k3/8/8/8/8/8/PPPPPPPP/QQQ1K3 w\"] e4").starts_with("FEN="));
    assert_eq!(
        start("[FEN \"1r2k3/8/8/8/8/8/8/1R2K3 w Bb\"]").0,
        Variant::Chess960
    );
    assert_eq!(
        start("[FEN \"1r2k3/8/8/8/8/8/8/1R2K3 w Qq\"]").0,
        Variant::Standard
    );
    assert_eq!(
        start("[Variant \"zh\"] [FEN \"4k3/8/8/8/8/8/8/4K3[-] w\"]").1,
        "4k3/8/8/8/8/8/8/4K3[] w - - 0 1"
    );
    assert_eq!(start("[Variant \"wild/5\"]").0, Variant::Standard);
}

#[test]
fn bughouse_is_refused_by_name() {
    for game in [
        "[Variant \"Bughouse\"] e4",
        "[WhiteA \"Anna\"] [WhiteB \"Ben\"] 1A. e4",
    ] {
        assert_eq!(cause(game), "pgnkit does not play Bughouse");
    }
}

#[test]
fn a_tag_may_have_a_bracket_too_many_or_spaces_around_it() {
    all_read_as(
        "A=<1> B=<2> e4 *",
        &[
            "[A \"1\"]]\n[B \"2\"] ]\n\n1. e4 *",
            "[A \"1\"]][B \"2\"]] e4",
            "  [A \"1\"] \n\t[B \"2\"]\t\n \n  1. e4",
        ],
    );
}
