//! `--canvas` and `--title`.

use pgnkit_board::{Artist, Motif, PictureOptions};
use pgnkit_core::Host;

use crate::picture::{Picture, frames, still};

const FULL: &str = r#"[White "Nepomniachtchi, Ian"] [WhiteTitle "GM"] [WhiteElo "2795"] [Black "Ben"]
    1. e4 {[%clk 1:30:00] [%eval 0.3] White keeps the bishop pair, and plays for a long ending in
    which 白方保持双象 the Donaudampfschifffahrtsgesellschaftskapitän has nothing to do but wait and see.
    That is all that there is to say of it, at any rate for now.} e5?? {[%clk 0:00:03] Black resigns.} 1-0"#;
const TITLE: &str = "--title A_long_heading_that_no_narrow_picture_has_the_room_for_on_one_line";

fn assert_inside(picture: &Picture, case: &str) {
    picture.assert_tidy(case);
    for stamp in &picture.stamps {
        if let Motif::Block { width, height, .. } = stamp.motif {
            let fits = stamp.x + width <= picture.size.0.into()
                && stamp.y + height <= picture.size.1.into();
            assert!(
                fits && stamp.x.min(stamp.y).min(width).min(height) >= 0,
                "{case}: {stamp:?}"
            );
        }
    }
}

#[test]
fn every_shape_has_its_size_a_board_that_stays_and_parts_that_keep_apart() {
    let shapes = [
        (1080, 1920),
        (1080, 1350),
        (1080, 1080),
        (1200, 1000),
        (1024, 768),
        (1920, 1080),
        (200, 200),
        (201, 4096),
        (4096, 203),
    ];
    let games = [
        FULL,
        r#"[FEN "k7/8/8/8/8/8/8/K7 b - - 0 9999"] {Draw.} Kb8 *"#,
    ];
    for (width, height) in shapes {
        for more in [
            "",
            "--comments",
            "--graph",
            TITLE,
            &format!("--comments --graph {TITLE}"),
        ] {
            for pgn in games {
                let options = format!("--canvas {width}x{height} {more}");
                let frames = frames(pgn, &options);
                for picture in frames.iter().chain([&still(pgn, 1, &options)]) {
                    assert_eq!(picture.size, (width, height));
                    assert!(
                        picture.board().2 * 3 >= width.min(height).into(),
                        "{options}"
                    );
                    assert_inside(picture, &options);
                }
                assert!(
                    frames
                        .iter()
                        .all(|frame| frame.board() == frames[0].board())
                );
            }
        }
    }
}

#[test]
fn an_upright_clip_has_the_whole_width_and_keeps_clear_of_what_apps_lay_over_it() {
    let crowded = still(FULL, 1, &format!("--canvas 1080x1920 --comments {TITLE}"));
    assert_eq!(crowded.board().2, 1080);
    for picture in frames(FULL, "--canvas 1080x1920 --title Short") {
        assert_eq!(picture.board().2, 1080);
        let bottom = |stamp: &pgnkit_board::Stamp| match stamp.motif {
            Motif::Block { height, .. } => stamp.y + height,
            _ => stamp.y,
        };
        assert!(
            picture.stamps[1..]
                .iter()
                .all(|stamp| stamp.y >= 240 && bottom(stamp) <= 1920 - 330)
        );
    }
}

#[test]
fn a_still_on_a_canvas_is_the_frame_of_its_animation() {
    for options in [
        "--canvas 1080x1920 --comments",
        "--canvas 1280x720 --comments",
    ] {
        assert!(still(FULL, 2, options).stamps == frames(FULL, options).last().unwrap().stamps);
    }
}

#[test]
fn a_wide_canvas_lists_the_moves_so_far_and_no_more() {
    let text = still("1. e4 e5 2. Nf3! Nc6 *", 3, "--canvas 1280x720").text();
    assert!(
        text.starts_with("1|e4|e5|2|Nf3!|3|") && !text.contains("Nc6"),
        "{text}"
    );
    assert_eq!(
        still("1. e4 *", 1, "--canvas 1280x720 --no-moves").text(),
        ""
    );
}

#[test]
fn a_title_is_on_every_frame_in_at_most_two_lines() {
    assert!(
        frames("1. e4 e5 *", "--title Round_1")
            .iter()
            .all(|frame| frame.text() == "Round 1")
    );
    let endless = still("1. e4 *", 1, &format!("--title {}", "word_".repeat(200)));
    assert!(endless.labels.len() == 2 && endless.text().ends_with('…'));
    assert_eq!(still("1. e4 *", 1, "--title _").size, (720, 720));
}

#[test]
fn sizes_are_checked_for_callers_of_the_library_too() {
    let canvas = Some("199x400".parse().unwrap());
    let error = Artist::new(
        PictureOptions {
            canvas,
            ..Default::default()
        },
        &Host::default(),
    )
    .err();
    assert_eq!(
        error.unwrap().0,
        "--canvas must be from 200 to 4096 pixels each way, not 199x400"
    );
}
