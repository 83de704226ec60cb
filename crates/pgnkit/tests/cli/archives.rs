//! Packed input.

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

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

pub(crate) fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    zip_by(CompressionMethod::Deflated, members)
}

/// Changes a field in both headers of an archive's only member.
fn with_field(mut archive: Vec<u8>, offset: usize, value: u8) -> Vec<u8> {
    let index = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02");
    archive[offset] = value;
    archive[index.unwrap() + offset + 2] = value;
    archive
}

fn zip_by(method: CompressionMethod, members: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        archive
            .start_file(
                *name,
                SimpleFileOptions::default().compression_method(method),
            )
            .unwrap();
        archive.write_all(text.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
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
fn a_zip_gives_its_members_in_order() {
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
        "san\ne4\na3\nd4\n"
    );
    assert_eq!(
        scratch.feed("fen --columns san", &archive).out,
        "san\ne4\na3\nd4\n"
    );
    scratch
        .feed("fen", &zip(&[("notes.txt", "")]))
        .ends(1, "name the file with the games");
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
fn zeros_after_an_archive_are_padding_and_other_bytes_are_damage() {
    for pack in [gzip, bzip2, zstd] {
        let padded = [
            pack(b"1. e4 *\n"),
            vec![0; 200_000],
            pack(b"1. d4 *\n"),
            vec![0; 3],
        ]
        .concat();
        let run = Scratch::new().feed("fen --columns san", &padded);
        assert_eq!(run.ends(0, "").out, "san\ne4\nd4\n");
        let spoilt = [&padded[..], b"1. c4 e5 2. Nc3 *"].concat();
        Scratch::new().feed("fen", &spoilt).ends(2, "corrupt");
    }
}

#[test]
fn an_archive_inside_another_is_unpacked_too() {
    let member = zip_by(CompressionMethod::Stored, &[("a.pgn.zst", zstd(b"1. e4"))]);
    for packed in [gzip(&bzip2(b"1. e4")), gzip(&member), member] {
        let run = Scratch::new().feed("fen --columns san", &packed);
        assert_eq!(run.ends(0, "").out, "san\ne4\n");
    }
    let endless = (0..9).fold(b"1. e4".to_vec(), |text, _| gzip(&text));
    Scratch::new()
        .feed("fen", &endless)
        .ends(2, "too many times");
}

#[test]
fn every_member_of_one_name_is_read_and_none_that_macos_adds() {
    let mut archive = zip(&[
        ("one.pgn", "1. e4"),
        ("two.pgn", "1. d4"),
        ("week/._one.pgn", "1. a3"),
        ("week/__MACOSX/one.pgn", "1. h3"),
        ("standings.csv", "Name,Points\nAnna,2\n"),
    ]);
    while let Some(at) = archive.windows(7).position(|name| name == b"two.pgn") {
        archive[at..at + 3].copy_from_slice(b"one");
    }
    let run = Scratch::with("in.zip", archive).run("fen in.zip --columns san");
    assert_eq!(run.ends(0, "standings.csv").out, "san\ne4\nd4\n");
}

#[test]
fn a_zip_is_read_by_any_common_method_and_behind_any_start() {
    let by = |method| zip_by(method, &[("a.pgn", "1. e4")]);
    for archive in [
        by(CompressionMethod::Bzip2),
        by(CompressionMethod::Zstd),
        // With no long match in it, a Deflate stream is a Deflate64 stream too.
        with_field(by(CompressionMethod::Deflated), 8, 9),
        [b"PK\x07\x08".to_vec(), by(CompressionMethod::Deflated)].concat(),
        [b"MZ a program".to_vec(), by(CompressionMethod::Deflated)].concat(),
        b"1. e4".to_vec(),
    ] {
        let run = Scratch::with("in.zip", archive).run("fen in.zip --columns san");
        assert_eq!(run.ends(0, "").out, "san\ne4\n");
    }
}

#[test]
fn a_sound_archive_that_cannot_be_read_is_refused_for_what_it_is() {
    let plain = zip(&[("a.pgn", &games(9))]);
    let mut last_part = plain[40..].to_vec();
    let disk_number = last_part.len() - 18;
    last_part[disk_number] = 1;
    let mut tar = vec![0; 512];
    tar[..5].copy_from_slice(b"a.pgn");
    tar[257..262].copy_from_slice(b"ustar");
    tar.extend(games(1).bytes());
    for (archive, what) in [
        (with_field(plain.clone(), 8, 14), "LZMA"),
        (with_field(plain.clone(), 6, 1), "password"),
        (
            [b"PK\x07\x08", &plain[..60]].concat(),
            "split over several files",
        ),
        (last_part, "split over several files"),
        (b"\xfd7zXZ\0\0\x04".to_vec(), "xz"),
        (b"7z\xbc\xaf\x27\x1c\0\x04".to_vec(), "7z"),
        (b"Rar!\x1a\x07\x01\0".to_vec(), "RAR"),
        (gzip(&tar), "a tar archive"),
        (tar, "a tar archive"),
    ] {
        let run = Scratch::with("in.zip", archive)
            .run("fen in.zip")
            .ends(2, what);
        assert!(
            !run.err.contains("corrupt") && run.out.is_empty(),
            "{run:?}"
        );
    }
    let mustard = format!("{}[White \"Mustard\"] *", "\n".repeat(248));
    Scratch::new().feed("fen", mustard.as_bytes()).ends(0, "");
}

#[test]
fn a_partial_file_takes_no_name_that_is_in_use() {
    let packed = gzip(games(20_000).as_bytes());
    let scratch = Scratch::with("cut", &packed[..packed.len() / 2]);
    scratch.write("out.fen.partial", "old");
    scratch
        .run("fen cut -o out.fen")
        .ends(2, "out.fen.2.partial");
    assert_eq!(scratch.read("out.fen.partial"), "old");
    scratch
        .run("fen cut -o out.fen --force")
        .ends(2, "out.fen.partial");
    assert_eq!(
        scratch.read("out.fen.partial"),
        scratch.read("out.fen.2.partial")
    );
}

#[cfg(unix)]
#[test]
fn an_archive_may_come_through_a_pipe() {
    for archive in [
        zip(&[("a.pgn", "1. e4"), ("b.pgn", "1. d4")]),
        zstd(b"1. e4 *\n1. d4"),
    ] {
        let run = Scratch::with("in", archive).shell("cat in | pgnkit fen --columns san");
        assert_eq!(run.ends(0, "").out, "san\ne4\nd4\n");
    }
}

#[test]
fn a_zip_gives_every_member_that_has_games_and_names_the_others() {
    let inner = zip(&[("inner.pgn", "[Event \"Inner\"] *")]);
    let members: [(&str, &[u8]); 9] = [
        ("a.epd", b"7k/8/8/8/8/8/8/KR6 w - - id \"Position\";\n"),
        ("README.txt", b"Enjoy the games.\n"),
        ("b.csv", b"Event,Moves\nTable,e4\n"),
        ("standings.csv", b"Rank,Name,Points\n1,Berg,4\n"),
        ("c.jsonl", br#"{"tags":{"Event":"Object"},"moves":[]}"#),
        ("package.json", br#"{"version":1}"#),
        ("week.zip", &inner),
        ("base.rar", b"Rar!\x1a\x07\x01\0"),
        ("d", b"[Event \"Nameless\"] *"),
    ];
    let archive = zip_by(CompressionMethod::Deflated, &members);
    let run = Scratch::with("in.zip", archive).run("fen in.zip --columns Event --strict");
    assert_eq!(
        run.ends(
            0,
            "4 files in in.zip where no game was found, such as README.txt"
        )
        .out,
        "Event\nPosition\nTable\nObject\nInner\nNameless\n"
    );
    let lone = zip(&[("a.csv", "Nummer,Partie\n1,1. e4 e5\n")]);
    Scratch::new().feed("fen", &lone).ends(1, "--map");
}

#[test]
fn a_run_that_stops_early_says_nothing_of_a_zip_that_its_threads_read_ahead() {
    let scratch = Scratch::with("first.pgn", games(2000));
    scratch.write("in.zip", zip(&[("a.pgn", "1. e4 *"), ("README.txt", "Hi")]));
    for threads in [1, 4] {
        let run = |more| scratch.run(&format!("pgn first.pgn in.zip --threads {threads} {more}"));
        assert_eq!(run("--limit 2000").ends(0, "").err, "");
        run("--limit 2002").ends(0, "passed over 1 file");
    }
}

#[test]
fn zips_nest_only_so_deep() {
    let nested = |depth| {
        (1..depth).fold(zip(&[("a.pgn", "1. e4 *")]), |inner, _| {
            zip_by(CompressionMethod::Stored, &[("a.zip", inner)])
        })
    };
    let run = Scratch::new().feed("fen --columns san", &nested(4));
    assert_eq!(run.ends(0, "").out, "san\ne4\n");
    Scratch::new()
        .feed("fen", &nested(5))
        .ends(2, "too many times");
}

#[test]
fn the_frames_of_pzstd_read_on_several_threads_as_on_one_whatever_their_damage() {
    let text = games(3000);
    let frames = Vec::from_iter(text.as_bytes().chunks(20_000).map(|part| {
        let frame = zstd::encode_all(part, 1).unwrap();
        [
            b"\x50\x2a\x4d\x18\x04\0\0\0",
            &(frame.len() as u32).to_le_bytes()[..],
            &frame,
        ]
        .concat()
    }));
    let (whole, third) = (frames.concat(), frames[0].len() + frames[1].len());
    let with = |at: usize, byte: u8| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    for (file, code) in [
        (whole.clone(), 0),
        ([&whole[..], &[0; 100]].concat(), 0),
        (
            [&whole[..third], &zstd(&text.as_bytes()[40_000..])].concat(),
            0,
        ),
        (with(third + 8, 1), 0),
        (with(third + 12, 1), 2),
        (with(third + 22, 0xff), 2),
        (whole[..third + 100].to_vec(), 2),
    ] {
        let scratch = Scratch::with("a.zst", file);
        let [one, three] = [1, 3]
            .map(|threads| scratch.run(&format!("fen a.zst --columns Round --threads {threads}")));
        assert_eq!(
            (one.code, one.out.lines().count() == 3001),
            (code, code == 0),
            "{}",
            one.err
        );
        assert_eq!(
            (three.code, three.err, three.out),
            (one.code, one.err, one.out)
        );
    }
}
