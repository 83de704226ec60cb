//! How a book's text is shared among columns and pages.

use crate::{assert_has, pages, reader::Page, shuffle};

const BOOK: &str = "--layout book --no-contents";

/// Games of many lengths, with diagrams and notes, whose first words say which game they are in.
fn games() -> String {
    let game = |n: usize| {
        let note = |words: usize| format!("{{{}}}", format!("in{n} ").repeat(words));
        let (long, short) = (note(20 + n * 53 % 400), note(60 + n * 7 % 31));
        format!("[White \"Head{n}\"]\n\n1. a4 {long} a5 $201 {short} 2. h4 $201 {short} h5 *\n\n")
    };
    (0..30).map(game).collect()
}

fn is_text(page: &Page, y: f32) -> bool {
    (50.0..page.size[1] - 55.0).contains(&y)
}

#[test]
fn the_running_head_names_the_game_at_the_top_of_the_page() {
    let pages = pages(&games(), BOOK);
    let mut mixed = 0;
    for page in &pages[1..] {
        let games = page.words.iter().filter(|word| is_text(page, word.y));
        let mut games = games.filter_map(|word| {
            word.text
                .strip_prefix("in")
                .or(word.text.strip_prefix("Head"))
        });
        // A diagram may be the last of the game before.
        if page
            .boards
            .iter()
            .any(|board| page.column(board.x) == 0 && board.top > page.size[1] - 75.0)
        {
            continue;
        }
        let first = games.next().unwrap();
        mixed += usize::from(games.any(|other| other != first));
        let head = page
            .words
            .iter()
            .find(|word| word.y > page.size[1] - 55.0)
            .unwrap();
        assert_eq!(head.text, format!("Head{first}"));
    }
    assert!(mixed > 5);
}

#[test]
fn a_game_that_heads_the_right_column_is_not_the_running_head() {
    let mut seen = 0;
    for words in (1500..1900).step_by(20) {
        let games = format!(
            "[White \"Old\"]\n\n1. e4 {{{}}} *\n\n[White \"New\"]\n\n{}",
            "word ".repeat(words),
            shuffle(300, "")
        );
        let page = pages(&games, &format!("{BOOK} --diagrams none")).remove(1);
        let new = page
            .words
            .iter()
            .find(|word| word.text == "New" && word.is_bold)
            .unwrap();
        seen += usize::from(page.column(new.x) == 1 && new.y > page.size[1] - 85.0);
        assert_has(&page.text(), "Old");
    }
    assert!(seen > 0);
}

#[test]
fn columns_are_filled_and_a_diagram_that_waits_says_its_move() {
    let pages = pages(&games(), BOOK);
    for page in &pages[..pages.len() - 1] {
        for column in 0..2 {
            let words = page.words.iter().map(|word| (word.x, word.y));
            let boards = page
                .boards
                .iter()
                .map(|board| (board.x, board.top - board.size));
            let things = words
                .chain(boards)
                .filter(|&(x, y)| page.column(x) == column && is_text(page, y));
            let foot = things.map(|(_, y)| y).fold(f32::MAX, f32::min);
            assert!(foot < 0.27 * page.size[1], "{foot}");
        }
    }
    let text: String = pages.iter().map(Page::text).collect();
    assert_has(&text, "Position after 1...a5");
    assert_eq!(
        pages.iter().map(|page| page.boards.len()).sum::<usize>(),
        60
    );
}

#[test]
fn spacing_is_the_same_in_every_column() {
    let game = format!(
        "{} *",
        "Nf3 {Out.} Nf6 {Out.} Ng1 {Back.} Ng8 {Back.} ".repeat(40)
    );
    let mut steps = Vec::new();
    for page in pages(&game, BOOK) {
        let notes = page.words.windows(2).filter(|pair| pair[1].text == "Out.");
        steps.extend(notes.map(|pair| ((pair[0].y - pair[1].y) * 10.0).round()));
    }
    assert_eq!(steps, [steps[0]; 80]);
}

#[test]
fn margins_and_page_numbers_are_mirrored() {
    let pages = pages(&games(), BOOK);
    let left = |page: &Page| {
        page.words
            .iter()
            .map(|word| word.x)
            .fold(f32::MAX, f32::min)
    };
    let right =
        |page: &Page| page.size[0] - page.words.iter().map(|word| word.right).fold(0.0, f32::max);
    let [recto, verso] = [&pages[2], &pages[3]];
    assert!(left(recto) > right(recto) + 10.0);
    assert!((left(recto) - right(verso)).abs() < 0.5 && (right(recto) - left(verso)).abs() < 0.5);
    let side = |page: &Page| page.column(page.words.last().unwrap().x);
    assert_eq!([side(recto), side(verso)], [1, 0]);
}

#[test]
fn a_title_heads_a_short_book_and_has_a_page_in_a_long_one() {
    let options = format!("{BOOK} --title Gems --author Anna");
    assert!(
        pages("1. e4 *", &options)[0]
            .text()
            .starts_with("Gems Anna Game 1 1.e4")
    );
    assert_eq!(pages(&games(), &options)[0].text(), "Gems Anna");
}
