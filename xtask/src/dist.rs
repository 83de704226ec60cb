//! `cargo xtask dist`: a release archive with the program, its man page, completions and licences.

use std::{
    env::consts::{ARCH, OS},
    fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::workspace::{self, build_pgnkit, cargo, root, target};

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
    for file in ["README.md", "CHANGELOG.md", "LICENSE"] {
        fs::copy(root().join(file), folder.join(file))?;
    }
    for (what, file) in GENERATED {
        fs::write(
            folder.join(file),
            output(Command::new(&pgnkit).args(["--generate", what]))?,
        )?;
    }
    fs::write(folder.join("THIRD-PARTY.txt"), notices()?)?;

    // Windows has tar too, and there it picks the format by the name.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    workspace::run(
        Command::new("tar")
            .args(["-caf", &archive, &name])
            .current_dir(&dist),
    )?;
    println!("{}", dist.join(archive).display());
    Ok(())
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// The notices of every crate, font and piece set in the program.
fn notices() -> Result<String> {
    let linked = output(
        cargo(&["tree", "--package", "pgnkit", "--prefix", "none"])
            .args(["--edges", "normal,no-proc-macro"]),
    )?;
    let metadata: Value =
        serde_json::from_str(&output(&mut cargo(&["metadata", "--format-version", "1"]))?)?;
    let mut text = String::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if linked
            .lines()
            .any(|line| line.split(" (").next() == Some(&title))
        {
            text += &format!(
                "\n======== {title}: {} {}\n\n",
                field("license"),
                field("repository")
            );
            let folder = Path::new(field("manifest_path")).with_file_name("");
            text += &notices_in(&folder, package["source"].is_null())?;
        }
    }
    Ok(text)
}

/// pgnkit's own licence is in the archive already, so of its crates only the notices are taken.
fn notices_in(folder: &Path, is_own: bool) -> Result<String> {
    let starts: &[&str] = if is_own {
        &["NOTICE"]
    } else {
        &["NOTICE", "LICEN", "COPYING", "COPYRIGHT"]
    };
    let mut files: Vec<_> = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<_>>()?;
    files.retain(|path| {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_uppercase();
        path.is_file() && starts.iter().any(|start| name.starts_with(start))
    });
    files.sort();
    files
        .iter()
        .map(|file| Ok(String::from_utf8_lossy(&fs::read(file)?).into_owned() + "\n"))
        .collect()
}
