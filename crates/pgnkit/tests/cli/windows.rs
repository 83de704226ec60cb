//! What only Windows has: its devices, drives, shells that expand nothing, and shared files.

use std::{
    env,
    fs::{self, File},
    io::Write,
    os::windows::fs::OpenOptionsExt,
    path::Path,
    process::Stdio,
    thread,
    time::Duration,
};

use crate::scratch::{Scratch, games};

const SHARE_READ: u32 = 1;
const SHARE_WRITE: u32 = 2;

/// Turns a hang into a failure.
#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let pauses = (0..1200).map(|_| thread::sleep(Duration::from_millis(50)));
    assert!(pauses.into_iter().any(|()| is_so()));
}

#[test]
fn nul_takes_any_output_and_gives_no_games() {
    let scratch = Scratch::with("in.pgn", games(1));
    for args in [
        "json in.pgn -o NUL",
        "gif in.pgn -o nul",
        r"pdf in.pgn -o \\.\NUL",
        "pgn in.pgn --sort Round -o NUL --rejects NUL",
    ] {
        assert_eq!(scratch.run(args).ends(0, "").out, "");
    }
    assert_eq!(scratch.list("."), ["in.pgn"]);
    let run = scratch.run("fen NUL in.pgn --columns Round");
    assert_eq!(run.ends(0, "").out, "Round\n1\n");
}

#[test]
fn wildcards_are_expanded_whatever_the_case() {
    let scratch = Scratch::with("a.pgn", games(1));
    fs::create_dir(scratch.path("old")).unwrap();
    scratch.write("B.PGN", games(2));
    scratch.write("old/c.pgn", games(4));
    let run = scratch.run(r"check *.pgn old\?.pgn").ends(0, "");
    assert!(run.out.starts_with("7 games"), "{run:?}");
    scratch.run("check *.epd").ends(2, "cannot read *.epd");
    scratch.run("check --rejects *.pgn").ends(2, "--force");
}

#[test]
fn paths_may_have_drives_and_backslashes_and_be_long() {
    let scratch = Scratch::with("in.pgn", games(2));
    let deep = ["a-folder-with-a-long-name"; 12].join(r"\");
    let mut command = scratch.command("json --quiet");
    command.arg(scratch.path("in.pgn")).arg("-o");
    let status = command.arg(scratch.path(&deep).join("")).status();
    assert!(status.unwrap().success());
    assert_eq!(scratch.list(&deep), ["0001-Anna.json", "0002-Anna.json"]);

    let again = format!(r"pgn {deep}\0002-Anna.json -o {deep}\0001-Anna");
    for _ in ["made", "replaced"] {
        scratch.run(&again).ends(0, "");
    }
    let written = scratch.read(&format!(r"{deep}\0001-Anna"));
    assert!(written.contains("[Round \"2\"]"));
    scratch.run(r"pgn in.pgn -o {White}\{Round}").ends(0, "");
    assert_eq!(scratch.list("Anna"), ["1.pgn", "2.pgn"]);
}

#[test]
fn names_that_differ_only_in_case_are_one_file() {
    let scratch = Scratch::with("in.pgn", games(2));
    scratch.run("pgn in.pgn -o IN.PGN").ends(2, "is an input");
    let both = scratch.run("pgn in.pgn -o out.pgn --rejects OUT.pgn");
    both.ends(2, "takes the rejects");
    assert_eq!(scratch.list("."), ["in.pgn"]);
}

#[test]
fn an_output_that_is_held_open_is_filled_or_named() {
    let scratch = Scratch::with("in.pgn", games(1));
    scratch.write("out.csv", "old");
    let hold = |shared| {
        let mut options = File::options();
        options.read(true).share_mode(shared);
        options.open(scratch.path("out.csv")).unwrap()
    };
    let args = "fen in.pgn --columns White -o out.csv";
    let held = hold(SHARE_READ);
    scratch.run(args).ends(2, "another program has it open");
    assert_eq!(scratch.read("out.csv"), "old");
    drop(held);

    let _held = hold(SHARE_READ | SHARE_WRITE);
    scratch.run(args).ends(0, "");
    assert_eq!(scratch.read("out.csv"), "White\nAnna\n");
    assert_eq!(scratch.list("."), ["in.pgn", "out.csv"]);
}

#[test]
fn a_killed_run_leaves_no_draft() {
    let scratch = Scratch::new();
    let mut command = scratch.command("json -o out.json");
    let mut run = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut input = run.stdin.take().unwrap();
    input.write_all(games(2).as_bytes()).unwrap();
    wait_until(|| !scratch.list(".").is_empty());
    run.kill().and_then(|()| run.wait()).unwrap();
    wait_until(|| scratch.list(".").is_empty());
}

#[test]
fn stockfish_is_found_on_the_path_and_ends_with_a_killed_run() {
    let (scratch, programs) = (Scratch::with("in.pgn", games(1)), Scratch::new());
    let engine = Path::new(env!("CARGO_BIN_EXE_pgnkit")).with_file_name("examples");
    let engine = engine.join("endless-engine.exe");
    fs::copy(engine, programs.path("stockfish.exe")).unwrap();
    let mut command = scratch.command("pgn in.pgn --analyse --threads 1 --nodes 100000000");
    command.env("PATH", env::join_paths([programs.path("")]).unwrap());
    let mut run = command.spawn().unwrap();

    let is_searching = || {
        let sign = File::open(scratch.path("searching"));
        sign.is_ok_and(|sign| sign.try_lock().is_err())
    };
    wait_until(is_searching);
    run.kill().and_then(|()| run.wait()).unwrap();
    wait_until(|| !is_searching());
}
