//! Reads a source that may keep its reader waiting, and says when it pauses.

use std::{
    io::{self, Cursor, Read},
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

const CHUNK_BYTES: usize = 64 << 10;
const CHUNKS_AHEAD: usize = 8;
/// The last game comes out after two of these.
const PAUSE: Duration = Duration::from_millis(300);
/// How soon the end of the run is noticed.
const POLL: Duration = Duration::from_millis(20);

/// Fails with `WouldBlock`, at the end of a line, when it has nothing to give and has not said so
/// for a while.
pub(super) struct Live {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    last_pause: Instant,
    /// Whether no text has come since then.
    is_idle: bool,
    is_over: Arc<AtomicBool>,
}

impl Live {
    pub(super) fn new(source: impl Read + Send + 'static, is_over: Arc<AtomicBool>) -> Live {
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        thread::spawn(move || send_lines(source, &sender));
        Live {
            chunks,
            chunk: Cursor::default(),
            last_pause: Instant::now(),
            is_idle: false,
            is_over,
        }
    }

    /// Returns `false` at the end.
    fn wait_for_chunk(&mut self) -> io::Result<bool> {
        let ends_line = self.chunk.get_ref().ends_with(b"\n");
        while !self.is_over.load(Relaxed) {
            match self.chunks.recv_timeout(POLL) {
                Ok(chunk) => {
                    if mem::take(&mut self.is_idle) {
                        self.last_pause = Instant::now();
                    }
                    self.chunk = Cursor::new(chunk?);
                    return Ok(true);
                }
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout)
                    if ends_line && self.last_pause.elapsed() >= PAUSE =>
                {
                    (self.last_pause, self.is_idle) = (Instant::now(), true);
                    return Err(io::ErrorKind::WouldBlock.into());
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Ok(false)
    }
}

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let len = self.chunk.read(buffer)?;
            if len > 0 || buffer.is_empty() || !self.wait_for_chunk()? {
                return Ok(len);
            }
        }
    }
}

/// Keeps back the start of a line until its end has come, unless it is longer than a chunk.
fn send_lines(mut source: impl Read, sender: &SyncSender<io::Result<Vec<u8>>>) {
    let (mut buffer, mut kept) = (vec![0; CHUNK_BYTES], 0);
    let error = loop {
        let len = match source.read(&mut buffer[kept..]) {
            Ok(0) => break None,
            Ok(read) => kept + read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => break Some(error),
        };
        let line_end = buffer[kept..len].iter().rposition(|&byte| byte == b'\n');
        let whole = line_end.map_or(len / CHUNK_BYTES * len, |at| kept + at + 1);
        if whole > 0 && sender.send(Ok(buffer[..whole].to_vec())).is_err() {
            return;
        }
        buffer.copy_within(whole..len, 0);
        kept = len - whole;
    };
    for last in [Ok(buffer[..kept].to_vec())]
        .into_iter()
        .chain(error.map(Err))
    {
        sender.send(last).ok();
    }
}
