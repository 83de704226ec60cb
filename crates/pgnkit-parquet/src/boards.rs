//! Packs the `board` column a row at a time.
//!
//! To the library a board is 64 values, each with two levels and a search of the dictionary, which
//! took longer than all the rest of a run. But every board has the same levels and dictionary.

use arrow_array::{Array, cast::AsArray, types::Int8Type};
use bytes::Bytes;
use parquet::{
    basic::{Compression, Encoding, ZstdLevel},
    column::{
        page::{CompressedPage, Page, PageWriter},
        writer::ColumnCloseResult,
    },
    errors::Result,
    file::{
        metadata::ColumnChunkMetaData,
        writer::{SerializedPageWriter, TrackedWrite},
    },
    schema::types::ColumnDescPtr,
};

/// A square's number runs from `-KING` to `KING`, and the dictionary lists them in that order.
const KING: i8 = 6;
const INDEX_BITS: u8 = 4;

// One board in Parquet's hybrid of runs and packed bits.
/// Eight packed levels, of which the first starts a row, and a run of 56 that continue it.
const REPETITIONS: [u8; 4] = [1 << 1 | 1, 0b1111_1110, 56 << 1, 1];
/// A run of 64 squares that are there.
const DEFINITIONS: [u8; 3] = [0x80, 0x01, 1];
/// Eight times eight packed indexes follow.
const INDEXES_HEADER: u8 = 8 << 1 | 1;

/// The boards of one row group.
pub(crate) struct Boards {
    column: ColumnDescPtr,
    rows: usize,
    indexes: Vec<u8>,
}

impl Boards {
    pub(crate) fn new(column: ColumnDescPtr) -> Boards {
        Boards {
            column,
            rows: 0,
            indexes: vec![INDEX_BITS],
        }
    }

    pub(crate) fn write(&mut self, boards: &dyn Array) {
        let squares = boards
            .as_fixed_size_list()
            .values()
            .as_primitive::<Int8Type>();
        for board in squares.values().as_chunks::<64>().0 {
            let index = |square: usize| board[square].wrapping_add(KING) as u8;
            let pair = |at| index(2 * at) | index(2 * at + 1) << INDEX_BITS;
            self.indexes.push(INDEXES_HEADER);
            self.indexes
                .extend_from_slice(&std::array::from_fn::<_, 32, _>(pair));
        }
        self.rows += boards.len();
    }

    /// A dictionary page and one data page, and what the file's footer says of them.
    pub(crate) fn close(self) -> Result<(Bytes, ColumnCloseResult)> {
        let numbers = Vec::from_iter((-KING..=KING).map(|number| i32::from(number).to_le_bytes()));
        let (dictionary, data) = (numbers.as_flattened(), self.data_page());
        let level = ZstdLevel::default();
        let packed = |page| zstd::bulk::compress(page, level.compression_level()).map(Bytes::from);

        let mut chunk = TrackedWrite::new(Vec::new());
        let mut pages = SerializedPageWriter::new(&mut chunk);
        let first = Page::DictionaryPage {
            buf: packed(dictionary)?,
            num_values: numbers.len() as u32,
            encoding: Encoding::PLAIN,
            is_sorted: true,
        };
        let first = pages.write_page(CompressedPage::new(first, dictionary.len()))?;
        let second = Page::DataPage {
            buf: packed(&data)?,
            num_values: 64 * self.rows as u32,
            encoding: Encoding::RLE_DICTIONARY,
            def_level_encoding: Encoding::RLE,
            rep_level_encoding: Encoding::RLE,
            statistics: None,
        };
        let second = pages.write_page(CompressedPage::new(second, data.len()))?;

        let bytes = Bytes::from(chunk.into_inner()?);
        let metadata = ColumnChunkMetaData::builder(self.column)
            .set_compression(Compression::ZSTD(level))
            .set_encodings(vec![
                Encoding::PLAIN,
                Encoding::RLE,
                Encoding::RLE_DICTIONARY,
            ])
            .set_num_values(second.num_values.into())
            .set_dictionary_page_offset(Some(0))
            .set_data_page_offset(second.offset as i64)
            .set_total_compressed_size(bytes.len() as i64)
            .set_total_uncompressed_size(
                (first.uncompressed_size + second.uncompressed_size) as i64,
            );
        let footer = ColumnCloseResult {
            bytes_written: bytes.len() as u64,
            rows_written: self.rows as u64,
            metadata: metadata.build()?,
            bloom_filter: None,
            column_index: None,
            offset_index: None,
        };
        Ok((bytes, footer))
    }

    fn data_page(&self) -> Vec<u8> {
        let (repetitions, definitions) =
            (REPETITIONS.repeat(self.rows), DEFINITIONS.repeat(self.rows));
        let length = |levels: &[u8]| (levels.len() as u32).to_le_bytes();
        [
            &length(&repetitions)[..],
            &repetitions,
            &length(&definitions),
            &definitions,
            &self.indexes,
        ]
        .concat()
    }
}
