//! The panel of `--comments`.

use crate::picture::{frames, still};

const SENTENCE: &str = "White keeps the bishop pair, and plays for a long ending.";

#[test]
fn the_panel_has_the_move_its_number_its_sign_and_only_the_prose() {
    let pgn =
        "{An old line.} 1. e4 $142 e5?! $14 {[%cal Gd2d4] Too <em>soon</em>. [%timestamp 8]} *";
    let texts = Vec::from_iter(frames(pgn, "--comments").iter().map(|frame| frame.text()));
    assert_eq!(
        texts,
        [
            "White to move|An old line.",
            "⌓ 1. e4",
            "?!|1... e5?! ⩲|Too soon."
        ]
    );
}

#[test]
fn a_long_comment_turns_the_page_after_a_sentence_and_loses_no_word() {
    let comment = [SENTENCE; 9].join(" ");
    let frames = frames(&format!("1. e4 {{{comment}}} e5 *"), "--comments");
    let pages = &frames[1..frames.len() - 1];
    let mut read = Vec::new();
    for (number, page) in (1..).zip(pages) {
        let text = page.text();
        let lines = text
            .strip_prefix(&format!("1. e4|{number}/{}|", pages.len()))
            .unwrap();
        assert!(lines.ends_with("ending."), "{lines}");
        read.push(lines.replace('|', " "));
    }
    assert_eq!(read.join(" "), comment);
    assert!(
        frames
            .iter()
            .all(|frame| frame.board() == frames[0].board())
    );
}

#[test]
fn the_wait_suits_the_length_of_the_text() {
    let wait = |comment: &str, options| {
        let frames = frames(
            &format!("1. e4 {{{comment}}} e5 *"),
            &format!("--comments {options}"),
        );
        frames[1].time.as_secs_f64()
    };
    assert_eq!(wait("", ""), 0.8);
    assert!((1.0..1.5).contains(&wait("Best.", "")));
    assert!((3.5..4.5).contains(&wait(SENTENCE, "")));
    assert!(wait("白方保持双象", "") > wait("abcdef", "") + 0.5);
    assert_eq!(wait("Best.", "--delay 5"), 5.0);
}

#[test]
fn a_still_grows_to_hold_its_comment_and_on_a_canvas_cuts_it_after_a_word() {
    let comment = [SENTENCE; 20].join(" ");
    let pgn = format!("1. e4 {{{comment}}} *");
    assert_eq!(
        still(&pgn, 1, "--comments").text().replace('|', " "),
        format!("1. e4 {comment}")
    );
    let cut = still(&pgn, 1, "--comments --canvas 600x800")
        .text()
        .replace('|', " ");
    let kept = cut
        .strip_prefix("1. e4 ")
        .unwrap()
        .strip_suffix('…')
        .unwrap();
    assert!(kept.len() > 300 && comment.starts_with(kept), "{cut}");
}

#[test]
fn a_paragraph_that_reads_from_the_right_starts_there() {
    let picture = still("1. e4 {מסע טוב} {Good.} *", 1, "--comments");
    assert!(picture.labels[1].right > 690 && picture.labels[2].left < 30);
}
