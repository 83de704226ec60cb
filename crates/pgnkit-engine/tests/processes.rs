//! Programs that misbehave.
#![cfg(unix)]

use std::{
    fs,
    path::Path,
    process::Command,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use pgnkit_core::Game;
use pgnkit_engine::{Processes, Settings, Watch, analyse, find_program};

const STAND_IN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand-in.sh");

/// The analysed game or the error, once every process is seen to have ended.
fn outcome(fault: &str, patience: u64, watch: Watch) -> String {
    let log = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{fault}-{patience}.pids"));
    fs::write(&log, "").unwrap();
    let mut settings = Settings::default();
    let options = [format!("Log={}", log.display()), format!("Fault={fault}")];
    settings.options = options.map(|option| option.parse().unwrap()).into();
    (settings.nodes, settings.patience) = (1, Duration::from_secs(patience));
    let engine = Processes::new(STAND_IN.as_ref(), settings, 2, watch);
    let mut game: Game<'_> = "[FEN \"k7/8/8/8/8/8/8/K6R w\"] *".parse().unwrap();
    let outcome = analyse(&mut game, &engine).map(|_| game.to_string());
    drop(engine);

    let pids = fs::read_to_string(log).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        let has_ended = |_| {
            thread::sleep(Duration::from_millis(10));
            let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output();
            // Where there is no `ps`, there is `/proc`.
            let state = state.map(|it| it.stdout).unwrap_or_else(|_| {
                let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
                stat.rsplit(") ").next().unwrap_or_default().into()
            });
            matches!(state.trim_ascii().first(), None | Some(b'Z'))
        };
        assert!((0..500).any(has_ended), "{pid} is still running");
    }
    outcome.unwrap_or_else(|error| error.to_string())
}

#[test]
fn a_sound_program_answers_and_is_ended() {
    assert!(outcome("none", 20, Watch::default()).ends_with("{[%eval 0.05,3]} *\n"));
}

#[test]
fn a_program_that_dies_or_answers_nonsense_is_an_error() {
    for (fault, message) in [
        (
            "dies",
            "has died (exit status: 3); it last said \"out of memory\"",
        ),
        ("no-score", "answered \"bestmove e2e4\" with no score"),
        (
            "illegal",
            "chose \"e2e5\", which is no legal move, in k7/8/8/8/8/8/8/K6R w - - 0 1",
        ),
    ] {
        assert_eq!(outcome(fault, 20, Watch::default()), message);
    }
}

#[test]
fn a_program_that_hangs_is_an_error() {
    thread::scope(|scope| {
        for (fault, message) in [
            ("mute", "did not answer as a UCI engine does"),
            ("hangs", "did not answer in a search"),
            ("babbles", "did not answer in a search"),
        ] {
            scope.spawn(move || {
                let said = outcome(fault, 2, Watch::default());
                assert!(said.starts_with(message), "{said}");
            });
        }
    });
}

#[test]
fn a_search_can_be_stopped() {
    let start = Instant::now();
    let watch = Watch {
        is_stopped: Arc::new(move || start.elapsed() > Duration::from_secs(2)),
        ..Watch::default()
    };
    assert_eq!(outcome("hangs", 600, watch), "was stopped");
}

#[test]
fn a_program_that_is_not_there_is_named() {
    assert_eq!(
        find_program(Some(STAND_IN.as_ref())).unwrap(),
        Path::new(STAND_IN)
    );
    let error = find_program(Some("./no-such-engine".as_ref())).unwrap_err();
    assert!(error.0.starts_with("there is no engine ./no-such-engine\n"));
}
