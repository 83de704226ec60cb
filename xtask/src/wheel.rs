//! The Python wheel, with the notices of what is in it. One serves Python 3.10 and later.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};

use crate::{
    notices::{self, Build},
    workspace::{root, run, target},
};

const BUILD: Build<'_> = Build {
    package: "pgnkit-python",
    features: "extension",
    triple: None,
};

pub(crate) fn build(dist: &Path) -> Result<()> {
    let tools = target()?.join("wheel-tools");
    let (python, programs) = if cfg!(windows) {
        ("python", "Scripts")
    } else {
        ("python3", "bin")
    };
    run(Command::new(python).args(["-m", "venv"]).arg(&tools)).context("the wheel needs Python")?;
    let tool = |name| Command::new(tools.join(programs).join(name));
    run(tool("pip").args(["install", "--quiet", "maturin>=1.9.4,<2"]))?;

    // They are gathered elsewhere, since they include an archive of these very folders.
    let package = root().join("crates").join(BUILD.package);
    let (gathered, placed) = (tools.join("notices"), package.join("python/pgnkit/notices"));
    fs::remove_dir_all(&placed).ok();
    fs::create_dir_all(&gathered)?;
    notices::write(&BUILD, &[], &gathered)?;
    fs::create_dir(&placed)?;
    for file in fs::read_dir(&gathered)? {
        let file = file?;
        fs::copy(file.path(), placed.join(file.file_name()))?;
    }
    let built = run(tool("maturin")
        .args(["build", "--locked", "--out"])
        .arg(dist)
        .current_dir(package));
    fs::remove_dir_all(&placed)?;
    built
}
