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
    assert!(text.starts_with("Standings Cup Player 1 2 3 Points SB 1 Anna ½ 1 1½ 1.00 2 Cleo ½ ½ 1 1.00 3 Ben 0 ½ ½ 0.50"), "{text}");
    assert_has(
        &text,
        "Standings Other Player 1 2 Points SB 1 X 1 1 0.00 2 Y 0 0 0.00",
    );
}

#[test]
fn other_events_get_a_list_in_which_an_unfinished_game_does_not_count() {
    let games = games(&[
        "Open 1 A B 1-0",
        "Open 1 C D 0-1",
        "Open 2 D A 1/2-1/2",
        "Open 2 B C *",
    ]);
    let text = text(&games, &format!("{BOOK} --crosstable --lang de"));
    assert_has(
        &text,
        "Tabelle Open 1 A 1½ / 2 1 D 1½ / 2 3 B 0 / 1 3 C 0 / 1",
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
