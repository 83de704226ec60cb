//! Why games end.

use pgnkit_core::{
    Ending, Pgn,
    Termination::{self, *},
};

fn reason(pgn: &str) -> Option<Termination> {
    let pgn = Pgn::read(pgn.as_bytes()).unwrap();
    Termination::of(&pgn.games().next().unwrap().unwrap())
}

#[test]
fn the_tag_is_read_in_each_programs_words() {
    for (tag, result, expected) in [
        ("Time forfeit", "0-1", Some(Time)),
        ("time forfeit", "1/2-1/2", Some(Time)),
        ("resigned_man won on time", "1-0", Some(Time)),
        ("timeout won by resignation", "1-0", Some(Resignation)),
        ("Anna won - game abandoned", "1-0", Some(Abandonment)),
        ("Abandoned", "1-0", Some(Abandonment)),
        ("Game drawn by agreement", "1/2-1/2", Some(Agreement)),
        (
            "Game drawn by 50-move rule",
            "1/2-1/2",
            Some(Position(Ending::Fifty)),
        ),
        (
            "Game drawn by timeout vs insufficient material",
            "1/2-1/2",
            Some(Time),
        ),
        ("Rules infraction", "1-0", Some(Infraction)),
        ("adjudication", "1/2-1/2", Some(Adjudication)),
        ("Normal", "1-0", Some(Resignation)),
        ("Normal", "1/2-1/2", None),
        ("mate in 3", "1-0", None),
        ("Time forfeit", "*", None),
    ] {
        let pgn = format!("[Termination \"{tag}\"] 1. e4 {result}");
        assert_eq!(reason(&pgn), expected, "{pgn}");
    }
}

#[test]
fn the_last_comment_is_read_if_the_result_allows_what_it_says() {
    for (pgn, expected) in [
        ("1. e4 {White wins on time.} 1-0", Some(Time)),
        ("1. e4 {Il Nero abbandona} 1-0", Some(Resignation)),
        ("1. e4 {Zeitüberschreitung} 1-0", Some(Time)),
        ("1. e4 {Чёрные сдались.} 1-0", Some(Resignation)),
        (
            "1. e4 {0.00/9 1s, Draw by 3-fold repetition} 1/2-1/2",
            Some(Position(Ending::Repetition)),
        ),
        ("1. e4 {Black missed a draw by repetition.} 1-0", None),
        ("1. e4 {Just in time.} 1-0", None),
        ("1. e4 {Black nearly resigned.} e5 1-0", None),
        ("1. e4 1-0", None),
    ] {
        assert_eq!(reason(pgn), expected, "{pgn}");
    }
}

#[test]
fn the_board_speaks_first_of_a_mate_and_last_of_a_claim() {
    let mate = "[Termination \"Time forfeit\"] 1. f3 e5 2. g4 Qh4# 0-1";
    assert_eq!(reason(mate), Some(Position(Ending::Checkmate)));
    let dance = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8";
    let ended = |end| reason(&format!("{dance} {end}"));
    assert_eq!(ended("1/2-1/2"), Some(Position(Ending::Repetition)));
    assert_eq!(ended("{Draw agreed} 1/2-1/2"), Some(Agreement));
    assert_eq!([ended("1-0"), ended("*")], [None, None]);
    let blast = "[Variant \"Atomic\"] [Termination \"Normal\"] 1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0";
    assert_eq!(reason(blast), Some(VariantRule));
}

#[test]
fn a_salvaged_game_has_no_reason_even_after_export() {
    let tag = r#"[Termination "Normal"]"#;
    assert_eq!(reason(&format!("{tag} 1. e4 1-0")), Some(Resignation));
    let cut = format!("{tag} 1. e4 {{The rest of this line\ncould not be read.}} 1-0");
    assert_eq!(reason(&cut), None);
}

#[test]
fn a_file_that_breaks_off_and_a_result_against_the_mate_have_no_reason() {
    let tags = "[Result \"1-0\"]\n[Termination \"Normal\"]\n\n";
    assert_eq!(reason(&format!("{tags}1. e4 e5 2. Nf3")), None);
    assert_eq!(reason("1. f3 e5 2. g4 Qh4# 1-0"), None);
}
