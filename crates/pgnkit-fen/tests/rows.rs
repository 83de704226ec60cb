//! The lines that each option gives.

use insta::assert_snapshot;
use pgnkit_core::{Format, Host};
use pgnkit_fen::{EnPassant, Fen, FenOptions};
use pgnkit_pipeline::convert;

fn rows(input: &str, plies: &str, set: impl FnOnce(&mut FenOptions)) -> String {
    let mut options = FenOptions::default();
    options.plies.ply = plies.parse().ok();
    set(&mut options);
    let mut out = Vec::new();
    let converted = convert(&Fen::from(options), input.as_bytes(), &mut out).unwrap();
    assert_eq!(converted.diagnostics, []);
    String::from_utf8(out).unwrap()
}

fn columns(names: &str) -> impl FnOnce(&mut FenOptions) {
    move |options| options.columns = names.split(',').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn the_en_passant_square_is_named_only_where_the_capture_is_legal_unless_asked() {
    assert!(rows("1. e4", "", |_| {}).ends_with(" b KQkq - 0 1\n"));
    assert!(rows("1. e4 a6 2. e5 d5", "", |_| {}).ends_with(" w KQkq d6 0 3\n"));
    assert!(rows("1. e4", "", |o| o.en_passant = EnPassant::Always).ends_with(" b KQkq e3 0 1\n"));
}

#[test]
fn a_game_that_is_too_short_gives_nothing_and_is_counted() {
    let mut options = FenOptions::default();
    options.plies.ply = "2,3".parse().ok();
    let mut out = Vec::new();
    let input = "e4 *\ne4 e5 *\ne4 e5 f4 *".as_bytes();
    let summary = convert(&Fen::from(options), input, &mut out)
        .unwrap()
        .summary;
    assert_eq!((summary.converted, summary.too_short), (2, 2));
    assert_eq!(String::from_utf8(out).unwrap().lines().count(), 3);
}

#[test]
fn epd_has_counters_an_id_and_the_move_played() {
    assert_snapshot!(rows("1. Nf3 *", "all", |options| options.epd = true), @r#"
    rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - fmvn 1; hmvc 0; id "game 1 ply 0"; sm Nf3;
    rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - fmvn 1; hmvc 1; id "game 1 ply 1";
    "#);
}

#[test]
fn columns_describe_the_moves_around_a_position() {
    let input = "[WhiteElo \"2500\"] 1. e4 {[%eval 0.3] [%clk 0:01:00.5]} e5 {[%eval #-4]} 1-0";
    let names = "game,ply,san,uci,next,nextuci,clock,eval,mate,result,WhiteElo,Missing";
    assert_snapshot!(rows(input, "all", columns(names)), @r"
    game,ply,san,uci,next,nextuci,clock,eval,mate,result,WhiteElo,Missing
    1,0,,,e4,e2e4,,,,1-0,2500,
    1,1,e4,e2e4,e5,e7e5,60.5,30,,1-0,2500,
    1,2,e5,e7e5,,,,,-4,1-0,2500,
    ");
}

#[test]
fn tag_text_stays_text_in_a_spreadsheet_and_numbers_stay_numbers() {
    let input = r#"[A "=1+1"] [B "+6"] [C "-"] [D "@x, \"y\""] [E "-2+3"] [F " =x"] *"#;
    assert_snapshot!(rows(input, "", columns("A,B,C,D,E,F")), @r#"
    A,B,C,D,E,F
    '=1+1,+6,-,"'@x, ""y""",'-2+3,' =x
    "#);
    assert_eq!(rows("e4", "", columns("eval")), "eval\n\"\"\n");
}

#[test]
fn variations_follow_the_move_that_they_replace() {
    let with_variations = |options: &mut FenOptions| {
        columns("ply,san,next")(options);
        options.variations = true;
    };
    let input = "1. e4 (1. d4 d5 (1... f5 2. g3)) e5";
    assert_snapshot!(rows(input, "", with_variations), @r"
    ply,san,next
    0,,e4
    1,e4,e5
    1,d4,d5
    2,d5,
    2,f5,g3
    3,g3,
    2,e5,
    ");
    assert_eq!(rows(input, "3", with_variations), "ply,san,next\n3,g3,\n");
}

#[test]
fn unique_ignores_counters_and_an_idle_en_passant_square() {
    for en_passant in [EnPassant::Legal, EnPassant::Always] {
        let unique = |options: &mut FenOptions| {
            columns("game,ply")(options);
            (options.unique, options.en_passant) = (true, en_passant);
        };
        let input = "1. e4 e5 *\n1. e3 e6 2. e4 e5 *\n1. Nf3 Nf6 2. Ng1 Ng8 *\n".repeat(4000);
        assert_eq!(rows(&input, "0,last", unique), "game,ply\n1,0\n1,2\n");
    }
}

#[test]
fn a_drop_or_a_null_move_is_guarded_from_spreadsheets_unless_raw() {
    let input = "[Variant \"Crazyhouse\"] [White \"=1\"] 1. e4 d5 2. exd5 -- 3. @e4 *";
    assert_eq!(
        rows(input, "4..", columns("san,White")),
        "san,White\n'--,'=1\n'@e4,'=1\n"
    );
    let raw = rows(input, "4..", |options| {
        columns("san,White")(options);
        (options.raw, options.no_header) = (true, true);
    });
    assert_eq!(raw, "--,=1\n@e4,=1\n");
}

#[test]
fn a_name_that_ends_in_tsv_gets_tabs() {
    let mut options = FenOptions::default();
    columns("White,comment,ply")(&mut options);
    let host = Host {
        output_extension: Some("tsv".into()),
        ..Host::default()
    };
    let input = "[White \"Berg, Anna\"] 1. e4 {\"Best\"\nby test} *".as_bytes();
    let mut out = Vec::new();
    convert(&Fen::new(options, &host).unwrap(), input, &mut out).unwrap();
    assert_eq!(
        out,
        b"White\tcomment\tply\nBerg, Anna\t\"\"\"Best\"\" by test\"\t1\n"
    );
}

#[test]
fn a_line_of_epd_gives_its_own_position_and_keeps_its_operations() {
    let fields = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -";
    let line = format!("{fields} id \"one\"; c9 \"ten\" bm Ra8# h3; hmvc 4;");
    assert_eq!(rows(&line, "", |_| {}), format!("{fields} 4 1\n"));
    assert!(rows(&line, "last", |_| {}).starts_with("R5k1/"));
    let epd = rows(&line, "", |options| options.epd = true);
    let operations = "bm Ra8# h3; c9 \"ten\"; fmvn 1; hmvc 4; id \"one\";";
    assert_eq!(epd, format!("{fields} {operations}\n"));
    assert_eq!(rows(&epd, "", |options| options.epd = true), epd);
}
