//! Links, owners, permissions and descriptors: writing a name does what the shell's `>` would.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink},
};

use crate::scratch::{Scratch, games, root};

const FIRST_MOVE: &str = "fen in.pgn --ply 1 --columns san";
const WRITTEN: &str = "san\ne4\n";

fn scratch() -> Scratch {
    Scratch::with("in.pgn", games(1))
}

fn set_mode(scratch: &Scratch, name: &str, mode: u32) {
    fs::set_permissions(scratch.path(name), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn links_are_followed_even_to_a_file_that_is_not_there() {
    let scratch = scratch();
    fs::create_dir(scratch.path("sub")).unwrap();
    symlink("sub/next", scratch.path("link")).unwrap();
    symlink("target", scratch.path("sub/next")).unwrap();
    for _ in 0..2 {
        scratch.run(&format!("{FIRST_MOVE} -o link")).ends(0, "");
        assert_eq!(scratch.read("sub/target"), WRITTEN);
        assert!(scratch.path("link").is_symlink() && scratch.path("sub/next").is_symlink());
    }
    symlink("circle", scratch.path("circle")).unwrap();
    scratch.run("fen in.pgn -o circle").ends(2, "circle");
}

#[test]
fn every_name_of_a_file_gets_the_new_contents_unless_one_is_an_input() {
    let scratch = scratch();
    scratch.write("one", "an old and longer text");
    fs::hard_link(scratch.path("one"), scratch.path("two")).unwrap();
    scratch.run(&format!("{FIRST_MOVE} -o one")).ends(0, "");
    assert_eq!(scratch.read("two"), WRITTEN);
    fs::hard_link(scratch.path("in.pgn"), scratch.path("same.pgn")).unwrap();
    scratch.run("pgn in.pgn -o same.pgn").ends(2, "is an input");
}

#[test]
fn a_replaced_file_keeps_its_owner_and_permissions_but_no_set_id_bit() {
    let scratch = scratch();
    scratch.write("out", "old");
    // Only root can give a file away.
    chown(scratch.path("out"), Some(1234), Some(1234)).ok();
    set_mode(&scratch, "out", 0o4640);
    let old = fs::metadata(scratch.path("out")).unwrap();
    scratch.run(&format!("{FIRST_MOVE} -o out")).ends(0, "");
    let new = fs::metadata(scratch.path("out")).unwrap();
    assert_eq!(
        (new.uid(), new.gid(), new.mode() & 0o7777),
        (old.uid(), old.gid(), 0o640)
    );
    assert_eq!(scratch.read("out"), WRITTEN);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let scratch = scratch();
    scratch.write("Anna.pgn", "old");
    set_mode(&scratch, "Anna.pgn", 0o444);
    for output in ["Anna.pgn", "{White}.pgn --force"] {
        scratch
            .run(&format!("pgn in.pgn -o {output}"))
            .ends(2, "read-only");
    }
    assert_eq!(scratch.read("Anna.pgn"), "old");
}

#[test]
fn a_font_is_an_input() {
    let scratch = scratch();
    let font = root().join("crates/pgnkit-pdf/fonts/SourceSerif4-Regular.ttf");
    fs::copy(font, scratch.path("mine")).unwrap();
    for format in ["image", "pdf"] {
        scratch
            .run(&format!("{format} in.pgn --font mine -o mine"))
            .ends(2, "is an input");
    }
}

#[test]
fn a_descriptor_is_written_to_and_never_replaced() {
    let scratch = scratch();
    symlink("/dev/fd/1", scratch.path("link")).unwrap();
    for output in [
        "/dev/fd/1 >>log",
        "link >>log",
        "/dev/fd/2 2>>log",
        "/dev/fd/7 7>>log",
    ] {
        scratch.write("log", "old\n");
        scratch
            .shell(&format!("pgnkit {FIRST_MOVE} -o {output}"))
            .ends(0, "");
        assert_eq!(scratch.read("log"), format!("old\n{WRITTEN}"), "{output}");
    }
    let between = format!("(echo a; pgnkit {FIRST_MOVE} -o /dev/fd/1; echo z) >log");
    scratch.shell(&between).ends(0, "");
    assert_eq!(scratch.read("log"), format!("a\n{WRITTEN}z\n"));
    scratch
        .shell("pgnkit fen in.pgn -o /dev/fd/7 7<log")
        .ends(2, "cannot write");
    scratch
        .shell("pgnkit pgn in.pgn -o /dev/fd/1 >>in.pgn")
        .ends(2, "is an input");
}

#[cfg(target_os = "linux")]
#[test]
fn a_standard_output_that_takes_nothing_is_exit_2() {
    let scratch = scratch();
    scratch.write("other", "");
    for args in ["fen in.pgn", "check in.pgn", "--help", "--generate man"] {
        for redirection in [">&-", "<&- >&-", "1<other"] {
            scratch
                .shell(&format!("pgnkit {args} {redirection}"))
                .ends(2, "error");
        }
    }
    scratch.shell("pgnkit fen in.pgn -o out >&-").ends(0, "");
}
