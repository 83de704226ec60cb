//! What goes with every build that is handed on: the licence, the notices of all the code, art and
//! fonts in it, and pgnkit's source.

use std::{
    collections::HashMap,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::workspace::{cargo, output, root, run};

const SOURCE: &str = "source.tar.gz";
const SOURCE_PARTS: &str = ".cargo .ci CHANGELOG.md Cargo.lock Cargo.toml LICENSE README.md \
    crates docs testdata xtask";
/// What builds leave among the sources.
const BUILT: &str = "*.tar.gz __pycache__ artifacts corpus node_modules package/LICENSE \
    package/NOTICE.txt package/dist package/wasm target tests/built viewer/built";

/// Words that the name of a licence or a notice has.
const NOTICE_WORDS: [&str; 4] = ["copying", "copyright", "licen", "notice"];
/// Folders of a crate whose contents are in no build.
const UNUSED: [&str; 5] = ["benches", "examples", "node_modules", "package", "tests"];

/// A build of one of the workspace's packages.
pub(crate) struct Build<'a> {
    pub(crate) package: &'a str,
    /// Beside its default ones.
    pub(crate) features: &'a str,
    /// `None` for this machine.
    pub(crate) triple: Option<&'a str>,
}

/// Something in a build that is no crate.
pub(crate) struct Bundled {
    pub(crate) title: String,
    pub(crate) folder: PathBuf,
}

/// Writes `LICENSE`, `NOTICE.txt` and `source.tar.gz` into a folder.
pub(crate) fn write(build: &Build<'_>, bundled: &[Bundled], folder: &Path) -> Result<()> {
    fs::copy(root().join("LICENSE"), folder.join("LICENSE"))?;
    fs::write(folder.join("NOTICE.txt"), gather(build, bundled)?)?;
    let mut tar = Command::new("tar");
    tar.current_dir(root()).arg("-czf").arg(folder.join(SOURCE));
    tar.args(BUILT.split(' ').map(|built| format!("--exclude={built}")));
    run(tar.args(SOURCE_PARTS.split(' ')))
}

fn gather(build: &Build<'_>, bundled: &[Bundled]) -> Result<String> {
    let preface = format!(
        "pgnkit {} is free software under the GNU General Public License, version 3 or later, which\n\
         is in the file LICENSE. Its source is in {SOURCE}, beside this file.\n\n\
         It holds the works below, each with its licence and the address of its source. It also holds\n\
         Rust's standard library, copyright The Rust Project Contributors, under the MIT licence or the\n\
         Apache License 2.0, whose source is at https://github.com/rust-lang/rust.\n",
        env!("CARGO_PKG_VERSION")
    );
    let mut notices = Notices {
        text: preface,
        given: HashMap::new(),
    };
    let crates = linked(build)?;
    for package in &crates {
        let mut files = files_of(package)?;
        // pgnkit's own crates need a word only for what they bring from others.
        if package["source"].is_null() {
            files.retain(|file| !file.ends_with("LICENSE"));
            if !files.is_empty() {
                notices.add(&format!("in {}", text(package, "name")), &files)?;
            }
            continue;
        }
        // Of two crates from one repository, sometimes only one ships the licence.
        let is_kin = |other: &&Value| {
            other["repository"].is_string() && other["repository"] == package["repository"]
        };
        for other in crates.iter().filter(is_kin) {
            if files.is_empty() {
                files = files_of(other)?;
            }
        }
        notices.add(&title(package), &files)?;
    }
    for Bundled { title, folder } in bundled {
        notices.add(title, &notice_files(folder)?)?;
    }
    Ok(notices.text)
}

