//! `--sort`, `--rename`, `--repertoire` and parts of a sample.

use crate::scratch::{Scratch, games};

const CLUB: &str = r#"
[White "Öberg"] [Date "2024.03.09"] [Round "10"] [WhiteElo "900"] 1. e4 c5 2. Nf3 *
[White "berg, anna"] [Date "2024.03.09"] [Round "9"] [WhiteElo "2000"] 1. Nf3 c5 2. e4 d6 *
[White "Zed"] [Date "2023.??.??"] [WhiteElo "0"] 1. e4 e5 *
[Black "BERG,ANNA"] 1. d4 *
"#;

fn rows(scratch: &Scratch, options: &str) -> String {
    let run = scratch.run(&format!("fen in.pgn --no-header --columns {options}"));
    run.ends(0, "").out.trim_end().replace('\n', " ")
}

#[test]
fn sorting_goes_by_meaning_and_puts_the_unknown_last() {
    let scratch = Scratch::with("in.pgn", CLUB);
    for (order, games) in [
        ("date,Round", "3 2 1 4"),
        ("-date", "1 2 3 4"),
        ("WhiteElo", "1 2 3 4"),
        ("-WhiteElo", "2 1 3 4"),
        ("White", "2 1 3 4"),
        ("-plies --ply 3 --limit 2", "2 1"),
    ] {
        assert_eq!(
            rows(&scratch, &format!("game --sort {order}")),
            games,
            "{order}"
        );
    }
    scratch
        .run("fen in.pgn --sort Whit")
        .ends(0, "the nearest is White");
}

#[test]
fn a_sort_with_nowhere_to_wait_says_where_and_writes_nothing() {
    let note = "word ".repeat(1 << 20);
    let scratch = Scratch::with(
        "in.pgn",
        format!("[Event \"?\"] 1. e4 {{{note}}} *\n").repeat(6),
    );
    let mut command = scratch.command("pgn in.pgn --sort -game -o out.pgn");
    let output = command.env("TMPDIR", "nowhere").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        said.contains("in nowhere") && said.contains("TMPDIR"),
        "{said}"
    );
    assert_eq!(
        (output.status.code(), scratch.list(".")),
        (Some(2), vec!["in.pgn".into()])
    );
    assert_eq!(rows(&scratch, "game --sort -game"), "6 5 4 3 2 1");
}

#[test]
fn a_table_of_names_is_read_as_people_save_it() {
    let scratch = Scratch::with("in.pgn", CLUB);
    let tables: [&[u8]; 4] = [
        b"\"Berg, Anna\", \"Berg, A\"\nOberg,Eva\n",
        b"\xef\xbb\xbfOld name;New name\r\nBerg, Anna;Berg, A\r\n;\r\n\xc3\x96berg;Eva\r\n",
        b"Berg, Anna\tBerg, A\t\n\xd6berg\tEva",
        b"oberg,Eva\n\n\"berg,anna\",\"Berg, A\"\nOBERG,Eva",
    ];
    for table in tables {
        scratch.write("names.csv", table);
        let run = scratch.run("fen in.pgn --rename names.csv --columns White,Black --no-header");
        assert_eq!(
            (&*run.out, &*run.err),
            ("Eva,\n\"Berg, A\",\nZed,\n,\"Berg, A\"\n", "")
        );
    }
    for (table, code, said) in [
        ("Zed,Z\nHolm,Ben", 0, "no player named \"Holm\""),
        ("Zed,Z\nBerg, Anna,Berg, A", 2, "line 2 of names.csv"),
        ("Zed,Z\nzed,Y", 2, "two new names"),
    ] {
        scratch.write("names.csv", table);
        scratch
            .run("fen in.pgn --rename names.csv")
            .ends(code, said);
    }
    scratch
        .run("fen in.pgn --rename names.csv -o names.csv")
        .ends(2, "is an input");
}

#[test]
fn match_is_where_a_game_last_stood_in_the_repertoire() {
    let scratch = Scratch::with("in.pgn", CLUB);
    scratch.write("mine.pgn", "1. e4 e6 (1... c5 2. Nf3 Nc6) *");
    let found = rows(&scratch, "game,ply,next --repertoire mine.pgn --ply match");
    assert_eq!(found, "1,3, 2,3,d6 3,1,e5");
    scratch.write("mine.pgn", "1. e4 *\n\n1. d4 d4 *");
    scratch
        .run("fen in.pgn --repertoire mine.pgn")
        .ends(2, "mine.pgn:3:7");
}

#[test]
fn the_parts_of_a_sample_hold_every_game_once() {
    let scratch = Scratch::with("in.pgn", games(200));
    let parts =
        ["30%", "30%..0.8", "80%.."].map(|part| rows(&scratch, &format!("game --sample {part}")));
    let mut numbers = Vec::from_iter(
        parts
            .join(" ")
            .split(' ')
            .map(|it| it.parse::<u32>().unwrap()),
    );
    numbers.sort();
    assert!(numbers.into_iter().eq(1..=200));
    scratch
        .run("fen in.pgn --sample 80%..20%")
        .ends(2, "80%..100%");
}
