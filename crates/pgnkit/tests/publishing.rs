//! Makes web pages, e-books and documents from small games, and reads them back.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{Cursor, Read},
};

use clap::{Args, Command, FromArgMatches};
use pgnkit::{Format, Host, docx::Docx, epub::Epub, html::Html};
use roxmltree::{Document, Node, ParsingOptions};

const HOSTILE: &str = "[White \"Zoë </title><img src=x> & \\\" \u{8}\u{FFFF}\"][Black \"]]>\"][Round \"1\"]
    1. e4! {A start & </script><script>alert(1)</script> \u{1B}.} e5 (1... c5 {Sharper.} 2. Nf3 (2. c3
    d5 3. exd5 (3. e5) Qxd5)) 2. Nf3 {[%cal Yf3e5]} 1-0\n\n";
const PUZZLE: &str = "[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\"] 1. Ra8# 1-0\n\n";
const BOOKS: [(&str, &str); 5] = [
    (HOSTILE, ""),
    (
        HOSTILE,
        "--title <&> --author \" --chapters Round --crosstable --index",
    ),
    (HOSTILE, "--layout repertoire --lang de"),
    (PUZZLE, "--layout puzzles"),
    (PUZZLE, "--layout puzzles --solutions only"),
];

fn convert<F: Format>(pgn: &str, options: &str) -> Result<Vec<u8>, pgnkit::ConvertError> {
    let words = [F::NAME].into_iter().chain(options.split_whitespace());
    let matches = F::Options::augment_args(Command::new("")).get_matches_from(words);
    let options = F::Options::from_arg_matches(&matches).unwrap();
    let (format, mut bytes) = (F::new(options, &Host::default()).unwrap(), Vec::new());
    pgnkit::convert(&format, pgn.as_bytes(), &mut bytes).map(|_| bytes)
}

fn page(pgn: &str, options: &str) -> String {
    String::from_utf8(convert::<Html>(pgn, options).unwrap()).unwrap()
}

/// A zip's members. One that is no text is empty.
fn members<F: Format>(pgn: &str, options: &str) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(convert::<F>(pgn, options).unwrap())).unwrap();
    let count = zip.len();
    let member = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        (name, String::from_utf8(bytes).unwrap_or_default())
    };
    (0..count).map(member).collect()
}

fn xml(text: &str) -> Document<'_> {
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text, options).unwrap()
}

/// The values of an attribute, in whatever namespace.
fn values<'a>(node: Node<'a, '_>, name: &str) -> Vec<&'a str> {
    let attributes = node.descendants().flat_map(|it| it.attributes());
    attributes
        .filter(|it| it.name() == name)
        .map(|it| it.value())
        .collect()
}

fn text_of(node: Node<'_, '_>) -> String {
    node.descendants()
        .filter(Node::is_text)
        .filter_map(|it| it.text())
        .collect()
}

