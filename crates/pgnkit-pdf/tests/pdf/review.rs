//! The page that reviews a game.

use pgnkit_core::Letters;

use crate::{assert_has, convert, pages, shuffle, text};

const REVIEW: &str = "--layout review";
const FOOLS_MATE: &str = "1. f3 {[%eval -0.6] [%clk 0:00:55]} e5 {[%eval -0.6] [%clk 0:00:58]} \
    2. g4 {[%eval #-1] [%clk 0:00:25]} (2. e4 Bc5) Qh4# {[%clk 0:00:57]} 0-1\n\n";

#[test]
fn a_review_has_the_counts_the_time_and_the_worst_moments_with_their_better_lines() {
    let pages = pages(&format!("[TimeControl \"60+2\"] {FOOLS_MATE}"), REVIEW);
    assert_eq!((pages.len(), pages[0].boards.len()), (1, 2));
    for part in [
        "Inaccuracies ?! 1 Mistakes ? 0 Blunders ?? 1",
        "Time used 0:39",
        "Time used 0:07",
        "Blunder −0.6 → #−1 Better: 2.e4 Bc5",
        "Moves 1.f3?! e5 2.g4?? Qh4# 0–1",
    ] {
        assert_has(&pages[0].text(), part);
    }
}

#[test]
fn what_a_game_does_not_tell_is_not_made_up() {
    let untimed = text(FOOLS_MATE, REVIEW);
    assert!(untimed.contains("Time left 0:25") && !untimed.contains("Time used"));
    let partial = text("1. e4 {[%eval 0.2]} e5 2. Nf3 *", REVIEW);
    assert_has(&partial, "Evaluated half-moves: 1 of 3 White – Accuracy");
    assert!(!partial.contains("Time"));
}

#[test]
fn a_game_without_evaluations_is_counted_and_gets_no_page() {
    let games = format!("1. e4 *\n\n{FOOLS_MATE}");
    assert_eq!(pages(&games, REVIEW).len(), 1);
    let summary = convert(&games, REVIEW).1.summary;
    assert_eq!((summary.unevaluated, summary.errors), (1, 0));
}

#[test]
fn any_language_and_a_long_game_fit_one_small_page() {
    let long = shuffle(150, "{[%eval 0.1] [%clk 1:00:00]}").replace("Nf3", "Nf3 {[%eval -9.0]}");
    for language in Letters::all() {
        let options = format!("{REVIEW} --paper a5 --title Club --author Ben --lang {language}");
        let pages = pages(&format!("{long}{FOOLS_MATE}"), &options);
        assert_eq!((pages.len(), pages[0].boards.len()), (2, 3));
        assert!(!pages[0].text().contains('…'));
    }
    let endless = convert(&shuffle(3000, "{[%eval 0.1]}"), REVIEW).1;
    assert_has(&endless.diagnostics[0].message, "too many moves");
}
