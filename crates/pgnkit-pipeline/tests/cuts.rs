//! Seeded property tests of the reader and the pipeline together.

use std::{
    io::{self, Write},
    iter,
};

use pgnkit_core::{Converter, FenWriter, Game, Pieces, Refusal, Shape, shakmaty::EnPassantMode};
use pgnkit_lab::{Games, Style};
use pgnkit_pipeline::{Conversion, Destination, Extras, Input, Job, ReadOptions};

/// Writes all that can be known of a game's main line, a line a game.
struct Outline;

impl Converter for Outline {
    type Scratch = FenWriter;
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
        fens: &mut FenWriter,
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let (out, mut position) = (out.piece(), game.start().clone());
        let (tags, comments) = (
            Vec::from_iter(game.tags().iter()),
            Vec::from_iter(game.comments()),
        );
        write!(
            out,
            "{}\t{tags:?} {comments:?} {}",
            game.number(),
            game.result()
        )
        .unwrap();
        for step in game.main_line() {
            position.play(step);
            write!(
                out,
                "\t{}\t{:?}\t",
                step.san(),
                Vec::from_iter(step.comments())
            )
            .unwrap();
            out.extend(fens.write(&position, EnPassantMode::Legal));
        }
        out.push(b'\n');
        Ok(())
    }

    fn append(&self, _: &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}

fn outline(input: &str, batch_bytes: usize, threads: usize) -> (String, Vec<String>) {
    let (mut out, mut faults) = (Vec::new(), Vec::new());
    let job = Job {
        inputs: Box::new(iter::once(Ok(Input::new("in", input.as_bytes())))),
        options: &ReadOptions::default(),
        threads,
        destination: Destination::Single(&mut out),
        on_diagnostic: &mut |fault| faults.push(format!("{fault} {:?}", fault.game)),
    };
    let mut extras = Extras::default();
    extras.batch_bytes = Some(batch_bytes);
    Outline.run_with(job, extras).unwrap();
    (String::from_utf8(out).unwrap(), faults)
}

#[test]
fn random_games_give_the_sans_and_fens_that_shakmaty_gives() {
    let mut games = Games::new(1);
    let samples = Vec::from_iter(
        [Style::Annotated, Style::Plain]
            .repeat(150)
            .into_iter()
            .map(|style| games.game(style)),
    );
    let input: String = samples.iter().map(|sample| &*sample.text).collect();
    let (out, mut faults) = outline(&input, 10_000, 2);
    faults.retain(|fault| !fault.contains("holds a {") && !fault.contains("wins the game"));
    assert_eq!((out.lines().count(), faults), (samples.len(), vec![]));
    for (line, sample) in out.lines().zip(samples) {
        let cells = |first| Vec::from_iter(line.split('\t').skip(first).step_by(3));
        assert_eq!(cells(2), sample.sans);
        assert_eq!(cells(4), sample.fens);
    }
}

#[test]
fn the_output_is_the_same_wherever_batches_are_cut_and_for_any_thread_count() {
    for seed in 0..12 {
        let mut games = Games::new(seed);
        let mut input = String::new();
        for index in 0..120 {
            let mut text = games
                .game([Style::Plain, Style::Clocks, Style::Annotated][index % 3])
                .text;
            match seed % 4 {
                0 if index % 3 < 2 => text = text.split_once("\n\n").unwrap().1.to_owned(),
                1 => text = text.replace(';', "").replace('\n', " "),
                2 => text = text.replace('\n', "\r\n"),
                _ => {}
            }
            input += &if index % 4 == 0 {
                games.mangle(&text)
            } else {
                text
            };
        }
        let uncut = outline(&input, usize::MAX, 1);
        assert!(uncut.0.lines().count() > 20 && !uncut.1.is_empty());
        for (batch_bytes, threads) in [(1, 1), (1, 4), (700, 3), (70_000, 2)] {
            let cut = outline(&input, batch_bytes, threads);
            assert_eq!(cut.1, uncut.1, "seed {seed}, batches of {batch_bytes}");
            assert!(cut.0 == uncut.0, "seed {seed}, batches of {batch_bytes}");
        }
    }
}

#[test]
fn a_mangled_game_never_changes_its_neighbours() {
    let mut games = Games::new(2);
    let without_number = |line: &str| line.split_once('\t').unwrap().1.to_owned();
    for _ in 0..1500 {
        let [before, victim, after] = [(); 3].map(|()| games.game(Style::Clocks).text);
        // With its first tag gone, what is left of the victim could belong to the game before.
        let (first_tag, rest) = victim.split_once('\n').unwrap();
        let mangled = format!("{first_tag}\n{}\n\n", games.mangle(rest));
        // By the rules, a tag after the victim's moves starts a game that the next one continues.
        if mangled.trim_end().ends_with(']') {
            continue;
        }
        let (clean, _) = outline(&[&*before, &after].concat(), usize::MAX, 1);
        let (out, _) = outline(&[&*before, &mangled, &after].concat(), usize::MAX, 1);
        let ends = |out: &str| {
            [out.lines().next(), out.lines().last()].map(|line| line.map(without_number))
        };
        assert!(ends(&out) == ends(&clean), "around {mangled:?}");
    }
}
