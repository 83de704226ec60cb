//! Knows an archive by its first bytes, and unpacks it as it is read.

use std::io::{self, BufReader, Cursor, Read};

use infer::archive;

use super::{
    damage::{Decoding, unsupported},
    frames::{self, Frames},
    members::Members,
};
use crate::cli::packing::Packing;

pub(super) type Stream = Box<dyn Read + Send>;

pub(super) enum Contents {
    Text(Stream),
    Zip(Stream),
}

/// A download is sometimes packed once more on its way. An archive that holds itself has no end.
const MAX_LAYERS: usize = 3;
/// The longest signature at a file's very start.
const SIGNATURE_BYTES: usize = 8;
/// A tar file's signature lies within its first block.
const HEAD_BYTES: usize = 512;

type Recogniser = fn(&[u8]) -> bool;
const REFUSED: [(Recogniser, &str); 7] = [
    (archive::is_7z, "a 7z archive"),
    (archive::is_lz, "packed with lzip"),
    (archive::is_lz4, "packed with lz4"),
    (archive::is_rar, "a RAR archive"),
    (is_tar, "a tar archive"),
    (archive::is_xz, "packed with xz"),
    (archive::is_z, "packed with Unix compress"),
];

pub(super) fn open(file: impl Read + Send + 'static, threads: usize) -> io::Result<Contents> {
    let mut stream: Stream = Box::new(file);
    for _ in 0..=MAX_LAYERS {
        let head = head(&mut stream)?;
        let (packing, is_zip) = (packing(&head), starts_zip(&head));
        let refused = REFUSED.iter().find(|(is_one, _)| is_one(&head));
        let has_frames = threads > 1 && head.starts_with(&frames::MARK);
        let whole = Cursor::new(head).chain(stream);
        stream = match (packing, refused) {
            (Some(packing), _) => {
                let packed = BufReader::with_capacity(128 << 10, whole);
                match has_frames {
                    true => Box::new(Decoding(Frames::new(packed, threads))),
                    false => Box::new(Decoding(Members::new(packing, packed)?)),
                }
            }
            _ if is_zip => return Ok(Contents::Zip(Box::new(whole))),
            (None, Some((_, what))) => return Err(unsupported(what)),
            (None, None) => return Ok(Contents::Text(Box::new(whole))),
        };
    }
    Err(unsupported("packed too many times over"))
}

/// What has arrived so far. It waits for more only while a signature could be unfinished, and none
/// has a line's end in it.
fn head(stream: &mut Stream) -> io::Result<Vec<u8>> {
    let (mut head, mut len) = (vec![0; HEAD_BYTES], 0);
    while len < SIGNATURE_BYTES && !head[..len].contains(&b'\n') {
        match stream.read(&mut head[len..])? {
            0 => break,
            more => len += more,
        }
    }
    head.truncate(len);
    Ok(head)
}

fn packing(head: &[u8]) -> Option<Packing> {
    match head {
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Packing::Zstd),
        [0x1f, 0x8b, ..] => Some(Packing::Gzip),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => Some(Packing::Bzip2),
        _ => None,
    }
}

/// A member, the end of an empty archive, or the mark of one that may have several parts.
pub(super) fn starts_zip(head: &[u8]) -> bool {
    [&b"PK\x03\x04"[..], b"PK\x05\x06", b"PK\x07\x08", b"PK00PK"]
        .iter()
        .any(|signature| head.starts_with(signature))
}

/// The signature alone is `ustar`, which a Mustard or a Gustard could spell in just that place.
fn is_tar(head: &[u8]) -> bool {
    archive::is_tar(head) && head.contains(&0)
}
