//! `cargo xtask web`: builds, serves and tests the npm package and the page in `crates/pgnkit-web`.

mod node;
mod package;

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use self::node::{npm, source, tool};
use crate::{
    notices::{self, Bundled},
    workspace::{self, cargo, program, target},
};

const USAGE: &str = "\
usage: cargo xtask web [serve | build | test | bench FILE]

  serve        build, then serve the page on 127.0.0.1; the default
  build        make the npm tarball and the page in target/web
  test         build, lint, and test the package in Node and the page in Chromium and Firefox
  bench FILE   build, then time the package beside chess.js and chessops";

/// The npm packages whose files become part of the page.
const BUNDLED: [&str; 6] = [
    "@fontsource-variable/source-sans-3",
    "@fontsource-variable/source-serif-4",
    "@zip.js/zip.js",
    "fflate",
    "mediabunny",
    "pdfjs-dist",
];

pub(crate) fn run(args: Vec<OsString>) -> Result<()> {
    let words = Vec::from_iter(args.iter().map(|arg| arg.to_str().unwrap_or("?")));
    match words[..] {
        [] | ["serve"] => build().and_then(|_| vite("preview")),
        ["build"] => build().map(drop),
        ["test"] => test(),
        ["bench", _] => bench(&std::path::absolute(&args[1])?),
        _ => bail!(USAGE),
    }
}

fn page() -> Result<PathBuf> {
    Ok(target()?.join("web").join("page"))
}

/// Gives the tarball's path.
fn build() -> Result<PathBuf> {
    node::install_tools()?;
    let tarball = package::build()?;
    workspace::run(tool("tsc").args(["--project", "page"]))?;
    vite("build")?;
    let works = Vec::from_iter(BUNDLED.map(bundled).into_iter().chain([engine()]));
    notices::write(&package::BUILD, &works, &page()?)?;
    // A web server gives a file with no extension as a download.
    fs::rename(page()?.join("LICENSE"), page()?.join("LICENSE.txt"))?;
    println!("package: {}", tarball.display());
    println!("page:    {}", page()?.display());
    Ok(tarball)
}

fn bundled(name: &str) -> Bundled {
    Bundled {
        title: format!("{name}\nSource: https://www.npmjs.com/package/{name}"),
        folder: source().join("node_modules").join(name),
    }
}

fn engine() -> Bundled {
    let title = "Stockfish, the chess engine that reviews games, as built by Stockfish.js\n\
        Licence: GPL-3.0\n\
        By: the Stockfish developers; Stockfish.js by Nathan Rugg and Chess.com\n\
        Source: https://github.com/nmrugg/stockfish.js";
    Bundled {
        title: title.to_owned(),
        ..bundled("stockfish")
    }
}

fn vite(command: &str) -> Result<()> {
    workspace::run(
        tool("vite")
            .args([command, "page", "--outDir"])
            .arg(page()?),
    )
}

/// Installs the tarball beside the tests, and compiles them against its types.
fn build_tests() -> Result<()> {
    let tarball = build()?;
    for stale in ["tests/node_modules", "tests/built"] {
        package::remove(&source().join(stale))?;
    }
    workspace::run(npm(&["install", "--no-save", "--prefix", "tests"]).arg(tarball))?;
    workspace::run(tool("tsc").args(["--project", "tests"]))
}

fn test() -> Result<()> {
    build_tests()?;
    workspace::run(tool("biome").args(["ci", "--error-on-warnings"]))?;
    // The tests hold the package's output to the program's. Asked for this way, it is the very
    // build that `cargo test --workspace` makes.
    workspace::run(&mut cargo(&[
        "build",
        "--workspace",
        "--bins",
        "--examples",
    ]))?;
    workspace::run(
        npm(&["test"])
            .env("PGNKIT", program("debug")?)
            .env("PGNKIT_PAGE", page()?),
    )
}

fn bench(pgn: &Path) -> Result<()> {
    build_tests()?;
    workspace::run(npm(&["run", "bench", "--"]).arg(pgn))
}
