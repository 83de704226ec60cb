//! Damage that leaves legal moves behind must still show.

use insta::assert_snapshot;
use pgnkit_core::{
    Origin, Pgn, Settings,
    read::{Cutter, Entry},
};
use pgnkit_lab::{Games, Style};

use crate::{all_read_as, cause, read};

/// The main line of each game, unless there is any diagnostic.
fn silent_lines(text: &str) -> Option<Vec<Vec<String>>> {
    let pgn = Pgn::from(text);
    let games = pgn.games_and_diagnostics().map(|game| {
        Some(Vec::from_iter(
            game.ok()?.main_line().map(|step| step.san().to_string()),
        ))
    });
    games.collect()
}

/// Finished games that draw no diagnostic as they are, with their main lines.
fn sound_games(seed: u64) -> impl Iterator<Item = (String, Vec<Vec<String>>)> {
    let mut games = Games::new(seed);
    let styles = [Style::Annotated, Style::Clocks, Style::Annotated]
        .into_iter()
        .cycle();
    styles.filter_map(move |style| {
        let text = games.game(style).text;
        let is_suitable = text.len() < 1500 && !text.contains("[Result \"*\"]");
        let lines = is_suitable.then(|| silent_lines(&text))??;
        Some((text, lines))
    })
}

#[test]
fn deleting_any_brace_keeps_the_main_line_or_gives_a_diagnostic() {
    let mut tried = 0;
    for (text, lines) in sound_games(11).take(150) {
        for (at, _) in text.match_indices(['{', '}']) {
            let damaged = [&text[..at], &text[at + 1..]].concat();
            assert!(
                silent_lines(&damaged).is_none_or(|found| found == lines),
                "{damaged}"
            );
            tried += 1;
        }
    }
    assert!(tried > 2000, "{tried}");
}

#[test]
fn cutting_a_finished_game_after_its_result_tag_keeps_the_main_line_or_gives_a_diagnostic() {
    for (text, lines) in sound_games(12).take(30) {
        let after_tag = text.find("[WhiteElo").unwrap() - 1;
        for at in (after_tag..text.len()).filter(|&at| text.is_char_boundary(at)) {
            let damaged = &text[..at];
            assert!(
                silent_lines(damaged).is_none_or(|found| found == lines),
                "{damaged}"
            );
        }
    }
}

