//! Reads a workbook's first sheet through calamine.

use std::{
    fmt::Display,
    io::{self, Cursor, Read},
};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::extent::{MAX_BYTES, MAX_CELLS, is_bounded, too_large};

pub(super) fn as_csv(source: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let file = || Cursor::new(&bytes[..]);
    let mut archive = ZipArchive::new(file()).map_err(unreadable)?;
    if !is_bounded(&mut archive).map_err(unreadable)? {
        return Err(too_large());
    }
    let mut csv = Csv::default();
    if archive.index_for_name("content.xml").is_some() {
        let mut book = Ods::new(file()).map_err(unreadable)?;
        let sheet = (book.worksheet_range(&first_sheet(&book)?)).map_err(unreadable)?;
        let (top, left) = sheet.start().unwrap_or_default();
        for (row, column, value) in sheet.used_cells() {
            csv.add((top + row as u32, left + column as u32), value)?;
        }
    } else {
        let mut book = Xlsx::new(file()).map_err(unreadable)?;
        let name = first_sheet(&book)?;
        let mut sheet = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some(cell) = sheet.next_cell().map_err(unreadable)? {
            csv.add(cell.get_position(), &cell.get_value().clone().into())?;
        }
    }
    Ok(csv.text)
}

/// The first that its user sees.
fn first_sheet<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> io::Result<String> {
    let mut sheets = book.sheets_metadata().iter();
    let sheet =
        sheets.find(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    Ok(sheet
        .ok_or_else(|| unreadable("it has no sheet"))?
        .name
        .clone())
}

fn unreadable(cause: impl Display) -> io::Error {
    io::Error::other(format!(
        "it is no .xlsx or .ods workbook, or is damaged or has a password ({cause})\nopen it in a spreadsheet, and save it as .xlsx or CSV"
    ))
}

#[derive(Default)]
struct Csv {
    text: Vec<u8>,
    /// The row and column of the last value.
    place: Option<(u32, u32)>,
    last_column: u32,
}

impl Csv {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> io::Result<()> {
        let text = spelt(value);
        if text.is_empty() {
            return Ok(());
        }
        self.last_column = self.last_column.max(column);
        let cells = (u64::from(row) + 1).saturating_mul(u64::from(self.last_column) + 1);
        if cells > MAX_CELLS || (self.text.len() + text.len()) as u64 > MAX_BYTES {
            return Err(too_large());
        }
        if self.place >= Some((row, column)) {
            return Err(unreadable("its cells are out of order"));
        }
        let (last_row, last_column) = self.place.replace((row, column)).unwrap_or_default();
        let commas = column - if row == last_row { last_column } else { 0 };
        self.text.extend(
            (last_row..row)
                .map(|_| b'\n')
                .chain((0..commas).map(|_| b',')),
        );
        match text.contains([',', ';', '\t', '"', '\n', '\r']) {
            true => self
                .text
                .extend(format!("\"{}\"", text.replace('"', "\"\"")).bytes()),
            false => self.text.extend(text.bytes()),
        }
        Ok(())
    }
}

/// A date is stored as a number, whatever order the sheet shows it in.
fn spelt(value: &Data) -> String {
    match value {
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            match (moment.as_f64(), format!("{hour:02}:{minute:02}")) {
                (..1.0, time) => format!("{time}:{second:02}"),
                (days, _) if days.fract() == 0.0 => date,
                (_, time) => format!("{date} {time}"),
            }
        }
        Data::DateTimeIso(moment) => match moment.split_once('T') {
            Some((date, "00:00:00")) => date.to_owned(),
            Some((date, time)) => format!("{date} {}", time.get(..5).unwrap_or(time)),
            None => moment.clone(),
        },
        // `PT14H30M00S`
        Data::DurationIso(time) => time.trim_matches(['P', 'T', 'S']).replace(['H', 'M'], ":"),
        _ => value.to_string(),
    }
}
