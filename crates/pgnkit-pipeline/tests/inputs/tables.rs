//! Tables as games.

use std::io::Read;

use pgnkit_pipeline::{ReadOptions, Reader};

use crate::{Damage, read, read_with, strictly};

#[test]
fn a_table_reads_the_same_however_a_spreadsheet_saved_it() {
    let expected = [
        "White=<Berg, Anna> WhiteElo=<1900> Date=<2024.03.09> 1. e4 e5 *",
        "White=<Zoë> *",
    ];
    let commas = "White,WhiteElo,Date,Moves\n\"Berg, Anna\",1900,2024.03.09,1. e4 e5\nZoë,,,\n";
    let utf16 =
        "\u{feff}white\tWhite Elo\tDATE\tmoves\r\nBerg, Anna\t1900\t2024-03-09\te2e4 e7e5\r\nZoë";
    let tables = [
        commas.into(),
        commas.replace("1900", "1900.0").into_bytes(),
        format!("```csv\n{}```\n", commas.replace("Zoë", "-,-,,\nZoë")).into_bytes(),
        format!("Club night, May,,\n,,,\n\n{commas},,,\n\n").into_bytes(),
        format!("sep=,\n{}", commas.replace("Zoë", "White,WhiteElo,Date,Moves\nZoë")).into_bytes(),
        b"Pairings\r\nWhite;white_elo;Date;MOVES;\r\nBerg, Anna; 1900;9.3.2024;e4 e5;\r\nZo\xeb;;;;".to_vec(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for table in tables {
        assert_eq!(
            read("a.csv.gz", &table),
            expected,
            "{}",
            String::from_utf8_lossy(&table)
        );
    }
}

#[test]
fn a_bad_row_costs_only_its_game() {
    let table = "White,Moves\nA,e5\nB,e4,spare\n\"C,e4\nD,\"e4 {two\nlines}\"\nE,42\n";
    let expected = [
        "t.csv:2:3: 1. e5 is illegal: none of White's pawns can reach e5",
        "t.csv:3:1: this row has 3 cells, but the header has 2",
        "t.csv:4:1: this row has a double quote that is never closed",
        "White=<D> 1. e4 {two lines} *",
        "White=<E> Moves=<42> *",
    ];
    assert_eq!(read("t.csv", table), expected);
    assert_eq!(
        read("t.csv", "8/8/8/8/8/8/8/K6k w - - 0 1,3\nx,4"),
        ["t.csv:1:1: the table has no header"]
    );
}

#[test]
fn a_long_table_loses_no_row_between_batches() {
    let rows = (0..9000).map(|round| format!("{round},\"a \"\"b\"\"\nc\",e4\n"));
    let found = read(
        "t.tsv",
        "Round,Note,Moves\n".to_owned() + &String::from_iter(rows),
    );
    let expected = (0..9000).map(|round| format!("Round=<{round}> Note=<a \"b\"\nc> 1. e4 *"));
    assert!(found.into_iter().eq(expected));
}

#[test]
fn a_puzzle_starts_after_its_first_move() {
    let table = "PuzzleId,FEN,Moves\nx,6k1/8/8/8/8/8/8/R3K3 b - - 0 9,g8h8 a1a8";
    assert_eq!(
        read("p.csv", table),
        ["PuzzleId=<x> FEN=<7k/8/8/8/8/8/8/R3K3 w - - 1 10> SetUp=<1> 10. Ra8+ *"]
    );
}

fn mapped(map: &[&str], table: &str) -> Vec<String> {
    read_with("t.csv", table, |options| {
        options.strict = true;
        options.map = map.iter().map(|entry| entry.parse().unwrap()).collect();
    })
}

#[test]
fn only_lichess_s_form_of_a_puzzle_starts_after_its_first_move() {
    let fen = "6k1/8/8/8/8/8/8/R3K3 b - - 0 9";
    let ends = |table: String, end: &str| {
        let games = read("p.csv", &table);
        assert!(
            games.iter().all(|game| game.ends_with(end)) && !games.is_empty(),
            "{games:?}"
        );
    };
    let row = format!("x,{fen},g8h8 a1a8,900,80,90,100,short,https://example.org/1");
    ends(format!("{row}\n{row},Italian_Game\n"), "> 10. Ra8+ *");
    for (heading, moves) in [
        ("moves", "g8h8 a1a8"),
        ("ucimoves", "g8h8 a1a8"),
        ("Moves", "Kh8 Ra8+"),
    ] {
        ends(
            format!("PuzzleId,FEN,{heading}\nx,{fen},{moves}"),
            "9... Kh8 10. Ra8+ *",
        );
    }
}

#[test]
fn moves_are_found_under_any_usual_heading_and_as_a_list() {
    for table in [
        "pgn\n1. e4 e5",
        "Solution\ne2e4 e7e5",
        "movetext\n\"['e4', 'e5']\"",
        "moves_uci\n\"[\"\"e2e4\"\", \"\"e7e5\"\"]\"",
        "AN\n['e4' 'e5']",
        "moves,ucimoves\ne4 e5,e2e4 e7e5",
        "fen,moves\nrnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2,e4 e5",
    ] {
        assert_eq!(strictly("t.csv", table), ["1. e4 e5 *"], "{table}");
    }
    assert_eq!(
        strictly("t.csv", "PGN,Moves,Solution\na.pgn,1,e4 e5"),
        ["PGN=<a.pgn> Moves=<1> 1. e4 e5 *"]
    );
}

#[test]
fn a_cell_may_hold_a_whole_game_whose_tags_outrank_the_columns() {
    let table = "white_id,black_id,fen,pgn
7x,ben,8/8/8/8/8/8/8/K6k w - - 0 1,\"[White \"\"anna\"\"]\n\n1. e4 1-0\"
a,b,,\"[Round \"\"1\"\"] 1. e4 * [Round \"\"2\"\"] 1. d4 *\"";
    assert_eq!(
        strictly("t.csv", table),
        [
            "White=<anna> Black=<ben> 1. e4 1-0",
            "t.csv:5:1: the PGN here is not exactly one game"
        ]
    );
}

#[test]
fn a_data_set_names_its_players_ratings_and_winner_in_its_own_way() {
    let table = "turns,winner,white_id,white_rating,black_id,black_rating,moves,opening_eco
1,black,anna,\"1,500\",ben,1191.0,d4,A40";
    assert_eq!(
        strictly("t.csv", table),
        [
            "Turns=<1> Winner=<black> White=<anna> WhiteElo=<1500> Black=<ben> BlackElo=<1191> ECO=<A40> Result=<0-1> 1. d4 0-1"
        ]
    );
}

#[test]
fn a_winner_is_a_colour_or_a_player_or_draws_a_warning() {
    let found = strictly(
        "t.csv",
        "White,Black,Winner\nA,B,b\nA,B,Weiß\nA,B,Draw.\nA,B,-\nA,B,C",
    );
    let ends = Vec::from_iter(found.iter().flat_map(|it| it.rsplit(' ').next()));
    assert_eq!(ends[..4], ["0-1", "1-0", "1/2-1/2", "*"]);
    assert_eq!(found[4], "t.csv:6:1: \"C\" is not a result, so * is kept");
}

#[test]
fn a_pairing_list_is_read_in_each_language() {
    for header in [
        "Round;Board;Date;White;Black;Result",
        "Runde;Brett;Datum;WEISS;Schwarz;Ergebnis",
        "Ronde;Echiquier;Date;Blancs;Noirs;Résultat",
        "Ronda;Mesa;Fecha;Blancas;Negras;Resultado",
        "Turno;Scacchiera;Data;Bianco;Nero;Risultato",
        "Ronde;Bord;Datum;Wit;Zwart;Uitslag",
        "Runde;Bord;Dato;Hvit;Svart;Resultat",
        "Rond;Bord;Datum;Vit;Svart;Resultat",
        "Runde;Bræt;Dato;Hvid;Sort;Resultat",
        "Runda;Szachownica;Data;Białe;Czarne;Wynik",
        "Kolo;Šachovnice;Datum;Bílý;Černý;Výsledek",
        "Tur;Masa;Tarih;Beyaz;Siyah;Sonuç",
        "Тур;Доска;Дата;Белые;Черные;Результат",
        "Rd.;Bo.;Date;Name;Name;Res.",
    ] {
        assert_eq!(
            strictly("t.csv", format!("{header}\n3;1;15.05.2026;A;B;½ - ½")),
            ["Round=<3> Board=<1> Date=<2026.05.15> White=<A> Black=<B> Result=<1/2-1/2> 1/2-1/2"],
            "{header}"
        );
    }
    assert_eq!(
        strictly("t.csv", "Moves,Sort,Data\ne4,3,some"),
        ["Sort=<3> Data=<some> 1. e4 *"]
    );
}

#[test]
fn an_export_of_rounds_has_titles_byes_and_a_footer() {
    let table = "From the database of a server,,,,,,
Last update 13.02.2026 18:17:32,,,,,,
Round 1 on 2026/02/01 at 14:00,,,,,,
Bo.,,White,Rtg,Result,Black,Rtg
1,FM,\"Berg, Anna *)\",2300,+ - -,Holm,1900
2,,Lund,1800,1,bye,
3,,Dahl,1700,0,not paired,
2. Runde,,,,,,
Bo.,,White,Rtg,Result,Black,Rtg
1,,Lund,1800,,Dahl,1700
,,,,,,
*) This player has a fixed board.,,,,,,
Arbiter,,,,,,";
    let first = "Round=<1> Date=<2026.02.01>";
    assert_eq!(
        strictly("t.csv", table),
        [
            format!(
                "Board=<1> WhiteTitle=<FM> White=<Berg, Anna> WhiteElo=<2300> Result=<+ - -> Black=<Holm> BlackElo=<1900> {first} 1-0"
            ),
            format!("Board=<2> White=<Lund> WhiteElo=<1800> Result=<1-0> Black=<bye> {first} 1-0"),
            format!(
                "Board=<3> White=<Dahl> WhiteElo=<1700> Result=<0-1> Black=<not paired> {first} 0-1"
            ),
            "Board=<1> White=<Lund> WhiteElo=<1800> Black=<Dahl> BlackElo=<1700> Round=<2> *"
                .into(),
        ]
    );
}

#[test]
fn a_title_gives_only_the_round_and_the_day_that_it_names() {
    for (title, tags) in [
        ("Round 3 May 2025", "Round=<3> "),
        ("\"3rd round, 15 May 2025\"", "Round=<3> Date=<2025.05.15> "),
        ("3 тур 15.05.2025", "Round=<3> Date=<2025.05.15> "),
        ("Date:,2025-05-15", "Date=<2025.05.15> "),
        ("A 9 round Swiss", ""),
        ("Printed on 2025-05-15", ""),
        ("Open 2025/05/15 to 2025/05/18", ""),
        ("Open 15 - 18 May 2025", ""),
    ] {
        let table = format!(
            "{title}\nWhite,Black\nA,B\nTotal,1\n1 game\nMade by: us\n\nArbiter Eve Lund\n"
        );
        let games = strictly("t.csv", table);
        assert_eq!(games, [format!("White=<A> Black=<B> {tags}*")], "{title}");
    }
}

#[test]
fn a_rating_belongs_to_the_name_before_it() {
    for (header, tags) in [
        (
            "Black,Elo,White,Elo",
            "Black=<A> BlackElo=<1> White=<B> WhiteElo=<2>",
        ),
        (
            "White,Rtg,Black,Rtg.1",
            "White=<A> WhiteElo=<1> Black=<B> BlackElo=<2>",
        ),
        (
            "White,Rating,Black,No",
            "White=<A> WhiteElo=<1> Black=<B> No=<2>",
        ),
        (
            "White,No,Black,Rating",
            "White=<A> No=<1> Black=<B> Rating=<2>",
        ),
    ] {
        assert_eq!(
            strictly("t.csv", format!("{header}\nA,1,B,2")),
            [format!("{tags} *")]
        );
    }
}

#[test]
fn no_later_row_displaces_the_header_but_a_joined_file_brings_its_own() {
    assert_eq!(
        strictly(
            "t.csv",
            "Colour,Winner,Moves\nWhite,Black,c4\n\u{feff}Moves,Colour,Winner\nd4,Black,"
        ),
        [
            "Colour=<White> Winner=<Black> Result=<0-1> 1. c4 0-1",
            "Colour=<Black> 1. d4 *"
        ]
    );
    assert_eq!(
        strictly(
            "t.csv",
            "Who,Colour,Club\nAnna,White,Rooks\nBen,Black,Rooks"
        ),
        [
            "t.csv:1:1: the table has no moves, position or player; its columns are Who, Colour, Club"
        ]
    );
    assert_eq!(
        strictly("t.csv", "A,B,1-0\nWhite,Black,Result\n")[0],
        "t.csv:1:1: a row as wide as the table stands above its header, and was skipped"
    );
}

#[test]
fn moves_under_an_unknown_heading_are_an_error_until_they_are_mapped() {
    let table = "White,Partie\nA,1. e4 e5";
    assert_eq!(
        mapped(&[], table),
        [
            "t.csv:1:1: the column Partie holds moves, but its name does not say so; its columns are White, Partie"
        ]
    );
    assert_eq!(mapped(&["partie=moves"], table), ["White=<A> 1. e4 e5 *"]);
    assert_eq!(
        mapped(&["Partie=Note"], table),
        ["White=<A> Note=<1. e4 e5> *"]
    );
    assert_eq!(
        mapped(&["X=Black", "X=White"], "X,X\nA,B"),
        ["Black=<A> White=<B> *"]
    );
    assert!(mapped(&["Zug=Moves"], "White\nA")[0].contains("--map fits no column Zug"));
}

#[test]
fn day_and_month_are_in_the_order_that_the_first_thousand_rows_prove() {
    let dates = |rows: usize, proof: &str| {
        let table = format!("Date,White\n{}{proof},B", "06/11/2025,A\n".repeat(rows));
        let mut found = strictly("t.csv", table);
        found.dedup();
        found
    };
    assert_eq!(dates(999, "13/11/2025")[0], "Date=<2025.11.06> White=<A> *");
    assert_eq!(dates(2, "11/13/2025")[0], "Date=<2025.06.11> White=<A> *");
    for unproved in [
        dates(1000, "13/11/2025"),
        dates(2, "13/11/2025,B\n11/13/2025"),
    ] {
        let warnings = unproved
            .iter()
            .filter(|it| it.contains("more than one date"));
        assert_eq!(warnings.count(), 1);
        assert!(unproved.contains(&"Date=<06/11/2025> White=<A> *".into()));
    }
}

#[test]
fn the_whole_rows_before_damage_are_kept() {
    let table = b"Date,Moves\n06/11/2025,e4\n13/11/2025,d4\n14/11/2025,c4".chain(Damage);
    let reader = Reader::with_options("t.csv", table, &ReadOptions::default());
    assert_eq!(
        Vec::from_iter(reader.map(|it| it.is_ok())),
        [true, true, false]
    );
}

#[test]
fn a_quote_that_is_never_closed_costs_one_row() {
    let open = |line| format!("t.csv:{line}:1: this row has a double quote that is never closed");
    assert_eq!(read("t.csv", "White,Moves\nA,\"e4"), [open(2)]);
    assert_eq!(
        read("t.csv", "White,Black\n\"A,\"B\"\n\"Big\" Al, \"C, D\" \n"),
        [open(2), "White=<\"Big\" Al> Black=<C, D> *".into()]
    );
    let astray = "White,Black\n".to_owned() + &"a\",\"b\n".repeat(100);
    assert!(read("t.csv", astray).into_iter().eq((2..102).map(open)));
}