#[test]
fn numbers_may_start_anywhere_but_a_jump_is_a_warning() {
    all_read_as(
        "e4 e5 Nf3 Nc6 *",
        &[
            "7. e4 e5 8. Nf3 Nc6",
            "1. e4 e5 2. Nf3 1... Nc6",
            "1. e4 e5 2. Nf3 Nc6 9. *",
        ],
    );
    assert_snapshot!(read("1. e4 e5 3. Nf3 Nc6 9. d4 *"), @r"
    warning in:1:10: the move numbers jump: this is move 2, not 3
    e4 e5 Nf3 Nc6 d4 *
    ");
    assert!(read("1. e4 e5 (5... c5) 2. Nf3 *").starts_with("warning in:1:11"));
}

#[test]
fn a_first_move_numbered_for_the_other_side_is_an_error_where_it_leaves_a_doubt() {
    let game = |turn, moves| format!("[FEN \"r3k3/8/8/8/8/8/8/R3K3 {turn}\"] {moves}");
    for (turn, moves) in [
        ("w", "1... Ra3"),
        ("w", "1. ... Kd1"),
        ("w", "1… Ra3"),
        ("b", "1. Ra3"),
    ] {
        assert!(
            cause(&game(turn, moves)).starts_with("the first move is numbered as"),
            "{moves}"
        );
    }
    for moves in ["1. Kd8", "1. ... Ra3", "1.. Ra3", "1 Ra3"] {
        assert!(read(game("b", moves)).starts_with("FEN="), "{moves}");
    }
}

#[test]
fn a_comment_that_holds_a_brace_is_an_error_only_if_it_swallowed_moves() {
    for swallowed in [
        "1. e4 {a e5 2. Nf3 {b} Nc6 *",
        "1. e4 {a e5 Nf3 {b} Nc6 3. d4 *",
        "1. e4 e5 {a 2. Nf3! Nc6 $1 {b} *",
        "1. e4 {a 1... e5 {b} 2. Nf3 *",
    ] {
        assert_eq!(
            cause(swallowed),
            "this comment runs on into the next one",
            "{swallowed}"
        );
    }
    for text in [
        "1. e4 {a :-{ b} e5 2. Nf3 *",
        "1. e4 {then 2. Nf3 {b} 1... e5 *",
        "1. e4 {2. Nf3 is next :-{} *",
    ] {
        let found = read(text);
        assert!(
            found.starts_with("warning") && found.contains("\ne4 {"),
            "{found}"
        );
    }
}

#[test]
fn a_mate_decides_between_tag_and_marker_and_casts_doubt_on_both() {
    let mated = |tag, marker| read(format!("[Result \"{tag}\"] 1. f3 e5 2. g4 Qh4# {marker}"));
    for (tag, marker, result, warns) in [
        ("1-0", "0-1", "0-1", true),
        ("0-1", "1-0", "0-1", true),
        ("1/2-1/2", "1/2-1/2", "1/2-1/2", true),
        ("0-1", "", "0-1", false),
        ("*", "*", "*", false),
    ] {
        let found = mated(tag, marker);
        assert!(found.ends_with(&format!("Qh4# {result}")), "{found}");
        assert_eq!(found.starts_with("warning"), warns, "{found}");
    }
}

#[test]
fn what_may_have_been_lost_is_a_warning() {
    let inputs = [
        "[Result \"1-0\"] 1. e4 e5",
        "[Date \"2024.13.45\"] *",
        "[Variant \"Chess960\"] [FEN \"4k3/8/8/8/8/8/8/1R2K3 w HA\"] *",
        "[White \"J\u{fffd}rg\"] *\n[White \"Zo\u{fffd}\"] *",
    ];
    let warnings = inputs.map(|input| {
        Vec::from_iter(
            read(input)
                .lines()
                .filter(|line| line.starts_with("warning")),
        )
        .join(" / ")
    });
    assert_snapshot!(warnings.join("\n"), @r#"
    warning in:1:22: the file stops before this game's result, 1-0, so moves may be missing
    warning in:1:8: "2024.13.45" cannot be read as a date
    warning in:1:28: the FEN has castling rights that cannot be used, and they were dropped
    warning in:1:10: this file has characters that were lost in a change of encoding, here and perhaps further on
    "#);
}

#[test]
fn a_last_game_without_a_marker_was_cut_if_all_the_others_have_one() {
    let last_fault = |before: &str, last: &str| {
        let found = read(format!("{before}[Result \"1-0\"]\n{last}"));
        let fault = found.lines().rfind(|line| line.contains(" in:"));
        fault.map_or(String::new(), |fault| fault[..5].to_owned())
    };
    let (marked, unmarked) = ("[A \"1\"]\n1. e4 ½-½ {Agreed.}\n\n", "[A \"1\"]\n1. e4\n\n");
    for many in [2, 4000] {
        let marked = marked.repeat(many);
        assert_eq!(last_fault(&marked, "1. d4 d5"), "error");
        assert_eq!(last_fault(&marked, ""), "warni");
        assert_eq!(last_fault(&marked, "1. e4 g5 2. d4 f6 3. Qh5#"), "");
        assert_eq!(last_fault(&[unmarked, &marked].concat(), "1. d4"), "warni");
        assert_eq!(last_fault(&[&marked, unmarked].concat(), "1. d4"), "warni");
    }
    assert_eq!(last_fault(marked, "1. d4 d5"), "warni");
    assert!(cause("1. e4 *\n1. d4 *\n1. c4").starts_with("the file has been cut short"));
}

#[test]
fn numbered_moves_outside_any_game_are_lost() {
    for after in [
        " 2. Nf3 Nc6 3. Bb5 1-0",
        " {x} 2.Nf3! {y} (2.f4) Nc6",
        "\n2. Bc4 Nf6\n3. d3",
        "\n\n2... Nc6 3. Bb5",
        "\nAnd the other ended 0-1 25. Qh5 g6 26. Qxg6",
    ] {
        let found = read(format!("[A \"1\"]\n1. e4 e5 1-0{after}"));
        assert!(found.contains("these moves belong to no game"), "{found}");
        assert!(
            found.lines().any(|line| line.starts_with("A=<1> e4 e5")),
            "{found}"
        );
    }
    for after in [
        " 2. Nf3",
        " after 2. Nf3 Nc6 3. Bb5",
        "\n2. Bc4 is better than 2. Bb5",
    ] {
        let found = read(format!("[A \"1\"]\n1. e4 e5 1-0{after}"));
        assert!(
            found.starts_with("warning") && !found.contains("error"),
            "{found}"
        );
    }
}

#[test]
fn a_game_that_is_passed_over_hides_no_lost_moves() {
    let lost = |text: &str, is_read: bool| {
        let (settings, mut lost) = (Settings::default(), Vec::new());
        for batch in Cutter::guessing("", text.as_bytes(), settings, usize::MAX).flatten() {
            let mut findings = batch.portion.findings();
            for entry in batch.entries() {
                match entry {
                    Entry::Game(game) if is_read => {
                        _ = game.read(Origin::default(), &settings, &mut findings)
                    }
                    Entry::Game(game) => game.pass_over(&mut findings),
                    Entry::Skipped(_) => {}
                }
            }
            lost.extend(
                findings
                    .diagnostics
                    .into_iter()
                    .filter(|fault| fault.game.is_none()),
            );
        }
        lost
    };
    let ends = [
        "1-0", "0:1", "1 - 0", "1- 0", "0\t:\t1", "½-½", "1/2", "0.5-0.5", "1–0", "*", "```",
        "[/pgn]", "~~~", "1: 0", "0 -1",
    ];
    let (mut games, mut found) = (Games::new(13), 0);
    for round in 0..3000 {
        let rest = ["2. Nf3 Nc6 3. Bb5 1-0", "Nf3 *", "2. Nf3 Nc6 3. Bb5"][round / ends.len() % 3];
        let moves = format!("e5 {{[%clk 0:01:00]}} {} {rest}", ends[round % ends.len()]);
        let moves = if round < 100 {
            moves
        } else {
            games.mangle(&moves)
        };
        let moves = match round % 7 {
            0 => format!("{} {rest}", ends[round % 10]),
            _ => format!("1. e4 {moves}"),
        };
        let text = format!("[A \"1\"]\n{moves}\n");
        let passed_over = lost(&text, false);
        assert_eq!(passed_over, lost(&text, true), "{text:?}");
        assert!(round >= 100 || passed_over.len() == 1, "{text:?}");
        found += passed_over.len();
    }
    assert!(found > 1000, "{found}");
}
