//! The JSON of pgnkit and of the sites as games.

use crate::{read, strictly};

#[test]
fn json_needs_only_moves_and_a_bad_game_costs_only_itself() {
    let lines = r#"{"moves":[{"uci":"e2e4","clock":61.5,"nags":[1],"variations":[[{"san":"d4","commentsBefore":["Or"]}]]}],"result":"1-0"}
{"moves":[{"san":"e5"}]}
{"moves":[{"san" "e4"}]}
{"game":[]}
{"tags":{"Round":3,"Site":null},"startFen":"4k3/8/8/8/8/8/8/4K3 b - - 0 5"}
{"moves":[{"#;
    let expected = [
        "1. e4 $1 {[%clk 0:01:01.5]} ({Or} 1. d4) 1-0",
        "g.jsonl:2:1: 1. e5 is illegal: none of White's pawns can reach e5",
        "g.jsonl:3:1: this is not JSON: expected `:`",
        "g.jsonl:4:1: this is not a game in pgnkit's JSON: it has no tags, startFen or list of moves",
        "Round=<3> SetUp=<1> FEN=<4k3/8/8/8/8/8/8/4K3 b - - 0 5> *",
        "g.jsonl:6:1: the file stops before the end of its JSON",
    ];
    assert_eq!(read("g.jsonl", lines), expected);
    assert_eq!(
        read("g.json", "[{\"moves\":[]},\n"),
        ["*", "g.json:2:1: the file stops before the end of its JSON"]
    );
}

#[test]
fn json_nests_as_deep_as_pgn_and_no_deeper() {
    let nested = |depth| {
        let (open, close) = (
            r#"[{"san":"e4","variations":["#.repeat(depth),
            "]}]".repeat(depth),
        );
        read(
            "g.json",
            format!(r#"{{"moves":{open}[{{"san":"d4"}}]{close}}}"#),
        )
    };
    assert!(nested(256)[0].ends_with(") *"));
    assert_eq!(
        nested(5000),
        ["g.json:1:1: variations are nested more than 256 deep"]
    );
}

#[test]
fn each_line_that_is_cut_short_is_one_error() {
    let lines = "{\"tags\":{},\"moves\":[\n".repeat(50) + "{\"moves\":[]}";
    let mut found = read("g.jsonl", lines);
    assert_eq!((found.pop().unwrap().as_str(), found.len()), ("*", 50));
    assert_eq!(
        found[49],
        "g.jsonl:50:1: this is not JSON: a bracket or a quote is never closed"
    );
}

#[test]
fn lichess_s_game_has_its_tags_clocks_evaluations_and_better_lines() {
    let game = r#"{"id":"abc","rated":true,"variant":"standard","speed":"blitz","createdAt":1709251199000,
        "status":"outoftime","clock":{"initial":300,"increment":3},"opening":{"eco":"A00","name":"Barnes"},
        "players":{"white":{"user":{"name":"anna","title":"FM"},"rating":2300.0,"ratingDiff":4},"black":{"aiLevel":3}},
        "moves":"f3 e5","clocks":[30003,29850,100],
        "analysis":[{"eval":-60,"variation":"e4","judgment":{"name":"Mistake","comment":"No."}},{"mate":-9}]}"#;
    assert_eq!(
        strictly("g.json", format!("```json\n{game}\n```")),
        [
            "Event=<rated blitz game> Site=<https://lichess.org/abc> Date=<2024.02.29> White=<anna> \
          Black=<lichess AI level 3> Result=<1/2-1/2> GameId=<abc> UTCDate=<2024.02.29> UTCTime=<23:59:59> \
          WhiteElo=<2300> WhiteRatingDiff=<+4> WhiteTitle=<FM> Variant=<Standard> TimeControl=<300+3> \
          ECO=<A00> Opening=<Barnes> Termination=<Time forfeit> \
          1. f3 $2 {No.} {[%eval -0.60] [%clk 0:05:00.03]} (1. e4) 1... e5 {[%eval #-9] [%clk 0:04:58.5]} 1/2-1/2"
        ]
    );
}

#[test]
fn lichess_s_lines_may_have_any_start_and_their_pgn() {
    let lines = r#"{"players":{"white":{}},"variant":"fromPosition","initialFen":"4k3/8/8/8/8/8/8/4K2R b - - 0 5","moves":"Kd7","daysPerTurn":3,"status":"started"}
{"players":{"white":{"name":"A"}},"winner":"white","moves":"e4","pgn":"[White \"B\"]\n\n1. e4 {Best.} 1-0\n"}
{"players":{"white":{}},"variant":"duck"}
{"players":{"white":{"rating":"high"}}}"#;
    let found = strictly("g.ndjson", lines);
    assert_eq!(
        found[..2],
        [
            "White=<Anonymous> Black=<Anonymous> Result=<*> Variant=<From Position> TimeControl=<1/259200> \
             Termination=<Unterminated> FEN=<4k3/8/8/8/8/8/8/4K2R b - - 0 5> SetUp=<1> 5... Kd7 *",
            "White=<B> Black=<Anonymous> Result=<1-0> 1. e4 {Best.} 1-0",
        ]
    );
    assert!(
        found[2].starts_with("g.ndjson:3:1") && found[2].contains("duck"),
        "{found:?}"
    );
    assert!(found[3].starts_with("g.ndjson:4:1: this is not a game in Lichess's JSON"));
}

#[test]
fn chess_com_s_archives_give_their_games_and_name_those_without_pgn() {
    let archives = r#"{"games":[]}{ "games": [
{"url":"a","pgn":"[White \"anna\"]\n\n1. e4 1-0\n","fen":"8/8/8/8/8/8/8/K6k w - -","white":{"username":"anna"}},
{"url":"b","rules":"bughouse","white":{"username":"anna"},"black":{"username":"ben"}},{"url":"c" "pgn"},{"url":"d","pgn":"1. d4 *"}]}"#;
    assert_eq!(
        strictly("g.json", archives),
        [
            "White=<anna> 1. e4 1-0",
            "g.json:3:1: Chess.com gives no PGN for the bughouse game anna - ben",
            "g.json:3:87: this is not JSON: expected `,` or `}`",
            "1. d4 *",
        ]
    );
}

#[test]
fn an_archive_is_streamed_so_that_only_each_game_is_held_to_the_limit() {
    let games = vec![r#"{"url":"a","pgn":"1. e4 *"}"#; 50_000].join(",");
    let found = crate::read_with("g.json", format!("{{\"games\":[{games}]}}"), |options| {
        options.max_game_size = 100;
        options.choice.numbers = Some("50000".parse().unwrap());
    });
    assert_eq!(found, ["1. e4 *"]);
}
