//! What holds for every layout: scripts, fonts, metadata and limits.

use std::{io, iter};

use lopdf::{Document, decode_text_string};
use pgnkit_core::{Host, Letters};
use pgnkit_pipeline::{Conversion, Destination, Input, Job, ReadOptions};

use crate::{ENDGAME, assert_has, convert, converter, pages, reader, shuffle, text};

const LAYOUTS: [&str; 4] = [
    "--layout sheet",
    "--layout book",
    "--layout puzzles",
    "--layout repertoire",
];

#[test]
fn names_in_any_script_are_copied_as_themselves() {
    for name in [
        "Jiří Štoček",
        "Nguyễn Trường",
        "Непомнящий",
        "Παπαϊωάννου",
        "丁立人",
        "Griffith (\\\\)",
        "q\u{30C}😀",
    ] {
        for layout in LAYOUTS {
            assert_has(
                &text(&format!("[White \"{name}\"]\n{ENDGAME}*"), layout),
                &name.replace("\\\\", "\\"),
            );
        }
    }
}

#[test]
fn hebrew_words_run_from_the_right_within_a_line() {
    let page = &pages("1. e4 {Left אאא בבב right.} *", "--layout book")[0];
    assert!(
        ["Left", "בבב", "אאא", "right."]
            .map(|word| page.word(word).x)
            .is_sorted()
    );
}

#[test]
fn no_text_is_too_long_or_too_odd() {
    for odd in [
        "W".repeat(3000),
        "象棋".repeat(600),
        "a\u{1}\t\u{202E}b\u{301} ".repeat(200),
        "\u{200B}".into(),
    ] {
        let tags: String = ["Event", "White", "BlackElo", "Termination"]
            .map(|tag| format!("[{tag} \"{odd}\"]\n"))
            .concat();
        for layout in LAYOUTS {
            let game = format!("{tags}{ENDGAME}39... Kd7 {{{odd}}} 1-0");
            assert_has(
                &text(&game, &format!("{layout} --paper half-letter")),
                "Kd7",
            );
        }
    }
    let word = "W".repeat(3000);
    assert_eq!(
        text(&format!("1. e4 {{{word}}} *"), "--layout book")
            .matches('W')
            .count(),
        3000
    );
}

#[test]
fn the_users_font_is_used_and_only_its_glyphs_are_embedded() {
    let read_file = |_: &_| Ok(pgnkit_text::Face::sans_bold().file().unwrap().0.to_vec());
    let (pdf, mut bytes) = (
        converter(
            "--font mine.ttf",
            &Host {
                read_file: std::sync::Arc::new(read_file),
                ..Host::default()
            },
        )
        .unwrap(),
        Vec::new(),
    );
    pgnkit_pipeline::convert(&pdf, "1. e4 *".as_bytes(), &mut bytes).unwrap();
    assert!(reader::read(&bytes)[0].word("e4").is_bold);
    assert!(bytes.len() < 50_000, "{}", bytes.len());
}

