//! Tables that pgnkit wrote, pairing lists and workbooks, as input.

use pgnkit_lab::{Games, Style};

use crate::{archives::zip, scratch::Scratch};

#[test]
fn any_games_written_as_a_table_read_back_the_same() {
    const VALUES: &str = "Anna|Berg, Anna|a;b|a\tb|=1+1|-x-|+4|@home|'t Hart|\\\"Al\\\"|Zoë 李|White|Moves\
        |Total|Round 3|1. e4 e5|Note: none|?|-|2024.03.09|42";
    let values = Vec::from_iter(VALUES.split('|'));
    let (mut rng, mut games) = (fastrand::Rng::with_seed(21), Games::new(21));
    let mut pgn = String::from("1. -- e5 *\n\n");
    for _ in 0..300 {
        let mut text = games.game(Style::Annotated).text;
        for (name, old) in [("White", "Anna"), ("Black", "Ben")] {
            let [new, extra] = [(); 2].map(|()| values[rng.usize(..values.len())]);
            let tags = format!("[{name} \"{new}\"]\n[{name}Club \"{extra}\"]");
            text = text.replacen(&format!("[{name} \"{old}\"]"), &tags, 1);
        }
        pgn += &text;
    }
    assert!(pgn.contains("[FEN ") && pgn.contains("[Variant "));
    let scratch = Scratch::with("games.pgn", pgn);
    let tags = "White,Black,WhiteClub,BlackClub,Event,Round,WhiteElo,Date";
    let all = format!("{tags},variant,startfen,moves,result,fen");
    let facts = |file| {
        scratch
            .run(&format!("fen {file} --columns {all}"))
            .ends(0, "")
            .out
    };
    let expected = facts("games.pgn");
    assert_eq!(expected.lines().count(), 302);
    for (file, columns) in [
        ("a.csv", all.clone()),
        ("b.tsv", format!("ucimoves,result,Variant,startfen,{tags}")),
    ] {
        let write = format!("fen games.pgn --columns {columns} -o {file}");
        scratch.run(&write).ends(0, "");
        let found = facts(file);
        found
            .lines()
            .zip(expected.lines())
            .for_each(|(a, b)| assert_eq!(a, b, "{file}"));
        assert_eq!(found.len(), expected.len());
    }
}

#[test]
fn a_row_or_object_over_the_limit_is_rejected_whole_and_costs_no_other() {
    let long = "x ".repeat(1 << 20) + "x";
    let object = |tags: &str| format!(r#"{{"tags":{{"White":"{tags}"}}}}"#);
    for (name, top, [good, bad]) in [
        ("a.csv", "White\n", ["A".to_owned(), long.clone()]),
        ("a.json", "", [object("A"), object(&long)]),
    ] {
        let scratch = Scratch::with(name, format!("{top}{good}\n{bad}\n{good}\n"));
        let options = "--max-game-size 1K --columns White --rejects bad";
        let run = scratch.run(&format!("fen {name} {options}"));
        assert_eq!(run.ends(1, "longer than the limit").out, "White\nA\nA\n");
        assert!(
            scratch.read("bad").trim_end() == format!("{top}{bad}"),
            "{name}"
        );
    }
    let wide = Scratch::with("a.csv", "White,".repeat(2001));
    wide.run("fen a.csv").ends(1, "more than 2000 columns");
}

#[test]
fn a_bye_gets_no_sheet() {
    let scratch = Scratch::with("a.csv", "White,Black\nBerg,Holm\n");
    scratch.write(
        "b.csv",
        "White,Black\nLund,spielfrei\nBerg,Holm\nBYE,Dahl\n",
    );
    let [a, b] = ["a", "b"].map(|name| {
        let line = format!("pdf --blank {name}.csv --title Open -o {name}.pdf");
        scratch.run(&line).ends(0, "");
        std::fs::read(scratch.path(&format!("{name}.pdf"))).unwrap()
    });
    assert!(a == b);
}

fn xlsx(rows: &str) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |to: &str, path: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}/{to}" Target="{path}"/></Relationships>"#
        )
    };
    zip(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "sheet.xml"),
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#,
        ),
        (
            "xl/sheet.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        (
            "content.xml",
            &format!(r#"<table:table table:name="A">{rows}</table:table>"#),
        ),
    ])
}

#[test]
fn a_workbook_s_first_sheet_is_a_table_with_its_dates_and_numbers() {
    let texts = |cell: fn(&str) -> String| ["White", "WhiteElo", "Date"].map(cell).concat();
    let excel = xlsx(&format!(
        r#"<row r="2">{}</row><row r="3"><c t="str"><v>Berg, "Ö"</v></c><c><v>1900</v></c><c s="1"><v>45967</v></c></row>"#,
        texts(|text| format!(r#"<c t="str"><v>{text}</v></c>"#)),
    ));
    let cell = |text: &str| format!(r#"<table:table-cell office:string-value='{text}'/>"#);
    let libre = ods(&format!(
        r#"<table:table-row>{}</table:table-row><table:table-row>{}<table:table-cell office:value="1900"/><table:table-cell office:date-value="2025-11-06"/></table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#,
        texts(cell),
        cell("Berg, \"Ö\""),
    ));
    for (name, book) in [("a.xlsx", excel), ("a.ods", libre)] {
        let options = "--columns White,WhiteElo,Date --strict --encoding latin1";
        let scratch = Scratch::with(name, &book);
        let runs = [
            scratch.run(&format!("fen {name} {options}")),
            scratch.feed(&format!("fen {options}"), &book),
        ];
        for run in runs {
            let row = "\"Berg, \"\"Ö\"\"\",1900,2025.11.06";
            assert_eq!(run.ends(0, "").out, format!("White,WhiteElo,Date\n{row}\n"));
        }
    }
}

#[test]
fn a_workbook_of_absurd_extent_is_refused() {
    let row = |rows: u32, columns: u32, text: &str| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}" office:value-type="string"><text:p>{text}</text:p></table:table-cell></table:table-row>"#
        )
    };
    for book in [
        xlsx(r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#),
        ods(&row(9000, 9000, "x")),
        ods(&row(1000, 1000, &"x".repeat(1000))),
        ods(&row(100, 100, r#"<text:s text:c="30000"/>"#)),
    ] {
        Scratch::new().feed("fen", &book).ends(2, "over the limit");
    }
    let misnamed = Scratch::with("a.xlsx", "White,Black\nA,B\n");
    misnamed
        .run("fen a.xlsx")
        .ends(2, "no .xlsx or .ods workbook");
}
