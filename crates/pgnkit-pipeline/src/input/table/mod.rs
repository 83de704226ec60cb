//! A table with a game in each row, as spreadsheets, data sets and pairing programs save one.

mod cells;
mod columns;
mod dates;
mod header;
mod headings;
mod row;
mod title;
mod top;

use std::sync::Arc;

use pgnkit_core::Mistake;

pub use self::headings::ColumnName;
use self::{
    columns::Columns,
    header::{Header, is_same, repeats},
    row::Row,
    title::Title,
    top::{Has, Top},
};
use super::source::{Ahead, Draft, Kind, Piece, Source};

/// What the columns hold, and the order of day and month, is judged by so many rows.
const SAMPLE_ROWS: usize = 1000;
/// Lichess's file of puzzles long had no header, and has gained columns since.
const PUZZLE_HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags,";

#[derive(Clone, Default)]
pub(super) struct Table {
    map: Arc<[ColumnName]>,
    header: Option<Arc<Header>>,
    title: Title,
    /// Without a header no row can be read.
    has_given_up: bool,
    has_warned_of_dates: bool,
    is_below_gap: bool,
}

impl Source for Table {
    fn piece(&mut self, text: &str, ahead: Ahead) -> Option<Piece> {
        if self.has_given_up {
            return (!text.is_empty()).then(|| Kind::Gap.of(text.len()));
        }
        let Some(header) = &self.header else {
            return self.find_header(text, ahead);
        };
        let row = Row::first(text, header.separator, ahead)?;
        let mut piece = Kind::Record.of(row.text.len());
        if row.is_open {
            let help = "close it, or write a quote inside a quoted cell twice";
            let message = "this row has a double quote that is never closed";
            piece.kind = Kind::Bad(Mistake::new(message, help));
        } else if row.is_blank() {
            piece.kind = Kind::Gap;
        } else if header.is_repeated_by(&row) {
            return match header.is(&row) {
                true => Some(Kind::Gap.of(piece.len)),
                false => self.take_header(&row, header.separator, &text[piece.len..], ahead),
            };
        } else if header.is_beside(&row, self.is_below_gap) {
            self.title.see(&row);
            piece.kind = Kind::Heading;
        } else if !self.has_warned_of_dates {
            piece.warning = header.ambiguous_date(&row, &self.title).map(ambiguous);
            self.has_warned_of_dates = piece.warning.is_some();
        }
        self.is_below_gap = matches!(piece.kind, Kind::Gap | Kind::Heading);
        Some(piece)
    }

    fn draft<'a>(&'a self, record: &'a str) -> Result<Draft<'a>, Mistake> {
        let header = self.header.as_ref().expect("records follow a header");
        let row = Row::first(record, header.separator, Ahead::Nothing);
        header.draft(&row.expect("a record is a row"), &self.title)
    }

    fn header(&self) -> Option<&str> {
        Some(&self.header.as_ref()?.line)
    }
}

impl Table {
    pub(super) fn new(map: &[ColumnName]) -> Table {
        Table {
            map: map.into(),
            ..Table::default()
        }
    }

    /// Gives the text above the header as one piece, and then the header.
    fn find_header(&mut self, text: &str, ahead: Ahead) -> Option<Piece> {
        let blank = text.len() - text.trim_start_matches('\n').len();
        if blank > 0 {
            return Some(Kind::Gap.of(blank));
        }
        let Top {
            separator,
            mut rows,
            has,
        } = Top::find(text, ahead, &self.map)?;
        let (start, row) = rows.pop()?;
        if start > 0 {
            rows.iter().for_each(|(_, title)| self.title.see(title));
            let is_wide = |title: &Row<'_>| title.filled().count() >= row.filled().count().max(3);
            let warning = (has <= Has::Puzzles && rows.iter().any(|(_, title)| is_wide(title)))
                .then(|| {
                    let help = "if it is a game, move the header up to the top";
                    Mistake::new(
                        "a row as wide as the table stands above its header, and was skipped",
                        help,
                    )
                });
            return Some(Piece {
                warning,
                ..Kind::Heading.of(start)
            });
        }
        match has {
            Has::Games | Has::OtherNames => {
                self.take_header(&row, separator, &text[row.text.len()..], ahead)
            }
            Has::Puzzles => {
                let names = PUZZLE_HEADER.replace(',', &char::from(separator).to_string());
                let names = Row::first(&names, separator, Ahead::Nothing)?;
                let piece = self.take_header(&names, separator, text, ahead)?;
                Some(Piece { len: 0, ..piece })
            }
            Has::Values => {
                self.has_given_up = true;
                let help = "put a row of names above it, such as White,Black,FEN,Moves";
                Some(Kind::Bad(Mistake::new("the table has no header", help)).of(row.text.len()))
            }
        }
    }

    /// Waits for the sample of rows `below`, unless the source has paused and they would change nothing.
    fn take_header(
        &mut self,
        row: &Row<'_>,
        separator: u8,
        below: &str,
        ahead: Ahead,
    ) -> Option<Piece> {
        let (mut sample, mut is_whole) = (Vec::new(), !matches!(ahead, Ahead::More | Ahead::Pause));
        for (seen, (_, next)) in Row::all(below, separator, ahead).enumerate() {
            let is_header = repeats(row.cells(), &next);
            if seen == SAMPLE_ROWS || (is_header && !is_same(row.cells(), &next)) {
                is_whole = true;
                break;
            }
            sample.extend((!is_header).then_some(next));
        }
        let is_settled = || Columns::new(row, &sample, &self.map).0.are_settled();
        if !(is_whole || (ahead == Ahead::Pause && is_settled())) {
            return None;
        }
        let (kind, warning) = match Header::new(row, separator, &sample, &self.map) {
            Ok((header, warning)) => {
                self.header = Some(header.into());
                (Kind::Heading, warning)
            }
            Err(mistake) => {
                self.has_given_up = true;
                (Kind::Bad(mistake), None)
            }
        };
        Some(Piece {
            warning,
            ..kind.of(row.text.len())
        })
    }
}

fn ambiguous(date: &str) -> Mistake {
    Mistake::new(
        format!(
            "\"{date}\" could be more than one date, and the table does not show which; such dates are kept only as text"
        ),
        "write year-month-day, as in 2025-11-06",
    )
}
