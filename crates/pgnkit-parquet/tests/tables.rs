//! What a Parquet reader finds in the file.

use std::iter;

use arrow_array::{
    RecordBatch,
    cast::AsArray,
    types::{Float64Type, Int8Type, Int64Type},
};
use bytes::Bytes;
use parquet::arrow::arrow_reader::ParquetRecordBatchReaderBuilder;
use pgnkit_core::{Format, Host, Position, shakmaty::Square};
use pgnkit_parquet::{Parquet, TableOptions};
use pgnkit_pipeline::{Conversion, Destination, Input, Job, ReadOptions};

fn options(plies: &str, columns: &str) -> TableOptions {
    let mut options = TableOptions::default();
    options.plies.ply = plies.parse().ok();
    options.columns = columns
        .split_terminator(',')
        .map(|name| name.parse().unwrap())
        .collect();
    options
}

fn file(
    input: &str,
    options: TableOptions,
    threads: usize,
) -> ParquetRecordBatchReaderBuilder<Bytes> {
    ParquetRecordBatchReaderBuilder::try_new(bytes(input, options, threads)).unwrap()
}

fn bytes(input: &str, options: TableOptions, threads: usize) -> Bytes {
    let mut out = Vec::new();
    let job = Job {
        inputs: Box::new(iter::once(Ok(Input::new("in", input.as_bytes())))),
        options: &ReadOptions::default(),
        threads,
        destination: Destination::Single(&mut out),
        on_diagnostic: &mut |fault| panic!("{fault}"),
    };
    Parquet::new(options, &Host::default())
        .unwrap()
        .run(job)
        .unwrap();
    out.into()
}

fn rows(input: &str, options: TableOptions) -> RecordBatch {
    file(input, options, 1)
        .build()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
}

#[test]
fn a_row_is_a_game_with_numbers_for_ratings_and_nulls_for_what_it_lacks() {
    let input = "[White \"=Anna\"] [WhiteElo \"1900\"] 1. e4 c5 *\n[WhiteElo \"?\"] 1. d4 *";
    let rows = rows(input, options("", ""));
    let text = |name| Vec::from_iter(rows[name].as_string::<i32>());
    assert_eq!(rows.num_columns(), 15);
    assert_eq!(
        (text("White"), text("moves")),
        (vec![Some("=Anna"), None], vec![Some("e4 c5"), Some("d4")])
    );
    assert_eq!(
        Vec::from_iter(rows["WhiteElo"].as_primitive::<Int64Type>()),
        [Some(1900), None]
    );
}

#[test]
fn a_row_is_a_position_with_its_board_as_numbers() {
    let rows = rows("1. e4 {[%clk 0:00:09.5]} *", options("all", "clock,board"));
    assert_eq!(
        Vec::from_iter(rows["clock"].as_primitive::<Float64Type>()),
        [None, Some(9.5)]
    );
    let board = rows["board"].as_fixed_size_list().value(1);
    let board = board.as_primitive::<Int8Type>().values();
    assert_eq!([board[0], board[12], board[28], board[60]], [4, 0, 1, -6]);
}

#[test]
fn boards_and_fens_read_back_across_row_groups() {
    let game = |at| format!("[Site \"{at:9000}\"] 1. e4 d5 2. exd5 Qxd5 3. Nc3 *\n\n");
    let input = String::from_iter((0..400).map(game));
    let file = file(&input, options("all", "Site,board,fen"), 2);
    assert_eq!(file.metadata().num_row_groups(), 3);
    let mut rows = 0;
    for batch in file.build().unwrap().map(Result::unwrap) {
        let boards = batch["board"].as_fixed_size_list().iter().flatten();
        for (board, fen) in boards.zip(batch["fen"].as_string::<i32>().iter().flatten()) {
            let position: Position = fen.parse().unwrap();
            let piece = |square| position.board().piece_at(square);
            let number =
                |square| piece(square).map_or(0, |it| it.color.fold_wb(1, -1) * it.role as i8);
            assert_eq!(
                board.as_primitive::<Int8Type>().values(),
                &Square::ALL.map(number)
            );
            rows += 1;
        }
    }
    assert_eq!(rows, 2400);
}

#[test]
fn unique_keeps_the_first_row_of_each_position() {
    let unique = TableOptions {
        unique: true,
        ..options("1..", "game")
    };
    let rows = rows("1. e4 e5 *\n1. e4 c5 *", unique);
    assert_eq!(
        rows["game"].as_primitive::<Int64Type>().values(),
        &[1, 1, 2]
    );
}

#[test]
fn row_groups_are_bounded_and_the_same_on_any_number_of_threads() {
    let game =
        |at| format!("[Site \"{at:3000}\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O *\n\n");
    let input = String::from_iter((0..700).map(game));
    let options = options("all", "game,fen,Site");
    assert!(bytes(&input, options.clone(), 1) == bytes(&input, options.clone(), 40));
    let file = file(&input, options, 2);
    assert_eq!(
        (
            file.metadata().num_row_groups(),
            file.metadata().file_metadata().num_rows()
        ),
        (3, 7000)
    );
    let games = file.build().unwrap().flat_map(|batch| {
        batch.unwrap()["game"]
            .as_primitive::<Int64Type>()
            .values()
            .to_vec()
    });
    assert!(games.eq((1..=700).flat_map(|game| [game; 10])));
}

#[test]
fn two_columns_cannot_share_a_name() {
    assert!(Parquet::new(options("", "fen,FEN"), &Host::default()).is_ok());
    assert!(Parquet::new(options("", "fen,fen"), &Host::default()).is_err());
}
