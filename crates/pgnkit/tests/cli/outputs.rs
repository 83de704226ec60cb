//! Where output goes, and what is never overwritten.

use std::{
    io::{Read, Write},
    process::Stdio,
};

use crate::scratch::{Scratch, games};

#[test]
fn merging_into_a_file_for_each_game_is_refused() {
    let scratch = Scratch::with("a.pgn", games(2));
    let run = scratch.run("pgn a.pgn --merge -o trees/");
    run.ends(2, "a file for each game");
    assert_eq!(scratch.list(""), ["a.pgn"]);
}

#[test]
fn a_made_up_name_is_not_overwritten_but_a_typed_one_is() {
    let scratch = Scratch::with("my.game.pgn", games(1));
    scratch
        .run("gif my.game.pgn --size 64")
        .ends(0, "wrote my.game.gif");
    scratch.write("my.game.gif", "old");
    scratch.run("gif my.game.pgn --size 64").ends(2, "--force");
    assert_eq!(scratch.read("my.game.gif"), "old");
    for more in ["--force", "-o my.game.gif"] {
        scratch.write("my.game.gif", "old");
        scratch
            .run(&format!("gif my.game.pgn --size 64 {more}"))
            .ends(0, "");
        assert!(scratch.read("my.game.gif").starts_with("GIF89a"));
    }
    scratch
        .feed("pdf", games(2).as_bytes())
        .ends(0, "wrote game.pdf");
}

#[test]
fn an_input_is_never_overwritten() {
    let scratch = Scratch::with("1.pgn", "e4");
    for output in ["1.pgn", "./1.pgn", "{n}.pgn"] {
        scratch
            .run(&format!("pgn 1.pgn --force -o {output}"))
            .ends(2, "is an input");
    }
    let appending = std::fs::OpenOptions::new()
        .append(true)
        .open(scratch.path("1.pgn"))
        .unwrap();
    assert_eq!(
        scratch
            .command("pgn 1.pgn")
            .stdout(appending)
            .output()
            .unwrap()
            .status
            .code(),
        Some(2)
    );
    assert_eq!(scratch.read("1.pgn"), "e4");
}

#[test]
fn a_run_that_converts_nothing_leaves_the_old_output() {
    let scratch = Scratch::with("out.json", "old");
    for (input, more, code) in [
        ("e4 e4", "", 1),
        ("Dear Ben", "", 1),
        ("e4", " --player nobody", 1),
        ("", "", 0),
    ] {
        assert_eq!(
            scratch
                .feed(&format!("json -o out.json{more}"), input.as_bytes())
                .code,
            code
        );
        assert_eq!(
            (scratch.read("out.json"), scratch.list(".").len()),
            ("old".into(), 1)
        );
    }
    scratch.run("gif").ends(1, "nothing to draw");
}

#[test]
fn several_pictures_need_a_folder_or_template() {
    let scratch = Scratch::with("in.pgn", games(2));
    for output in ["", " -o -", " -o a.gif"] {
        assert_eq!(
            scratch
                .run(&format!("gif in.pgn --size 64{output}"))
                .ends(2, "FOLDER/")
                .out,
            ""
        );
        assert_eq!(scratch.list("."), ["in.pgn"]);
    }
    scratch
        .run("gif in.pgn --size 64 -o out/")
        .ends(0, "wrote 2 files");
    assert_eq!(scratch.list("out"), ["0001-Anna.gif", "0002-Anna.gif"]);
    scratch
        .run("image in.pgn --size 64 --game 2 --ply 1,3 -o stills/{n}-{ply}")
        .ends(0, "");
    assert_eq!(scratch.list("stills"), ["2-1.png", "2-3.png"]);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::with("in.pgn", games(50_000));
    let mut child = scratch
        .command("json in.pgn")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 100])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn a_killed_run_leaves_the_old_output() {
    let scratch = Scratch::with("out.pgn", "old");
    let mut child = scratch
        .command("pgn -o out.pgn")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    // More than the pipe and the queues hold, so that writing has begun.
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(games(100_000).as_bytes())
        .unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(scratch.read("out.pgn"), "old");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_exit_2() {
    let scratch = Scratch::with("in.pgn", games(1));
    let full = std::fs::OpenOptions::new()
        .write(true)
        .open("/dev/full")
        .unwrap();
    assert_eq!(
        scratch
            .command("fen in.pgn")
            .stdout(full)
            .output()
            .unwrap()
            .status
            .code(),
        Some(2)
    );
}
