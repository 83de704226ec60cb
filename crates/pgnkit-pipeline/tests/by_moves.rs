//! Choosing games by fields, positions, material, chance and likeness.

use std::{io::Write, iter};

use clap::{Args, Command, FromArgMatches};
use pgnkit_core::{Game, Plies, Refusal, WriteGame};
use pgnkit_pipeline::{Conversion, Destination, Input, Job, ReadOptions, Summary};

/// Writes each game's number, with the ply that was matched and the tag `ECO` if it has them.
struct Numbers;

impl WriteGame for Numbers {
    fn write(&self, game: &Game<'_>, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let matched = "match".parse::<Plies>().unwrap().of(game).first();
        let matched = matched.map_or(String::new(), |ply| format!("@{ply}"));
        let eco = game.tags().get("ECO").unwrap_or_default();
        write!(out, "{}{matched}{eco} ", game.number()).unwrap();
        Ok(())
    }
}

fn options(words: &[&str]) -> Result<ReadOptions, String> {
    let command = ReadOptions::augment_args(Command::new("").no_binary_name(true));
    let matches = command
        .try_get_matches_from(words)
        .map_err(|error| error.to_string())?;
    Ok(ReadOptions::from_arg_matches(&matches).unwrap())
}

fn run(input: &str, words: &[&str], threads: usize) -> (String, Summary) {
    let mut out = Vec::new();
    let summary = Numbers.run(Job {
        inputs: Box::new(iter::once(Ok(Input::new("in", input.as_bytes())))),
        options: &options(words).unwrap(),
        threads,
        destination: Destination::Single(&mut out),
        on_diagnostic: &mut |_| {},
    });
    let summary = summary.unwrap();
    (String::from_utf8(out).unwrap().trim().into(), summary)
}

fn chosen(input: &str, words: &[&str]) -> String {
    run(input, words, 1).0
}

#[test]
fn tests_take_alternatives_and_ranges_and_go_by_meaning() {
    let input = r#"[Event "A|B"] [Date "14.03.2024"] [TimeControl "3 days per move"] 1. e4 c5 1-0
        [Event "A"] [UTCDate "1999.01.01"] [TimeControl "180"] [Variant "From Position"] 1. f3 e5 2. g4 Qh4# 0-1
        [Event "R | B"] [Variant "fischerandom"] [Result "½-½"] [ECO "B99a"] 1. d4 ½-½"#;
    for (test, games) in [
        ("Event=A|B", "1 2"),
        ("Event=R | B", "3B99a"),
        ("Event!~r|b", "2"),
        ("Result=1-0|1/2", "1 3B99a"),
        ("Date<2000", "2"),
        ("date=2024-03..2025", "1"),
        ("date=", "3B99a"),
        ("TimeControl>=86400", "1"),
        ("TimeControl=180+0", "2"),
        ("speed=Blitz..rapid", "2"),
        ("Variant=Standard", "1 2"),
        ("Variant=From Position", "2"),
        ("variant=960", "3B99a"),
        ("ending!=", "2"),
        ("plies=2..", "1 2"),
        ("eco=b20..b29", "1"),
        ("ECO=B90..B99", "3B99a"),
        ("opening~SICILIAN", "1"),
        ("opening~sicilian defence", "1"),
    ] {
        assert_eq!(chosen(input, &["--where", test]), games, "{test}");
    }
}

#[test]
fn a_wrong_value_says_what_is_right() {
    for (words, advice) in [
        (["--where", "speed=fast"], "bullet, blitz"),
        (["--where", "ending=mate"], "checkmate"),
        (["--where", "plies=9..3"], "write 3..9"),
        (["--where", "date>=last year"], "2024-03-09"),
        (["--position", "1. e4 e5 2. Ke3"], "e3"),
        (["--position", "8/8/8/8 w"], "eight ranks"),
        (["--material", "KRP"], "KRPvKR"),
        (["--sample", "100"], "--limit"),
    ] {
        let error = options(&words).unwrap_err();
        assert!(
            error.split_once("': ").unwrap().1.contains(advice),
            "{error}"
        );
    }
}

