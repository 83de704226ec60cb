//! One Parquet file: cuts its rows into groups, and writes them in order as they are packed.

use std::{
    collections::VecDeque,
    io::Write,
    mem, panic,
    thread::{self, JoinHandle},
};

use arrow_array::RecordBatch;
use arrow_schema::SchemaRef;
use parquet::{
    arrow::{ArrowWriter, arrow_writer::ArrowRowGroupWriterFactory},
    basic::{Compression, Encoding, ZstdLevel},
    errors::Result,
    file::{
        properties::{EnabledStatistics, WriterProperties},
        writer::SerializedFileWriter,
    },
};

use crate::{
    boards::Boards,
    packing::{Chunk, Packed, Packer, pack},
};

/// A row group ends with the row that takes it past this, before packing.
const GROUP_BYTES: usize = 8 << 20;
/// Small enough to be packed while it is in the processor's cache.
const PAGE_BYTES: usize = 256 << 10;
/// No more groups than this are packed at once, each on a thread of its own.
const GROUPS_IN_FLIGHT: usize = 6;
/// Nearly every value differs, so neither a dictionary nor the least and greatest are of use.
const VARIED_COLUMNS: [&str; 4] = ["fen", "moves", "ucimoves", "comment"];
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
    threads: usize,
    in_flight: VecDeque<JoinHandle<Packed>>,
}

impl File {
    pub(crate) fn new(schema: SchemaRef, threads: usize) -> Result<File> {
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
            threads,
            in_flight: VecDeque::new(),
        })
    }

    /// Takes a batch, with the size of each row.
    pub(crate) fn add(
        &mut self,
        batch: &RecordBatch,
        sizes: &[usize],
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut start = 0;
        for (end, size) in (1..).zip(sizes) {
            self.bytes += size;
            if self.bytes >= GROUP_BYTES {
                self.batches.push(batch.slice(start, end - start));
                self.end_group(self.threads > 1, out)?;
                start = end;
            }
        }
        if start < sizes.len() {
            self.batches.push(batch.slice(start, sizes.len() - start));
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, out: &mut dyn Write) -> Result<()> {
        if !self.batches.is_empty() {
            self.end_group(false, out)?;
        }
        self.wait(0, out)?;
        Ok(out.write_all(&self.writer.into_inner()?)?)
    }

    fn end_group(&mut self, is_apart: bool, out: &mut dyn Write) -> Result<()> {
        let writers = self.column_writers.create_column_writers(self.groups)?;
        let columns = self.writer.schema_descr().columns().iter();
        let packers = columns.zip(writers).map(|(column, writer)| {
            Ok(match &*column.path().parts()[0] {
                "board" => Packer::Own(Boards::new(column.clone())?.into()),
                _ => Packer::Library(writer.into()),
            })
        });
        let packers = packers.collect::<Result<_>>()?;
        let batches = mem::take(&mut self.batches);
        (self.groups, self.bytes) = (self.groups + 1, 0);
        if is_apart {
            self.in_flight
                .push_back(thread::spawn(|| pack(batches, packers)));
            return self.wait(self.threads.min(GROUPS_IN_FLIGHT), out);
        }
        let packed = pack(batches, packers);
        self.wait(0, out)?;
        self.write(packed, out)
    }

    /// Writes the oldest groups until only so many are in flight.
    fn wait(&mut self, left: usize, out: &mut dyn Write) -> Result<()> {
        while self.in_flight.len() > left
            && let Some(oldest) = self.in_flight.pop_front()
        {
            self.write(
                oldest
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause)),
                out,
            )?;
        }
        Ok(())
    }

    fn write(&mut self, packed: Packed, out: &mut dyn Write) -> Result<()> {
        let mut group = self.writer.next_row_group()?;
        for column in packed? {
            match column {
                Chunk::Library(chunk) => chunk.append_to_row_group(&mut group)?,
                Chunk::Own(bytes, footer) => group.append_column(&bytes, footer)?,
            }
        }
        group.close()?;
        Ok(out.write_all(&mem::take(self.writer.inner_mut()))?)
    }
}
