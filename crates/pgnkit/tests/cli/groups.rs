//! Fields in templates, and `--group`.

use std::io::Write;

use crate::scratch::{Scratch, games};

/// A game for each event, whose `Round` tags count from 1.
fn at(events: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let game =
        |(event, round)| format!("[Event \"{event}\"]\n[Round \"{round}\"]\n\n1. e4 c5 1-0\n\n");
    events.into_iter().zip(1..).map(game).collect()
}

#[test]
fn a_template_takes_fields_and_says_which_name_was_meant() {
    let scratch = Scratch::with("in.pgn", games(1));
    scratch
        .run("pgn in.pgn -o {plies}-{eco}-{speed}.pgn")
        .ends(0, "wrote 3-C40-unknown.pgn");
    scratch
        .run("pgn in.pgn -o {white}.pgn")
        .ends(2, "the nearest is White");
    scratch
        .run("pgn in.pgn -o {fen}.pgn")
        .ends(2, "a field of a position");
    for output in ["a{Whit}.pgn", "b{Whit}.pgn --group"] {
        let run = scratch.run(&format!("pgn in.pgn -o {output}"));
        run.ends(0, "no game has a tag named Whit; the nearest is White");
    }
}

#[test]
fn each_group_is_the_file_that_choosing_its_games_would_give() {
    let scratch = Scratch::with("in.pgn", at(["A", "B", "A", "C", "A"]));
    for (format, extension) in [
        ("json", "json"),
        ("fen", "csv"),
        ("pdf", "pdf"),
        ("pgn", "pgn.gz"),
    ] {
        let run = scratch.run(&format!(
            "{format} in.pgn --group -o out/{{Event}}.{extension}"
        ));
        run.ends(0, "wrote 3 files");
        for event in ["A", "B", "C"] {
            let alone = format!("{event}.{extension}");
            scratch
                .run(&format!("{format} in.pgn --where Event={event} -o {alone}"))
                .ends(0, "");
            assert!(
                scratch.read(&format!("out/{alone}")) == scratch.read(&alone),
                "{alone}"
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn there_may_be_more_groups_than_open_files() {
    let scratch = Scratch::with("in.pgn", at((0..6000).map(|game| game % 300)));
    let run =
        scratch.shell("ulimit -n 32; pgnkit json in.pgn --threads 3 --group -o 'out/{Event}'");
    run.ends(0, "wrote 300 files");
    let games: Vec<serde_json::Value> =
        serde_json::from_str(&scratch.read("out/299.json")).unwrap();
    let rounds = games
        .iter()
        .map(|game| game["tags"]["Round"].as_str().unwrap());
    assert!(rounds.eq((1..=20).map(|turn| (turn * 300).to_string())));
}

#[test]
fn values_that_only_look_alike_in_a_name_are_not_one_group() {
    let long = "x".repeat(48);
    let scratch = Scratch::with(
        "in.pgn",
        at([&format!("{long}1"), &format!("{long}2"), "?", "", "a", "A"]),
    );
    scratch.run("pgn in.pgn --group -o out/{Event}").ends(0, "");
    let stems = ["A", "a-2", "unknown", &format!("{long}-2"), &long];
    assert_eq!(scratch.list("out"), stems.map(|stem| format!("{stem}.pgn")));
}

#[test]
fn groups_are_written_whole_or_not_at_all() {
    let scratch = Scratch::with("in.pgn", at(["A", "B"]));
    scratch.write("B.pgn", "old");
    scratch
        .run("pgn in.pgn --group -o {Event}.pgn")
        .ends(2, "--force");
    scratch
        .run("pgn in.pgn --group -o all.pgn")
        .ends(2, "needs a template");
    scratch
        .run("gif in.pgn --group -o {Event}.gif")
        .ends(2, "a picture holds one");
    assert_eq!(scratch.list("."), ["B.pgn", "in.pgn"]);

    let mut packer = zstd::Encoder::new(Vec::new(), 1).unwrap();
    packer
        .write_all(at(["A", "B"].repeat(20_000)).as_bytes())
        .unwrap();
    let packed = packer.finish().unwrap();
    let run = scratch.feed(
        "pgn --group --force -o {Event}.pgn",
        &packed[..packed.len() / 2],
    );
    run.ends(2, "2 files, the last of them B.pgn.partial");
    assert_eq!(scratch.read("B.pgn"), "old");
}

#[test]
fn values_that_differ_only_in_what_a_name_drops_have_their_own_files() {
    let scratch = Scratch::with(
        "in.pgn",
        at(["a-2", "a_", "a", "-a-", "a ", "unknown", "?"]),
    );
    scratch
        .run("fen in.pgn --columns Round --no-header --group -o out/{Event}")
        .ends(0, "");
    let files = scratch.list("out").into_iter();
    let mut rounds = Vec::from_iter(files.map(|name| scratch.read(&format!("out/{name}"))));
    rounds.sort();
    assert_eq!(rounds, ["1\n", "2\n", "3\n5\n", "4\n", "6\n", "7\n"]);
}
