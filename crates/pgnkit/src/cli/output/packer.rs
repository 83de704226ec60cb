//! Packs text on its way to a file whose name asks for that.

use std::io::{self, Write};

use bzip2::write::BzEncoder;
use flate2::write::GzEncoder;

use crate::cli::packing::Packing;

/// An encoder's bytes depend on how it is fed, so it is always fed the same way.
const BLOCK_BYTES: usize = 64 << 10;

pub(in crate::cli) struct Packer<W: Write> {
    encoder: Encoder<W>,
    block: Vec<u8>,
}

enum Encoder<W: Write> {
    None(W),
    Bzip2(BzEncoder<W>),
    Gzip(Box<GzEncoder<W>>),
    Zstd(zstd::Encoder<'static, W>),
}

impl<W: Write> Packer<W> {
    pub(super) fn new(out: W, packing: Option<Packing>) -> io::Result<Packer<W>> {
        let encoder = match packing {
            None => Encoder::None(out),
            Some(Packing::Bzip2) => Encoder::Bzip2(BzEncoder::new(out, Default::default())),
            Some(Packing::Gzip) => Encoder::Gzip(Box::new(GzEncoder::new(out, Default::default()))),
            Some(Packing::Zstd) => {
                let mut encoder = zstd::Encoder::new(out, zstd::DEFAULT_COMPRESSION_LEVEL)?;
                encoder.include_checksum(true)?;
                Encoder::Zstd(encoder)
            }
        };
        let block = Vec::new();
        Ok(Packer { encoder, block })
    }

    pub(super) fn finish(mut self) -> io::Result<W> {
        self.encoder.writer().write_all(&self.block)?;
        match self.encoder {
            Encoder::None(out) => Ok(out),
            Encoder::Bzip2(encoder) => encoder.finish(),
            Encoder::Gzip(encoder) => encoder.finish(),
            Encoder::Zstd(encoder) => encoder.finish(),
        }
    }
}

impl<W: Write> Encoder<W> {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Encoder::None(out) => out,
            Encoder::Bzip2(encoder) => encoder,
            Encoder::Gzip(encoder) => encoder,
            Encoder::Zstd(encoder) => encoder,
        }
    }
}

impl<W: Write> Write for Packer<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Encoder::None(out) = &mut self.encoder {
            return out.write(bytes);
        }
        if self.block.len() == BLOCK_BYTES {
            self.encoder.writer().write_all(&self.block)?;
            self.block.clear();
        }
        let len = bytes.len().min(BLOCK_BYTES - self.block.len());
        self.block.extend(&bytes[..len]);
        Ok(len)
    }

    /// An encoder is not flushed, or its bytes would depend on when the games arrived.
    fn flush(&mut self) -> io::Result<()> {
        match &mut self.encoder {
            Encoder::None(out) => out.flush(),
            _ => Ok(()),
        }
    }
}
