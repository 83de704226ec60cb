//! What each field holds.

use pgnkit_core::{Pgn, shakmaty::EnPassantMode};
use pgnkit_fields::{At, FIELDS, Field, GameValues, Kind, RowBuffers, Rows, Source, Value};

/// The named values at the chosen plies, with bars between them and a line for each position.
fn table(input: &str, plies: &str, names: &str) -> String {
    let pgn = Pgn::read(input.as_bytes()).unwrap();
    let game = pgn.games().next().unwrap().unwrap();
    let (values, mut buffers) = (GameValues::of(&game), RowBuffers::default());
    let rows = Rows {
        plies: plies.parse().unwrap(),
        at: At::default(),
        variations: false,
    };
    let mut lines = Vec::new();
    rows.walk(&game, |row| {
        let cells = names.split(',').map(|name| {
            let field: Field = name.parse().unwrap();
            let value = match field.source() {
                Some(Source::Position(field)) => row.get(field, EnPassantMode::Legal, &mut buffers),
                _ => values.get(&field),
            };
            let kind = match &value {
                Value::Null => field.kind(),
                Value::Integer(_) => Kind::Integer,
                Value::Float(_) => Kind::Float,
                Value::Text(_) | Value::Notation(_) => Kind::Text,
                Value::Board(_) => Kind::Board,
            };
            assert_eq!(kind, field.kind(), "{name}");
            value.into_text().unwrap_or_default().into_owned()
        });
        lines.push(Vec::from_iter(cells).join("|"));
    });
    lines.join("\n")
}

