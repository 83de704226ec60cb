//! Runs npm and the tools that it installs.

use std::{fs, path::PathBuf, process::Command};

use anyhow::Result;

use crate::workspace::{root, run};

pub(super) fn source() -> PathBuf {
    root().join("crates").join("pgnkit-web")
}

/// npm, in `crates/pgnkit-web`.
pub(super) fn npm(args: &[&str]) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.args(args).current_dir(source());
    command
}

/// One of the programs in `package.json`. It is never downloaded here.
pub(super) fn tool(name: &str) -> Command {
    npm(&["exec", "--no", "--", name])
}

/// Installs the locked versions, unless that was done since the lock file last changed.
pub(super) fn install_tools() -> Result<()> {
    let changed = |path| fs::metadata(source().join(path)).and_then(|file| file.modified());
    if changed("node_modules/.package-lock.json").ok() < Some(changed("package-lock.json")?) {
        run(&mut npm(&["ci", "--ignore-scripts"]))?;
    }
    Ok(())
}
