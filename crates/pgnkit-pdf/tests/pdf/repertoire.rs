//! Repertoires.

use lopdf::Document;

use crate::{assert_has, convert, link_targets, pages, text};

const REPERTOIRE: &str = "--layout repertoire";
const TREE: &str =
    "1. e4 c5 2. Nf3 (2. c3 {Solid.} Nf6 (2... d5 3. exd5 Qxd5) 3. e5 Nd5) (2. b4 cxb4)
    2... d6 3. d4 (3. Bb5+ Bd7 4. Bxd7+ Qxd7 (4... Nxd7 5. O-O Ngf6) 5. c4) 3... cxd4 *";

#[test]
fn branches_are_listed_where_they_part_and_headed_by_their_moves() {
    let text = text(TREE, &format!("{REPERTOIRE} --no-contents"));
    for part in [
        "1.e4 c5 2.b4 cxb4 A) 2.c3 B) 2.Nf3",
        "A) 2.c3 1.e4 c5 2.c3 Solid. A1) 2...d5 A2) 2...Nf6",
        "A1) 2...d5 1.e4 c5 2.c3 d5 3.exd5 Qxd5",
        "B1a) 4...Nxd7 1.e4 c5 2.Nf3 d6 3.Bb5+ Bd7 4.Bxd7+ Nxd7 5.O-O Ngf6",
        "B2) 3.d4 1.e4 c5 2.Nf3 d6 3.d4 3...cxd4",
    ] {
        assert_has(&text, part);
    }
}

#[test]
fn each_branch_has_a_diagram_a_bookmark_and_a_link_from_its_fork() {
    let (tree, options) = (
        TREE.to_owned() + "\n\n" + TREE,
        format!("{REPERTOIRE} --no-contents"),
    );
    let pages = pages(&tree, &options);
    assert_eq!(
        pages.iter().map(|page| page.boards.len()).sum::<usize>(),
        18
    );
    let document = Document::load_mem(&convert(TREE, &options).0).unwrap();
    let outline = document.get_toc().unwrap().toc;
    let labels = outline[1..]
        .iter()
        .map(|it| (it.title.split(')').next().unwrap(), it.level));
    assert!(labels.eq([
        ("A", 2),
        ("A1", 3),
        ("A2", 3),
        ("B", 2),
        ("B1", 3),
        ("B1a", 4),
        ("B1b", 4),
        ("B2", 3)
    ]));

    // The second game's last fork leads to the last of its branches but one.
    let targets = link_targets(&Document::load_mem(&convert(&tree, &options).0).unwrap());
    let page = pages
        .iter()
        .rposition(|page| page.text().contains("B1b) 4...Qxd7 1.e4"));
    assert_eq!((targets.len(), targets[15]), (16, page.unwrap() + 1));
}

#[test]
fn alternatives_to_a_variations_first_move_are_its_equals() {
    let game = "1. e4 (1. d4 (1. c4 e5 2. g3) (1. f4) 1... d5 2. c4) 1... e5 *";
    assert_has(&text(game, REPERTOIRE), "1.f4 A) 1.d4 B) 1.c4 C) 1.e4");
}

#[test]
fn no_move_is_lost_however_many_forks_there_are() {
    let game = "Nf3 (Nc3 a6 a3) Nf6 Ng1 Ng8 ".repeat(40) + "*";
    let pages = pages(
        &game,
        &format!("{REPERTOIRE} --diagrams none --no-contents"),
    );
    let words = pages.iter().flat_map(|page| &page.words);
    assert_eq!(
        words
            .filter(|word| word.text.ends_with(".a3") && !word.is_italic)
            .count(),
        40
    );
}
