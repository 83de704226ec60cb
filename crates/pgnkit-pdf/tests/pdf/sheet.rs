//! Score sheets.

use pgnkit_core::{Converter, Host};

use crate::{ENDGAME, assert_has, convert, converter, pages, reader, shuffle, text};

const TAGS: &str = r#"[Event "Club cup"] [Site "Brno"] [Date "2024.05.11"] [Round "3"] [Board "12"]
[White "Anna,K"] [WhiteTitle "FM"] [WhiteElo "2310"] [Black "Ben"] [BlackElo "1720"]
[TimeControl "40/5400+30:1800+30"] [ECO "C20"] [Opening "Open game"]

"#;

#[test]
fn the_form_has_the_tags_the_result_and_three_signatures() {
    let text = text(&format!("{TAGS}1. e4 e5 1-0"), "");
    assert_has(
        &text,
        "Club cup 3 12 Brno 11 May 2024 C20 Open game 40 moves in 90 min + 30 s, 30 min + 30 s",
    );
    assert_has(&text, "FM Anna, K 2310 Ben 1720");
    assert_has(
        &text,
        "White’s signature Black’s signature Arbiter’s signature 1–0",
    );
}

#[test]
fn dates_and_time_controls_are_put_in_words_only_when_their_meaning_is_sure() {
    for (tag, printed) in [
        ("Date \"1924.??.??\"", "Rating 1924 "),
        ("Date \"1924.03.??\"", "Rating March 1924 "),
        ("Date \"2012.16.6\"", "Rating 2012.16.6 "),
        ("TimeControl \"60+0\"", "Rating 1 min "),
        ("TimeControl \"90+30\"", "Rating 90+30 "),
        ("TimeControl \"1/259200\"", "Rating 3 days a move "),
    ] {
        assert_has(&text(&format!("[{tag}]\n\n*"), ""), printed);
    }
}

#[test]
fn a_row_holds_its_number_both_moves_and_their_clocks() {
    let page = &pages(
        "1. e4 {[%clk 1:30:00]} e5?! {[%clk 0:04:07.5]} 2. Nf3 *",
        "--diagrams none",
    )[0];
    let row = ["1", "e4", "1:30:00", "e5", "4:07"].map(|word| page.word(word));
    assert!(row.is_sorted_by(|left, right| left.y == right.y && left.right < right.x));
    assert!(page.word("Nf3").x == page.word("e4").x && page.word("Nf3").y == page.word("2").y);
    assert!(page.word("40").is_bold && !page.word("41").is_bold);
}

#[test]
fn a_game_from_a_fen_starts_at_its_own_move_and_shows_both_positions() {
    let page = &pages(&format!("{ENDGAME}39... Kd7 40. e4 *"), "")[0];
    assert_eq!(page.word("39").y, page.word("…").y);
    assert_eq!(page.word("39").y, page.word("Kd7").y);
    assert_eq!(page.word("40").y, page.word("e4").y);
    let mut stamps: Vec<_> = page
        .boards
        .iter()
        .map(|board| board.stamps.clone())
        .collect();
    stamps.iter_mut().for_each(|cells| cells.sort());
    assert_eq!(
        stamps,
        [
            [[0, 7], [4, 0], [4, 6], [4, 7]],
            [[0, 7], [3, 1], [4, 4], [4, 7]]
        ]
    );
}

#[test]
fn a_long_game_goes_on_under_the_same_heading_on_every_paper() {
    for (paper, size) in [
        ("a4", [595, 842]),
        ("letter", [612, 792]),
        ("a5", [420, 595]),
        ("half-letter", [396, 612]),
    ] {
        let game = format!("{TAGS}{}", shuffle(150, "{[%clk 1:59:59]}"));
        let [first, .., last] = &pages(&game, &format!("--paper {paper} --notation long"))[..]
        else {
            panic!("only one sheet")
        };
        assert_eq!(first.size.map(|length| length.round() as u32), size);
        assert_has(&first.text(), "Continued on sheet 2");
        assert_has(&last.text(), "Ben 1720 Sheet");
        assert_has(&last.text(), "148 149 150");
        assert_has(&last.text(), "Final position after 150...Nf6-g8");
        assert_eq!([first, last].map(|page| page.boards.len()), [0, 1]);
    }
    assert_eq!(
        [90, 92].map(|moves| pages(&shuffle(moves, ""), "").len()),
        [1, 2]
    );
}

#[test]
fn more_diagrams_than_the_foot_holds_get_a_page() {
    let pages = pages(&shuffle(30, ""), "--diagrams every:10 --flip");
    assert_eq!(
        pages
            .iter()
            .map(|page| page.boards.len())
            .collect::<Vec<_>>(),
        [0, 3]
    );
    assert_has(
        &pages[1].text(),
        "Position after 20...Ng8 Final position after 30...Ng8",
    );
    assert!(pages[1].boards[0].black_at_bottom);
}

#[test]
fn blank_sheets_keep_the_tags_but_not_the_moves_or_the_result() {
    let page = &pages(&format!("{TAGS}1. e4 e5 1-0"), "--blank")[0];
    assert_has(&page.text(), "Ben 1720");
    assert_has(&page.text(), "1–0 ½–½ 0–1");
    assert!(!page.text().contains("e4") && page.boards.is_empty());
}

