//! Spells the first sheet of a workbook as CSV, so that it is read as any table is.

#[cfg(feature = "workbooks")]
mod extent;
#[cfg(feature = "workbooks")]
mod sheet;

use std::io::{self, Cursor, Read};

#[cfg(feature = "workbooks")]
use self::sheet::as_csv;

/// A source's bytes or, if it is a workbook, its sheet.
pub(super) enum Sheet<R> {
    Other(R),
    Unread(R),
    Read(Cursor<Vec<u8>>),
}

impl<R> Sheet<R> {
    pub(super) fn new(source: R, is_workbook: bool) -> Sheet<R> {
        match is_workbook {
            true => Sheet::Unread(source),
            false => Sheet::Other(source),
        }
    }
}

impl<R: Read> Read for Sheet<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Sheet::Other(source) => source.read(buffer),
            Sheet::Read(csv) => csv.read(buffer),
            Sheet::Unread(source) => {
                *self = Sheet::Read(Cursor::new(as_csv(source)?));
                self.read(buffer)
            }
        }
    }
}

#[cfg(not(feature = "workbooks"))]
fn as_csv(_: &mut dyn Read) -> io::Result<Vec<u8>> {
    Err(io::Error::other(
        "it is a workbook, which this build does not read\nsave its sheet as CSV",
    ))
}
