//! Packs the pages of a [`Layout`] into one column of a row group.

use arrow_array::Array;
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

use crate::layouts::Layout;

/// A position is most like the one before it, so a short memory packs it both faster and smaller.
const SHORT_MEMORY: [CParameter; 2] = [CParameter::HashLog(10), CParameter::MinMatch(7)];

pub(crate) struct Pages {
    layout: Layout,
    column: ColumnDescPtr,
    compressor: Compressor<'static>,
    page: Vec<u8>,
    chunk: TrackedWrite<Vec<u8>>,
    /// Where the first data page is, if a dictionary comes before it.
    data_offset: Option<usize>,
    unpacked_bytes: usize,
    values: usize,
    rows: usize,
}

impl Pages {
    pub(crate) fn new(layout: Layout, column: ColumnDescPtr) -> Result<Pages> {
        let mut pages = Pages {
            layout,
            column,
            compressor: Compressor::new(ZstdLevel::default().compression_level())?,
            page: Vec::new(),
            chunk: TrackedWrite::new(Vec::new()),
            data_offset: None,
            unpacked_bytes: 0,
            values: 0,
            rows: 0,
        };
        for parameter in SHORT_MEMORY {
            pages.compressor.set_parameter(parameter)?;
        }
        if let Some(dictionary) = layout.dictionary() {
            pages.page.extend(dictionary.as_flattened());
            pages.end_page(|buf| Page::DictionaryPage {
                buf,
                num_values: dictionary.len() as u32,
                encoding: Encoding::PLAIN,
                is_sorted: true,
            })?;
            pages.data_offset = Some(pages.chunk.bytes_written());
        }
        Ok(pages)
    }

    /// Adds one page, of all these rows.
    pub(crate) fn write(&mut self, parts: &[&dyn Array]) -> Result<()> {
        let rows = parts.iter().map(|part| part.len()).sum();
        let (values, encoding) = (
            self.layout.start_page(rows, &mut self.page),
            self.encoding(),
        );
        for &part in parts {
            self.layout.push_values(part, &mut self.page);
        }
        self.values += values;
        self.rows += rows;
        self.end_page(|buf| Page::DataPage {
            buf,
            num_values: values as u32,
            encoding,
            def_level_encoding: Encoding::RLE,
            rep_level_encoding: Encoding::RLE,
            statistics: None,
        })
    }

    /// The pages, and what the file's footer says of them.
    pub(crate) fn close(self) -> Result<(Bytes, ColumnCloseResult)> {
        let encodings = vec![Encoding::PLAIN, Encoding::RLE, self.encoding()];
        let bytes = Bytes::from(self.chunk.into_inner()?);
        let metadata = ColumnChunkMetaData::builder(self.column)
            .set_compression(Compression::ZSTD(ZstdLevel::default()))
            .set_encodings(encodings)
            .set_num_values(self.values as i64)
            .set_dictionary_page_offset(self.data_offset.and(Some(0)))
            .set_data_page_offset(self.data_offset.unwrap_or(0) as i64)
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

    fn encoding(&self) -> Encoding {
        self.data_offset
            .map_or(Encoding::PLAIN, |_| Encoding::RLE_DICTIONARY)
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
