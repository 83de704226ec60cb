//! The export format, and that nothing is lost on the way through it.

use insta::assert_snapshot;
use pgnkit_core::{Annotation, Line, Pgn};
use pgnkit_lab::{Games, Style};
use pgnkit_pgn::{Part, PgnExport, PgnOptions};
use pgnkit_pipeline::convert;

fn export(input: &str, strip: &[Part]) -> String {
    let mut out = Vec::new();
    let converted = convert(
        &PgnExport::from(PgnOptions {
            strip: strip.to_vec(),
            ..PgnOptions::default()
        }),
        input.as_bytes(),
        &mut out,
    )
    .unwrap();
    assert_eq!(converted.summary.errors, 0, "{:?}", converted.diagnostics);
    String::from_utf8(out).unwrap()
}

fn movetext(input: &str, strip: &[Part]) -> String {
    export(input, strip)
        .split("\n\n")
        .nth(1)
        .unwrap()
        .to_owned()
}

#[test]
fn the_seven_tags_come_first_and_the_rest_in_ascii_order() {
    let input = "[b \"\t\"] [Z \"a \"b\" \\c\"] [Date \"\"] [Result \"½-½\"] [FEN \"4k3/8/8/8/8/8/8/4K3 b\"] Kd8";
    assert_snapshot!(export(input, &[]), @r#"
    [Event "?"]
    [Site "?"]
    [Date "????.??.??"]
    [Round "?"]
    [White "?"]
    [Black "?"]
    [Result "1/2-1/2"]
    [FEN "4k3/8/8/8/8/8/8/4K3 b - - 0 1"]
    [SetUp "1"]
    [Z "a \"b\" \\c"]
    [b " "]

    1... Kd8 1/2-1/2
    "#);
}

#[test]
fn an_inferred_chess960_is_spelt_out() {
    let input = "[FEN \"rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN w KQkq - 0 1\"] O-O";
    assert!(export(input, &[]).contains("[Variant \"Chess960\"]\n"));
}

#[test]
fn without_remarks_a_move_keeps_its_times_and_evaluation() {
    let input = "{[%eval 0.1] Start} 1. e4 {Good [%clk 0:01:00]} {[%eval 0.2] [%cal Ge2e4]} \
        ({Or} 1. d4 {Solid}) e5 {Quick}";
    let parts = [
        &[Part::Remarks][..],
        &[Part::Remarks, Part::Evals],
        &[Part::Remarks, Part::Clocks, Part::Evals],
        &[Part::Remarks, Part::Comments],
    ];
    assert_snapshot!(parts.map(|strip| movetext(input, strip)).join("\n"), @r"
    {[%eval 0.10]} 1. e4 {[%eval 0.20] [%clk 0:01:00]} (1. d4) 1... e5 *
    1. e4 {[%clk 0:01:00]} (1. d4) 1... e5 *
    1. e4 (1. d4) 1... e5 *
    1. e4 (1. d4) 1... e5 *
    ");
}

#[test]
fn each_part_can_be_stripped_alone() {
    let input = "1. e4! {Good [%clk 0:01:00] [%eval 0.2]} (1. d4) e5 {[%emt 0:00:01]} 2. f4 d5";
    let parts = [
        &[][..],
        &[Part::Comments],
        &[Part::Variations],
        &[Part::Nags],
        &[Part::Clocks],
        &[Part::Evals],
    ];
    assert_snapshot!(parts.map(|strip| movetext(input, strip)).join("\n"), @r"
    1. e4 $1 {Good [%clk 0:01:00] [%eval 0.2]} (1. d4) 1... e5 {[%emt 0:00:01]} 2.
    f4 d5 *
    1. e4 $1 (1. d4) 1... e5 2. f4 d5 *
    1. e4 $1 {Good [%clk 0:01:00] [%eval 0.2]} 1... e5 {[%emt 0:00:01]} 2. f4 d5 *
    1. e4 {Good [%clk 0:01:00] [%eval 0.2]} (1. d4) 1... e5 {[%emt 0:00:01]} 2. f4
    d5 *
    1. e4 $1 {Good [%eval 0.2]} (1. d4) 1... e5 2. f4 d5 *
    1. e4 $1 {Good [%clk 0:01:00]} (1. d4) 1... e5 {[%emt 0:00:01]} 2. f4 d5 *
    ");
    assert_eq!(
        movetext(input, &[Part::Comments, Part::Variations, Part::Nags]),
        "1. e4 e5 2. f4 d5 *"
    );
}

#[test]
fn a_comment_loses_its_braces_and_keeps_its_paragraphs() {
    assert_eq!(
        movetext(
            "1. e4 (1. d4 ; a } {b}\n) e5 {One\r\nline.\r\n \r\nTwo.} ;}",
            &[]
        ),
        "1. e4 (1. d4 {a b}) 1... e5 {One line.} {Two.} *"
    );
}

/// Every move, NAG and word of comment, in order. Export may wrap and part comments.
fn essence(line: Line<'_>, out: &mut Vec<String>) {
    for step in line {
        out.push(format!("{} {:?}", step.san(), Vec::from_iter(step.nags())));
        for annotation in step.annotations() {
            match annotation {
                Annotation::Comment(text) | Annotation::CommentBefore(text) => {
                    let text = text.replace(['{', '}'], "");
                    out.extend(text.split_whitespace().map(str::to_owned));
                }
                Annotation::Variation(variation) => {
                    out.push("variation".into());
                    essence(variation, out);
                    out.push("end".into());
                }
                Annotation::Nag(_) => {}
            }
        }
    }
}

#[test]
fn random_games_survive_export_which_then_changes_nothing() {
    let essence_of = |text: &str| {
        let pgn = Pgn::read(text.as_bytes()).unwrap();
        let game = pgn.games().next().unwrap().unwrap();
        let mut out = vec![format!(
            "{:?} {} {:?}",
            game.variant(),
            game.result(),
            game.tags().get("Event")
        )];
        essence(game.main_line(), &mut out);
        out
    };
    let mut games = Games::new(4);
    for _ in 0..300 {
        let input = games.game(Style::Annotated).text;
        let exported = export(&input, &[]);
        assert_eq!(essence_of(&exported), essence_of(&input));
        assert_eq!(export(&exported, &[]), exported);
        for line in exported.lines().filter(|line| !line.starts_with("[FEN")) {
            assert!(
                line.chars().count() < 80 && line.trim() == line && !line.starts_with('%'),
                "{line:?}"
            );
        }
    }
}

#[test]
fn the_deepest_variations_still_fit_their_lines() {
    let input = format!("1. e4 {}{}", "(1. d4 ".repeat(256), ")".repeat(256));
    let exported = export(&input, &[]);
    assert!(exported.lines().all(|line| line.len() < 80));
    assert_eq!(exported.matches(')').count(), 256);
}

#[test]
fn what_earlier_releases_wrote_after_a_semicolon_reads_whole() {
    let stored = "1. e4 ;see {this\n{and} ;that } too\n1... e5 (;{ or\n1... c5 ;}x\n) *\n";
    assert_eq!(
        movetext(stored, &[]),
        "1. e4 {see this} {and} {that too} 1... e5 ({or} 1... c5 {x}) *"
    );
}
