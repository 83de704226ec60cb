//! Unpacks a file of `pzstd`'s on several threads. Lichess packs its dumps so.
//!
//! Such a file is independent frames, each behind a skippable frame that gives its length. From the
//! first place where it is anything else, damage included, it is unpacked as any other `.zst`.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Cursor, Read},
    mem,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
};

use super::members::Members;
use crate::cli::packing::Packing;

/// A skippable frame of four bytes.
pub(super) const MARK: [u8; 8] = [0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0];

/// Frames that are unpacked at once. Eight give more text than one thread can cut.
const MOST_FRAMES: usize = 8;
/// A larger frame, packed, is unpacked as it is read.
const LARGEST_FRAME: usize = 32 << 20;
/// The text in a frame of `pzstd -19`.
const FRAME_TEXT: usize = 32 << 20;
/// A frame with more than that comes in chunks, and its thread waits for the reader.
const CHUNK_BYTES: usize = 1 << 20;

type Chunk = io::Result<Vec<u8>>;

pub(super) struct Frames<R> {
    /// The frames being unpacked, in order.
    frames: VecDeque<Receiver<Chunk>>,
    most_frames: usize,
    /// How many may be under way. It grows, so that a run that stops early wastes little.
    room: usize,
    chunk: Cursor<Vec<u8>>,
    /// The file, for as long as it goes on with `pzstd`'s frames.
    packed: Option<R>,
    /// What comes after them, or why that cannot be read.
    rest: io::Result<Box<dyn Read + Send>>,
}

impl<R: BufRead + Send + 'static> Frames<R> {
    pub(super) fn new(packed: R, threads: usize) -> Frames<R> {
        Frames {
            frames: VecDeque::new(),
            most_frames: threads.min(MOST_FRAMES),
            room: 2,
            chunk: Cursor::default(),
            packed: Some(packed),
            rest: Ok(Box::new(io::empty())),
        }
    }

    fn start_frame(&mut self, mut packed: R) -> io::Result<()> {
        let (mut bytes, head) = (Vec::new(), MARK.len() as u64 + 4);
        (&mut packed).take(head).read_to_end(&mut bytes)?;
        let len = bytes
            .strip_prefix(&MARK)
            .and_then(|len| Some(u32::from_le_bytes(len.try_into().ok()?) as usize));
        if let Some(len) = len.filter(|&len| len <= LARGEST_FRAME) {
            let start = bytes.len();
            bytes.reserve_exact(len);
            (&mut packed).take(len as u64).read_to_end(&mut bytes)?;
            if zstd::zstd_safe::find_frame_compressed_size(&bytes[start..]) == Ok(len) {
                let (chunks, frame) = mpsc::sync_channel(FRAME_TEXT / CHUNK_BYTES);
                // Frames start only once the last chunk has been read, so its memory is free.
                let spare = mem::take(&mut self.chunk).into_inner();
                thread::Builder::new().spawn(move || unpack(&bytes[start..], spare, &chunks))?;
                self.frames.push_back(frame);
                self.packed = Some(packed);
                return Ok(());
            }
        }
        // A skippable frame stands for those before, so that padding may follow them.
        let bytes = Cursor::new([&MARK[..], &[0; 4], &bytes].concat());
        self.rest = Ok(Box::new(Members::new(Packing::Zstd, bytes.chain(packed))?));
        Ok(())
    }
}

impl<R: BufRead + Send + 'static> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let len = self.chunk.read(buffer)?;
            if len > 0 || buffer.is_empty() {
                return Ok(len);
            }
            while let Some(packed) = self.packed.take_if(|_| self.frames.len() < self.room) {
                self.start_frame(packed)
                    .unwrap_or_else(|it| self.rest = Err(it));
            }
            match (self.frames.front().map(Receiver::recv), &mut self.rest) {
                (Some(Ok(chunk)), _) => {
                    self.chunk = Cursor::new(chunk?);
                    self.room = self.most_frames.min(self.room + 1);
                }
                (Some(Err(_)), _) => _ = self.frames.pop_front(),
                (None, Ok(rest)) => return rest.read(buffer),
                (None, failed) => {
                    return mem::replace(failed, Ok(Box::new(io::empty()))).map(|_| 0);
                }
            }
        }
    }
}

/// Sends the text, up to any damage and then its error. It stops once nobody takes more.
fn unpack(frame: &[u8], mut whole: Vec<u8>, chunks: &SyncSender<Chunk>) {
    // Unpacked in one call, the text is its own window, which spares a copy of it.
    whole.clear();
    whole.reserve_exact(FRAME_TEXT);
    if zstd::zstd_safe::decompress(&mut whole, frame).is_ok() {
        chunks.send(Ok(whole)).ok();
        return;
    }
    drop(whole);
    let unpacked = Members::new(Packing::Zstd, frame).and_then(|mut text| {
        loop {
            let mut chunk = Vec::with_capacity(CHUNK_BYTES);
            let read = (&mut text).take(CHUNK_BYTES as u64).read_to_end(&mut chunk);
            if chunks.send(Ok(chunk)).is_err() || read? < CHUNK_BYTES {
                return Ok(());
            }
        }
    });
    if let Err(error) = unpacked {
        chunks.send(Err(error)).ok();
    }
}
