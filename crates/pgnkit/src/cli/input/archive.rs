//! Knows an archive by its first bytes, and unpacks it as it is read.

use std::{
    fs::File,
    io::{self, BufReader, Cursor, Read},
    iter,
    path::Path,
};

use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;

use super::zipped;
use crate::{Input, ReadError, cli::progress::Progress};

pub(super) type Opened<'a> = Box<dyn Iterator<Item = Result<Input<'a>, ReadError>> + Send + 'a>;

/// Lichess packs some dumps with `--long=31`.
const ZSTD_WINDOW_LOG: u32 = 31;

/// The PGN inputs in a file: one, or any number for a zip.
pub(super) fn open<'a>(
    name: &str,
    mut file: impl Read + Send + 'a,
    path: Option<&Path>,
    progress: &'a Progress,
) -> io::Result<Opened<'a>> {
    let mut magic = Vec::new();
    (&mut file).take(4).read_to_end(&mut magic)?;
    let mut whole = progress.watch(Cursor::new(magic.clone()).chain(file));
    let buffered = |whole| BufReader::with_capacity(128 << 10, whole);
    let input = match magic[..] {
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            let mut decoder = zstd::Decoder::with_buffer(buffered(whole))?;
            decoder.window_log_max(ZSTD_WINDOW_LOG)?;
            Input::new(name, Unpacked(decoder))
        }
        [0x1f, 0x8b, ..] => Input::new(name, Unpacked(MultiGzDecoder::new(buffered(whole)))),
        [b'B', b'Z', b'h', b'1'..=b'9'] => {
            Input::new(name, Unpacked(MultiBzDecoder::new(buffered(whole))))
        }
        [b'P', b'K', 3, 4] => {
            return match path.filter(|path| path.is_file()) {
                Some(path) => zipped::open(name, File::open(path)?, Some(progress)),
                // A zip's index is at its end, so one from a pipe has to be stored first.
                None => {
                    let mut spool = tempfile::tempfile()?;
                    io::copy(&mut whole, &mut spool)?;
                    zipped::open(name, spool, None)
                }
            };
        }
        _ => Input::new(name, whole),
    };
    Ok(Box::new(iter::once(Ok(input))))
}

/// Says in plain words what a decoder's error means.
pub(super) struct Unpacked<R>(pub(super) R);

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .read(buffer)
            .map_err(|error| match error.raw_os_error() {
                Some(_) => error,
                None => damaged(error),
            })
    }
}

pub(super) fn damaged(cause: impl std::error::Error) -> io::Error {
    io::Error::other(format!(
        "the archive is truncated or corrupt ({cause})\ndownload or copy it again"
    ))
}
