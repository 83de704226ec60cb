//! Choosing games and positions.

use pgnkit_core::{Pgn, Plies};
use pgnkit_pipeline::{GameChoice, GameNumbers, ReadOptions, Reader, Test};

fn chosen(input: &str, choice: GameChoice) -> Vec<u64> {
    let options = ReadOptions {
        choice,
        ..ReadOptions::default()
    };
    Reader::with_options("in", input.as_bytes(), &options)
        .map(|game| game.unwrap().number())
        .collect()
}

/// The values that pass a test; `none` is a game without the tag.
fn passing<'a>(test: &str, values: &[&'a str]) -> Vec<&'a str> {
    let tag: String = test.chars().take_while(char::is_ascii_alphabetic).collect();
    let game = |value: &&str| {
        if *value == "none" {
            "1. e4 *\n".into()
        } else {
            format!("[{tag} \"{value}\"] 1. e4\n\n[X \"\"] *\n")
        }
    };
    let choice = || GameChoice {
        tests: vec![test.parse().unwrap()],
        ..GameChoice::default()
    };
    values
        .iter()
        .filter(|value| chosen(&game(value), choice()).contains(&1))
        .copied()
        .collect()
}

#[test]
fn ordering_compares_numbers_and_never_text() {
    let ratings = ["900", "2500", "2501", "?", "-", "", "none"];
    assert_eq!(passing("WhiteElo>=2500", &ratings), ["2500", "2501"]);
    assert_eq!(passing("WhiteElo < 2500", &ratings), ["900"]);
    assert_eq!(
        passing("WhiteElo!=2500", &ratings),
        ["900", "2501", "?", "-", "", "none"]
    );
    assert_eq!(passing("Diff<-5", &["-6", "+6", "-5"]), ["-6"]);
    assert!("ECO>=B20".parse::<Test>().is_err());
}

#[test]
fn dates_and_rounds_compare_part_by_part() {
    let dates = [
        "2019.12.31",
        "2020.??.??",
        "2020.06.01",
        "2021.??.??",
        "????.??.??",
    ];
    assert_eq!(
        passing("Date>=2020-03-01", &dates),
        ["2020.06.01", "2021.??.??"]
    );
    assert_eq!(passing("Date=2020", &dates), ["2020.??.??", "2020.06.01"]);
    let rounds = ["3", "3.2", "3.12", "30"];
    assert_eq!(passing("Round=3", &rounds), ["3", "3.2", "3.12"]);
    assert_eq!(passing("Round>3.9", &rounds), ["3.12", "30"]);
}

#[test]
fn a_time_control_counts_as_its_base_seconds() {
    let controls = ["60+0", "180+0", "180+2", "40/7200:3600", "-"];
    assert_eq!(
        passing("TimeControl>=180", &controls),
        ["180+0", "180+2", "40/7200:3600"]
    );
    assert_eq!(passing("TimeControl=180", &controls), ["180+0", "180+2"]);
    assert_eq!(passing("TimeControl=180+2", &controls), ["180+2"]);
}

#[test]
fn text_tests_and_results() {
    let events = ["Rated BLITZ game", "Bullet", "none"];
    assert_eq!(passing("Event~blitz", &events), ["Rated BLITZ game"]);
    assert_eq!(passing("Event!~blitz", &events), ["Bullet", "none"]);
    assert_eq!(
        passing("Result=1/2-1/2", &["½-½", "1/2", "1-0"]),
        ["½-½", "1/2"]
    );
    assert!("WhiteElo".parse::<Test>().unwrap_err().contains("quotes"));
}

#[test]
fn players_are_found_without_case_or_accents() {
    let input = "[White \"Jiří\"] *\n[Black \"BJØRN\"] *\n[Event \"Jiri\"] *";
    let by = |name: &str| {
        chosen(
            input,
            GameChoice {
                players: vec![name.parse().unwrap()],
                ..GameChoice::default()
            },
        )
    };
    assert_eq!((by("jiri"), by("bjorn")), (vec![1], vec![2]));
}

#[test]
fn bad_games_keep_their_number_and_are_not_reported_unless_chosen() {
    let choice = GameChoice {
        numbers: "1,3-".parse().ok(),
        ..GameChoice::default()
    };
    assert_eq!(chosen("e4 *\ne4 e4 *\nd4 *\nc4 *", choice), [1, 3, 4]);
    for wrong in ["0", "5-2", "x", ""] {
        assert!(wrong.parse::<GameNumbers>().is_err(), "{wrong}");
    }
}

/// The plies chosen in a game of five, which starts with Black's move 37, and whether it is short.
fn plies(choice: Result<Plies, String>) -> (Vec<u32>, bool) {
    let input = "[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 37\"] Kd8 Kd1 Ke8 Ke1 Kd8";
    let pgn = Pgn::read(input.as_bytes()).unwrap();
    let chosen = choice.unwrap().of(&pgn.games().next().unwrap().unwrap());
    (
        (0..9).filter(|&ply| chosen.contains(ply)).collect(),
        chosen.is_too_short(),
    )
}

#[test]
fn a_range_gives_the_part_that_the_game_has_and_a_ply_never_the_nearest() {
    assert_eq!(plies("4..20".parse()), (vec![4, 5], false));
    assert_eq!(plies("last-16..1".parse()), (vec![0, 1], false));
    assert_eq!(plies("last,0,5".parse()), (vec![0, 5], false));
    assert_eq!(plies("2,6".parse()), (vec![2], true));
    assert_eq!(plies("last-6".parse()), (vec![], true));
    assert!("9..3".parse::<Plies>().is_err());
}

#[test]
fn moves_go_by_their_printed_number() {
    assert_eq!(plies(Plies::from_moves("37b")), (vec![1], false));
    assert_eq!(plies(Plies::from_moves("38b..39w")), (vec![3, 4], false));
    assert_eq!(plies(Plies::from_moves("12w")), (vec![], true));
    assert!(Plies::from_moves("12").is_err());
}
