//! What the reader makes of each kind of odd or broken input.

use std::fmt::Write;

use insta::assert_snapshot;
use pgnkit_core::{Annotation, Line, Pgn, Severity, Variant, read::Settings};

fn line(line: Line<'_>, out: &mut String) {
    for step in line {
        step.comments_before()
            .for_each(|text| _ = write!(out, "{{{text}}} "));
        write!(out, "{} ", step.san()).unwrap();
        for annotation in step.annotations() {
            match annotation {
                Annotation::CommentBefore(_) => {}
                Annotation::Comment(text) => write!(out, "{{{text}}} ").unwrap(),
                Annotation::Nag(nag) => write!(out, "{nag} ").unwrap(),
                Annotation::Variation(variation) => {
                    out.push_str("( ");
                    self::line(variation, out);
                    out.push_str(") ");
                }
            }
        }
    }
}

/// A line for each game and each diagnostic.
fn read_with(input: impl AsRef<[u8]>, set: impl FnOnce(&mut Settings)) -> String {
    let mut options = Settings::default();
    set(&mut options);
    let mut out = String::new();
    for found in Pgn::read_with("in", input.as_ref(), options)
        .unwrap()
        .games_and_diagnostics()
    {
        match found {
            Ok(game) => {
                game.tags()
                    .iter()
                    .for_each(|(name, value)| _ = write!(out, "{name}=<{value}> "));
                game.comments()
                    .for_each(|text| _ = write!(out, "{{{text}}} "));
                line(game.main_line(), &mut out);
                writeln!(out, "{}", game.result()).unwrap();
            }
            Err(fault) if fault.severity == Severity::Warning => {
                writeln!(out, "warning {fault}").unwrap()
            }
            Err(fault) => writeln!(out, "error {fault} | {}", fault.help).unwrap(),
        }
    }
    out.trim_end().to_owned()
}

fn read(input: impl AsRef<[u8]>) -> String {
    read_with(input, |_| {})
}

#[track_caller]
fn all_read_as(expected: &str, inputs: &[&str]) {
    for input in inputs {
        assert_eq!(read(input), expected, "for {input:?}");
    }
}

/// The cause that the first error gives.
fn cause(input: &str) -> String {
    let pgn = Pgn::read(input.as_bytes()).unwrap();
    pgn.games()
        .find_map(Result::err)
        .expect("the input has an error")
        .message
}

