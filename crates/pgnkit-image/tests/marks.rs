//! `--arrow` and `--mark`.

use clap::{Args, Command, FromArgMatches};
use pgnkit_core::{Format, Host};
use pgnkit_image::{Image, Options};
use pgnkit_pipeline::convert;

fn options(line: &str) -> Result<Options, clap::Error> {
    let command = Options::augment_args(Command::new("image").no_binary_name(true));
    Options::from_arg_matches(&command.try_get_matches_from(line.split_whitespace())?)
}

fn svg(pgn: &str, line: &str) -> Vec<u8> {
    let image = Image::new(options(&format!("--svg {line}")).unwrap(), &Host::default());
    let mut bytes = Vec::new();
    convert(&image.unwrap(), pgn.as_bytes(), &mut bytes).unwrap();
    bytes
}

#[test]
fn typed_marks_are_drawn_as_the_games_own() {
    let written = svg("1. e4 {[%cal Gb1c3,Bb8c6,Rd1h5] [%csl Gg8,Yf7]} *", "");
    assert_eq!(
        svg(
            "1. e4 *",
            "--arrow b1c3,Bb8c6 --arrow rd1-h5 --mark G8 --mark Yf7"
        ),
        written
    );
    assert_ne!(svg("1. e4 *", ""), written);
}

#[test]
fn a_typed_mark_outranks_the_games_and_stays_when_those_are_left_out() {
    let red = svg("1. e4 {[%cal Rd1h5]} *", "");
    assert_eq!(svg("1. e4 {[%cal Gd1h5]} *", "--arrow Rd1h5"), red);
    assert_eq!(
        svg("1. e4 {[%cal Ga1a8]} *", "--arrow Rd1h5 --no-arrows"),
        red
    );
}

#[test]
fn anything_but_squares_is_refused() {
    for wrong in [
        "--arrow f7",
        "--arrow Qh5f7",
        "--arrow h5f9",
        "--mark h5f7",
        "--mark é7",
        "--mark=",
    ] {
        assert!(options(wrong).is_err(), "{wrong}");
    }
}
