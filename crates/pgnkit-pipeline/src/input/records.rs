//! Cuts a table or JSON into batches of whole records.

use std::{
    io::{self, Read},
    sync::Arc,
};

use pgnkit_core::read::{Decoder, Place};

use super::{
    header::Header,
    json_split::JsonSplitter,
    record::{Ahead, Record, Split},
    table::TableSplitter,
};

pub(crate) struct RecordBatch {
    pub(super) file: Arc<str>,
    pub(super) text: String,
    pub(super) place: Place,
    pub(super) starts_file: bool,
    pub(super) ends_file: bool,
    pub(super) records: Vec<Record>,
    /// `None` for JSON.
    pub(super) header: Option<Arc<Header>>,
}

pub(super) enum Splitter {
    Table(TableSplitter),
    Json(JsonSplitter),
}

pub(super) struct Records<R> {
    pub(super) decoder: Decoder<R>,
    file: Arc<str>,
    splitter: Splitter,
    batch_bytes: usize,
    limit: usize,
    buffer: String,
    end: Option<io::Result<()>>,
    place: Place,
    starts_file: bool,
}

impl<R: Read> Records<R> {
    pub(super) fn new(
        file: &str,
        decoder: Decoder<R>,
        splitter: Splitter,
        batch_bytes: usize,
        limit: usize,
    ) -> Self {
        Records {
            decoder,
            file: file.into(),
            splitter,
            batch_bytes,
            limit,
            buffer: String::new(),
            end: None,
            place: Place::START,
            starts_file: true,
        }
    }

    /// Reads until more than so many bytes are there, or the source ends or pauses.
    fn fill(&mut self, bytes: usize) {
        while self.end.is_none() && self.buffer.len() <= bytes {
            match self.decoder.read_into(&mut self.buffer) {
                Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => return,
                end => self.end = end,
            }
        }
    }

    fn split(&mut self) -> Split {
        let ahead = match self.end {
            Some(Ok(())) => Ahead::Nothing,
            _ if self.buffer.len() > self.limit.max(1 << 20) => Ahead::TooMuch,
            _ => Ahead::More,
        };
        match &mut self.splitter {
            Splitter::Table(table) => table.split(&self.buffer, ahead, self.batch_bytes),
            Splitter::Json(json) => json.split(&self.buffer, ahead, self.batch_bytes),
        }
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = io::Result<RecordBatch>;

    fn next(&mut self) -> Option<io::Result<RecordBatch>> {
        let mut wanted = self.batch_bytes;
        loop {
            self.fill(wanted);
            let Split { records, len } = self.split();
            let (text, place) = (self.buffer.drain(..len).as_str().to_owned(), self.place);
            self.place = place.after(&text);
            if !records.is_empty() {
                return Some(Ok(RecordBatch {
                    file: Arc::clone(&self.file),
                    text,
                    place,
                    starts_file: std::mem::take(&mut self.starts_file),
                    ends_file: self.buffer.is_empty() && self.end.is_some(),
                    records,
                    header: match &self.splitter {
                        Splitter::Table(table) => Some(table.header()),
                        Splitter::Json(_) => None,
                    },
                }));
            }
            if len == 0 && self.end.is_some() {
                self.buffer.clear();
                return self.end.replace(Ok(()))?.err().map(Err);
            }
            // Doubling keeps the repeated searches linear in all.
            wanted = 2 * self.buffer.len();
        }
    }
}
