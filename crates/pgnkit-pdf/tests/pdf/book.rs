//! Books.

use lopdf::Document;

use crate::{ENDGAME, assert_has, convert, pages, shuffle, text};

const BOOK: &str = "--layout book";

#[test]
fn the_main_line_is_bold_and_numbered_again_after_a_note() {
    let game = "1. e4 {Best by test.} e5 2. Nf3 (2. f4 {Bold.} exf4) Nc6 1-0";
    let page = &pages(game, BOOK)[0];
    assert_has(
        &page.text(),
        "1.e4 Best by test. 1...e5 2.Nf3 2.f4 Bold. 2...exf4 2...Nc6 1–0",
    );
    assert_eq!(
        ["1.e4", "Best", "2.f4", "2...Nc6"].map(|word| page.word(word).is_bold),
        [true, false, false, true]
    );
}

#[test]
fn long_variations_are_indented_and_short_ones_within_them_bracketed() {
    let page = &pages(
        "1. e4 (1. d4 d5 (1... Nf6 2. c4 (2. Bg5) e6) 2. c4) e5 *",
        BOOK,
    )[0];
    assert_has(
        &page.text(),
        "1.e4 1.d4 d5 1...Nf6 2.c4 (2.Bg5) 2...e6 2.c4 1...e5",
    );
    assert!(
        ["1.e4", "1.d4", "1...Nf6"]
            .map(|word| page.word(word).x)
            .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn the_deepest_variations_stay_in_their_column() {
    let game = format!(
        "1. e4 (1. d4 d5 {}{} *",
        "(1... Nf6 ".repeat(255),
        ")".repeat(256)
    );
    assert_eq!(text(&game, BOOK).matches("1...Nf6").count(), 255);
}

#[test]
fn figurines_are_drawn_by_default_but_copy_as_letters() {
    let has_figurines = |options| {
        let document = Document::load_mem(&convert("1. Nf3 *", options).0).unwrap();
        let fonts = document.get_page_fonts(document.page_iter().next().unwrap());
        format!("{fonts:?}").contains("ChessSymbols")
    };
    assert!(has_figurines(BOOK) && !has_figurines("--layout book --notation san"));
    assert_has(&text("1. Nf3 *", BOOK), "1.Nf3");
}

#[test]
fn nags_are_printed_as_their_signs() {
    let text = text(
        "1. e4 $1 $14 $146 e5 $2 $5 $19 2. Nf3 $142 $0 Nc6 $77 *",
        "--layout book --notation figurine",
    );
    assert_has(&text, "1.e4! ⩲ N e5? !? −+ ⌓ 2.♘f3 ♘c6 $77");
}

#[test]
fn comments_keep_their_paragraphs_and_lose_their_commands() {
    let page = &pages(
        "1. e4 {One\ntwo. [%clk 0:01:00] [%evp 1,2]\n\nThree:\n1) four [#]} *",
        BOOK,
    )[0];
    assert_has(&page.text(), "1.e4 One two. Three: 1) four");
    let [one, two, three, four] = ["One", "two.", "Three:", "four"].map(|word| page.word(word).y);
    assert!(one == two && two > three && three > four);
}

#[test]
fn a_move_in_a_comment_is_not_parted_from_its_number() {
    let comment: String = (1..200)
        .map(|n| format!("{} {n}... O-O-O ", "x".repeat(n % 7)))
        .collect();
    let page = &pages(&format!("1. e4 {{{comment}}} *"), BOOK)[0];
    let numbered: Vec<_> = page
        .words
        .windows(2)
        .filter(|pair| pair[0].text.ends_with("..."))
        .collect();
    assert_eq!(numbered.len(), 199);
    assert!(
        numbered
            .iter()
            .all(|pair| pair[0].y == pair[1].y && pair[1].text == "O-O-O")
    );
}

#[test]
fn diagrams_are_where_the_option_says() {
    let game = format!(
        "{ENDGAME}39... Kd7 {{[#]}} 40. e4 $201 Ke6 {{[%cal Ga1a6]}} (40... Kc6 {{[%csl Rc6]}}) 41. Ra5 *"
    );
    let stamps = |option: &str| -> Vec<usize> {
        let pages = pages(&game, &format!("{BOOK} {option}"));
        pages
            .iter()
            .flat_map(|page| &page.boards)
            .map(|board| board.stamps.len())
            .collect()
    };
    assert_eq!(stamps(""), [4, 4, 4, 5, 5]);
    assert_eq!(stamps("--diagrams final"), [4, 4]);
    assert_eq!(stamps("--diagrams every:20"), [4, 5]);
    assert_eq!(stamps("--diagrams none"), [0; 0]);
}

#[test]
fn headings_and_diagrams_stay_with_their_text() {
    let game = |n: usize| {
        let filler = "Words and more words. ".repeat(n * 7 % 31);
        format!("[White \"Head{n}\"]\n\n1. a4 {{{filler}}} a5 2. h4 {{[#] Below.}} *\n\n")
    };
    let games: String = (0..40).map(game).collect();
    for page in pages(&games, BOOK)
        .iter()
        .skip_while(|page| page.boards.is_empty())
    {
        for column in 0..2 {
            let count = |wanted: &dyn Fn(&str) -> bool| {
                let words = page
                    .words
                    .iter()
                    .filter(|word| page.column(word.x) == column && word.size > 9.0);
                words.filter(|word| wanted(&word.text)).count()
            };
            let boards = page
                .boards
                .iter()
                .filter(|board| page.column(board.x) == column)
                .count();
            assert_eq!(
                count(&|word| word.starts_with("Head")),
                count(&|word| word == "1.a4")
            );
            assert_eq!(
                [
                    count(&|word| word == "2.h4"),
                    count(&|word| word == "Below.")
                ],
                [boards; 2]
            );
        }
    }
}

#[test]
fn a_study_is_headed_by_its_chapter() {
    for tags in [
        "[Event \"Rooks: The bridge\"]",
        "[Event \"Rooks: The bridge\"] [StudyName \"Rooks\"] [ChapterName \"The bridge\"]",
    ] {
        let page = &pages(&format!("{tags}\n\n1. e4 *"), BOOK)[0];
        assert!(page.text().starts_with("The bridge Rooks 1.e4") && page.word("bridge").is_bold);
    }
}

#[test]
fn contents_links_and_bookmarks_lead_to_each_games_page() {
    let games: String = (1..=60)
        .map(|n| format!("[White \"P{n}\"]\n\n{}", shuffle(40, "")))
        .collect();
    let pages = pages(&games, BOOK);
    let headed = |n| {
        pages.iter().position(|page| {
            page.words
                .iter()
                .any(|word| word.is_bold && word.text == format!("P{n}"))
        })
    };
    let starts: Vec<usize> = (1..=60).map(|n| headed(n).unwrap() + 1).collect();
    assert_has(&pages[1].text(), &format!("60 P60 ½–½ {}", starts[59]));

    let document = Document::load_mem(&convert(&games, BOOK).0).unwrap();
    let bookmarks = document.get_toc().unwrap().toc;
    assert_eq!(
        bookmarks[1..]
            .iter()
            .map(|bookmark| bookmark.page)
            .collect::<Vec<_>>(),
        starts
    );
    let ids: Vec<_> = document.page_iter().collect();
    let links = ids.iter().flat_map(|&id| {
        document
            .get_dictionary(id)
            .unwrap()
            .get(b"Annots")
            .unwrap()
            .as_array()
            .unwrap()
    });
    let targets = links.map(|link| {
        let action = link
            .as_dict()
            .unwrap()
            .get(b"A")
            .unwrap()
            .as_dict()
            .unwrap();
        let target = action.get(b"D").unwrap().as_array().unwrap()[0]
            .as_reference()
            .unwrap();
        ids.iter().position(|&id| id == target).unwrap() + 1
    });
    assert_eq!(targets.collect::<Vec<_>>(), starts);
}
