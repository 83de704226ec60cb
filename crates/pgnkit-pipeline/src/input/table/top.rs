//! Finds a table's separator and its header, below any titles.

use pgnkit_core::{Date, GameResult};

use super::{cells, columns::Columns, headings::ColumnName, row::Row};
use crate::input::source::Ahead;

const SEPARATORS: [u8; 3] = *b",;\t";
/// The header is looked for among so many rows.
const TOP_ROWS: usize = 30;

pub(super) struct Top<'a> {
    pub(super) separator: u8,
    /// Those above the header, and then the header, each with where it starts.
    pub(super) rows: Vec<(usize, Row<'a>)>,
    pub(super) has: Has,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Has {
    /// A header that names moves, a position or a player.
    Games,
    /// Lichess's puzzles, with no header. The last row is the first of them.
    Puzzles,
    /// What looks like a header, but names none of those.
    OtherNames,
    Values,
}

impl<'a> Top<'a> {
    /// `None` if the text is blank, or more of it is needed.
    pub(super) fn find(text: &'a str, ahead: Ahead, map: &[ColumnName]) -> Option<Top<'a>> {
        let tops = SEPARATORS.map(|separator| Top::with(text, separator, ahead, map));
        let is_all_seen = matches!(ahead, Ahead::Nothing | Ahead::TooMuch)
            || Row::all(text, b',', ahead).nth(TOP_ROWS).is_some();
        let best = tops.into_iter().flatten().min_by_key(|top| {
            let (start, header) = &top.rows[top.rows.len() - 1];
            let start = (top.has <= Has::Puzzles).then_some(*start);
            (top.has, start, usize::MAX - header.filled().count())
        });
        best.filter(|top| top.has <= Has::Puzzles || is_all_seen)
    }

    fn with(text: &'a str, separator: u8, ahead: Ahead, map: &[ColumnName]) -> Option<Top<'a>> {
        let mut rows = Vec::from_iter(Row::all(text, separator, ahead).take(TOP_ROWS));
        let looks = Vec::from_iter(rows.iter().map(|(_, row)| Look::of(row, map)));
        let first = looks.iter().position(|look| look.has <= Has::Puzzles);
        // `Anna,White,e4` is no header, if a row above it has as good a claim.
        let first = first.filter(|&at| !looks[..at].iter().any(|above| above.outranks(&looks[at])));
        let likeliest = || {
            let rank = |look: &Look| (look.filled > 1 && look.has == Has::OtherNames, look.filled);
            (0..looks.len()).rev().max_by_key(|&at| rank(&looks[at]))
        };
        let at = first.or_else(likeliest)?;
        rows.truncate(at + 1);
        let has = match looks[at].has {
            has if first.is_some() => has,
            has if looks[at].filled > 1 || looks.iter().all(|it| it.has != Has::Values) => {
                has.max(Has::OtherNames)
            }
            _ => Has::Values,
        };
        Some(Top {
            separator,
            rows,
            has,
        })
    }
}

/// How a row looks as a header.
struct Look {
    has: Has,
    filled: usize,
    known: usize,
}

impl Look {
    fn of(row: &Row<'_>, map: &[ColumnName]) -> Look {
        let is_value = |cell: &str| {
            cells::is_number(cell)
                || cells::is_fen(cell)
                || GameResult::read(cell).is_some()
                || matches!(Date::read(cell), Ok(Some(_)))
        };
        let (columns, has_values) = (Columns::new(row, &[], map).0, row.filled().any(is_value));
        let is_puzzle = (9..=11).contains(&row.cells().len())
            && cells::is_fen(row.cell(1))
            && cells::is_uci(row.cell(2));
        let has = match () {
            () if is_puzzle => Has::Puzzles,
            () if columns.give_games() && (columns.known() > 1 || !has_values) => Has::Games,
            () if has_values => Has::Values,
            () => Has::OtherNames,
        };
        Look {
            has,
            filled: row.filled().count(),
            known: columns.known(),
        }
    }

    fn outranks(&self, below: &Look) -> bool {
        self.has == Has::OtherNames
            && below.has == Has::Games
            && self.filled >= below.filled.max(2)
            && (self.known > 0 || 2 * below.known <= below.filled)
            && below.known < below.filled
    }
}
