//! Builds the npm package: the WebAssembly modules, their wrapper, its types and its notices.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::node::{npm, source, tool};
use crate::{
    notices::{self, Build},
    workspace::{cargo, root, run, target},
};

/// Each module's name, its crate and its feature.
const MODULES: [(&str, &str, &str); 4] = [
    ("text", "pgnkit-web", ""),
    ("pictures", "pgnkit-web", "pictures"),
    ("pdf", "pgnkit-web", "pdf"),
    ("unifont", "pgnkit-unifont", ""),
];
const TRIPLE: &str = "wasm32-unknown-unknown";
/// All of the modules together.
pub(super) const BUILD: Build<'_> = Build {
    package: "pgnkit-web",
    features: "pdf,pictures",
    triple: Some(TRIPLE),
};
const PROFILE: [&str; 4] = [
    r#"inherits="release""#,
    r#"panic="abort""#,
    r#"strip="debuginfo""#,
    r#"opt-level="s""#,
];
/// The crates that every move goes through are compiled for speed, and the others for size.
const QUICK: [&str; 5] = [
    "pest",
    "pgnkit-core",
    "pgnkit-json",
    "serde_json",
    "shakmaty",
];

/// Gives the tarball's path.
pub(super) fn build() -> Result<PathBuf> {
    let package = source().join("package");
    for stale in ["wasm", "dist"] {
        remove(&package.join(stale))?;
    }
    for (name, home, features) in MODULES {
        let module = compile(home, features)?;
        let mut bindgen = cargo(&["run", "--quiet", "--package", "xtask"]);
        bindgen
            .args(["--bin", "bindgen", "--features", "bindgen"])
            .arg(module);
        run(bindgen.arg(package.join("wasm")).arg(name))?;
    }
    let games = root().join("crates/pgnkit-json/contract/games.d.ts");
    fs::copy(games, package.join("types/games.d.ts"))?;
    notices::write(&BUILD, &[], &package)?;
    run(tool("tsc").args(["--project", "package"]))?;

    let folder = target()?.join("web");
    fs::create_dir_all(&folder)?;
    let mut pack = npm(&["pack", "--loglevel=warn", "--workspace", "package"]);
    run(pack.arg("--pack-destination").arg(&folder))?;
    Ok(folder.join(concat!("pgnkit-", env!("CARGO_PKG_VERSION"), ".tgz")))
}

/// Removes a folder, if it is there.
pub(super) fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

fn compile(home: &str, features: &str) -> Result<PathBuf> {
    let mut build = cargo(&["rustc", "--package", home, "--lib"]);
    build.args(["--crate-type", "cdylib", "--features", features]);
    build.args(["--target", TRIPLE, "--profile", "wasm"]);
    let quick = QUICK.map(|name| format!("package.{name}.opt-level=3"));
    for setting in PROFILE.into_iter().chain(quick.iter().map(String::as_str)) {
        build.args(["--config", &format!("profile.wasm.{setting}")]);
    }
    if let Some(rustc) = env::var_os("WASM_RUSTC") {
        build.env("RUSTC", rustc);
    }
    run(&mut build).with_context(|| {
        format!("this needs `rustup target add {TRIPLE}`, or a rustc that has it in WASM_RUSTC")
    })?;
    let file = format!("wasm/{}.wasm", home.replace('-', "_"));
    Ok(target()?.join(TRIPLE).join(file))
}
