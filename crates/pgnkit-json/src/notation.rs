//! Writes FENs and moves, which can need no escape, without looking for one.

use std::io::{self, Write};

use pgnkit_core::shakmaty::{san::SanPlus, uci::UciMove};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

/// ASCII that is a JSON string as it stands. It travels through serde as bytes, which only
/// [`Compact`] writes as a string.
#[derive(Clone, Copy)]
pub(crate) struct Notation<'a> {
    pub(crate) ascii: &'a [u8],
    pub(crate) is_compact: bool,
}

impl Serialize for Notation<'_> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.is_compact {
            true => serializer.serialize_bytes(self.ascii),
            false => serializer.serialize_str(&String::from_utf8_lossy(self.ascii)),
        }
    }
}

/// serde_json's compact layout.
pub(crate) struct Compact;

impl Formatter for Compact {
    #[inline]
    fn write_byte_array<W: ?Sized + Write>(&mut self, out: &mut W, ascii: &[u8]) -> io::Result<()> {
        out.write_all(b"\"")?;
        out.write_all(ascii)?;
        out.write_all(b"\"")
    }
}

/// One move's two spellings.
#[derive(Default)]
pub(crate) struct MoveText {
    pub(crate) san: Vec<u8>,
    pub(crate) uci: Vec<u8>,
}

impl MoveText {
    #[inline]
    pub(crate) fn set(&mut self, san: SanPlus, uci: UciMove) {
        self.san.clear();
        self.uci.clear();
        san.append_ascii_to(&mut self.san);
        uci.append_ascii_to(&mut self.uci);
    }
}
