//! Books.

use lopdf::Document;

use crate::{ENDGAME, assert_has, convert, link_targets, pages, shuffle, text};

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
    let numbered = page
        .words
        .iter()
        .filter(|word| word.text.ends_with("...O-O-O"));
    assert_eq!(numbered.count(), 199);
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
    assert_eq!(stamps("--diagrams every:20"), [4, 4, 4, 5, 5]);
    assert_eq!(stamps("--diagrams marked,final"), [4, 4, 4, 5, 5, 4]);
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
    let last = pages[0].word("P60");
    assert_eq!(pages[0].line_of(last), format!("60 P60 ½–½ {}", starts[59]));

    let document = Document::load_mem(&convert(&games, BOOK).0).unwrap();
    let bookmarks = document.get_toc().unwrap().toc;
    assert_eq!(
        bookmarks[1..]
            .iter()
            .map(|bookmark| bookmark.page)
            .collect::<Vec<_>>(),
        starts
    );
    assert_eq!(link_targets(&document), starts);
}

#[test]
fn a_comment_stays_after_the_variation_that_it_follows() {
    let game = "1. e4 {Alpha.} (1. d4 {Beta.}) {Gamma.} (1. c4) 1... e5 *";
    assert_has(
        &text(game, BOOK),
        "1.e4 Alpha. 1.d4 Beta. Gamma. 1.c4 1...e5",
    );
}

#[test]
fn a_diagram_stands_where_its_mark_does() {
    let page = &pages("1. e4 {Above. [#] Below.} e5 *", BOOK)[0];
    let [board] = &page.boards[..] else {
        panic!("not one board")
    };
    assert!(page.word("Above.").y > board.top && page.word("Below.").y < board.top);
}

#[test]
fn a_game_with_no_marks_shows_its_turning_points_or_else_its_end() {
    // The move that comes after each diagram.
    let next_moves = |game: &str| -> Vec<String> {
        let page = &pages(game, BOOK)[0];
        let next = |board: &crate::reader::Board| {
            let mut words = page
                .words
                .iter()
                .filter(|word| word.is_bold && page.column(word.x) == page.column(board.x));
            words
                .find(|word| word.y < board.top)
                .map_or("none".into(), |word| word.text.clone())
        };
        page.boards.iter().map(next).collect()
    };
    let quiet = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    assert_eq!(next_moves(&format!("{quiet} *")), ["none"]);
    assert_eq!(
        next_moves(&format!("{quiet} e4! e5!! {quiet} *")),
        ["5...e5!!"]
    );
    assert_eq!(
        next_moves(&format!("{quiet} e4 {{[%eval 0.2]}} e5 {{[%eval 2.9]}} *")),
        ["5...e5"]
    );
    assert_eq!(next_moves(&format!("{quiet} {{[#]}} e4 e5!! *")), ["5.e4"]);
    let many = format!("{} *", format!("{quiet}! ").repeat(6));
    assert_eq!(
        pages(&many, BOOK)
            .iter()
            .map(|page| page.boards.len())
            .sum::<usize>(),
        3
    );
}

#[test]
fn a_heading_keeps_each_name_whole_beside_its_rating_and_says_the_year_once() {
    let tags = r#"[White "Duke of Brunswick and Isouard de Vauvenargues"] [WhiteElo "2100"]
[Black "Ben"] [BlackTitle "FM"] [BlackElo "2310"] [Event "Leipzig 2002"] [Date "2002.??.??"]"#;
    let page = &pages(&format!("{tags}\n\n*"), BOOK)[0];
    assert!(
        page.line_of(page.word("Duke"))
            .ends_with("Vauvenargues 2100")
    );
    assert_eq!(page.line_of(page.word("Ben")), "Ben FM 2310");
    assert_eq!(page.line_of(page.word("Leipzig")), "Leipzig 2002");
}

#[test]
fn contents_tell_apart_chapters_that_begin_alike() {
    let start = "Queen against a pawn on the seventh rank";
    let long = "with the defending king on the long side and help from the short side ".repeat(2);
    let games: String = (0..6)
        .map(|n| format!("[Event \"Study: {start}: {long} end{n}\"]\n\n1. e4 *\n\n"))
        .collect();
    let contents = pages(&games, BOOK)[0].text();
    assert_eq!(contents.matches(start).count(), 1);
    (0..6).for_each(|n| assert_has(&contents, &format!("end{n}")));
    assert!(!text(&games, "--layout book --no-contents").contains("Contents"));
}