#[test]
fn a_page_keeps_text_as_text_and_its_links_lead_somewhere() {
    for (game, options) in BOOKS {
        let page = page(&game.repeat(5), options);
        assert!(
            !page.contains("<img") && !page.contains("<script>alert") && !page.contains('\u{1B}')
        );
        assert_eq!(page.matches("</title>").count(), 1);
        for link in page.split("href=\"#").skip(1) {
            let id = link.split('"').next().unwrap();
            assert_eq!(page.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
        }
    }
}

#[test]
fn a_page_has_letters_for_its_figurines_and_hides_solutions() {
    let book = page("1. Nf3 $146 {Or Nc3.} *", "");
    for part in [
        ">1.Nf3</b>",
        "<b class=\"notation\">N</b>",
        "<span class=\"sign\">Nc3</span>",
    ] {
        assert!(book.contains(part), "{part}");
    }
    let puzzle = page(PUZZLE, "--layout puzzles");
    let (task, solution) = puzzle.split_once("<details").unwrap();
    assert!(task.contains("Mate in 1") && !task.contains("Ra8") && solution.contains("1.Ra8#"));
    assert!(!page(PUZZLE, "--layout puzzles --solutions none").contains("a1a8"));
}

#[test]
fn a_fragment_is_one_element_that_markdown_leaves_whole() {
    let fragment = page(HOSTILE, "--fragment");
    assert!(fragment.starts_with("<div data-pgnkit>") && fragment.ends_with("</script></div>\n"));
    assert!(!fragment.contains("\n\n") && !fragment.contains("<body"));
}

#[test]
fn a_page_too_long_to_hold_is_written_whole() {
    let page = page(
        &format!("1. e4 {{{}}} *\n\n", "word ".repeat(100_000)).repeat(10),
        "",
    );
    let count = |part| page.matches(part).count();
    assert_eq!(
        (count("<!DOCTYPE"), count("<article"), count("<nav")),
        (1, 10, 1)
    );
}

#[test]
fn an_e_book_lists_all_its_files_and_its_links_lead_somewhere() {
    for (game, options) in BOOKS {
        let files = members::<Epub>(&game.repeat(5), options);
        let manifest = xml(&files["EPUB/package.opf"]);
        let mut listed = BTreeSet::from_iter(values(manifest.root(), "href"));
        listed.insert("package.opf");
        assert!(
            files
                .keys()
                .filter_map(|name| name.strip_prefix("EPUB/"))
                .eq(listed)
        );
        for (_, text) in files.iter().filter(|(name, _)| name.ends_with(".xhtml")) {
            let page = xml(text);
            for address in [values(page.root(), "href"), values(page.root(), "src")].concat() {
                let (file, id) = address.split_once('#').unwrap_or((address, ""));
                let target = &files[&format!("EPUB/{file}")];
                assert!(id.is_empty() || values(xml(target).root(), "id").contains(&id));
            }
        }
    }
}

#[test]
fn an_e_book_has_a_file_for_each_chapter_and_describes_its_diagrams() {
    let round = |number| format!("[Round \"{number}\"]{PUZZLE}");
    let files = members::<Epub>(&[round(1), round(1), round(2)].concat(), "--chapters Round");
    let chapters = Vec::from_iter(files.values().filter(|text| text.contains("<h1>Round")));
    assert_eq!(
        Vec::from_iter(chapters.iter().map(|it| it.matches("<h2>").count())),
        [2, 1]
    );
    assert_eq!(
        values(xml(chapters[0]).root(), "alt")[0],
        "White to move. White: Kg1, Ra1, f2, g2, h2. Black: Kg8, f7, g7, h7."
    );
}

#[test]
fn a_document_defines_every_style_picture_and_bookmark_that_it_uses() {
    for (game, options) in BOOKS {
        let files = members::<Docx>(&game.repeat(5), options);
        files
            .values()
            .filter(|text| !text.is_empty())
            .for_each(|text| _ = xml(text));
        let [document, styles, related] = ["document.xml", "styles.xml", "_rels/document.xml.rels"]
            .map(|name| xml(&files[&format!("word/{name}")]));
        let is_style = |node: &Node<'_, '_>| node.tag_name().name().ends_with("Style");
        let used = document
            .descendants()
            .filter(is_style)
            .flat_map(|it| values(it, "val"));
        for (used, defined) in [
            (used.collect(), values(styles.root(), "styleId")),
            (
                values(document.root(), "embed"),
                values(related.root(), "Id"),
            ),
            (
                values(document.root(), "anchor"),
                values(document.root(), "name"),
            ),
        ] {
            used.iter()
                .for_each(|it| assert!(defined.contains(it), "{it}"));
        }
        for target in values(related.root(), "Target") {
            assert!(files.contains_key(&format!("word/{target}")), "{target}");
        }
    }
}

#[test]
fn a_document_gives_each_kind_of_paragraph_its_style() {
    let files = members::<Docx>(HOSTILE, "");
    let document = xml(&files["word/document.xml"]);
    let paragraphs = document
        .descendants()
        .filter(|it| it.tag_name().name() == "p");
    let styled =
        Vec::from_iter(paragraphs.map(|it| format!("{} {}", values(it, "val")[0], text_of(it))));
    assert!(styled[0].starts_with("Heading1 Zoë </title><img src=x> & \""));
    assert_eq!(
        styled[4..],
        [
            "MainLine 1...e5",
            "Variation1 1...c5 Sharper. 2.Nf3",
            "Variation2 2.c3 d5 3.exd5 (3.e5) 3...Qxd5",
            "MainLine 2.Nf3\u{A0}1–0",
            "Diagram ",
        ]
    );
}

#[test]
fn more_games_than_a_reader_can_open_are_refused() {
    let error = convert::<Docx>(&"1. e4 *\n\n".repeat(20_001), "--diagrams none").unwrap_err();
    assert!(
        error.to_string().contains("at most 20,000 games"),
        "{error}"
    );
}

#[test]
fn a_game_with_too_many_diagrams_is_left_out_and_the_others_are_kept() {
    let endless = "Nf3 {[#]} Nf6 {[#]} Ng1 {[#]} Ng8 {[#]} ".repeat(1251);
    let files = members::<Epub>(
        &format!("{endless}*\n\n[Event \"Next\"]{PUZZLE}"),
        "--diagrams marked",
    );
    assert_eq!(
        files.keys().filter(|name| name.ends_with(".png")).count(),
        1
    );
}
