//! Lays out the pages of the two bulky columns, which the library would do a value at a time.
//!
//! To the library a board is 64 values, each with two levels and a search of the dictionary, which
//! took longer than all the rest of a run. But every board has the same levels and dictionary.

use arrow_array::{Array, cast::AsArray, types::Int8Type};

/// A column whose pages are made here. No row lacks either.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Boards,
    Fens,
}

/// A square's number runs from `-KING` to `KING`, and the dictionary lists them in that order.
const KING: i8 = 6;
const INDEX_BITS: u8 = 4;

// One board in Parquet's hybrid of runs and packed bits.
/// Eight packed levels, of which the first starts a row, and a run of 56 that continue it.
const REPETITIONS: [u8; 4] = [1 << 1 | 1, 0b1111_1110, 56 << 1, 1];
/// Eight times eight packed indexes follow.
const INDEXES_HEADER: u8 = 8 << 1 | 1;

impl Layout {
    pub(crate) fn of(column: &str) -> Option<Layout> {
        match column {
            "board" => Some(Layout::Boards),
            "fen" => Some(Layout::Fens),
            _ => None,
        }
    }

    /// Its values, if the data pages hold indexes.
    pub(crate) fn dictionary(self) -> Option<Vec<[u8; 4]>> {
        let numbers = (-KING..=KING).map(|number| i32::from(number).to_le_bytes());
        (self == Layout::Boards).then(|| numbers.collect())
    }

    /// Appends what a data page of so many rows starts with, and gives its number of values.
    pub(crate) fn start_page(self, rows: usize, page: &mut Vec<u8>) -> usize {
        match self {
            Layout::Boards => {
                push_with_length(&REPETITIONS.repeat(rows), page);
                push_with_length(&all_present(64 * rows), page);
                page.push(INDEX_BITS);
                64 * rows
            }
            Layout::Fens => {
                push_with_length(&all_present(rows), page);
                rows
            }
        }
    }

    pub(crate) fn push_values(self, rows: &dyn Array, page: &mut Vec<u8>) {
        match self {
            Layout::Boards => {
                let squares = rows
                    .as_fixed_size_list()
                    .values()
                    .as_primitive::<Int8Type>();
                for board in squares.values().as_chunks().0 {
                    push_board(board, page);
                }
            }
            Layout::Fens => {
                for fen in rows.as_string::<i32>() {
                    push_with_length(fen.expect("every row has a position").as_bytes(), page);
                }
            }
        }
    }
}

fn push_board(board: &[i8; 64], page: &mut Vec<u8>) {
    let pairs: &[[i8; 2]; 32] = board.as_chunks().0.try_into().expect("64 is twice 32");
    let indexes = pairs.map(|pair| {
        let [low, high] = pair.map(|number| number.wrapping_add(KING) as u8);
        low | high << INDEX_BITS
    });
    page.push(INDEXES_HEADER);
    page.extend_from_slice(&indexes);
}

/// The definition levels of so many values: one run of ones, with its length in groups of seven bits.
fn all_present(values: usize) -> Vec<u8> {
    let (mut levels, mut header) = (Vec::new(), values << 1);
    while header >= 0x80 {
        levels.push(header as u8 | 0x80);
        header >>= 7;
    }
    levels.extend([header as u8, 1]);
    levels
}

fn push_with_length(bytes: &[u8], page: &mut Vec<u8>) {
    page.extend_from_slice(&(bytes.len() as u32).to_le_bytes());
    page.extend_from_slice(bytes);
}