#[test]
fn two_up_fills_both_halves_of_a_page() {
    let (pdf, mut bytes) = (
        converter("--blank --two-up", &Host::default()).unwrap(),
        Vec::new(),
    );
    pdf.finish(Default::default(), &mut bytes).unwrap();
    let [blank] = &reader::read(&bytes)[..] else {
        panic!("not one page")
    };
    let titles = blank.words.iter().filter(|word| word.text == "Score");
    assert_eq!(
        titles.map(|word| blank.column(word.x)).collect::<Vec<_>>(),
        [0, 1]
    );

    let pages = pages("1. a4 * 1. b4 * 1. c4 *", "--two-up --paper letter");
    assert_eq!((pages.len(), pages[0].size), (2, [792.0, 612.0]));
    assert_eq!(
        ["a4", "b4"].map(|word| pages[0].column(pages[0].word(word).x)),
        [0, 1]
    );
}

#[test]
fn moves_are_spelled_in_each_notation_and_language() {
    let game = "[FEN \"1n4k1/P7/8/3pP3/8/8/8/4K1NR w K d6 0 1\"]

1. exd6 Kg7 2. axb8=Q Kg6 3. Nf3 -- 4. O-O *";
    for (options, moves) in [
        ("", "exd6 Kg7 axb8=Q Kg6 Nf3 -- O-O"),
        ("--notation figurine", "exd6 ♔g7 axb8=♕ ♔g6 ♘f3 -- O-O"),
        ("--notation fide", "exd6 e.p. Kg7 axb8Q Kg6 Nf3 -- 0-0"),
        (
            "--notation long --letters de",
            "e5xd6 Kg8-g7 a7xb8=D Kg7-g6 Sg1-f3 -- O-O",
        ),
        ("--letters ru", "exd6 Крg7 axb8=Ф Крg6 Кf3 -- O-O"),
    ] {
        assert_has(&text(game, options), moves);
    }
}

#[test]
fn crazyhouse_shows_drops_and_pockets() {
    let text = text(
        "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *",
        "",
    );
    assert_has(&text, "Qxd5 @e4");
    assert_has(&text, "In hand: ♟");
}

#[test]
fn a_long_tag_wraps_and_one_too_long_for_that_is_reported() {
    let game = |words: usize| {
        format!(
            "[Event \"{}end\"]\n\n1. e4 *",
            "championship ".repeat(words)
        )
    };
    assert_has(&text(&game(14), ""), "championship end");
    assert!(convert(&game(14), "").1.diagnostics.is_empty());
    assert_has(&text(&game(800), ""), "…");
    assert_eq!(convert(&game(800), "").1.diagnostics.len(), 1);
}

#[test]
fn the_form_its_date_and_its_moves_are_in_the_language_asked_for() {
    let game = format!("{TAGS}1. Nf3 *");
    for (options, parts) in [
        (
            "--lang de",
            ["Weiß", "11. Mai 2024", "40 Züge in 90 min", "Sf3"],
        ),
        (
            "--lang ru",
            ["Белые", "11 мая 2024", "40 ходов за 90 мин", "Кf3"],
        ),
        (
            "--lang tr --letters en",
            ["Beyaz", "11 Mayıs 2024", "90 dk", "Nf3"],
        ),
        ("--letters de", ["White", "11 May 2024", "40 moves", "Sf3"]),
    ] {
        let text = text(&game, options);
        parts.iter().for_each(|part| assert_has(&text, part));
    }
}

#[test]
fn a_round_with_a_dot_names_the_board_and_teams_get_a_row() {
    let heading = |tags: &str| text(&format!("{tags}\n\n*"), "--blank");
    assert_has(&heading(r#"[Round "1.2"]"#), "Rating 1 2 White");
    assert_has(
        &heading(r#"[Round "1.2"] [Board "7"]"#),
        "Rating 1.2 7 White",
    );
    assert_has(
        &heading(r#"[WhiteTeam "Rooks"] [BlackTeam "Pawns"]"#),
        "Team Team Rooks Pawns",
    );
    assert!(!heading(TAGS).contains("Team"));
}

#[test]
fn copies_follow_each_other_and_blank_forms_fill_a_last_half_page() {
    let games = "[White \"Anna\"]\n\n*\n\n[White \"Ben\"]\n\n*\n\n[White \"Cleo\"]\n\n*";
    let has_anna = |page: &reader::Page| page.text().contains("Anna");
    let copied: Vec<bool> = pages(games, "--blank --copies 2")
        .iter()
        .map(has_anna)
        .collect();
    assert_eq!(copied, [true, true, false, false, false, false]);
    let last = pages(games, "--blank --two-up").remove(1).text();
    assert_eq!(
        ["Score sheet", "Cleo"].map(|part| last.matches(part).count()),
        [2, 1]
    );
}

#[test]
fn a_sheet_claims_neither_an_end_nor_a_time_control_that_is_in_doubt() {
    let text = crate::text("[TimeControl \"120+30\"]\n[Result \"1-0\"]\n\n1. e4 e5", "");
    assert_has(&text, "120+30");
    assert_has(&text, "Position after 1...e5");
}