#[test]
fn a_run_that_chooses_nothing_says_what_each_test_met() {
    let input = r#"[Termination "Normal"] * [Termination "Time"] * [Termination "Normal"] *"#;
    let (_, summary) = run(input, &["--where", "Termination=normal"], 1);
    assert_eq!(
        summary.turned_down[0].to_string(),
        r#"--where "Termination=normal" turned down 3 games; it met "Normal" (2), "Time" (1)"#
    );
}

#[test]
fn a_position_is_found_in_any_move_order_with_its_side_to_move() {
    let input = "1. e4 e5 2. Nf3 Nc6 *\n1. Nf3 Nc6 2. e3 e5 3. e4 *\n1. d4 *";
    let board = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R";
    assert_eq!(chosen(input, &["--position", "1.Nf3 e5 2.e4 Nc6"]), "1@4");
    assert_eq!(chosen(input, &["--position", board]), "1@4 2@5");
    assert_eq!(
        chosen(
            input,
            &["--position", &format!("{board} b"), "--position", "d4"]
        ),
        "2@5 3@1"
    );
}

#[test]
fn material_must_stand_twice_or_last_and_for_either_colour() {
    let from = r#"[FEN "3rk2r/8/8/8/8/8/P7/2KR3R w - - 0 1"]"#;
    let input = format!("{from} 1. Rxd8+ Kxd8 2. Kb1 *\n{from} 1. Rxd8+ *\n{from} 1. Rxh8+ Ke7 *");
    assert_eq!(chosen(&input, &["--material", "KRP*vKRP*"]), "1@2");
    assert_eq!(chosen(&input, &["--material", "KRvKRRP+"]), "2@1 3@1");
    assert_eq!(
        chosen(&input, &["--material", "R+vR+", "--material", "KQvK"]),
        ""
    );
}

#[test]
fn a_duplicate_goes_and_another_game_with_its_moves_stays() {
    let game = |white: &str, more: &str| format!("[White \"{white}\"] [Black \"Li\"] {more}\n");
    let input = String::from_iter([
        game(
            "Berg, Åsa",
            r#"[Date "2020.05.01"] [Round "3"] 1. e4 e5 2. Nf3 1-0"#,
        ),
        game(
            "asa berg",
            r#"[Date "2020.??.??"] [Round "03.1"] 1. e4 {Hm} e5 2. Nf3 *"#,
        ),
        game("Berg,A", r#"[Date "2020.05.02"] 1. e4 e5 2. Nf3 1-0"#),
        game(
            "Berg,A",
            r#"[Date "2020.05.01"] [Round "4"] 1. e4 e5 2. Nf3 1-0"#,
        ),
        game("Berg,A", "1. e4 e5 2. Nf3 0-1"),
        game("Lund,A", "1. e4 e5 2. Nf3 1-0"),
        game("Berg,A", "1. Nf3 e5 2. e4 1-0"),
    ]);
    let (kept, summary) = run(&input, &["--dedupe"], 1);
    assert_eq!((&*kept, summary.duplicates), ("1 3 4 5 6 7", 1));
    assert_eq!(chosen(&input, &["--dedupe=moves"]), "1 7");
    assert_eq!(chosen(&input, &["--dedupe=position"]), "1");
}

#[test]
fn samples_duplicates_and_limits_are_the_same_on_any_number_of_threads() {
    let game = |at: usize| {
        format!(
            "[Round \"{}\"] [Site \"{:200}\"] 1. e4 *\n\n",
            at % 1500,
            ""
        )
    };
    let input = String::from_iter((0..3000).map(game));
    let words = ["--sample", "50%", "--dedupe", "--limit", "1000"];
    let ((one, alone), (three, shared)) = (run(&input, &words, 1), run(&input, &words, 3));
    assert_eq!(
        (&one, alone.duplicates, alone.converted),
        (&three, shared.duplicates, 1000)
    );
    assert!(alone.duplicates > 100 && alone.games == 3000, "{alone:?}");
    assert_ne!(
        one,
        chosen(&input, &[&words[..], &["--seed", "1"]].concat())
    );
}

#[test]
fn each_line_gets_its_own_opening_unless_the_game_names_one() {
    let input = "[ECO \"?\"] 1. e4 c5 (1... e6) *\n[ECO \"A99\"] 1. e4 *";
    assert_eq!(
        chosen(input, &["--name-openings", "--each-line"]),
        "1B20 1C00 2A99"
    );
}
