//! Row groups that wait to be packed, by whichever thread comes by first.
//!
//! Only the thread that writes knows where a row group ends, but packing is half of the work. So it
//! leaves each group here, and the workers take one up between games.

use std::{
    collections::VecDeque,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
};

use arrow_array::RecordBatch;
use arrow_select::concat::concat;
use bytes::Bytes;
use parquet::{
    arrow::arrow_writer::{ArrowColumnChunk, ArrowColumnWriter, compute_leaves},
    column::writer::ColumnCloseResult,
    errors::Result,
    schema::types::ColumnDescPtr,
};

use crate::boards;

/// What packs one column of a row group.
pub(crate) enum Packer {
    Library(Box<ArrowColumnWriter>),
    Boards(ColumnDescPtr),
}

/// One column of a row group, packed.
pub(crate) enum Chunk {
    Library(ArrowColumnChunk),
    Boards(Bytes, ColumnCloseResult),
}

pub(crate) type Packed = Result<Vec<Chunk>>;

#[derive(Default)]
pub(crate) struct Packing(Mutex<VecDeque<RowGroup>>);

struct RowGroup {
    batches: Vec<RecordBatch>,
    packers: Vec<Packer>,
    done: Sender<Packed>,
}

impl Packing {
    /// Leaves some batches, at least one, to be packed into a row group.
    pub(crate) fn leave(
        &self,
        batches: Vec<RecordBatch>,
        packers: Vec<Packer>,
    ) -> Receiver<Packed> {
        let (done, packed) = mpsc::channel();
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.push_back(RowGroup {
            batches,
            packers,
            done,
        });
        packed
    }

    /// Packs the oldest waiting group, and returns whether there was one.
    pub(crate) fn help(&self) -> bool {
        let group = self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .pop_front();
        let Some(RowGroup {
            batches,
            packers,
            done,
        }) = group
        else {
            return false;
        };
        done.send(pack(&batches, packers)).ok();
        true
    }
}

fn pack(batches: &[RecordBatch], packers: Vec<Packer>) -> Packed {
    let schema = batches[0].schema();
    let pack_column = |(at, packer)| {
        let parts = Vec::from_iter(batches.iter().map(|batch| &**batch.column(at)));
        match packer {
            Packer::Boards(column) => {
                boards::pack(&parts, column).map(|(bytes, footer)| Chunk::Boards(bytes, footer))
            }
            Packer::Library(mut writer) => {
                // Pages end where a write does, so the column is one write however the batches fell.
                for leaf in compute_leaves(schema.field(at), &concat(&parts)?)? {
                    writer.write(&leaf)?;
                }
                writer.close().map(Chunk::Library)
            }
        }
    };
    packers.into_iter().enumerate().map(pack_column).collect()
}