#[test]
fn the_title_and_language_are_set_and_no_date_is() {
    let game = "[White \"Žofie\"] [Black \"Ben\"] [Event \"Cup\"] [Date \"2024.??.??\"]\n\n1. e4 *";
    let document = Document::load_mem(&convert(game, "--letters cs").0).unwrap();
    let info = document
        .get_dict_in_dict(&document.trailer, b"Info")
        .unwrap();
    assert_eq!(
        decode_text_string(info.get(b"Title").unwrap()).unwrap(),
        "Žofie – Ben, Cup 2024"
    );
    assert_eq!(
        decode_text_string(document.catalog().unwrap().get(b"Lang").unwrap()).unwrap(),
        "cs"
    );
    assert!(!info.has(b"CreationDate"));
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads() {
    let game = |n: u32| {
        format!(
            "[White \"{}\"]\n\n{}",
            char::from_u32(0x4E00 + n).unwrap(),
            shuffle(20, "{Once more.}")
        )
    };
    let games: String = (0..80).map(game).collect();
    for layout in [
        "--layout sheet",
        "--layout book",
        "--layout puzzles --ply 3",
    ] {
        let [one, four] = [1, 4].map(|threads| {
            let mut bytes = Vec::new();
            let job = Job {
                inputs: Box::new(iter::once(Ok(Input::new("games", games.as_bytes())))),
                options: &ReadOptions::default(),
                threads,
                destination: Destination::Single(&mut bytes),
                on_diagnostic: &mut |diagnostic| panic!("{diagnostic:?}"),
            };
            converter(layout, &Host::default())
                .unwrap()
                .run(job)
                .unwrap();
            bytes
        });
        assert!(one == four && !one.is_empty(), "{layout}");
    }
}

#[test]
fn too_many_pages_are_refused_with_a_hint() {
    let pdf = converter("--blank --copies 100", &Host::default()).unwrap();
    let error = pgnkit_pipeline::convert(&pdf, "1. e4 *\n\n".repeat(201).as_bytes(), io::sink())
        .unwrap_err();
    assert_has(
        &format!("{error:?}"),
        "more than 20,000 pages: choose games",
    );
}

#[test]
fn a_full_disk_is_an_error() {
    let pdf = converter("", &Host::default()).unwrap();
    assert!(pgnkit_pipeline::convert(&pdf, "1. e4 *".as_bytes(), &mut [0; 1000][..]).is_err());
}

#[test]
fn every_layout_is_tidy_in_every_language() {
    let game =
        format!("[WhiteTeam \"A\"] [Date \"2024.09.30\"]\n{ENDGAME}39... Kd7 {{A \"word\".}} 1-0");
    for language in Letters::all() {
        for layout in LAYOUTS {
            let options = format!(
                "{layout} --lang {language} --paper half-letter --title Club --author Anna"
            );
            assert_has(&text(&game, &options), "d7");
        }
    }
}

#[test]
fn a_logo_keeps_its_shape_and_is_stored_once() {
    let host = |format| {
        let mut file = io::Cursor::new(Vec::new());
        image::RgbImage::new(60, 30)
            .write_to(&mut file, format)
            .unwrap();
        let file = file.into_inner();
        let read_file = std::sync::Arc::new(move |_: &_| Ok(file.clone()));
        Host {
            read_file,
            ..Host::default()
        }
    };
    for format in [image::ImageFormat::Png, image::ImageFormat::Jpeg] {
        for layout in LAYOUTS {
            let (pdf, mut bytes) = (
                converter(&format!("{layout} --logo club"), &host(format)).unwrap(),
                Vec::new(),
            );
            pgnkit_pipeline::convert(
                &pdf,
                format!("{ENDGAME}*\n\n").repeat(2).as_bytes(),
                &mut bytes,
            )
            .unwrap();
            let [width, height] = reader::read(&bytes)[0].logos[0];
            assert!(
                (width / height - 2.0).abs() < 0.01 && height > 30.0,
                "{layout}"
            );
            assert_eq!(
                String::from_utf8_lossy(&bytes)
                    .matches("/Subtype/Image")
                    .count(),
                1
            );
        }
    }
    let read_file = std::sync::Arc::new(|_: &_| Ok(b"<svg/>".to_vec()));
    let error = converter(
        "--logo club.svg",
        &Host {
            read_file,
            ..Host::default()
        },
    )
    .err()
    .unwrap();
    assert_has(&error.0, "must be a PNG or JPEG");
}

#[test]
fn a_cid_keyed_font_shows_the_right_glyphs_in_text_and_in_forms() {
    let read_file = std::sync::Arc::new(|_: &_| Ok(include_bytes!("cid-keyed.otf").to_vec()));
    let pdf = converter(
        "--font mine.otf --title 白方",
        &Host {
            read_file,
            ..Host::default()
        },
    );
    let mut bytes = Vec::new();
    pgnkit_pipeline::convert(
        &pdf.unwrap(),
        "[White \"丁立人\"]\n\n*".as_bytes(),
        &mut bytes,
    )
    .unwrap();
    let text = reader::read(&bytes)[0].text();
    assert!(
        text.starts_with("白方") && text.contains("丁立人"),
        "{text}"
    );
}

#[test]
fn a_logo_or_a_game_past_reason_is_refused() {
    // Only the header of a JPEG says how large it is.
    let mut file = io::Cursor::new(Vec::new());
    (image::GrayImage::new(8, 8).write_to(&mut file, image::ImageFormat::Jpeg)).unwrap();
    let mut file = file.into_inner();
    let frame = file.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].fill(0x20);
    let read_file = std::sync::Arc::new(move |_: &_| Ok(file.clone()));
    let host = Host {
        read_file,
        ..Host::default()
    };
    assert_has(
        &converter("--logo big", &host).err().unwrap().0,
        "8224 by 8224 pixels",
    );

    let (bytes, converted) = crate::convert(&crate::shuffle(100_002, ""), "");
    assert!(bytes.is_empty());
    assert_has(&converted.diagnostics[0].message, "200,000 half-moves");
}
