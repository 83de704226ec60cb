//! One Parquet file: cuts its rows into groups, and writes them in order as they are packed.

use std::{collections::VecDeque, io::Write, mem, sync::mpsc::Receiver};

use arrow_array::RecordBatch;
use arrow_schema::SchemaRef;
use parquet::{
    arrow::{ArrowWriter, arrow_writer::ArrowRowGroupWriterFactory},
    basic::{Compression, Encoding, ZstdLevel},
    errors::{ParquetError, Result},
    file::{
        properties::{EnabledStatistics, WriterProperties},
        writer::SerializedFileWriter,
    },
};

use crate::{
    layouts::Layout,
    packing::{Chunk, Packed, Packer, Packing},
    pages::Pages,
};

/// A row group ends with the row that takes it past this, before packing.
const GROUP_BYTES: usize = 8 << 20;
/// Small enough to be packed while it is in the processor's cache.
const PAGE_BYTES: usize = 256 << 10;
/// With more groups than this unwritten, the writer packs or waits.
const GROUPS_IN_FLIGHT: usize = 6;
/// Nearly every value differs, so neither a dictionary nor the least and greatest are of use.
const VARIED_COLUMNS: [&str; 3] = ["moves", "ucimoves", "comment"];
/// Each value is nearly always the one before, or the next.
const COUNTING_COLUMNS: [&str; 2] = ["game", "ply"];
/// Every row group has much the same least and greatest.
const MOVE_COLUMNS: [&str; 4] = ["san", "uci", "next", "nextuci"];

pub(crate) struct File {
    writer: SerializedFileWriter<Vec<u8>>,
    column_writers: ArrowRowGroupWriterFactory,
    groups: usize,
    batches: Vec<RecordBatch>,
    bytes: usize,
    in_flight: VecDeque<Receiver<Packed>>,
}

impl File {
    pub(crate) fn new(schema: SchemaRef) -> Result<File> {
        let mut properties = WriterProperties::builder()
            .set_compression(Compression::ZSTD(ZstdLevel::default()))
            .set_data_page_size_limit(PAGE_BYTES)
            .set_statistics_enabled(EnabledStatistics::Chunk)
            .set_offset_index_disabled(true);
        for name in VARIED_COLUMNS {
            properties = properties
                .set_column_dictionary_enabled(name.into(), false)
                .set_column_statistics_enabled(name.into(), EnabledStatistics::None);
        }
        for name in COUNTING_COLUMNS {
            properties = properties
                .set_column_dictionary_enabled(name.into(), false)
                .set_column_encoding(name.into(), Encoding::DELTA_BINARY_PACKED);
        }
        for name in MOVE_COLUMNS {
            properties =
                properties.set_column_statistics_enabled(name.into(), EnabledStatistics::None);
        }
        let writer = ArrowWriter::try_new(Vec::new(), schema, Some(properties.build()))?;
        let (writer, column_writers) = writer.into_serialized_writer()?;
        Ok(File {
            writer,
            column_writers,
            groups: 0,
            batches: Vec::new(),
            bytes: 0,
            in_flight: VecDeque::new(),
        })
    }

    /// Takes a batch, with the size of each row.
    pub(crate) fn add(
        &mut self,
        batch: &RecordBatch,
        sizes: &[usize],
        packing: &Packing,
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut start = 0;
        for (end, size) in (1..).zip(sizes) {
            self.bytes += size;
            if self.bytes >= GROUP_BYTES {
                self.batches.push(batch.slice(start, end - start));
                self.end_group(packing)?;
                start = end;
            }
        }
        if start < sizes.len() {
            self.batches.push(batch.slice(start, sizes.len() - start));
        }
        self.write_packed(GROUPS_IN_FLIGHT, packing, out)
    }

    pub(crate) fn finish(mut self, packing: &Packing, out: &mut dyn Write) -> Result<()> {
        if !self.batches.is_empty() {
            self.end_group(packing)?;
        }
        self.write_packed(0, packing, out)?;
        Ok(out.write_all(&self.writer.into_inner()?)?)
    }

    fn end_group(&mut self, packing: &Packing) -> Result<()> {
        let writers = self.column_writers.create_column_writers(self.groups)?;
        let columns = self.writer.schema_descr().columns().iter();
        let packers = columns.zip(writers).map(|(column, writer)| {
            Ok(match Layout::of(&column.path().parts()[0]) {
                Some(layout) => Packer::Own(Pages::new(layout, column.clone())?.into()),
                None => Packer::Library(writer.into()),
            })
        });
        let packers = packers.collect::<Result<_>>()?;
        self.in_flight
            .push_back(packing.leave(mem::take(&mut self.batches), packers));
        (self.groups, self.bytes) = (self.groups + 1, 0);
        Ok(())
    }

    /// Writes the groups that are ready, and goes on until at most `left` are not.
    fn write_packed(&mut self, left: usize, packing: &Packing, out: &mut dyn Write) -> Result<()> {
        while let Some(oldest) = self.in_flight.front() {
            let packed = match oldest.try_recv() {
                Ok(packed) => packed,
                Err(_) if self.in_flight.len() <= left => break,
                Err(_) if packing.help() => continue,
                Err(_) => oldest
                    .recv()
                    .map_err(|lost| ParquetError::External(lost.into()))?,
            };
            self.in_flight.pop_front();
            let mut group = self.writer.next_row_group()?;
            for column in packed? {
                match column {
                    Chunk::Library(chunk) => chunk.append_to_row_group(&mut group)?,
                    Chunk::Own(bytes, footer) => group.append_column(&bytes, footer)?,
                }
            }
            group.close()?;
            out.write_all(&mem::take(self.writer.inner_mut()))?;
        }
        Ok(())
    }
}
