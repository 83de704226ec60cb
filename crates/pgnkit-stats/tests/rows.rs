//! What the rows hold, and how they are written.

use clap::{Args, Command, FromArgMatches};
use insta::assert_snapshot;
use pgnkit_core::{
    Format, Host,
    names::{Player, Subject},
};
use pgnkit_stats::{Stats, StatsOptions};

const CLUB: &str = r#"
[White "Åberg, Eva"] [Black "Holm"] [WhiteElo "2200?"] [BlackElo "2000"] 1. e4 c5 2. Nf3 1-0
[White "Holm"] [Black "ABERG,Eva"] [WhiteElo "2010"] [BlackElo "2200"] 1. e4 e5 1/2-1/2
[White "=Lund"] [Black "Åberg, Eva"] [WhiteElo "0"] 1. d4 d5 1-0
[White "Åberg, Eva"] [Black "Dahl"] [BlackElo "1400"] 1. e4 c5 2. c3 *
[White "Dahl"] [Black "bye"] 1/2-1/2
"#;

fn build(args: &str, host: &Host) -> Result<Stats, String> {
    let command = StatsOptions::augment_args(Command::new("stats").no_binary_name(true));
    let matches = command
        .try_get_matches_from(args.split_whitespace())
        .unwrap();
    Stats::new(StatsOptions::from_arg_matches(&matches).unwrap(), host).map_err(|it| it.to_string())
}

fn stats_for(host: &Host, games: &str, args: &str) -> String {
    let mut out = Vec::new();
    pgnkit_pipeline::convert(&build(args, host).unwrap(), games.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn stats(games: &str, args: &str) -> String {
    stats_for(&Host::default(), games, args)
}

#[test]
fn each_player_has_one_row_from_their_own_side_and_a_bye_has_none() {
    assert_snapshot!(stats(CLUB, "--by player"), @r#"
    player,games,wins,draws,losses,score,opponent,performance,elo,margin,accuracy
    "Åberg, Eva",4,1,1,1,50.0,1803,2196,0,561,
    Dahl,2,0,1,0,50.0,,,0,0,
    Holm,2,0,1,1,25.0,2200,2009,-191,434,
    '=Lund,1,1,0,0,100.0,,,800,0,
    "#);
}

#[test]
fn results_are_the_named_players_even_against_a_longer_name() {
    let host = |name| Host {
        subject: Some(Subject {
            player: Player::new(name),
            side: None,
        }),
        ..Host::default()
    };
    let games = r#"[White "Fish dev"] [Black "Fish"] 1. e4 1-0 [White "Fish"] [Black "Fish dev"] 1. e4 0-1"#;
    let rows = |host| stats_for(&host, games, "--columns wins,losses --no-header");
    assert_eq!(rows(Host::default()), "1,1\n");
    assert_eq!(rows(host("dev")), "2,0\n");
    assert_eq!(rows(host("fish")), "0,2\n");
}

/// The figures are from reports of cutechess-cli: -16.7 +/- 17.0, and 254.7 +/- 46.2.
#[test]
fn elo_and_margin_are_a_match_managers() {
    for ([wins, losses, draws], row) in [([287, 335, 378], "-17,17\n"), ([135, 10, 55], "255,46\n")]
    {
        let games = "1. e4 1-0\n".repeat(wins)
            + &"1. e4 0-1\n".repeat(losses)
            + &"1. e4 1/2-1/2\n".repeat(draws);
        assert_eq!(stats(&games, "--columns elo,margin --no-header"), row);
    }
}

#[test]
fn a_game_counts_once_in_each_row_that_its_positions_give() {
    let rows = |args| stats(CLUB, &format!("{args} --no-header")).replace('\n', " ");
    assert_eq!(rows("--by turn --ply all --columns turn,games"), "w,5 b,4 ");
    assert_eq!(
        rows("--by next --ply 2 --columns next,games"),
        ",2 c3,1 Nf3,1 "
    );
    assert_eq!(
        rows("--by line --ply 2 --min-games 2 --columns line,score"),
        "1.e4 c5,100.0 "
    );
    assert_eq!(rows("--at san=c5 --columns games"), "2 ");
}

#[test]
fn rows_with_as_many_games_go_by_meaning_with_the_unknown_last() {
    let games = ["10", "?", "9", "2.10", "2.9"].map(|round| format!("[Round \"{round}\"] *\n"));
    let rounds = stats(&games.concat(), "--by Round --columns Round --no-header");
    assert_eq!(rounds, "2.9\n2.10\n9\n10\n\"\"\n");
}

#[test]
fn json_has_numbers_and_nulls() {
    assert_snapshot!(stats(CLUB, "--by WhiteElo,Black --columns WhiteElo,Black,score --json"), @r#"
    [
    {"WhiteElo":2010,"Black":"ABERG,Eva","score":50.0},
    {"WhiteElo":2200,"Black":"Holm","score":100.0},
    {"WhiteElo":null,"Black":"Åberg, Eva","score":100.0},
    {"WhiteElo":null,"Black":"bye","score":50.0},
    {"WhiteElo":null,"Black":"Dahl","score":null}
    ]
    "#);
}

#[test]
fn a_terminal_gets_lines_that_fit_and_no_control_character() {
    let games = format!(
        "{CLUB} [White \"\x1b[31m{}\"] [Black \"?\"] 1. e4 0-1",
        "丁立人".repeat(12)
    );
    for width in 40..160 {
        let host = Host {
            terminal_width: Some(width),
            ..Host::default()
        };
        let table = stats_for(&host, &games, "--by player");
        let mut rows = table.lines().take_while(|line| !line.is_empty());
        assert!(
            rows.all(|line| unicode_width::UnicodeWidthStr::width(line) <= width),
            "{table}"
        );
        assert!(
            table.contains("50.0%") && !table.contains('\x1b'),
            "{table}"
        );
    }
}

#[test]
fn options_that_can_give_nothing_say_what_to_write() {
    let error = |args| build(args, &Host::default()).unwrap_err();
    assert!(error("--by next").contains("--ply match"));
    assert!(error("--columns opening").contains("add it to --by"));
    assert!(error("--columns scroe").ends_with("the nearest is score"));
    assert!(error("--by year,year").contains("twice"));
}
