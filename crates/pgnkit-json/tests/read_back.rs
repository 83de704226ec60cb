//! JSON reads back as the games that it was made from.

use pgnkit_json::{Json, JsonOptions};
use pgnkit_lab::{Games, Style};
use pgnkit_pipeline::{Conversion, Destination, Input, Job, ReadOptions};

fn json(name: &str, input: &str, options: &JsonOptions) -> String {
    let mut out = Vec::new();
    let summary = Json::from(options.clone()).run(Job {
        inputs: Box::new([Ok(Input::new(name, input.as_bytes()))].into_iter()),
        options: &ReadOptions::default(),
        threads: 1,
        destination: Destination::Single(&mut out),
        on_diagnostic: &mut drop,
    });
    assert_eq!(summary.unwrap().errors, 0);
    String::from_utf8(out).unwrap()
}

#[test]
fn random_games_read_back_whole_from_every_layout() {
    let (mut games, plain) = (Games::new(3), JsonOptions::default());
    let pgn = String::from_iter(
        [Style::Annotated, Style::Clocks]
            .repeat(20)
            .into_iter()
            .map(|style| games.game(style).text),
    );
    let expected = json("a.pgn", &pgn, &plain);
    for (lines, pretty) in [(false, false), (true, false), (false, true)] {
        let stored = json(
            "a.pgn",
            &pgn,
            &JsonOptions {
                lines,
                pretty,
                ..plain.clone()
            },
        );
        assert!(
            json("a.json", &stored, &plain) == expected,
            "lines {lines}, pretty {pretty}"
        );
    }
}

/// Written by version 0.1.0, and never to be made again.
#[test]
fn the_first_releases_json_reads_back_whole() {
    let stored = include_str!("stored/format-1.json");
    assert_eq!(json("a.json", stored, &JsonOptions::default()), stored);
}

#[test]
fn a_game_may_have_its_number_and_no_moves() {
    let fields = vec![pgnkit_json::Field::All];
    let options = JsonOptions {
        fields,
        no_moves: true,
        lines: true,
        ..JsonOptions::default()
    };
    let line = json("a.pgn", "e4 *\nd4 1-0", &options)
        .lines()
        .last()
        .unwrap()
        .to_owned();
    assert!(
        line.starts_with("{\"number\":2,") && line.ends_with("\"result\":\"1-0\"}"),
        "{line}"
    );
}
