//! Runs cargo and pgnkit for the other commands.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// The folder with the top-level `Cargo.toml`.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies in the workspace")
}

/// Cargo's build folder, wherever it has been put: this program lies two levels below it.
pub(crate) fn target() -> Result<PathBuf> {
    let program = env::current_exe()?;
    Ok(program
        .ancestors()
        .nth(2)
        .context("no build folder")?
        .to_owned())
}

/// Cargo, in the workspace's root.
pub(crate) fn cargo(args: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(args).current_dir(root());
    // `cargo run` describes xtask in these, and build scripts that watch them would run again.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

/// Runs a command to its end, and fails if it does.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(
        status.success(),
        "{program} {:?} ended with {status}",
        Vec::from_iter(command.get_args())
    );
    Ok(())
}

/// Runs a command to its end, and gives what it printed.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Where cargo puts pgnkit, given the folder of a profile.
pub(crate) fn program(profile: &str) -> Result<PathBuf> {
    let name = format!("pgnkit{}", env::consts::EXE_SUFFIX);
    Ok(target()?.join(profile).join(name))
}

/// Builds all of pgnkit at release speed, and gives the program's path.
pub(crate) fn build_pgnkit() -> Result<PathBuf> {
    run(&mut cargo(&["build", "--release", "--package", "pgnkit"]))?;
    program("release")
}
