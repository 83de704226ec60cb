//! What the reader makes of each kind of odd or broken input.

mod cuts;
mod damage;
mod extents;
mod messages;
mod moves;
mod positions;
mod tags;

use std::fmt::Write;

use pgnkit_core::{Annotation, Line, Pgn, Settings, Severity, Variant};

fn line(line: Line<'_>, out: &mut String) {
    for step in line {
        step.comments_before()
            .for_each(|text| _ = write!(out, "{{{text}}} "));
        write!(out, "{} ", step.san()).unwrap();
        for annotation in step.annotations() {
            match annotation {
                Annotation::CommentBefore(_) => {}
                Annotation::Comment(text) => write!(out, "{{{text}}} ").unwrap(),
                Annotation::Nag(nag) => write!(out, "{nag} ").unwrap(),
                Annotation::Variation(variation) => {
                    out.push_str("( ");
                    self::line(variation, out);
                    out.push_str(") ");
                }
            }
        }
    }
}

/// A line for each game and each diagnostic.
fn read_with(input: impl AsRef<[u8]>, set: impl FnOnce(&mut Settings)) -> String {
    let mut options = Settings::default();
    set(&mut options);
    let mut out = String::new();
    for found in Pgn::read_with("in", input.as_ref(), options)
        .unwrap()
        .games_and_diagnostics()
    {
        match found {
            Ok(game) => {
                game.tags()
                    .iter()
                    .for_each(|(name, value)| _ = write!(out, "{name}=<{value}> "));
                game.comments()
                    .for_each(|text| _ = write!(out, "{{{text}}} "));
                line(game.main_line(), &mut out);
                writeln!(out, "{}", game.result()).unwrap();
            }
            Err(fault) if fault.severity == Severity::Warning => {
                writeln!(out, "warning {fault}").unwrap()
            }
            Err(fault) => writeln!(out, "error {fault} | {}", fault.help).unwrap(),
        }
    }
    out.trim_end().to_owned()
}

fn read(input: impl AsRef<[u8]>) -> String {
    read_with(input, |_| {})
}

#[track_caller]
fn all_read_as(expected: &str, inputs: &[&str]) {
    for input in inputs {
        assert_eq!(read(input), expected, "for {input:?}");
    }
}

/// The cause that the first error gives.
fn cause(input: &str) -> String {
    let pgn = Pgn::read(input.as_bytes()).unwrap();
    pgn.games()
        .find_map(Result::err)
        .expect("the input has an error")
        .message
}

fn start(tags: &str) -> (Variant, String) {
    let pgn = Pgn::read(tags.as_bytes()).unwrap();
    let game = pgn.games().next().unwrap().unwrap();
    (game.variant(), game.start().fen())
}
