//! What is said around the board.

use pgnkit_board::{Motif, Rgb, SideOptions, Theme};
use pgnkit_core::shakmaty::Color;

use crate::picture::{PLAYERS, frames, still};

const PUZZLE: &str = r#"[FEN "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1"]"#;

fn text(pgn: &str, ply: usize) -> String {
    still(pgn, ply, "").text()
}

#[test]
fn only_what_the_game_has_takes_room() {
    let size = |pgn: &str| still(pgn, 1, "").size;
    assert_eq!(size(r#"[White "?"] [Black "?"] 1. e4 *"#), (720, 720));
    assert_eq!(size(&format!("{PLAYERS} 1. e4 *")), (720, 840));
    assert_eq!(
        size(&format!("{PLAYERS} 1. e4 {{[%eval 0.2]}} *")),
        (720, 840)
    );
    assert_eq!(size("1. e4 {[%eval 0.2]} *"), (720, 748));
    assert_eq!(size(r#"[Variant "Crazyhouse"] 1. e4 *"#), (720, 840));
}

#[test]
fn each_option_leaves_out_its_own_part() {
    let pgn = format!("{PLAYERS} 1. e4 {{[%eval -1.26] [%clk 1:00:05] [%cal Ge2e4]}} *");
    let without = |options| still(&pgn, 1, options);
    assert_eq!(without("").text(), "Ben|−1.3|Anna|1:00:05");
    assert_eq!(without("--no-names").text(), "Black|−1.3|White|1:00:05");
    assert_eq!(without("--no-clocks").text(), "Ben|−1.3|Anna");
    assert_eq!(without("--no-eval").text(), "Ben|Anna|1:00:05");
    let is_arrow = |motif: &Motif| matches!(motif, Motif::Arrow { .. });
    assert_eq!(without("").count(is_arrow), 1);
    assert_eq!(without("--no-arrows").count(is_arrow), 0);
}

#[test]
fn clocks_start_from_the_time_control_if_it_fits_them() {
    let start = |control| {
        let moves = "1. e4 {[%clk 0:02:58]} e5 {[%clk 0:02:51]} *";
        frames(
            &format!(r#"{PLAYERS} [TimeControl "{control}"] {moves}"#),
            "",
        )[0]
        .text()
    };
    assert_eq!(start("180+2"), "Ben|3:00|Anna|3:00");
    assert_eq!(start("40/180:60"), "Ben|3:00|Anna|3:00");
    for control in ["3+2", "-", "1/259200", "1e300"] {
        assert_eq!(start(control), "Ben|2:51|Anna|2:58", "{control}");
    }
}

#[test]
fn time_spent_comes_off_the_last_clock() {
    let moves = "1. e4 {[%clk 0:10:00]} e5 2. d4 {[%emt 0:01:15]} d5 3. c4 {[%emt 1:00:00]} *";
    assert_eq!(text(moves, 3), "Black|White|8:45");
    assert_eq!(text(moves, 5), "Black|White|0:00");
    assert_eq!(
        text(&format!(r#"[TimeControl "600+5"] {moves}"#), 3),
        "Black|White|8:50"
    );
}

#[test]
fn a_clock_that_ran_out_ends_at_nought() {
    let ended = |result, ply| {
        let moves = "1. e4 {[%clk 0:00:40]} e5 {[%clk 0:00:30]} 2. d4 {[%clk 0:00:20]}";
        text(
            &format!(r#"{PLAYERS} [Termination "Time forfeit"] {moves} {result}"#),
            ply,
        )
    };
    assert_eq!(ended("1-0", 2), "Ben|0:30|Anna|0:40");
    assert_eq!(ended("1-0", 3), "Ben|0|0:00|Anna|Won on time|1|0:20");
    assert_eq!(
        ended("1/2-1/2", 3),
        "Ben|Draw on time|½|0:00|Anna|Draw on time|½|0:20"
    );
}

#[test]
fn the_result_and_its_reason_come_with_the_last_position_only() {
    let mate = "1. f3 e5 2. g4 Qh4# 0-1";
    assert_eq!(text(&format!("{PLAYERS} {mate}"), 3), "Ben|Anna");
    assert_eq!(
        text(&format!("{PLAYERS} {mate}"), 4),
        "Ben|Checkmate|1|Anna|0"
    );
    assert_eq!(text(mate, 4), "1|0");
    assert_eq!(
        text(&format!("{PLAYERS} 1. e4 1/2-1/2"), 1),
        "Ben|Draw|½|Anna|Draw|½"
    );
    let dance = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2";
    assert_eq!(text(dance, 8), "½|Draw by repetition|½");
    assert_eq!(still(dance, 8, "--no-names").text(), "");
}

#[test]
fn the_reason_is_shortened_for_a_long_name_but_never_left_out() {
    let ended = |name| {
        text(
            &format!(r#"[White "{name}"] 1. e4 {{Black resigns. [%clk 1:00:00]}} 1-0"#),
            1,
        )
    };
    assert_eq!(ended("Anna"), "Black|0|Anna|Won by resignation|1|1:00:00");
    assert!(ended("Vachier-Lagrave, Maxime").ends_with("|By resignation|1|1:00:00"));
}

#[test]
fn a_still_with_no_last_move_says_who_is_to_move() {
    let bare = still(&format!("{PUZZLE} *"), 0, "");
    assert_eq!(
        (bare.text().as_str(), bare.size),
        ("Black to move", (720, 780))
    );
    let named = format!("{PLAYERS} {PUZZLE} 1... h6 *");
    assert_eq!(text(&named, 0), "Ben|Black to move|Anna");
    assert_eq!(frames(&named, "")[0].text(), "Ben|Black to move|Anna");
    assert_eq!(text(&named, 1), "Ben|Anna");

    // The bare board stays square, with a disc on the mover's side.
    let square = still(&format!("{PUZZLE} *"), 0, "--no-names");
    let disc = square.stamps.last().unwrap();
    assert_eq!(square.size, (720, 720));
    assert!(
        disc.y < 90
            && matches!(
                disc.motif,
                Motif::Block {
                    radius: 1..,
                    color: Rgb::BLACK,
                    ..
                }
            )
    );
}

#[test]
fn bars_are_light_in_print_unless_asked_to_be_dark() {
    let ink = |options| {
        still(&format!("{PLAYERS} 1. e4 *"), 1, options).labels[0]
            .label
            .color
    };
    let inks = [
        "",
        "--bars light",
        "--theme print",
        "--theme print --bars dark",
    ]
    .map(ink);
    assert_eq!(inks, [Rgb::WHITE, Rgb::BLACK, Rgb::BLACK, Rgb::WHITE]);
}

#[test]
fn a_badge_shows_the_verdict_on_a_move_and_no_other_nag() {
    let pgn = "1. e4 $14 $5 e5 $18 2. -- $2 d5 $9 *";
    assert_eq!([1, 2, 3, 4].map(|ply| text(pgn, ply)), ["!?", "", "", "??"]);
}

#[test]
fn pockets_show_each_kind_once_with_its_count() {
    let pgn = r#"[Variant "Crazyhouse"] [FEN "4k3/8/8/8/8/8/8/4K3[QPPPn] w - - 0 1"] 1. Kd1 *"#;
    let picture = still(pgn, 1, "");
    assert_eq!(
        picture.count(|motif| matches!(motif, Motif::Piece { size: ..90, .. })),
        3
    );
    assert_eq!(picture.text(), "Black|White|3");
}

#[test]
fn long_tags_are_cut_before_they_meet_anything() {
    let long = "W丁ع ".repeat(2000);
    let tags =
        ["White", "WhiteTitle", "WhiteElo", "Black"].map(|tag| format!(r#"[{tag} "{long}"]"#));
    let pgn = format!(
        "{} 1. e4 {{[%clk 10:00:00]}} e5 {{[%clk 0:00:01]}} 1-0",
        tags.concat()
    );
    for size in [64, 100, 241, 720, 4096] {
        for picture in frames(&pgn, &format!("--size {size} --ply 1..")) {
            picture.assert_tidy(&size.to_string());
            assert!(picture.text().contains("10:00:00"));
        }
    }
}

#[test]
fn the_side_at_the_bottom_is_asked_for_or_else_tagged_and_then_flipped() {
    let bottom = |side: Option<&str>, flip| {
        let tags = [
            ("White", "Ståhlberg"),
            ("Black", "White, Ben"),
            ("Orientation", "black"),
        ];
        let tag = |name: &str| tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1);
        SideOptions {
            flip,
            side: side.map(str::to_owned),
        }
        .bottom(tag, Color::White)
    };
    assert_eq!(bottom(None, false), Color::Black);
    assert_eq!(bottom(None, true), Color::White);
    assert_eq!(bottom(Some("STAHLBERG"), false), Color::White);
    assert_eq!(bottom(Some("White"), false), Color::White);
    assert_eq!(bottom(Some("ben"), true), Color::White);
}

#[test]
fn a_theme_is_a_name_or_two_colours() {
    let theme: Theme = "#fff, 0a141E".parse().unwrap();
    assert_eq!((theme.light, theme.dark), (Rgb::WHITE, Rgb([10, 20, 30])));
    assert_eq!("Gray".parse::<Theme>(), "grey".parse());
    for wrong in ["pink", "ffffff", "fff,", "fff,ééé", "fff,000,111"] {
        assert!(wrong.parse::<Theme>().is_err(), "{wrong}");
    }
}
