//! Sorts any number of records by their keys in flat memory: in runs, which wait in a file.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    env,
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::PathBuf,
    sync::Arc,
};

/// Where records wait.
#[derive(Clone)]
pub(crate) struct Room {
    /// The system's, if none is given.
    pub(crate) folder: Option<PathBuf>,
    /// How much is held in memory, first to be sorted and then to be merged.
    pub(crate) bytes: usize,
}

impl Default for Room {
    fn default() -> Room {
        // WebAssembly has no files.
        let bytes = if cfg!(target_family = "wasm") {
            usize::MAX
        } else {
            24 << 20
        };
        Room {
            folder: None,
            bytes,
        }
    }
}

impl Room {
    fn folder(&self) -> PathBuf {
        self.folder.clone().unwrap_or_else(env::temp_dir)
    }

    /// It has no name, so nothing is left of it however the program ends.
    fn file(&self) -> io::Result<File> {
        #[cfg(target_family = "wasm")]
        return Err(io::ErrorKind::Unsupported.into());
        #[cfg(not(target_family = "wasm"))]
        tempfile::tempfile_in(self.folder())
    }

    fn failure(&self, cause: io::Error) -> io::Error {
        let message = format!(
            "games cannot wait in a temporary file in {}: {cause}\nset TMPDIR to a folder with \
             room for about twice the unpacked input",
            self.folder().display()
        );
        io::Error::new(cause.kind(), message)
    }
}

/// A record is the length of its key, that of its value, the key and the value.
const HEAD: usize = 16;

pub(super) struct Spool {
    room: Room,
    /// The records of the open run, and where each starts.
    bytes: Vec<u8>,
    starts: Vec<usize>,
    file: Option<File>,
    /// Where each earlier run ends in the file.
    ends: Vec<u64>,
}

impl Spool {
    pub(super) fn new(room: Room) -> Spool {
        Spool {
            room,
            bytes: Vec::new(),
            starts: Vec::new(),
            file: None,
            ends: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, key: &[u8], value: &[u8]) -> io::Result<()> {
        if self.bytes.len() + HEAD + key.len() + value.len() > self.room.bytes {
            self.store_run().map_err(|cause| self.room.failure(cause))?;
        }
        self.starts.push(self.bytes.len());
        let head = [key, value].map(|part| (part.len() as u64).to_le_bytes());
        for part in [head.as_flattened(), key, value] {
            self.bytes.extend_from_slice(part);
        }
        Ok(())
    }

    /// The keys and values, by key and then in the order in which they came.
    pub(super) fn sorted(mut self) -> io::Result<Sorted> {
        let (room, mut runs) = (self.room.clone(), Vec::<Box<dyn BufRead + Send>>::new());
        if self.file.is_none() {
            let mut run = Vec::with_capacity(self.bytes.len());
            write_sorted(&self.bytes, &mut self.starts, &mut run)?;
            runs.push(Box::new(Cursor::new(run)));
        } else {
            self.store_run().map_err(|cause| room.failure(cause))?;
        }
        if let Some(file) = self.file.map(Arc::new) {
            let share = (room.bytes / self.ends.len()).clamp(1 << 10, 256 << 10);
            for (start, end) in [0].into_iter().chain(self.ends.clone()).zip(self.ends) {
                let run = Stretch(Arc::clone(&file), start..end);
                runs.push(Box::new(BufReader::with_capacity(share, run)));
            }
        }
        let mut sorted = Sorted {
            room,
            runs,
            heads: BinaryHeap::new(),
        };
        (0..sorted.runs.len()).try_for_each(|run| sorted.read_head(run))?;
        Ok(sorted)
    }

    fn store_run(&mut self) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(self.room.file()?),
        };
        let mut out = BufWriter::with_capacity(256 << 10, file);
        write_sorted(&self.bytes, &mut self.starts, &mut out)?;
        self.ends.push(out.stream_position()?);
        self.bytes.clear();
        self.starts.clear();
        Ok(())
    }
}

fn write_sorted(bytes: &[u8], starts: &mut [usize], out: &mut impl Write) -> io::Result<()> {
    starts.sort_by_key(|&start| &bytes[start + HEAD..][..lengths(&bytes[start..])[0]]);
    starts.iter().try_for_each(|&start| {
        let [key, value] = lengths(&bytes[start..]);
        out.write_all(&bytes[start..][..HEAD + key + value])
    })
}

fn lengths(record: &[u8]) -> [usize; 2] {
    [0, 1].map(|at| u64::from_le_bytes(record.as_chunks().0[at]) as usize)
}

pub(super) struct Sorted {
    room: Room,
    runs: Vec<Box<dyn BufRead + Send>>,
    /// The next key of each run, the run, and the length of the value that follows there.
    heads: BinaryHeap<Reverse<(Vec<u8>, usize, usize)>>,
}

impl Sorted {
    /// The key that comes next.
    pub(super) fn peek(&self) -> Option<&[u8]> {
        self.heads.peek().map(|Reverse((key, ..))| &**key)
    }

    /// Appends the next value, and gives its key.
    pub(super) fn pop(&mut self, values: &mut Vec<u8>) -> io::Result<Option<Vec<u8>>> {
        let Some(Reverse((key, run, len))) = self.heads.pop() else {
            return Ok(None);
        };
        let start = values.len();
        values.resize(start + len, 0);
        let read = self.runs[run].read_exact(&mut values[start..]);
        let read = read.and_then(|()| self.read_head(run));
        read.map_err(|cause| self.room.failure(cause))?;
        Ok(Some(key))
    }

    fn read_head(&mut self, run: usize) -> io::Result<()> {
        let (records, mut head) = (&mut self.runs[run], [0; HEAD]);
        if !records.fill_buf()?.is_empty() {
            records.read_exact(&mut head)?;
            let [key, value] = lengths(&head);
            let mut key = vec![0; key];
            records.read_exact(&mut key)?;
            self.heads.push(Reverse((key, run, value)));
        }
        Ok(())
    }
}

/// What is left to read of one run.
struct Stretch(Arc<File>, Range<u64>);

impl Read for Stretch {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Stretch(file, left) = self;
        file.seek(SeekFrom::Start(left.start))?;
        let len = (&**file).take(left.end - left.start).read(buffer)?;
        left.start += len as u64;
        Ok(len)
    }
}
