//! Holds any number of growing outputs in one temporary file, and little memory.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    mem,
    path::Path,
};

/// What waits in memory, for all outputs together.
const MAX_WAITING_BYTES: usize = 8 << 20;

pub(super) struct Spool {
    /// Stretches of the outputs, each behind the [`Stretch`] of the one before it.
    file: BufWriter<File>,
    len: u64,
    outputs: Vec<Output>,
    /// The outputs that have bytes in memory.
    waiting: Vec<usize>,
    waiting_bytes: usize,
}

#[derive(Default)]
struct Output {
    last: Stretch,
    waiting: Vec<u8>,
}

/// Where some bytes of an output are in the file. It is empty before the first.
#[derive(Clone, Copy, Default)]
struct Stretch {
    start: u64,
    len: u64,
}

impl Spool {
    pub(super) fn new_in(folder: &Path) -> io::Result<Spool> {
        Ok(Spool {
            file: BufWriter::with_capacity(256 << 10, tempfile::tempfile_in(folder)?),
            len: 0,
            outputs: Vec::new(),
            waiting: Vec::new(),
            waiting_bytes: 0,
        })
    }

    /// Outputs are numbered from 0.
    pub(super) fn append(&mut self, output: usize, bytes: &[u8]) -> io::Result<()> {
        if output >= self.outputs.len() {
            self.outputs.resize_with(output + 1, Output::default);
        }
        let waiting = &mut self.outputs[output].waiting;
        if waiting.is_empty() && !bytes.is_empty() {
            self.waiting.push(output);
        }
        waiting.extend(bytes);
        self.waiting_bytes += bytes.len();
        match self.waiting_bytes > MAX_WAITING_BYTES {
            true => self.store(),
            false => Ok(()),
        }
    }

    fn store(&mut self) -> io::Result<()> {
        self.file.seek(SeekFrom::End(0))?;
        for index in self.waiting.drain(..) {
            let output = &mut self.outputs[index];
            let bytes = mem::take(&mut output.waiting);
            let link = [output.last.start, output.last.len].map(u64::to_le_bytes);
            self.file.write_all(link.as_flattened())?;
            self.file.write_all(&bytes)?;
            output.last = Stretch {
                start: self.len + LINK_BYTES,
                len: bytes.len() as u64,
            };
            self.len = output.last.start + output.last.len;
        }
        self.waiting_bytes = 0;
        self.file.flush()
    }

    pub(super) fn copy(&self, output: usize, out: &mut impl Write) -> io::Result<()> {
        let Some(Output { last, waiting }) = self.outputs.get(output) else {
            return Ok(());
        };
        let mut file = self.file.get_ref();
        let (mut stretches, mut stretch) = (Vec::new(), *last);
        while stretch.len > 0 {
            stretches.push(stretch);
            let mut link = [[0; 8]; 2];
            file.seek(SeekFrom::Start(stretch.start - LINK_BYTES))?;
            file.read_exact(link.as_flattened_mut())?;
            let [start, len] = link.map(u64::from_le_bytes);
            stretch = Stretch { start, len };
        }
        for Stretch { start, len } in stretches.into_iter().rev() {
            file.seek(SeekFrom::Start(start))?;
            io::copy(&mut file.take(len), out)?;
        }
        out.write_all(waiting)
    }
}

const LINK_BYTES: u64 = size_of::<Stretch>() as u64;

#[test]
fn outputs_that_take_turns_come_back_apart_and_in_order() {
    let mut spool = Spool::new_in(&std::env::temp_dir()).unwrap();
    let mut expected = vec![Vec::new(); 4];
    for turn in 0..200 {
        let (output, bytes) = (turn * turn % 3, vec![turn as u8; turn * 1500]);
        spool.append(output, &bytes).unwrap();
        expected[output].extend(bytes);
    }
    assert!(spool.len > 2 * MAX_WAITING_BYTES as u64 && spool.waiting_bytes > 0);
    for (output, expected) in expected.iter().enumerate() {
        let mut copied = Vec::new();
        spool.copy(output, &mut copied).unwrap();
        assert!(copied == *expected, "output {output}");
    }
}