#[test]
fn tags_give_date_speed_and_ratings() {
    let names = "date,speed,minelo,maxelo,WhiteElo,result,variant";
    let known = r#"[Date "????.??.??"] [UTCDate "2024.03.09"] [TimeControl "300+5"]
        [WhiteElo "2100"] [BlackElo "1500?"] [Variant "3-check"] 1. e4 1-0"#;
    assert_eq!(
        table(known, "0", names),
        "2024-03-09|rapid|1500|2100|2100|1-0|threeCheck"
    );
    assert_eq!(
        table(r#"[WhiteElo "0"] [BlackElo "1500"] *"#, "0", names),
        "|||||*|standard"
    );
}

#[test]
fn the_ending_is_the_first_that_holds_in_the_final_position() {
    let from = |fen: &str, moves: &str| format!("[FEN \"{fen}\"] {moves} *");
    let there_and_back = "Nf3 Nf6 Ng1 Ng8 ";
    for (input, ending) in [
        (from("7k/8/6K1/8/8/8/8/5Q2 w - - 99 1", "Qf8#"), "checkmate"),
        (from("7k/8/6K1/8/8/8/8/5Q2 w - - 99 1", "Qf7"), "stalemate"),
        (from("7k/8/6K1/8/8/8/8/5Q2 w - - 99 1", "Qf2"), "fifty"),
        (
            from("7k/8/6K1/8/8/8/8/5B2 w - - 99 1", "Be2"),
            "insufficient",
        ),
        (there_and_back.repeat(2), "repetition"),
        (there_and_back.repeat(2) + "e4", ""),
        // The first time, both sides could still castle.
        (format!("e4 e5 {}", "Ke2 Ke7 Ke1 Ke8 ".repeat(2)), ""),
    ] {
        assert_eq!(table(&input, "0", "ending"), ending, "{input}");
    }
}

#[test]
fn an_opening_is_named_in_any_move_order() {
    let named = |input| table(input, "0", "eco,opening");
    let najdorf = "B90|Sicilian Defense: Najdorf Variation";
    assert_eq!(
        named("1. Nf3 d6 2. d4 Nf6 3. Nc3 c5 4. e4 cxd4 5. Nxd4 a6 6. Rb1 *"),
        najdorf
    );
    assert_eq!(
        named("1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 *"),
        "C20|Bongcloud Attack"
    );
    assert_eq!(named("[Variant \"Atomic\"] 1. e4 *"), "|");
}

#[test]
fn a_position_has_its_moves_comments_and_pieces() {
    let input = "[FEN \"4k3/1p6/8/8/8/8/8/R3K2N w Q - 0 1\"] {Win.}
        1. O-O-O {[%clk 0:00:09.5] [%eval #9,30] Far <em>too</em>\n[%my x] easy} b5 {-9.00/8 2s} *";
    assert_eq!(
        table(
            input,
            "all",
            "ply,turn,uci,next,clock,elapsed,eval,mate,depth,comment"
        ),
        "0|w||O-O-O||||||Win.\n1|b|e1c1|b5|9.5|||9|30|Far too easy\n2|w|b7b5|||2|900||8|-9.00/8 2s"
    );
    assert_eq!(
        table(input, "0", "material,plies,moves,ucimoves"),
        "KRNvKP|2|O-O-O b5|e1c1 b7b5"
    );
    assert_eq!(
        table(input, "0", "board"),
        format!("R...K..N{}.p..........k...", ".".repeat(40))
    );
}

#[test]
fn random_plies_are_different_and_spread_evenly() {
    let pgn = "1. e4 e5 2. Nf3 Nc6 *\n".repeat(1000);
    let pgn = Pgn::read(pgn.as_bytes()).unwrap();
    let rows = Rows {
        plies: "random:2".parse().unwrap(),
        at: At::default(),
        variations: false,
    };
    let mut counts = [0; 5];
    for game in pgn.games() {
        rows.walk(&game.unwrap(), |row| counts[row.ply() as usize] += 1);
    }
    assert_eq!(counts.iter().sum::<u32>(), 2000);
    assert!(
        counts.iter().all(|count| (350..450).contains(count)),
        "{counts:?}"
    );
    assert_eq!(table("1. e4 *", "random:9", "ply"), "0\n1");
}

#[test]
fn a_wrong_name_gets_the_nearest() {
    for (typed, meant) in [("plys", "plies"), ("white", "White"), ("min_elo", "minelo")] {
        let error = Field::of_game(typed).unwrap_err();
        assert!(
            error.contains(&format!("the nearest is {meant}.")),
            "{error}"
        );
    }
    assert!(Field::of_game("fen").unwrap_err().contains("of a position"));
}

#[test]
fn codegen_the_manuals_table_of_fields_is_fresh() {
    let rows = |of_game: bool| {
        let fields = FIELDS
            .iter()
            .filter(|info| matches!(info.source, Source::Game(_)) == of_game);
        String::from_iter(fields.map(|info| {
            let kind = match info.kind {
                Kind::Integer => "whole number",
                Kind::Float => "number",
                Kind::Text => "text",
                Kind::Board => "board",
            };
            format!("| `{}` | {kind} | {} |\n", info.name, info.meaning)
        }))
    };
    let page = format!(
        "# Fields\n\n<!-- Generated by `cargo xtask codegen`. -->\n\n\
        `--columns`, `--at` and `stats --by` take any of these names. `--where`, `--sort` and output templates take those of a game.\n\
        A name with a capital, such as `WhiteElo`, is a tag, and so is `tag.c9`. A field is worked out only when you ask for it.\n\n\
        | field of a game | type | holds |\n|---|---|---|\n{}\n\
        | field of a position | type | holds |\n|---|---|---|\n{}\n\
        The opening names are [Lichess's](https://github.com/lichess-org/chess-openings), in the public domain.\n",
        rows(true),
        rows(false)
    );
    expect_test::expect_file!["../../../docs/fields.md"].assert_eq(&page);
}

#[test]
fn a_game_has_a_year_and_a_band_and_a_position_its_line() {
    let input = r#"[Date "2024.??.??"] [WhiteElo "1901?"] [BlackElo "2090"]
        [FEN "4k3/8/8/8/8/8/8/4K3 b - - 0 9"] Kd8 Kd1?! $16 Ke8 *"#;
    assert_eq!(
        table(input, "0", "year,meanelo,band,line"),
        "2024|1995|1800|"
    );
    assert_eq!(
        table(input, "2..", "line,signs"),
        "9...Kd8 10.Kd1|?! ±\n9...Kd8 10.Kd1 Ke8|"
    );
}

#[test]
fn elapsed_follows_from_the_clocks_where_they_fit_the_time_control() {
    let elapsed = |control: &str, clocks: [&str; 6]| {
        let moves = ["e4", "e5", "d4", "d5", "c4", "c5"].iter().zip(clocks);
        let moves =
            String::from_iter(moves.map(|(san, left)| format!("{san} {{[%clk 0:{left}]}} ")));
        let input = format!("[TimeControl \"{control}\"] {moves} *");
        table(&input, "1..", "elapsed").replace('\n', " ")
    };
    let clocks = ["05:00", "05:02.5", "04:53", "04:13", "05:30", "04:16"];
    assert_eq!(elapsed("300+3", clocks), "0 0.5 10 52.5  0");
    assert_eq!(elapsed("?", clocks), "     ");
    // White goes berserk, and gets no increment.
    let clocks = ["02:30", "05:00", "02:28", "05:01", "02:20", "05:00"];
    assert_eq!(elapsed("300+3", clocks), "0 0 2 2 8 4");
}

#[test]
fn evaluations_give_losses_and_judgements() {
    let game = "1. f3 {[%eval -0.6]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4# 0-1";
    let moves = table(game, "all", "loss,judgement");
    assert_eq!(moves, "|\n75|inaccuracy\n0|\n940|blunder\n0|");
    let names = "evals,whiteloss,blackloss,blackaccuracy";
    assert_eq!(table(game, "0", names), "3|508|0|100");
    assert_eq!(table("1. e4 e5 {[%eval 0.2]} *", "0", names), "1|||");
}
