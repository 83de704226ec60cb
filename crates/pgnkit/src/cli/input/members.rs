//! Unpacks a gzip, bzip2 or zstd file: one member after another, with any zeros that pad them.

use std::io::{self, BufRead, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

use crate::cli::packing::Packing;

/// Lichess packs some dumps with `--long=31`.
const ZSTD_WINDOW_LOG: u32 = 31;

pub(super) struct Members<R: BufRead> {
    packing: Packing,
    /// `None` after the last.
    member: Option<Member<R>>,
}

enum Member<R: BufRead> {
    Bzip2(BzDecoder<R>),
    Gzip(Box<GzDecoder<R>>),
    Zstd(zstd::Decoder<'static, R>),
}

impl<R: BufRead> Members<R> {
    pub(super) fn new(packing: Packing, packed: R) -> io::Result<Members<R>> {
        let member = Some(Member::new(packing, packed)?);
        Ok(Members { packing, member })
    }
}

impl<R: BufRead> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let len = member.decoder().read(buffer)?;
            if len > 0 || buffer.is_empty() {
                return Ok(len);
            }
            if let Some(mut rest) = self.member.take().map(Member::into_rest)
                && skip_padding(&mut rest)?
            {
                self.member = Some(Member::new(self.packing, rest)?);
            }
        }
        Ok(0)
    }
}

impl<R: BufRead> Member<R> {
    fn new(packing: Packing, packed: R) -> io::Result<Member<R>> {
        Ok(match packing {
            Packing::Bzip2 => Member::Bzip2(BzDecoder::new(packed)),
            Packing::Gzip => Member::Gzip(Box::new(GzDecoder::new(packed))),
            Packing::Zstd => {
                let mut decoder = zstd::Decoder::with_buffer(packed)?.single_frame();
                decoder.window_log_max(ZSTD_WINDOW_LOG)?;
                Member::Zstd(decoder)
            }
        })
    }

    fn decoder(&mut self) -> &mut dyn Read {
        match self {
            Member::Bzip2(decoder) => decoder,
            Member::Gzip(decoder) => decoder,
            Member::Zstd(decoder) => decoder,
        }
    }

    fn into_rest(self) -> R {
        match self {
            Member::Bzip2(decoder) => decoder.into_inner(),
            Member::Gzip(decoder) => decoder.into_inner(),
            Member::Zstd(decoder) => decoder.finish(),
        }
    }
}

/// Tapes and `dd` fill a file's last block with zeros. Returns whether anything follows them.
fn skip_padding(packed: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = packed.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => packed.consume(zeros),
        }
    }
}
