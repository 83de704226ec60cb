//! Compares pictures with those in `testdata/reference/`.
//!
//! After a change to the look, run this with `UPDATE_REFERENCE=1` and view the new files.

use std::{env, fs, path::Path};

use pgnkit_core::{Format, Host};
use pgnkit_image::{Image, Options};
use pgnkit_pipeline::convert;

fn check(name: &str, pgn: &str, change: impl FnOnce(&mut Options)) {
    let mut options = Options::default();
    change(&mut options);
    let mut png = Vec::new();
    convert(
        &Image::new(options, &Host::default()).unwrap(),
        pgn.as_bytes(),
        &mut png,
    )
    .unwrap();

    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../testdata/reference/{name}.png"));
    if env::var_os("UPDATE_REFERENCE").is_some() {
        fs::write(&path, &png).unwrap();
    }
    let [drawn, reference] = [png, fs::read(&path).unwrap()]
        .map(|png| image::load_from_memory(&png).unwrap().into_rgb8());
    assert_eq!(drawn.dimensions(), reference.dimensions());
    // Rounding in a platform's maths library may move an edge by a hair.
    let changed = drawn
        .iter()
        .zip(reference.iter())
        .filter(|(a, b)| a.abs_diff(**b) > 8)
        .count();
    assert!(
        changed == 0,
        "{changed} values differ from {}",
        path.display()
    );
}

#[test]
fn checkmate_with_names_and_result() {
    let pgn = r#"[White "Řehoř"] [Black "Анна"] [BlackTitle "WFM"] [BlackElo "2150"]
        1. f3 e5 2. g4 Qh4# 0-1"#;
    check("checkmate", pgn, |options| options.picture.size = 240);
}

#[test]
fn arrows_badge_clocks_and_evaluation() {
    let pgn = r#"[White "丁"] [Black "محمد"] [FEN "4k3/8/8/3n4/8/8/4P3/R3K3 w Q - 0 1"]
        1. O-O-O { [%clk 0:01:05] } Nc3?! { [%clk 0:00:09] [%eval 2.4] [%cal Gc3d1,Rc3e2,Bd1d8] [%csl Ye8] } *"#;
    check("annotated", pgn, |options| options.picture.size = 300);
}

#[test]
fn pockets_in_the_other_set_from_blacks_side() {
    let pgn = r#"[Variant "Crazyhouse"] [FEN "rnbqk3/p7/8/8/8/8/P7/RNBQK3[QPPnb] w - - 0 1"] *"#;
    check("pockets", pgn, |options| {
        options.picture.size = 243;
        options.picture.side.flip = true;
        options.picture.theme = "blue".parse().unwrap();
        options.picture.pieces = pgnkit_board::PieceSet::Noto;
    });
}

#[test]
fn a_wide_canvas_with_title_moves_and_comment() {
    let pgn = r#"[White "Anna"] [Black "Ben"] 1. e4 e5 2. Nf3 f6?! $14 {Weakens the king.} *"#;
    check("wide", pgn, |options| {
        options.picture.canvas = Some("480x270".parse().unwrap());
        options.picture.title = Some("Damiano".to_owned());
        options.picture.comments = true;
    });
}

#[test]
fn a_diagram_for_print() {
    check(
        "print",
        r#"[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"] *"#,
        |options| {
            options.picture.size = 240;
            options.picture.theme = "print".parse().unwrap();
        },
    );
}