/// Cargo's description of each crate whose code is in the build.
fn linked(build: &Build<'_>) -> Result<Vec<Value>> {
    let mut tree = cargo(&[
        "tree",
        "--locked",
        "--package",
        build.package,
        "--prefix",
        "none",
    ]);
    tree.args([
        "--features",
        build.features,
        "--edges",
        "normal,no-proc-macro",
    ]);
    tree.args(build.triple.map(|triple| format!("--target={triple}")));
    let tree = output(&mut tree)?;
    let metadata = output(&mut cargo(&[
        "metadata",
        "--format-version=1",
        "--all-features",
    ]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let is_linked = |package: &&Value| {
        let id = format!("{} v{}", text(package, "name"), text(package, "version"));
        tree.lines()
            .any(|line| line.split(" (").next() == Some(&id))
    };
    let packages = metadata["packages"].as_array().context("no packages")?;
    Ok(packages.iter().filter(is_linked).cloned().collect())
}

fn text<'a>(package: &'a Value, field: &str) -> &'a str {
    package[field].as_str().unwrap_or_default()
}

fn title(package: &Value) -> String {
    let [name, version, licence] = ["name", "version", "license"].map(|field| text(package, field));
    let authors = package["authors"].as_array().into_iter().flatten();
    let authors = authors
        .filter_map(Value::as_str)
        .map(|author| format!("\nBy: {author}"));
    format!(
        "{name} {version}\nLicence: {licence}{}\nSource: https://crates.io/crates/{name}/{version}",
        String::from_iter(authors)
    )
}

fn files_of(package: &Value) -> Result<Vec<PathBuf>> {
    notice_files(&Path::new(text(package, "manifest_path")).with_file_name(""))
}

/// At any depth, since C code, fonts and tables bring licences of their own.
fn notice_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.file_type()?.is_dir() {
            if !UNUSED.contains(&&*name) {
                files.extend(notice_files(&entry.path())?);
            }
        } else if NOTICE_WORDS.iter().any(|word| name.contains(word)) && !name.ends_with(".rs") {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

struct Notices {
    text: String,
    /// The words of each text that has been given, and the work that it stands under.
    given: HashMap<String, String>,
}

impl Notices {
    fn add(&mut self, title: &str, files: &[PathBuf]) -> Result<()> {
        write!(self.text, "\n======== {title}\n")?;
        for file in files {
            let name = file.file_name().unwrap_or_default().display();
            let notice = String::from_utf8_lossy(&fs::read(file)?).into_owned();
            let words = Vec::from_iter(notice.split_whitespace()).join(" ");
            if let Some(work) = self.given.get(&words) {
                write!(
                    self.text,
                    "\n-------- {name}: the same text as under {work}\n"
                )?;
            } else {
                write!(self.text, "\n-------- {name}\n\n{}\n", notice.trim_end())?;
                let work = title.lines().next().unwrap_or_default();
                self.given.insert(words, work.to_owned());
            }
        }
        Ok(())
    }
}

#[test]
fn the_programs_notices_cover_its_c_code_and_its_art() {
    let program = Build {
        package: "pgnkit",
        features: "",
        triple: None,
    };
    let notices = gather(&program, &[]).unwrap();
    for owner in [
        "Daan Leijen",
        "Meta Platforms",
        "Julian R Seward",
        "Bitstream",
        "Burnett",
    ] {
        assert!(notices.contains(owner), "{owner}");
    }
    assert!(!notices.contains("======== clap_derive"));
}

#[test]
fn the_source_that_goes_with_a_build_has_the_workspace_and_nothing_built() {
    let folder = crate::workspace::target().unwrap().join("notices-test");
    fs::create_dir_all(&folder).unwrap();
    let modules = Build {
        package: "pgnkit-web",
        features: "pdf,pictures",
        triple: Some("wasm32-unknown-unknown"),
    };
    write(&modules, &[], &folder).unwrap();
    let notices = fs::read_to_string(folder.join("NOTICE.txt")).unwrap();
    assert!(notices.contains("======== wasm-bindgen") && !notices.contains("mimalloc"));
    let listing = output(Command::new("tar").arg("-tzf").arg(folder.join(SOURCE))).unwrap();
    for source in ["Cargo.lock", "xtask/src/dist.rs", "package/src/index.ts"] {
        assert!(listing.contains(source), "{source}");
    }
    assert!(!listing.contains("node_modules") && !listing.contains(".wasm"));
}
