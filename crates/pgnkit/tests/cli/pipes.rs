//! Pipes that stay open, or close early.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::scratch::{Scratch, games};

/// Standard input has this text, and stays open.
fn start(scratch: &Scratch, args: &str, text: &str) -> Child {
    let mut command = scratch.command(args);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(text.as_bytes())
        .unwrap();
    child
}

/// Turns a hang into a failure.
fn eventually<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (done, result) = mpsc::channel();
    thread::spawn(move || done.send(work()));
    result
        .recv_timeout(Duration::from_secs(60))
        .expect("it waits for the pipe")
}

#[test]
fn games_come_out_while_the_pipe_is_open() {
    for threads in [1, 3] {
        let scratch = Scratch::new();
        let mut child = start(
            &scratch,
            &format!("fen --columns Round --threads {threads}"),
            &games(2),
        );
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let lines = eventually(|| Vec::from_iter(lines.take(3).map(Result::unwrap)));
        assert_eq!(lines, ["Round", "1", "2"]);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_run_that_has_its_games_waits_for_no_pipe() {
    let scratch = Scratch::with("in.pgn", games(9000));
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut cases = vec![
        ("--game 1", games(2)),
        ("in.pgn - --limit 8999", String::new()),
    ];
    #[cfg(unix)]
    {
        scratch.shell("mkfifo silent").ends(0, "");
        cases.push(("in.pgn silent --game 9000", String::new()));
    }
    for (args, text) in cases {
        for threads in [1, 3] {
            let mut child = start(&scratch, &format!("fen {args} --threads {threads}"), &text);
            let _still_open = child.stdin.take();
            assert!(eventually(|| child
                .wait_with_output()
                .unwrap()
                .status
                .success()));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_skipped_game_is_reported_though_the_reader_leaves_early() {
    let scratch = Scratch::with("in.pgn", format!("1. e4 Ke3 *\n\n{}", games(9000)));
    scratch
        .shell("pgnkit json in.pgn | head -n 1")
        .ends(0, "Ke3");
}

#[cfg(unix)]
#[test]
fn blank_sheets_take_their_headings_from_a_pipe_only_when_it_is_named() {
    let scratch = Scratch::with("in.pgn", games(2));
    let lines = "cat in.pgn | pgnkit pdf --blank -; cat in.pgn | pgnkit pdf --blank; pgnkit pdf --blank in.pgn";
    scratch.shell(lines).ends(0, "wrote blank.pdf");
    assert!(scratch.read("game.pdf") == scratch.read("in.pdf"));
}
