//! `cargo xtask dist`: a release archive with the program, its man page, completions and notices,
//! and the Python wheel.

use std::{
    env::consts::{ARCH, OS},
    fs,
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    notices::{self, Build},
    wheel,
    workspace::{self, build_pgnkit, output, root, target},
};

const BUILD: Build<'_> = Build {
    package: "pgnkit",
    features: "",
    triple: None,
};

/// What `pgnkit --generate` makes, and where each goes.
const GENERATED: [(&str, &str); 5] = [
    ("man", "man/pgnkit.1"),
    ("bash", "completions/pgnkit.bash"),
    ("zsh", "completions/_pgnkit"),
    ("fish", "completions/pgnkit.fish"),
    ("powershell", "completions/_pgnkit.ps1"),
];

pub(crate) fn run() -> Result<()> {
    let pgnkit = build_pgnkit()?;
    let name = format!("pgnkit-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = target()?.join("dist");
    let folder = dist.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for part in ["man", "completions"] {
        fs::create_dir_all(folder.join(part))?;
    }

    fs::copy(
        &pgnkit,
        folder.join(pgnkit.file_name().context("no program name")?),
    )?;
    for file in ["README.md", "CHANGELOG.md"] {
        fs::copy(root().join(file), folder.join(file))?;
    }
    for (what, file) in GENERATED {
        fs::write(
            folder.join(file),
            output(Command::new(&pgnkit).args(["--generate", what]))?,
        )?;
    }
    notices::write(&BUILD, &[], &folder)?;

    // Windows has tar too, and there it picks the format by the name.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    workspace::run(
        Command::new("tar")
            .args(["-caf", &archive, &name])
            .current_dir(&dist),
    )?;
    println!("{}", dist.join(archive).display());
    wheel::build(&dist)
}
