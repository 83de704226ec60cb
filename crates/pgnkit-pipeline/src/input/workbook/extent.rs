//! Refuses a workbook that would not fit in memory, before calamine opens it.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// The most that a workbook may unpack to, and that the text of its sheet may be.
pub(super) const MAX_BYTES: u64 = 128 << 20;
/// From `A1` to the last row and column with a value.
pub(super) const MAX_CELLS: u64 = 4_000_000;

pub(super) fn too_large() -> io::Error {
    io::Error::other(format!(
        "the workbook is over the limit of {} MiB unpacked, or {} million cells\nsave its sheet as CSV, which may have any size",
        MAX_BYTES >> 20,
        MAX_CELLS / 1_000_000,
    ))
}

/// Whether it is within the limits. The sizes in a zip's index may lie, so each part is unpacked.
pub(super) fn is_bounded(archive: &mut ZipArchive<Cursor<&[u8]>>) -> io::Result<bool> {
    let mut bytes = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index)?.take(MAX_BYTES + 1 - bytes);
        bytes += io::copy(&mut part, &mut io::sink())?;
        if bytes > MAX_BYTES {
            return Ok(false);
        }
    }
    archive
        .by_name("content.xml")
        .map_or(Ok(true), repeats_are_bounded)
}

/// An `.ods` file says how often a row, a cell or a space repeats, and calamine copies them all, in
/// every sheet.
fn repeats_are_bounded(content: impl Read) -> io::Result<bool> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut event, mut cells, mut bytes) = (Vec::new(), 0, 0);
    let (mut rows, mut row_copies, mut columns, mut pending, mut copies) = (0, 1, 0, 0, 1);
    // Of the sheet so far: the extent of its values, and the cells before each row's last.
    let (mut height, mut width, mut listed) = (0, 0, 0);
    while cells + listed.max(height * width) <= MAX_CELLS && bytes <= MAX_BYTES {
        event.clear();
        match xml.read_event_into(&mut event).map_err(io::Error::other)? {
            Event::Eof => return Ok(true),
            Event::Text(text) => bytes += text.len() as u64 * copies,
            Event::GeneralRef(_) => bytes += copies,
            Event::End(tag) if tag.name().0.ends_with("table-cell") => copies = 1,
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    cells += listed.max(height * width);
                    (rows, height, width, listed) = (0, 0, 0, 0);
                }
                "table:table-row" => {
                    row_copies = count(&tag, "table:number-rows-repeated", 1 << 20);
                    (rows, columns) = (rows + row_copies, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = count(&tag, "table:number-columns-repeated", 1 << 14);
                    listed += std::mem::replace(&mut pending, repeats) * u64::from(columns > 0);
                    columns += repeats;
                    if tag.contains("value") || tag.contains("formula") {
                        (height, width, copies) = (rows, width.max(columns), repeats * row_copies);
                        bytes += (copies - 1) * tag.len() as u64;
                    }
                }
                "text:s" => bytes += count(&tag, "text:c", 1 << 15) * copies,
                _ => bytes += copies,
            },
            _ => {}
        }
    }
    Ok(false)
}

/// calamine stops at `most` too.
fn count(tag: &BytesStart<'_>, attribute: &str, most: u64) -> u64 {
    let given = tag.try_get_attribute(attribute).ok().flatten();
    given.map_or(1, |it| {
        it.value
            .parse()
            .map_or(most, |count: u64| count.clamp(1, most))
    })
}
