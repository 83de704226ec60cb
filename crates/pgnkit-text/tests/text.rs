//! Shaping, fallback and fitting, through the public interface.

use std::{
    io,
    path::Path,
    sync::{Arc, Mutex},
};

use pgnkit_core::{FontFile, Host};
use pgnkit_text::{Chain, Face, Fonts, Line, Segment};

fn sans() -> Chain {
    Fonts::default().chain([Face::sans()])
}

fn faces(line: &Line) -> Vec<&str> {
    line.runs.iter().map(|run| run.face.name()).collect()
}

fn glyph_ids(line: &Line) -> Vec<u32> {
    line.runs
        .iter()
        .flat_map(|run| &run.glyphs)
        .map(|glyph| glyph.id)
        .collect()
}

#[test]
fn european_and_vietnamese_names_come_from_the_built_in_font() {
    for name in [
        "Jiří Štoček",
        "Lê Quang Liêm, Trường",
        "Непомнящий",
        "Παπαϊωάννου",
    ] {
        let line = sans().shape(name);
        assert_eq!(faces(&line), ["DejaVuSans"], "{name}");
        assert!(!glyph_ids(&line).contains(&0), "{name}");
    }
}

#[test]
fn an_accent_typed_apart_joins_its_letter() {
    assert_eq!(
        glyph_ids(&sans().shape("r\u{30C}")),
        glyph_ids(&sans().shape("ř"))
    );
}

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    let line = sans().shape("GM باسم");
    let clusters: Vec<_> = line.runs[1]
        .glyphs
        .iter()
        .map(|glyph| glyph.cluster)
        .collect();
    assert_eq!(clusters, [9, 7, 5, 3]);
    assert_ne!(
        glyph_ids(&line).last(),
        glyph_ids(&sans().shape("ب")).last()
    );
}

#[test]
fn unifont_draws_what_no_font_has() {
    let line = sans().shape("丁立人");
    assert_eq!((faces(&line), line.width), (vec!["Unifont"], 3.0));
    assert_ne!(
        sans().shape("丁").outline(16.0, [0.0; 2]),
        sans().shape("人").outline(16.0, [0.0; 2])
    );
    assert!(
        !sans()
            .shape("\u{10FFFD}")
            .outline(16.0, [0.0; 2])
            .is_empty()
    );
}

#[test]
fn a_mark_from_unifont_lies_over_its_letter() {
    let line = sans().shape("कृ");
    let places: Vec<f32> = line.runs[0].glyphs.iter().map(|glyph| glyph.x).collect();
    assert_eq!((places, line.width), (vec![0.0, 0.0], 1.0));
}

#[test]
fn the_system_is_asked_once_and_only_for_a_missing_character() {
    static ASKED: Mutex<String> = Mutex::new(String::new());
    let system_font = |character| {
        ASKED.lock().unwrap().push(character);
        Some(FontFile {
            bytes: dejavu::sans::regular().into(),
            index: 0,
        })
    };
    let fonts = Fonts::new(
        None,
        &Host {
            system_font: Arc::new(system_font),
            ..Host::default()
        },
    );
    let serif = fonts
        .unwrap()
        .chain([Face::built_in(dejavu::serif::regular())]);
    assert_eq!(
        faces(&serif.shape("Anna ب丁丁")),
        ["DejaVuSerif", "DejaVuSans", "Unifont"]
    );
    serif.shape("丁");
    assert_eq!(*ASKED.lock().unwrap(), "ب丁");
}

#[test]
fn the_users_font_comes_first_and_must_be_a_font() {
    let load = |read_file: fn(&Path) -> io::Result<Vec<u8>>| {
        Fonts::new(
            Some("mine.ttf".as_ref()),
            &Host {
                read_file: Arc::new(read_file),
                ..Host::default()
            },
        )
    };
    let fonts = load(|_| Ok(dejavu::serif::regular().to_vec())).unwrap();
    assert_eq!(
        faces(&fonts.chain([Face::sans()]).shape("Anna")),
        ["DejaVuSerif"]
    );
    let error = load(|_| Ok(b"1. e4 e5".to_vec())).err().unwrap();
    assert_eq!(
        error.0,
        "mine.ttf is not a TrueType or OpenType font with outlines"
    );
}

#[test]
fn a_long_text_is_cut_to_its_room() {
    assert_eq!(sans().fit("Morphy, Paul", 20.0).text, "Morphy, Paul");
    assert_eq!(sans().fit("Morphy, Paul", 5.0).text, "Morphy…");
    assert_eq!(sans().fit("Morphy, Paul", 0.1), Line::default());
    let line = sans().fit(&"Žофи丁 ".repeat(100_000), 30.0);
    assert!((28.0..=30.0).contains(&line.width), "{}", line.width);
}

#[test]
fn control_characters_become_spaces_and_joiners_take_no_room() {
    assert_eq!(sans().shape("a\tb\0"), sans().shape("a b "));
    assert_eq!(sans().shape("丁\u{200D}\u{FE0F}").width, 1.0);
    assert_eq!(sans().shape(""), Line::default());
}

#[test]
fn an_outline_stands_on_its_baseline() {
    for segment in sans().shape("H").outline(100.0, [10.0, 200.0]) {
        if let Segment::Move([x, y]) | Segment::Line([x, y]) = segment {
            assert!(
                (10.0..90.0).contains(&x) && (120.0..=200.0).contains(&y),
                "{x} {y}"
            );
        }
    }
}
