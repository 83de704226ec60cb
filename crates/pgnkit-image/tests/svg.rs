//! Reads SVG back as XML.

use pgnkit_core::{Format, Host};
use pgnkit_image::{Image, Options};
use pgnkit_pipeline::convert;
use roxmltree::Document;

fn svg(pgn: &str) -> String {
    let image = Image::new(
        Options {
            svg: true,
            ..Default::default()
        },
        &Host::default(),
    )
    .unwrap();
    let mut bytes = Vec::new();
    convert(&image, pgn.as_bytes(), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn names_stay_text_whatever_is_in_them() {
    let svg = svg("[White \"</text><a> &amp; ]]>\"] [Black \"丁立人\u{1}Řehoř\u{ffff}\"] 1. e4 *");
    let document = Document::parse(&svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    let names: Vec<&str> = texts
        .filter_map(|node| node.text())
        .filter(|text| text.len() > 1)
        .collect();
    assert_eq!(names, ["丁立人 Řehoř\u{fffd}", "</text><a> &amp; ]]>"]);
}

#[test]
fn each_piece_refers_to_a_drawing_in_the_same_file() {
    let svg = svg(r#"[FEN "k7/8/8/8/8/8/PP6/K7 w - - 0 1"] 1. b4 *"#);
    let document = Document::parse(&svg).unwrap();
    let mut pieces = Vec::new();
    for node in document
        .descendants()
        .filter(|node| node.has_tag_name("use"))
    {
        let id = &node
            .attribute(("http://www.w3.org/1999/xlink", "href"))
            .unwrap()[1..];
        assert_eq!(
            document
                .descendants()
                .filter(|node| node.attribute("id") == Some(id))
                .count(),
            1
        );
        pieces.push(format!(
            "{id} {} {}",
            node.attribute("x").unwrap(),
            node.attribute("y").unwrap()
        ));
    }
    assert_eq!(
        pieces,
        [
            "cburnett-white-king-90 0 630",
            "cburnett-white-pawn-90 0 540",
            "cburnett-white-pawn-90 90 360",
            "cburnett-black-king-90 0 0"
        ]
    );
}

#[test]
fn the_outputs_extension_chooses_svg_and_cannot_be_contradicted() {
    let new = |svg, extension: &str| {
        let host = Host {
            output_extension: Some(extension.to_owned()),
            ..Host::default()
        };
        Image::new(
            Options {
                svg,
                ..Default::default()
            },
            &host,
        )
        .map(|image| pgnkit_core::Converter::extension(&image))
    };
    assert_eq!(new(false, "svg"), Ok("svg"));
    assert_eq!(new(false, "png"), Ok("png"));
    assert!(new(true, "png").is_err());
}

#[test]
fn only_a_comment_that_is_cut_short_draws_a_warning() {
    let mut options = Options {
        svg: true,
        ..Default::default()
    };
    options.picture.comments = true;
    let image = Image::new(options, &Host::default()).unwrap();
    let warnings = |comment: &str| {
        let pgn = format!("1. e4 {{{comment}}} *");
        convert(&image, pgn.as_bytes(), &mut Vec::new())
            .unwrap()
            .diagnostics
            .len()
    };
    let marks = format!("a{}", "\u{301}".repeat(10_000));
    assert_eq!(
        ["", "Best.", &marks, &"word ".repeat(2000)].map(warnings),
        [0, 0, 0, 1]
    );
}
