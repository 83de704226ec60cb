//! Loss, judgement and accuracy, from a game's evaluations.

use pgnkit_core::{Game, Judgement, Review, shakmaty::Color};

/// A game with these evaluations on its moves.
fn review(evals: &str) -> Review {
    let pairs = "Nf3 Nf6 Ng1 Ng8".split(' ').cycle().zip(evals.split(' '));
    let text = String::from_iter(pairs.map(|(san, eval)| format!("{san} {{[%eval {eval}]}} ")));
    of(&text)
}

fn of(text: &str) -> Review {
    Review::of(&text.parse().unwrap())
}

#[test]
fn blacks_move_is_judged_by_what_it_lost() {
    for (evals, loss, judgement) in [
        ("0.0 0.54", 54, ""),
        ("0.0 0.55", 55, "inaccuracy"),
        ("0.0 1.11", 111, "mistake"),
        ("0.0 1.69", 169, "blunder"),
        ("0.0 -3.0", 0, ""),
        ("-30.0 -12.0", 0, ""),
        ("7.0 #3", 300, "blunder"),
        ("7.01 #3", 299, "mistake"),
        ("10.0 #3", 0, "inaccuracy"),
        ("#-2 -7.0", 300, "blunder"),
        ("#-2 -9.99", 1, "mistake"),
        ("#-2 -10.0", 0, "inaccuracy"),
        ("#-2 #5", 2000, "blunder"),
        ("#-2 #-9", 0, ""),
        ("#9 #1", 0, ""),
        ("#-1 #0", 0, ""),
    ] {
        let swing = review(evals).swing(2).unwrap();
        let found = swing.judgement().map_or("", Judgement::as_str);
        assert_eq!((swing.loss(), found), (loss, judgement), "{evals}");
    }
}

#[test]
fn accuracy_and_mean_loss_need_every_move() {
    let whole = review(&["0.15 0.15 -1.0 -1.0 -1.0 2.0"; 6].join(" "));
    let figures = |side| [whole.accuracy(side), whole.mean_loss(side)].map(Option::unwrap);
    assert_eq!(
        format!(
            "{:.2?} {:.2?}",
            figures(Color::White),
            figures(Color::Black)
        ),
        "[61.44, 89.72] [60.23, 100.00]"
    );
    assert_eq!(whole.count(Color::Black, Judgement::Blunder), 6);
    let gappy = of("1. e4 {[%eval 0.2]} e5 2. f4 {[%eval 0.0]} *");
    assert_eq!((gappy.evals(), gappy.accuracy(Color::White)), (2, None));
}

#[test]
fn a_last_move_that_ends_the_game_needs_no_evaluation() {
    let start = "[FEN \"7k/8/6K1/8/8/8/8/5Q2 w\"]";
    let mate = of(&format!("{start} {{[%eval #1]}} 1. Qf8# 1-0"));
    assert_eq!((mate.score(1), mate.chances(1)), (None, Some(100.0)));
    assert_eq!(mate.mean_loss(Color::White), Some(0.0));
    let stalemate = of(&format!("{start} {{[%eval #1]}} 1. Qf7 1/2-1/2"));
    assert_eq!(stalemate.judgement(1), Some(Judgement::Blunder));
    assert_eq!(
        of(&format!("{start} 1. Qf2 {{[%eval 0.0]}} *")).swing(1),
        None
    );
}

#[test]
fn the_better_line_is_the_first_variation_or_else_the_move_that_lichess_names() {
    let better = |notes: &str| {
        let game: Game<'_> = format!("1. f3 {notes} *").parse().unwrap();
        let line = game.replay().advance().unwrap().better_line();
        line.map(|line| format!("{:?}", line.main_line()))
    };
    let lines = better("{Nc3 was best.} (1. f3 e5) (1. e4 e5) (1. d4)");
    assert_eq!(lines.unwrap(), "[1.e4, 1...e5]");
    assert_eq!(better("{Mistake. Nc3\nwas best.}").unwrap(), "[1.Nc3]");
    assert_eq!(better("{Nc4 was best.} {f3 was best.}"), None);
}
