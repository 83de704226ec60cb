//! Packs the batches of one row group, which is half of the work of a run.

use std::collections::VecDeque;

use arrow_array::{Array, RecordBatch};
use arrow_schema::Field;
use arrow_select::concat::concat;
use bytes::Bytes;
use parquet::{
    arrow::arrow_writer::{ArrowColumnChunk, ArrowColumnWriter, compute_leaves},
    column::writer::ColumnCloseResult,
    errors::Result,
};

use crate::boards::Boards;

/// Pages end where a write does, so writes have one length however the batches fell.
const ROWS_PER_WRITE: usize = 2048;

/// What packs one column of a row group.
pub(crate) enum Packer {
    Library(Box<ArrowColumnWriter>),
    Own(Box<Boards>),
}

/// One column of a row group, packed.
pub(crate) enum Chunk {
    Library(ArrowColumnChunk),
    Own(Bytes, ColumnCloseResult),
}

pub(crate) type Packed = Result<Vec<Chunk>>;

pub(crate) fn pack(batches: Vec<RecordBatch>, mut packers: Vec<Packer>) -> Packed {
    let schema = batches[0].schema();
    let mut rest = VecDeque::from(batches);
    while !rest.is_empty() {
        let rows = take_rows(&mut rest, ROWS_PER_WRITE);
        for (at, packer) in packers.iter_mut().enumerate() {
            let parts = Vec::from_iter(rows.iter().map(|batch| &**batch.column(at)));
            packer.write(schema.field(at), &parts)?;
        }
    }
    packers.into_iter().map(Packer::close).collect()
}

/// The first so many rows, or all that there are.
fn take_rows(batches: &mut VecDeque<RecordBatch>, mut wanted: usize) -> Vec<RecordBatch> {
    let mut taken = Vec::new();
    while wanted > 0
        && let Some(batch) = batches.pop_front()
    {
        let rows = batch.num_rows().min(wanted);
        if rows < batch.num_rows() {
            batches.push_front(batch.slice(rows, batch.num_rows() - rows));
        }
        taken.push(batch.slice(0, rows));
        wanted -= rows;
    }
    taken
}

impl Packer {
    fn write(&mut self, field: &Field, parts: &[&dyn Array]) -> Result<()> {
        match self {
            Packer::Library(writer) => {
                for leaf in compute_leaves(field, &concat(parts)?)? {
                    writer.write(&leaf)?;
                }
            }
            Packer::Own(pages) => pages.write(parts)?,
        }
        Ok(())
    }

    fn close(self) -> Result<Chunk> {
        match self {
            Packer::Library(writer) => writer.close().map(Chunk::Library),
            Packer::Own(pages) => pages
                .close()
                .map(|(bytes, footer)| Chunk::Own(bytes, footer)),
        }
    }
}
