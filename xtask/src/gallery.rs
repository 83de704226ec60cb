//! Remakes the pictures of `docs/pictures.md`, and the README's animation.

use std::{fs, process::Command};

use anyhow::Result;

use crate::workspace::{self, build_pgnkit, root};

const THEMES: [&str; 6] = ["brown", "blue", "green", "purple", "grey", "print"];

/// Each picture's name in `docs/images/`, and the command line that draws it, where `_` stands
/// for a space within a value.
const PICTURES: &[(&str, &str)] = &[
    ("opera.gif", "gif testdata/opera.pgn --size 480"),
    (
        "gallery/analysed.gif",
        "gif testdata/annotated.pgn --size 504",
    ),
    (
        "gallery/slide.gif",
        "gif testdata/opera.pgn --ply last-5.. --slide --size 360",
    ),
    (
        "gallery/upright.gif",
        "gif testdata/annotated.pgn --canvas 540x960 --comments --title Légal's_mate",
    ),
    (
        "gallery/square.png",
        "image testdata/annotated.pgn --move 5w --canvas 720x720 --comments --title Légal's_mate \
         --theme green --bars light",
    ),
    (
        "gallery/wide.png",
        "image testdata/annotated.pgn --move 4b --canvas 1024x576 --comments --title Légal's_mate \
         --theme blue",
    ),
    (
        "gallery/graph.png",
        "image testdata/reviewed.pgn --move 20b --canvas 1024x576 --graph",
    ),
    (
        "gallery/comments.png",
        "image testdata/annotated.pgn --move 3w --size 360 --comments",
    ),
    (
        "gallery/typed.png",
        "image --fen r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR_w_KQkq_-_4_4 \
         --arrow h5f7 --mark Rf7 --size 360",
    ),
    (
        "gallery/arrows.png",
        "image testdata/annotated.pgn --move 5w --size 360",
    ),
    (
        "gallery/crazyhouse.png",
        "image testdata/reference/crazyhouse.pgn --size 360",
    ),
    (
        "gallery/custom.png",
        "image testdata/opera.pgn --no-names --size 240 --theme f7e4e0,cf8f96",
    ),
    (
        "gallery/noto.png",
        "image testdata/opera.pgn --ply 1 --no-names --size 360 --pieces noto",
    ),
    (
        "gallery/cburnett.png",
        "image testdata/opera.pgn --ply 1 --no-names --size 360",
    ),
    (
        "gallery/diagram.svg",
        "image testdata/opera.pgn --move 16w --side black --size 360",
    ),
];

pub(crate) fn run() -> Result<()> {
    let pgnkit = build_pgnkit()?;
    let images = root().join("docs/images");
    fs::create_dir_all(images.join("gallery"))?;
    let draw = |name: &str, line: &str| {
        let mut command = Command::new(&pgnkit);
        command
            .args(line.split(' ').map(|word| word.replace('_', " ")))
            .arg("-o")
            .arg(images.join(name));
        workspace::run(command.current_dir(root()))
    };
    for (name, line) in PICTURES {
        draw(name, line)?;
    }
    for theme in THEMES {
        let line = format!("image testdata/opera.pgn --no-names --size 240 --theme {theme}");
        draw(&format!("gallery/{theme}.png"), &line)?;
    }
    Ok(())
}