fn start(tags: &str) -> (Variant, String) {
    let pgn = Pgn::read(tags.as_bytes()).unwrap();
    let game = pgn.games().next().unwrap().unwrap();
    (game.variant(), game.start().fen())
}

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
fn illegal_moves_are_explained() {
    let causes = [
        "1. d4 d5 2. Nf3 Nf6 3. Nd2",
        "1. d4 e6 2. Nc3 Bb4 3. Ne4",
        "1. d4 e6 2. c4 Bb4+ 3. Nf3",
        "1. e4 b6 2. a3 Ba6 3. Ke2",
        "1. e4 e5 2. Qd4",
        "1. e4 e5 2. Nd2",
        "1. e4 e5 2. e5",
        "1. e4 e5 2. exd5",
        "1. e4 e5 2. O-O",
        "1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. O-O",
        "1. f3 e5 2. g4 Qh4# 3. a3",
        "1. e4 e5 2. N@f3",
        "1. h4 g5 2. hxg5 Nf6 3. g6 Ne4 4. g7 d5 5. g8",
        "1. h4 g5 2. hxg5 Nf6 3. g6 Ne4 4. g7 d5 5. g8=K",
    ];
    assert_snapshot!(causes.map(cause).join("\n"), @r#"
    two knights can move to d2
    3. Ne4 is illegal: the knight on c3 is pinned to its king by the bishop on b4
    3. Nf3 is illegal: it leaves the king in check from the bishop on b4
    3. Ke2 is illegal: the king would be in check from the bishop on a6
    2. Qd4 is illegal: the pawn on d2 is in the queen's way
    2. Nd2 is illegal: White's own pawn is on d2
    2. e5 is illegal: the pawn on e5 blocks the pawn
    2. exd5 is illegal: there is nothing to capture on d5
    2. O-O is illegal: the bishop on f1 is in the way
    4. O-O is illegal: White has lost the right to castle on that side
    3. a3 is illegal: the game is already over
    2. N@f3 is illegal: pieces are dropped only in a game with [Variant "Crazyhouse"]
    5. g8 does not say what the pawn becomes
    5. g8=K is illegal: the pawn cannot become that piece there
    "#);
}

#[test]
fn broken_text_is_explained_with_a_fix() {
    let inputs = [
        "1. e4 Nf3",
        "1. e4 nf6",
        "1. e4 well e5",
        "1. e4 e5 2. Nx",
        "1. e4 {a {b} c} e5",
        "1. e4 {a e5 {b} Nf3",
        "1. e4 } e5",
        "1. e4 ) e5",
        "1. e4 $256",
        "[A \"1\"] (1. d4) 1. e4",
        "[Round 3]\n[A \"1\"] e4",
        "[A \"1\"]\n[B \"x",
        "[FEN \"8/8/8 w\"]",
        "[FEN \"8/8/8/8/8/8/4P3/8 w\"] e4",
        "<html>",
        "\0\0\u{1}",
        "1. Sf3 d5",
    ];
    assert_snapshot!(inputs.map(read).join("\n"), @r#"
    error in:1:7: 1... Nf3 is illegal: none of Black's knights can reach f3 | it is Black's turn, but White could play this: look for a missing or doubled move before it
    error in:1:7: "nf6" is not a move | write Nf6: pieces are capitals, and files are small letters
    error in:1:7: "well" is not a move | correct it or, if it is a remark, put it in braces: {like this}
    error in:1:13: the game stops in the middle of a move | the file seems to have been cut short: get it again, or keep the moves so far with --salvage
    error in:1:10: a comment cannot hold another comment | the first } ends both; use ( ) for the inner remark
    error in:1:7: this comment runs on into the next one | put a } where the comment ends
    error in:1:7: this } closes no comment | delete it, or put a { where the comment starts
    error in:1:7: this ) closes no variation | delete it, or put a ( where the variation starts
    error in:1:7: there is no annotation with so high a number | delete it, or write a number from $0 to $255
    error in:1:9: this variation has no move to replace | put it after the move that it is an alternative to
    error in:1:1: this tag is not written properly | a tag is one word and a value in double quotes, all in brackets: [White "Morphy, Paul"]
    error in:2:1: the file stops in the middle of a tag | it seems to have been cut short: download or save it again
    error in:1:7: the FEN cannot be read: it needs 8 ranks parted by /, and has 3 | correct it, or copy the position again from the program that showed it
    error in:1:7: this position cannot arise in a game: a king is missing | correct the FEN: no move can be played from it
    error in:1:1: this is not PGN: it is a web page | download the games with the site's own PGN link, instead of saving the page
    error in:1:1: this is not PGN: it is binary data | if it is a database, export its games as PGN; if an archive, unpack it
    error in:1:1: there is no game in this text | the moves look German: try --read-letters de
    "#);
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
fn salvage_costs_only_the_rest_of_each_bad_line_and_marks_the_cut() {
    let salvaged = |input| {
        let found = read_with(input, |settings| settings.salvage = true);
        let found = found.replace("The rest of this line could not be read.", "cut");
        (
            found.matches("error").count(),
            found.lines().last().unwrap().to_owned(),
        )
    };
    for (input, errors, kept) in [
        (
            "1. e4 e5 (1... c5 2. Ke3 (2. d4) d6) 2. d4 1-0",
            1,
            "e4 e5 ( c5 {cut} ) d4 1-0",
        ),
        (
            "1. e4 (1. e5) (1. d4 d5 (1... what) 2. c4) e5 *",
            2,
            "e4 {cut} ( d4 d5 {cut} c4 ) e5 *",
        ),
        (
            "[PlyCount \"4\"] 1. e4 e5 2. Ke3 d6 0-1",
            1,
            "PlyCount=<2> e4 e5 {cut} 0-1",
        ),
        ("1. e4 (1. d4 d5", 1, "e4 ( d4 d5 {cut} ) {cut} *"),
    ] {
        assert_eq!(salvaged(input), (errors, kept.to_owned()), "for {input}");
    }
}

#[test]
fn limits_cost_only_the_game_that_is_past_them() {
    let nested = |depth| {
        format!(
            "1. e4 {}{} *\n1. d4 *",
            "(1. d4 ".repeat(depth),
            ")".repeat(depth)
        )
    };
    assert_eq!(read(nested(256)).matches('(').count(), 256);
    assert_eq!(
        cause(&nested(257)),
        "variations are nested more than 256 deep"
    );

    for words in [200, 200_000] {
        let long = format!(
            "[A \"1\"]\n1. e4 {{{}}} *\n\n[A \"2\"]\n1. e5 *\n\n[A \"3\"] *",
            "word\n".repeat(words)
        );
        let found = read_with(long, |options| options.max_game_size = 500);
        let found: Vec<&str> = found
            .lines()
            .map(|line| line.split(" is ").next().unwrap())
            .collect();
        assert_eq!(
            found,
            [
                "error in:1:1: this game",
                &format!("error in:{}:4: 1. e5", words + 5),
                "A=<3> *"
            ]
        );
    }
}

#[test]
fn diagnostics_hold_no_control_characters_and_only_part_of_a_long_line() {
    let input = format!(
        "[White \"\u{1b}[2J\"] {{{}}} 1. e4 \u{1b}]0;x\u{7} {{{0}}}",
        "é".repeat(500)
    );
    let fault = Pgn::read(input.as_bytes())
        .unwrap()
        .games()
        .next()
        .unwrap()
        .unwrap_err();
    assert!(!format!("{fault:?}").contains("\\u{"), "{fault:?}");
    assert_eq!(fault.column, 525);
    assert!(fault.excerpt.text.chars().count() < 100);
    assert_eq!(
        fault
            .excerpt
            .text
            .chars()
            .skip(fault.excerpt.mark.start)
            .take(5)
            .collect::<String>(),
        "\u{fffd}]0;x"
    );
}
