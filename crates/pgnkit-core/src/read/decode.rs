//! Turns a file's bytes into UTF-8 text with `\n` line ends, a chunk at a time.
//!
//! It comes before everything else because the second byte of a Shift JIS or GBK character may be
//! a brace. The guess at an encoding waits for its evidence, so it depends on nothing but the file.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use simdutf8::basic::from_utf8;

const CHUNK_BYTES: u64 = 64 << 10;
/// Enough to tell the kinds of file apart.
const HEAD_BYTES: usize = 512;
/// How much of the file, from its first line that is not UTF-8, decides on an older encoding.
const EVIDENCE_BYTES: usize = 256 << 10;
/// Rare in Western text, but common letters further east: Polish ł is `³`, and Turkish ı is `ý`.
const NOT_WESTERN: &[u8] = b"\x8a\x8c\x8e\x9a\x9d\x9e\x9f\xa5\xaf\xb3\xb9\xba\xbe\xdd\xf0\xfd\xfe";

/// Settles a byte order mark, or the encoding that the user named. Other bytes pass unchanged.
pub fn transcoded<R: Read>(
    source: R,
    encoding: Option<&'static Encoding>,
) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source)
}

/// A file's text. A read that fails with `WouldBlock` only ends a chunk early.
pub struct Decoder<R> {
    source: R,
    /// The first bytes of the file.
    pub(super) head: Vec<u8>,
    undecoded: Vec<u8>,
    /// For lines that are not UTF-8. Files are often stitched together, so the others stay UTF-8.
    pub guess: Option<&'static Encoding>,
    end: Option<io::Result<()>>,
}

impl<R: Read> Decoder<R> {
    /// Guesses the encoding of what is not UTF-8.
    pub fn guessing(source: R) -> Decoder<R> {
        Decoder {
            source,
            head: Vec::new(),
            undecoded: Vec::new(),
            guess: None,
            end: None,
        }
    }

    /// Appends a chunk. With the last of the text it returns how the file ended.
    pub fn read_into(&mut self, text: &mut String) -> Option<io::Result<()>> {
        self.fill();
        if let Ok(chunk) = from_utf8(self.whole()) {
            push_with_plain_line_ends(text, chunk);
        } else {
            let encoding = self.guess.unwrap_or_else(|| self.guess_encoding());
            for line in lines(self.whole()) {
                let decoded = |_| encoding.decode_without_bom_handling(line).0;
                push_with_plain_line_ends(text, &from_utf8(line).map_or_else(decoded, Into::into));
            }
        }
        self.undecoded.drain(..self.whole().len());
        self.end.take()
    }

    fn fill(&mut self) {
        let had = self.undecoded.len();
        self.undecoded.reserve(CHUNK_BYTES as usize);
        let mut chunk = (&mut self.source).take(CHUNK_BYTES);
        self.end = match chunk.read_to_end(&mut self.undecoded) {
            Ok(read) if read as u64 == CHUNK_BYTES => None,
            ended => Some(ended.map(drop)),
        };
        let wanted = HEAD_BYTES - self.head.len();
        self.head.extend(self.undecoded[had..].iter().take(wanted));
    }

    fn whole(&self) -> &[u8] {
        match self.end {
            Some(_) => &self.undecoded,
            None => &self.undecoded[..whole_len(&self.undecoded)],
        }
    }

    fn guess_encoding(&mut self) -> &'static Encoding {
        let is_older = |line: &&[u8]| from_utf8(line).is_err();
        let newer = lines(self.whole()).take_while(|line| !is_older(line));
        let len = newer.map(<[u8]>::len).sum::<usize>() + EVIDENCE_BYTES;
        let is_pause = |error: &io::Error| error.kind() == io::ErrorKind::WouldBlock;
        while self.undecoded.len() < len
            && (self.end.as_ref()).is_none_or(|end| end.as_ref().is_err_and(is_pause))
        {
            self.fill();
        }
        let evidence = self.undecoded.get(..len);
        let evidence = evidence.map_or(self.whole(), |bytes| &bytes[..whole_len(bytes)]);
        let older = Vec::from_iter(lines(evidence).filter(is_older)).concat();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&older, false);
        // Two accented letters fit many encodings, so they get the hint of a Western domain.
        let letters = (0xc0..=0xff).filter(|byte| older.contains(byte)).count();
        let is_western = letters <= 2 && !NOT_WESTERN.iter().any(|byte| older.contains(byte));
        let hint = is_western.then_some(&b"fr"[..]);
        self.guess.insert(detector.guess(hint, Utf8Detection::Deny))
    }
}

/// How much can be decoded without parting a line, or else a character, or CR from LF.
fn whole_len(bytes: &[u8]) -> usize {
    let settled = &bytes[..bytes.len() - 1];
    let after = |at: usize| at + 1 + usize::from(bytes[at..].starts_with(b"\r\n"));
    let after_ascii = || settled.iter().rposition(|&byte| byte < b'0').map(after);
    let before_character = || bytes.iter().rposition(|byte| byte & 0xc0 != 0x80);
    memchr::memrchr2(b'\n', b'\r', settled)
        .map(after)
        .or_else(after_ascii)
        .or_else(|| before_character().filter(|&at| at > 0))
        .unwrap_or(bytes.len())
}

/// Lines with their ends, whichever kind they are.
fn lines(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let len = memchr::memchr2(b'\n', b'\r', bytes)
            .map(|at| at + 1 + usize::from(bytes[at..].starts_with(b"\r\n")));
        bytes
            .split_off(..len.unwrap_or(bytes.len()))
            .filter(|line| !line.is_empty())
    })
}

fn push_with_plain_line_ends(text: &mut String, chunk: &str) {
    let mut from = 0;
    for at in memchr::memchr_iter(b'\r', chunk.as_bytes()) {
        text.push_str(&chunk[from..at]);
        from = at + 1;
        if chunk.as_bytes().get(from) != Some(&b'\n') {
            text.push('\n');
        }
    }
    text.push_str(&chunk[from..]);
}
