//! What the columns of a table mean, and the game in each row.

use std::borrow::Cow;

use csv::StringRecord;
use pgnkit_core::{Date, Mistake, Tags, read::UnreadGame};

/// Names that tell the header from a title above it.
const USUAL_COLUMNS: [&str; 8] = [
    "FEN", "Moves", "White", "Black", "PuzzleId", "Round", "Event", "Result",
];

#[derive(Default)]
pub(super) struct Header {
    /// The header as it was written.
    pub(super) line: String,
    /// A tag for each column.
    columns: Tags<'static>,
    moves: Option<usize>,
    /// As in Lichess's puzzles, the first move leads to the position.
    pub(super) is_puzzles: bool,
}

/// How much a row looks like a header: its usual names, and then its cells.
pub(super) fn likeness(row: &StringRecord) -> (usize, usize) {
    let is_usual = |cell: &&str| {
        USUAL_COLUMNS
            .iter()
            .any(|name| name.eq_ignore_ascii_case(cell.trim()))
    };
    let filled = row.iter().filter(|cell| !cell.trim().is_empty());
    (filled.clone().filter(is_usual).count(), filled.count())
}

impl Header {
    pub(super) fn new(row: &StringRecord, line: &str) -> Result<Header, Mistake> {
        let is_value =
            |cell: &str| cell.matches('/').count() > 6 || cell.trim().parse::<f64>().is_ok();
        if likeness(row).0 == 0 && row.iter().any(is_value) {
            let help = "put a row of names above it, such as White,Black,FEN,Moves";
            return Err(Mistake::new("the table has no header", help));
        }
        let mut taken = std::collections::HashSet::new();
        let names = Vec::from_iter(row.iter().zip(1..).map(|(cell, column)| {
            let mut name = tag_name(cell).unwrap_or_else(|| format!("Column{column}"));
            while !taken.insert(name.to_lowercase()) {
                name += &format!("_{column}");
            }
            name
        }));
        let position = |wanted: &str| {
            names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(wanted))
        };
        Ok(Header {
            line: line.trim().to_owned(),
            moves: position("Moves"),
            is_puzzles: position("PuzzleId").is_some(),
            columns: Tags::new(names.iter().map(|name| (name, "")))?,
        })
    }

    pub(super) fn width(&self) -> usize {
        self.columns.iter().len()
    }

    /// `text` is the row as it was written.
    pub(super) fn game<'a>(
        &'a self,
        row: &'a StringRecord,
        text: &'a str,
    ) -> Result<UnreadGame<'a>, Mistake> {
        if row
            .iter()
            .skip(self.width())
            .any(|cell| !cell.trim().is_empty())
        {
            return Err(Mistake::new(
                format!(
                    "this row has {} cells, but the header has {}",
                    row.len(),
                    self.width()
                ),
                "put double quotes around a cell that holds the separator, as in \"Berg, Anna\"",
            ));
        }
        // Some tables count a game's moves under that name.
        let moves = self.moves.filter(|&at| {
            row.get(at)
                .is_none_or(|cell| cell.trim().parse::<u32>().is_err())
        });
        let values = row.iter().zip(self.columns.iter()).enumerate();
        let values = values.map(|(at, (cell, (name, _)))| match Some(at) == moves {
            true => Cow::Borrowed(""),
            false => tag_value(name, cell),
        });
        let movetext = moves.and_then(|at| row.get(at)).unwrap_or("");
        Ok(UnreadGame::from_parts(
            text,
            self.columns.with_values(values),
            movetext,
        ))
    }
}

/// `White Elo` and `white_elo` become `WhiteElo`.
fn tag_name(heading: &str) -> Option<String> {
    let is_in_name = |c: char| c.is_alphanumeric() && Tags::new([(c.to_string(), "")]).is_ok();
    let capitalised = heading.split(|c| !is_in_name(c)).flat_map(|word| {
        let mut letters = word.chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
    });
    Some(String::from_iter(capitalised)).filter(|name| !name.is_empty())
}

/// A spreadsheet writes dates its own way, and text that it could run has a `'` in front.
fn tag_value<'a>(name: &str, cell: &'a str) -> Cow<'a, str> {
    let cell = cell.trim();
    if name == "Date"
        && let Ok(Some(date)) = Date::read(cell)
    {
        let part = |part: Option<u8>| part.map_or("??".to_owned(), |part| format!("{part:02}"));
        return format!(
            "{:04}.{}.{}",
            date.year(),
            part(date.month()),
            part(date.day())
        )
        .into();
    }
    // pandas writes the whole numbers of a column with gaps as `2100.0`.
    let is_count = name.ends_with("Elo") || matches!(name, "Round" | "Board" | "Rating");
    if is_count && let Some(whole) = cell.strip_suffix(".0") {
        return whole.into();
    }
    let guarded = cell
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    guarded.unwrap_or(cell).into()
}
