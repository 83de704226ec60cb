//! `cargo xtask dist`: a release archive with the program and its notices. For this machine it also
//! has the man page and completions, and the Python wheel is made too.

use std::{
    env::consts::{ARCH, OS},
    ffi::OsString,
    fs,
    path::Path,
    process::Command,
};

use anyhow::{Result, bail};

use crate::{
    notices::{self, Build, Bundled},
    wheel,
    workspace::{self, build_pgnkit, cargo, output, root, target},
};

/// What `pgnkit --generate` makes, and where each goes.
const GENERATED: [(&str, &str); 5] = [
    ("man", "man/pgnkit.1"),
    ("bash", "completions/pgnkit.bash"),
    ("zsh", "completions/_pgnkit"),
    ("fish", "completions/pgnkit.fish"),
    ("powershell", "completions/_pgnkit.ps1"),
];

pub(crate) fn run(args: &[OsString]) -> Result<()> {
    let words = Vec::from_iter(args.iter().map(|arg| arg.to_string_lossy())).join("=");
    let triple = match words.split_once('=') {
        Some(("--target", triple)) => Some(triple),
        None if words.is_empty() => None,
        _ => bail!("usage: cargo xtask dist [--target TRIPLE]"),
    };
    let system = triple.map_or(format!("{ARCH}-{OS}"), str::to_owned);
    let is_windows = system.contains("windows");
    let program = if is_windows { "pgnkit.exe" } else { "pgnkit" };
    let built = match triple {
        None => build_pgnkit()?,
        Some(triple) => {
            let build = ["build", "--release", "--package", "pgnkit"];
            workspace::run(cargo(&build).args(["--target", triple]))?;
            target()?.join(triple).join("release").join(program)
        }
    };

    let name = format!("pgnkit-{}-{system}", env!("CARGO_PKG_VERSION"));
    let dist = target()?.join("dist");
    let folder = dist.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    fs::copy(&built, folder.join(program))?;
    for file in ["README.md", "CHANGELOG.md"] {
        fs::copy(root().join(file), folder.join(file))?;
    }
    write_notices(triple, &folder)?;
    // Another machine's program cannot be run here.
    if triple.is_none() {
        generate(&built, &folder)?;
    }
    pack(&dist, &name, is_windows)?;
    triple.map_or_else(|| wheel::build(&dist), |_| Ok(()))
}

fn write_notices(triple: Option<&str>, folder: &Path) -> Result<()> {
    let build = Build {
        package: "pgnkit",
        features: "",
        triple,
    };
    let is_mingw = triple.map_or(cfg!(all(windows, target_env = "gnu")), |triple| {
        triple.ends_with("windows-gnu")
    });
    let runtime = is_mingw.then(|| Bundled {
        title: "MinGW-w64\nSource: https://www.mingw-w64.org".to_owned(),
        folder: root().join("xtask/mingw"),
    });
    notices::write(&build, runtime.as_slice(), folder)
}

fn generate(pgnkit: &Path, folder: &Path) -> Result<()> {
    for (what, file) in GENERATED {
        let file = folder.join(file);
        fs::create_dir_all(file.with_file_name(""))?;
        let text = output(Command::new(pgnkit).args(["--generate", what]))?;
        fs::write(file, text)?;
    }
    Ok(())
}

fn pack(dist: &Path, name: &str, as_zip: bool) -> Result<()> {
    let archive = dist.join(format!("{name}.{}", if as_zip { "zip" } else { "tar.gz" }));
    // `zip` would add to it.
    fs::remove_file(&archive).ok();
    // Only the tar of Windows writes zips.
    let (packer, flags) = match as_zip && !cfg!(windows) {
        true => ("zip", "-qr"),
        false => ("tar", "-caf"),
    };
    let mut packer = Command::new(packer);
    workspace::run(packer.arg(flags).arg(&archive).arg(name).current_dir(dist))?;
    println!("{}", archive.display());
    Ok(())
}
