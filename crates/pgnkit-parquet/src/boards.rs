//! Lays out the pages of the column `board`, which the library would do a value at a time.
//!
//! To the library a board is 64 values, each with two levels and a search of the dictionary, which
//! takes longer than all the rest of a run. But every board has the same levels and dictionary.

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
use zstd::{bulk::Compressor, zstd_safe::CParameter};

/// A square's number runs from `-KING` to `KING`, and the dictionary lists them in that order.
const KING: i8 = 6;
const INDEX_BITS: u8 = 4;

// One board in Parquet's hybrid of runs and packed bits.
/// Eight packed levels, of which the first starts a row, and a run of 56 that continue it.
const REPETITIONS: [u8; 4] = [1 << 1 | 1, 0b1111_1110, 56 << 1, 1];
/// Eight times eight packed indexes follow.
const INDEXES_HEADER: u8 = 8 << 1 | 1;

/// A position is most like the one before it, so a short memory packs it both faster and smaller.
const SHORT_MEMORY: [CParameter; 2] = [CParameter::HashLog(10), CParameter::MinMatch(7)];

pub(crate) struct Boards {
    column: ColumnDescPtr,
    compressor: Compressor<'static>,
    page: Vec<u8>,
    chunk: TrackedWrite<Vec<u8>>,
    /// Where the first data page is, after the dictionary.
    data_offset: usize,
    unpacked_bytes: usize,
    rows: usize,
}

impl Boards {
    pub(crate) fn new(column: ColumnDescPtr) -> Result<Boards> {
        let mut pages = Boards {
            column,
            compressor: Compressor::new(ZstdLevel::default().compression_level())?,
            page: Vec::new(),
            chunk: TrackedWrite::new(Vec::new()),
            data_offset: 0,
            unpacked_bytes: 0,
            rows: 0,
        };
        for parameter in SHORT_MEMORY {
            pages.compressor.set_parameter(parameter)?;
        }
        let dictionary = (-KING..=KING).map(|number| i32::from(number).to_le_bytes());
        pages.page.extend(dictionary.clone().flatten());
        pages.end_page(|buf| Page::DictionaryPage {
            buf,
            num_values: dictionary.len() as u32,
            encoding: Encoding::PLAIN,
            is_sorted: true,
        })?;
        pages.data_offset = pages.chunk.bytes_written();
        Ok(pages)
    }

    /// Adds one page, of all these rows.
    pub(crate) fn write(&mut self, parts: &[&dyn Array]) -> Result<()> {
        let rows = parts.iter().map(|part| part.len()).sum();
        push_with_length(&REPETITIONS.repeat(rows), &mut self.page);
        push_with_length(&all_present(64 * rows), &mut self.page);
        self.page.push(INDEX_BITS);
        for part in parts {
            let squares = part.as_fixed_size_list().values();
            for board in squares.as_primitive::<Int8Type>().values().as_chunks().0 {
                push_board(board, &mut self.page);
            }
        }
        self.rows += rows;
        self.end_page(|buf| Page::DataPage {
            buf,
            num_values: 64 * rows as u32,
            encoding: Encoding::RLE_DICTIONARY,
            def_level_encoding: Encoding::RLE,
            rep_level_encoding: Encoding::RLE,
            statistics: None,
        })
    }

    /// The pages, and what the file's footer says of them.
    pub(crate) fn close(self) -> Result<(Bytes, ColumnCloseResult)> {
        let encodings = vec![Encoding::PLAIN, Encoding::RLE, Encoding::RLE_DICTIONARY];
        let bytes = Bytes::from(self.chunk.into_inner()?);
        let metadata = ColumnChunkMetaData::builder(self.column)
            .set_compression(Compression::ZSTD(ZstdLevel::default()))
            .set_encodings(encodings)
            .set_num_values(64 * self.rows as i64)
            .set_dictionary_page_offset(Some(0))
            .set_data_page_offset(self.data_offset as i64)
            .set_total_compressed_size(bytes.len() as i64)
            .set_total_uncompressed_size(self.unpacked_bytes as i64);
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

    fn end_page(&mut self, with_header: impl FnOnce(Bytes) -> Page) -> Result<()> {
        let packed = with_header(self.compressor.compress(&self.page)?.into());
        let packed = CompressedPage::new(packed, self.page.len());
        let written = SerializedPageWriter::new(&mut self.chunk).write_page(packed)?;
        self.unpacked_bytes += written.uncompressed_size;
        self.page.clear();
        Ok(())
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
