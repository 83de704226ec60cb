//! Whole runs: threads, pipes, strictness and rejects.

use std::{
    io::{self, Write},
    iter, panic,
    sync::mpsc,
    thread,
};

use pgnkit_core::{Converter, Game, Pieces, Refusal, Shape, WriteGame};
use pgnkit_pipeline::{Conversion, Destination, Extras, Input, Job, ReadOptions, Summary};

/// Writes each game's number. It warns of a game with a `Doubt` tag, and panics at a `Panic`.
struct Numbers;

impl Converter for Numbers {
    type Scratch = ();
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "txt"
    }

    fn render(
        &self,
        game: &Game<'_>,
        (): &mut (),
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        assert!(game.tags().get("Panic").is_none(), "asked to");
        write!(out.piece(), "{} ", game.number()).unwrap();
        if game.tags().get("Doubt").is_some() {
            out.warn("doubtful", "");
        }
        Ok(())
    }

    fn append(&self, (): &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}

struct Ran {
    out: String,
    rejects: String,
    faults: Vec<String>,
    summary: Summary,
}

fn run(
    converter: &dyn Conversion,
    inputs: &[(&str, &str)],
    options: &ReadOptions,
    threads: usize,
) -> Ran {
    let (mut out, mut rejects, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    let job = Job {
        inputs: Box::new(
            inputs
                .iter()
                .map(|(name, text)| Ok(Input::new(*name, text.as_bytes()))),
        ),
        options,
        threads,
        destination: Destination::Single(&mut out),
        on_diagnostic: &mut |fault| {
            faults.push(fault.game.map(|game| game.to_string()).unwrap_or_default())
        },
    };
    let mut extras = Extras::default();
    extras.rejects = Some(&mut rejects);
    let summary = converter.run_with(job, extras).unwrap();
    let [out, rejects] = [out, rejects].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran {
        out,
        rejects,
        faults,
        summary,
    }
}

#[test]
fn a_panic_in_any_number_of_workers_reaches_the_caller() {
    for tags in ["[Panic \"\"]", "[Event \"\"]"] {
        let text = format!("{tags}\n1. e4 *\n\n").repeat(40_000) + "[Panic \"\"] *";
        let cause =
            panic::catch_unwind(|| run(&Numbers, &[("in", &text)], &ReadOptions::default(), 3).out);
        assert_eq!(cause.unwrap_err().downcast_ref::<&str>(), Some(&"asked to"));
    }
}

#[test]
fn strict_drops_a_game_that_the_reader_or_the_converter_warns_of() {
    let options = ReadOptions {
        strict: true,
        ..ReadOptions::default()
    };
    let ran = run(
        &Numbers,
        &[(
            "in",
            "e4 *\n[Doubt \"\"] *\n[A \"\"] [A \"\"] *\n[B \"\"] *",
        )],
        &options,
        1,
    );
    assert_eq!(
        (&*ran.out, ran.summary.bad, ran.summary.errors),
        ("1 4 ", 2, 2)
    );
}

#[test]
fn rejects_are_as_written_and_a_diagnostic_gives_both_numbers() {
    let inputs = &[
        ("a.pgn", "1. e4 *\n\n[A  \"1\"]\n1.e4  Ke3 *"),
        ("b.csv", "White;Moves\nA;e4\nB;e5\nC;e6"),
    ];
    let ran = run(&Numbers, inputs, &ReadOptions::default(), 2);
    assert_eq!(
        ran.rejects,
        "[A  \"1\"]\n1.e4  Ke3 *\n\nWhite;Moves\nB;e5\n\nC;e6\n\n"
    );
    assert_eq!(
        ran.faults[..2],
        ["game 2", "game 4 (2 in this file), B - ?"]
    );
}

#[test]
fn nothing_past_the_limit_is_reported_on_any_number_of_threads() {
    let text = "[Event \"\"]\n1. e4 *\n\n[Event \"\"]\n1. e5 *\n\n".repeat(9000);
    let mut options = ReadOptions::default();
    options.choice.limit = Some(5000);
    for threads in [1, 3, 64] {
        let ran = run(&Numbers, &[("in", &text)], &options, threads);
        assert_eq!(
            (ran.summary.games, ran.summary.converted, ran.faults.len()),
            (9999, 5000, 4999)
        );
        assert!(ran.out.ends_with(" 9999 "));
    }
}

#[test]
fn a_one_method_format_keeps_nothing_of_a_game_that_it_refuses() {
    struct Long;
    impl WriteGame for Long {
        fn write(&self, game: &Game<'_>, out: &mut Vec<u8>) -> Result<(), Refusal> {
            out.push(b'x');
            game.position_at(2).map(drop).ok_or(Refusal::TooShort)
        }
    }
    assert_eq!(
        run(
            &Long,
            &[("in", "e4 e5 *\ne4 *\nd4 d5 *")],
            &ReadOptions::default(),
            1
        )
        .out,
        "xx"
    );
}

/// Tells of each flush that had something to give.
struct Flushes(Vec<u8>, mpsc::Sender<Vec<u8>>);

impl Write for Flushes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if !self.0.is_empty() {
            self.1.send(std::mem::take(&mut self.0)).ok();
        }
        Ok(())
    }
}

#[test]
fn games_come_out_of_an_open_pipe_and_a_run_that_has_its_games_ends() {
    for threads in [1, 2] {
        let ((source, mut pipe), (sender, flushed)) = (io::pipe().unwrap(), mpsc::channel());
        let running = thread::spawn(move || {
            let mut options = ReadOptions::default();
            options.choice.numbers = "1-2".parse().ok();
            Numbers.run(Job {
                inputs: Box::new(iter::once(Ok(Input::live("pipe", source)))),
                options: &options,
                threads,
                destination: Destination::Single(&mut Flushes(Vec::new(), sender)),
                on_diagnostic: &mut |fault| panic!("{fault}"),
            })
        });
        pipe.write_all(b"[A \"1\"]\n1. e4 *\n\n[A \"2\"]\n1. d4\nd")
            .unwrap();
        assert_eq!(flushed.recv().unwrap(), b"1 ");
        pipe.write_all(b"5 *\n").unwrap();
        assert_eq!(flushed.recv().unwrap(), b"2 ");
        assert_eq!(running.join().unwrap().unwrap().plies, 3);
    }
}

#[test]
fn a_guessed_encoding_is_told_once_for_each_file_however_many_batches_it_has() {
    let older = b"[White \"H\xfcbner\"]\n1. e4 *\n\n".repeat(20_000);
    let files = [("a", &*older), ("b", &b"1. e4 *"[..]), ("c", &*older)];
    for threads in [1, 3] {
        let inputs = files.map(|(name, bytes)| Ok(Input::new(name, bytes)));
        let summary = Numbers.run(Job {
            inputs: Box::new(inputs.into_iter()),
            options: &ReadOptions::default(),
            threads,
            destination: Destination::Single(&mut io::sink()),
            on_diagnostic: &mut drop,
        });
        let guessed = summary.unwrap().encodings.into_iter().map(|it| it.file);
        assert_eq!(Vec::from_iter(guessed), ["a", "c"]);
    }
}
