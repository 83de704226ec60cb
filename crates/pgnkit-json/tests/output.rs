//! The JSON that games become, and that the schema describes it.

use pgnkit_json::{Field, Json, JsonOptions, SCHEMA};
use pgnkit_lab::{Games, Style};
use pgnkit_pipeline::convert;
use serde_json::{Value, json};

fn text(input: &str, options: JsonOptions) -> String {
    let mut out = Vec::new();
    convert(&Json::from(options), input.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn games(input: &str, fields: &[Field]) -> Value {
    let options = JsonOptions {
        fields: fields.to_vec(),
        ..JsonOptions::default()
    };
    serde_json::from_str(&text(input, options)).unwrap()
}

#[test]
fn a_game_has_its_whole_tree_with_commands_as_fields() {
    let input = r#"[White "A \"B\""] {Hi [%csl Yd5]} 1. e4! {Best [%clk 0:02:59.5] [%emt 0:00:01] [%x y]}
        {[%eval 0.25,20][%cal Gd2d4]} ({Or} 1. d4 {[%eval #-3]}) 1-0"#;
    let expected = json!([{
        "tags": {"White": "A \"B\""},
        "startFen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "result": "1-0",
        "comments": ["Hi"],
        "highlights": [{"square": "d5", "color": "yellow"}],
        "moves": [{
            "ply": 1, "san": "e4", "uci": "e2e4",
            "fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
            "nags": [1], "comments": ["Best [%x y]"], "clock": 179.5, "elapsed": 1,
            "eval": {"cp": 25, "depth": 20},
            "arrows": [{"from": "d2", "to": "d4", "color": "green"}],
            "variations": [[{
                "ply": 1, "san": "d4", "uci": "d2d4", "commentsBefore": ["Or"], "eval": {"mate": -3},
                "fen": "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1",
            }]],
        }],
    }]);
    assert_eq!(games(input, &[]), expected);
}

#[test]
fn a_malformed_or_conflicting_command_stays_in_the_text() {
    for command in [
        "[%clk soon]",
        "[%eval 1e999]",
        "[%cal Gz9]",
        "[%clk 99999999999:00:00]",
        "[%emt 0:00:02]",
    ] {
        let input = format!("e4 {{[%emt 0:00:01] {command}}}");
        let moves = &games(&input, &[Field::Comments, Field::Elapsed])[0]["moves"];
        assert_eq!(*moves, json!([{"comments": [command], "elapsed": 1}]));
    }
}

#[test]
fn commands_survive_a_word_processor() {
    let typed = "e4 { [%clk 0:01:00] [%eval -0.5, 9] [%csl Ga1, Ra2] } e5 {[%eval #-2]}";
    let processed = typed.replace(' ', "\u{a0}").replace('-', "–");
    assert_eq!(games(&processed, &[]), games(typed, &[]));
    assert_eq!(games(typed, &[])[0]["moves"][0]["eval"]["cp"], -50);
}

#[test]
fn castling_and_null_moves_have_their_own_uci() {
    let fields = [Field::Uci, Field::From, Field::To, Field::Color];
    let moves = |variant| {
        let input =
            format!("[Variant \"{variant}\"] [FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] O-O --");
        games(&input, &fields)[0]["moves"].clone()
    };
    let castling = json!({"uci": "e1g1", "from": "e1", "to": "g1", "color": "w"});
    assert_eq!(
        moves("Standard"),
        json!([castling, {"uci": "0000", "color": "b"}])
    );
    assert_eq!(moves("Chess960")[0]["uci"], "e1h1");
}

#[test]
fn every_layout_is_valid_whichever_games_are_bad() {
    assert_eq!(text("", JsonOptions::default()), "[]\n");
    assert_eq!(games("e4 e4 *", &[]), json!([]));
    let input = "e4 e4 *\nd4 *\nc4 *\nd4 d4 *";
    let pretty = text(
        input,
        JsonOptions {
            pretty: true,
            ..JsonOptions::default()
        },
    );
    assert_eq!(pretty, format!("{:#}\n", games(input, &[])));
    let lines = text(
        input,
        JsonOptions {
            lines: true,
            ..JsonOptions::default()
        },
    );
    let lines: Vec<Value> = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!((lines.len(), json!(lines)), (2, games(input, &[])));
}

#[test]
fn real_output_validates_against_the_schema_and_other_json_does_not() {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler
        .add_resource("urn:games", serde_json::from_str(SCHEMA).unwrap())
        .unwrap();
    let schema = compiler.compile("urn:games", &mut schemas).unwrap();

    let mut random = Games::new(3);
    let mut input: String = (0..30)
        .map(|_| random.game(Style::Annotated).text)
        .collect();
    input += "{[%csl Ra1][%cal Ba1a2]} 1. e4 {[%emt 0:00:01.5][%eval #2,9][%csl Ga1]} -- *";
    for fields in [&[][..], &[Field::All], &[Field::San]] {
        let output = games(&input, fields);
        schemas.validate(&output, schema).unwrap();
        schemas.validate(&output[30], schema).unwrap();
    }
    for wrong in [
        json!({"clock": "1:00"}),
        json!({"san": null}),
        json!({"unknown": 1}),
    ] {
        let game = json!({"tags": {}, "startFen": "", "result": "*", "moves": [wrong]});
        assert!(schemas.validate(&game, schema).is_err(), "{game}");
    }
}
