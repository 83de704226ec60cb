//! `cargo xtask convert`: builds only the format that is asked for, and runs it.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Command, ExitCode, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::workspace::{cargo, program, root, target};

/// Slow to optimise, and worth it only for pages of text.
const TYPESETTERS: [&str; 3] = ["harfrust", "read-fonts", "skrifa"];
/// Beside the drawing of a game, these take no time to run, and long to optimise.
const TEXT_CRATES: [&str; 6] = ["pipeline", "fen", "json", "pgn", "stats", "tree"];

pub(crate) fn run(args: &[OsString]) -> Result<ExitCode> {
    let manifest = fs::read_to_string(root().join("crates/pgnkit/Cargo.toml"))?;
    let words = Vec::from_iter(args.iter().map(|arg| arg.to_str().unwrap_or_default()));
    let mut build = cargo(&["build", "--profile", "quick", "--package", "pgnkit"]);
    let features = features(&words, &manifest);
    build.args(["--no-default-features", "--features", &features]);
    let level =
        |name: &str, level| format!("--config=profile.quick.package.{name}.opt-level={level}");
    if features.ends_with("pdf") {
        build.args(TYPESETTERS.map(|name| level(name, 2)));
    }
    if !matches!(&*features, "cli" | "cli,parquet") {
        build.args(TEXT_CRATES.map(|name| level(&format!("pgnkit-{name}"), 0)));
    }

    // Each format's build has the same name, and two of these commands may share a pipe.
    let turn = File::create(target()?.join("convert.lock"))?;
    turn.lock()?;
    let pgnkit = program("quick")?;
    run_shown_if_busy(&mut build)?;
    let mut running = Command::new(pgnkit).args(args).spawn()?;
    drop(turn);

    let code = running.wait()?.code();
    Ok(code.map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

/// A build takes a while and should be seen, but with nothing to do it should not add a line.
fn run_shown_if_busy(build: &mut Command) -> Result<()> {
    let mut building = build.stderr(Stdio::piped()).spawn()?;
    let said = building
        .stderr
        .take()
        .context("cargo has no standard error")?;
    let mut is_busy = false;
    for line in BufReader::new(said).lines() {
        let line = line?;
        is_busy |= !line.contains("Finished") && !line.contains("Blocking");
        if is_busy {
            eprintln!("{line}");
        }
    }
    ensure!(building.wait()?.success(), "pgnkit could not be built");
    Ok(())
}

/// A format that not every build has is a feature of its own name.
fn features(words: &[&str], manifest: &str) -> String {
    match words {
        [first, ..] if first.starts_with("--generate") => "default".to_owned(),
        ["help", format, ..] | [format, ..]
            if manifest.contains(&format!("\n{format} = [\"dep:")) =>
        {
            format!("cli,{format}")
        }
        _ => "cli".to_owned(),
    }
}

#[test]
fn only_the_format_that_is_named_is_built() {
    let manifest = include_str!("../../crates/pgnkit/Cargo.toml");
    for (words, built) in [
        (&["gif", "pdf"][..], "cli,gif"),
        (&["help", "pdf"], "cli,pdf"),
        (&["fen", "gif"], "cli"),
        (&["pictures"], "cli"),
        (&["--help"], "cli"),
        (&["--generate", "man"], "default"),
    ] {
        assert_eq!(features(words, manifest), built);
    }
}
