//! Holds every run, however it is cut up and spread over threads, to a plain model of it.

mod case;
mod engine;
mod plain;
mod probe;
mod real;

use std::collections::BTreeSet;

use case::{Case, OPTIONS};

/// All that a run gives.
#[derive(Debug, Default, PartialEq)]
struct Outcome {
    files: Vec<String>,
    /// Each one's line and message, and whether it is an error.
    diagnostics: Vec<(u64, String, bool)>,
    rejects: String,
    duplicates: String,
    games: u64,
    converted: u64,
    too_short: u64,
}

#[test]
fn every_run_gives_what_the_plain_model_gives() {
    let mut have_mattered = BTreeSet::new();
    for seed in 0..3000 {
        let case = Case::draw(seed);
        let expected = plain::run(&case);
        assert_eq!(real::run(&case), expected, "seed {seed}: {case:#?}");
        for option in &case.options {
            if !have_mattered.contains(option) && plain::run(&case.without(option)) != expected {
                have_mattered.insert(*option);
            }
        }
    }
    assert_eq!(have_mattered, BTreeSet::from_iter(OPTIONS.iter().copied()));
}

#[test]
fn a_reader_gives_the_games_and_errors_of_a_run() {
    for seed in 0..600 {
        let mut case = Case::draw(seed);
        case.options.retain(|option| option.starts_with("--"));
        case.refuses = false;
        let (mut expected, (games, errors)) = (plain::run(&case), real::read(&case));
        expected.diagnostics.retain(|&(.., is_error)| is_error);
        assert_eq!(
            (vec![games], errors),
            (expected.files, expected.diagnostics),
            "{case:#?}"
        );
    }
}
