//! Chapters and standings.

use lopdf::Document;

use crate::{assert_has, convert, pages, text};

const BOOK: &str = "--layout book --diagrams none";

/// Each game is its event, round, players and result.
fn games(games: &[&str]) -> String {
    let game = |game: &&str| {
        let [event, round, white, black, result] = game.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{game}")
        };
        format!(
            "[Event \"{event}\"] [Round \"{round}\"] [White \"{white}\"] [Black \"{black}\"]\n\n1. e4 {result}\n\n"
        )
    };
    games.iter().map(game).collect()
}

#[test]
fn a_round_is_one_chapter_whatever_its_boards() {
    let rounds = ["1.1", "1.2", "2.1", "2.2", "?"].map(|round| format!("Cup {round} A B *"));
    let (games, options) = (
        games(&rounds.each_ref().map(|game| &**game)),
        format!("{BOOK} --chapters Round"),
    );
    assert_has(
        &pages(&games, &options)[0].text(),
        "Contents Round 1 1 A – B 2 A – B Round 2 3 A – B",
    );
    let document = Document::load_mem(&convert(&games, &options).0).unwrap();
    let outline = document.get_toc().unwrap().toc;
    let chapters = outline
        .iter()
        .filter(|it| it.level == 1)
        .map(|it| &*it.title);
    assert_eq!(
        chapters.collect::<Vec<_>>(),
        ["Contents", "Round 1", "Round 2", "Other games"]
    );
}

#[test]
fn a_field_makes_chapters_too() {
    let games = games(&["Cup 1 A B 1-0", "Cup 1 C D 1-0", "Cup 1 E F 0-1"]);
    let text = text(&games, &format!("{BOOK} --chapters result"));
    assert_eq!(
        ["1-0", "0-1"].map(|title| text.matches(title).count()),
        [1, 1]
    );
}

#[test]
fn all_play_all_gives_a_cross_table_in_front_of_the_games() {
    let games = games(&[
        "Cup 1 Ben Anna 0-1",
        "Other 1 X Y 1-0",
        "Cup 2 Ben Cleo 1/2-1/2",
        "Cup 3 Cleo Anna 1/2-1/2",
    ]);
    let text = text(&games, &format!("{BOOK} --crosstable"));
    assert!(text.starts_with("Standings Cup Rounds 1–3 Player 1 2 3 Points SB 1 Anna ½ 1 1½ 1.00 2 Cleo ½ ½ 1 1.00 3 Ben 0 ½ ½ 0.50"), "{text}");
    assert_has(
        &text,
        "Standings Other Round 1 Player 1 2 Points SB 1 X 1 1 0.00 2 Y 0 0 0.00",
    );
}

#[test]
fn a_swiss_has_a_column_for_each_round_in_which_an_unfinished_game_does_not_count() {
    let games = games(&[
        "Open 1 A B 1-0",
        "Open 1 C D 0-1",
        "Open 2 D A 1/2-1/2",
        "Open 2 B C *",
    ]);
    let text = text(&games, &format!("{BOOK} --crosstable --lang de"));
    assert_has(
        &text,
        "Tabelle Open Runden 1–2 Name Nr. 1 2 Punkte Buchholz 1 A 1 3w1 2s½ 1½ 1½ \
         1 D 2 4s1 1w½ 1½ 1½ 3 B 3 1s0 4w* 0 1½ 3 C 4 2w0 3s* 0 1½",
    );
}

#[test]
fn the_same_name_in_another_year_is_another_event() {
    let game = |date: &str| format!("[Date \"{date}\"] {}", games(&["Cup 1 A B 1-0"]));
    let games = ["1930.12.30", "1931.01.02", "1931.12.29"]
        .map(game)
        .concat();
    let text = text(&games, &format!("{BOOK} --crosstable"));
    assert_has(&text, "SB 1 A 1 1 2 0.00 2 B 0 0 0");
    assert_has(&text, "SB 1 A 1 1 0.00 2 B 0 0");
}

#[test]
fn forfeits_and_byes_are_marked_and_keep_a_cross_table_whole() {
    let pgn = r#"[Event "Club  Cup"] [Round "1"] [White "A"] [Black "B"] [Result "-:-"] -:-

        [Event "club cup"] [Round "1"] [White "C"] [Black "not paired"] 1/2-1/2

        [Event "Club Cup"] [Round "2"] [White "B"] [Black "C"] [Result "+:-"] +:-

        [Event "Club Cup"] [Round "4"] [White "C"] [Black "A"] 1. e4 1-0"#;
    assert_eq!(
        text(pgn, "--layout book --crosstable --no-games"),
        "Standings Club Cup Rounds 1–2, 4 Player 1 2 3 bye Points SB 1 C − 1 ½ 1½ 0.00 \
         2 B + − 1 1.50 3 A 0 − 0 0.00 + and − are forfeits. 1"
    );
}

#[test]
fn a_game_that_is_there_twice_counts_once_and_a_rematch_twice() {
    let games = games(&["Cup 1 A B 1-0", "Cup 2 A B 1-0", "Cup 1 A B 1-0"]);
    let options = format!("{BOOK} --crosstable");
    assert_has(&text(&games, &options), "SB 1 A 1 1 2 0.00");
    assert_eq!(
        convert(&games, &options).1.summary.slips(),
        ["game 3 is game 1 again, and counts once in the standings"]
    );
}

#[test]
fn a_fide_id_parts_namesakes_and_joins_spellings() {
    let pgn = r#"[White "Li,C"] [WhiteFideId "1"] [Black "Li,C"] [BlackFideId "2"] 1. e4 1-0

        [White "Li, Chao"] [WhiteFideId "1"] [Black "Ben"] 1. e4 1-0"#;
    let text = text(pgn, "--layout book --crosstable --no-games");
    assert_has(
        &text,
        "2 games Player Games Points 1 Li, C 2 2 2 Ben 1 0 2 Li, C 1 0",
    );
}

#[test]
fn a_long_table_has_its_heading_on_every_page() {
    let round = Vec::from_iter((0..60).map(|board| format!("Open 1 W{board} B{board} 1-0")));
    let games = games(&Vec::from_iter(round.iter().map(String::as_str)));
    let pages = pages(&games, "--layout book --crosstable --no-games");
    assert_eq!(pages.len(), 3);
    pages
        .iter()
        .for_each(|page| assert_has(&page.text(), "Points Buchholz"));
}

#[test]
fn rounds_that_are_not_whole_come_with_their_number_of_games() {
    let games = games(&["Open 6 A B 1-0", "Open 7 C A 0-1"]);
    assert_has(
        &text(&games, &format!("{BOOK} --crosstable")),
        "Rounds 6–7 · 2 games",
    );
}
