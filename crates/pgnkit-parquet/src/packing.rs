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
use parquet::{
    arrow::arrow_writer::{ArrowColumnChunk, ArrowColumnWriter, compute_leaves},
    errors::Result,
};

pub(crate) type Packed = Result<Vec<ArrowColumnChunk>>;

#[derive(Default)]
pub(crate) struct Packing(Mutex<VecDeque<RowGroup>>);

struct RowGroup {
    batches: Vec<RecordBatch>,
    writers: Vec<ArrowColumnWriter>,
    done: Sender<Packed>,
}

impl Packing {
    /// Leaves some batches, at least one, to be packed into a row group.
    pub(crate) fn leave(
        &self,
        batches: Vec<RecordBatch>,
        writers: Vec<ArrowColumnWriter>,
    ) -> Receiver<Packed> {
        let (done, packed) = mpsc::channel();
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.push_back(RowGroup {
            batches,
            writers,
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
            writers,
            done,
        }) = group
        else {
            return false;
        };
        done.send(pack(&batches, writers)).ok();
        true
    }
}

fn pack(batches: &[RecordBatch], writers: Vec<ArrowColumnWriter>) -> Packed {
    let schema = batches[0].schema();
    let pack_column = |(at, mut writer): (usize, ArrowColumnWriter)| {
        // Pages end where a write does, so the column is one write however the batches fell.
        let whole = concat(&Vec::from_iter(
            batches.iter().map(|batch| &**batch.column(at)),
        ))?;
        for leaf in compute_leaves(schema.field(at), &whole)? {
            writer.write(&leaf)?;
        }
        writer.close()
    };
    writers.into_iter().enumerate().map(pack_column).collect()
}
