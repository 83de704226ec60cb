//! What an output's name says, and the names that templates make.

use std::fs;

use crate::scratch::{Scratch, games};

#[test]
fn the_extension_of_another_format_is_refused_and_one_of_its_own_is_obeyed() {
    let scratch = Scratch::with("in.pgn", games(1));
    scratch.run("gif in.pgn -o a.PDF").ends(2, "pgnkit pdf");
    for (args, start) in [
        ("fen -o a.csv", "game,ply"),
        ("json -o a.jsonl", "{"),
        ("image -o a.svg", "<"),
    ] {
        scratch.run(&format!("{args} in.pgn")).ends(0, "");
        assert!(
            scratch
                .read(args.rsplit(' ').next().unwrap())
                .starts_with(start),
            "{args}"
        );
    }
}

#[test]
fn a_name_that_would_lie_about_its_contents_is_refused() {
    let scratch = Scratch::with("in.pgn", games(1));
    for args in [
        "gif -o a.webp",
        "gif -o a.txt",
        "gif -o a.gif.gz",
        "image -o {White}.JPG",
        "image --svg -o a.svgz",
        "pdf -o a.docx",
        "fen -o a.xlsx",
        "fen --epd -o a.csv",
        "fen --columns ply -o a.epd",
        "json --pretty -o a.jsonl",
        "json --lines -o a.json.gz",
        "json -o a.zip",
        "json -o a.sqlite",
        "pgn -o a.pgn.xz",
        "pgn -o a.tar.gz",
        "pgn -o a.zst.gz",
    ] {
        scratch
            .run(&format!("{args} in.pgn"))
            .ends(2, "name the output .");
        assert_eq!(scratch.list("."), ["in.pgn"]);
    }
    for args in [
        "fen -o a.txt",
        "fen --epd -o sicilian.book",
        "json -o a.ndjson",
        "json -o a.log",
        "pgn -o a.backup1",
        "image --svg -o b.txt",
        "image --size 64 -o a.tmp",
    ] {
        scratch.run(&format!("{args} in.pgn")).ends(0, "");
    }
}

#[test]
fn a_packed_name_gets_packed_text_of_the_form_inside_it() {
    let scratch = Scratch::with("in.pgn", games(3000));
    let plain = scratch.run("json in.pgn --lines").out;
    let bytes = |name| fs::read(scratch.path(name)).unwrap();
    for (name, threads) in [
        ("a.jsonl.zst", 1),
        ("b.jsonl.zst", 3),
        ("a.JSONL.GZ", 1),
        ("b.jsonl.gz", 3),
    ] {
        scratch
            .run(&format!("json in.pgn -o {name} --threads {threads}"))
            .ends(0, "");
    }
    assert!(zstd::decode_all(&bytes("a.jsonl.zst")[..]).unwrap() == plain.as_bytes());
    let gzip = std::io::read_to_string(flate2::read::GzDecoder::new(&bytes("a.JSONL.GZ")[..]));
    assert!(gzip.unwrap() == plain);
    assert!(
        bytes("a.jsonl.zst") == bytes("b.jsonl.zst") && bytes("a.JSONL.GZ") == bytes("b.jsonl.gz")
    );

    scratch
        .run("pgn in.pgn --game 1-2 -o out/{White}.bz2")
        .ends(0, "");
    assert_eq!(scratch.list("out"), ["Anna-2.pgn.bz2", "Anna.pgn.bz2"]);
    assert!(bytes("out/Anna-2.pgn.bz2").starts_with(b"BZh"));
    assert_eq!(
        scratch.run("fen out/Anna-2.pgn.bz2 --columns Round").out,
        "Round\n2\n"
    );
}

#[test]
fn names_from_tags_stay_in_their_folder_and_are_never_shared() {
    let names = [
        "../../x",
        "..",
        "a/b",
        "a\\\\b",
        "Same",
        "same",
        "Same-2",
        "-rf",
        "CON",
        "\u{1b}[2J",
    ];
    let input: String = names.map(|name| format!("[White \"{name}\"] *\n")).concat();
    let scratch = Scratch::with("in.pgn", input);
    scratch.run("json in.pgn -o out/{White}.json").ends(0, "");
    let stems = [
        "Same-2-2",
        "Same",
        "_.._x",
        "_CON",
        "a_b-2",
        "a_b",
        "rf",
        "same-2",
        "unknown",
        "\u{fffd}[2J",
    ];
    assert_eq!(
        scratch.list("out"),
        stems.map(|stem| format!("{stem}.json"))
    );
    assert_eq!(scratch.list("."), ["in.pgn", "out"]);
}

#[test]
fn no_player_gives_a_name_that_windows_keeps_for_a_device() {
    let names = ["Aux.", "Con O'Neill", "com1", "nul .x"];
    let input = names.map(|name| format!("[White \"{name}\"] *\n"));
    let scratch = Scratch::with("in.pgn", input.concat());
    scratch.run("pgn in.pgn -o out/{White}/{White}").ends(0, "");
    let folders = ["Con O'Neill", "_Aux", "_com1", "_nul .x"];
    assert_eq!(scratch.list("out"), folders);
    assert_eq!(scratch.list("out/_Aux"), ["_Aux.pgn"]);
    scratch.run("pgn in.pgn --game 1 -o all/").ends(0, "");
    assert_eq!(scratch.list("all"), ["0001-Aux.pgn"]);
}

#[test]
fn long_values_are_cut_until_each_name_fits() {
    let tags = ["White", "Black", "Event", "Site", "Round", "Opening"];
    let game = tags
        .map(|tag| format!("[{tag} \"{}\"]\n", "ж".repeat(90)))
        .concat()
        + "*\n";
    let scratch = Scratch::with("in.pgn", game.repeat(2));
    let name = tags.map(|tag| format!("{{{tag}}}")).join("-");
    scratch
        .run(&format!("pgn in.pgn -o out/{name}/{name}.pgn"))
        .ends(0, "wrote 2 files");
    let names = scratch.list(&format!("out/{}", scratch.list("out")[0]));
    assert!(
        names
            .iter()
            .all(|name| name.split('-').count() >= 6 && name.ends_with(".pgn"))
    );
}

#[test]
fn braces_in_a_folder_that_exists_are_only_braces() {
    let scratch = Scratch::with("in.pgn", games(1));
    fs::create_dir(scratch.path("{old}")).unwrap();
    for output in [
        "{old}",
        "{old}/all.pgn",
        "{old}/{White}.pgn",
        "{old}/{Round}/",
    ] {
        scratch.run(&format!("pgn in.pgn -o {output}")).ends(0, "");
    }
    assert_eq!(
        scratch.list("{old}"),
        ["0001-Anna.pgn", "1", "Anna.pgn", "all.pgn"]
    );
    assert_eq!(scratch.list("{old}/1"), ["0001-Anna.pgn"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_unicode_keeps_its_bytes() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let scratch = Scratch::with("in.pgn", games(1));
    let template = OsStr::from_bytes(b"caf\xe9/\xe9-{White}.pgn");
    scratch
        .command("pgn in.pgn -o")
        .arg(template)
        .output()
        .unwrap();
    assert!(
        scratch
            .path("")
            .join(OsStr::from_bytes(b"caf\xe9/\xe9-Anna.pgn"))
            .is_file()
    );
}
