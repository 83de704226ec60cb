//! How long positions stay with `--delay real`.

use crate::picture::frames;

/// The milliseconds before each move of a game in which the players' clocks read so.
fn delays(control: &str, first_move: u32, clocks: [&str; 6]) -> Vec<u128> {
    let moves = ["e4", "e5", "d4", "d5", "c4", "c5"].into_iter().zip(clocks);
    let moves: String = moves
        .map(|(san, clock)| format!("{san} {{[%clk {clock}]}} "))
        .collect();
    let fen = format!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 {first_move}");
    let frames = frames(
        &format!(r#"[TimeControl "{control}"] [FEN "{fen}"] {moves} *"#),
        "--delay real",
    );
    frames[..6]
        .iter()
        .map(|frame| frame.time.as_millis())
        .collect()
}

#[test]
fn a_daily_clock_starts_afresh_at_each_move() {
    let clocks = [
        "23:00:00", "22:00:00", "22:00:00", "20:00:00", "23:00:00", "22:00:00",
    ];
    for control in ["1/86400", "1 day per move"] {
        assert_eq!(delays(control, 1, clocks), [400, 800, 800, 1600, 400, 800]);
    }
}

#[test]
fn the_move_that_ends_a_period_is_not_taken_for_a_quick_one() {
    // Two minutes on move 40, which brings half an hour, and one on every other.
    let clocks = [
        "0:05:00", "0:05:00", "0:33:30", "0:34:30", "0:32:40", "0:33:40",
    ];
    assert_eq!(
        delays("40/5400+30:1800+10", 39, clocks),
        [800, 800, 1600, 800, 800, 800]
    );
}

#[test]
fn a_move_is_not_charged_with_the_time_of_an_untimed_one() {
    let pgn = "1. e4 {[%clk 0:10:00]} e5 {[%emt 0:00:10]} 2. d4 d5 {[%emt 0:00:10]} 3. c4 {[%clk 0:01:00]} *";
    assert_eq!(frames(pgn, "--delay real")[4].time.as_millis(), 800);
}
