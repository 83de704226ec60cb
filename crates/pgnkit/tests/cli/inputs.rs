//! Several files, standard input and archives.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use crate::scratch::{Scratch, games};

fn gzip(text: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packer
        .write_all(text)
        .and_then(|()| packer.finish())
        .unwrap()
}

fn bzip2(text: &[u8]) -> Vec<u8> {
    let mut packer = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    packer
        .write_all(text)
        .and_then(|()| packer.finish())
        .unwrap()
}

fn zstd(text: &[u8]) -> Vec<u8> {
    let skippable_frame = b"\x50\x2a\x4d\x18\x01\0\0\0x";
    [&skippable_frame[..], &zstd::encode_all(text, 1).unwrap()].concat()
}

fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn files_and_standard_input_are_one_sequence_of_games() {
    let scratch = Scratch::with("a.pgn", "1. e4");
    let run = scratch
        .feed("fen a.pgn - a.pgn --columns game,san --game 2-", b"1. d4")
        .ends(0, "");
    assert_eq!(run.out, "game,san\n2,d4\n3,e4\n");
    scratch
        .run("fen a.pgn missing.pgn")
        .ends(2, "cannot read missing.pgn");
}

#[test]
fn archives_of_several_members_are_known_by_their_bytes() {
    let text = games(3);
    let (first, second) = text.as_bytes().split_at(70);
    for pack in [gzip, bzip2, zstd] {
        let run = Scratch::new().feed("fen --columns Round", &[pack(first), pack(second)].concat());
        assert_eq!(run.ends(0, "").out, "Round\n1\n2\n3\n");
    }
}

#[test]
fn a_zip_gives_its_pgn_files_in_order() {
    let archive = zip(&[
        ("z.pgn", "1. e4"),
        ("notes.txt", "1. a3"),
        ("a/b.PGN", "1. d4 *\n1. c4 c4"),
    ]);
    let scratch = Scratch::with("in.zip", &archive);
    assert_eq!(
        scratch
            .run("fen in.zip --columns san")
            .ends(1, "in.zip/a/b.PGN:2:7")
            .out,
        "san\ne4\nd4\n"
    );
    assert_eq!(
        scratch.feed("fen --columns san", &archive).out,
        "san\ne4\nd4\n"
    );
    scratch
        .feed("fen", &zip(&[("notes.txt", "")]))
        .ends(1, "no .pgn file inside");
    scratch
        .feed("fen", &archive[..100])
        .ends(2, "truncated or corrupt");
}

#[test]
fn the_whole_games_before_damage_go_to_a_partial_file() {
    for pack in [gzip, bzip2, zstd] {
        let packed = pack(games(20_000).as_bytes());
        let scratch = Scratch::with("cut", &packed[..packed.len() / 2]);
        scratch.write("out.csv", "old");
        scratch
            .run("fen cut --columns Round,ply -o out.csv")
            .ends(2, "truncated or corrupt");
        assert_eq!(scratch.read("out.csv"), "old");
        let partial = scratch.read("out.csv.partial");
        assert!(partial.lines().count() > 3000);
        assert!(
            partial
                .lines()
                .skip(1)
                .zip(1..)
                .all(|(row, round)| row == format!("{round},3"))
        );
    }
}

#[test]
fn reading_stops_after_the_last_game_wanted() {
    let packed = gzip(games(20_000).as_bytes());
    let run = Scratch::new().feed("fen --game 2 --columns Round", &packed[..packed.len() / 2]);
    assert_eq!(run.ends(0, "").out, "Round\n2\n");
}

#[test]
fn a_named_encoding_overrides_the_guess() {
    let run = Scratch::new().feed(
        "fen --columns White --encoding windows-1250",
        b"[White \"Ji\xf8\xed\"] *",
    );
    assert_eq!(run.out, "White\nJiří\n");
}
