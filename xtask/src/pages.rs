//! Remakes the manual's pictures of PDF pages. It needs poppler's `pdftoppm`.

use std::{fs, process::Command};

use anyhow::Result;

use crate::workspace::{self, build_pgnkit, root, target};

/// Each picture's name, and what follows `pgnkit pdf`.
const PAGES: [(&str, &str); 6] = [
    ("sheet", "testdata/opera.pgn"),
    (
        "blank",
        "testdata/club.pgn --blank --two-up --copies 2 --lang de --title Schachfreunde",
    ),
    (
        "book",
        "testdata/annotated.pgn testdata/club.pgn --layout book --paper a5 --game 1-4",
    ),
    ("review", "testdata/reviewed.pgn --layout review"),
    ("puzzles", "testdata/puzzles.pgn --layout puzzles"),
    (
        "repertoire",
        "testdata/repertoire.pgn --layout repertoire --paper a5 --no-contents",
    ),
];

/// Writes the first page of each PDF to `docs/images/pdf`.
pub(crate) fn run() -> Result<()> {
    let (pgnkit, pdf) = (build_pgnkit()?, target()?.join("page.pdf"));
    let folder = root().join("docs/images/pdf");
    fs::create_dir_all(&folder)?;
    for (name, arguments) in PAGES {
        let mut print = Command::new(&pgnkit);
        print
            .current_dir(root())
            .arg("pdf")
            .args(arguments.split(' '));
        workspace::run(print.arg("-o").arg(&pdf))?;

        let mut draw = Command::new("pdftoppm");
        draw.args([
            "-png",
            "-singlefile",
            "-scale-to",
            "1000",
            "-thinlinemode",
            "shape",
        ]);
        workspace::run(draw.arg(&pdf).arg(folder.join(name)))?;
    }
    Ok(())
}
