//! Tests, openings and the order of values.

use pgnkit_core::Game;
use pgnkit_fields::{At, GameValues, Opening, OpeningPattern, Rows, Test, sort_key};

fn tagged(tag: &str, value: &str) -> Game<'static> {
    format!("[{tag} \"{value}\"] *").parse().unwrap()
}

fn passes(test: &str, game: &Game<'_>) -> bool {
    test.parse::<Test>().unwrap().passes(&GameValues::of(game))
}

#[test]
fn a_rating_is_tested_by_its_meaning() {
    let rated = |test| ["1600?", "0", "800"].map(|it| passes(test, &tagged("WhiteElo", it)));
    assert_eq!(rated("WhiteElo>=1500"), [true, false, false]);
    assert_eq!(rated("WhiteElo=1600"), [true, false, false]);
    assert_eq!(rated("WhiteElo<1000"), [false, false, true]);
    assert_eq!(rated("WhiteElo>0"), [true, false, true]);
}

#[test]
fn a_theme_is_one_of_a_list() {
    let puzzle = tagged("Themes", "fork mateIn2 veryLong");
    for test in [
        "Themes=fork",
        "Themes=pin|matein2",
        "Themes!=long",
        "Themes=mateIn2 fork",
    ] {
        assert!(passes(test, &puzzle), "{test}");
    }
    assert!(!passes("Themes=mate", &puzzle));
    assert!(passes("tag.c9=ten", &tagged("c9", "ten")));
}

const GAMES: [(&str, &str); 11] = [
    ("closed", "e4 c5 Nc3 Nc6 g3 g6"),
    ("reversed", "c4 e5 Nc3 Nc6 g3 g6"),
    ("kan", "e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6"),
    ("caro", "e4 c6 d4 d5"),
    ("pelikan", "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5"),
    ("attack", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3"),
    ("krasenkow", "c4 Nf6 Nc3 e6 Nf3 Bb4 g4"),
    ("london", "d4 d5 Bf4"),
    ("grunfeld", "d4 Nf6 c4 g6 Nc3 d5"),
    ("petrov", "e4 e5 Nf3 Nf6"),
    ("albin", "d4 d5 c4 e5"),
];

fn games_where(holds: impl Fn(&Game<'_>) -> bool) -> String {
    let found = GAMES
        .iter()
        .filter(|(_, moves)| holds(&moves.parse().unwrap()));
    Vec::from_iter(found.map(|&(name, _)| name)).join(" ")
}

#[test]
fn an_opening_is_found_by_the_words_that_players_use() {
    for (typed, found) in [
        ("closed sicilian", "closed"),
        ("Sicilian: Kan", "kan"),
        ("kan", "kan"),
        ("english", "reversed krasenkow"),
        ("english attack", "attack"),
        ("London", "london"),
        ("gruenfeld defence", "grunfeld"),
        ("petrov", "petrov"),
        ("queens gambit", "albin"),
        ("Najdorf b90", "attack"),
        ("B10-B19", "caro"),
        ("B30-49", "kan pelikan"),
    ] {
        let pattern: OpeningPattern = typed.parse().unwrap();
        let matches = |game: &Game<'_>| pattern.matches(Opening::of(game).unwrap());
        assert_eq!(games_where(matches), found, "{typed}");
    }
    let error = |typed: &str| typed.parse::<OpeningPattern>().unwrap_err();
    assert!(error("sicilian najdof").ends_with("the nearest is Najdorf"));
    assert!(error("Najdorf C10").contains("no opening has all"));
    assert!(error("B99-B90").contains("backwards"));
}

#[test]
fn a_whole_word_of_some_opening_is_not_looked_for_inside_others() {
    let found = |test| games_where(|game| passes(test, game));
    assert_eq!(found("opening~kan"), "kan");
    assert_eq!(found("opening~pelik|caro-kann"), "caro pelikan");
    assert_eq!(found("opening~albin counter"), "albin");
}

#[test]
fn values_sort_by_their_meaning() {
    for (tag, field, ascending, unknown) in [
        ("WhiteElo", "WhiteElo", "900|1600?|2000", "0"),
        ("Round", "Round", "3|3.2|3.10|10|Final", "-"),
        ("Round", "Board", "4.9|3.10", "4"),
        (
            "Date",
            "Date",
            "31.12.2023|2024.??.??|2024.3.9|2024.10.01",
            "soon",
        ),
        ("UTCTime", "UTCTime", "9:05:00|10:00:00", "??"),
        ("TimeControl", "speed", "60+0|300+0|600+5|5400", "?"),
        (
            "TimeControl",
            "TimeControl",
            "60+0|180+0|180+2|40/7200:3600",
            "-",
        ),
        ("Diff", "Diff", "-12|-3|0|+2.5|10|none", ""),
        (
            "White",
            "White",
            "anna|anna_|Åsa|Berg, Zoe|Berger|E 9|e 10",
            "?",
        ),
    ] {
        let key = |value| {
            let (game, mut key) = (tagged(tag, value), Vec::new());
            sort_key(&field.parse().unwrap(), &GameValues::of(&game), &mut key).then_some(key)
        };
        let keys = Vec::from_iter(ascending.split('|').map(|value| key(value).unwrap()));
        let is_before = |a: &Vec<u8>, b: &Vec<u8>| a < b && !b.starts_with(a);
        assert!(keys.is_sorted_by(is_before), "{ascending}");
        assert_eq!(key(unknown), None, "{field}");
    }
}

#[test]
fn positions_are_drawn_among_those_that_pass() {
    let text = "1. e4 e5?! (1... c5?! +/- 2. c3) 2. Qh5?! Nc6 3. Bc4 Nf6?! *";
    let game: Game<'_> = text.parse().unwrap();
    let plies = |test: &str, plies: &str, variations| {
        let rows = Rows {
            plies: plies.parse().unwrap(),
            at: At {
                tests: vec![test.parse().unwrap()],
            },
            variations,
        };
        let mut found = Vec::new();
        rows.walk(&game, |row| found.push(row.ply()));
        found
    };
    assert_eq!(plies("signs=?!", "..4", false), [2, 3]);
    assert_eq!(plies("signs=?!", "all", true), [2, 2, 3, 6]);
    assert_eq!(plies("signs=+/-", "all", true), [2]);
    assert_eq!(plies("signs=?!", "random:9", false), [2, 3, 6]);
    assert_eq!(plies("signs=?!", "random:2", false).len(), 2);
    assert_eq!(plies("ply=0", "all", true), [0]);
    assert_eq!(plies("line~c5", "all", true), [2, 3]);
    assert_eq!(plies("plies>6", "all", false), [0; 0]);
}
